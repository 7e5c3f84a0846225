"""Greater-than sudoku: a sign on each of the 108 edges inside the boxes."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bookgen.model.board import Board
from bookgen.model.boards import classic_board
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.puzzles.kinds.greater.signs import Signs
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import Draft, SudokuKind, needs_more_than_classic
from bookgen.puzzles.sudoku.paired import EDGES, breaks_promise, check_keys, checked_pairs, paired_bands
from bookgen.puzzles.sudoku.target import Target

_BANDS = paired_bands("greater", (24, 28), (14, 18), 10)
_INNER = tuple((a, b) for a, b in EDGES if (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3))


class Greater(SudokuKind):
    name = "greater"
    relabels = False

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return classic_board(size)

    def bands(self, size: int) -> Sequence[Band]:
        return _BANDS

    def rule(self, size: int, rules: FrozenMap) -> Signs:
        return Signs(rules.get("greater", ()))

    def check_rules(self, problem: Problem) -> None:
        check_keys(problem.rules, self.name, "greater")
        for pair in checked_pairs(problem.rules, "greater", "cells", range(81)):
            if tuple(sorted(pair)) not in _INNER:
                raise BookgenError(
                    f"rules.greater has {list(pair)}, but a sign stands between neighbours in one box. "
                    "Count the cells from 0, in reading order."
                )

    def draw(self, target: Target, rng: Random) -> Draft | None:
        draft = super().draw(target, rng)
        if draft is None:
            return None
        signs = [(a, b) if draft.solution[a] > draft.solution[b] else (b, a) for a, b in _INNER]
        return replace(draft, rules=FrozenMap({"greater": signs}))

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        problem = super().attempt(target, rng)
        if problem and breaks_promise(self.tools(problem.size, problem.rules)[0], problem.givens):
            return None
        return problem

    def matters(self, problem: Problem) -> bool:
        return needs_more_than_classic(problem)

    def blank(self, request: Request) -> Problem:
        return replace(super().blank(request), rules=FrozenMap({"greater": _INNER}))


KIND = Greater()

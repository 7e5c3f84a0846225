"""Greater-than sudoku: a sign on each of the 108 edges inside the boxes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from bookgen.model.board import Board
from bookgen.model.boards import classic_board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.model.marks import Mark, of_form
from bookgen.model.puzzle import Givens, Problem
from bookgen.puzzles.kinds.greater.signs import Signs
from bookgen.puzzles.promise import given
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.carve import carve
from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.levels import timed
from bookgen.puzzles.sudoku.neighbours import EDGES, breaks_promise, check_keys, checked_pairs, pair_bands
from bookgen.puzzles.sudoku.pool import Solving, gather, wants_pool
from bookgen.puzzles.sudoku.sweeping import SweepingLadder
from bookgen.puzzles.sudoku.target import Target

#: The most givens that a hard puzzle's promise can call few.
_FEW = 10
#: About one pool in fifteen gives an expert puzzle. The rest is room for a narrow range of minutes.
_POOLS = 2000
_INNER = tuple((a, b) for a, b in EDGES if (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3))


class Greater(SudokuKind):
    name = "greater"
    relabels = False
    extends_classic = True
    table = timed(
        pair_bands(name, (24, 28), (14, 18), _FEW, {Level.HARD: given(most=_FEW)}),
        (8, 15),
        (15, 22),
        (22, 31),
        (30, 40),
        (38, 60),
    )
    blank_rules = FrozenMap({"greater": _INNER})

    def rule(self, size: int, rules: FrozenMap) -> Signs:
        return Signs(rules.get("greater", ()))

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {"greater": [sign.cells for sign in of_form(marks, "sign")]}

    def check_rules(self, problem: Problem) -> None:
        check_keys(problem.rules, self.name, "greater")
        for pair in checked_pairs(problem.rules, "greater", "cells"):
            if tuple(sorted(pair)) not in _INNER:
                raise BookgenError(say("puzzles.greater.bad_sign", pair=list(pair)))

    def draw(self, target: Target, rng: Random) -> Draft | None:
        draft = super().draw(target, rng)
        if draft is None:
            return None
        signs = [(a, b) if draft.solution[a] > draft.solution[b] else (b, a) for a, b in _INNER]
        return replace(draft, rules=FrozenMap({"greater": signs}))

    def ladder_and_rule(self, size: int, rules: FrozenMap) -> tuple[SweepingLadder, Signs]:
        return _ladder_and_rule(rules)

    def tries(self, target: Target) -> int:
        return _POOLS if wants_pool(target) else super().tries(target)

    def dig(self, digger: Digger, target: Target, rng: Random) -> Givens | None:
        ladder = digger.ladder
        if not wants_pool(target):
            givens = super().dig(digger, target, rng)
            return None if givens and breaks_promise(ladder, givens) else givens
        assert isinstance(ladder, SweepingLadder)
        pool = gather(digger, Solving(ladder.quick(), digger.givens(())), target, rng)
        if pool is None:
            return None
        return carve(Digger(ladder, digger.solution, pool, digger.rule), target, rng, moves=0)


@lru_cache(maxsize=16)
def _ladder_and_rule(rules: FrozenMap) -> tuple[SweepingLadder, Signs]:
    rule = Signs(rules.get("greater", ()))
    return SweepingLadder(classic_board(9), rule), rule


KIND = Greater()

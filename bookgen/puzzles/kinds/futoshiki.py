"""Futoshiki: a Latin square whose cells stand apart, with greater-than signs in some of the gaps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from bookgen.model.board import Board
from bookgen.model.boards import neighbours, spaced_grid
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import BANDS, Level
from bookgen.model.marks import Badge, Mark, of_form
from bookgen.model.puzzle import Problem
from bookgen.puzzles.grader.technique import make_technique
from bookgen.puzzles.promise import REASONING, Promise, enough
from bookgen.puzzles.solver.count import find_solutions
from bookgen.puzzles.solver.tuples import Clue, Tuples, tuples_where
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.clues import LINE_SCAN, NEED_BOXES, PrintedClues, narrow
from bookgen.puzzles.sudoku.levels import Range
from bookgen.puzzles.sudoku.neighbours import Pair, check_keys, checked_pairs
from bookgen.puzzles.sudoku.target import Target

FORK = 2.9
#: The share of the gaps that get a sign.
_SIGNED = 0.33


def _levels(easy: Range, medium: Range, most: int) -> tuple[Band, ...]:
    claims = REASONING | {Level.EASY: (enough(LINE_SCAN),)}
    first, second, third = (Promise(f"promise.futoshiki.{level}", claims[level]) for level in list(Level)[:3])
    return (
        Band(Level.EASY, (LINE_SCAN, LINE_SCAN), easy, first),
        Band(Level.MEDIUM, (1.7, BANDS[Level.MEDIUM][1]), medium, second),
        Band(Level.HARD, BANDS[Level.HARD], (0, most), third, fewest=True),
    )


_BANDS = {
    4: _levels((3, 4), (1, 2), 1),
    5: _levels((6, 8), (3, 4), 2),
    6: _levels((11, 13), (6, 8), 5),
    7: _levels((17, 20), (11, 13), 9),
    8: _levels((26, 29), (17, 20), 14),
    9: _levels((35, 39), (25, 28), 21),
}


class Futoshiki(SudokuKind):
    name = "futoshiki"
    sizes = tuple(_BANDS)
    default_size = 5
    relabels = False
    known_by_rules = True
    symmetries = ("none",)
    lacks = NEED_BOXES
    blank_rules = FrozenMap({"greater": [(0, 1)]})

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return spaced_grid(size)

    def bands(self, size: int) -> Sequence[Band]:
        return _BANDS[size]

    def rule(self, size: int, rules: FrozenMap) -> PrintedClues:
        signs = rules["greater"]
        fork = make_technique("inequality-fork", FORK, narrow, list(_forks(signs, size)), followed=False)
        clues = [Clue(sign, _falling(size)) for sign in signs]
        return PrintedClues("inequality", clues, [Badge("sign", sign) for sign in signs], [fork])

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {"greater": [sign.cells for sign in of_form(marks, "sign")]}

    def check_rules(self, problem: Problem) -> None:
        check_keys(problem.rules, self.name, "greater")
        for one, other in checked_pairs(problem.rules, "greater", "cells"):
            if (min(one, other), max(one, other)) not in neighbours(problem.size):
                raise BookgenError(say("marks.rules.no_edge", key="greater", first=one, second=other))

    def draw(self, target: Target, rng: Random) -> Draft | None:
        """A sign between digits that are close says more, and so is the likelier to be printed."""
        draft = super().draw(target, rng)
        if draft is None:
            return None
        digits, size = draft.solution, target.size
        gaps = sorted(neighbours(size), key=lambda gap: abs(digits[gap[0]] - digits[gap[1]]) * rng.random())
        chosen = sorted(gaps[: round(_SIGNED * len(gaps))])
        signs = [(a, b) if digits[a] > digits[b] else (b, a) for a, b in chosen]
        return replace(draft, rules=FrozenMap({"greater": signs}))

    def matters(self, problem: Problem) -> bool:
        return len(find_solutions(self.board(problem.size), problem.givens)) > 1


@cache
def _falling(size: int) -> Tuples:
    return tuples_where(lambda larger, smaller: larger > smaller, 2, size)


@cache
def _forked(size: int, peak: bool) -> Tuples:
    return tuples_where(lambda mid, a, b: a != b and (mid > max(a, b) if peak else mid < min(a, b)), 3, size)


def _forks(signs: Sequence[Pair], size: int) -> Iterator[Clue]:
    """A cell that is larger, or smaller, than both its neighbours in one line, which must differ."""
    for first, second in combinations(signs, 2):
        for end, sort in enumerate(("peak", "dip")):
            middle, one, other = first[end], first[1 - end], second[1 - end]
            if middle == second[end] and one + other == 2 * middle:
                yield Clue((middle, one, other), _forked(size, not end), sort)


KIND = Futoshiki()

"""Kakuro: each run of white cells adds up to its clue, with no digit twice."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from random import Random
from typing import Any

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import BANDS, Level
from bookgen.model.marks import Mark, of_form
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.puzzles.grader.ladder import TECHNIQUES
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.kakuro.filling import RunFilling
from bookgen.puzzles.kinds.kakuro.pattern import (
    BLACK,
    WHITE,
    Pattern,
    board_of,
    draw_pattern,
    pattern_of,
    reaches_every_line,
    run_lengths,
)
from bookgen.puzzles.kinds.kakuro.runs import COMBINATIONS, CROSSING, FITTING, Runs
from bookgen.puzzles.promise import Promise, enough, not_enough
from bookgen.puzzles.sudoku import conditions
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.neighbours import check_keys
from bookgen.puzzles.sudoku.target import Target
from bookgen.puzzles.sudoku.totals import summing_to

_WAYS = ("across", "down")
#: By level: the longest run, and the cap on ratings at which the level below must leave much undone.
_MAKING = {Level.EASY: (5, 0), Level.MEDIUM: (6, CROSSING), Level.HARD: (9, NAKED_SINGLE)}
#: How much that is, as a share of the cells.
_UNDONE = 0.4
_TRIES = 200


def _band(level: Level, low: float, high: float) -> Band:
    claims = enough(high), not_enough(_MAKING[level][1])
    return Band(level, (low, high), (0, 0), Promise(f"promise.kakuro.{level}", claims))


class Kakuro(SudokuKind):
    name = "kakuro"
    sizes = tuple(range(6, 13))
    default_size = 8
    relabels = False
    has_givens = False
    known_by_rules = True
    symmetries = ("rotate180",)
    lacks = tuple(
        technique.name
        for technique in TECHNIQUES
        if technique.name not in ("naked-single", "trial-and-error")
    )
    table = (
        _band(Level.EASY, CROSSING, CROSSING),
        _band(Level.MEDIUM, COMBINATIONS, NAKED_SINGLE),
        _band(Level.HARD, FITTING, BANDS[Level.HARD][1]),
    )

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return board_of(pattern_of({*rules["places"]}, size) if "places" in rules else _plain_pattern(size))

    def rule(self, size: int, rules: FrozenMap) -> Runs:
        board, sums = self.board(size, rules), _sums(rules["runs"])
        return Runs(board, tuple(sums[run.cells] for run in board.runs))

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        runs = [run for way in _WAYS for run in sorted(of_form(marks, way), key=lambda run: run.cells)]
        white = sorted({board.places[cell] for run in runs for cell in run.cells})
        return _stored(white, ((run.cells, int(run.label)) for run in runs))

    def check(self, problem: Problem) -> None:
        size, rules = problem.size, problem.rules
        conditions.check_size(self, size)
        for key in ("places", "runs"):
            check_keys(rules, self.name, key, "places", "runs")
        if not _are_places(rules["places"], size):
            raise BookgenError(say("marks.rules.bad_places", last=size - 1))
        board, runs = self.board(size, rules), rules["runs"]
        is_listed = isinstance(runs, tuple) and len(runs) == len(board.runs) and all(map(_is_run, runs))
        if not (is_listed and _sums(runs).keys() == {run.cells for run in board.runs}):
            raise BookgenError(say("marks.rules.bad_runs", runs=len(board.runs)))
        for number, run in enumerate(runs, 1):
            if not summing_to(run["sum"], cells := len(run["cells"])):
                raise BookgenError(say("marks.rules.no_sum", number=number, cells=cells, total=run["sum"]))
        if problem.givens != (None,) * len(board.cells):
            raise BookgenError(say("marks.rules.not_empty", cells=len(board.cells)))

    def tries(self, target: Target) -> int:
        return _TRIES

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        size, cap = target.size, target.rating[1]
        longest, easier = _MAKING[[band.level for band in self.table if band.rating[0] <= cap][-1]]
        patterns = (draw_pattern(size, min(longest, size), rng) for _ in range(_TRIES))
        if (pattern := next(filter(None, patterns), None)) is None:
            return None
        filling = RunFilling(board_of(pattern), rng)
        if not filling.search(cap):
            return None
        if easier and sum(mask.bit_count() > 1 for mask in filling.left(easier)) < _UNDONE * len(
            filling.digits
        ):
            return None
        return self._problem(pattern, filling.sums())

    def blank(self, request: Request) -> Problem:
        pattern = _plain_pattern(request.size or self.default_size)
        return self._problem(pattern, [5 * len(run.cells) for run in board_of(pattern).runs])

    def _problem(self, pattern: Pattern, sums: Sequence[int]) -> Problem:
        board = board_of(pattern)
        rules = FrozenMap(_stored(board.places, zip((run.cells for run in board.runs), sums, strict=True)))
        return Problem(kind=self.name, size=len(pattern), givens=(None,) * len(board.cells), rules=rules)


def _plain_pattern(size: int) -> Pattern:
    """For a stand-in: a band of white from corner to corner."""
    return tuple("".join(WHITE if abs(y - x) < 3 else BLACK for x in range(size)) for y in range(size))


def _stored(
    places: Sequence[tuple[int, int]], runs: Iterable[tuple[Sequence[int], int]]
) -> dict[str, object]:
    """A board counts the row and the column of clues, and the rules do not."""
    return {
        "places": [(row - 1, column - 1) for row, column in places],
        "runs": [{"cells": cells, "sum": total} for cells, total in runs],
    }


def _sums(runs: Sequence[Mapping[str, Any]]) -> dict[tuple[int, ...], int]:
    return {tuple(sorted(run["cells"])): run["sum"] for run in runs}


def _is_run(run: object) -> bool:
    if not (isinstance(run, Mapping) and set(run) == {"cells", "sum"} and isinstance(run["cells"], tuple)):
        return False
    return all(type(number) is int for number in (*run["cells"], run["sum"]))


def _are_places(places: object, size: int) -> bool:
    if not isinstance(places, tuple):
        return False
    white = set(places)
    if places != tuple(place for place in product(range(size), repeat=2) if place in white):
        return False
    rows = pattern_of(white, size)
    return reaches_every_line(rows) and all(2 <= length <= 9 for length in run_lengths(rows))


KIND = Kakuro()

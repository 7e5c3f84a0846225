"""Killer: dashed cages with totals and no repeats, and above easy no givens."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from random import Random

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import BANDS, Level
from bookgen.model.marks import Mark, of_form
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.request import Request
from bookgen.puzzles.kinds.killer.cage import Cage, ways_to_make
from bookgen.puzzles.kinds.killer.rule import CageRule
from bookgen.puzzles.kinds.killer.search import find_cages
from bookgen.puzzles.promise import REASONING, Promise, enough, given, scanning
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.connected import is_connected
from bookgen.puzzles.sudoku.levels import timed
from bookgen.puzzles.sudoku.target import Target

_CLAIMS = REASONING | {
    Level.EASY: (given(least=1), scanning()),
    Level.MEDIUM: (given(most=0), enough(BANDS[Level.MEDIUM][1])),
}
_BANDS = tuple(
    Band(
        level,
        BANDS[level],
        (18, 24) if level is Level.EASY else (0, 0),
        Promise(f"kind.killer.promise.{level}", _CLAIMS[level]),
    )
    for level in Level
)
_TIMED_BANDS = timed(_BANDS, (11, 15), (30, 38), (36, 47), (45, 52.5), (49.5, 64))
#: The medium's usual promise names the total of a house.
_SMALL_BANDS = (
    replace(_BANDS[0], givens=(6, 10)),
    replace(_BANDS[1], promise=Promise("promise.small-killer.medium", _CLAIMS[Level.MEDIUM])),
    replace(_BANDS[2], promise=Promise("promise.small-killer.hard", _CLAIMS[Level.HARD])),
)
#: Each is a search of its own. About one in four succeeds at diabolical, but few for a rare technique.
_SEARCHES = 200


def _rules(cages: Iterable[Cage]) -> FrozenMap:
    return FrozenMap({"cages": [{"cells": cage.cells, "sum": cage.total} for cage in cages]})


class Killer(SudokuKind):
    name = "killer"
    relabels = False
    extends_classic = True
    sizes = (6, 9)

    def bands(self, size: int) -> Sequence[Band]:
        return _TIMED_BANDS if size == 9 else _SMALL_BANDS

    def blank(self, request: Request) -> Problem:
        blank = super().blank(request)
        cages = (Cage((cell, cell + 1, cell + 2), 15) for cell in range(0, len(blank.givens), 3))
        return replace(blank, rules=_rules(cages))

    def rule(self, size: int, rules: FrozenMap) -> CageRule:
        return CageRule([Cage(tuple(sorted(cage["cells"])), cage["sum"]) for cage in rules["cages"]], size)

    def rules_shown(self, board: Board, marks: Sequence[Mark]) -> dict[str, object]:
        return {"cages": [{"cells": cage.cells, "sum": int(cage.label)} for cage in of_form(marks, "cage")]}

    def check_rules(self, problem: Problem) -> None:
        cages = problem.rules.get("cages")
        if set(problem.rules) != {"cages"} or not isinstance(cages, tuple):
            raise BookgenError(say("puzzles.killer.no_cages"))
        for number, cage in enumerate(cages, 1):
            _check_cage(number, cage, problem.size)
        caged = [cell for cage in cages for cell in cage["cells"]]
        for cell in range(problem.size**2):
            if (count := caged.count(cell)) != 1:
                raise BookgenError(say("puzzles.killer.not_caged_once", cell=cell, cages=count))

    def normalise(self, request: Request) -> Request:
        if not (request.givens and min(request.givens) > 0):
            return super().normalise(request)
        if request.level not in (None, Level.EASY):
            raise SettingError("givens", say("puzzles.killer.no_givens"))
        return super().normalise(replace(request, level=Level.EASY))

    def tries(self, target: Target) -> int:
        return super().tries(target) if _has_givens(target) else _SEARCHES

    def draw(self, target: Target, rng: Random) -> Draft | None:
        draft = super().draw(target, rng)
        cages = draft and find_cages(draft.solution, target, rng, alone=not _has_givens(target))
        return Draft(draft.solution, _rules(cages)) if draft and cages else None

    def attempt(self, target: Target, rng: Random) -> Problem | None:
        if _has_givens(target):
            return super().attempt(target, rng)
        draft = self.draw(target, rng)
        if draft is None:
            return None
        return Problem(kind=self.name, size=target.size, givens=(None,) * target.size**2, rules=draft.rules)

    def matters(self, problem: Problem) -> bool:
        return not any(problem.givens) or super().matters(problem)

    def identity(self, puzzle: Puzzle) -> Hashable:
        """Small puzzles are usually told apart by their givens, but these may have none."""
        return bytes(puzzle.solution)


def _has_givens(target: Target) -> bool:
    return target.rating[1] <= BANDS[Level.EASY][1]


def _check_cage(number: int, cage: object, size: int) -> None:
    if not (
        isinstance(cage, FrozenMap) and set(cage) == {"cells", "sum"} and isinstance(cage["cells"], tuple)
    ):
        raise BookgenError(say("puzzles.killer.bad_cage", number=number))
    cells, total = cage["cells"], cage["sum"]
    if not all(type(cell) is int and 0 <= cell < size**2 for cell in cells):
        raise BookgenError(say("puzzles.killer.bad_cell", number=number, last=size**2 - 1))
    if not (0 < len(cells) == len(set(cells)) <= size and is_connected(cells, size)):
        raise BookgenError(say("puzzles.killer.bad_shape", number=number, size=size))
    if not (type(total) is int and ways_to_make(total, len(cells), size)):
        raise BookgenError(say("puzzles.killer.bad_sum", number=number, cells=len(cells), total=total))


KIND = Killer()

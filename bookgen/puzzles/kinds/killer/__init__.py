"""Killer: dashed cages with totals and no repeats, and above easy no givens."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from bookgen.model.board import Board
from bookgen.model.boards import classic_board
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import BANDS, Level
from bookgen.model.marks import Cage
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.puzzles.kinds.killer.rule import CageRule
from bookgen.puzzles.kinds.killer.search import find_cages
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import Draft, SudokuKind, needs_more_than_classic
from bookgen.puzzles.sudoku.regions import is_connected
from bookgen.puzzles.sudoku.target import Target
from bookgen.puzzles.sudoku.totals import making

_BANDS = tuple(
    Band(level, BANDS[level], (18, 24) if level is Level.EASY else (0, 0), f"kind.killer.promise.{level}")
    for level in Level
)
#: Each is a search of its own. About one in three succeeds at diabolical, so all fail once in billions.
_SEARCHES = 60
_EXAMPLE = '{"cells": [0, 1], "sum": 3}'


class Killer(SudokuKind):
    name = "killer"
    relabels = False

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return classic_board(size)

    def bands(self, size: int) -> Sequence[Band]:
        return _BANDS

    def rule(self, size: int, rules: FrozenMap) -> CageRule:
        return CageRule([Cage(tuple(sorted(cage["cells"])), cage["sum"]) for cage in rules["cages"]])

    def check_rules(self, problem: Problem) -> None:
        cages = problem.rules.get("cages")
        if set(problem.rules) != {"cages"} or not isinstance(cages, tuple):
            raise BookgenError(f"a killer's one rule is cages. Give a list of them, each like {_EXAMPLE}.")
        for number, cage in enumerate(cages, 1):
            _check_cage(number, cage)
        caged = [cell for cage in cages for cell in cage["cells"]]
        for cell in range(81):
            if (count := caged.count(cell)) != 1:
                raise BookgenError(f"cell {cell} is in {count} cages. Put every cell in exactly one.")

    def normalise(self, request: Request) -> Request:
        if not (request.givens and min(request.givens) > 0):
            return super().normalise(request)
        if request.level not in (None, Level.EASY):
            raise SettingError(
                "givens", "a killer has no givens above easy. Remove givens, or use level: easy."
            )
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
        return Problem(kind=self.name, size=target.size, givens=(None,) * 81, rules=draft.rules)

    def matters(self, problem: Problem) -> bool:
        return not any(problem.givens) or needs_more_than_classic(problem)

    def blank(self, request: Request) -> Problem:
        thirds = (Cage((cell, cell + 1, cell + 2), 15) for cell in range(0, 81, 3))
        return replace(super().blank(request), rules=_rules(thirds))


def _has_givens(target: Target) -> bool:
    return target.rating[1] <= BANDS[Level.EASY][1]


def _rules(cages: Iterable[Cage]) -> FrozenMap:
    return FrozenMap({"cages": [{"cells": cage.cells, "sum": cage.total} for cage in cages]})


def _check_cage(number: int, cage: object) -> None:
    if not (
        isinstance(cage, FrozenMap) and set(cage) == {"cells", "sum"} and isinstance(cage["cells"], tuple)
    ):
        raise BookgenError(f"cage {number} is not a list of cells and a sum. Write it like {_EXAMPLE}.")
    cells, total = cage["cells"], cage["sum"]
    if not all(type(cell) is int and 0 <= cell < 81 for cell in cells):
        raise BookgenError(f"cage {number} has a cell that is not on the board. Use 0 to 80.")
    if not (0 < len(cells) == len(set(cells)) <= 9 and is_connected(cells, 9)):
        raise BookgenError(f"cage {number} is not 1 to 9 different, connected cells. Check its cells.")
    if not (type(total) is int and making(total, len(cells))):
        raise BookgenError(
            f"cage {number}: {len(cells)} different digits cannot add up to {total!r:.20}. Check its sum."
        )


KIND = Killer()

"""Jigsaw: irregular regions in place of boxes, laid out anew for each puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from bookgen.model.board import Board, House
from bookgen.model.boards import grid
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.puzzles.grader.ladder import Technique
from bookgen.puzzles.kinds.jigsaw import leftovers
from bookgen.puzzles.kinds.jigsaw.regions import draw_regions
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import Draft, SudokuKind
from bookgen.puzzles.sudoku.connected import is_connected
from bookgen.puzzles.sudoku.fill import fill
from bookgen.puzzles.sudoku.levels import Range, small, standard, timed, usual
from bookgen.puzzles.sudoku.target import Target


def _large(easy: Range, medium: Range, most: int) -> tuple[Band, ...]:
    first, second, hard, *harder = standard(easy, medium, most, exact=False)
    return (
        replace(first, promise=usual(first.level, "promise.jigsaw")),
        second,
        replace(hard, promise=usual(hard.level, "promise.jigsaw")),
        *harder,
    )


_BANDS = {
    5: small((12, 15), (8, 10), (4, 7), (0.6, 0.95), hard_from=1.5),
    6: small((18, 22), (13, 16), (6, 11), (0.95, 1.4), hard_from=1.5),
    7: _large((22, 26), (15, 19), 15),
    8: _large((29, 33), (21, 25), 20),
    9: timed(_large((36, 40), (28, 32), 26), (2.5, 4.2), (4, 11.5), (11.5, 18.5), (18, 24), (23, 37)),
}


class Jigsaw(SudokuKind):
    name = "jigsaw"
    sizes = tuple(_BANDS)

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return _board(size, rules.get("regions", ()))

    def bands(self, size: int) -> Sequence[Band]:
        return _BANDS[size]

    def techniques(self, board: Board) -> Sequence[Technique]:
        return (leftovers.technique(board),)

    def check_rules(self, problem: Problem) -> None:
        size, regions = problem.size, problem.rules.get("regions")
        listed = isinstance(regions, tuple) and all(type(number) is int for number in regions)
        if set(problem.rules) != {"regions"} or not listed or len(problem.rules["regions"]) != size * size:
            raise BookgenError(say("puzzles.jigsaw.no_regions", cells=size**2))
        for number, cells in _cells(problem.rules["regions"]).items():
            if len(cells) != size or not is_connected(cells, size):
                raise BookgenError(say("puzzles.jigsaw.bad_region", number=number, size=size))

    def draw(self, target: Target, rng: Random) -> Draft | None:
        """Not every layout can be filled, and it is quicker to draw another than to make sure."""
        regions = draw_regions(target.size, rng)
        solution = regions and fill(engine_for(_board(target.size, regions)), rng, restarts=2)
        return Draft(solution, FrozenMap({"regions": regions})) if solution else None

    def blank(self, request: Request) -> Problem:
        problem = super().blank(request)
        rows = [cell // problem.size for cell in range(problem.size**2)]
        return replace(problem, rules=FrozenMap({"regions": rows}))


@lru_cache(maxsize=16)
def _board(size: int, regions: tuple[int, ...]) -> Board:
    return grid(
        size, [House("region", n, tuple(cells)) for n, cells in enumerate(_cells(regions).values(), 1)]
    )


def _cells(regions: Sequence[int]) -> dict[int, list[int]]:
    cells: dict[int, list[int]] = {}
    for cell, number in enumerate(regions):
        cells.setdefault(number, []).append(cell)
    return cells


KIND = Jigsaw()

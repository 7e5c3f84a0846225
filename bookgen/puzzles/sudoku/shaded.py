"""A classic 9x9 with further houses, which are printed shaded."""

from collections.abc import Sequence

from bookgen.model.board import Board, House
from bookgen.model.boards import boxes, grid
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.marks import Mark, Shade
from bookgen.model.puzzle import Problem
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import SudokuKind


class Shaded(SudokuKind):
    extends_classic = True

    def __init__(self, name: str, houses: Sequence[House], bands: Sequence[Band]) -> None:
        self.name = name
        self._board = grid(9, (*boxes(9), *houses))
        self.table = bands
        self._shade = Shade(tuple(sorted({cell for house in houses for cell in house.cells})))

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return self._board

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        return (self._shade,)

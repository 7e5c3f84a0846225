"""Sudoku X: both diagonals are houses too."""

from bookgen.model.boards import houses
from bookgen.puzzles.sudoku.levels import standard
from bookgen.puzzles.sudoku.shaded import Shaded

_DIAGONALS = [[(row, row) for row in range(9)], [(row, 8 - row) for row in range(9)]]

KIND = Shaded("x", houses("diagonal", 9, _DIAGONALS), standard((32, 36), (25, 29), 24))
KIND.patience = {9: (600, 300)}

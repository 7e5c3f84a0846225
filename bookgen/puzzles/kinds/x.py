"""Sudoku X: both diagonals are houses too."""

from bookgen.model.boards import houses
from bookgen.puzzles.sudoku.levels import standard, timed
from bookgen.puzzles.sudoku.shaded import Shaded

_DIAGONALS = [[(row, row) for row in range(9)], [(row, 8 - row) for row in range(9)]]
_MINUTES = (2.9, 4.7), (4.5, 12), (11.5, 17), (16.5, 22), (21, 34)
_BANDS = timed(standard((32, 36), (25, 29), 24, exact=False), *_MINUTES)

KIND = Shaded("x", houses("diagonal", 9, _DIAGONALS), _BANDS)
KIND.patience = {9: (600, 300)}

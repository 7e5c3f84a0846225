"""Sudoku X: both diagonals are houses too."""

from bookgen.kinds.levels import standard
from bookgen.kinds.shaded import Shaded
from bookgen.model.boards import houses

_DIAGONALS = [[(row, row) for row in range(9)], [(row, 8 - row) for row in range(9)]]

KIND = Shaded("x", houses("diagonal", 9, _DIAGONALS), standard((32, 36), (25, 29), 24))
KIND.patience = {9: (600, 300)}

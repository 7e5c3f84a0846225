"""Windoku: four 3x3 windows, one cell in from the corners, are houses too."""

from bookgen.model.boards import block, houses
from bookgen.puzzles.sudoku.levels import standard
from bookgen.puzzles.sudoku.shaded import Shaded

_WINDOWS = [block(top, left, 3, 3) for top in (1, 5) for left in (1, 5)]

KIND = Shaded("windoku", houses("window", 9, _WINDOWS), standard((30, 34), (23, 27), 22, exact=False))

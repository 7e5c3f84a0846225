"""Windoku: four 3x3 windows, one cell in from the corners, are houses too."""

from bookgen.model.boards import block, houses
from bookgen.puzzles.sudoku.levels import standard, timed
from bookgen.puzzles.sudoku.shaded import Shaded

_WINDOWS = [block(top, left, 3, 3) for top in (1, 5) for left in (1, 5)]
_MINUTES = (2.9, 4.6), (4.4, 11.5), (11, 18), (17.5, 24), (23, 37)
_BANDS = timed(standard((30, 34), (23, 27), 22, exact=False), *_MINUTES)

KIND = Shaded("windoku", houses("window", 9, _WINDOWS), _BANDS)

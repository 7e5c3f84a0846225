"""Samurai: five grids, the middle one sharing a corner box with each of the others."""

from bookgen.puzzles.sudoku.levels import standard, timed
from bookgen.puzzles.sudoku.overlapping import Overlapping


class Samurai(Overlapping):
    name = "samurai"
    origins = ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))
    table = timed(
        standard((136, 148), (116, 128), 124, exact=False),
        (16, 23),
        (23, 55),
        (55, 88),
        (86, 114),
        (110, 170),
    )


KIND = Samurai()

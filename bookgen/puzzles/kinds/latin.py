"""Latin squares: rows and columns only."""

from collections.abc import Sequence
from dataclasses import replace

from bookgen.model.board import Board
from bookgen.model.boards import latin_board
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import Level
from bookgen.puzzles.promise import Promise, enough
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.clues import NEED_BOXES
from bookgen.puzzles.sudoku.levels import Range, lacking, small, standard, timed, usual


def _large(easy: Range, medium: Range, most: int) -> tuple[Band, ...]:
    """With no boxes to scan, easy takes the singles in lines, and medium needs more."""
    _, _, hard, *harder = standard(easy, medium, most)
    return (
        Band(Level.EASY, (1.0, 1.5), easy, Promise("promise.latin.easy", (enough(1.5),)), singles=True),
        Band(Level.MEDIUM, (1.7, 2.3), medium, usual(Level.MEDIUM), singles=True),
        replace(hard, promise=usual(Level.HARD, "promise.latin")),
        *harder,
    )


_BANDS = {
    3: lacking(small((5, 6), (3, 4), (2, 2), easy_top=1.5), hard=["rotate90", "mirror"]),
    4: lacking(small((9, 12), (7, 8), (4, 6), (0.39, 0.52), easy_top=1.5), hard=["rotate90"]),
    5: small((14, 16), (11, 13), (7, 9), (0.9, 1.2), easy_top=1.5),
    6: small((20, 24), (15, 18), (10, 14), (1.5, 2.05), easy_top=1.5),
    7: _large((26, 30), (19, 23), 20),
    8: _large((34, 38), (26, 30), 28),
    9: timed(_large((44, 48), (35, 39), 36), (4, 6), (7.5, 11.5), (10.5, 14), (12.7, 16), (14.7, 22)),
}


class Latin(SudokuKind):
    name = "latin"
    sizes = tuple(_BANDS)
    lacks = NEED_BOXES

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return latin_board(size)

    def bands(self, size: int) -> Sequence[Band]:
        return _BANDS[size]


KIND = Latin()

"""Classic sudoku: rows, columns and boxes."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from bookgen.model.boards import BOXES
from bookgen.model.level import Level
from bookgen.model.puzzle import Puzzle
from bookgen.puzzles.kinds.classic import disguise
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.levels import lacking, small, standard, timed

*_USUAL, _EXPERT, _DIABOLICAL = timed(
    standard((38, 42), (30, 34), 28), (2.4, 4.2), (3.8, 10.5), (10.3, 14.8), (13.4, 18.3), (17, 30)
)
_BANDS = {
    4: lacking(small((8, 10), (6, 7), (4, 5), (0.28, 0.37)), medium=["rotate90"], hard=["rotate90"]),
    6: small((18, 22), (13, 16), (8, 12), (0.97, 1.4), hard_from=1.5),
    8: standard((30, 34), (24, 28), 24),
    # Up to 9.0 no supposition has another inside it.
    9: (*_USUAL, replace(_EXPERT, stall=30), replace(_DIABOLICAL, stall=35, furthest=9.0)),
    12: timed(standard((72, 80), (58, 66), 60, exact=False), (5, 9), (9, 22), (21, 30), (30, 39), (38, 60)),
    16: timed(
        standard((136, 148), (112, 124), 116, exact=False),
        (11.5, 18),
        (20, 54),
        (54, 78),
        (78, 102),
        (100, 150),
    ),
    25: standard((360, 384), (310, 330), 310, exact=False, hardest=Level.HARD),
}
#: Up to 9, the least givens known to be enough; above, a number well under any that a dig reaches.
_LEAST = {4: 4, 6: 8, 8: 14, 9: 17, 12: 40, 16: 85, 25: 260}
_PATIENCE = {9: (2000, 600), 12: (500, 180), 16: (60, 20), 25: (4, 4)}


class Classic(SudokuKind):
    name = "classic"
    sizes = tuple(BOXES)
    patience = _PATIENCE

    def bands(self, size: int) -> Sequence[Band]:
        return _BANDS[size]

    def least_givens(self, size: int) -> int:
        return _LEAST[size]

    def silhouette(self, puzzle: Puzzle) -> Hashable | None:
        return disguise.silhouette(puzzle.givens) if puzzle.size == 9 else None

    def disguises(self, puzzle: Puzzle, other: Puzzle) -> bool:
        return disguise.same_puzzle(puzzle, other)


KIND = Classic()

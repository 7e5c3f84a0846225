"""The star: a pinwheel of six triangular boxes around an empty hexagon, crossed by lines in three directions.

Three coordinates that add up to 0 name a point, each counting the rules of one direction. A cell is named
by rounding down those of its points, which leaves a sum of -1 if it points up and -2 if it points down.
"""

from dataclasses import replace
from functools import cache
from itertools import groupby, product
from math import sqrt

from bookgen.model.board import Board, House, Point
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.puzzles.sudoku.base import SudokuKind
from bookgen.puzzles.sudoku.levels import standard, timed

_Triangle = tuple[int, int, int]


def _boxes() -> list[list[_Triangle]]:
    """One box, and five turns of it by a sixth."""
    box = [(a, b, c) for a, b, c in product(range(1, 4), range(-1, 2), range(-3, 0)) if a + b + c in (-1, -2)]
    boxes = [box]
    for _ in range(5):
        boxes.append([(-1 - b, -1 - c, -1 - a) for a, b, c in boxes[-1]])
    return boxes


def _polygon(triangle: _Triangle) -> tuple[Point, ...]:
    a, b, c = triangle
    if a + b + c == -1:
        corners = [(a + 1, b, c), (a, b + 1, c), (a, b, c + 1)]
    else:
        corners = [(a + 1, b, c + 1), (a + 1, b + 1, c), (a, b + 1, c + 1)]
    return tuple((3.5 + (v - w) / 2, (4 - u) * sqrt(3) / 2) for u, v, w in corners)


@cache
def _board() -> Board:
    boxes = _boxes()
    triangles = sorted((each for box in boxes for each in box), key=lambda t: (-t[0], t[1] - t[2]))
    box_cells = sorted(tuple(sorted(map(triangles.index, box))) for box in boxes)
    # Clamping a coordinate gives each tip to the line of eight cells beside it.
    line_cells = [
        tuple(cell for cell, triangle in enumerate(triangles) if min(2, max(-3, triangle[axis])) == line)
        for axis in range(3)
        for line in range(2, -4, -1)
    ]
    houses = [House("line", number, cells) for number, cells in enumerate(line_cells, 1)]
    houses += [House("box", number, cells) for number, cells in enumerate(box_cells, 1)]
    rows = groupby(triangles, key=lambda triangle: triangle[0])
    places = [(row, index) for row, (_, cells) in enumerate(rows) for index, _ in enumerate(cells)]
    return Board(9, tuple(houses), tuple(map(_polygon, triangles)), tuple(places))


_EASY, *_HARDER = timed(
    standard((24, 28), (18, 22), 20), (1.5, 2.5), (2.4, 6), (6, 10.8), (9.8, 13.5), (12.5, 20)
)
#: Its rules call the boxes triangles.
_SCAN = replace(_EASY.promise, key="promise.star.easy", instead_of=_EASY.promise.key)


class Star(SudokuKind):
    name = "star"
    table = (replace(_EASY, promise=_SCAN), *_HARDER)
    symmetries = ("rotate180", "none")

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return _board()


KIND = Star()

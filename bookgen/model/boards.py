"""Boards of square cells, put together from rows, columns and boxes."""

from collections.abc import Iterable, Sequence
from functools import cache

from bookgen.model.board import Board, House, square

#: The rows and columns of a box.
BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4), 25: (5, 5)}
#: Between cells that stand apart, in cell sides.
_GAP = 0.4375


def block(top: int, left: int, rows: int, columns: int) -> list[tuple[int, int]]:
    """The places of a rectangle, in reading order."""
    return [(top + row, left + column) for row in range(rows) for column in range(columns)]


@cache
def lines(size: int) -> tuple[House, ...]:
    """The rows and columns of a square grid."""
    rows = [House("row", row + 1, tuple(range(row * size, (row + 1) * size))) for row in range(size)]
    columns = [House("column", column + 1, tuple(range(column, size * size, size))) for column in range(size)]
    return (*rows, *columns)


def boxes(size: int) -> tuple[House, ...]:
    rows, columns = BOXES[size]
    corners = [(top, left) for top in range(0, size, rows) for left in range(0, size, columns)]
    return houses("box", size, [block(top, left, rows, columns) for top, left in corners])


def houses(name: str, size: int, shapes: Iterable[Iterable[tuple[int, int]]]) -> tuple[House, ...]:
    """Houses of one type on a square grid, from their places."""
    return tuple(
        House(name, number, tuple(row * size + column for row, column in shape))
        for number, shape in enumerate(shapes, 1)
    )


def grid(size: int, more: Sequence[House] = ()) -> Board:
    """A square grid with its rows and columns, and further houses."""
    places = tuple(block(0, 0, size, size))
    return Board(size, (*lines(size), *more), tuple(square(*place) for place in places), places)


@cache
def latin_board(size: int) -> Board:
    """Rows and columns alone."""
    return grid(size)


@cache
def spaced_grid(size: int) -> Board:
    """Rows and columns of cells that stand apart."""
    places = tuple(block(0, 0, size, size))
    polygons = (
        tuple((x + _GAP * column, y + _GAP * row) for x, y in square(row, column)) for row, column in places
    )
    return Board(size, lines(size), tuple(polygons), places)


@cache
def neighbours(size: int) -> tuple[tuple[int, int], ...]:
    """Every two cells of a square grid that are side by side, in reading order."""
    across = ((cell, cell + 1) for cell in range(size * size) if (cell + 1) % size)
    return tuple(sorted((*across, *((cell, cell + size) for cell in range(size * size - size)))))


@cache
def classic_board(size: int) -> Board:
    return grid(size, boxes(size))

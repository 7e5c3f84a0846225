"""What a magic square is: its lines, its sum, and its eight arrangements."""

from collections.abc import Sequence
from functools import lru_cache
from math import isqrt

from bookgen.model.board import Board, House, square

#: A number for each cell, in reading order.
Square = tuple[int, ...]


@lru_cache(maxsize=32)
def board(order: int) -> Board:
    """It has no houses: a line has a sum to reach, not a set of digits to hold."""
    places = tuple(divmod(cell, order) for cell in range(order * order))
    return Board(order, (), tuple(square(*place) for place in places), places)


@lru_cache(maxsize=32)
def lines(order: int) -> tuple[House, ...]:
    """The rows, the columns, the diagonal from the top left and the one from the top right."""
    cells = tuple(range(order * order))
    return (
        *(House("row", row + 1, cells[row * order : (row + 1) * order]) for row in range(order)),
        *(House("column", column + 1, cells[column::order]) for column in range(order)),
        House("diagonal", 1, cells[:: order + 1]),
        House("diagonal", 2, cells[order - 1 : -1 : order - 1]),
    )


def order_of(numbers: Sequence[object]) -> int:
    return isqrt(len(numbers))


def line_sum(numbers: Square) -> int:
    return sum(numbers[: order_of(numbers)])


def usual_sum(order: int) -> int:
    """The sum of a line in a square of the numbers from 1 up."""
    return order * (order * order + 1) // 2


def is_magic(numbers: Square) -> bool:
    sums = {sum(numbers[cell] for cell in line.cells) for line in lines(order_of(numbers))}
    return len(sums) == 1 and len(set(numbers)) == len(numbers)


def turned(numbers: Square) -> Square:
    """A quarter turn clockwise: each column, read upwards, becomes a row."""
    order = order_of(numbers)
    return tuple(number for column in range(order) for number in reversed(numbers[column::order]))


def mirrored(numbers: Square) -> Square:
    """Left and right exchanged."""
    order = order_of(numbers)
    return tuple(numbers[cell] for row in lines(order)[:order] for cell in reversed(row.cells))


def arrangements(numbers: Square) -> list[Square]:
    """The square and its three turns, then the mirror image of each."""
    turns = [numbers]
    for _ in range(3):
        turns.append(turned(turns[-1]))
    return turns + [mirrored(turn) for turn in turns]

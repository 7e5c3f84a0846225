"""A magic square of any order from 3, by the three methods that the lesson teaches."""

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.puzzles.kinds.magic.square import Square


def construct(order: int) -> Square:
    """A magic square of the numbers 1 to order²."""
    if order < 3:
        raise BookgenError(say("puzzles.magic.too_small", order=order))
    if order % 2:
        return staircase(order)
    return _counted_both_ways(order) if order % 4 == 0 else _exchanged_quarters(order)


def staircase(order: int) -> Square:
    """Odd orders. Start in the middle of the top row and climb up and to the right, round the edges.
    After every `order` numbers the way is blocked, and the next number goes below the last."""
    numbers = [0] * order**2
    row, column = 0, order // 2
    for number in range(1, order**2 + 1):
        numbers[row * order + column] = number
        row, column = ((row - 1) % order, (column + 1) % order) if number % order else (row + 1, column)
    return tuple(numbers)


def block_diagonals(order: int) -> tuple[int, ...]:
    """The cells on the diagonals of each 4x4 block: half of every row and of every column."""
    return tuple(
        cell for cell in range(order**2) if (cell // order % 4 in (0, 3)) == (cell % order % 4 in (0, 3))
    )


def _counted_both_ways(order: int) -> Square:
    """Multiples of 4. Count forwards through the cells, but backwards on the blocks' diagonals."""
    backwards = set(block_diagonals(order))
    return tuple(order**2 - cell if cell in backwards else cell + 1 for cell in range(order**2))


def quarters(order: int) -> Square:
    """Four staircase squares, each counting on from the last: top left, bottom right, top right,
    bottom left. The columns are already right."""
    half = order // 2
    small, place_in_count = staircase(half), ((0, 2), (3, 1))
    return tuple(
        small[row % half * half + column % half] + half**2 * place_in_count[row // half][column // half]
        for row in range(order)
        for column in range(order)
    )


def exchanged_cells(order: int) -> tuple[int, ...]:
    """The cells of the top half that change places with their twins in the bottom half. For order
    4k + 2 each row has k on the left, one further in for the middle row, and k - 1 on the right."""
    half, k = order // 2, order // 4
    cells: list[int] = []
    for row in range(half):
        first = 1 if row == half // 2 else 0
        cells += (row * order + column for column in (*range(first, first + k), *range(order - k + 1, order)))
    return tuple(cells)


def _exchanged_quarters(order: int) -> Square:
    """The other even orders, by Strachey's method."""
    numbers = list(quarters(order))
    for cell in exchanged_cells(order):
        twin = cell + order**2 // 2
        numbers[cell], numbers[twin] = numbers[twin], numbers[cell]
    return tuple(numbers)


def progression(numbers: Square, first: int, step: int) -> Square:
    """The square with 1, 2, 3... replaced by first, first + step, first + 2 x step..."""
    return tuple(first + (number - 1) * step for number in numbers)


def general(centre: int, a: int, b: int) -> Square:
    """Every 3x3 magic square has this form. Its numbers differ if 0 < a < b and b is not 2a."""
    return tuple(centre + offset for offset in (b, -a - b, a, a - b, 0, b - a, -a, a + b, -b))

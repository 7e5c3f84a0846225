"""The plainest ways in which a classic grid turns into another. A puzzle must rule out every one.

1 . . 2        2 . . 1        Two digits change places in some of their cells,
2 . . 1   ->   1 . . 2        or two lines of one band do.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from bookgen.model.board import Board
from bookgen.puzzles.grader.packing import packing_of

#: The cells that change, with their new digits.
Trade = dict[int, int]


def trades(board: Board, solution: Sequence[int]) -> list[Trade]:
    """Those of a board with boxes, the smallest first."""
    return sorted([*_of_digits(board, solution), *_of_lines(board, solution)], key=len)


def _of_digits(board: Board, solution: Sequence[int]) -> Iterator[Trade]:
    """A cell that takes the other digit passes its own to the cells that had it, in each of its houses."""
    places = [{solution[cell]: cell for cell in house.cells} for house in board.houses]
    homes = [[places[index] for index, _ in home] for home in packing_of(board).homes]
    for a, b in combinations(range(1, board.size + 1), 2):
        left = {place[a] for place in places}
        while left:
            trade, waiting = Trade(), [min(left)]
            for cell in waiting:
                if cell not in trade:
                    trade[cell] = digit = a + b - solution[cell]
                    for place in homes[cell]:
                        waiting.append(place[digit])
            left.difference_update(trade)
            yield trade


def _of_lines(board: Board, solution: Sequence[int]) -> Iterator[Trade]:
    """A cell that takes the digit opposite makes the cell of its line that had it do the same."""
    box_of = {cell: house for house in board.houses if house.outlined for cell in house.cells}
    for one, other in combinations(board.houses, 2):
        if one.type == other.type and box_of[one.cells[0]] is box_of[other.cells[0]]:
            facing = {solution[a]: (a, b) for a, b in zip(one.cells, other.cells, strict=True)}
            while facing:
                trade, digit = Trade(), min(facing)
                while digit in facing:
                    cell, opposite = facing.pop(digit)
                    trade[opposite] = digit
                    trade[cell] = digit = solution[opposite]
                if len(trade) > 4:  # or it is a trade of two digits too
                    yield trade

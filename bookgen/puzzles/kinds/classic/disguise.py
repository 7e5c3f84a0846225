"""Telling when one classic 9x9 is another in disguise: relabelled, transposed, or with its bands and
stacks, or the rows and columns within them, in another order. Turns and mirrors are among these."""

from collections.abc import Iterator, Sequence
from itertools import chain, permutations, product
from operator import itemgetter

from bookgen.model.puzzle import Givens, Puzzle

# Each cell's row, column and box, numbered 0 to 26.
_HOUSES = [(row, 9 + column, 18 + row // 3 * 3 + column // 3) for row in range(9) for column in range(9)]
_THIRDS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))

#: Rows of a solution, with the givens negative.
_Rows = Sequence[tuple[int, ...]]


def silhouette(givens: Givens) -> int:
    """A number that no disguise changes, and that two different puzzles seldom share: it is made from how
    many givens share each given's lines, box and digit."""
    placed = [(*_HOUSES[cell], 26 + digit) for cell, digit in enumerate(givens) if digit]
    counts = [0] * 36
    for index in chain.from_iterable(placed):
        counts[index] += 1
    seen = [((1 << counts[r]) + (1 << counts[c])) << 8 | counts[b] << 4 | counts[d] for r, c, b, d in placed]
    return hash(tuple(sorted(seen)))


def same_puzzle(puzzle: Puzzle, other: Puzzle) -> bool:
    """A disguise carries solution to solution. So once the columns' order is chosen, and the row that is to
    come first, that row fixes the relabelling, and all that is left is to compare bands."""
    goal, rows = _rows(puzzle), _rows(other)
    bands = _bands(goal)
    for turned in (rows, list(zip(*rows, strict=True))):
        for order in _column_orders(turned, goal):
            moved = list(map(itemgetter(*order), turned))
            for first in moved:
                if all(old * new > 0 for old, new in zip(first, goal[0], strict=True)):
                    label = {
                        s * old: s * new for old, new in zip(first, goal[0], strict=True) for s in (1, -1)
                    }
                    if _bands([tuple(label[digit] for digit in row) for row in moved]) == bands:
                        return True
    return False


def _rows(puzzle: Puzzle) -> _Rows:
    signed = [-digit if given else digit for given, digit in zip(puzzle.givens, puzzle.solution, strict=True)]
    return [tuple(signed[start : start + 9]) for start in range(0, 81, 9)]


def _bands(rows: _Rows) -> set[frozenset[tuple[int, ...]]]:
    return {frozenset(rows[index] for index in third) for third in _THIRDS}


def _column_orders(rows: _Rows, goal: _Rows) -> Iterator[tuple[int, ...]]:
    """The orders that keep stacks whole and give each column as many givens as the goal's has."""
    have, want = ([sum(row[column] < 0 for row in grid) for column in range(9)] for grid in (rows, goal))
    for stacks in permutations(_THIRDS):
        choices = [
            [order for order in permutations(stack) if [have[c] for c in order] == [want[c] for c in third]]
            for stack, third in zip(stacks, _THIRDS, strict=True)
        ]
        for left, middle, right in product(*choices):
            yield left + middle + right

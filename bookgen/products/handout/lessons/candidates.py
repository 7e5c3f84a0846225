"""Exercises on one row: where some cells hold only as many digits between them, those leave the others."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

Cells = tuple[tuple[int, ...], ...]

#: From J.-P. Delahaye's article on sudoku.
EXAMPLE: Cells = ((2, 3, 6, 7), (3, 6, 9), (2, 6), (2, 6), (6, 7))
#: For each exercise, the fewest cells that must be taken together before anything can be struck.
_GROUPS = (2, 2, 3, 3)
_CELLS, _LEAST_STRUCK, _TRIES = 5, 3, 5000


def _strikes(cells: Cells) -> Iterator[tuple[int, Cells]]:
    """How many cells each one takes, the fewest first, and what it leaves."""
    for count in range(1, len(cells)):
        for group in combinations(range(len(cells)), count):
            if len(used := {digit for cell in group for digit in cells[cell]}) == count:
                left = tuple(
                    tuple(digit for digit in digits if cell in group or digit not in used)
                    for cell, digits in enumerate(cells)
                )
                if left != cells:
                    yield count, left


def simplified(cells: Cells) -> Cells:
    while strike := next(_strikes(cells), None):
        cells = strike[1]
    return cells


def exercises(rng: Random) -> list[Cells]:
    return [next(cells for cells in _drawn(rng) if _is_worth_doing(cells, group)) for group in _GROUPS]


def _drawn(rng: Random) -> Iterator[Cells]:
    """Each cell has a digit of its own among its candidates, so the row can always be finished."""
    for _ in range(_TRIES):
        digits = rng.sample(range(1, 10), _CELLS)
        others = (rng.sample([d for d in digits if d != own], rng.choice((1, 1, 2, 3))) for own in digits)
        yield tuple(tuple(sorted([own, *rest])) for own, rest in zip(digits, others, strict=True))


def _is_worth_doing(cells: Cells, group: int) -> bool:
    if next(_strikes(cells), (0,))[0] != group:
        return False
    return sum(map(len, cells)) - sum(map(len, simplified(cells))) >= _LEAST_STRUCK

"""The 336 ways to write ABC + DEF = GHI with each digit once. A set of ways is an int with a bit for each."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from bookgen.puzzles.grader.packing import DIGITS


@cache
def additions() -> tuple[tuple[int, ...], ...]:
    numbers = {100 * a + 10 * b + c: (a, b, c) for a, b, c in permutations(range(1, 10), 3)}
    pairs = ((one, other) for one in numbers for other in numbers if one + other in numbers)
    rows = (numbers[one] + numbers[other] + numbers[one + other] for one, other in pairs)
    return tuple(row for row in rows if len(set(row)) == 9)


def fitting(masks: Sequence[int]) -> int:
    """The ways that a row with these candidates allows."""
    ways = -1
    for position, mask in enumerate(masks):
        ways &= _having(position, mask)
    return ways


def used(ways: int) -> list[int]:
    """For each cell of the row, the candidates that one of these ways takes."""
    return [sum([1 << n for n in range(9) if ways & _having(position, 1 << n)]) for position in range(9)]


@cache
def _having(position: int, mask: int) -> int:
    if mask.bit_count() > 1:
        return sum(_having(position, 1 << digit - 1) for digit in DIGITS[mask])
    return sum(1 << index for index, row in enumerate(additions()) if row[position] == mask.bit_length())

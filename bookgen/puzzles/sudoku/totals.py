"""Which candidates can add up to a total, on a board of nine digits.

A *combination* is a set of different digits, held as a mask like a cell's candidates. There are only 512,
so a whole *family* of them is one int with a bit for each. To add a digit to every combination that lacks
it is then one AND and one shift, and a cage of any size takes a few dozen operations.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bookgen.model.step import Candidate
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, set_bits

ALL = 511
#: By a digit's bit: the family of combinations without it.
_LACKING = {1 << n: sum(1 << each for each in range(ALL + 1) if not each >> n & 1) for n in range(9)}
_BITS = [tuple(1 << n for n in set_bits(mask)) for mask in range(ALL + 1)]


class Narrowed(NamedTuple):
    #: The candidates of each cell that some arrangement uses.
    masks: tuple[int, ...]
    #: The family of combinations that can be arranged in the cells.
    family: int


@lru_cache(maxsize=4096)
def summing_to(total: int, count: int) -> int:
    """The family of `count` different digits that add up to the total."""
    return sum(
        1 << each for each in range(ALL + 1) if each.bit_count() == count and sum(DIGITS[each]) == total
    )


def avoiding(family: int, digits: int) -> int:
    """The combinations that have none of these digits."""
    for bit in _BITS[digits]:
        family &= _LACKING[bit]
    return family


def including(family: int, digits: int) -> int:
    """The combinations that have all of these digits."""
    for bit in _BITS[digits]:
        family &= ~_LACKING[bit]
    return family


@lru_cache(maxsize=4096)
def in_any(family: int) -> int:
    return sum(bit for bit, lacking in _LACKING.items() if family & lacking != family)


@lru_cache(maxsize=4096)
def in_all(family: int) -> int:
    return sum(bit for bit, lacking in _LACKING.items() if not family & lacking)


@lru_cache(maxsize=16384)
def fit(masks: tuple[int, ...], family: int) -> Narrowed:
    """What is left of the cells' candidates if between them they must hold one of the combinations.

    Going forwards gathers what the first cells can hold; going back keeps what the rest can complete.
    """
    reached = [1]
    for mask in masks:
        grown = 0
        for bit in _BITS[mask]:
            grown |= (reached[-1] & _LACKING[bit]) << bit
        reached.append(grown)
    wanted = family = reached.pop() & family
    kept = []
    for mask in reversed(masks):
        before, useful, shrunk = reached.pop(), 0, 0
        for bit in _BITS[mask]:
            if links := wanted >> bit & _LACKING[bit] & before:
                useful |= bit
                shrunk |= links
        kept.append(useful)
        wanted = shrunk
    return Narrowed(tuple(reversed(kept)), family)


@lru_cache(maxsize=4096)
def fit_with_repeats(masks: tuple[int, ...], total: int) -> tuple[int, ...]:
    """The candidates that can make the total in cells that need not differ."""
    kept = []
    for index, mask in enumerate(masks):
        sums = {0}
        for other in masks[:index] + masks[index + 1 :]:
            sums = {so_far + digit for so_far in sums for digit in DIGITS[other]}
        kept.append(sum(1 << digit - 1 for digit in DIGITS[mask] if total - digit in sums))
    return tuple(kept)


def ruled_out(grid: Candidates, cells: Sequence[int], kept: Sequence[int]) -> tuple[Candidate, ...]:
    """The candidates of the cells that are not in their `kept` masks."""
    fields = grid.fields
    pairs = zip(cells, kept, strict=True)
    return tuple([(cell, digit) for cell, mask in pairs for digit in DIGITS[fields[cell] & ~mask]])

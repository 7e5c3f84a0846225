"""A cage: cells that hold different digits, and what those add up to."""

from typing import NamedTuple

from bookgen.puzzles.sudoku.totals import ALL, avoiding, summing_to


class Cage(NamedTuple):
    cells: tuple[int, ...]
    total: int


def ways_to_make(total: int, cells: int, size: int) -> int:
    """The family of so many different digits, none above the size, that add up to the total."""
    return avoiding(summing_to(total, cells), ALL >> size << size)

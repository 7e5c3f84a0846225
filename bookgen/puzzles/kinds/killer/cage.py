"""A cage: cells that hold different digits, and what those add up to."""

from typing import NamedTuple


class Cage(NamedTuple):
    cells: tuple[int, ...]
    total: int

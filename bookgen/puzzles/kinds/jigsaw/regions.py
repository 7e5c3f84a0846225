"""Jigsaw layouts. A region is a set of bits, as in `sudoku/connected.py`."""

from collections.abc import Sequence
from random import Random

from bookgen.puzzles.grader.packing import set_bits
from bookgen.puzzles.sudoku.connected import grown, in_one_piece

_EXCHANGES_A_CELL = 4


def draw_regions(size: int, rng: Random) -> tuple[int, ...] | None:
    """A region number for each cell, numbered in reading order; None if the layout is too plain.

    Starting from compact regions, two neighbours trade a cell again and again, so each keeps its size.
    """
    width = size + 1
    regions = _compact(size, turned=rng.random() < 0.5)
    spots = [row * width + column for row in range(size) for column in range(size)]
    owner = {spot: index for index, region in enumerate(regions) for spot in set_bits(region)}
    count = _EXCHANGES_A_CELL * len(spots)
    gives, steps = rng.choices(spots, k=count), rng.choices((1, -1, width, -width), k=count)
    for give, step in zip(gives, steps, strict=True):
        mine, theirs = owner[give], owner.get(give + step)
        if theirs is None or theirs == mine:
            continue
        rest = regions[mine] ^ 1 << give
        if not (border := grown(rest, width) & regions[theirs]):
            continue
        take = rng.choice(set_bits(border))
        new = rest | 1 << take, regions[theirs] ^ 1 << take | 1 << give
        if in_one_piece(new[0], width) and in_one_piece(new[1], width):
            regions[mine], regions[theirs] = new
            owner[give], owner[take] = theirs, mine
    if any(_rectangular(set_bits(region), width) for region in regions):
        return None
    numbers: dict[int, int] = {}
    return tuple(numbers.setdefault(owner[spot], len(numbers)) for spot in spots)


def _compact(size: int, turned: bool) -> list[int]:
    """Cuts up a path that winds down and up the columns of each band of rows, and back along the next."""
    height = 3 if size == 9 else 2
    path = []
    for band, top in enumerate(range(0, size, height)):
        rows = range(top, min(size, top + height))
        for step in range(size):
            column = size - 1 - step if band % 2 else step
            path += [(row, column) for row in (reversed(rows) if step % 2 else rows)]
    bits = [1 << (column * (size + 1) + row if turned else row * (size + 1) + column) for row, column in path]
    return [sum(bits[start : start + size]) for start in range(0, len(bits), size)]


def _rectangular(spots: Sequence[int], width: int) -> bool:
    return len({spot // width for spot in spots}) * len({spot % width for spot in spots}) == len(spots)

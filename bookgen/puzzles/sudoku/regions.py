"""Jigsaw layouts. A region is a set of bits, with a spare column so that shifting cannot wrap a row."""

from collections.abc import Sequence
from random import Random

from bookgen.puzzles.grader.packing import set_bits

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
    for give, step in zip(
        rng.choices(spots, k=count), rng.choices((1, -1, width, -width), k=count), strict=True
    ):
        mine, theirs = owner[give], owner.get(give + step)
        if theirs is None or theirs == mine:
            continue
        rest = regions[mine] ^ 1 << give
        if not (border := _grown(rest, width) & regions[theirs]):
            continue
        take = rng.choice(set_bits(border))
        new = rest | 1 << take, regions[theirs] ^ 1 << take | 1 << give
        if _connected(new[0], width) and _connected(new[1], width):
            regions[mine], regions[theirs] = new
            owner[give], owner[take] = theirs, mine
    if any(_rectangular(set_bits(region), width) for region in regions):
        return None
    numbers: dict[int, int] = {}
    return tuple(numbers.setdefault(owner[spot], len(numbers)) for spot in spots)


def is_connected(cells: Sequence[int], size: int) -> bool:
    """Whether these cells of a square grid hang together by their edges."""
    return _connected(sum(1 << cell + cell // size for cell in cells), size + 1)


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


def _grown(region: int, width: int) -> int:
    return region | region << 1 | region >> 1 | region << width | region >> width


def _connected(region: int, width: int) -> bool:
    reached = region & -region
    while (further := _grown(reached, width) & region) != reached:
        reached = further
    return reached == region


def _rectangular(spots: Sequence[int], width: int) -> bool:
    return len({spot // width for spot in spots}) * len({spot % width for spot in spots}) == len(spots)

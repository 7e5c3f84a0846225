"""What the cages still need, from the digits written so far. It outlasts any striking of candidates."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from bookgen.model.board import House
from bookgen.model.boards import classic_board
from bookgen.puzzles.grader.packing import set_bits
from bookgen.puzzles.kinds.killer.cage import Cage, ways_to_make
from bookgen.puzzles.sudoku.totals import avoiding

#: A reader would not add up more lines than this, nor weigh more cells than this against their total.
_MOST_LINES, _MOST_CELLS = 4, 4


class OpenCage(NamedTuple):
    """A cage's empty cells, what they must add up to, and the combinations that do so without a repeat."""

    cage: Cage
    cells: tuple[int, ...]
    total: int
    family: int


class Balance(NamedTuple):
    """The rule of 45 for some houses: `known` + the innies - the outies = 45 for each house (21 on a 6x6)."""

    houses: tuple[House, ...]
    innies: tuple[int, ...]
    outies: tuple[int, ...]
    known: int

    @property
    def whole(self) -> int:
        return sum(range(len(self.houses[0].cells) + 1)) * len(self.houses)


class _Area(NamedTuple):
    """Houses that a reader adds up together. Sets of cells have a bit for each cell."""

    houses: tuple[House, ...]
    #: The total of the cages that lie wholly inside.
    enclosed: int
    #: For each cage that crosses the border: its cells inside, its cells outside, and its total.
    crossing: list[tuple[int, int, int]]


def cell_set(cells: Sequence[int]) -> int:
    return sum(1 << cell for cell in cells)


@lru_cache(maxsize=4096)
def _cells_in(cells: int) -> tuple[int, ...]:
    return tuple(set_bits(cells))


@cache
def _blocks(size: int) -> list[tuple[tuple[House, ...], int]]:
    """Each house, each run of neighbouring lines, and each two boxes side by side; the smallest first."""
    houses = classic_board(size).houses
    rows, columns, boxes = houses[:size], houses[size : 2 * size], houses[2 * size :]
    blocks: list[tuple[House, ...]] = [(box,) for box in boxes]
    across = size // 3
    blocks += [boxes[n : n + 2] for n in range(size) if (n + 1) % across]
    blocks += [(boxes[n], boxes[n + across]) for n in range(size - across)]
    for count in range(1, _MOST_LINES + 1):
        blocks += [lines[n : n + count] for lines in (rows, columns) for n in range(size + 1 - count)]
    return [(block, sum(cell_set(house.cells) for house in block)) for block in sorted(blocks, key=len)]


class Cages:
    """One puzzle's cages, which cover the board."""

    def __init__(self, cages: Sequence[Cage], size: int) -> None:
        self.cages, self.size = tuple(cages), size
        self._latest: Survey | None = None

    def survey(self, values: list[int | None]) -> "Survey":
        latest = self._latest
        if latest is None or latest.values != values:
            latest = self._latest = Survey(self, values.copy())
        return latest

    @cached_property
    def areas(self) -> list[_Area]:
        shapes = [(cell_set(cage.cells), cage.total) for cage in self.cages]
        areas = []
        for houses, inside in _blocks(self.size):
            touching = [(cells & inside, cells & ~inside, total) for cells, total in shapes if cells & inside]
            enclosed = sum(total for _, outside, total in touching if not outside)
            areas.append(_Area(houses, enclosed, [parts for parts in touching if parts[1]]))
        return areas


class Survey:
    def __init__(self, cages: Cages, values: list[int | None]) -> None:
        self._cages, self.values = cages, values
        #: The cages that have empty cells, and the full ones that break the rule.
        self.rests: list[OpenCage] = []
        self.broken: list[Cage] = []
        for cage in cages.cages:
            empty, total, used = [], cage.total, 0
            for cell in cage.cells:
                if digit := values[cell]:
                    total -= digit
                    used |= 1 << digit - 1
                else:
                    empty.append(cell)
            if used.bit_count() + len(empty) < len(cage.cells) or (total and not empty):
                self.broken.append(cage)
            elif empty:
                self.rests.append(
                    OpenCage(
                        cage, tuple(empty), total, avoiding(ways_to_make(total, len(empty), cages.size), used)
                    )
                )

    @cached_property
    def narrow_balances(self) -> list[Balance]:
        return self._balances([area for area in self._cages.areas if len(area.houses) == 1])

    @cached_property
    def wide_balances(self) -> list[Balance]:
        return self._balances([area for area in self._cages.areas if len(area.houses) > 1])

    def _balances(self, areas: list[_Area]) -> list[Balance]:
        """A crossing cage that is full on one side is known on both. Each of the others leaves its empty
        cells in doubt, on whichever side of the border the reader chooses."""
        empty = cell_set([cell for rest in self.rests for cell in rest.cells])
        found = []
        for area in areas:
            doubts = [parts for parts in area.crossing if parts[0] & empty and parts[1] & empty]
            if not 0 < len(doubts) <= _MOST_CELLS:
                continue
            inner = outer = 0
            for inside, outside, _ in doubts:
                inner |= inside & empty
                outer |= outside & empty
            choices = [each for each in ((inner, 0), (0, outer)) if sum(each).bit_count() <= _MOST_CELLS]
            if len(doubts) == 2:
                mixed = [(one[0] & empty, other[1] & empty) for one, other in (doubts, doubts[::-1])]
                choices += [each for each in mixed if sum(each).bit_count() == 2]
            found += [self._balance(area, innies, outies, empty) for innies, outies in choices]
        return found

    def _balance(self, area: _Area, innies: int, outies: int, empty: int) -> Balance:
        """A crossing cage counts by its digits inside, or if that would miss a cell, by its total."""
        known = area.enclosed
        for inside, outside, total in area.crossing:
            if inside & empty & ~innies:
                known += total - self._written(outside & ~empty)
            else:
                known += self._written(inside & ~empty)
        return Balance(area.houses, _cells_in(innies), _cells_in(outies), known)

    def _written(self, cells: int) -> int:
        return sum([self.values[cell] or 0 for cell in _cells_in(cells)]) if cells else 0

"""What the cages still need, from the digits written so far. It outlasts any striking of candidates."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from operator import itemgetter
from typing import Any, NamedTuple

from bookgen.model.board import House
from bookgen.model.boards import classic_board
from bookgen.puzzles.grader.packing import POSITIONS, Lazy, Packing
from bookgen.puzzles.kinds.killer.cage import Cage, ways_to_make
from bookgen.puzzles.sudoku.totals import avoiding

#: A reader would not add up more lines than this.
_MOST_LINES = 4
#: How many ways of filling one cage are remembered.
_KEPT_FILLINGS = 32

Values = tuple[int | None, ...]
#: Picks some cells' entries from a tuple that has one for every cell.
Reader = Callable[[tuple[Any, ...]], tuple[Any, ...]]


class OpenCage(NamedTuple):
    """A cage's empty cells, what they must add up to, and the combinations that do so without a repeat."""

    cage: Cage
    #: There are none in a cage that breaks the rule already.
    cells: tuple[int, ...]
    total: int
    family: int
    read: Reader
    #: The empty cells, with a bit for each.
    bits: int


class Balance(NamedTuple):
    """The rule of 45 for some houses: `known` + the innies - the outies = 45 for each house (21 on a 6x6)."""

    houses: tuple[House, ...]
    innies: tuple[int, ...]
    outies: tuple[int, ...]
    known: int

    @property
    def whole(self) -> int:
        size = len(self.houses[0].cells)
        return size * (size + 1) // 2 * len(self.houses)


class _Area(NamedTuple):
    """Houses that a reader adds up together."""

    houses: tuple[House, ...]
    bits: int
    read: Reader


class Cages:
    """One puzzle's cages, which cover the board."""

    def __init__(self, cages: Sequence[Cage], size: int) -> None:
        self.size = size
        self._fillings = [_fillings(cage, size) for cage in cages]
        self._latest: Survey | None = None

    def survey(self, values: list[int | None]) -> "Survey":
        latest, fixed = self._latest, tuple(values)
        if latest is None or latest.values != fixed:
            rests = [rest for read, known in self._fillings if (rest := known[read(fixed)])]
            latest = self._latest = Survey(rests, fixed, self.size)
        return latest


class Survey:
    def __init__(self, rests: list[OpenCage], values: Values, size: int) -> None:
        self.values, self._size = values, size
        #: The cages that have empty cells, and those that break the rule.
        self.rests = [rest for rest in rests if rest.cells]
        self.broken = [rest.cage for rest in rests if not rest.cells] if len(rests) > len(self.rests) else []
        self._one_sided: dict[tuple[tuple[int, ...], bool | None], list[Balance]] = {}

    def one_sided(self, counts: tuple[int, ...], several: bool | None = None) -> list[Balance]:
        """The balances that have only innies, or only outies, in one of these counts: of single houses, of
        `several`, or of either."""
        if (counts, several) not in self._one_sided:
            found = []
            for area, _, innies, outies in self._borders:
                if (innies in counts or outies in counts) and several in (None, len(area.houses) > 1):
                    if innies in counts:
                        found.append(self._balance(area, area.bits))
                    if outies in counts:
                        found.append(self._balance(area, 0))
            self._one_sided[counts, several] = found
        return self._one_sided[counts, several]

    @cached_property
    def two_sided(self) -> list[Balance]:
        """The balances with one innie and one outie."""
        balances = (
            self._balance(area, rest.bits)
            for area, crossing, _, _ in self._borders
            if crossing == 2
            for rest in self.rests
            if 0 < rest.bits & area.bits < rest.bits
        )
        return [balance for balance in balances if len(balance.innies) == len(balance.outies) == 1]

    @cached_property
    def _tallies(self) -> bytes:
        tallies = _tallies(self._size)
        return sum([tallies[rest.bits] for rest in self.rests]).to_bytes(
            3 * len(_areas(self._size)), "little"
        )

    @property
    def _borders(self) -> Iterator[tuple[_Area, int, int, int]]:
        """Each area, how many cages have empty cells on both sides of its border, and how many those are
        inside and outside."""
        tallies = self._tallies
        return zip(_areas(self._size), tallies[::3], tallies[1::3], tallies[2::3], strict=True)

    def _balance(self, area: _Area, chosen: int) -> Balance:
        """A cage across the border leaves innies if it has a `chosen` cell. Otherwise its total counts, and
        it leaves outies."""
        known, innies, outies, inside = sum(filter(None, area.read(self.values))), 0, 0, area.bits
        for rest in self.rests:
            if within := rest.bits & inside:
                if within & chosen and within != rest.bits:
                    innies |= within
                else:
                    known += rest.total
                    outies |= rest.bits ^ within
        return Balance(area.houses, POSITIONS[innies], POSITIONS[outies], known)


#: The same few sets of cells are asked about at every step.
houses_holding = lru_cache(maxsize=4096)(Packing.houses_holding)


def _reader(cells: Sequence[int]) -> Reader:
    if len(cells) > 1:
        return itemgetter(*cells)
    return itemgetter(slice(cells[0], cells[0] + 1) if cells else slice(0))


def _bits(cells: Sequence[int]) -> int:
    return sum([1 << cell for cell in cells])


@lru_cache(maxsize=256)
def _fillings(cage: Cage, size: int) -> tuple[Reader, Lazy[Values, OpenCage | None]]:
    """The cage's reader, and by the digits that it reads, what is left. Most cages outlive many layouts."""
    return _reader(cage.cells), Lazy(partial(_rest, cage, size), _KEPT_FILLINGS)


def _rest(cage: Cage, size: int, values: Values) -> OpenCage | None:
    """None for a cage that is rightly filled."""
    empty, total, used = [], cage.total, 0
    for cell, digit in zip(cage.cells, values, strict=True):
        if digit:
            total -= digit
            used |= 1 << digit - 1
        else:
            empty.append(cell)
    if used.bit_count() + len(empty) < len(cage.cells) or (total and not empty):
        return OpenCage(cage, (), total, 0, _reader(()), 0)
    if not empty:
        return None
    family = avoiding(ways_to_make(total, len(empty), size), used)
    return OpenCage(cage, tuple(empty), total, family, _reader(empty), _bits(empty))


@cache
def _areas(size: int) -> list[_Area]:
    """Each house, each run of neighbouring lines, and each two boxes side by side; the smallest first."""
    houses = classic_board(size).houses
    rows, columns, boxes = houses[:size], houses[size : 2 * size], houses[2 * size :]
    blocks: list[tuple[House, ...]] = [(box,) for box in boxes]
    across = size // 3
    blocks += [boxes[n : n + 2] for n in range(size) if (n + 1) % across]
    blocks += [(boxes[n], boxes[n + across]) for n in range(size - across)]
    for count in range(1, _MOST_LINES + 1):
        blocks += [lines[n : n + count] for lines in (rows, columns) for n in range(size + 1 - count)]
    cells = {block: [cell for house in block for cell in house.cells] for block in sorted(blocks, key=len)}
    return [_Area(block, _bits(inside), _reader(inside)) for block, inside in cells.items()]


@cache
def _tallies(size: int) -> Lazy[int, int]:
    """By a cage's empty cells, three bytes for each area whose border they cross: 1, and their numbers
    inside and outside. One sum of these then counts for all areas at once."""

    def tally(cells: int) -> int:
        return sum(
            [
                (1 | inside.bit_count() << 8 | (cells ^ inside).bit_count() << 16) << 24 * index
                for index, area in enumerate(_areas(size))
                if 0 < (inside := cells & area.bits) < cells
            ]
        )

    return Lazy(tally, 8192)

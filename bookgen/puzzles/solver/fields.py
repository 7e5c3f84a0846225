"""Where each candidate lies in the engine's state, and the masks that place or strike it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from bookgen.model.board import Board

T = TypeVar("T")

# All 15,625 masks of a 25x25 would take hundreds of megabytes, and a dig uses only 625 of them.
_CACHE_BITS = 150_000_000


class _Masks(dict[int, T]):
    """Masks by bit position, each built when first wanted, and all forgotten when there are too many."""

    def __init__(self, fields: "Fields", build: Callable[[int, int], T]) -> None:
        self._fields = fields
        self._build = build
        self._built = 0

    def __missing__(self, bit: int) -> T:
        candidate = self._fields.candidate(bit)
        home = self._fields.bit(*candidate)
        if (mask := self.get(home)) is None:
            if self._built * self._fields.length > _CACHE_BITS:
                self.clear()
                self._built = 0
            mask = self[home] = self._build(*candidate)
            self._built += 1
        self[bit] = mask
        return mask


class Fields:
    """The cells' fields come first, then a field for each digit of the first house, and so on."""

    def __init__(self, board: Board) -> None:
        self._board = board
        size, cells = board.size, len(board.cells)
        self._width = width = size + 1
        bits = (cells + len(board.houses) * size) * width
        self.length = bits
        #: The state of an empty board.
        self.everything = (1 << bits) - 1
        self.guards = _repeat(width, bits // width) << size
        self.cell_guards = _repeat(width, cells) << size
        self.cell_bits = (1 << cells * width) - 1
        self.house_guards = self.guards ^ self.cell_guards
        #: The guards of the houses that a reader scans at a glance.
        self.box_guards = 0

        each_digit = _repeat(width, size)
        # Every bit that stands for a candidate of the cell; then for one of a peer, with the houses' guards.
        self._own = [(1 << size) - 1 << cell * width for cell in board.cells]
        self._near = [0] * cells
        #: For each cell, the first bit of each of its houses.
        self.starts: list[list[int]] = [[] for _ in board.cells]
        starts = [(cells + index * size) * width for index in range(len(board.houses))]
        for house, start in zip(board.houses, starts, strict=True):
            for offset, cell in enumerate(house.cells):
                self._own[cell] |= each_digit << start + offset
        for house, start in zip(board.houses, starts, strict=True):
            guards = each_digit << start + size
            whole = guards + sum(self._own[cell] for cell in house.cells)
            for cell in house.cells:
                self._near[cell] |= whole
                self.starts[cell].append(start)
            if house.outlined:
                self.box_guards |= guards
        in_cells = _repeat(width, cells)
        in_houses = _repeat(width * size, len(board.houses)) * ((1 << width) - 1) << cells * width
        # Every bit that has to do with the digit.
        self._digit = [in_cells << index | in_houses << index * width for index in range(size)]

        #: By any bit of a candidate: the mask that places it, and one that takes the placed digit as well.
        self.placing = _Masks(self, self._placing)
        #: By any bit of a candidate: the mask that removes it.
        self.striking = _Masks(self, self._striking)
        #: The guards of a tuple of cells.
        self.guards_of = lru_cache(2 * cells)(self._guards_of)

    def bit(self, cell: int, digit: int) -> int:
        """The position of a candidate in its cell's field."""
        return cell * self._width + digit - 1

    def bits(self, cell: int, digit: int) -> int:
        """Every bit of a candidate."""
        return self._own[cell] & self._digit[digit - 1]

    def _guards_of(self, cells: Iterable[int]) -> int:
        return sum([1 << cell * self._width for cell in cells]) << self._board.size

    def differing(self, solved: int, candidates: int) -> int:
        """The guards of the cells in which a solved state has another digit than these candidates."""
        guards = self.cell_guards
        bodies = guards - (guards >> self._board.size)
        return (candidates & bodies & ~solved) + bodies & guards

    def candidate(self, bit: int) -> tuple[int, int]:
        """The cell and digit that a position stands for."""
        field, offset = divmod(bit, self._width)
        if field < len(self._own):
            return field, offset + 1
        house, index = divmod(field - len(self._own), self._board.size)
        return self._board.houses[house].cells[offset], index + 1

    def _placing(self, cell: int, digit: int) -> tuple[int, int]:
        guard = 1 << cell * self._width + self._board.size
        gone = self._own[cell] | guard | self._near[cell] & self._digit[digit - 1]
        left = self.everything ^ gone
        return left | 1 << self.bit(cell, digit), left

    def _striking(self, cell: int, digit: int) -> int:
        return self.everything ^ self.bits(cell, digit)


def _repeat(step: int, count: int) -> int:
    """`count` set bits, `step` apart."""
    return ((1 << step * count) - 1) // ((1 << step) - 1)

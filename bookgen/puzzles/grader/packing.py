"""Where each candidate of a board lies in one big int.

Every "exactly one of these" is a *field* of 16 bits (32 on large boards). A cell's field has a bit for each
digit; the field of a digit in a house has a bit for each of the house's cells. The top bit, the *guard*, is
set until the field is settled:

    ... | house 0, digit 2 | house 0, digit 1 | ... |      cell 1      |      cell 0      |
        | G......987654321 | G......987654321 |     | G......987654321 | G......987654321 |

A candidate thus has several bits, one in its cell and one in each of its houses, and the number of the first
is its *node*. One subtraction looks at every field at once, because a borrow stops at the guard. Fields are
whole bytes, unlike the search engine's, so that `struct` can hand them all to a technique in one call.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from operator import or_
from struct import Struct
from typing import TypeVar

from bookgen.model.board import Board, House
from bookgen.model.step import Candidate

K = TypeVar("K")
V = TypeVar("V")

#: The most memory for one table of masks. All 15,625 placements of a 25x25 would take 170 MB.
_TABLE_BYTES = 30_000_000


class Lazy(dict[K, V]):
    """A table filled as it is read, and emptied when it has `limit` entries."""

    def __init__(self, make: Callable[[K], V], limit: int) -> None:
        self._make = make
        self._limit = limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._make(key)
        return value


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def set_bits(mask: int) -> list[int]:
    """The numbers of the bits that are set, lowest first."""
    found = []
    while mask:
        bit = mask.bit_length() - 1
        found.append(bit)
        mask ^= 1 << bit
    return found[::-1]


#: `set_bits` for one field, from a table: as positions from 0, and as digits from 1.
POSITIONS: Lazy[int, tuple[int, ...]] = Lazy(lambda mask: tuple(set_bits(mask)), 1 << 16)
DIGITS: Lazy[int, tuple[int, ...]] = Lazy(lambda mask: tuple(set_bits(mask << 1)), 1 << 16)


class Packing:
    """One board's masks. Houses are known here by their index in `board.houses`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.size = size = board.size
        self.width = width = 16 if size < 16 else 32
        self.cell_count = len(board.cells)
        self.field_count = self.cell_count + len(board.houses) * size
        self._struct = Struct(f"<{self.field_count}{'H' if width == 16 else 'I'}")

        #: The first field of each house; that of digit d is d - 1 further on.
        self.starts = range(self.cell_count, self.field_count, size)
        self.start_of = dict(zip(board.houses, self.starts, strict=True))
        #: For each cell, its houses and its position in each.
        self.homes: list[list[tuple[int, int]]] = [[] for _ in board.cells]
        #: The node that each bit stands for.
        self.nodes = list(range(self.cell_count * width))
        for index, house in enumerate(board.houses):
            for position, cell in enumerate(house.cells):
                self.homes[cell].append((index, position))
            firsts = [cell * width for cell in house.cells] + [0] * (width - size)
            self.nodes += [first + digit for digit in range(size) for first in firsts]

        #: Sets of cells have the bit of each cell's digit 1, so `state >> digit - 1 & cells` picks a digit.
        self.house_cells = [self.cell_set(house.cells) for house in board.houses]
        self.peers = [self._peers(cell) for cell in board.cells]

        self.low = self.pack([1] * self.field_count)
        self.guards = self.low << width - 1
        self.bodies = self.guards - self.low
        self.everything = self.guards | self.low * ((1 << size) - 1)
        self.cell_fields = self.bodies & (1 << self.cell_count * width) - 1
        self.box_fields = self.house_fields(lambda house: house.outlined)
        self.line_fields = self.bodies ^ self.cell_fields ^ self.box_fields
        self.box_guards = self.occupied(self.box_fields)
        self.house_guards = self.guards ^ self.occupied(self.cell_fields)
        self._house_lows = sum(1 << start * width for start in self.starts)
        self._house_tops = self._house_lows << size * width - 1

        limit = _TABLE_BYTES // self._struct.size
        #: All the bits of a node.
        self.bits: Lazy[int, int] = Lazy(self._bits, limit)
        #: What is left of the state when a node is placed.
        self.after: Lazy[int, int] = Lazy(self._after, limit)
        self._cell_bits: Lazy[int, int] = Lazy(self._of_cell, limit)
        self._house_bits: Lazy[int, int] = Lazy(self._of_house, limit)
        self._each_digit = self.low & (1 << size * width) - 1
        in_cells, in_houses = self.low & self.cell_fields, (self._house_lows << width) - self._house_lows
        self._digit_bits = [in_cells << digit | in_houses << digit * width for digit in range(size)]

    @cached_property
    def peer_lists(self) -> list[tuple[int, ...]]:
        return [self.cells_in(peers) for peers in self.peers]

    @cached_property
    def peer_sets(self) -> list[frozenset[int]]:
        return list(map(frozenset, self.peer_lists))

    def pack(self, fields: Iterable[int]) -> int:
        return int.from_bytes(self._struct.pack(*fields), "little")

    def unpack(self, state: int) -> tuple[int, ...]:
        """Every field, without its guard."""
        return self._struct.unpack((state & self.bodies).to_bytes(self._struct.size, "little"))

    def house_fields(self, wanted: Callable[[House], bool]) -> int:
        body = (1 << self.width - 1) - 1
        fields = [0] * self.cell_count
        for house in self.board.houses:
            fields += [body if wanted(house) else 0] * self.size
        return self.pack(fields)

    def cell_set(self, cells: Iterable[int]) -> int:
        return sum(1 << cell * self.width for cell in cells)

    def cells_in(self, cell_set: int) -> tuple[int, ...]:
        return tuple(bit // self.width for bit in set_bits(cell_set))

    def cells_of(self, bits: int) -> set[int]:
        """The cells of the candidates that these bits of a state stand for."""
        return {self.nodes[bit] // self.width for bit in set_bits(bits)}

    def houses_holding(self, cells: Sequence[int]) -> list[House]:
        """The houses that contain all these cells."""
        wanted = self.cell_set(cells)
        indexes = [index for index, _ in self.homes[cells[0]] if self.house_cells[index] & wanted == wanted]
        return [self.board.houses[index] for index in indexes]

    def candidate(self, bit: int) -> Candidate:
        cell, digit = divmod(self.nodes[bit], self.width)
        return cell, digit + 1

    def subject(self, field: int) -> tuple[House, int]:
        """The house and digit of a field that is not a cell's."""
        index, digit = divmod(field - self.cell_count, self.size)
        return self.board.houses[index], digit + 1

    def occupied(self, state: int) -> int:
        """The guard of each field that holds a candidate."""
        return (state & self.bodies) + self.bodies & self.guards

    def without_lowest(self, state: int) -> int:
        """Each field without its guard and its lowest candidate."""
        return state & (state | self.guards) - self.low & self.bodies

    def singles(self, state: int) -> int:
        """The bits that are alone in their fields."""
        bodies, guards = self.bodies, self.guards
        state &= bodies
        several = (state & (state | guards) - self.low) + bodies & guards
        return state ^ state & several - (several >> self.width - 1)

    def last_in_house(self, state: int) -> int:
        """The fields of digits that are the only one their house lacks. This is `singles` on a larger scale:
        a house's fields count as one, with a bit for each that is open."""
        lows, tops = self._house_lows, self._house_tops
        opened = (state & self.house_guards) >> self.width - 1
        several = (opened & (opened | tops) - lows) + (tops - lows) & tops
        alone = opened ^ opened & several - (several >> self.size * self.width - 1)
        return (alone << self.width - 1) - alone

    def _peers(self, cell: int) -> int:
        return union(self.house_cells[index] for index, _ in self.homes[cell]) & ~(1 << cell * self.width)

    def _bits(self, node: int) -> int:
        cell, digit = divmod(node, self.width)
        bits = 1 << node
        for index, position in self.homes[cell]:
            bits |= 1 << (self.starts[index] + digit) * self.width + position
        return bits

    def _of_cell(self, cell: int) -> int:
        """The cell's guard and all the bits of all its candidates."""
        bits = ((1 << self.size) - 1 | 1 << self.width - 1) << cell * self.width
        for index, position in self.homes[cell]:
            bits |= self._each_digit << self.starts[index] * self.width + position
        return bits

    def _of_house(self, index: int) -> int:
        """The house's guards and all the bits of its cells."""
        guards = self._each_digit << (self.starts[index] + 1) * self.width - 1
        return guards | union(map(self._cell_bits.__getitem__, self.board.houses[index].cells))

    def _after(self, node: int) -> int:
        cell, digit = divmod(node, self.width)
        near = union([self._house_bits[index] for index, _ in self.homes[cell]])
        return self.everything ^ (self._cell_bits[cell] | near & self._digit_bits[digit])


#: Boards whose tables are kept. A jigsaw has a new board for each puzzle, so there must be a bound.
KEPT_BOARDS = 8

packing_of = lru_cache(KEPT_BOARDS)(Packing)

"""Where the dominoes can still lie, and the outlines that a reader can draw from that.

An *option* is one domino, one way round, across one edge. Each has a bit, 72 to an edge, so a set of
them is an int. The ladder keeps only the digits' candidates, so the options are worked out anew each time.
"""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from bookgen.puzzles.grader.packing import DIGITS, union
from bookgen.puzzles.kinds.domino.cover import FULL_SET
from bookgen.puzzles.sudoku.neighbours import EDGES, Pair

#: The digits on an edge's first cell and on its second.
_FACINGS = tuple(permutations(range(1, 10), 2))
_WIDTH = len(_FACINGS)
_OPTIONS = _WIDTH * len(EDGES)

# The options _ACROSS each edge, _BEFORE each edge in the list, _OF each domino and _AT each cell.
_ACROSS = {edge: (1 << _WIDTH) - 1 << index * _WIDTH for index, edge in enumerate(EDGES)}
_BEFORE = [(1 << start) - 1 for start in range(0, _OPTIONS, _WIDTH)]
_FIRSTS = sum(1 << start for start in range(0, _OPTIONS, _WIDTH))
_OF = {pair: _FIRSTS << _FACINGS.index(pair) | _FIRSTS << _FACINGS.index(pair[::-1]) for pair in FULL_SET}
_AT = [sum(options for edge, options in _ACROSS.items() if cell in edge) for cell in range(81)]
#: By the side of the edge, then by digit less one.
_SHOWING = [
    [_FIRSTS * sum(1 << n for n, facing in enumerate(_FACINGS) if facing[side] == d) for d in range(1, 10)]
    for side in (0, 1)
]


@lru_cache(maxsize=4096)
def putting(cell: int, mask: int) -> int:
    """The options that put one of these digits in the cell."""
    if mask & mask - 1:
        return putting(cell, mask & -mask) | putting(cell, mask & mask - 1)
    edges = (edge for edge in EDGES if mask and cell in edge)
    return sum(_ACROSS[edge] & _SHOWING[edge.index(cell)][mask.bit_length() - 1] for edge in edges)


def starting_options(tray: Sequence[Pair], slots: Sequence[Pair], cells: Sequence[int]) -> int:
    """The options of the tray's dominoes that stay on these cells and cross no outline."""
    outside = union(_AT[cell] for cell in set(range(81)).difference(cells))
    crossing = union((_AT[a] | _AT[b]) & ~_ACROSS[a, b] for a, b in slots)
    return union(map(_OF.__getitem__, tray)) & ~(outside | crossing)


class Finding(NamedTuple):
    """One thing learnt about the tiles.

    partner    the first cell can pair only with the second
    used       the two cells are a tile, and only this domino fits it
    home       the domino fits only these two cells
    """

    type: str
    cells: Pair
    domino: tuple[int, ...]
    #: The options that had to be gone first, and those that it takes away. A bit above the options stands for
    #: knowing that an edge is a tile.
    needs: int
    gives: int


class DeadEndError(Exception):
    """A cell that no domino can cover, or a domino with nowhere to lie."""

    def __init__(self, cells: tuple[int, ...] = (), domino: tuple[int, ...] = ()) -> None:
        super().__init__(cells, domino)
        self.cells, self.domino = cells, domino


class TileOptions:
    """The options that suit the candidates, thinned out by reasoning about the tiles."""

    def __init__(self, start: int, slots: Sequence[Pair], cells: Sequence[int], masks: Sequence[int]) -> None:
        self.options = start
        self.findings: list[Finding] = []
        #: For each cell whose tile is known, that tile.
        self.tiles = {cell: slot for slot in slots for cell in slot}
        self._cells = cells
        self._unnamed = list(slots)
        self._used: set[Pair] = set()
        self._masks: Sequence[int] = [511] * 81
        self.narrow(masks)

    def narrow(self, masks: Sequence[int]) -> None:
        """Catches up with the candidates that have gone since."""
        before, self._masks = self._masks, masks
        self._bar(union([putting(c, before[c] & ~masks[c]) for c in self._cells if before[c] != masks[c]]))

    def give(self, tile: Pair) -> None:
        """Outlines a tile without an argument."""
        self._outline("partner", tile, (), _AT[tile[0]], _ACROSS[tile])

    def settle(self, tray: Sequence[Pair] = ()) -> "TileOptions":
        """Draws every conclusion. Given the tray, it also looks for each domino's place, as a last resort."""
        while self._pair_cells() or self._name_tiles() or self._find_homes(tray):
            pass
        return self

    def copy(self) -> "TileOptions":
        twin = copy(self)
        twin.findings, twin.tiles = self.findings.copy(), self.tiles.copy()
        twin._unnamed, twin._used = self._unnamed.copy(), self._used.copy()
        return twin

    @property
    def complete(self) -> bool:
        return len(self.tiles) == len(self._cells)

    def digits(self, cell: int, mask: int) -> int:
        """Those of the digits that some option puts in the cell."""
        here = self.options & _AT[cell]
        for digit in DIGITS[mask]:
            if not here & putting(cell, 1 << digit - 1):
                mask ^= 1 << digit - 1
        return mask

    def causes(self, cell: int, mask: int) -> list[Finding]:
        """The findings that keep these digits from the cell, and that outline its tile."""
        needs, causes = putting(cell, mask) | (_known(self.tiles[cell]) if cell in self.tiles else 0), []
        for finding in reversed(self.findings):
            if finding.gives & needs:
                causes.append(finding)
                needs |= finding.needs
        return causes[::-1]

    def _pair_cells(self) -> bool:
        known = len(self.findings)
        for cell in self._cells:
            if cell not in self.tiles:
                if not (here := self.options & _AT[cell]):
                    raise DeadEndError(cells=(cell,))
                if edge := _only_edge(here):
                    self._outline("partner", (cell, sum(edge) - cell), (), _AT[cell], _ACROSS[edge])
        return len(self.findings) > known

    def _name_tiles(self) -> bool:
        known = len(self.findings)
        for tile in self._unnamed.copy():
            if not (here := self.options & _ACROSS[tile]):
                raise DeadEndError(cells=tile)
            a, b = _FACINGS[(here.bit_length() - 1) % _WIDTH]
            pair = min(a, b), max(a, b)
            if here & _OF[pair] == here:
                self._unnamed.remove(tile)
                self._used.add(pair)
                gives = self._bar(_OF[pair] ^ here)
                self.findings.append(Finding("used", tile, pair, _ACROSS[tile] | _known(tile), gives))
        return len(self.findings) > known

    def _find_homes(self, tray: Sequence[Pair]) -> bool:
        for pair in tray:
            if pair not in self._used:
                if not (here := self.options & _OF[pair]):
                    raise DeadEndError(domino=pair)
                if edge := _only_edge(here):
                    self._outline("home", edge, pair, _OF[pair], here)
                    self._unnamed = [tile for tile in self._unnamed if tile != edge]
                    self._used.add(pair)
                    return True
        return False

    def _outline(self, name: str, cells: Pair, domino: tuple[int, ...], among: int, kept: int) -> None:
        """Of the options `among`, one is used and only `kept` are left, so no other may touch their cells."""
        tile = min(cells), max(cells)
        gives = self._bar((_AT[tile[0]] | _AT[tile[1]]) ^ kept)
        if tile[0] not in self.tiles:
            gives |= _known(tile)
            self.tiles |= dict.fromkeys(tile, tile)
            self._unnamed.append(tile)
        self.findings.append(Finding(name, cells, domino, among ^ kept, gives))

    def _bar(self, options: int) -> int:
        """Takes these options away, and returns those that were still there."""
        gone = self.options & options
        self.options ^= gone
        return gone


def _only_edge(options: int) -> Pair | None:
    index = (options.bit_length() - 1) // _WIDTH
    return None if options & _BEFORE[index] else EDGES[index]


def _known(tile: Pair) -> int:
    return 1 << _OPTIONS + 2 * tile[0] + (tile[1] - tile[0] > 1)

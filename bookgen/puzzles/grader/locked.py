"""Locked candidates: a digit whose places in one house all lie in a second house too."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from bookgen.model.board import House
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import KEPT_BOARDS, POSITIONS, Packing, set_bits
from bookgen.puzzles.grader.singles import single_step
from bookgen.puzzles.grader.technique import Maker

#: The source house, the house that it is locked into, the digit, and the cells that lose the digit.
Lock = tuple[House, House, int, tuple[int, ...]]


def pointing(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit confined to one line within a box leaves the rest of that line."""
    return _removals(step, grid, grid.shared(_box_locks))


def claiming(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit confined to one box within a line leaves the rest of that box."""
    return _removals(step, grid, grid.shared(_line_locks))


def direct_pointing(step: Maker, grid: Candidates) -> Iterator[Step]:
    """Pointing that leaves the digit one place in another box."""
    return _placements(step, grid, grid.shared(_box_locks))


def direct_claiming(step: Maker, grid: Candidates) -> Iterator[Step]:
    """Claiming that leaves the digit one place in another line of the same type."""
    return _placements(step, grid, grid.shared(_line_locks))


def _removals(step: Maker, grid: Candidates, locks: list[Lock]) -> Iterator[Step]:
    for source, target, digit, losers in locks:
        removals, cells = tuple((cell, digit) for cell in losers), grid.places(source, digit)
        yield step(removals=removals, cells=cells, digits=(digit,), houses=(source, target))


def _placements(step: Maker, grid: Candidates, locks: list[Lock]) -> Iterator[Step]:
    packing = grid.packing
    for source, target, digit, losers in locks:
        gone = 0
        for cell in losers:
            gone |= packing.bits[cell * packing.width + digit - 1]
        touched = packing.occupied(gone)
        fields = touched - (touched >> packing.width - 1) & (packing.box_fields | packing.line_fields)
        for bit in set_bits(packing.singles(grid.state ^ gone) & fields):
            if packing.subject(bit // packing.width)[0].type == source.type:
                single = single_step(packing, bit)
                yield step(
                    placements=single.placements,
                    cells=grid.places(source, digit),
                    digits=(digit,),
                    houses=(source, target, *single.houses),
                )


def _box_locks(grid: Candidates) -> list[Lock]:
    return _locks(grid, outlined=True)


def _line_locks(grid: Candidates) -> list[Lock]:
    return _locks(grid, outlined=False)


def _locks(grid: Candidates, outlined: bool) -> list[Lock]:
    packing, state, houses = grid.packing, grid.state, grid.board.houses
    width, size, guards = packing.width, packing.size, packing.guards
    several = packing.occupied(packing.without_lowest(state))
    # A lock that strikes nothing never will, so each layer notes the fields that are still worth a look.
    unspent = grid.notes((_locks, outlined))
    locks = []
    for layer, (sources, outside, targets) in enumerate(_crossings(packing, outlined)):
        sources = unspent.get(layer, sources)
        if confined := several & sources & guards - (state & outside):
            fields, sources = grid.fields, sources ^ confined
            while confined:
                bit = confined.bit_length() - 1
                confined ^= 1 << bit
                index, digit = divmod(bit // width - packing.cell_count, size)
                target, start, beyond = targets[index]
                if rest := fields[start + digit] & beyond:
                    losers = tuple([target.cells[position] for position in POSITIONS[rest]])
                    locks.append((houses[index], target, digit + 1, losers))
                    sources |= 1 << bit
            unspent[layer] = sources
    return locks


@lru_cache(2 * KEPT_BOARDS)
def _crossings(packing: Packing, outlined: bool) -> list[tuple[int, int, dict[int, tuple[House, int, int]]]]:
    """The overlaps of houses in layers, the nth holding each source's nth overlap, to be tested at once.

    A layer has its sources' guards; their positions outside the overlap; and for each source the other
    house, its first field and its positions outside the overlap.
    """
    houses, size = packing.board.houses, packing.size
    layers: list[dict[int, int]] = []
    for index, house in enumerate(houses):
        if house.outlined == outlined:
            shared = Counter(other for cell in house.cells for other, _ in packing.homes[cell])
            for depth, other in enumerate(other for other, count in shared.items() if 1 < count < size):
                if depth == len(layers):
                    layers.append({})
                layers[depth][index] = other

    def apart(house: int, other: int) -> int:
        inside = set(houses[other].cells)
        return sum(1 << position for position, cell in enumerate(houses[house].cells) if cell not in inside)

    crossings = []
    for layer in layers:
        fields = [0] * packing.field_count
        for index, other in layer.items():
            fields[packing.starts[index] : packing.starts[index] + size] = [apart(index, other)] * size
        outside = packing.pack(fields)
        targets = {index: (houses[to], packing.starts[to], apart(to, index)) for index, to in layer.items()}
        crossings.append((packing.occupied(outside), outside, targets))
    return crossings

"""Patterns around a pivot cell whose every candidate is answered by a two-candidate peer."""

from collections.abc import Iterator
from itertools import combinations, compress

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS, union
from bookgen.puzzles.grader.technique import Maker


def xy_wing(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A pivot xy sees xz and yz. One of those two is z, so a cell that sees both is not."""
    return _wings(step, grid, 2)


def xyz_wing(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A pivot xyz sees xz and yz. One of the three is z, so a cell that sees them all is not."""
    return _wings(step, grid, 3)


def aligned_pair_exclusion(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A candidate goes if, with each candidate of some second cell, it would empty a cell that both see."""
    fields, packing, pairs = grid.fields, grid.packing, grid.shared(_two_candidate_cells)
    peers = packing.peers
    for pivot, digit in sorted(_answered(grid)):
        options, bit = fields[pivot], 1 << digit
        wings = [wing for wing in packing.peer_sets[pivot].intersection(pairs) if fields[wing] & options]
        if len(wings) > 1:
            losers = peers[pivot] if options & bit else ~packing.cell_set([pivot])
            for other in POSITIONS[options & ~bit]:
                losers &= union([peers[wing] for wing in wings if fields[wing] == bit | 1 << other])
            for loser in packing.cells_in(losers & grid.state >> digit):
                yield _exclusion(step, grid, pivot, sorted(wings), loser, digit + 1)


def _answered(grid: Candidates) -> Iterator[tuple[int, int]]:
    """Each cell and digit, from 0, such that the cell sees the digit paired with each other that it has."""
    fields, packing = grid.fields, grid.packing
    seeing: dict[int, int] = {}
    for wing in grid.shared(_two_candidate_cells):
        seeing[fields[wing]] = seeing.get(fields[wing], 0) | packing.peers[wing]
    state, lows = grid.state & packing.cell_fields, packing.low & packing.cell_fields
    holding = [state >> digit & lows for digit in range(packing.size)]
    empty = union(holding)
    lacking = [empty ^ cells for cells in holding]
    for digit in POSITIONS[union(seeing)]:
        pivots = empty
        for other, cells in enumerate(lacking):
            if pivots and other != digit:
                pivots &= cells | seeing.get(1 << digit | 1 << other, 0)
        if pivots:
            yield from ((pivot, digit) for pivot in packing.cells_in(pivots))


def _exclusion(step: Maker, grid: Candidates, pivot: int, wings: list[int], loser: int, digit: int) -> Step:
    fields, bit = grid.fields, 1 << digit - 1
    seen = grid.packing.cells_in(grid.packing.peers[loser])
    emptied = {
        fields[wing]: wing
        for wing in wings
        if wing in seen and fields[wing] & bit and fields[wing] & ~bit & fields[pivot]
    }
    return step(
        removals=((loser, digit),),
        cells=tuple(sorted(emptied.values())),
        digits=DIGITS[fields[pivot] & ~bit],
        other_cells=(pivot,),
    )


def _wings(step: Maker, grid: Candidates, pivot_size: int) -> Iterator[Step]:
    fields, packing = grid.fields, grid.packing
    peers = packing.peers
    for pivot, first, second in grid.shared(_hinged):
        if fields[pivot].bit_count() != pivot_size:
            continue
        common = fields[first] & fields[second]
        digit = common.bit_length()
        losers = peers[first] & peers[second] & grid.state >> digit - 1
        if fields[pivot] & common:
            losers &= peers[pivot]
        if losers:
            yield step(
                removals=tuple((cell, digit) for cell in packing.cells_in(losers)),
                cells=(first, second),
                digits=(digit,),
                other_cells=(pivot,),
                other_digits=DIGITS[fields[first] ^ common] + DIGITS[fields[second] ^ common],
            )


def _hinged(grid: Candidates) -> list[tuple[int, int, int]]:
    """Each pivot xy or xyz, with two peers xz and yz."""
    fields, peers = grid.fields, grid.packing.peer_sets
    having: dict[int, list[int]] = {}
    for cell in compress(grid.board.cells, fields):
        having.setdefault(fields[cell], []).append(cell)
    return sorted(
        (pivot, first, second)
        for first, second in combinations(grid.shared(_two_candidate_cells), 2)
        if (one := fields[first]) & (other := fields[second]) and one != other
        for options in (one ^ other, one | other)
        for pivot in having.get(options, ())
        if first in peers[pivot] and second in peers[pivot]
    )


def _two_candidate_cells(grid: Candidates) -> list[int]:
    return list(grid.with_two(grid.board.cells))

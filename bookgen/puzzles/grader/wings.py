"""Patterns around a pivot cell whose every candidate is answered by a two-candidate peer."""

from collections.abc import Container, Iterator
from itertools import combinations, compress

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS, Lazy
from bookgen.puzzles.grader.technique import Maker

_WIDTH = 32
#: A pair of candidates in a table of digits by digits, as the pair itself in the row of each.
_PAIRS: Lazy[int, int] = Lazy(lambda pair: sum(pair << _WIDTH * digit for digit in POSITIONS[pair]), 1000)


def xy_wing(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A pivot xy sees xz and yz. One of those two is z, so a cell that sees both is not."""
    return _wings(step, grid, 2)


def xyz_wing(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A pivot xyz sees xz and yz. One of the three is z, so a cell that sees them all is not."""
    return _wings(step, grid, 3)


def aligned_pair_exclusion(step: Maker, grid: Candidates) -> Iterator[Step]:
    """A candidate goes if, with each candidate of some second cell, it would empty a cell that both see."""
    fields, packing = grid.fields, grid.packing
    peers = packing.peers
    for pivot, wings in _pivots(grid, range(_WIDTH)):
        options = fields[pivot]
        # A digit can go only if a wing pairs it with each of the pivot's others.
        pairs = 0
        for wing in wings:
            pairs |= _PAIRS[fields[wing]]
        spare = -1
        for other in POSITIONS[options]:
            spare &= pairs >> _WIDTH * other
        if not (spare := spare & (1 << packing.size) - 1):
            continue
        sight: dict[int, int] = {}
        for wing in wings:
            sight[fields[wing]] = sight.get(fields[wing], 0) | peers[wing]
        for digit in POSITIONS[spare]:
            bit = 1 << digit
            losers = peers[pivot] if options & bit else ~packing.cell_set([pivot])
            for other in POSITIONS[options & ~bit]:
                losers &= sight.get(bit | 1 << other, 0)
                if not losers:
                    break
            else:
                for loser in packing.cells_in(losers & grid.state >> digit):
                    yield _exclusion(step, grid, pivot, wings, loser, digit + 1)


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
    for pivot, wings in _pivots(grid, (pivot_size,)):
        options = fields[pivot]
        # Each wing has just one of the pivot's two candidates, or two of its three.
        fitting = [wing for wing in wings if (fields[wing] & options).bit_count() == pivot_size - 1]
        for first, second in combinations(fitting, 2):
            common = fields[first] & fields[second]
            if common.bit_count() != 1 or fields[first] ^ fields[second] != options & ~common:
                continue
            digit = common.bit_length()
            losers = peers[first] & peers[second] & grid.state >> digit - 1
            if options & common:
                losers &= peers[pivot]
            if losers:
                yield step(
                    removals=tuple((cell, digit) for cell in packing.cells_in(losers)),
                    cells=(first, second),
                    digits=(digit,),
                    other_cells=(pivot,),
                    other_digits=DIGITS[fields[first] ^ common] + DIGITS[fields[second] ^ common],
                )


def _pivots(grid: Candidates, sizes: Container[int]) -> Iterator[tuple[int, list[int]]]:
    """Each cell with one of these numbers of candidates, and its two-candidate peers that share one with it,
    if they are enough to answer its candidates."""
    fields, peer_sets, pairs = grid.fields, grid.packing.peer_sets, grid.shared(_two_candidate_cells)
    for pivot in compress(grid.board.cells, fields):
        if (size := (options := fields[pivot]).bit_count()) in sizes:
            wings = [wing for wing in peer_sets[pivot] & pairs if fields[wing] & options]
            if len(wings) > 1 and len(wings) >= size - 1:
                yield pivot, sorted(wings)


def _two_candidate_cells(grid: Candidates) -> frozenset[int]:
    return frozenset(grid.with_two(grid.board.cells))

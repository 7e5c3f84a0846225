"""The bivalue universal grave (BUG).

If every empty cell had two candidates, and every digit two places in each house that lacks it, then taking
the other candidate in every cell would turn any solution into a second one. So where a few *spare*
candidates are all that keeps a position from that state, one of them is true.
"""

from collections.abc import Iterator
from dataclasses import replace

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS, union
from bookgen.puzzles.grader.subsets import naked_sets_with


def bug(grid: Candidates) -> Iterator[Step]:
    """At least one spare candidate is true."""
    spares = _spares(grid)
    if not spares:
        return
    cells = tuple(sorted(spares))
    spare = union(spares.values())
    pattern = Step(technique="bug", rating=5.7, other_cells=cells, other_digits=DIGITS[spare])
    if len(cells) == 1:
        removals = grid.present(cells, DIGITS[grid.mask(cells[0]) ^ spare])
        variant = "step" if spare.bit_count() == 1 else "one-cell"
        yield replace(pattern, rating=5.6, variant=variant, removals=removals)
        return
    if spare.bit_count() == 1 and (removals := grid.seen_by_all(cells, spare.bit_length())):
        yield replace(pattern, variant="one-spare", removals=removals)
    for house in grid.packing.houses_holding(cells):
        shared = grid.mask(cells[0]) & grid.mask(cells[1]) & ~spare
        if len(cells) == 2 and shared.bit_count() == 1:
            removals = tuple(
                (cell, digit) for cell in cells for digit in DIGITS[grid.mask(cell) ^ spares[cell] ^ shared]
            )
            yield replace(
                pattern, variant="locked", digits=DIGITS[shared], houses=(house,), removals=removals
            )
        if spare.bit_count() > 1:
            yield from naked_sets_with(grid, replace(pattern, houses=(house,)), spare)


def _spares(grid: Candidates) -> dict[int, int]:
    """The spare candidates of each cell; none unless the position is a grave without them."""
    fields, packing = grid.fields, grid.packing
    spares: dict[int, int] = {}
    crowded_cells = packing.occupied(
        packing.without_lowest(packing.without_lowest(grid.state & packing.cell_fields))
    )
    # With more such cells than a house has, nothing would be seen by them all.
    if crowded_cells.bit_count() > packing.size:
        return spares
    for field in range(packing.cell_count, packing.field_count):
        if fields[field].bit_count() not in (0, 2):
            house, digit = packing.subject(field)
            cells = (house.cells[position] for position in POSITIONS[fields[field]])
            crowded = [cell for cell in cells if fields[cell].bit_count() > 2]
            if not crowded:
                return {}
            # With several to choose from, another house will tell which has the spare.
            if len(crowded) == 1:
                spares[crowded[0]] = spares.get(crowded[0], 0) | 1 << digit - 1
    grave = grid.copy()
    for cell, mask in spares.items():
        for digit in DIGITS[mask]:
            grave.remove(cell, digit)
    if grave.empty_fields() or any(mask.bit_count() not in (0, 2) for mask in grave.fields):
        return {}
    return spares

"""Digits that can be written in at once."""

from collections.abc import Iterator

from bookgen.grader.candidates import Candidates
from bookgen.grader.packing import Packing
from bookgen.model.step import Step

LAST_CELL, BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = 1.0, 1.2, 1.5, 2.3


def single_fields(packing: Packing, rating: float) -> int:
    """The fields whose singles are rated no higher than this."""
    if rating >= NAKED_SINGLE:
        return packing.bodies
    if rating >= LINE_SINGLE:
        return packing.box_fields | packing.line_fields
    return packing.box_fields if rating >= BOX_SINGLE else 0


def single_step(packing: Packing, bit: int) -> Step:
    """The step that places a bit which is alone in its field."""
    cell, digit = packing.candidate(bit)
    placed = ((cell, digit),)
    field = bit // packing.width
    if field < packing.cell_count:
        return Step(
            technique="naked-single", rating=NAKED_SINGLE, placements=placed, cells=(cell,), digits=(digit,)
        )
    house, _ = packing.subject(field)
    return Step(
        technique="hidden-single",
        rating=BOX_SINGLE if house.outlined else LINE_SINGLE,
        placements=placed,
        cells=(cell,),
        digits=(digit,),
        houses=(house,),
    )


def last_empty_cell(grid: Candidates) -> Iterator[Step]:
    """The last empty cell of a house takes the digit that the house lacks."""
    packing = grid.packing
    forced = grid.shared(_singles) & packing.cell_fields
    if not forced:
        return
    empty = (grid.state & packing.guards) >> packing.width - 1
    for house, cells in zip(grid.board.houses, packing.house_cells, strict=True):
        left = cells & empty
        if left.bit_count() == 1 and (bit := forced & left * ((1 << packing.size) - 1)):
            cell, digit = packing.candidate(bit.bit_length() - 1)
            yield Step(
                technique="last-empty-cell",
                rating=LAST_CELL,
                placements=((cell, digit),),
                cells=(cell,),
                digits=(digit,),
                houses=(house,),
            )


def hidden_single(grid: Candidates) -> Iterator[Step]:
    """A digit with one place left in a house goes there."""
    yield from _steps(grid, grid.packing.box_fields, BOX_SINGLE)
    yield from _steps(grid, grid.packing.line_fields, LINE_SINGLE)


def naked_single(grid: Candidates) -> Iterator[Step]:
    """A cell with one candidate left takes it."""
    return _steps(grid, grid.packing.cell_fields, NAKED_SINGLE)


def _singles(grid: Candidates) -> int:
    return grid.packing.singles(grid.state)


def _steps(grid: Candidates, fields: int, rating: float) -> Iterator[Step]:
    singles = grid.shared(_singles) & fields
    while singles and rating <= grid.ceiling:
        rest = singles & singles - 1
        yield single_step(grid.packing, (singles ^ rest).bit_length() - 1)
        singles = rest

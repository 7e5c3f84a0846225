"""Digits that can be written in at once."""

from collections.abc import Iterator
from functools import lru_cache, partial

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import KEPT_BOARDS, Lazy, Packing, set_bits
from bookgen.puzzles.grader.technique import placing

LAST_CELL, BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = 1.0, 1.2, 1.5, 2.3

_KEPT_STEPS = 10_000


def single_fields(packing: Packing, rating: float) -> int:
    """The fields whose singles are rated no higher than this."""
    if rating >= NAKED_SINGLE:
        return packing.bodies
    if rating >= LINE_SINGLE:
        return packing.box_fields | packing.line_fields
    return packing.box_fields if rating >= BOX_SINGLE else 0


def single_step(packing: Packing, bit: int) -> Step:
    """The step that places a bit which is alone in its field."""
    return _known_steps(packing, False)[bit]


@lru_cache(2 * KEPT_BOARDS)
def _known_steps(packing: Packing, last: bool) -> Lazy[int, Step]:
    """Most steps of every path are singles, and the same ones come up again, so each is built once."""
    return Lazy(partial(_single, packing, last), _KEPT_STEPS)


def _single(packing: Packing, last: bool, bit: int) -> Step:
    cell, digit = packing.candidate(bit)
    field = bit // packing.width
    if field < packing.cell_count:
        return placing(Step, cell, digit, technique="naked-single", rating=NAKED_SINGLE)
    house, _ = packing.subject(field)
    name = "last-empty-cell" if last else "hidden-single"
    rating = LAST_CELL if last else BOX_SINGLE if house.outlined else LINE_SINGLE
    return placing(Step, cell, digit, technique=name, rating=rating, houses=(house,))


def last_empty_cell(grid: Candidates) -> Iterator[Step]:
    """The last empty cell of a house takes the digit that the house lacks."""
    packing = grid.packing
    for bit in set_bits(grid.shared(_singles) & packing.last_in_house(grid.state)):
        yield _known_steps(packing, True)[bit]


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

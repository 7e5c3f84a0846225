"""Digits that can be written in at once."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import compress
from operator import not_

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import KEPT_BOARDS, Lazy, Packing, set_bits
from bookgen.puzzles.grader.technique import placing

LAST_CELL, BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = 1.0, 1.2, 1.5, 2.3

_KEPT_STEPS = 10_000
#: The bits that count to 25, and one above them.
_COUNTER = 6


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


def scan(grid: Candidates, cap: float) -> list[Step]:
    """Takes last empty cells and hidden singles rated up to `cap`, each the one that the ladder would pick.
    Most of any path is such runs, so they are spared the asking of one technique after another."""
    packing, state, values, steps = grid.packing, grid.state, grid.values, list[Step]()
    guards, low, width, after, nodes = (
        packing.guards,
        packing.low,
        packing.width,
        packing.after,
        packing.nodes,
    )
    field, house = (1 << packing.size) - 1, packing.bodies & (1 << packing.size * width) - 1
    lasts, hidden = _known_steps(packing, True), _known_steps(packing, False)
    boxes, lines = (
        (packing.box_guards if cap >= BOX_SINGLE else 0),
        cap >= LINE_SINGLE and packing.house_guards,
    )
    shares, ones, tops = _house_counters(packing)
    empty = sum(compress(shares, map(not_, values)))
    while state and cap >= LAST_CELL:
        if last := tops - (empty ^ ones) & tops:
            first = packing.starts[(last ^ last - 1).bit_length() // _COUNTER - 1] * width
            known, bits = lasts, state >> first & house
        else:
            rest = (guarded := state | guards) & guarded - low
            if (filled := rest & guards) != state & guards:
                break
            alone = (rest | guards) - low & guards ^ filled
            if not (alone := alone & boxes or alone & lines):
                break
            first = (alone ^ alone - 1).bit_length() - width
            known, bits = hidden, state >> first & field
        if not bits:
            break
        bit = first + bits.bit_length() - 1
        steps.append(known[bit])
        cell, digit = divmod(nodes[bit], width)
        values[cell] = digit + 1
        empty -= shares[cell]
        state &= after[nodes[bit]]
    if steps:
        grid.state = state
    return steps


@lru_cache(KEPT_BOARDS)
def _house_counters(packing: Packing) -> tuple[list[int], int, int]:
    """For an int that counts each house's empty cells: what each cell adds, the ones, and the top bits."""
    ones = sum(1 << _COUNTER * index for index in range(len(packing.starts)))
    shares = [sum(1 << _COUNTER * index for index, _ in homes) for homes in packing.homes]
    return shares, ones, ones << _COUNTER - 1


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

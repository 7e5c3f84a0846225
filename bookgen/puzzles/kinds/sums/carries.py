"""Deductions from a marked row, read as a sum is at school. The ratings are bookgen's own.

    A B C | D E F | G H I       place 0, the hundreds: A + D + carry = G
                                place 1, the tens:     B + E + carry = H, or 10 more and 1 carried
                                place 2, the units:    C + F         = I, or 10 more and 1 carried

A column of the sum is called a *place*, to keep it apart from the board's columns.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from bookgen.model.board import House
from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import Candidates, Contradiction, Technique
from bookgen.puzzles.grader.packing import DIGITS
from bookgen.puzzles.grader.technique import Maker, make_technique
from bookgen.puzzles.kinds.sums.additions import additions, fitting, used
from bookgen.puzzles.sudoku.totals import ALL, fit, ruled_out, summing_to

_HUNDREDS, _TENS, _UNITS = _PLACES = range(3)
#: The nine digits add up to 45, and a carry takes 9 from the digits of the answer. With no carry or two,
#: what is left is odd and cannot be shared equally. So there is one, and the answer has (45 - 9) / 2.
_ANSWER_DIGITS = 18
#: A reader would not write out more sums than this.
_MOST_WAYS = 4

#: Its maker has the row filled in too.
Finder = Callable[[Maker, House, Candidates], Iterator[Step]]


class _PlaceSum(NamedTuple):
    """One way to fill a place."""

    digits: tuple[int, int, int]
    carry_in: int
    carry_out: int


def techniques(rows: Sequence[House]) -> list[Technique]:
    return [
        make_technique("adding-up", 1.0, _each_row, adding_up, rows, basis="values"),
        make_technique("carry", 1.8, _each_row, carry, rows, basis="values"),
        make_technique("sum-candidates", 2.7, _each_row, sum_candidates, rows),
        make_technique("forced-carry", 3.1, _each_row, forced_carry, rows),
        make_technique("rule-of-18", 3.5, _each_row, rule_of_18, rows),
        make_technique("whole-sum", 4.8, _each_row, whole_sum, rows),
    ]


def adding_up(step: Maker, row: House, grid: Candidates) -> Iterator[Step]:
    """Two digits of a place give the third, once the place to its right is full and shows the carry."""
    for place in reversed(_PLACES):
        if place == _UNITS:
            yield from _complete(step, row, grid, place, 0)
        elif all(map(grid.value, row.cells[place + 1 :: 3])):
            first, second, answer = (grid.value(cell) or 0 for cell in row.cells[place + 1 :: 3])
            yield from _complete(step, row, grid, place, int(first + second > answer))


def carry(step: Maker, row: House, grid: Candidates) -> Iterator[Step]:
    """The same where the place to the right is not full, but carries alike however it is filled."""
    for place in (_TENS, _HUNDREDS):
        right = row.cells[place + 1 :: 3]
        if _empty(grid, row.cells[place::3]) == 1 and _empty(grid, right):
            written = tuple(1 << digit - 1 if (digit := grid.value(cell)) else ALL for cell in right)
            carried = {way.carry_out for way in _ways(place + 1, written)}
            if len(carried) == 1:
                yield from _complete(partial(step, other_cells=right), row, grid, place, *carried)


def sum_candidates(step: Maker, row: House, grid: Candidates) -> Iterator[Step]:
    """A candidate goes if the other two cells of its place cannot add up with it, whatever is carried."""
    for place in _PLACES:
        cells = row.cells[place::3]
        if not (ways := _ways(place, _masks(grid, cells))):
            raise _broken(row)
        if removals := ruled_out(grid, cells, _digits(ways)):
            yield step(removals=removals, cells=cells, variant=("hundreds", "step", "units")[place])


def forced_carry(step: Maker, row: House, grid: Candidates) -> Iterator[Step]:
    """The candidates of one place settle the carry between it and the next, which must agree."""
    cells = [row.cells[place::3] for place in _PLACES]
    ways = [_ways(place, _masks(grid, cells[place])) for place in _PLACES]
    for source, target in ((_UNITS, _TENS), (_TENS, _HUNDREDS), (_TENS, _UNITS), (_HUNDREDS, _TENS)):
        leftwards = target < source
        carried = {way.carry_out if leftwards else way.carry_in for way in ways[source]}
        agreeing = tuple(w for w in ways[target] if (w.carry_in if leftwards else w.carry_out) in carried)
        if not agreeing:
            raise _broken(row)
        if len(carried) == 1 and (removals := ruled_out(grid, cells[target], _digits(agreeing))):
            yield step(
                removals=removals,
                cells=cells[target],
                other_cells=cells[source],
                numbers=tuple(carried),
                variant="step" if leftwards else "needed",
            )


def rule_of_18(step: Maker, row: House, grid: Candidates) -> Iterator[Step]:
    """The three digits of the answer add up to 18."""
    cells = row.cells[6:]
    kept, family = fit(_masks(grid, cells), summing_to(_ANSWER_DIGITS, 3))
    if not family:
        raise _broken(row)
    if removals := ruled_out(grid, cells, kept):
        yield step(removals=removals, cells=cells)


def whole_sum(step: Maker, row: House, grid: Candidates) -> Iterator[Step]:
    """Where only a few sums fit the row, a candidate that is in none of them goes."""
    if not (ways := fitting(_masks(grid, row.cells))):
        raise _broken(row)
    count = ways.bit_count()
    if count <= _MOST_WAYS and (removals := ruled_out(grid, row.cells, used(ways))):
        digits = additions()[ways.bit_length() - 1]
        numbers = [100 * a + 10 * b + c for a, b, c in (digits[:3], digits[3:6], digits[6:])]
        variant = "step" if count > 1 else "only"
        yield step(removals=removals, cells=row.cells, numbers=(*numbers, count), variant=variant)


def _each_row(find: Finder, rows: Sequence[House], step: Maker, grid: Candidates) -> Iterator[Step]:
    for row in rows:
        yield from find(partial(step, houses=(row,)), row, grid)


def _complete(step: Maker, row: House, grid: Candidates, place: int, carried: int) -> Iterator[Step]:
    """Fills the last empty cell of a place whose carry is known, and checks a full one."""
    cells = row.cells[place::3]
    if _empty(grid, cells) > 1:
        return
    ways = [way for way in _ways(place, _masks(grid, cells)) if way.carry_in == carried]
    if not ways:
        raise _broken(row)
    digits = ways[0].digits
    if placements := tuple(pair for pair in zip(cells, digits, strict=True) if not grid.value(pair[0])):
        yield step(
            placements=placements,
            cells=cells,
            numbers=(digits[0], digits[1], digits[0] + digits[1] + carried),
            variant="carried" if carried else "step",
        )


@lru_cache(maxsize=8192)
def _ways(place: int, masks: tuple[int, ...]) -> tuple[_PlaceSum, ...]:
    """Nothing is carried into the units, or out of the hundreds."""
    ways = []
    carries = (0,) if place == _UNITS else (0, 1)
    for first, second, carry_in in product(DIGITS[masks[0]], DIGITS[masks[1]], carries):
        carry_out, answer = divmod(first + second + carry_in, 10)
        fits = answer in DIGITS[masks[2]] and len({first, second, answer}) == 3
        if fits and not (carry_out and place == _HUNDREDS):
            ways.append(_PlaceSum((first, second, answer), carry_in, carry_out))
    return tuple(ways)


@lru_cache(maxsize=8192)
def _digits(ways: tuple[_PlaceSum, ...]) -> tuple[int, ...]:
    return tuple(sum({1 << way.digits[index] - 1 for way in ways}) for index in range(3))


def _masks(grid: Candidates, cells: Sequence[int]) -> tuple[int, ...]:
    """The candidates of each cell, or the digit in it."""
    fields, values = grid.fields, grid.values
    return tuple([1 << digit - 1 if (digit := values[cell]) else fields[cell] for cell in cells])


def _empty(grid: Candidates, cells: Sequence[int]) -> int:
    return [grid.values[cell] for cell in cells].count(None)


def _broken(row: House) -> Contradiction:
    return Contradiction(
        Step(technique="adding-up", rating=1.0, variant="broken", cells=row.cells, houses=(row,))
    )

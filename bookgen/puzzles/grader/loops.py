"""Unique rectangles and loops.

Take empty cells that all have the candidates a and b, coloured odd and even so that every house which touches
them holds one of each colour. Were they all a or b, swapping the two would give a second solution. So at
least one of them takes a *spare* candidate; those that have any are the *roof*. The test is made on every
house of the board, diagonals and overlapping grids too, which is what keeps it sound there.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS, union
from bookgen.puzzles.grader.subsets import naked_sets_with

#: No loop on a 9x9 is longer. On larger boards this bounds the search.
_LONGEST = 18


def unique_rectangle(grid: Candidates) -> Iterator[Step]:
    """The pattern with four cells."""
    for pair, loop in grid.shared(_loops):
        if len(loop) == 4:
            yield from _steps(grid, pair, loop, "unique-rectangle", 4.5)


def unique_loop(grid: Candidates) -> Iterator[Step]:
    """The pattern with six cells or more."""
    for pair, loop in grid.shared(_loops):
        if len(loop) > 4:
            yield from _steps(grid, pair, loop, "unique-loop", {6: 4.6, 8: 4.7}.get(len(loop), 5.0))


def _loops(grid: Candidates) -> list[tuple[int, tuple[int, ...]]]:
    """Each pair of digits with a loop that has spares in at most two cells, or one spare digit."""
    fields = grid.fields
    found: list[tuple[int, tuple[int, ...]]] = []
    counts = Counter(fields[: grid.packing.cell_count])
    thrice = [mask for mask, count in counts.items() if count > 2 and mask.bit_count() == 3]
    for start in grid.with_two(grid.board.cells):
        pair = fields[start]
        counts[pair] -= 1
        # Unless a later cell has just this pair, three or more would have to have the same spare.
        if counts[pair] or any(mask & pair == pair for mask in thrice):
            search = _LoopSearch(grid, pair, start)
            search.grow((), {}, start, odd=True, spares=0, roofs=0)
            found += [(pair, loop) for loop in search.loops]
    return found


class _LoopSearch:
    """The loops whose first two-candidate cell is `start`."""

    def __init__(self, grid: Candidates, pair: int, start: int) -> None:
        self.grid, self.pair, self.start = grid, pair, start
        self.loops: list[tuple[int, ...]] = []

    def grow(
        self,
        loop: tuple[int, ...],
        lacks: dict[int, bool | None],
        cell: int,
        odd: bool,
        spares: int,
        roofs: int,
    ) -> None:
        """Adds a cell. `lacks` has the colour that each house touched still needs, None if it has both."""
        grid, pair = self.grid, self.pair
        fields, packing = grid.fields, grid.packing
        lacks = lacks.copy()
        first, second = POSITIONS[pair]
        for house, position in packing.homes[cell]:
            at = packing.starts[house]
            if house not in lacks and fields[at + first] & fields[at + second] != 1 << position:
                lacks[house] = not odd
            elif lacks.get(house) is odd:
                lacks[house] = None
            else:
                return
        loop += (cell,)
        for house, colour in lacks.items():  # noqa: B007
            if colour is not None:
                break
        else:
            self.loops.append(loop)
            return
        if len(loop) == _LONGEST:
            return
        at, cells = packing.starts[house], grid.board.houses[house].cells
        for position in POSITIONS[fields[at + first] & fields[at + second]]:
            other = cells[position]
            spare = fields[other] ^ pair
            if other in loop:
                continue
            if not spare:
                if other > self.start:
                    self.grow(loop, lacks, other, colour, spares, roofs)
            elif roofs < 2 or (spares | spare).bit_count() == 1:
                self.grow(loop, lacks, other, colour, spares | spare, roofs + 1)


def _steps(grid: Candidates, pair: int, loop: tuple[int, ...], name: str, rating: float) -> Iterator[Step]:
    fields, packing = grid.fields, grid.packing
    roof = tuple(sorted(cell for cell in loop if fields[cell] != pair))
    if not roof or rating > grid.ceiling:
        return
    spares = union(fields[cell] ^ pair for cell in roof)
    houses = packing.houses_holding(roof) if len(roof) == 2 else []
    if len(roof) > 1 and spares.bit_count() > 1 and not houses:
        return
    pattern = Step(
        technique=name,
        rating=rating,
        cells=tuple(sorted(loop)),
        digits=DIGITS[pair],
        other_cells=roof,
        other_digits=DIGITS[spares],
    )
    if len(roof) == 1:
        yield replace(pattern, removals=grid.present(roof, DIGITS[pair]))
        return
    if spares.bit_count() == 1 and (removals := grid.seen_by_all(roof, spares.bit_length())):
        yield replace(pattern, variant="one-spare", removals=removals)
    for house in houses:
        yield from _in_house(grid, replace(pattern, houses=(house,)), spares)


def _in_house(grid: Candidates, pattern: Step, spares: int) -> Iterator[Step]:
    """What follows when the two cells with spares share a house."""
    (house,), roof = pattern.houses, pattern.other_cells
    for kept, lost in pattern.digits, pattern.digits[::-1]:
        if len(grid.places(house, kept)) == 2:
            yield replace(
                pattern, variant="locked", other_digits=(kept,), removals=grid.present(roof, (lost,))
            )
    if spares.bit_count() > 1:
        yield from naked_sets_with(grid, pattern, spares)
        yield from _hidden_sets(grid, pattern)


def _hidden_sets(grid: Candidates, pattern: Step) -> Iterator[Step]:
    """At most one of the two cells takes a loop digit, so in a hidden set with both they count as one."""
    (house,), roof = pattern.houses, pattern.other_cells
    start = grid.packing.start_of[house]
    places = dict(enumerate(grid.fields[start : start + grid.board.size], 1))
    others = [digit for digit, where in places.items() if where and digit not in pattern.digits]
    in_roof = sum(1 << house.cells.index(cell) for cell in roof)
    beside = union(places[digit] for digit in pattern.digits) & ~in_roof
    empty = sum(not grid.value(cell) for cell in house.cells)
    for count in range(max(2, beside.bit_count() + 1), min(5, (empty + 1) // 2)):
        for more in combinations([digit for digit in others if not places[digit] & in_roof], count - 2):
            where = beside | union(map(places.__getitem__, more))
            if where.bit_count() == count - 1:
                digits, cells = (*pattern.digits, *more), [house.cells[at] for at in POSITIONS[where]]
                removals = grid.present(sorted(cells), [digit for digit in others if digit not in more])
                if removals:
                    yield replace(
                        pattern,
                        rating=round(pattern.rating + (count - 1) / 10, 1),
                        variant="hidden",
                        removals=removals,
                        set_cells=tuple(sorted(cells)),
                        set_digits=tuple(sorted(digits)),
                    )

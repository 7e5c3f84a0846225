"""The law of leftovers, a jigsaw's own deduction.

Some lines hold each digit as often as the same number of regions do. Take away the cells that they share,
and what is left of the lines (i) holds the same digits as what is left of the regions (o):

    A A A B B      . . . . .
    A A B B C      . . . . i      two rows, and the regions A and B
    D D B C C      . . o . .
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations

from bookgen.model.board import Board, House
from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import Candidates, Technique
from bookgen.puzzles.grader.technique import Maker, make_technique

#: bookgen's own rating: harder to see than locked candidates, easier than a pair.
RATING = 2.9
#: A reader would not compare more cells than this on each side.
_MOST_CELLS = 4


@dataclass(frozen=True)
class _Leftover:
    """`cells` and `others` hold the same digits. `houses` has the lines and then as many regions."""

    cells: tuple[int, ...]
    others: tuple[int, ...]
    houses: tuple[House, ...]


def technique(board: Board) -> Technique:
    # Most boards are thrown away, or solved by singles, before anyone asks for their leftovers.
    return make_technique("leftovers", RATING, _steps, cache(partial(_find_leftovers, board)))


def _steps(leftovers: Callable[[], list[_Leftover]], maker: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit that cannot be on one side leaves the other, and one written there needs a place too."""
    for leftover in leftovers():
        step = partial(maker, cells=leftover.cells, other_cells=leftover.others, houses=leftover.houses)
        for source, rest in ((leftover.cells, leftover.others), (leftover.others, leftover.cells)):
            written = {digit for cell in source if (digit := grid.value(cell))}
            possible = written.union(*map(grid.candidates, source))
            if absent := sorted({digit for cell in rest for digit in grid.candidates(cell)} - possible):
                yield step(removals=grid.present(rest, absent), digits=tuple(absent), set_cells=source)
            for digit in sorted(written.difference(map(grid.value, rest))):
                if len(places := grid.present(rest, (digit,))) == 1:
                    yield step(placements=places, digits=(digit,), variant="place")


def _find_leftovers(board: Board) -> list[_Leftover]:
    """For each run of neighbouring lines, the regions that lie mostly within it; the smallest first."""
    regions = [house for house in board.houses if house.outlined]
    found: dict[frozenset[int], _Leftover] = {}
    for direction in ("row", "column"):
        lines = [house for house in board.houses if house.type == direction]
        for start, end in sorted(combinations(range(board.size + 1), 2), key=lambda ends: ends[1] - ends[0]):
            run = lines[start:end]
            inside = {cell for line in run for cell in line.cells}
            nearest = sorted(regions, key=lambda region: -len(inside.intersection(region.cells)))[: len(run)]
            covered = {cell for region in nearest for cell in region.cells}
            if 0 < len(inside - covered) <= _MOST_CELLS:
                houses = (*run, *sorted(nearest, key=lambda region: region.number))
                leftover = _Leftover(tuple(sorted(inside - covered)), tuple(sorted(covered - inside)), houses)
                found.setdefault(frozenset(inside ^ covered), leftover)
    return sorted(found.values(), key=lambda leftover: (len(leftover.cells), len(leftover.houses)))

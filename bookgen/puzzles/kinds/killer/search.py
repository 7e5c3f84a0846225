"""Looking for cages that take a solver to the solution, with no givens, at the rating wanted."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

from bookgen.model.boards import classic_board
from bookgen.model.level import BANDS, Level
from bookgen.puzzles.grader.ladder import Candidates, Ladder
from bookgen.puzzles.kinds.killer.cage import Cage
from bookgen.puzzles.kinds.killer.cutting import Cutter, Layout, shapes
from bookgen.puzzles.kinds.killer.rule import CageRule
from bookgen.puzzles.sudoku.stuck import solve_until_stuck
from bookgen.puzzles.sudoku.target import Target

#: The sizes that cages aim at, by the highest rating that they suit. A larger cage says less.
_SIZES: tuple[tuple[float, tuple[int, ...]], ...] = (
    (BANDS[Level.MEDIUM][1], (2, 2, 2, 2, 2, 2, 2, 3, 3, 4)),
    (BANDS[Level.HARD][1], (2, 2, 2, 2, 3, 3, 3, 4, 4, 5)),
    (BANDS[Level.EXPERT][1], (2, 2, 2, 3, 3, 3, 4, 4, 5)),
    (inf, (2, 2, 3, 3, 3, 4, 4, 5, 6)),
)
#: A cage of one cell is a given by another name.
_MOST_SINGLES = 1
_CUTS, _MOVES = 40, 80


class _Tried(NamedTuple):
    #: The candidates left where the ladder sticks; then how many cells too many the easier steps fill.
    miss: tuple[int, int]
    layout: Layout
    #: The cells that the ladder could not fill.
    stuck: list[int]


def find_cages(solution: Sequence[int], target: Target, rng: Random, *, alone: bool) -> list[Cage] | None:
    """Cages for the solution; if they must stand `alone`, ones that finish it at the target's rating.

    Each move cuts two cages anew, where the ladder stuck if it did, and is kept unless it is worse.
    """
    sizes = next(sizes for top, sizes in _SIZES if target.rating[1] <= top)
    if target.size < 9:  # where a cage of five has all the digits but one
        sizes = tuple(size for size in sizes if size < 5)
    cutter = Cutter(solution, target.symmetry, sizes, rng)
    layout = next(filter(_tidy, (cutter.cut() for _ in range(_CUTS))), None)
    if layout is None:
        return None
    if not alone:
        return _cages(layout, solution)
    best = _try(layout, solution, target)
    for _ in range(_MOVES):
        if not any(best.miss):
            break
        layout = cutter.recut(best.layout, rng.choice(best.stuck or range(len(solution))))
        if layout != best.layout and _tidy(layout):
            best = min(_try(layout, solution, target), best, key=lambda tried: tried.miss)
    # Where the user set the rating, the nearest is worth a look: it may do, or else say how near it came.
    return None if best.stuck or (any(best.miss) and not target.narrow) else _cages(best.layout, solution)


def _try(layout: Layout, solution: Sequence[int], target: Target) -> _Tried:
    rule = CageRule(_cages(layout, solution), target.size)
    ladder = Ladder(classic_board(target.size), rule.techniques(), uniqueness=False)
    grid = Candidates(ladder.board, (None,) * len(solution))
    low, high = target.rating
    # Easier steps must leave half the grid empty, or the hard part would be a mere twist at the end.
    too_easy = max(0, len(solution) // 2 - len(solve_until_stuck(grid, ladder.indirect, low - 0.05)))
    stuck = solve_until_stuck(grid, ladder.indirect, high)
    return _Tried((sum(grid.mask(cell).bit_count() for cell in stuck), too_easy), layout, stuck)


def _tidy(layout: Layout) -> bool:
    return sum(len(shape) == 1 for shape in layout) <= _MOST_SINGLES


def _cages(layout: Layout, solution: Sequence[int]) -> list[Cage]:
    return [Cage(cells, sum(solution[cell] for cell in cells)) for cells in shapes(layout)]

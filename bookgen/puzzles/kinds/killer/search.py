"""Looking for cages that take a solver to the solution, with no givens, at the rating wanted."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

from bookgen.model.boards import classic_board
from bookgen.model.level import BANDS, Level
from bookgen.puzzles.grader.ladder import Candidates, Ladder
from bookgen.puzzles.kinds.killer.cage import Cage
from bookgen.puzzles.kinds.killer.combinations import FIT
from bookgen.puzzles.kinds.killer.cutting import Cutter, Layout, shapes
from bookgen.puzzles.kinds.killer.rule import CageRule
from bookgen.puzzles.sudoku.stuck import solve_until_stuck
from bookgen.puzzles.sudoku.sweeping import for_steering
from bookgen.puzzles.sudoku.target import Target
from bookgen.puzzles.sudoku.trades import Trade, trades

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
#: A search ends after so many moves that bring it no nearer.
_PATIENCE = 25
#: Cages hardly ever allow a trade of more cells.
_LARGEST_TRADE = 8


class _Tried(NamedTuple):
    layout: Layout
    #: How many cells the easier levels' steps leave empty.
    undone: int
    #: The cells that the target's steps leave empty, and how many candidates they have.
    stuck: list[int]
    candidates: int


def find_cages(solution: Sequence[int], target: Target, rng: Random, *, alone: bool) -> list[Cage] | None:
    """Cages for the solution; if they must stand `alone`, ones that finish it at the target's rating.

    The search comes from the side that is too hard, where the candidates left tell how near it is. Each move
    cuts two cages anew where the ladder stuck, and is kept unless it is worse, or too easy.
    """
    sizes = next(sizes for top, sizes in _SIZES if target.rating[1] <= top)
    if target.size < 9:  # where a cage of five has all the digits but one
        sizes = tuple(size for size in sizes if size < 5)
    cutter = Cutter(solution, target.symmetry, sizes, rng)
    if not alone:
        layout = _cut(cutter)
        return _cages(layout, solution) if layout else None
    small = [each for each in trades(classic_board(target.size), solution) if len(each) <= _LARGEST_TRADE]
    best: _Tried | None = None
    too_easy: list[_Tried] = []
    last_gain = 0
    for move in range(_MOVES):
        if move > last_gain + _PATIENCE:
            break
        layout = _recut(cutter, best.layout, best.stuck, rng) if best else _cut(cutter)
        for _ in range(_CUTS):
            # A second solution is far cheaper to see here than by climbing.
            if not (layout and (trade := next((t for t in small if _allows(layout, t, solution)), None))):
                break
            layout = _recut(cutter, layout, sorted(trade), rng)
        if layout is None:
            continue
        tried = _try(layout, solution, target)
        # Easier steps must leave half the grid empty, or the hard part would be a mere twist at the end.
        if tried.undone < len(solution) // 2:
            too_easy += [] if tried.stuck else [tried]
        elif not tried.stuck:
            return _cages(layout, solution)
        elif best is None or tried.candidates <= best.candidates:
            last_gain = last_gain if best and tried.candidates == best.candidates else move
            best = tried
    # Where the user set the rating, the nearest is worth a look: it may do, or else say how near it came.
    if target.narrow and too_easy:
        return _cages(max(too_easy, key=lambda tried: tried.undone).layout, solution)
    return None


def _cut(cutter: Cutter) -> Layout | None:
    return next(filter(_tidy, (cutter.cut() for _ in range(_CUTS))), None)


def _recut(cutter: Cutter, layout: Layout, cells: Sequence[int], rng: Random) -> Layout | None:
    """Another layout, which differs around one of the cells."""
    others = (cutter.recut(layout, rng.choice(cells)) for _ in range(_CUTS))
    return next((other for other in others if other != layout and _tidy(other)), None)


def _allows(layout: Layout, trade: Trade, solution: Sequence[int]) -> bool:
    """Whether the trade leaves every cage its total and no repeat, which makes a second solution."""
    for cell in trade:
        if len((cage := layout[cell]).intersection(trade)) < 2:
            return False
        digits = {trade.get(each) or solution[each] for each in cage}
        if len(digits) < len(cage) or sum(digits) != sum([solution[each] for each in cage]):
            return False
    return True


def _try(layout: Layout, solution: Sequence[int], target: Target) -> _Tried:
    rule = CageRule(_cages(layout, solution), target.size)
    board, (low, high) = classic_board(target.size), target.rating
    sweeps = low > FIT and not target.extreme  # trial and error counts the steps
    ladder = Ladder(board, rule.sweeping() if sweeps else rule.techniques(), uniqueness=False)
    # A rating or a technique that the user asks for may be any of the chains.
    techniques = ladder.indirect if target.narrow else for_steering(ladder)
    grid = Candidates(board, (None,) * len(solution))
    grid.sifted = True
    undone = len(solve_until_stuck(grid, techniques, low - 0.05))
    stuck = solve_until_stuck(grid, techniques, high)
    return _Tried(layout, undone, stuck, (grid.state & grid.packing.cell_fields).bit_count())


def _tidy(layout: Layout) -> bool:
    return list(map(len, layout)).count(1) <= _MOST_SINGLES


def _cages(layout: Layout, solution: Sequence[int]) -> list[Cage]:
    return [Cage(cells, sum(solution[cell] for cell in cells)) for cells in shapes(layout)]

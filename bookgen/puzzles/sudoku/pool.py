"""Steering a dig towards expert or diabolical, for a kind whose digs seldom end there by chance.

Steps that stick on some givens stick on any fewer. So a *pool* of givens is gathered, on which the easier
levels' steps stick and the target's do not, and whatever is dug from that pool is of the target's level.
Gathering is cheap, since each new given only carries on from where the steps stuck before.

The harder steps know only the houses, so they cannot choose between two grids that the houses allow. Givens
that rule out such a trade are therefore tried first.
"""

from collections.abc import Sequence
from copy import copy
from math import fsum
from random import Random
from typing import Self

from bookgen.model.level import BANDS, Level
from bookgen.puzzles.grader.ladder import Candidates, Givens, Ladder
from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.stuck import solve_until_stuck
from bookgen.puzzles.sudoku.sweeping import for_steering
from bookgen.puzzles.sudoku.symmetry import Group
from bookgen.puzzles.sudoku.target import Target
from bookgen.puzzles.sudoku.trades import trades

#: The easier steps must leave this many cells empty. Fewer are nearly always a trade.
_LEAST_EMPTY = 16
#: That of a cell in no trade, so that luck still puts such cells in order.
_LEAST_WEIGHT = 1e-4


def wants_pool(target: Target) -> bool:
    """A request for a rating, a technique or a number of givens has its own steering, in `carve`."""
    return target.fewest and not target.narrow and target.rating[0] > BANDS[Level.HARD][1]


class Solving:
    """A grid, and the techniques that carry on from it."""

    def __init__(self, ladder: Ladder, givens: Givens) -> None:
        self.grid, self.techniques = Candidates(ladder.board, givens), for_steering(ladder)

    def giving(self, group: Group, solution: Sequence[int]) -> Self:
        """A copy, with these cells filled."""
        twin = copy(self)
        twin.grid = self.grid.copy()
        twin.grid.sifted = True
        for cell in group:
            twin.grid.place(cell, solution[cell])
        return twin

    def solve(self, cap: float) -> int:
        """Takes the steps rated up to `cap`, and counts the cells that are still empty."""
        return len(solve_until_stuck(self.grid, self.techniques, cap))


def gather(
    digger: Digger,
    start: Solving,
    target: Target,
    rng: Random,
    given: Sequence[Group] = (),
    unchecked: int = 0,
) -> list[Group] | None:
    """A pool of the digger's groups, with those `given` at the start; None if this try finds none.

    So many more are taken `unchecked`, since they are hardly ever enough for the easier steps.
    """
    (low, high), pool, solution = target.rating, list(given), digger.solution
    choice, easy = _Choice(digger, pool, rng), start
    for _ in range(unchecked):
        pool.append(choice.take(easy.grid))
        easy = easy.giving(pool[-1], solution)
    easy = easy.giving((), solution)
    if easy.solve(low - 0.05) < _LEAST_EMPTY:
        return None
    hard = easy.giving((), solution)
    hard.solve(high)
    while not hard.grid.solved and (group := choice.take(hard.grid)):
        easy_now = easy.giving(group, solution)
        if easy_now.solve(low - 0.05) < _LEAST_EMPTY:
            continue
        ahead = hard.grid.state != easy.grid.state
        hard_now = hard.giving(group, solution) if ahead else easy_now.giving((), solution)
        hard_now.solve(high)
        # Once the target's steps get further than the easier ones, no given may do their work for them.
        if not ahead or hard_now.grid.state != easy_now.grid.state:
            easy, hard = easy_now, hard_now
            pool.append(group)
    return pool if hard.grid.solved else None


class _Choice:
    """The groups that have not been tried."""

    def __init__(self, digger: Digger, taken: Sequence[Group], rng: Random) -> None:
        board = digger.ladder.board
        self._luck = {group: rng.uniform(0.3, 1) for group in digger.groups if group not in taken}
        self._trades = trades(board, digger.solution)
        self._state, self._ranked = -1, list(self._luck)

    def take(self, grid: Candidates) -> Group:
        """One with an empty cell, most likely one that rules out small trades; or an empty group."""
        if grid.state != self._state:
            self._state, fields = grid.state, grid.fields
            self._trades = [t for t in self._trades if all(fields[c] >> d - 1 & 1 for c, d in t.items())]
            weights = [_LEAST_WEIGHT] * len(grid.values)
            for trade in self._trades:
                weight = 1 / len(trade) ** 2
                for cell in trade:
                    weights[cell] += weight
            self._ranked = sorted(
                (group for group in self._ranked if not all(map(grid.value, group))),
                key=lambda group: self._luck[group] * fsum(weights[cell] for cell in group),
            )
        return self._ranked.pop() if self._ranked else ()

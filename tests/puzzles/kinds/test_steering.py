"""The short cuts that make the hardest killers, greater-thans and dominoes, against the long way round."""

from itertools import combinations
from random import Random

import pytest

from bookgen.puzzles.grader.ladder import Candidates, Ladder
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.sudoku.fill import fill
from bookgen.puzzles.sudoku.stuck import solve_until_stuck
from bookgen.puzzles.sudoku.trades import trades
from tests.support.neighbours import BOARD, sample


@pytest.mark.parametrize("seed", range(3))
def test_every_trade_makes_another_grid_and_no_rectangle_is_missed(seed):
    grid = fill(engine_for(BOARD), Random(seed))
    found = trades(BOARD, grid)
    for trade in found:
        assert all(grid[cell] != digit for cell, digit in trade.items())
        assert all(len({trade.get(cell, grid[cell]) for cell in house.cells}) == 9 for house in BOARD.houses)
    rectangles = [
        sorted((9 * top + left, 9 * top + right, 9 * bottom + left, 9 * bottom + right))
        for top, bottom in combinations(range(9), 2)
        for left, right in combinations(range(9), 2)
        if top // 3 == bottom // 3 or left // 3 == right // 3
        if grid[9 * top + left] == grid[9 * bottom + right]
        and grid[9 * top + right] == grid[9 * bottom + left]
    ]
    assert sorted(sorted(trade) for trade in found if len(trade) == 4) == sorted(rectangles) != []


@pytest.mark.parametrize("kind", ["greater", "domino"])
@pytest.mark.parametrize("level", ["expert", "diabolical"])
def test_sweeps_stick_just_where_the_rules_own_steps_do(kind, level):
    puzzle = sample(level, 0, kind=kind)
    ladder = kind_named(kind).ladder(puzzle).for_givens(puzzle.givens)
    swept, stepped = Candidates(BOARD, puzzle.givens), Candidates(BOARD, puzzle.givens)
    assert solve_until_stuck(swept, ladder.quick().indirect, 4.0)
    for step in ladder.climb(puzzle.givens, 4.0).steps:
        stepped.apply(step)
    assert swept.state == stepped.state
    assert ladder.skim(puzzle.givens, 7.4, floor=4.0) == Ladder.skim(ladder, puzzle.givens, 7.4, floor=4.0)

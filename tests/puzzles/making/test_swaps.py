"""The walk among the fewest givens, checked with a solver that is not ours."""

from itertools import islice
from random import Random

import pytest

from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.solver.guided import Guided
from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.fill import fill
from bookgen.puzzles.sudoku.rivals import Rivals
from bookgen.puzzles.sudoku.symmetry import groups_of
from tests.support.houses import classic, count


@pytest.mark.parametrize("name", ["classic", "x", "latin", "star"])
def test_each_rival_known_without_a_search_is_a_second_solution(name):
    board, checked = kind_named(name).board(9), 0
    engine, houses = engine_for(board), [house.cells for house in board.houses]
    solution = fill(engine, Random(1))
    for rival in islice(
        Rivals(engine, solution, Guided(engine, solution), None).fitting(engine.fields.everything), 12
    ):
        givens = [None if rival & engine.fields.guards_of((c,)) else d for c, d in enumerate(solution)]
        assert count(houses, givens) == 2
        checked += 1
    assert checked


def test_each_swap_has_one_solution_and_stalls_singles_in_a_new_place():
    board, rng = kind_named("classic").board(9), Random(2)
    engine, stalls = engine_for(board), []
    for _ in range(8):
        digger = Digger(Ladder(board), fill(engine, rng), groups_of(board, "rotate180"))
        kept = digger.dig(rng.sample(digger.groups, len(digger.groups)), digger.unique)
        for swapped in digger.swaps(kept, [group for group in digger.groups if group not in kept], 20):
            assert len(set(kept) - set(swapped)) == 1
            assert count(classic(9), digger.givens(swapped)) == 1
            stalls.append(engine.placed(engine.propagate(digger.state(swapped))))
    assert len(set(stalls)) == len(stalls) > 10
    assert min(stall.count(None) for stall in stalls) >= 20


def test_a_puzzle_that_is_passed_over_as_too_hard_is_too_hard():
    board, rng, passed_over = kind_named("classic").board(9), Random(3), 0
    ladder = Ladder(board)
    for _ in range(30):
        digger = Digger(ladder, fill(engine_for(board), rng), groups_of(board, "rotate180"))
        kept = digger.dig(rng.sample(digger.groups, len(digger.groups)), digger.unique)
        if not ladder.finishes(digger.givens(kept), 4.0):
            swaps = list(digger.swaps(kept, [group for group in digger.groups if group not in kept], 1))
            digger.too_hard.append(digger.stall(kept))
            for swapped in (each for each in swaps if digger.is_too_hard(digger.stall(each))):
                assert not ladder.finishes(digger.givens(swapped), 4.0)
                passed_over += 1
    assert passed_over

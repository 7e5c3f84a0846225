"""The general rule's narrowing and its clauses, each against trying every square."""

from itertools import permutations, product
from random import Random

import pytest

from bookgen.model.boards import classic_board
from bookgen.puzzles.solver.count import find_solutions
from bookgen.puzzles.solver.proof import prove
from bookgen.puzzles.solver.tuples import Clue, TupleRule, Tuples

DIGITS = (1, 2, 3, 4)


def every_grid():
    grids = [()]
    for _ in range(4):
        longer = (grid + row for grid in grids for row in permutations(DIGITS))
        grids = [grid for grid in longer if all(len(set(grid[c::4])) == len(grid) // 4 for c in range(4))]
    return [g for g in grids if all(len({g[c], g[c + 1], g[c + 4], g[c + 5]}) == 4 for c in (0, 2, 8, 10))]


GRIDS = every_grid()


@pytest.mark.parametrize("seed", range(8))
def test_the_search_and_the_proof_find_just_the_grids_that_keep_the_clues(seed):
    rng, clues = Random(seed), []
    for length in (1, 2, 2, 3, 4):
        rows = [row for row in product(DIGITS, repeat=length) if rng.random() < 0.6]
        clues.append(Clue(tuple(rng.sample(range(16), length)), Tuples(rows)))
    wanted = {g for g in GRIDS if all(tuple(g[c] for c in clue.cells) in clue.tuples.rows for clue in clues)}
    assert len(GRIDS) == 288 > len(wanted)
    for solve in (find_solutions, prove):
        assert set(solve(classic_board(4), (None,) * 16, TupleRule(clues), limit=300)) == wanted


def test_a_candidate_stays_only_if_a_whole_tuple_fits():
    tuples = Tuples([(1, 2, 3), (2, 3, 4), (4, 1, 2)])
    assert tuples.fit((0b1111, 0b0110, 0b1010)) == (0b0010, 0b0100, 0b1000)
    assert tuples.fit((0b0100, 0b1111, 0b1111)) == (0, 0, 0)

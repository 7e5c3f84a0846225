from random import Random

import pytest

from bookgen.model.boards import classic_board
from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.solver.proof import prove
from bookgen.puzzles.sudoku.carve import carve
from bookgen.puzzles.sudoku.clearing import Clearing
from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.fill import fill
from bookgen.puzzles.sudoku.symmetry import groups_of
from bookgen.puzzles.sudoku.target import Target

BOARD = classic_board(9)


def digger(rng):
    return Digger(Ladder(BOARD), fill(engine_for(BOARD), rng), groups_of(BOARD, "none"))


def target(**conditions):
    usual = {"rating": (5.0, 5.3), "givens": (0, 28), "fewest": True, "exact": True, "narrow": True}
    return Target(size=9, level=None, symmetry="none", **(usual | conditions))


def carved(needs, seed):
    rng = Random(seed)
    digging = digger(rng)
    givens = carve(digging, target(needs=needs), rng, 5)
    assert prove(BOARD, givens) == [digging.solution]
    return givens


@pytest.mark.parametrize("seed", range(5))
def test_a_search_for_a_jellyfish_leaves_a_digit_out(seed):
    assert len(set(carved("jellyfish", seed)) - {None}) == 8


@pytest.mark.parametrize("seed", range(5))
def test_a_search_for_a_quad_leaves_a_house_empty(seed):
    givens = carved("naked-quad", seed)
    assert any(not any(givens[cell] for cell in house.cells) for house in BOARD.houses)


@pytest.mark.parametrize("needs", [None, "x-wing", "swordfish"])
def test_other_searches_clear_nothing(needs):
    assert not Clearing(digger(Random(0)), needs, Random(0)).groups


@pytest.mark.parametrize("name", ["classic", "x", "latin"])
def test_longer_walks_do_not_lengthen_a_hopeless_search(name):
    kind, short, long = kind_named(name), target(), target(fewest=False)
    assert kind.moves(long) > kind.moves(short)
    assert 0 < kind.tries(long) * kind.moves(long) <= kind.tries(short) * kind.moves(short)

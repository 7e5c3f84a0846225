"""Propagation that knows the solution, against the engine's, which does not."""

from random import Random

import pytest

from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.solver.guided import Guided
from bookgen.puzzles.sudoku.fill import fill


@pytest.mark.parametrize(("name", "size"), [("classic", 6), ("classic", 12), ("x", 9), ("star", 9)])
def test_it_places_the_same_singles_as_the_engine(name, size):
    engine, rng, solved = engine_for(kind_named(name).board(size)), Random(1), set()
    solution = fill(engine, rng)
    guided = Guided(engine, solution)
    for percent in range(10, 70, 2):
        state = engine.load([digit if rng.randrange(100) < percent else None for digit in solution])
        assert guided.propagate(state) == engine.propagate(state)
        solved.add(engine.solved(guided.propagate(state)))
    assert solved == {True, False}

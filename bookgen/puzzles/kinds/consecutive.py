"""Consecutive sudoku: a bar between every two neighbours that differ by 1, and between no others."""

from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.puzzles.promise import given
from bookgen.puzzles.solver.tuples import tuples_where
from bookgen.puzzles.sudoku.edges import EdgeMark, MarkedEdges
from bookgen.puzzles.sudoku.levels import timed
from bookgen.puzzles.sudoku.neighbours import pair_bands

#: The most givens that a hard puzzle's promise can call few.
_FEW = 10
_MARKS = {"consecutive": EdgeMark("bar", tuples_where(lambda a, b: abs(a - b) == 1, 2))}


class Consecutive(MarkedEdges):
    name = "consecutive"
    noun = "bar"
    edge_marks = _MARKS
    unmarked = tuples_where(lambda a, b: abs(a - b) > 1, 2)
    table = timed(
        pair_bands(name, (20, 24), (10, 14), _FEW, {Level.HARD: given(most=_FEW)})[:3],
        (12.5, 16.5),
        (16.5, 25),
        (28, 54),
    )
    blank_rules = FrozenMap({"consecutive": [(0, 1)]})


KIND = Consecutive()

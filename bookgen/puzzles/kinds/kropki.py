"""Kropki: a white dot where neighbours differ by 1, a black one where one is twice the other."""

from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.puzzles.promise import given
from bookgen.puzzles.solver.tuples import tuples_where
from bookgen.puzzles.sudoku.edges import EdgeMark, MarkedEdges
from bookgen.puzzles.sudoku.levels import timed
from bookgen.puzzles.sudoku.neighbours import pair_bands

#: The most givens that a hard puzzle's promise can call few.
_FEW = 6
_MARKS = {
    "white": EdgeMark("white-dot", tuples_where(lambda a, b: abs(a - b) == 1, 2)),
    "black": EdgeMark("black-dot", tuples_where(lambda a, b: a == 2 * b or b == 2 * a, 2)),
}


class Kropki(MarkedEdges):
    name = "kropki"
    noun = "dot"
    edge_marks = _MARKS
    unmarked = tuples_where(lambda a, b: abs(a - b) > 1 and a != 2 * b and b != 2 * a, 2)
    table = timed(
        pair_bands(name, (16, 20), (6, 10), _FEW, {Level.HARD: given(most=_FEW)})[:3],
        (14.5, 18.5),
        (18.5, 27),
        (38, 62),
    )
    blank_rules = FrozenMap({"white": [(0, 1)], "black": [(1, 2)]})


KIND = Kropki()

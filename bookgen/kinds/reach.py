"""Which techniques a problem may take."""

from bookgen.grader.ladder import Ladder
from bookgen.kinds import kind_named
from bookgen.kinds.sudoku import SudokuKind
from bookgen.model.puzzle import Problem


def ladder_of(problem: Problem) -> Ladder | None:
    kind = kind_named(problem.kind)
    return kind.tools(problem.size, problem.rules)[0] if isinstance(kind, SudokuKind) else None

"""The path and the level of a fill-in square, from what is printed and nothing else."""

from collections import Counter
from math import fsum

from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.step import Step
from bookgen.puzzles.kinds.magic.ladder import Work, climb
from bookgen.puzzles.kinds.magic.square import Square
from bookgen.puzzles.promise import Claim, Grader

#: Each technique's level, and its minutes for each cell of a line. The minutes are our own guess: they
#: put puzzles in order and are never printed.
_TECHNIQUES = {
    "magic-line": (Level.EASY, 0.1),
    "magic-sum": (Level.MEDIUM, 0.15),
    "magic-share": (Level.MEDIUM, 0.4),
    "magic-crossing": (Level.HARD, 0.6),
    "magic-numbers": (Level.HARD, 0.8),
    "magic-algebra": (Level.HARD, 2.0),
}


def _sum_is_given(_: Grader, puzzle: Puzzle) -> bool:
    return "sum" in puzzle.rules and set(puzzle.techniques) <= {"magic-line"}


def _sum_is_hidden(_: Grader, puzzle: Puzzle) -> bool:
    return "sum" not in puzzle.rules and set(puzzle.techniques) <= {"magic-line", "magic-sum", "magic-share"}


def _takes_two_lines(_: Grader, puzzle: Puzzle) -> bool:
    used = set(puzzle.techniques)
    return "magic-algebra" not in used and not used.isdisjoint({"magic-crossing", "magic-numbers"})


#: What the sentence of each level says.
CLAIMS: dict[Level, Claim] = {
    Level.EASY: _sum_is_given,
    Level.MEDIUM: _sum_is_hidden,
    Level.HARD: _takes_two_lines,
}


def path(problem: Problem, solution: Square) -> tuple[Step, ...]:
    """Other people's squares may outrun the ladder; a cell then comes from all the lines at once."""
    work = Work.of(problem)
    steps = climb(work)
    while None in work.values:
        cell = work.values.index(None)
        work.values[cell] = solution[cell]
        placed, row = (cell, solution[cell]), work.lines[cell // problem.size]
        steps.append(Step(technique="magic-algebra", rating=5.0, placements=(placed,), houses=(row,)))
        steps += climb(work)
    return tuple(steps)


def graded(problem: Problem, solution: Square) -> Puzzle:
    techniques = [step.technique for step in path(problem, solution)]
    levels = [_TECHNIQUES[name][0] for name in techniques]
    # Longer numbers and minus signs slow every addition.
    length = sum(len(str(number)) for number in solution) / len(solution)
    minutes = fsum(_TECHNIQUES[name][1] for name in techniques) * problem.size * (1 + length) / 2
    return Puzzle(
        kind=problem.kind,
        size=problem.size,
        givens=problem.givens,
        rules=problem.rules,
        solution=solution,
        level=max(levels, key=lambda level: level.rank, default=Level.EASY),
        rating=None,
        effort=round(minutes, 1),
        techniques=FrozenMap(Counter(techniques)),
    )

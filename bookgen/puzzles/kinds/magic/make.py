"""Fill-in squares: draw a square, then empty cells for as long as the ladder can fill them again."""

from dataclasses import replace
from random import Random

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.puzzles.kinds.magic.grade import graded
from bookgen.puzzles.kinds.magic.ladder import Work, climb
from bookgen.puzzles.kinds.magic.square import Square, line_sum
from bookgen.puzzles.kinds.magic.vary import random_square

#: Empty cells at easy, medium and hard. With the sum hidden the lines fix 2 x order at most, and one or
#: two lines at a time do not always get that far.
_BLANKS = {3: (4, 5, 6), 4: (6, 7, 7), 5: (8, 9, 10), 6: (10, 11, 12)}
#: Beyond order 4 the set of numbers is too long to print under a square, or to look through.
BLANKS_WITH_SET = {3: 7, 4: 10}

_DRAWS = 20
_DIGS = 400


def make(order: int, level: Level, numbers: range, denominator: int | None, rng: Random, turn: int) -> Puzzle:
    """Hard squares of the small orders take turns: one hides the sum, the next prints the set of numbers."""
    with_set = level is Level.HARD and order in BLANKS_WITH_SET and turn % 2 == 1
    blanks = BLANKS_WITH_SET[order] if with_set else _BLANKS[order][level.rank]
    nearest = 0
    for _ in range(_DRAWS):
        solution = _draw(order, numbers, rng)
        rules = _rules(solution, level, with_set) | ({"denominator": denominator} if denominator else {})
        full = Problem(kind="magic", size=order, givens=solution, rules=FrozenMap(rules))
        for _ in range(_DIGS):
            problem = _dig(full, blanks, rng)
            if (puzzle := graded(problem, solution)).level is level:
                nearest = max(nearest, problem.givens.count(None))
                if nearest >= blanks:
                    return puzzle
    tries = _DRAWS * _DIGS
    message = say("puzzles.magic.in_vain", level=level, order=order, blanks=blanks, tries=tries, best=nearest)
    raise BookgenError(message)


def _draw(order: int, numbers: range, rng: Random) -> Square:
    """Whoever allows negative numbers wants to see some, so a square without any is drawn again."""
    first, offset = divmod(numbers.start, numbers.step)
    for _ in range(_DRAWS):
        steps = random_square(order, first, first + len(numbers) - 1, rng)
        solution = tuple(offset + numbers.step * each for each in steps)
        if numbers.start >= 0 or min(solution) < 0:
            break
    return solution


def _rules(solution: Square, level: Level, with_set: bool) -> dict[str, object]:
    if with_set:
        return {"sum": line_sum(solution), "numbers": sorted(solution)}
    return {"sum": line_sum(solution)} if level is Level.EASY else {}


def _dig(problem: Problem, most_blanks: int, rng: Random) -> Problem:
    for cell in rng.sample(range(problem.size**2), problem.size**2):
        fewer = replace(problem, givens=(*problem.givens[:cell], None, *problem.givens[cell + 1 :]))
        work = Work.of(fewer)
        climb(work)
        if None not in work.values:
            problem = fewer
            if problem.givens.count(None) == most_blanks:
                break
    return problem

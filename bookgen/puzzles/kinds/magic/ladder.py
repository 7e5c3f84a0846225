"""How a reader fills in a magic square, easiest deduction first. Every step is forced; none searches.

The steps' ratings only put them in order, so that a hint can point at the hardest.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations

from bookgen.model.board import House
from bookgen.model.puzzle import Problem
from bookgen.model.step import Candidate, Step
from bookgen.puzzles.kinds.magic.square import lines


@dataclass
class Work:
    """What the reader knows so far."""

    lines: tuple[House, ...]
    values: list[int | None]
    total: int | None
    #: The printed set of numbers; empty if there is none.
    numbers: tuple[int, ...]

    @classmethod
    def of(cls, problem: Problem) -> "Work":
        rules = problem.rules
        return cls(lines(problem.size), list(problem.givens), rules.get("sum"), rules.get("numbers", ()))

    def blanks(self, line: House) -> list[int]:
        return [cell for cell in line.cells if self.values[cell] is None]

    def so_far(self, line: House) -> int:
        return sum(self.values[cell] or 0 for cell in line.cells)


def last_in_line(work: Work) -> Iterator[Step]:
    """A line with one empty cell takes what it lacks of the sum."""
    for line in work.lines:
        if work.total is not None and len(blanks := work.blanks(line)) == 1:
            has = work.so_far(line)
            yield _step("magic-line", 1.0, (line,), (work.total, has), (blanks[0], work.total - has))


def full_line(work: Work) -> Iterator[Step]:
    """A full line gives the sum."""
    for line in work.lines:
        if work.total is None and not work.blanks(line):
            yield _step("magic-sum", 1.5, (line,), (work.so_far(line),))


def shared_total(work: Work) -> Iterator[Step]:
    """The rows share the total of the printed numbers equally."""
    if work.total is None and work.numbers:
        order, whole = len(work.lines[0].cells), sum(work.numbers)
        yield _step("magic-share", 1.5, work.lines[:order], (whole // order, whole))


def crossing_lines(work: Work) -> Iterator[Step]:
    """Two lines cross at an empty cell, so their other cells have equal sums, whatever that cell holds."""
    short = [(line, blanks) for line in work.lines if 0 < len(blanks := work.blanks(line)) <= 2]
    for (first, shared), (second, blanks) in permutations(short, 2):
        if len(shared) == 1 and len(blanks) == 2 and shared[0] in blanks:
            cell = blanks[1 - blanks.index(shared[0])]
            sums = work.so_far(first), work.so_far(second)
            yield _step("magic-crossing", 2.5, (first, second), sums, (cell, sums[0] - sums[1]))


def numbers_left(work: Work) -> Iterator[Step]:
    """Two lines each lack two numbers, and only one unused number helps to complete both."""
    if work.total is None:
        return
    unused = set(work.numbers).difference(work.values)
    fits = {}
    for line in work.lines:
        if len(work.blanks(line)) == 2:
            lacks = work.total - work.so_far(line)
            fits[line] = {number for number in unused if lacks - number in unused - {number}}
    for first, second in combinations(fits, 2):
        shared, both = set(work.blanks(first)) & set(second.cells), fits[first] & fits[second]
        if shared and len(both) == 1:
            sums = work.total - work.so_far(first), work.total - work.so_far(second)
            yield _step("magic-numbers", 3.0, (first, second), sums, (shared.pop(), both.pop()))


def _step(
    name: str, rating: float, used: tuple[House, ...], sums: tuple[int, ...], *placed: Candidate
) -> Step:
    """`digits` holds the sums that its sentence quotes; in a step that finds the magic sum, that first."""
    cells = tuple(sorted({cell for line in used for cell in line.cells}))
    return Step(technique=name, rating=rating, placements=placed, cells=cells, digits=sums, houses=used)


_LADDER = (last_in_line, full_line, shared_total, crossing_lines, numbers_left)


def climb(work: Work) -> list[Step]:
    """Takes steps until the square is full or none is left, and returns them."""
    steps: list[Step] = []
    while None in work.values:
        step = next((step for technique in _LADDER for step in technique(work)), None)
        if step is None:
            break
        steps.append(step)
        if step.placements:
            ((cell, number),) = step.placements
            work.values[cell] = number
        else:
            work.total = step.digits[0]
    return steps

"""The steps that a page needs to be told, since it cannot find them for itself.

A page finds the singles of any board with houses. So this path, unlike the grader's, takes every single
first, and leaves them out. Each run of steps is found in the position that the page will show, and holds only
what the next digit rests on.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from bookgen.model.puzzle import Puzzle
from bookgen.model.step import Candidate, Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.grader.singles import hidden_single, naked_single
from bookgen.puzzles.grader.technique import Basis, Technique
from bookgen.puzzles.kinds import kind_named


class PathStep(NamedTuple):
    """A step, and what must be as it was for its words to stay true. That always includes whether each of
    its cells is filled, and which of its digits they can take."""

    step: Step
    basis: Basis
    #: Whether its words depend on every candidate of its cells.
    exact: bool = False
    #: Further cells that must be filled, or empty, as they were.
    watched: tuple[int, ...] = ()


class Hints(NamedTuple):
    path: tuple[PathStep, ...]
    #: The kind's own plain steps. One is open when all its cells are filled, but for the one that it fills.
    plain: tuple[PathStep, ...]


@lru_cache(maxsize=64)
def hints_of(puzzle: Puzzle) -> Hints:
    """A newspaper's pages hold the same puzzles again, and so may a class's sheets."""
    kind, plain = kind_named(puzzle.kind), tuple(_plain(puzzle))
    if ladder := kind.ladder(puzzle):
        path = list(_climb(puzzle, ladder.for_givens(puzzle.givens)))
    else:
        # A step that shows no cells rests on them all.
        every = tuple(range(len(puzzle.givens)))
        path = [PathStep(step, "values", watched=() if step.cells else every) for step in kind.path(puzzle)]
    known = {hint.step for hint in plain}
    return Hints(tuple(hint for hint in path if hint.step not in known), plain)


def _plain(puzzle: Puzzle) -> Iterator[PathStep]:
    """Those that are open when one cell is left, each with the cells that it needs."""
    kind, seen = kind_named(puzzle.kind), set[Step]()
    empty = [cell for cell, given in enumerate(puzzle.givens) if given is None]

    def steps_with(filled: set[int]) -> list[Step]:
        values = [puzzle.solution[c] if c in filled else given for c, given in enumerate(puzzle.givens)]
        return list(kind.plain_steps(puzzle, values))

    for last in empty:
        for step in steps_with(set(empty) - {last}):
            if step not in seen:
                seen.add(step)
                own = set(step.cells) - {last}
                needed = set() if step in steps_with(own) else set(empty) - own - {last}
                spare = _most(sorted(needed), lambda out: step in steps_with(own | needed - set(out)))  # noqa: B023
                yield PathStep(step, "values", watched=tuple(sorted(needed - set(spare))))


def _most(cells: list[int], allowed: Callable[[list[int]], bool], taken: Sequence[int] = ()) -> list[int]:
    """As many of the cells as are allowed together, found by halving."""
    if not cells or allowed([*taken, *cells]):
        return [*taken, *cells]
    if half := len(cells) // 2:
        return _most(cells[half:], allowed, _most(cells[:half], allowed, taken))
    return list(taken)


def _climb(puzzle: Puzzle, ladder: Ladder) -> Iterator[PathStep]:
    grid, named = Candidates(ladder.board, puzzle.givens), {each.name: each for each in ladder.techniques}
    while True:
        grid.fill_singles(grid.packing.bodies)
        if grid.solved:
            return
        ahead, run = grid.copy(), list[tuple[Step, Candidates]]()
        while not run or not run[-1][0].placements:
            run.append((_easiest(ahead, ladder.techniques), ahead.copy()))
            ahead.apply(run[-1][0])
        needed = [run.pop()]
        for step, before in reversed(run):
            if any(_reads(s, named[s.technique].basis, gone) for s, _ in needed for gone in step.removals):
                needed.append((step, before))
        for step, before in reversed(needed):
            technique = named[step.technique]
            if technique in ladder.extra and technique.basis != "values" and not step.trail:
                yield _probed(step, technique, before, puzzle.solution)
            else:
                yield PathStep(step, technique.basis)
            grid.apply(step)


def _easiest(grid: Candidates, techniques: Sequence[Technique]) -> Step:
    grid.ceiling, grid.sifted = inf, True
    best = next(hidden_single(grid), None) or next(naked_single(grid), None)
    if best:
        return best
    for technique in techniques:
        if technique.rating > grid.ceiling:
            break
        for step in technique.find(grid):
            if step.rating <= technique.rating:
                return step
            if step.rating < grid.ceiling:
                best, grid.ceiling = step, step.rating
    assert best, "the ladder ends with trial and error"
    return best


def pattern_cells(step: Step) -> tuple[int, ...]:
    return *step.cells, *step.other_cells, *step.set_cells, *(c for c, _ in step.chain + step.placements)


def pattern_digits(step: Step) -> tuple[int, ...]:
    return *step.digits, *step.other_digits, *step.set_digits, *(d for _, d in step.chain + step.placements)


def _reads(step: Step, basis: Basis, candidate: Candidate) -> bool:
    """Whether the step may need this candidate to be gone. `reads` in `scripts/hint.js` must agree."""
    cell, digit = candidate
    if basis in ("values", "filled", "grid"):
        return basis == "grid"
    in_houses = digit in pattern_digits(step) and any(cell in house.cells for house in step.houses)
    return in_houses or (basis in ("cell", "pattern") and cell in pattern_cells(step))


def _probed(step: Step, technique: Technique, grid: Candidates, solution: Sequence[int]) -> PathStep:
    """What a kind's own words depend on is found by trying: would it say the same further on?"""

    def says_the_same(further: Candidates) -> bool:
        return any(replace(each, removals=step.removals) == step for each in technique.find(further))

    def with_filled(cells: list[int]) -> bool:
        further = grid.copy()
        for cell in cells:
            further.place(cell, solution[cell])
        return says_the_same(further)

    narrow, cells = grid.copy(), pattern_cells(step)
    for cell in cells:
        for digit in set(grid.candidates(cell)) - {solution[cell], *pattern_digits(step)}:
            if (cell, digit) not in step.removals:
                narrow.remove(cell, digit)
    # Filling cells takes away the very candidates that a step strikes, so only a placement can be tried so.
    tried = step.placements and technique.basis == "pattern"
    others = [cell for cell in grid.board.cells if tried and not grid.value(cell) and cell not in cells]
    watched = sorted(set(others) - set(_most(others, with_filled)))
    return PathStep(step, technique.basis, not says_the_same(narrow), tuple(watched))

"""What the tests of greater and domino both ask."""

from functools import cache

from bookgen.locales import Words, languages
from bookgen.model.boards import classic_board
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.model.symbols import Symbols
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.explain import explain
from bookgen.puzzles.kinds import kind_named
from tests.support.making import made

BOARD = classic_board(9)
sample = cache(made)


def problem_with(kind, givens, **rules):
    return Problem(kind=kind, size=9, givens=tuple(givens), rules=FrozenMap(rules))


def open_steps(puzzle, techniques):
    """Every step that the techniques offer along the puzzle's path, taken or not."""
    grid = Candidates(BOARD, puzzle.givens)
    for taken in kind_named(puzzle.kind).path(puzzle):
        for technique in techniques:
            yield from technique.find(grid)
        grid.apply(taken)


def finished_by(puzzle, techniques, *, boxes_only=False):
    """Whether singles and these techniques fill the grid, with nothing ever struck from a cell."""
    grid = Candidates(BOARD, puzzle.givens)
    while True:
        grid.fill_singles(grid.packing.box_fields if boxes_only else grid.packing.bodies)
        steps = [s for t in techniques for s in t.find(grid) if not boxes_only or s.rating < 1.5]
        if not steps:
            return tuple(grid.values) == puzzle.solution
        assert not steps[0].removals
        grid.apply(steps[0])


def said(step, language="en"):
    return explain(step, BOARD, Words(language), Symbols())


def assert_explained(step):
    for language in languages():
        text = said(step, language)
        assert "{" not in text and "  " not in text and text[0].isupper() and text.endswith("."), text

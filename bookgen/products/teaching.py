"""Diagrams that teach: an example beside its solution, and a step with the candidates that it strikes."""

from dataclasses import replace

from bookgen.figures import answer_figure, puzzle_figure
from bookgen.locales import Words
from bookgen.model.puzzle import Puzzle
from bookgen.model.step import Step
from bookgen.model.symbols import hides_word
from bookgen.pages.layout.figure import Figure
from bookgen.puzzles.grader.ladder import TECHNIQUES
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.grader.teach import METHODS, Example

_STANDARD = {technique.name for technique in TECHNIQUES}


def example_figures(puzzle: Puzzle, symbols: str | None, words: Words) -> tuple[Figure, Figure]:
    """Unsolved and solved. The start of the alphabet stands in for a hidden word, and so gives none away."""
    symbols = "letters" if hides_word(symbols) else symbols
    return puzzle_figure(puzzle, symbols, words), answer_figure(puzzle, symbols, words)


def without_pencil_marks(figure: Figure) -> Figure:
    return replace(figure, candidates=(), struck=(), ringed=())


def step_diagram(example: Example, base: Figure) -> Figure:
    step = example.step
    cells = (*step.cells, *step.other_cells, *step.set_cells, *(cell for cell, _ in step.chain))
    pattern = tuple(dict.fromkeys(cells))
    figure = replace(base, found=example.values, picked=pattern, tinted=_ground(step, example), numbered=True)
    scanned = step.technique not in _STANDARD and not step.removals and step.rating <= NAKED_SINGLE
    if scanned or step.technique in METHODS[:2]:  # these need no pencil marks
        return figure
    marks = tuple((cell, digit) for cell, digits in enumerate(example.candidates) for digit in digits)
    followed = [placement for part in step.trail for placement in part.placements]
    used = [(cell, digit) for cell, digit in marks if cell in pattern and digit in step.digits]
    ringed = (*step.placements, *(step.chain or followed or used))
    standing = tuple(mark for mark in ringed if mark not in step.removals)
    return replace(figure, candidates=marks, struck=step.removals, ringed=standing)


def _ground(step: Step, example: Example) -> tuple[int, ...]:
    """The houses that the step speaks of. A forced cell is decided by all of its own."""
    houses = () if step.chain else step.houses
    if step.technique == METHODS[0]:
        houses = tuple(house for house in example.board.houses if step.placements[0][0] in house.cells)
    return tuple(sorted({cell for house in houses for cell in house.cells}))

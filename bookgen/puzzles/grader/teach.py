"""What the tutorial and the hints show: positions along a path, and the steps worth stopping at."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from bookgen.model.board import Board, House
from bookgen.model.boards import classic_board
from bookgen.model.puzzle import Givens
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.ladder import DIRECT, TECHNIQUES, Ladder
from bookgen.puzzles.grader.singles import single_fields

#: The techniques that stand for the four methods: the forced cell, the forced digit, simplifying, trying.
METHODS = ("naked-single", "hidden-single", "naked-pair", "trial-and-error")


class Position(NamedTuple):
    #: The givens and the digits found so far.
    values: Givens
    #: Each cell's candidates; none where it is filled.
    candidates: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Hint:
    """Three nudges past a puzzle's hardest point, each giving away more than the last."""

    #: Where to look.
    house: House
    technique: str
    #: The first digit that can then be written in, and its cell.
    cell: int
    digit: int
    #: The hardest step's place in the path.
    index: int


@dataclass(frozen=True)
class Example:
    """A step, and the position of a real puzzle in which it is open."""

    board: Board
    givens: Givens
    values: Givens
    candidates: tuple[tuple[int, ...], ...]
    step: Step


def position_before(board: Board, givens: Givens, steps: Sequence[Step], index: int) -> Position:
    """The position after the first `index` steps."""
    grid = Candidates(board, givens)
    for step in steps[:index]:
        grid.apply(step)
    return _position(grid)


def hint(board: Board, givens: Givens, steps: Sequence[Step]) -> Hint:
    """The hint for a full path, which must have at least one step."""
    hardest = max(step.rating for step in steps)
    if board.houses and all(step.placements for step in steps):
        scarcities = {
            index: _open_cells(grid, hardest) / grid.values.count(None)
            for index, grid in enumerate(_positions(board, givens, steps))
            if steps[index].rating == hardest
        }
        index = yielding = min(scarcities, key=scarcities.__getitem__)
    else:
        first = next(index for index, step in enumerate(steps) if step.rating == hardest)
        yielding = next(index for index in range(first, len(steps)) if steps[index].placements)
        # Of several such steps in a row, the last is the one that opens the way.
        index = max(index for index in range(first, yielding + 1) if steps[index].rating == hardest)
    cell, digit = steps[yielding].placements[0]
    return Hint(_where(board, steps[index]), steps[index].technique, cell, digit, index)


def method_examples() -> tuple[Example, ...]:
    """A worked example of each of the four methods, in the order of the phrases `method.1` to `method.4`."""
    return tuple(example for technique in METHODS if (example := example_of(technique)))


@lru_cache(maxsize=128)
def example_of(technique: str) -> Example | None:
    """A worked example on a classic 9x9; None for a technique that only another kind has."""
    return clearest(technique, _stored()[technique]) if technique in _stored() else None


def clearest(technique: str, givens: Givens) -> Example:
    """The clearest use of a standard technique along a classic 9x9's path; a ValueError if there is none.

    The path need not take it: some techniques nearly always have an easier one beside them.
    """
    board = classic_board(9)
    find = next(known.find for known in TECHNIQUES if known.name == technique)
    steps = Ladder(board).climb(givens).steps
    examples = []
    for grid, taken in zip(_positions(board, givens, steps), steps, strict=True):
        if taken.technique == technique:
            examples.append((False, Example(board, givens, *_position(grid), taken)))
        elif not grid.packing.singles(grid.state):
            examples += [(True, Example(board, givens, *_position(grid), step)) for step in find(grid)]
    return min(examples, key=lambda pair: (pair[0], obscurity(pair[1])))[1]


def obscurity(example: Example) -> float:
    """How hard an example is to follow on a page.

    Worst are candidates missing for reasons that the page does not show; then length and special cases.
    """
    step = example.step
    plain = _position(Candidates(example.board, example.values))
    unexplained = sum(map(len, plain.candidates)) - sum(map(len, example.candidates))
    marks = sum(len(example.candidates[cell]) for cell in step.cells)
    length = len(step.chain) + len(step.cells) + marks / 4
    if step.trail:
        # A supposition is easiest to follow through three forced cells, from a cell with two candidates.
        length += 2 * abs(len(step.trail) - 4) + 2 * marks + sum(len(part.houses) for part in step.trail)
    if step.technique == "hidden-single":
        # It shows nothing unless the cell seems to have a choice, and other cells of the house are ruled out.
        length += 5 if marks < 3 else 0
        length += abs(4 - sum(not example.values[cell] for cell in step.houses[0].cells))
    if step.technique in DIRECT and len(example.candidates[step.placements[0][0]]) == 1:
        # Nor does a direct step, if its cell has no other candidate anyway.
        length += 20
    # About half the cells are empty in a position that looks like a puzzle under way.
    emptiness = abs(example.values.count(None) - 40) / 8
    return (0 if step.variant == "step" else 10) + 3 * unexplained + length + emptiness


@cache
def _stored() -> dict[str, Givens]:
    lines = tomllib.loads(Path(__file__).with_name("examples.toml").read_text(encoding="utf-8"))
    return {name: tuple(None if sign == "." else int(sign) for sign in line) for name, line in lines.items()}


def _position(grid: Candidates) -> Position:
    return Position(tuple(grid.values), tuple(map(grid.candidates, grid.board.cells)))


def _positions(board: Board, givens: Givens, steps: Sequence[Step]) -> Iterator[Candidates]:
    """The position before each step. It is one object, changed as the path goes on."""
    grid = Candidates(board, givens)
    for step in steps:
        yield grid
        grid.apply(step)


def _open_cells(grid: Candidates, rating: float) -> int:
    packing = grid.packing
    return len(packing.cells_of(packing.singles(grid.state) & single_fields(packing, rating)))


def _where(board: Board, step: Step) -> House:
    """The house in which a step's pattern starts: its own, or else the box of its first cell."""
    if step.houses and not step.chain:
        return step.houses[0]
    changed = (cell for cell, _ in (*step.placements, *step.removals))
    cell = next(iter((*step.other_cells, *step.cells, *changed)))
    return max((house for house in board.groups if cell in house.cells), key=lambda house: house.outlined)

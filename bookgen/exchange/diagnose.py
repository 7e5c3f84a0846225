"""What is wrong with a puzzle that has no single solution, in words that lead to the misprint."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.locales import Words
from bookgen.model.board import Board
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named

_MOST_CLASHES = 5
_MOST_CELLS = 12


class Diagnosis(NamedTuple):
    #: None, one, or two of several.
    solutions: Sequence[tuple[int, ...]]
    #: What is wrong; None if there is exactly one solution.
    fault: str | None = None
    #: The givens that clash, or the cells in which the two solutions differ.
    cells: tuple[int, ...] = ()


def diagnose(problem: Problem) -> Diagnosis:
    """The problem must have passed `Kind.check`."""
    kind = kind_named(problem.kind)
    board = kind.board(problem.size, problem.rules)
    if clashes := dict(_clashes(problem, board)):
        said = [
            f"{digit} repeats in {where}, at {_named(board, cells)}"
            for cells, (digit, where) in clashes.items()
        ]
        more = f"; and {len(said) - _MOST_CLASHES} more" if len(said) > _MOST_CLASHES else ""
        fault = f"no solution, because givens clash: {'; '.join(said[:_MOST_CLASHES])}{more}. Correct them."
        return Diagnosis((), fault, tuple(sorted({cell for cells in clashes for cell in cells})))
    solutions = kind.solutions(problem, 2)
    if not solutions:
        return Diagnosis((), "no solution, though no given repeats. Check each given against the source.")
    if len(solutions) == 1:
        return Diagnosis(solutions)
    cells = tuple(cell for cell in board.cells if solutions[0][cell] != solutions[1][cell])
    if not cells:
        fault = "more than one solution: the digits are settled, but the pieces can lie in more than one way."
        return Diagnosis(solutions, f"{fault} Add a given.")
    where = f"{len(cells)} cells: {_named(board, cells)}"
    return Diagnosis(
        solutions, f"more than one solution. Two of them differ in {where}. Add a given there.", cells
    )


def _clashes(problem: Problem, board: Board) -> Iterator[tuple[tuple[int, ...], tuple[int, str]]]:
    """Rows come last, so that two cells in both a row and a box are reported once, by their row. On a
    board without houses no number may repeat anywhere."""
    groups = [(f"{house.type} {house.number}", house.cells) for house in reversed(board.houses)]
    for name, cells in groups or [("the square", tuple(board.cells))]:
        places: dict[int, list[int]] = {}
        for cell in sorted(cells):
            if (digit := problem.givens[cell]) is not None:
                places.setdefault(digit, []).append(cell)
        yield from ((tuple(at), (digit, name)) for digit, at in places.items() if len(at) > 1)


def _named(board: Board, cells: Sequence[int]) -> str:
    places = (board.places[cell] for cell in cells[:_MOST_CELLS])
    names = [f"row {row + 1} column {column + 1}" for row, column in places]
    return Words().series([*names, "others"] if len(cells) > _MOST_CELLS else names)

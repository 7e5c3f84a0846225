"""What is wrong with a puzzle that has no single solution, in words that lead to the misprint."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.exchange.cells import series
from bookgen.model.board import Board, House
from bookgen.model.diagnostics import Message, say
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named

_MOST_CLASHES = 5
_MOST_CELLS = 12


class Diagnosis(NamedTuple):
    #: None, one, or two of several.
    solutions: Sequence[tuple[int, ...]]
    #: What is wrong; None if there is exactly one solution.
    fault: Message | None = None
    #: The givens that clash, or the cells in which the two solutions differ.
    cells: tuple[int, ...] = ()


def diagnose(problem: Problem) -> Diagnosis:
    """The problem must have passed `Kind.check`."""
    kind = kind_named(problem.kind)
    board = kind.board(problem.size, problem.rules)
    if clashes := dict(_clashes(problem, board)):
        said = list(clashes.values())
        if len(said) > _MOST_CLASHES:
            said[_MOST_CLASHES:] = [say("exchange.fault.more", count=len(said) - _MOST_CLASHES)]
        cells = tuple(sorted({cell for cells in clashes for cell in cells}))
        return Diagnosis((), say("exchange.fault.clashes", clashes=said), cells)
    solutions = kind.solutions(problem, 2)
    if len(solutions) < 2:
        return Diagnosis(solutions, None if solutions else say("exchange.fault.no_solution"))
    cells = tuple(cell for cell in board.cells if solutions[0][cell] != solutions[1][cell])
    if not cells:
        return Diagnosis(solutions, say("exchange.fault.pieces"))
    fault = say("exchange.fault.several", count=len(cells), cells=_named(board, cells))
    return Diagnosis(solutions, fault, cells)


def _clashes(problem: Problem, board: Board) -> Iterator[tuple[tuple[int, ...], Message]]:
    """Rows come last, so that two cells in both a row and a box are reported once, by their row. On a
    board without houses no number may repeat anywhere."""
    for house in reversed(board.houses or [House("square", 1, tuple(board.cells))]):
        places: dict[int, list[int]] = {}
        for cell in sorted(house.cells):
            if (digit := problem.givens[cell]) is not None:
                places.setdefault(digit, []).append(cell)
        for digit, at in places.items():
            if len(at) > 1:
                clash = say("exchange.fault.clash", digit=digit, house=_house(house), cells=_named(board, at))
                yield tuple(at), clash


def _house(house: House) -> Message:
    return {
        "row": say("exchange.house.row", number=house.number),
        "column": say("exchange.house.column", number=house.number),
        "box": say("exchange.house.box", number=house.number),
        "region": say("exchange.house.region", number=house.number),
        "diagonal": say("exchange.house.diagonal", number=house.number),
        "window": say("exchange.house.window", number=house.number),
        "line": say("exchange.house.line", number=house.number),
        "square": say("exchange.house.square"),
    }[house.type]


def _named(board: Board, cells: Sequence[int]) -> object:
    places = (board.places[cell] for cell in cells[:_MOST_CELLS])
    names = [say("exchange.fault.cell", row=row + 1, column=column + 1) for row, column in places]
    return series([*names, say("exchange.fault.others")] if len(cells) > _MOST_CELLS else names)

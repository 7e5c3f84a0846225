"""Drawing a solution at random."""

from contextlib import suppress
from functools import lru_cache
from random import Random

from bookgen.model.board import Board, House
from bookgen.puzzles.solver.engine import Engine, OutOfNodesError


def fill(engine: Engine, rng: Random, state: int = 0, *, restarts: int = 10) -> tuple[int, ...] | None:
    """A solution below `state`, or else of the empty board; None if a few short searches find none.

    A search that has gone wrong early seldom recovers, so starting again beats going on.
    """
    for restart in range(restarts):
        start = state or (engine.fields.everything if restart else _begun(engine, rng))
        with suppress(OutOfNodesError):
            for solved in engine.search(start, 2 * len(engine.board.cells), rng=rng):
                return engine.digits(solved)
            if state or restart:
                break
    return None


def _begun(engine: Engine, rng: Random) -> int:
    """The board with digits at random in boxes that do not see each other, which saves much of a search."""
    board = engine.board
    givens: list[int | None] = [None] * len(board.cells)
    for box in _apart(board):
        for cell, digit in zip(box.cells, rng.sample(range(1, board.size + 1), board.size), strict=True):
            givens[cell] = digit
    return engine.load(tuple(givens))


@lru_cache(maxsize=8)
def _apart(board: Board) -> list[House]:
    boxes, seen = [], set[int]()
    for box in board.houses:
        if box.outlined and seen.isdisjoint(box.cells):
            boxes.append(box)
            seen.update(*(house.cells for house in board.houses if set(house.cells) & set(box.cells)))
    return boxes

"""Drawing a solution at random."""

from contextlib import suppress
from random import Random

from bookgen.puzzles.solver.engine import Engine, OutOfNodesError


def fill(engine: Engine, rng: Random, state: int = 0, *, restarts: int = 10) -> tuple[int, ...] | None:
    """A solution below `state`, or else of the empty board; None if a few short searches find none.

    A search that has gone wrong early seldom recovers, so starting again beats going on.
    """
    for _ in range(restarts):
        with suppress(OutOfNodesError):
            found = engine.search(state or engine.fields.everything, 2 * len(engine.board.cells), rng=rng)
            return next(map(engine.digits, found), None)
    return None

"""Counting solutions up to a limit, in bounded time whatever the givens."""

from contextlib import suppress
from itertools import islice
from random import Random

from bookgen.model.board import Board
from bookgen.model.puzzle import Givens
from bookgen.puzzles.solver.engine import OutOfNodesError, engine_for
from bookgen.puzzles.solver.proof import prove
from bookgen.puzzles.solver.rule import Rule

_RESTARTS = 12
_NODES = 1000


def find_solutions(
    board: Board, givens: Givens, rule: Rule | None = None, limit: int = 2
) -> list[tuple[int, ...]]:
    """Up to `limit` solutions, the same on every run.

    With few givens a search is either quick or endless, by luck, so there are several short ones. The
    rare problem that outlasts them goes to the SAT solver, which learns from its mistakes.
    """
    engine = engine_for(board)
    state = engine.load(givens)
    rng = Random(0)
    for restart in range(2 if rule else _RESTARTS):
        with suppress(OutOfNodesError):
            found = engine.search(state, _NODES + 10 * limit, rule, rng if restart else None)
            return [engine.digits(solved) for solved in islice(found, limit)]
    return list(dict.fromkeys(prove(board, givens, rule, limit=limit)))

"""The second proof: a SAT solver counts a problem's solutions, knowing nothing of how it was made."""

import atexit
from functools import lru_cache, partial
from typing import Any

from bookgen.host.threads import Lock, off_main_thread
from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Givens
from bookgen.puzzles.solver.formula import Formula
from bookgen.puzzles.solver.plain import PlainSolver
from bookgen.puzzles.solver.rule import Rule

_CONFLICTS = 500_000
# A puzzle that takes the reused solver longer is left to CaDiCaL, which is better at hard ones.
_REUSED_CONFLICTS = 2000
# Each use leaves a variable and a clause behind, which slow the solver down in the end.
_REUSES = 200
_LOCK = Lock()


def prove(board: Board, givens: Givens, rule: Rule | None = None, *, limit: int = 2) -> list[tuple[int, ...]]:
    """Up to `limit` solutions. Two may have the same digits, if they differ in the rule's hidden state."""
    if not _cadical():
        return _prove(board, givens, rule, limit)
    if rule is None:
        with _LOCK:
            if solution := _reused_solver(board).only_solution(givens):
                return [solution]
    # On the main thread python-sat catches Ctrl-C by jumping out of the solver, which leaves it broken.
    return off_main_thread(partial(_prove, board, givens, rule, limit))


def _prove(board: Board, givens: Givens, rule: Rule | None, limit: int) -> list[tuple[int, ...]]:
    formula = Formula(board, givens)
    hidden = set()
    if rule:
        formula.deny_the_rest()
        hidden = set(rule.encode(formula))
    solver = _solver(formula)
    found: list[tuple[int, ...]] = []
    try:
        while len(found) < limit and _satisfiable(solver):
            true = set(solver.get_model())
            found.append(formula.digits(true))
            same = [formula.holds(cell, digit) for cell, digit in enumerate(found[-1])]
            same += [variable if variable in true else -variable for variable in sorted(hidden)]
            solver.append_formula([[-literal for literal in same]])
    finally:
        solver.delete()
    return found


class _ReusedSolver:
    """A solver that serves every puzzle of one board. Which model it finds first depends on those that came
    before, so it speaks only when there is exactly one.

    This is MiniCard, which takes "at most one" as it stands, and so loads a board in a moment.
    """

    def __init__(self, board: Board) -> None:
        self._size, self._last = board.size, len(board.cells) * board.size
        digits = range(1, board.size + 1)
        self._groups = [[cell * board.size + digit for digit in digits] for cell in board.cells]
        self._groups += [
            [cell * board.size + digit for cell in house.cells] for house in board.houses for digit in digits
        ]
        self._load()

    def only_solution(self, givens: Givens) -> tuple[int, ...] | None:
        if self._uses == _REUSES:
            self._load()
        self._uses += 1
        solver, size = self._solver, self._size
        assumed = [cell * size + digit for cell, digit in enumerate(givens) if digit]
        if not self._solve(assumed):
            return None
        true = [literal for literal in solver.get_model()[: self._last] if literal > 0]
        # The clause "some cell differs" counts only while its switch is assumed.
        switch = self._last + self._uses
        solver.add_clause([-switch, *(-literal for literal in true)])
        another = self._solve([switch, *assumed])
        solver.add_clause([-switch])
        return tuple([(literal - 1) % size + 1 for literal in true]) if another is False else None

    def _load(self) -> None:
        from pysat.solvers import Minicard

        solver = Minicard()
        for group in self._groups:
            solver.add_clause(group)
            solver.add_atmost(group, 1)
        # Only now, so that Ctrl-C cannot leave one with half the rules.
        self._solver, self._uses = solver, 0

    def _solve(self, assumed: list[int]) -> bool | None:
        self._solver.conf_budget(_REUSED_CONFLICTS)
        # Told to expect an interrupt, python-sat leaves Ctrl-C to Python, so this needs no other thread.
        answer: bool | None = self._solver.solve_limited(assumptions=assumed, expect_interrupt=True)
        return answer


_reused_solver = lru_cache(maxsize=8)(_ReusedSolver)
# Left until Python has begun to shut down, a solver's destructor prints an error.
atexit.register(_reused_solver.cache_clear)


@lru_cache(maxsize=1)
def _cadical() -> Any:
    try:
        from pysat.solvers import Cadical153
    except ImportError:
        return None
    return Cadical153


def _solver(formula: Formula) -> Any:
    solver = (_cadical() or PlainSolver)()
    solver.append_formula(formula.clauses)
    return solver


def _satisfiable(solver: Any) -> bool:
    solver.conf_budget(_CONFLICTS)
    answer = solver.solve_limited()
    if answer is None:
        raise BookgenError(say("puzzles.too_hard"))
    return bool(answer)

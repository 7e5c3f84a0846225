"""The second proof: a SAT solver counts a problem's solutions, knowing nothing of how it was made."""

import atexit
from collections.abc import Iterable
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
# Up to this many cells it pays to load a board's clauses once and to assume each puzzle's givens.
_REUSE_CELLS = 81
# Each use leaves a variable and a clause behind, which slow the solver down in the end.
_REUSES = 200
_LOCK = Lock()


def prove(
    board: Board, givens: Givens, rule: Rule | None = None, *, reuse: bool = False, limit: int = 2
) -> list[tuple[int, ...]]:
    """Up to `limit` solutions. Two may have the same digits, if they differ in the rule's hidden state.

    `reuse` says that many more puzzles will come on this very board.
    """
    if not _cadical():
        return _prove(board, givens, rule, False, limit)
    # On the main thread python-sat catches Ctrl-C by jumping out of the solver, which leaves it broken.
    return off_main_thread(partial(_prove, board, givens, rule, reuse, limit))


def _prove(board: Board, givens: Givens, rule: Rule | None, reuse: bool, limit: int) -> list[tuple[int, ...]]:
    if reuse and rule is None and len(board.cells) <= _REUSE_CELLS:
        with _LOCK:
            if solution := _reused_solver(board).only_solution(givens):
                return [solution]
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
    """A solver that serves many puzzles. Which model it finds first depends on those that came before,
    so it speaks only when there is exactly one."""

    def __init__(self, board: Board) -> None:
        self._formula = Formula(board, (None,) * len(board.cells))
        self._solver = _solver(self._formula)
        self._uses = 0

    def only_solution(self, givens: Givens) -> tuple[int, ...] | None:
        if self._uses == _REUSES:
            self._solver.delete()
            self._solver, self._uses = _solver(self._formula), 0
        self._uses += 1
        solver, holds = self._solver, self._formula.holds
        assumed = [holds(cell, digit) for cell, digit in enumerate(givens) if digit]
        if not _satisfiable(solver, assumptions=assumed):
            return None
        solution = _digits(self._formula.board, solver.get_model())
        # The clause "some cell differs" counts only while its switch is assumed.
        switch = self._formula.variables + self._uses
        solver.add_clause([-switch, *(-holds(cell, digit) for cell, digit in enumerate(solution))])
        another = _satisfiable(solver, assumptions=[switch, *assumed])
        solver.add_clause([-switch])
        return None if another else solution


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


def _satisfiable(solver: Any, **assumptions: list[int]) -> bool:
    solver.conf_budget(_CONFLICTS)
    answer = solver.solve_limited(**assumptions)
    if answer is None:
        raise BookgenError(say("puzzles.too_hard"))
    return bool(answer)


def _digits(board: Board, model: Iterable[int]) -> tuple[int, ...]:
    """A quicker `Formula.digits`, for a formula that leaves nothing out."""
    last = len(board.cells) * board.size
    return tuple([(literal - 1) % board.size + 1 for literal in model if 0 < literal <= last])

"""The slow, obvious solver: suppose, follow the clauses, and go back on a contradiction.

It stands in for CaDiCaL where python-sat cannot be installed. Working on clauses lets it prove every kind.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence


class PlainSolver:
    """The part of python-sat's interface that the proof uses."""

    def __init__(self) -> None:
        self._clauses: list[Sequence[int]] = []
        self._containing: defaultdict[int, list[Sequence[int]]] = defaultdict(list)
        self._failures: Counter[int] = Counter()
        self._budget = 0
        self._model: set[int] = set()

    def append_formula(self, clauses: Iterable[Sequence[int]]) -> None:
        for clause in clauses:
            self._clauses.append(clause)
            for literal in clause:
                self._containing[literal].append(clause)

    def conf_budget(self, budget: int) -> None:
        self._budget = budget

    def solve_limited(self) -> bool | None:
        """Whether the clauses can all hold; None if the budget of suppositions runs out first."""
        if not all(self._clauses):
            return False
        units = [clause[0] for clause in self._clauses if len(clause) == 1]
        stack = [(set[int](), units, [clause for clause in self._clauses if max(clause) > 0])]
        for _ in range(self._budget):
            known, supposed, clauses = stack.pop()
            if (true := self._follow(known, supposed)) is not None:
                clauses = [clause for clause in clauses if true.isdisjoint(clause)]
                # A clause with a "not" left in it holds if every open variable is taken to be false.
                options = ([literal for literal in clause if -literal not in true] for clause in clauses)
                demands = [left for left in options if min(left) > 0]
                if not demands:
                    self._model = true
                    return True
                literal = min(demands, key=self._cost)[0]
                stack += [(true, [-literal], clauses), (true, [literal], clauses)]
            if not stack:
                return False
        return None

    def get_model(self) -> list[int]:
        return sorted(self._model, key=abs)

    def delete(self) -> None:
        self._containing.clear()

    def _follow(self, known: set[int], supposed: list[int]) -> set[int] | None:
        """All that follows when a clause with one literal left makes it true; None on a contradiction."""
        true, queue = set(known), list(supposed)
        for literal in queue:
            if literal in true:
                continue
            true.add(literal)
            for clause in self._containing[-literal]:
                if true.isdisjoint(clause):
                    left = [other for other in clause if -other not in true]
                    if not left:
                        self._failures.update(map(abs, clause))
                        return None
                    if len(left) == 1:
                        queue += left
        return true

    def _cost(self, options: list[int]) -> float:
        """It is best to choose among few options, and where contradictions have come up before."""
        return len(options) / (1 + sum(self._failures[literal] for literal in options) / len(options))

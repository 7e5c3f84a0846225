"""The signs as a rule: for the search, for the proof and for the page."""

from collections.abc import Iterable, Sequence

from bookgen.model.marks import Badge, Mark
from bookgen.puzzles.grader.technique import Technique
from bookgen.puzzles.kinds.greater.reasons import Reasons
from bookgen.puzzles.solver.formula import Formula
from bookgen.puzzles.sudoku.neighbours import Pair


class Signs:
    def __init__(self, signs: Sequence[Pair]) -> None:
        #: The larger cell, then the smaller.
        self.signs = signs
        self._reasons = Reasons(signs)

    def narrow(self, masks: list[int]) -> bool:
        for larger, smaller in self.signs:
            least = masks[smaller] & -masks[smaller]
            masks[larger] &= -2 * least
            if not masks[larger]:
                return False
            masks[smaller] &= (1 << masks[larger].bit_length() - 1) - 1
        return True

    def encode(self, formula: Formula) -> Iterable[int]:
        """Whatever one cell holds, the other holds something on the right side of it. Either half would
        state the rule; with both, the solver draws bounds in both directions without searching."""
        digits = range(1, formula.board.size + 1)
        holds = formula.holds
        for larger, smaller in self.signs:
            for digit in digits:
                formula.add([-holds(larger, digit), *(holds(smaller, d) for d in digits if d < digit)])
                formula.add([-holds(smaller, digit), *(holds(larger, d) for d in digits if d > digit)])
        return ()

    def techniques(self) -> Sequence[Technique]:
        return self._reasons.techniques()

    def sweeping(self) -> Sequence[Technique]:
        return self._reasons.sweeping()

    def marks(self) -> tuple[Mark, ...]:
        return tuple(Badge("sign", sign) for sign in self.signs)

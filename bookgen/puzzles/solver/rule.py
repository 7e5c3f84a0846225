"""What a kind adds to its houses: cages, signs, sum rows or dominoes, for one puzzle."""

from collections.abc import Iterable
from typing import Protocol

from bookgen.puzzles.solver.formula import Formula


class Rule(Protocol):
    def narrow(self, masks: list[int]) -> bool:
        """Strikes, in place, candidates that the rule forbids; False on a contradiction.

        `masks[cell]` has bit `digit - 1` set for each candidate, and one bit for a filled cell. The engine
        calls this until nothing changes, so one pass is enough. It may miss deductions, but when every
        cell is filled it must say exactly whether the rule holds.
        """

    def encode(self, formula: Formula) -> Iterable[int]:
        """Adds the rule's clauses. This is the second proof: it must share no code with `narrow`.

        Returns the variables of any hidden state that the answer shows, such as a tiling. Solutions that
        differ only there count as two. Mere helper variables are not returned.
        """

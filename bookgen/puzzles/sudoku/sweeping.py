"""A ladder that spares a rule's arguments where nobody will read them.

Most of the time of a rule's techniques goes on telling each step apart and wording it. A *sweep* strikes the
same candidates in one step. It is for a puzzle that is being made, whose rules are known to have a solution.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from bookgen.model.board import Board
from bookgen.model.level import BANDS, Level
from bookgen.puzzles.grader.ladder import Climb, Givens, Ladder, Technique

#: The rating of a sweep, which only puts it straight after the singles.
SWEEP = 2.4
#: Up to the naked pair, the standard techniques often help a kind with a rule. The rest seldom do.
_COMMON = 3.0
_CHAINS = BANDS[Level.DIABOLICAL]


def for_steering(ladder: Ladder) -> list[Technique]:
    """The ladder's techniques, the likeliest first, for a search that only asks where they stick. A mixed
    chain does nearly all that the other standard chains and cycles do, so those are left out, with
    trial and error."""
    own = {each.name for each in ladder.extra}
    kept = [t for t in ladder.indirect if t.rating < _CHAINS[0] or t.name in own or t.name == "mixed-chain"]
    return sorted(kept, key=lambda t: (t.rating >= _CHAINS[0], t.rating > _COMMON and t.name not in own))


class SweepingRule(Protocol):
    def techniques(self) -> Sequence[Technique]: ...

    def sweeping(self) -> Sequence[Technique]:
        """Techniques that get just as far as all of `techniques` together."""


class SweepingLadder(Ladder):
    def __init__(self, board: Board, rule: SweepingRule) -> None:
        super().__init__(board, rule.techniques(), uniqueness=False)
        self._rule = rule

    def quick(self) -> Ladder:
        """A ladder of sweeps, for one grid."""
        return Ladder(self.board, self._rule.sweeping(), uniqueness=False)

    def skim(self, givens: Givens, cap: float, floor: float = 0) -> Climb:
        if not self._may_sweep(floor, cap):
            return super().skim(givens, cap, floor)
        return self.quick().skim(givens, cap, floor)

    def finishes(
        self, givens: Givens, cap: float, cells: Sequence[int] = (), without: Collection[str] = ()
    ) -> bool:
        if without or not self._may_sweep(cap, cap):
            return super().finishes(givens, cap, cells, without)
        return self.quick().finishes(givens, cap, cells)

    def _may_sweep(self, floor: float, cap: float) -> bool:
        """Not where the rule's own ratings must be told apart, nor in trial and error, which counts steps."""
        return all(each.rating <= floor for each in self.extra) and cap <= _CHAINS[1]

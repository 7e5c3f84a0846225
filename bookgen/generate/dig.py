"""Taking givens out of one solution, a symmetric group at a time."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import and_

from bookgen.generate.symmetry import Group
from bookgen.generate.target import BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE
from bookgen.grade.ladder import TECHNIQUES, Ladder
from bookgen.model.puzzle import Givens
from bookgen.solve.engine import OutOfNodesError, engine_for
from bookgen.solve.rule import Rule

#: Whether a state is still good enough, now that this group has gone from it.
Test = Callable[[int, Group], bool]

_NODES = 2000


class Digger:
    """A puzzle is a list of groups; its state is the AND of their masks."""

    def __init__(
        self, ladder: Ladder, solution: Sequence[int], groups: Iterable[Group], rule: Rule | None = None
    ) -> None:
        self.ladder, self.solution, self.rule = ladder, solution, rule
        self.groups = tuple(groups)
        self.engine = engine_for(ladder.board)
        fields = self.engine.fields
        self._bits = [fields.bit(cell, digit) for cell, digit in enumerate(solution)]
        self._placing = [fields.placing[bit] for bit in self._bits]
        self.masks = {group: reduce(and_, [self._placing[cell] for cell in group]) for group in self.groups}

    def state(self, kept: Iterable[Group]) -> int:
        return reduce(and_, map(self.masks.__getitem__, kept), self.engine.fields.everything)

    def givens(self, kept: Iterable[Group]) -> Givens:
        givens: list[int | None] = [None] * len(self.solution)
        for group in kept:
            for cell in group:
                givens[cell] = self.solution[cell]
        return tuple(givens)

    def dig(self, groups: Sequence[Group], test: Test, enough: int = 0, least: int = 0) -> list[Group]:
        """Tries to drop each group in turn, until only `enough` givens are left, and never below `least`.

        The state without a group is that of the groups kept so far ANDed with that of the groups yet to
        be tried, so no test has to load the givens again.
        """
        before = self.engine.fields.everything
        after = [before]
        for group in reversed(groups[1:]):
            after.append(after[-1] & self.masks[group])
        count = sum(map(len, groups))
        kept = []
        for group in groups:
            state = before & after.pop()
            if count > enough and count - len(group) >= least and test(state, group):
                count -= len(group)
            else:
                kept.append(group)
                before &= self.masks[group]
        return kept

    def unique(self, state: int, group: Group) -> bool:
        """A second solution would have to differ within the group that has just gone."""
        engine = self.engine
        try:
            for cell in group:
                if any(engine.search(state & engine.fields.striking[self._bits[cell]], _NODES, self.rule)):
                    return False
                state &= self._placing[cell]
        except OutOfNodesError:
            return False
        return True

    def finishing(self, cap: float) -> Test:
        """The test that steps rated up to `cap` finish the puzzle. Up to the naked single it leaves out
        the direct steps, which a reader who was promised singles would not find."""
        engine, fields = self.engine, self.engine.fields
        among = fields.guards if cap >= NAKED_SINGLE else fields.house_guards if cap >= LINE_SINGLE else 0
        among = among or (fields.box_guards if cap >= BOX_SINGLE else 0)
        own = [technique for technique in self.ladder.techniques if technique not in TECHNIQUES]
        beyond = cap > NAKED_SINGLE or not among or any(technique.rating <= cap for technique in own)

        def test(state: int, group: Group) -> bool:
            state = engine.propagate(state, among) if among else state
            if not state & fields.guards:
                return True
            return beyond and self.ladder.finishes(engine.placed(state), cap)

        return test

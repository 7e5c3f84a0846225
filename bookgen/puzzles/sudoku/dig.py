"""Taking givens out of one solution, a symmetric group at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from operator import and_

from bookgen.model.puzzle import Givens
from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.grader.singles import BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.solver.rule import Rule
from bookgen.puzzles.sudoku.rivals import Rivals
from bookgen.puzzles.sudoku.symmetry import Group

#: Whether a state is still good enough, now that this group has gone from it. With no group, at all.
Test = Callable[[int, Group], bool]

_NODES = 2000
# A short search for a second solution often spares a long climb that would fail.
_GLANCE = 40


class Digger:
    """A puzzle is a list of groups; its state is the AND of their masks."""

    def __init__(
        self, ladder: Ladder, solution: Sequence[int], groups: Iterable[Group], rule: Rule | None = None
    ) -> None:
        self.ladder, self.solution, self.rule = ladder, solution, rule
        self.groups = tuple(groups)
        self.engine = engine_for(ladder.board)
        fields = self.engine.fields
        placing = [fields.placing[fields.bit(cell, digit)][0] for cell, digit in enumerate(solution)]
        self.masks = {group: reduce(and_, [placing[cell] for cell in group]) for group in self.groups}
        self._guards = {group: fields.guards_of(group) for group in ((), *self.groups)}
        self._stalls: set[int] = set()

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

    def swaps(self, kept: list[Group], absent: list[Group], stall: int) -> Iterator[list[Group]]:
        """Puzzles with one solution that have an absent group, or none, in place of a kept one. Singles
        leave at least `stall` cells of each empty, and never the same cells as in one before.

        The new group must meet every rival that the old one kept out, and few do.
        """
        engine, fields, guards = self.engine, self.engine.fields, self._guards
        self._stalls.add(engine.propagate(self.state(kept)) & fields.cell_guards)
        for old in kept:
            rest = [group for group in kept if group != old]
            state = engine.propagate(self.state(rest))
            options = [*absent, ()]
            for rival in self._rivals.fitting(state):
                options = [new for new in options if rival & guards[new]]
            while options:
                new = options.pop()
                after = engine.propagate(state & self.masks[new]) if new else state
                empty = after & fields.cell_guards
                if empty.bit_count() >= stall and empty not in self._stalls:
                    self._stalls.add(empty)
                    if found := self._rivals.search(after, old, _NODES):
                        options = [new for new in options if found & guards[new]]
                    elif found == 0:
                        yield [*rest, new] if new else rest

    def unique(self, state: int, group: Group) -> bool:
        """Whether there is sure to be still one solution."""
        return self._rival(state, group, _NODES) == 0

    def _rival(self, state: int, group: Group, nodes: int) -> int | None:
        """A second solution, which would have to differ within the group just gone: see `Rivals.search`."""
        for rival in self._rivals.fitting(state):
            return rival
        return self._rivals.search(self.engine.propagate(state, until=self._guards[group]), group, nodes)

    def finishing(self, cap: float) -> Test:
        """The test that steps rated up to `cap` finish the puzzle. Up to the naked single it leaves out
        the direct steps, which a reader who was promised singles would not find.

        Since they finished it with the group, it is enough that they bring the group back.
        """
        engine, fields = self.engine, self.engine.fields
        singles = {
            NAKED_SINGLE: fields.guards,
            LINE_SINGLE: fields.house_guards,
            BOX_SINGLE: fields.box_guards,
        }
        among = next((guards for rating, guards in singles.items() if rating <= cap), 0)
        beyond = (
            cap > NAKED_SINGLE or not among or any(technique.rating <= cap for technique in self.ladder.extra)
        )

        def test(state: int, group: Group) -> bool:
            wanted = fields.guards_of(group)
            after = engine.propagate(state, among, wanted) if among else state
            if not after & (wanted or fields.guards):
                return True
            if not beyond or (not self.rule and self._rival(state, group, _GLANCE)):
                return False
            return self.ladder.finishes(engine.placed(after), cap, group)

        return test

    @cached_property
    def _rivals(self) -> Rivals:
        return Rivals(self.engine, self.solution, self.rule)

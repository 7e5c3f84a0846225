"""Taking givens out of one solution, a symmetric group at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from math import inf
from operator import and_

from bookgen.model.puzzle import Givens
from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.grader.packing import Lazy
from bookgen.puzzles.grader.singles import BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE
from bookgen.puzzles.solver.engine import OutOfNodesError, engine_for
from bookgen.puzzles.solver.rule import Rule
from bookgen.puzzles.sudoku.symmetry import Group

#: Whether a state is still good enough, now that this group has gone from it. With no group, at all.
Test = Callable[[int, Group], bool]

_NODES = 2000
# A short search for a second solution often spares a long climb that would fail.
_GLANCE = 40
_RIVALS = 80


class Digger:
    """A puzzle is a list of groups; its state is the AND of their masks."""

    def __init__(
        self, ladder: Ladder, solution: Sequence[int], groups: Iterable[Group], rule: Rule | None = None
    ) -> None:
        self.ladder, self.solution, self.rule = ladder, solution, rule
        self.groups = tuple(groups)
        self.engine = engine_for(ladder.board)
        fields = self.engine.fields
        self._rivals: deque[int] = deque(maxlen=_RIVALS)
        self._last_rival: dict[Group, int] = {}
        self._stalls: set[int] = set()
        self._guards = Lazy(fields.guards_of, inf)
        self._bits = [fields.bit(cell, digit) for cell, digit in enumerate(solution)]
        self._placing = [fields.placing[bit][0] for bit in self._bits]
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

    def swaps(self, kept: Sequence[Group], absent: Sequence[Group], stall: int) -> Iterator[list[Group]]:
        """Puzzles that have an absent group in place of a kept one and still one solution, and in which
        singles leave at least `stall` cells empty: in none the same cells as in a puzzle before.

        The new group must meet every rival that the old one kept out, and few do.
        """
        engine, cell_guards = self.engine, self.engine.fields.cell_guards
        self._stalls.add(engine.propagate(self.state(kept)) & cell_guards)
        for old in kept:
            rest = [group for group in kept if group != old]
            state = engine.propagate(self.state(rest))
            given = state & cell_guards ^ cell_guards
            options = [new for new in absent if state & self._guards[new]]
            for rival in self._rivals:
                if not given & rival:
                    options = [new for new in options if rival & self._guards[new]]
            while options:
                new = options.pop()
                after = engine.propagate(state & self.masks[new])
                empty = after & cell_guards
                if empty.bit_count() < stall or empty in self._stalls:
                    continue
                self._stalls.add(empty)
                if rival := self._search(after, old, _NODES):
                    options = [new for new in options if rival & self._guards[new]]
                elif rival is not None:
                    yield [*rest, new]

    def unique(self, state: int, group: Group) -> bool:
        """Whether there is sure to be still one solution."""
        return self._has_rival(state, group, _NODES) is False

    def _has_rival(self, state: int, group: Group, nodes: int) -> bool | None:
        """Whether there is a second solution, which would have to differ within the group just gone; None
        if the search runs out.

        Rivals are remembered, as the cells in which they differ: one fits again whenever none of those is
        given. That is the more likely the fewer they are, so the search keeps close to the solution.
        """
        engine, fields = self.engine, self.engine.fields
        given = state & fields.cell_guards ^ fields.cell_guards
        if not given & self._last_rival.get(group, given):
            return True
        for rival in self._rivals:
            if not given & rival:
                self._last_rival[group] = rival
                return True
        rival = self._search(engine.propagate(state, until=self._guards[group]), group, nodes)
        if rival:
            self._last_rival[group] = rival
        return None if rival is None else bool(rival)

    def _search(self, state: int, group: Group, nodes: int) -> int | None:
        """A new rival that differs within the group; 0 if there is none, and None if the search runs out."""
        engine, fields = self.engine, self.engine.fields
        try:
            for cell in group:
                if state & self._guards[cell,]:
                    struck = state & fields.striking[self._bits[cell]]
                    for solved in engine.search(struck, nodes, self.rule, like=self._solution_bits):
                        self._rivals.appendleft(fields.differing(solved, self._solution_bits))
                        return self._rivals[0]
                    state &= self._placing[cell]
        except OutOfNodesError:
            return None
        return 0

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
            wanted = self._guards[group]
            after = engine.propagate(state, among, wanted) if among else state
            if not after & (wanted or fields.guards):
                return True
            if not beyond or (not self.rule and self._has_rival(state, group, _GLANCE)):
                return False
            return self.ladder.finishes(engine.placed(after), cap, group)

        return test

    @cached_property
    def _solution_bits(self) -> int:
        fields = self.engine.fields
        return fields.everything ^ reduce(and_, map(fields.striking.__getitem__, self._bits))

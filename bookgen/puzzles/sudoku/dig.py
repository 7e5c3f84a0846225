"""Taking givens out of one solution, a symmetric group at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from operator import and_

from bookgen.model.puzzle import Givens
from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.grader.singles import BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE
from bookgen.puzzles.solver.engine import engine_for
from bookgen.puzzles.solver.guided import Guided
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
        self.guided = Guided(self.engine, solution)
        fields, placing = self.engine.fields, self.guided.placing
        self.masks = {group: reduce(and_, [placing[cell] for cell in group]) for group in self.groups}
        self._guards = {group: fields.guards_of(group) for group in ((), *self.groups)}
        self._stalls: set[int] = set()
        #: The stalls of puzzles that have proved too hard.
        self.too_hard: list[int] = []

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
        leave at least `stall` cells of each empty, and never the same cells as in one before. None is known
        to be too hard.

        The new group must meet every rival that the old one kept out, and few do.
        """
        propagate, cells = self.guided.propagate, self.engine.fields.cell_guards
        whole = propagate(self.state(kept))
        self._stalls.add(whole & cells)
        groups = {self._guards[new]: new for new in [*absent, ()]}
        for old in kept:
            rest, gone = [group for group in kept if group != old], self._guards[old]
            state = self.state(rest)
            if options := _meeting(self._rivals.fitting(state), groups):
                state = propagate(state)
            while options:
                new = groups[options.pop()]
                after = propagate(state & self.masks[new], until=gone) if new else state
                if not after & gone:
                    # The old group is back, and so is all that followed from it.
                    after = propagate(after & whole)
                empty = after & cells
                if empty.bit_count() >= stall and empty not in self._stalls and not self.is_too_hard(empty):
                    self._stalls.add(empty)
                    if found := self._rivals.search(after, old, _NODES):
                        options = _meeting([found], options)
                    elif found == 0:
                        yield [*rest, new] if new else rest

    def stall(self, kept: Iterable[Group]) -> int:
        """The guards of the cells that singles leave empty."""
        return self.guided.propagate(self.state(kept)) & self.engine.fields.cell_guards

    def is_too_hard(self, stall: int) -> bool:
        """Whether singles leave no more filled than in a puzzle that was too hard."""
        return stall in map(stall.__or__, self.too_hard)

    def unique(self, state: int, group: Group) -> bool:
        """Whether there is sure to be still one solution."""
        return self._rival(state, group, _NODES) == 0

    def _rival(self, state: int, group: Group, nodes: int) -> int | None:
        """A second solution, which would have to differ within the group just gone: see `Rivals.search`."""
        for rival in self._rivals.fitting(state):
            return rival
        return self._rivals.search(self.guided.propagate(state, until=self._guards[group]), group, nodes)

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
            after = self.guided.propagate(state, among, wanted) if among else state
            if not after & (wanted or fields.guards):
                return True
            if not beyond or (not self.rule and self._rival(state, group, _GLANCE)):
                return False
            return self.ladder.finishes(engine.placed(after), cap, group)

        return test

    @cached_property
    def _rivals(self) -> Rivals:
        return Rivals(self.engine, self.solution, self.guided, self.rule)


def _meeting(rivals: Iterable[int], options: Iterable[int]) -> list[int]:
    """Those sets of guards that meet every rival."""
    for rival in rivals:
        options = filter(rival.__and__, options)
    return list(options)

"""Second solutions. A *rival* is known by the guards of the cells in which it differs from the solution, and
fits any puzzle in which none of those is given."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, filterfalse

from bookgen.puzzles.solver.engine import Engine, OutOfNodesError
from bookgen.puzzles.solver.guided import Guided
from bookgen.puzzles.solver.rule import Rule
from bookgen.puzzles.sudoku.symmetry import Group

_KEPT = 200


class Rivals:
    """Finds and remembers the rivals of one solution."""

    def __init__(self, engine: Engine, solution: Sequence[int], guided: Guided, rule: Rule | None) -> None:
        self._engine, self._solution, self._rule = engine, solution, rule
        self._bits, self._like = guided.bits, guided.right
        self._known = deque(() if rule else self._exchanges()[:_KEPT], _KEPT)

    def fitting(self, state: int) -> Iterator[int]:
        """The known ones that fit."""
        guards = self._engine.fields.cell_guards
        return filterfalse((state & guards ^ guards).__and__, self._known)

    def search(self, state: int, group: Group, nodes: int) -> int | None:
        """A rival that differs within the group; 0 if there is none, and None if the search runs out.

        The fewer cells it differs in, the more often it will fit again, so this keeps close to the solution.
        """
        engine, fields = self._engine, self._engine.fields
        try:
            for cell in group:
                if state & fields.guards_of((cell,)):
                    struck = state & fields.striking[self._bits[cell]]
                    for solved in engine.search(struck, nodes, self._rule, like=self._like):
                        self._known.appendleft(fields.differing(solved, self._like))
                        return self._known[0]
                    state &= fields.placing[self._bits[cell]][0]
        except OutOfNodesError:
            return None
        return 0

    def _exchanges(self) -> list[int]:
        """The rivals that need no search, smallest first: two digits change places, in cells that share no
        house with the rest of either."""
        guards_of, peers = self._engine.fields.guards_of, _peers(self._engine)
        cells: list[list[int]] = [[] for _ in range(self._engine.board.size)]
        for cell, digit in enumerate(self._solution):
            cells[digit - 1].append(cell)
        digits = [[(guards_of((cell,)), peers[cell]) for cell in each] for each in cells]
        found = []
        for (one, _), (_, other) in combinations([(each, sum(own for own, _ in each)) for each in digits], 2):
            parts: list[int] = []
            for own, seen in one:
                linked, apart = own | seen & other, []
                for part in parts:
                    if part & linked:
                        linked |= part
                    else:
                        apart.append(part)
                parts = [*apart, linked]
            if len(parts) > 1:
                found += parts
        return sorted(found, key=int.bit_count)


@lru_cache(maxsize=8)
def _peers(engine: Engine) -> list[int]:
    """For each cell, the guards of its houses' cells."""
    peers = [0] * len(engine.board.cells)
    for house in engine.board.houses:
        for cell in house.cells:
            peers[cell] |= engine.fields.guards_of(house.cells)
    return peers

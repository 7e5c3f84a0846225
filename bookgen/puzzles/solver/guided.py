"""Propagation for one who knows the solution, as a digger does.

A field is then a single when it has no wrong candidate left, which one subtraction shows, and nothing can be
a contradiction. A round takes four operations where `Engine.propagate` takes eleven.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import starmap
from operator import or_

from bookgen.puzzles.solver.engine import Engine


class Guided:
    def __init__(self, engine: Engine, solution: Sequence[int]) -> None:
        fields, width = engine.fields, engine.board.size + 1
        #: For each cell, the position of its digit, and the mask that places it.
        self.bits = [fields.bit(cell, digit) for cell, digit in enumerate(solution)]
        self.placing = [fields.placing[bit][0] for bit in self.bits]
        #: Every bit of the solution's candidates.
        self.right = reduce(or_, starmap(fields.bits, enumerate(solution)))
        self._guards, self._wrong = fields.guards, fields.everything ^ fields.guards ^ self.right
        #: By the `bit_length` of a field's guard, the mask that fills the field.
        self._filling = {(cell + 1) * width: mask for cell, mask in enumerate(self.placing)}
        for digit, mask, starts in zip(solution, self.placing, fields.starts, strict=True):
            for start in starts:
                self._filling[start + digit * width] = mask

    def propagate(self, state: int, among: int = 0, until: int = 0) -> int:
        """Places singles, in a state that has only the solution's digits placed, until none is left. Two sets
        of guards can narrow that: it looks only `among` the first, and only `until` the second are closed."""
        guards, wrong, filling = self._guards, self._wrong, self._filling
        among = among or guards
        while (not until or state & until) and (singles := guards - (state & wrong) & state & among):
            while singles:
                placed = filling[singles.bit_length()]
                state &= placed
                singles &= placed
        return state

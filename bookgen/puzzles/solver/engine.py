"""Propagation and search with the whole state of a board in one int.

Everything that must happen exactly once is a *field*: a cell takes one digit, and a digit takes one place
in a house. A field has a bit for each of its `size` candidates and, above them, a guard bit that is set
while the field is open. A candidate has one bit in its cell's field and one for each of the cell's houses.

    ... | digit 2 in house 0 | digit 1 in house 0 | ... |   cell 1  |   cell 0  |
        |     G  0 1 0 1     |     G  0 0 1 0     |     | G 1 1 0 0 | 0 0 0 1 0 |
              two places          hidden single           3 or 4    filled: 2

Taking 1 from every open field at once borrows the guard of each that is empty, and ANDing the difference
with the state drops each field's lowest candidate:

                     empty      single     pair
    state           1 0000     1 0100     1 0110
    state - ones    0 1111     1 0011     1 0101      a lost guard is a contradiction
    AND of both     0 0000     1 0000     1 0100      do it again: a lost guard is a single

So two subtractions find all naked and hidden singles. Placing a digit is one AND with a mask, and to
backtrack is to keep the old int. The state 0 stands for a contradiction.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from bookgen.model.board import Board
from bookgen.model.puzzle import Givens
from bookgen.puzzles.solver.fields import Fields
from bookgen.puzzles.solver.rule import Rule


class OutOfNodesError(Exception):
    """A search used up its budget, so nothing is known about the solutions that it did not reach."""


class Engine:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.fields = Fields(board)

    def load(self, givens: Givens) -> int:
        """The state with the givens placed, or 0 if two of them clash."""
        state = self.fields.everything
        for cell, digit in enumerate(givens):
            if digit:
                bit = self.fields.bit(cell, digit)
                if not state >> bit & 1:
                    return 0
                state &= self.fields.placing[bit][0]
        return state

    def propagate(self, state: int) -> int:
        """Places singles until none is left."""
        guards, placing, size = self.fields.guards, self.fields.placing, self.board.size
        while opened := state & guards:
            ones = opened >> size
            rest = state & (state - ones)
            if rest & guards != opened:
                return 0
            single = (rest - ones) & guards ^ opened
            if not single:
                break
            forced = state & (single - (single >> size))
            while forced:
                placed, others = placing[forced.bit_length() - 1]
                state &= placed
                forced &= others
        return state

    def settle(self, state: int, rule: Rule) -> int:
        """Takes turns between the singles and the rule until neither has more to say."""
        while state := self.propagate(state):
            before = self.masks(state)
            after = before.copy()
            if not rule.narrow(after):
                return 0
            if after == before:
                break
            for cell, (old, new) in enumerate(zip(before, after, strict=True)):
                if not new:
                    return 0
                struck = old & ~new
                while struck:
                    digit = struck.bit_length()
                    state &= self.fields.striking[self.fields.bit(cell, digit)]
                    struck ^= 1 << digit - 1
        return state

    def search(
        self, state: int, budget: int, rule: Rule | None = None, rng: Random | None = None, like: int = 0
    ) -> Iterator[int]:
        """Every solved state below this one: in random order if there is an `rng`, or else trying first the
        candidates whose bits are set in `like`."""
        guards, placing = self.fields.guards, self.fields.placing
        stack: list[tuple[int, int, int]] = []
        for _ in range(budget):
            state = self.settle(state, rule) if rule else self.propagate(state)
            if state & guards:
                first, options = self._tightest(state)
            else:
                if state:
                    yield state
                if not stack:
                    return
                state, first, options = stack.pop()
            if rng:
                offset = rng.choice([each for each in range(options.bit_length()) if options >> each & 1])
            else:
                offset = (like >> first & options or options).bit_length() - 1
            if options := options ^ 1 << offset:
                stack.append((state, first, options))
            state &= placing[first + offset][0]
        raise OutOfNodesError

    def _tightest(self, state: int) -> tuple[int, int]:
        """The first bit and the candidates of an open field that has the fewest; of a cell, if one is as
        good as any."""
        size, guards = self.board.size, self.fields.cell_guards
        # None has fewer than two, and the cells alone are quicker to look at.
        cells, opened = state & self.fields.cell_bits, state & guards
        ones = opened >> size
        rest = cells & cells - ones
        if pairs := (rest & rest - ones) - ones & guards ^ opened:
            first = pairs.bit_length() - 1 - size
            return first, cells >> first & (1 << size) - 1
        guards = self.fields.guards
        opened = state & guards
        ones = opened >> size
        rest = state
        while (less := rest - ones) & guards == opened:
            rest &= less
        fewest = less & guards ^ opened
        first = (fewest & self.fields.cell_guards or fewest).bit_length() - 1 - size
        return first, state >> first & (1 << size) - 1

    def solved(self, state: int) -> bool:
        return bool(state) and not state & self.fields.guards

    def masks(self, state: int) -> list[int]:
        """Each cell's candidates, with bit `digit - 1` for a digit."""
        size = self.board.size
        end, full = len(self.board.cells) * (size + 1), (1 << size) - 1
        state &= self.fields.cell_bits
        return [state >> first & full for first in range(0, end, size + 1)]

    def placed(self, state: int) -> Givens:
        """The digit of each filled cell."""
        size, guards = self.board.size, state & self.fields.cell_guards
        return tuple(
            None if guards >> cell * (size + 1) + size & 1 else mask.bit_length()
            for cell, mask in enumerate(self.masks(state))
        )

    def digits(self, state: int) -> tuple[int, ...]:
        """The solution in a solved state."""
        return tuple(map(int.bit_length, self.masks(state)))


@lru_cache(maxsize=8)
def engine_for(board: Board) -> Engine:
    return Engine(board)

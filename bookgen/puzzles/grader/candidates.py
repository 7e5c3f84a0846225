"""A position part-way through a puzzle: the digits placed, and the candidates left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress
from math import inf
from typing import Any, TypeVar

from bookgen.model.board import Board, House
from bookgen.model.step import Candidate, Step
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS, packing_of

T = TypeVar("T")

_TWO_BITS = frozenset(1 << high | 1 << low for high in range(32) for low in range(high))


class Candidates:
    """What a technique reads. Digits count from 1, and a filled cell has no candidates.

    A kind's own technique needs only `board`, `value`, `candidates`, `mask`, `places` and `present`.
    """

    __slots__ = ("_fields", "_memo", "_unpacked", "board", "ceiling", "packing", "sifted", "state", "values")

    def __init__(self, board: Board, givens: Sequence[int | None]) -> None:
        self.board = board
        self.packing = packing = packing_of(board)
        self.values = list(givens)
        #: No step rated higher is wanted, so a technique whose steps differ in rating may stop early.
        self.ceiling = inf
        #: Easier techniques are tried first, so one may skip a step that has an easier twin.
        self.sifted = False
        state, after, width = packing.everything, packing.after, packing.width
        for cell, digit in enumerate(givens):
            if digit:
                state &= after[cell * width + digit - 1]
        self.state = state
        self._unpacked = -1
        self._fields: tuple[int, ...] = ()
        self._memo: dict[object, tuple[int, Any]] = {}

    def value(self, cell: int) -> int | None:
        return self.values[cell]

    def candidates(self, cell: int) -> tuple[int, ...]:
        return DIGITS[self.fields[cell]]

    def mask(self, cell: int) -> int:
        """The cell's candidates as bits, digit 1 lowest. `fields[cell]` is quicker in a loop."""
        return self.fields[cell]

    def places(self, house: House, digit: int) -> tuple[int, ...]:
        """The cells of the house in which the digit is a candidate."""
        positions = POSITIONS[self.fields[self.packing.start_of[house] + digit - 1]]
        return tuple(house.cells[position] for position in positions)

    def present(self, cells: Iterable[int], digits: Sequence[int]) -> tuple[Candidate, ...]:
        """Those of the digits that are still candidates in the cells."""
        fields = self.fields
        return tuple([(cell, digit) for cell in cells for digit in digits if fields[cell] >> digit - 1 & 1])

    def seen_by_all(self, cells: Iterable[int], digit: int) -> tuple[Candidate, ...]:
        """The candidates of this digit in cells that are peers of all these."""
        seen = self.state >> digit - 1
        for cell in cells:
            seen &= self.packing.peers[cell]
        return tuple((cell, digit) for cell in self.packing.cells_in(seen))

    def with_two(self, fields: range) -> Iterator[int]:
        """Those of these fields that have just two candidates."""
        return compress(fields, map(_TWO_BITS.__contains__, self.fields[fields.start : fields.stop]))

    @property
    def fields(self) -> tuple[int, ...]:
        """Every field of the packing, the cells' first."""
        if self._unpacked is not self.state:
            self._unpacked = self.state
            self._fields = self.packing.unpack(self.state)
        return self._fields

    @property
    def solved(self) -> bool:
        return not self.state

    def empty_fields(self) -> int:
        """The guard of each cell that has no candidate, and of each digit that has no place in a house."""
        return self.state & (self.packing.guards ^ self.packing.occupied(self.state))

    def shared(self, work: Callable[["Candidates"], T]) -> T:
        """`work(self)`, done once for a position however many techniques ask."""
        known = self._memo.get(work)
        if known is None or known[0] is not self.state:
            known = self._memo[work] = self.state, work(self)
        result: T = known[1]
        return result

    def notes(self, subject: object) -> dict[int, int]:
        """What a technique has noted in earlier positions of this grid, which had all these candidates."""
        state, known = self._memo.get(subject) or (0, {})
        notes: dict[int, int] = known if self.state & state == self.state else {}
        self._memo[subject] = self.state, notes
        return notes

    def copy(self) -> "Candidates":
        twin = Candidates(self.board, ())
        twin.state, twin.values = self.state, self.values.copy()
        return twin

    def place(self, cell: int, digit: int) -> None:
        self.values[cell] = digit
        self.state &= self.packing.after[cell * self.packing.width + digit - 1]

    def remove(self, cell: int, digit: int) -> None:
        self.state ^= self.state & self.packing.bits[cell * self.packing.width + digit - 1]

    def apply(self, step: Step) -> None:
        for cell, digit in step.removals:
            self.remove(cell, digit)
        for cell, digit in step.placements:
            self.place(cell, digit)

    def remainder(self, step: Step) -> Step | None:
        """What is still to be done of a step that was found in an earlier position, if anything."""
        placements = tuple(placed for placed in step.placements if not self.values[placed[0]])
        removals = tuple((cell, digit) for cell, digit in step.removals if self.mask(cell) >> digit - 1 & 1)
        if (placements, removals) == (step.placements, step.removals):
            return step
        return replace(step, placements=placements, removals=removals) if placements or removals else None

    def place_all(self, bits: int) -> int:
        """Places the candidates that these bits stand for, as far as they are still open, and counts them."""
        packing, state, values = self.packing, self.state, self.values
        nodes, after, width = packing.nodes, packing.after, packing.width
        count = 0
        while bits := bits & state:
            node = nodes[bits.bit_length() - 1]
            values[node // width] = node % width + 1
            state &= after[node]
            count += 1
        self.state = state
        return count

    def fill_singles(self, fields: int) -> None:
        """Places singles, of the fields in this mask only, until there is none."""
        while singles := self.packing.singles(self.state) & fields:
            self.place_all(singles)

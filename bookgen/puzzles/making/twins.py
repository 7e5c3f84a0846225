"""Keeps puzzles with one solution apart. They may be no repeats, but each gives the other away."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from bookgen.model.puzzle import Puzzle

Slot = TypeVar("Slot", bound=Hashable)

#: After this many twins for one slot, no other solution is taken to be left. The numbers 1 to 9 make eight
#: magic squares, and so many draws miss the last of them about once in 200,000 times.
_DRAWS = 90


class Twins(Generic[Slot]):
    """`beside` gives the slots that a reader sees together with one; `held` has those already filled."""

    def __init__(self, beside: Callable[[Slot], Iterable[Slot]], held: Mapping[Slot, Puzzle]) -> None:
        self._beside = beside
        self._solutions = {slot: puzzle.solution for slot, puzzle in held.items()}
        self._refused: Counter[Slot] = Counter()
        #: The slots that had to take a twin.
        self.unavoidable: list[Slot] = []

    def has_twin(self, slot: Slot, puzzle: Puzzle) -> bool:
        return any(
            self._solutions.get(each) == puzzle.solution for each in self._beside(slot) if each != slot
        )

    def offer(self, slot: Slot, puzzle: Puzzle) -> bool:
        """Whether the slot takes this new puzzle."""
        if self._refused[slot] < _DRAWS and self.has_twin(slot, puzzle):
            self._refused[slot] += 1
            return False
        self.put(slot, puzzle)
        return True

    def put(self, slot: Slot, puzzle: Puzzle) -> None:
        if self.has_twin(slot, puzzle):
            self.unavoidable.append(slot)
        self._solutions[slot] = puzzle.solution

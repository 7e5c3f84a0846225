"""The puzzles that may not be printed again. Each kind says what counts as a repeat."""

from collections.abc import Hashable
from functools import cache

from bookgen.model.diagnostics import Message, Place
from bookgen.model.puzzle import Puzzle
from bookgen.puzzles.kinds import kind_named

Label = Message | Place | str

_kind = cache(kind_named)


class Seen:
    def __init__(self) -> None:
        self._labels: dict[Hashable, Label] = {}
        self._lookalikes: dict[Hashable, tuple[tuple[Puzzle, Label], ...]] = {}

    def copy(self) -> "Seen":
        """One that can be added to without changing this. No puzzle is looked at again."""
        other = Seen()
        other._labels, other._lookalikes = self._labels.copy(), self._lookalikes.copy()
        return other

    def update(self, other: "Seen") -> None:
        """Remembers another's puzzles too, without looking at them again."""
        self._labels |= other._labels
        for key, lookalikes in other._lookalikes.items():
            self._lookalikes[key] = self._lookalikes.get(key, ()) + lookalikes

    def add(self, puzzle: Puzzle, label: Label = "") -> None:
        """Remembers the puzzle; `label` is what `clash` will call it."""
        kind = _kind(puzzle.kind)
        self._labels.setdefault(kind.identity(puzzle), label)
        if (silhouette := kind.silhouette(puzzle)) is not None:
            key = puzzle.kind, silhouette
            self._lookalikes[key] = (*self._lookalikes.get(key, ()), (puzzle, label))

    def clash(self, puzzle: Puzzle) -> Label | None:
        """The label, which may be empty, of a puzzle that this one repeats; None if it is new."""
        kind = _kind(puzzle.kind)
        if (label := self._labels.get(kind.identity(puzzle))) is not None:
            return label
        lookalikes = self._lookalikes.get((puzzle.kind, kind.silhouette(puzzle)), ())
        return next((label for other, label in lookalikes if kind.disguises(puzzle, other)), None)

"""The puzzles that may not be printed again. Each kind says what counts as a repeat."""

from collections.abc import Hashable
from functools import cache

from bookgen.model.puzzle import Puzzle
from bookgen.puzzles.kinds import kind_named

_kind = cache(kind_named)


class Seen:
    def __init__(self) -> None:
        self._labels: dict[Hashable, str] = {}
        self._lookalikes: dict[Hashable, list[tuple[Puzzle, str]]] = {}

    def add(self, puzzle: Puzzle, label: str = "") -> None:
        """Remembers the puzzle; `label` is what `clash` will call it."""
        kind = _kind(puzzle.kind)
        self._labels.setdefault(kind.identity(puzzle), label)
        if (silhouette := kind.silhouette(puzzle)) is not None:
            self._lookalikes.setdefault((puzzle.kind, silhouette), []).append((puzzle, label))

    def clash(self, puzzle: Puzzle) -> str | None:
        """The label, which may be empty, of a puzzle that this one repeats; None if it is new."""
        kind = _kind(puzzle.kind)
        if (label := self._labels.get(kind.identity(puzzle))) is not None:
            return label
        lookalikes = self._lookalikes.get((puzzle.kind, kind.silhouette(puzzle)), ())
        return next((label for other, label in lookalikes if kind.disguises(puzzle, other)), None)

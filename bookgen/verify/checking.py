"""What the volumes and editions of one folder share while it is verified."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from bookgen.host.workers import Workers
from bookgen.model.progress import Progress, steps, unwatched
from bookgen.model.puzzle import Puzzle

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Checking:
    """By default it is out of sight, and stays in this process."""

    progress: Progress = unwatched
    workers: Workers = field(default_factory=lambda: Workers(1))
    #: Each puzzle as it was graded again, or None if it has no grade.
    grades: dict[Puzzle, Puzzle | None] = field(default_factory=dict)

    def each(self, work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """The results in order, wherever they are worked out. One item alone is not worth a report."""
        results = self.workers.map(work, items)
        for _ in steps(items, "verify", self.progress if len(items) > 1 else unwatched):
            yield next(results)

"""What a product hands on from each stage of a build: a Plan, a Layout, an Outcome."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, Self

from bookgen.model.diagnostics import Diagnostic, Message, say
from bookgen.model.progress import Progress, steps
from bookgen.model.record import Record, Spot
from bookgen.pages.layout.page import Document, Page
from bookgen.products.job import Config, Job
from bookgen.products.printed import Printed


@dataclass(frozen=True)
class Tally:
    kept: int = 0
    made: int = 0
    dropped: int = 0
    #: Puzzles that come from a file, or back from retirement.
    added: int = 0
    renumbered: int = 0

    @property
    def message(self) -> Message:
        added = say("build.added", count=self.added) if self.added else None
        moved = say("build.renumbered", count=self.renumbered) if self.renumbered else say("build.unmoved")
        return say(
            "build.tally", kept=self.kept, made=self.made, added=added, dropped=self.dropped, moved=moved
        )


@dataclass(frozen=True)
class Plan(ABC, Generic[Config]):
    """Which puzzles are kept, which retire and which are to be made."""

    job: Job[Config]
    tally: Tally
    #: Whether every puzzle is there.
    is_made: bool

    @property
    def imported(self) -> Sequence[Path]:
        """Files whose puzzles are taken over, so that sharing a seed with them is no accident."""
        return ()

    @abstractmethod
    def make(self, progress: Progress) -> Self:
        """The same plan with its new puzzles."""

    @abstractmethod
    def lay_out(self, progress: Progress) -> "Layout":
        """A stand-in takes the place of each puzzle that is not made, and needs the same room. So whatever
        cannot be printed is refused before any puzzle is made."""


@dataclass(frozen=True)
class Layout(ABC):
    plan: Plan[Any]
    #: By the name of their file. No page is drawn until it is asked for.
    documents: Mapping[str, Document]
    #: The main PDF's page count; where that cannot be known yet, the least that it can be.
    pages: int | None
    #: All that the product has to tell of this build.
    notes: Sequence[Diagnostic]
    #: Of a book, its other editions by name.
    editions: Mapping[str, "Layout"] = field(default_factory=dict, kw_only=True)

    @abstractmethod
    def render(self, progress: Progress) -> "Outcome": ...


@dataclass(frozen=True)
class Outcome:
    puzzles: Sequence[Record]
    retired: Sequence[Record]
    #: What `verify` needs to know, beside what every product stores.
    settings: Mapping[str, Any]
    files: Mapping[str, bytes]
    #: Files of earlier builds that still belong in the folder. All others of theirs are stale.
    untouched: Sequence[str] = ()
    #: Of handouts, the label of the set that was built.
    label: str | None = None
    #: What each page of the files holds.
    printed: Printed = field(default_factory=dict)


def drawn(documents: Mapping[str, Document], progress: Progress) -> dict[str, Document]:
    """With every page drawn, once."""
    return {
        name: replace(each, pages=list(steps(each.pages, "render", progress)))
        for name, each in documents.items()
    }


def spots(file: str, pages: Iterable[Page]) -> Iterator[tuple[str, Spot]]:
    """Each puzzle id on the pages with its place, as the manifest gives it: from the bottom left."""
    for number, page in enumerate(pages, 1):
        for placed in page.placements:
            x, _, width, height = placed.box
            box = tuple(round(value, 3) for value in (x, page.height - placed.box.bottom, width, height))
            yield placed.id, Spot(file, number, placed.role, box)

"""What a product is given to work from, and what it hands back."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from bookgen.config.common import Common
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.record import Origin, Record, Spot
from bookgen.pages.layout.page import Page
from bookgen.puzzles.making.batch import ExhaustedError, Order, OrderError, make_all
from bookgen.store.avoid import Avoided
from bookgen.store.manifest import Manifest

Config = TypeVar("Config", bound=Common, covariant=True)
#: Given the number of puzzles to make, yields the function to call as each is done.
Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]


@dataclass(frozen=True)
class Options:
    """The flags of `bookgen build`."""

    seed: int | None = None
    jobs: int | None = None
    fresh: bool = False
    redo: tuple[str, ...] = ()
    locked: bool = False
    dry_run: bool = False
    dates: str | None = None
    set: str | None = None


@dataclass(frozen=True)
class Tally:
    kept: int = 0
    made: int = 0
    dropped: int = 0
    #: Puzzles that come from a file, or back from retirement.
    added: int = 0
    renumbered: int = 0

    def __str__(self) -> str:
        added = f", {self.added} brought in" if self.added else ""
        numbers = f"{self.renumbered} renumbered" if self.renumbered else "no number moved"
        return f"{self.kept} kept, {self.made} made{added}, {self.dropped} dropped; {numbers}"


@dataclass(frozen=True)
class Outcome:
    """A dry run fills in the tally, the pages and the notes alone."""

    tally: Tally
    #: The main PDF's page count; where a dry run cannot know it, the least that it can be.
    pages: int | None = None
    notes: Sequence[str] = ()
    puzzles: Sequence[Record] = ()
    retired: Sequence[Record] = ()
    #: What `verify` needs to know, beside what every product stores.
    settings: Mapping[str, Any] = field(default_factory=dict)
    files: Mapping[str, bytes] = field(default_factory=dict)
    #: Files of earlier builds that still belong in the folder. All others of theirs are stale.
    untouched: Sequence[str] = ()
    #: Files whose puzzles were taken over, so that sharing a seed with them is no accident.
    imported: Sequence[Path] = ()


@dataclass(frozen=True)
class Job(Generic[Config]):
    config: Config
    options: Options
    folder: Path
    #: The earlier manifest, or an empty one; either way with the seed in force.
    earlier: Manifest
    year: int
    avoided: Avoided
    progress: Progress

    def check_locked(self, tally: Tally) -> None:
        if self.options.locked and tally != Tally(kept=tally.kept):
            raise BookgenError(
                f"--locked: this build would change the puzzles ({tally}). Nothing was written. "
                "Undo the change to the config, or build without --locked."
            )

    def check_not_avoided(self, records: Iterable[Record]) -> None:
        """`avoid` keeps new puzzles out. It never replaces one that is kept or imported."""
        for record in records if self.avoided.files else ():
            clash = self.avoided.seen.clash(record.puzzle)
            if clash is not None:
                source = record.origin.source
                name = source or f"puzzle {record.number}"
                way_out = (
                    "Take it out of its file" if source else f"Replace it with --redo {record.puzzle.id}"
                )
                raise SettingError("avoid", f"{name} repeats {clash}. {way_out}, or do not avoid that file.")

    def make(
        self,
        orders: Sequence[Order],
        key_of: Callable[[Order], str],
        besides: Iterable[Record] = (),
        **choices: Any,
    ) -> list[Record]:
        """A new puzzle for each order, none a repeat of one that this folder ever held, an avoided one or
        one of `besides`. `key_of` names the setting to blame; `choices` go to `make_all`."""
        if not orders:
            return []
        seen = self.avoided.seen
        for record in (*self.earlier.puzzles, *self.earlier.retired, *self.avoided.retired, *besides):
            seen.add(record.puzzle)
        try:
            with self.progress(len(orders)) as tick:
                made = make_all(orders, seen, jobs=self.options.jobs, on_made=tick, **choices)
        except (OrderError, ExhaustedError) as error:
            raise SettingError(key_of(error.order), str(error)) from error
        return [Record(puzzle, Origin(order.request, order.slot, order.attempt)) for order, puzzle in made]


def spots(file: str, pages: Sequence[Page]) -> Iterator[tuple[str, Spot]]:
    """Each puzzle id on the pages with its place, as the manifest gives it: from the bottom left."""
    for number, page in enumerate(pages, 1):
        for placed in page.placements:
            x, _, width, height = placed.box
            box = tuple(round(value, 3) for value in (x, page.height - placed.box.bottom, width, height))
            yield placed.id, Spot(file, number, placed.role, box)


def retire(record: Record, *, replaced: bool) -> Record:
    return replace(record, placements=(), retired="replaced" if replaced else "dropped")

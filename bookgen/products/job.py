"""What a product is given to work from."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from bookgen.config.common import Common
from bookgen.config.load import Loaded
from bookgen.host.files import Files
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.progress import Progress
from bookgen.model.record import Origin, Record
from bookgen.puzzles.making.batch import Order, OrderError, make_all
from bookgen.store.avoid import Avoided
from bookgen.store.manifest import Manifest

Config = TypeVar("Config", bound=Common, covariant=True)
Key = TypeVar("Key")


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
    undo: bool = False
    volume: int | None = None
    sets: tuple[str, ...] = ()
    update: bool = False
    #: Old names and new.
    rename: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Job(Generic[Config]):
    config: Config
    #: Where that was written.
    loaded: Loaded
    options: Options
    files: Files
    folder: Path
    #: The folder's manifest as it stands, or an empty one.
    stored: Manifest
    #: The same with the seed in force, and with what --undo takes back taken back.
    earlier: Manifest
    year: int
    avoided: Avoided

    def check_not_avoided(self, records: Iterable[Record]) -> None:
        """`avoid` keeps new puzzles out. It never replaces one that is kept or imported."""
        for record in records if self.avoided.files else ():
            if (clash := self.avoided.seen.clash(record.puzzle)) is None:
                continue
            if source := record.origin.place:
                raise SettingError("avoid", say("build.import_avoided", source=source, clash=clash))
            message = say("build.kept_avoided", number=record.number, clash=clash, id=record.puzzle.id)
            raise SettingError("avoid", message)

    def make(
        self,
        orders: Sequence[Order],
        setting_of: Callable[[Order], str],
        progress: Progress,
        besides: Iterable[Record] = (),
        **choices: Any,
    ) -> list[Record]:
        """A new puzzle for each order, none a repeat of one that this folder ever held, an avoided one or
        one of `besides`. `setting_of` names the setting to blame; `choices` go to `make_all`."""
        seen, done = self.avoided.seen.copy(), count()
        for record in (*self.earlier.puzzles, *self.earlier.retired, *self.avoided.retired, *besides):
            seen.add(record.puzzle)

        def report() -> None:
            progress("make", next(done), len(orders))

        report()
        try:
            made = make_all(orders, seen, jobs=self.options.jobs, on_made=report, **choices)
        except OrderError as error:
            raise SettingError(setting_of(error.order), error.message) from error
        return [Record(puzzle, Origin(order.request, order.slot, order.attempt)) for order, puzzle in made]


def named_by(which: str, records: Iterable[Record]) -> list[Record]:
    """Those that a value of --redo names: by id, by printed number (A1 in an appendix) or by sheet."""
    word = which.strip().upper()

    def number(record: Record) -> str:
        return f"A{record.number}" if record.appendix else str(record.number).zfill(len(word))

    return [
        record
        for record in records
        if word in (record.puzzle.id, record.sheet and record.sheet.upper(), number(record))
    ]


def next_attempts(records: Iterable[Record], place_of: Callable[[Record], Key]) -> Counter[Key]:
    """For each place, the first attempt that none of these records has used."""
    attempts = Counter[Key]()
    for record in records:
        attempts[place_of(record)] = max(attempts[place_of(record)], record.origin.attempt + 1)
    return attempts


def retire(record: Record, *, replaced: bool) -> Record:
    return replace(record, placements=(), retired="replaced" if replaced else "dropped")

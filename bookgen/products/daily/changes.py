"""Which dates a build sets, and what the editor must do about it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import sha256

from bookgen.config.daily import DailyConfig
from bookgen.config.dates import Span
from bookgen.figures import is_standard
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.frozen import FrozenMap
from bookgen.model.record import Record
from bookgen.pages.theme.load import plain_theme
from bookgen.products.daily.files import IPUZ, WEB, File, files_of, has_ipuz
from bookgen.products.daily.issues import Issue, Issues, some_dates
from bookgen.store.daily_ledger import Ledger

_WITH_PREVIOUS = ("combined", "previous")
#: The settings that show in the files that are no blocks.
_SHOWN = {IPUZ: ("title", "language", "labels", "credit"), WEB: ("title", "language", "labels", "theme")}
_MOST_NAMES = 24


def look_of(config: DailyConfig) -> FrozenMap:
    typeface = config.typeface
    same = ("title", "language", "labels", "stars", "rules", "credit", "par_times", "pencil_marks")
    theme = (
        {}
        if config.theme == plain_theme()
        else {"theme": sha256(repr(config.theme).encode()).hexdigest()[:16]}
    )
    return FrozenMap(
        {
            **theme,
            "width": round(config.width, 3),
            **{key: getattr(config, key) for key in same},
            "font": config.font and [typeface.file("regular").name, typeface.file("bold").name],
            "url": config.web and config.web.url,
            "dpi": config.dpi if "png" in config.formats else None,
        }
    )


@dataclass(frozen=True)
class Changes:
    """All of this is known before a puzzle is made, so a dry run reports what the build will."""

    config: DailyConfig
    run: Span
    before: Issues
    after: Issues
    ledger: Ledger

    @cached_property
    def files(self) -> dict[date, list[File]]:
        """The dates to set: the run's, and any other whose puzzles or previous issue have changed."""
        return {
            day: files_of(self.config, issue)
            for day, issue in self.after.items()
            if self.run.holds(day) or any(self._changed(issue))
        }

    @cached_property
    def untouched(self) -> Ledger:
        return {
            day: entry for day, entry in self.ledger.items() if day in self.after and day not in self.files
        }

    def _changed(self, issue: Issue) -> tuple[bool, bool]:
        """Whether the issue's own puzzles have changed, and whether those that it solves have."""
        old = self.before.get(issue.date, Issue(issue.date, (), ()))
        return _marks(old.records) != _marks(issue.records), _marks(old.previous) != _marks(issue.previous)

    def notes(self) -> Iterator[Diagnostic]:
        if own := [issue for day, issue in self.after.items() if self.run.holds(day)]:
            numbers = [record.number for issue in own for record in issue.records]
            span = say(
                "daily.numbers" if numbers[1:] else "daily.number", first=min(numbers), last=max(numbers)
            )
            carried = own[0].previous_date
            carries = say("daily.carries", day=carried) if carried else say("daily.carries_none")
            yield note(
                "daily.issues", count=len(own), run=self.run, numbers=span, first=own[0].date, carries=carries
            )
        if withdrawn := [day for day in self.before if day not in self.after]:
            yield note("daily.withdrawn", days=some_dates(withdrawn))
        yield from self._send_again()
        yield from self._unused()

    def _send_again(self) -> Iterator[Diagnostic]:
        look = look_of(self.config)
        again = {
            day: names
            for day, files in self.files.items()
            if day in self.before and (names := [f.name for f in files if self._differs(day, f, look)])
        }
        names = [name for each in again.values() for name in each]
        if len(names) > _MOST_NAMES:
            yield note(
                "daily.send_many_again",
                count=len(names),
                names=names,
                spans=_runs(list(again), list(self.after)),
            )
        elif names:
            yield note("daily.send_again", names=names)

    def _differs(self, day: date, file: File, look: FrozenMap) -> bool:
        """Whether what the file shows has changed since it was last written."""
        own, previous = self._changed(self.after[day])
        if (own and file.holds != "previous") or (previous and file.holds in _WITH_PREVIOUS):
            return True
        entry = self.ledger.get(day)
        if entry is None or file.name not in entry.files:
            return False
        keys = _SHOWN.get(file.holds) or [
            key for key in (*look, "theme") if key != "dpi" or file.name.endswith(".png")
        ]
        return any(entry.look.get(key) != look.get(key) for key in keys)

    def _unused(self) -> Iterator[Diagnostic]:
        """Settings that did less than they seem to."""
        config = self.config
        records = [record for day in self.files for record in self.after[day].records]
        if IPUZ in config.formats and (
            left := sorted({r.date for r in records if r.date and not has_ipuz(r)})
        ):
            yield (warning("daily.no_ipuz", about="formats", days=some_dates(left)))
        if "dpi" in config.model_fields_set and "png" not in config.formats:
            yield warning("daily.dpi_unused", about="dpi")
        if config.par_times and not any(is_standard(r.puzzle.kind, r.puzzle.size) for r in records):
            yield warning("daily.par_times_unused", about="par_times")
        if config.formats == (IPUZ,):
            yield warning("daily.only_ipuz", about="formats")
        elif not {"combined", "puzzle"} & {*config.blocks}:
            yield warning("daily.only_solutions", about="blocks")


def _marks(records: Sequence[Record]) -> list[tuple[object, ...]]:
    """What tells printed puzzles apart. A stand-in differs from any stored puzzle in its attempt."""
    return [(record.date, record.number, record.origin.attempt, record.puzzle.id) for record in records]


def _runs(days: Sequence[date], issued: Sequence[date]) -> list[Span]:
    """The days as spans, each without another issue inside it."""
    turns: Mapping[date, int] = {day: turn for turn, day in enumerate(issued)}
    spans: list[Span] = []
    for day in days:
        follows = spans and turns[spans[-1].last] + 1 == turns[day]
        spans.append(Span(spans.pop().first if follows else day, day))
    return spans

"""An issue: one date's puzzles, and the puzzles whose solutions it carries."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bookgen.config.dates import Span
from bookgen.model.diagnostics import Message, say
from bookgen.model.record import Record
from bookgen.model.solutions import Terms


@dataclass(frozen=True)
class Issue:
    date: datetime.date
    records: tuple[Record, ...]
    #: The puzzles whose solutions it carries, the oldest first.
    solved: tuple[Record, ...] = ()
    terms: Terms = field(default_factory=Terms)

    @property
    def carries(self) -> tuple[datetime.date, ...]:
        return tuple(dict.fromkeys(map(date_of, self.solved)))

    @property
    def prize_record(self) -> Record | None:
        prize = self.terms.prize
        return self.records[min(prize.place, len(self.records) - 1)] if prize else None

    @property
    def playable(self) -> tuple[Record, ...]:
        """A playable page knows its puzzles' solutions, so a prize puzzle has none."""
        return tuple(record for record in self.records if record is not self.prize_record)


Issues = dict[datetime.date, Issue]
RecordsByDate = dict[datetime.date, tuple[Record, ...]]


def date_of(record: Record) -> datetime.date:
    assert record.date
    return record.date


def by_date(records: Iterable[Record]) -> RecordsByDate:
    """In order of date."""
    return {day: tuple(own) for day, own in groupby(sorted(records, key=date_of), date_of)}


def marks(records: Sequence[Record]) -> list[tuple[object, ...]]:
    """What tells printed puzzles apart. A stand-in differs from any stored puzzle in its attempt."""
    return [(record.date, record.number, record.origin.attempt, record.puzzle.id) for record in records]


def some_dates(days: Sequence[datetime.date]) -> Message:
    """For messages: a few dates in full, and many by their count and span."""
    if len(days) <= 4:
        return say("daily.few_dates", days=list(days))
    return say("daily.many_dates", count=len(days), span=Span(days[0], days[-1]))

"""An issue: one date's puzzles, and the puzzles whose solutions it carries."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from bookgen.config.dates import Span
from bookgen.model.diagnostics import Message, say
from bookgen.model.record import Record


@dataclass(frozen=True)
class Issue:
    date: datetime.date
    records: tuple[Record, ...]
    #: The previous issue's puzzles; none on the first date ever.
    previous: tuple[Record, ...]

    @property
    def previous_date(self) -> datetime.date | None:
        return self.previous[0].date if self.previous else None


Issues = dict[datetime.date, Issue]


def date_of(record: Record) -> datetime.date:
    assert record.date
    return record.date


def issues_of(records: Iterable[Record]) -> Issues:
    """In order of date. This is the one place that decides which solution an issue carries."""
    issues = {}
    previous: tuple[Record, ...] = ()
    for day, own in groupby(sorted(records, key=date_of), date_of):
        issues[day] = Issue(day, tuple(own), previous)
        previous = issues[day].records
    return issues


def some_dates(days: Sequence[datetime.date]) -> Message:
    """For messages: a few dates in full, and many by their count and span."""
    if len(days) <= 4:
        return say("daily.few_dates", days=list(days))
    return say("daily.many_dates", count=len(days), span=Span(days[0], days[-1]))

"""Which issue of a paper carries each date's solutions. This is the one place that decides it.

Every date gets one carrier, so no solution is printed twice or lost. What a sent issue carries is a fact.
Every other solution goes to an issue that is not sent: one that is built, or one that the config plans.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from bookgen.model.solutions import LONGEST_WAIT, NEXT_ISSUE, NEXT_WEEK, SAME_ISSUE, Terms

_WAIT = {SAME_ISSUE: timedelta(0), NEXT_ISSUE: timedelta(1), NEXT_WEEK: timedelta(7)}


class Route(NamedTuple):
    #: What the date's block says, and the issue that does carry its solutions. None if none is planned.
    terms: Terms
    carrier: date | None


@dataclass(frozen=True)
class Router:
    #: The issues that are not sent, built or planned, in order.
    open_dates: Sequence[date]
    sent: Set[date]
    #: For each date, the issue that carried its solutions after the last build.
    carriers: Mapping[date, date]

    def route(self, day: date, terms: Terms) -> Route:
        """`terms` has a `due` only if the block keeps its wording, and that date then stands if it can."""
        former = self.carriers.get(day)
        if former in self.sent:
            return Route(terms, former)
        if terms.due and self._first_from(terms.due) == terms.due:
            return Route(terms, terms.due)
        if day not in self.sent:
            carrier = self._carrier(day, terms, date.min)
            return Route(replace(terms, due=carrier) if terms.is_dated else terms, carrier)
        if terms.is_dated and former and self._first_from(former) == former:
            return Route(terms, former)
        return Route(terms, self._carrier(day, terms, terms.due or date.min))

    def _first_from(self, earliest: date) -> date | None:
        index = bisect_left(self.open_dates, earliest)
        return self.open_dates[index] if index < len(self.open_dates) else None

    def _carrier(self, day: date, terms: Terms, promised: date) -> date | None:
        after_closing = terms.prize.closes + timedelta(1) if terms.prize else day
        earliest = max(day + _WAIT[terms.rule], after_closing, promised)
        if terms.rule == NEXT_WEEK:
            first = earliest + timedelta((day.weekday() - earliest.weekday()) % 7)
            for weeks in range(LONGEST_WAIT // 7):
                if self._first_from(each := first + timedelta(7 * weeks)) == each:
                    return each
        return self._first_from(earliest)

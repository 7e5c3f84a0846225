"""Which issue should carry each date's solutions, worked out from what each block promises its readers."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bookgen.model.diagnostics import Message, say
from bookgen.model.solutions import LONGEST_WAIT, NEXT_WEEK, SAME_ISSUE, Terms


class SolutionChain(NamedTuple):
    """Of one paper."""

    #: In order of date.
    terms: Mapping[datetime.date, Terms]
    #: The build's own word for where each date's solutions went. It counts only for a promise that could
    #: not be kept, because the date that a sent block names has lost its issue.
    claimed: Mapping[datetime.date, datetime.date]

    def carriers(self) -> dict[datetime.date, datetime.date | None]:
        days: Sequence[datetime.date | None] = [*self.terms, None]
        return {day: self._carrier(day, days[turn + 1]) for turn, day in enumerate(self.terms)}

    def _carrier(self, day: datetime.date, following: datetime.date | None) -> datetime.date | None:
        terms = self.terms[day]
        if not terms.is_dated:
            return day if terms.rule == SAME_ISSUE else following
        if terms.due in self.terms:
            return terms.due
        claimed = self.claimed.get(day)
        return claimed if claimed and claimed >= max(terms.due or day, self._earliest(day)) else None

    def _earliest(self, day: datetime.date) -> datetime.date:
        terms = self.terms[day]
        waited = day + datetime.timedelta(7 if terms.rule == NEXT_WEEK else 1)
        return max(waited, terms.prize.closes + datetime.timedelta(1)) if terms.prize else waited

    def faults(self) -> Iterator[tuple[datetime.date, Message]]:
        last = max(self.terms, default=datetime.date.min)
        for day, carrier in self.carriers().items():
            terms = self.terms[day]
            if terms.due and terms.due < self._earliest(day):
                yield day, say("newsroom.verify.early", due=terms.due)
            elif not carrier and (last - (terms.due or self._earliest(day))).days > LONGEST_WAIT + 7:
                yield day, say("newsroom.verify.lost", day=day)

    def broken_promises(self) -> Iterator[tuple[datetime.date, Message]]:
        """Those whose solutions are still to come."""
        last = max(self.terms, default=datetime.date.min)
        for day, carrier in self.carriers().items():
            if (due := self.terms[day].due) and due < last and not carrier:
                yield day, say("newsroom.verify.moved", day=day, due=due)

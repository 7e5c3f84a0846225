"""Which dates of a paper a build sets, and how. All of it is known before a puzzle is made, so a dry run
reports what the build will."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from bookgen.config.dates import Span
from bookgen.model.record import Record
from bookgen.model.solutions import Terms
from bookgen.products.daily.files import File, files_of
from bookgen.products.daily.issues import Issue, Issues, RecordsByDate, marks
from bookgen.products.daily.papers import Look, Newspaper
from bookgen.products.daily.routing import Route, Router
from bookgen.store.daily_ledger import MAIN, Ledger

#: How far past the last built date the config is asked for an issue to carry a solution.
_HORIZON = timedelta(400)


@dataclass(frozen=True)
class Changes:
    paper: Newspaper
    run: Span
    #: The puzzles of all papers, before this build and after it.
    stored: RecordsByDate
    records: RecordsByDate
    ledger: Ledger
    #: The dates whose puzzles are sent.
    locked: frozenset[date]

    @cached_property
    def before(self) -> Issues:
        def issue(day: date) -> Issue:
            entry = self.ledger[day]
            solved = tuple(record for each in entry.carries for record in self.stored.get(each, ()))
            return Issue(day, self.stored[day], solved, entry.terms)

        return {day: issue(day) for day in sorted(self.ledger) if day in self.stored}

    @cached_property
    def sent(self) -> frozenset[date]:
        return self.locked.intersection(self.before)

    @cached_property
    def _dates(self) -> list[date]:
        return [day for day in self.records if self._has_issue(day)]

    def _has_issue(self, day: date) -> bool:
        """A sister's `days` count from the run on. A new one also takes the dates built after the run."""
        paper = self.paper
        if paper.name == MAIN or day in self.sent:
            return True
        if day in self.locked or paper.skips(day) or paper.name not in paper.main.editions:
            return False
        if self.run.holds(day) or (day > self.run.last and not self.ledger):
            return paper.appears(day)
        return day in self.ledger

    def _follows_config(self, day: date) -> bool:
        """Any other date keeps its size and wording, even if it is set again for a solution's sake."""
        if day in self.sent:
            return False
        old = self.before.get(day)
        if old is None or self.run.holds(day) or marks(old.records) != marks(self.records[day]):
            return True
        _, plan = self.paper.main.date_plans.get(day, ("", None))
        return bool(plan and plan.contest) and self.paper.terms_on(day).prize != old.terms.prize

    @cached_property
    def _anew(self) -> frozenset[date]:
        return frozenset(filter(self._follows_config, self._dates))

    @cached_property
    def routes(self) -> dict[date, Route]:
        config, last = self.paper.main, max(self.records, default=self.run.last)
        ahead = Span(max(last, config.sent or last) + timedelta(1), last + _HORIZON).days()
        planned = (day for day in ahead if config.wanted(day) and day not in config.skipped)
        router = Router(
            [*(day for day in self._dates if day not in self.sent), *filter(self.paper.appears, planned)],
            self.sent,
            {each: day for day, issue in self.before.items() for each in issue.carries},
        )
        return {day: router.route(day, self._terms(day)) for day in self._dates}

    def _terms(self, day: date) -> Terms:
        return self.paper.terms_on(day) if day in self._anew else self.before[day].terms

    @cached_property
    def carried(self) -> dict[date | None, Issue]:
        """By the date of the issue, built or not, that carries them: the solutions alone."""
        solved: dict[date | None, list[Record]] = defaultdict(list)
        for day, route in self.routes.items():
            solved[route.carrier] += self.records[day]
        return {day: Issue(day or date.max, (), tuple(records)) for day, records in solved.items()}

    @cached_property
    def after(self) -> Issues:
        return {
            day: replace(self.carried.get(day, Issue(day, ())), records=self.records[day], terms=route.terms)
            for day, route in self.routes.items()
        }

    @cached_property
    def looks(self) -> dict[date, Look]:
        """The dates to set: those that follow the config, and any other of which something has changed."""
        return {
            day: self.paper.look_on(day) if day in self._anew else self.paper.look_as(self.ledger[day].look)
            for day, issue in self.after.items()
            if day in self._anew or (day not in self.sent and any(self.changed(issue)))
        }

    @cached_property
    def files(self) -> dict[date, list[File]]:
        return {day: files_of(look.config, self.after[day]) for day, look in self.looks.items()}

    @cached_property
    def neighbours(self) -> frozenset[date]:
        """The dates that are set again only for a solution's sake."""
        return frozenset(self.looks.keys() - self._anew)

    @cached_property
    def untouched(self) -> Ledger:
        return {
            day: entry for day, entry in self.ledger.items() if day in self.after and day not in self.looks
        }

    def changed(self, issue: Issue) -> tuple[bool, bool]:
        """Whether the issue's puzzles or their terms have changed, and whether those that it solves have."""
        old = self.before.get(issue.date, Issue(issue.date, ()))
        own = marks(old.records) != marks(issue.records) or old.terms != issue.terms
        return own, marks(old.solved) != marks(issue.solved)

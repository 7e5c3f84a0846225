"""Dailies: the calendar."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from bookgen.config.dates import Span
from bookgen.figures import board_name, is_standard
from bookgen.locales import Words
from bookgen.model.record import Record
from bookgen.model.units import MM
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Box
from bookgen.products.daily import DailyLayout
from bookgen.products.daily.changes import Changes
from bookgen.products.daily.contest import winning_entry
from bookgen.products.daily.files import PROOF
from bookgen.products.daily.laid_paper import LaidPaper
from bookgen.products.daily.papers import Look
from bookgen.store.daily_ledger import MAIN
from bookgen.studio.views.base import View
from bookgen.studio.words import Json


@dataclass(frozen=True)
class _AsMade(LaidPaper):
    """One date that a build would leave alone, to be looked at."""

    day: date

    @cached_property
    def shown(self) -> dict[date, Look]:
        return {self.day: self.changes.paper.look_as(self.changes.ledger[self.day].look)}


@dataclass
class DailyView(View):
    layout: DailyLayout

    def facts(self, language: str) -> Json:
        config, main = self.layout.plan.job.config, self.layout.papers[0].changes
        issues = [issue for day, issue in main.after.items() if main.run.holds(day)]
        proof = {"file": PROOF, "role": "proof", "count": len(self.layout.documents[PROOF].pages), "jump": []}
        made = Span(min(main.stored), max(main.stored)).days() if main.stored else ()
        dates, words = sorted({*main.run.days(), *made}), Words(language)
        papers = [
            {
                "name": paper.changes.paper.name,
                "days": [self._day(paper, day, words) for day in dates],
                "has_past": _has_past(paper.changes),
            }
            for paper in self.layout.papers
            if paper.changes.after or paper.changes.paper.name in (MAIN, *config.editions)
        ]
        return {
            "parts": [proof | {"width": config.page[0], "height": config.page[1]}],
            "puzzles": sum(len(issue.records) for issue in issues),
            "issues": len(issues),
            "width": config.width / MM,
            "days": papers[0]["days"],
            "papers": papers[1:],
        }

    def _day(self, paper: LaidPaper, day: date, words: Words) -> Json:
        config, changes = self.layout.plan.job.config, paper.changes
        route, issue = changes.routes.get(day), changes.after.get(day)
        prize = issue and issue.prize_record
        records = issue.records if issue else ()
        is_known = prize and str(prize.number) in self._made
        return {
            "date": str(day),
            "in_run": changes.run.holds(day),
            "file": _as_made(paper, day) if day in changes.untouched else _block(paper, day),
            "numbers": [record.number for record in records],
            "names": [_name(record, words) for record in records],
            "made": bool(records) and day in changes.stored,
            "sent": day in changes.sent,
            "skipped": day in config.skipped or changes.paper.skips(day),
            "special": day in config.date_plans,
            "prize": bool(route and route.terms.prize),
            "winner": winning_entry(issue, words) if issue and is_known else None,
            "solved_on": route and route.carrier and str(route.carrier),
        }

    def document(self, file: str) -> Document | None:
        for paper in self.layout.papers:
            for day in paper.changes.untouched:
                if _as_made(paper, day) == file:
                    alone = _AsMade(paper.changes, paper.setters, day)
                    return alone.documents.get(_block(alone, day) or "")
        return super().document(file)

    def framed(self, file: str, page: Page) -> Box | None:
        """A block has no margin of its own."""
        margin = 0.06 * page.width
        if file.rpartition("/")[2] == PROOF:
            return None
        return Box(-margin, -margin, page.width + 2 * margin, page.height + 2 * margin)

    def made(self) -> dict[str, Record]:
        stock = self.layout.plan.stock
        return {str(record.number): record for record in stock.records if record.number not in stock.missing}

    def thumbnails(self) -> list[tuple[str, int]]:
        main = self.layout.papers[0]
        blocks = [(name, 1) for day in main.shown if (name := _block(main, day))]
        return blocks[1:3] or blocks or [(PROOF, 1)]


def _has_past(changes: Changes) -> bool:
    """Under a new name a paper starts at the run's first unsent date, without the solutions that it owes."""
    return any(day in changes.sent or day < changes.run.first for day in changes.ledger)


def _block(paper: LaidPaper, day: date) -> str | None:
    return next(iter(paper.blocks(day)), None) if day in paper.shown else None


def _as_made(paper: LaidPaper, day: date) -> str:
    """In place of a file's name, which would take that date's own settings to work out."""
    return f"{paper.changes.paper.name}:{day}"


def _name(record: Record, words: Words) -> str:
    puzzle = record.puzzle
    level = words(f"level.{puzzle.level}")
    if is_standard(puzzle.kind, puzzle.size):
        return level
    return f"{board_name(puzzle.kind, puzzle.size, words)} · {level}"

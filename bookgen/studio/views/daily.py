"""Dailies: the calendar."""

from dataclasses import dataclass
from datetime import date

from bookgen.figures import board_name, is_standard
from bookgen.locales import Words
from bookgen.model.record import Record
from bookgen.model.units import MM
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Box
from bookgen.products.daily import DailyLayout
from bookgen.products.daily.files import PROOF
from bookgen.studio.views.base import View
from bookgen.studio.words import Json


@dataclass
class DailyView(View):
    layout: DailyLayout

    def facts(self, language: str) -> Json:
        config, changes = self.layout.plan.job.config, self.layout.plan.changes
        issues = [issue for day, issue in changes.after.items() if changes.run.holds(day)]
        proof = {"file": PROOF, "role": "proof", "count": len(self.layout.documents[PROOF].pages), "jump": []}
        return {
            "parts": [proof | {"width": config.page[0], "height": config.page[1]}],
            "puzzles": sum(len(issue.records) for issue in issues),
            "issues": len(issues),
            "width": config.width / MM,
            "days": [self._day(day, Words(language)) for day in changes.run.days()],
        }

    def _day(self, day: date, words: Words) -> Json:
        config, changes = self.layout.plan.job.config, self.layout.plan.changes
        records = changes.after[day].records if day in changes.after else ()
        wanted = config.wanted(day)
        return {
            "date": str(day),
            "file": self._block(day),
            "numbers": [record.number for record in records],
            "names": [_name(record, words) for record in records],
            "sent": day in changes.before,
            "skipped": day in config.skipped,
            "special": wanted != config.weekdays.get(day.weekday(), ()),
        }

    def _block(self, day: date) -> str | None:
        names = (file.pdf for file in self.layout.plan.changes.files.get(day, ()))
        return next((name for name in names if name in self.layout.documents), None)

    def framed(self, file: str, page: Page) -> Box | None:
        """A block has no margin of its own."""
        margin = 0.06 * page.width
        return (
            None
            if file == PROOF
            else Box(-margin, -margin, page.width + 2 * margin, page.height + 2 * margin)
        )

    def made(self) -> dict[str, Record]:
        stock = self.layout.plan.stock
        return {str(record.number): record for record in stock.records if record.number not in stock.missing}

    def thumbnails(self) -> list[tuple[str, int]]:
        blocks = [(name, 1) for day in self.layout.plan.changes.files if (name := self._block(day))]
        return blocks[1:3] or blocks or [(PROOF, 1)]


def _name(record: Record, words: Words) -> str:
    puzzle = record.puzzle
    level = words(f"level.{puzzle.level}")
    if is_standard(puzzle.kind, puzzle.size):
        return level
    return f"{board_name(puzzle.kind, puzzle.size, words)} · {level}"

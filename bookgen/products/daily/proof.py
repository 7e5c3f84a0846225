"""proof.pdf: the run as a calendar, a month to a page, with each day's first puzzle in its square."""

from calendar import Calendar
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import fsum

from bookgen.config.daily import DailyConfig
from bookgen.config.dates import Span
from bookgen.figures import puzzle_figure
from bookgen.model.record import Record
from bookgen.model.units import MM
from bookgen.pages.layout.blocks import Heading
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Frame, Item, Row, draw_column, joined, page_of, paginate
from bookgen.pages.layout.gallery import Gallery, LabelledGrid, Specimen, place_figure
from bookgen.pages.layout.grid import extent, least_cell
from bookgen.pages.layout.label import Label
from bookgen.pages.layout.page import Bookmark, Page
from bookgen.pages.layout.shapes import Box, line, rectangle
from bookgen.pages.layout.style import Style
from bookgen.pages.layout.text import Pen, capitalised
from bookgen.pages.theme.inks import grey
from bookgen.pages.theme.typeface import Face
from bookgen.products.daily.contest import winning_entry
from bookgen.products.daily.issues import Issue, Issues, date_of
from bookgen.products.daily.phrases import Phrase
from bookgen.products.daily.routing import Route
from bookgen.products.daily.wording import Wording

#: The proof is for an office printer, and its grids are to be recognised, not solved.
LEAST_TYPE, LEAST_LINE = 4.0, 0.25

_MARGIN, _HEAD, _PAD = 12 * MM, 62.0, 5.0
# The width of a weekday that has no issue all month, as a share of the others'.
_IDLE = 0.4
_DAY_LINE, _NOTE_LINE = 14.0, 9.5
_MOST_NAMED = 3


@dataclass(frozen=True)
class Proof:
    config: DailyConfig
    wording: Wording
    run: Span
    issues: Issues
    routes: Mapping[date, Route]

    def pages(self) -> tuple[Page, ...]:
        firsts = (day for day in self.run.days() if day.day == 1 or day == self.run.first)
        return (*(page for first in firsts for page in self._month(first)), *self._prizes())

    @cached_property
    def _style(self) -> Style:
        return Style(self.config.typeface, self.config.theme, LEAST_TYPE, LEAST_LINE)

    def _pen(self, face: Face, size: float, black: float = 1) -> Pen:
        """The calendar is the editor's tool, with room for just these sizes: no theme changes them."""
        return Pen(self.config.typeface, face, size, grey(black))

    @cached_property
    def _area(self) -> Box:
        return Box(0, 0, *self.config.page).inset(_MARGIN)

    def _month(self, first: date) -> Iterator[Page]:
        weeks = Calendar().monthdatescalendar(first.year, first.month)
        days = [day for week in weeks for day in week if day.month == first.month]
        issues = {day: self.issues[day] for day in days if day in self.issues and self.run.holds(day)}
        records = [record for issue in issues.values() for record in issue.records]
        month = self.wording.months[first.month - 1]
        name = capitalised(self.wording.words("daily.proof.month", month=month, year=first.year))
        area, items = self._area, [Bookmark(name), *self._head(name, records)]

        busy = {day.weekday() for day in issues} | self.config.weekdays.keys()
        shares = [1 if weekday in busy else _IDLE for weekday in range(7)]
        unit, height = area.width / fsum(shares), (area.height - _HEAD) / len(weeks)
        pen = self._pen("bold", 9)
        for column, weekday in enumerate(self.wording.weekdays):
            left, width = area.x + unit * fsum(shares[:column]), unit * shares[column]
            text = weekday if pen.width(weekday) <= width - _PAD else weekday[:3]
            items.append(pen.write(capitalised(text), left + _PAD, area.y + _HEAD - 5))
            for row, week in enumerate(weeks):
                if (day := week[column]).month == first.month:
                    box = Box(left, area.y + _HEAD + row * height, width, height)
                    items += self._day(day, issues.get(day), box)
        items.append(line((area.x, area.y + _HEAD), (area.right, area.y + _HEAD), 1.25))
        page = page_of(*self.config.page, items)
        yield page
        shown = {placement.id for placement in page.placements}
        yield from self._others(name, [record for record in records if str(record.number) not in shown])

    def _head(self, name: str, records: Sequence[Record]) -> Iterator[Item]:
        area, words = self._area, self.wording.words
        large, bold, small = self._pen("bold", 30), self._pen("bold", 12), self._pen("regular", 10)
        name = large.shorten(name, 0.6 * area.width)
        room = area.width - large.width(name) - 20
        yield large.write(name, area.x, area.y + 28)
        title = self.wording.title
        yield bold.write(bold.shorten(title, room), area.right, area.y + 15, "right")
        if numbers := sorted(record.number for record in records):
            span = words.plural("daily.proof.span", len(numbers), first=numbers[0], last=numbers[-1])
            yield small.write(small.shorten(span, room), area.right, area.y + 28, "right")

    def _day(self, day: date, issue: Issue | None, box: Box) -> Iterator[Item]:
        inner, idle = box.inset(_PAD), issue is None and self.run.holds(day)
        yield rectangle(box, stroke=grey(0.45), width=0.5, fill=grey(0.07) if idle else None)
        pen = self._pen("bold", 13) if issue else self._pen("regular", 13, 0.5)
        yield pen.write(str(day.day), inner.x, inner.y + 9.5)
        if issue:
            yield from self._issue(issue, inner)
        elif idle and self.config.wanted(day):
            small = self._pen("regular", 8, 0.7)
            lines = small.wrap(self.wording.words("daily.proof.no_issue"), inner.width)[:3]
            yield from small.write_lines(lines, inner.centre[0], inner.centre[1] - small.size, "centre")

    def _issue(self, issue: Issue, box: Box) -> Iterator[Item]:
        wording, first = self.wording, issue.records[0]
        pen, quiet = self._pen("bold", 8), self._pen("regular", 6.5, 0.7)
        numbers = quiet.shorten(wording.number(_numbers(issue.records)), box.width - 17)
        yield quiet.write(numbers, box.right, box.y + 9.5, "right")
        none = "daily.proof.first" if issue.date == next(iter(self.issues)) else "daily.proof.carries_none"
        carries = wording.words(
            "daily.proof.carries" if issue.solved else none, numbers=_numbers(issue.solved)
        )
        yield quiet.write(quiet.shorten(carries, box.width), box.x, box.bottom)

        names = [self._name(record) for record in issue.records]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [", ".join(names[_MOST_NAMED - 1 :])]
        figure, top = self._figure(first), box.y + _DAY_LINE
        columns, rows = extent(figure)
        cell = min(box.width / columns, (box.bottom - top - (len(names) + 1) * _NOTE_LINE) / rows)
        if cell >= least_cell(figure, self._style):
            yield from place_figure(str(first.number), "puzzle", figure, box.x, top, cell, self._style)
            top += rows * cell
        else:
            text = quiet.shorten(wording.words("daily.proof.overleaf"), box.width)
            yield quiet.write(text, box.x, top + (len(names) + 1) * _NOTE_LINE)
        for index, name in enumerate(names, 1):
            fitted = Phrase(name, pen).within(box.width, quiet.size - 0.5).pen
            yield fitted.write(fitted.shorten(name, box.width), box.x, top + index * _NOTE_LINE)

    def _name(self, record: Record) -> str:
        return " · ".join(filter(None, (self.wording.level(record), self.wording.board(record))))

    def _figure(self, record: Record) -> Figure:
        return puzzle_figure(record.puzzle, record.symbols, self.wording.words)

    def _others(self, month: str, records: Sequence[Record]) -> Iterator[Page]:
        """A day's further puzzles, and boards too large for its square."""
        if not records:
            return
        frame = self._frame
        heading = Heading(self.wording.words("daily.proof.more", month=month)).rows(frame)
        gallery = Gallery(frame, "puzzle", fsum(row.height for row in heading), largest_cell=24, close=True)
        rows = gallery.in_columns([self._labelled_grid(record, frame.width / 3) for record in records])
        yield from self._paged([*heading, *rows])

    @property
    def _frame(self) -> Frame:
        return Frame(self._area.width, self._area.height, self._style.scale(8))

    def _paged(self, rows: Sequence[Row]) -> Iterator[Page]:
        for column in paginate(rows, self._area.height):
            yield page_of(*self.config.page, draw_column(column, self._area.x, self._area.y, {}))

    def _prizes(self) -> Iterator[Page]:
        """The winning entry of each contest that opens or is solved in the run, or stays open through it."""
        area, wording, words = self._area, self.wording, self.wording.words
        bold, plain, rows = self._pen("bold", 12), self._pen("regular", 10), list[Row]()
        for day, issue in self.issues.items():
            record, prize, carrier = issue.prize_record, issue.terms.prize, self.routes[day].carrier
            if not (record and prize and day <= self.run.last and (carrier or date.max) >= self.run.first):
                continue
            title = winning_entry(issue, words)
            closes = words("daily.contest.closes", date=wording.date_within(prize.closes))
            due = wording.promise(replace(issue.terms, due=carrier), 1, wording.date_within(carrier or day))
            text = f"{wording.date(day)}. {closes} {due}"
            rows.append(
                joined([Phrase(title, bold).row(area.width, 14), Phrase(text, plain).row(area.width)])
            )
        if rows:
            yield from self._paged([*Heading(words("daily.proof.prizes")).rows(self._frame), *rows])

    def _labelled_grid(self, record: Record, width: float) -> LabelledGrid:
        figure, pen = self._figure(record), self._pen("regular", 10)
        title = pen.shorten(self.wording.number(record.number), width / 2)
        detail = f"{self.wording.words.date(date_of(record), 'EEE d')} · {self._name(record)}"
        label = Label(title, pen.shorten(capitalised(detail), width))
        model = Specimen(figure, label)
        return LabelledGrid(str(record.number), "puzzle", model, lambda: figure, lambda _: label)


def _numbers(records: Sequence[Record]) -> str:
    """ "7", "7–9" or "7, 31"."""
    numbers = [record.number for record in records]
    runs_on = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[-1] + 1))
    return f"{numbers[0]}–{numbers[-1]}" if runs_on else ", ".join(map(str, numbers))

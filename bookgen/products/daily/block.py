"""The block that a newspaper places on its page.

In one column, in two, and in a wide space with one puzzle:

    Sudoku              Sudoku          date      Sudoku                     date
    date                No. 8          level      No. 8          level  rules
    No. 8     level     +------------------+      +------------------+
    +-------------+     |      puzzle      |      |                  |  Solution
    |   puzzle    |     |                  |      |      puzzle      |  +-------+
    +-------------+     +------------------+      |                  |  |       |
    rules               rules      Solution       +------------------+  +-------+
       Solution                    +-------+      credit
       +-------+                   |       |
       +-------+        credit     +-------+
    credit
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import quote

from bookgen.config.daily import DailyConfig
from bookgen.model.level import Level
from bookgen.model.links import puzzle_url
from bookgen.model.patterns import fill, is_folder
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.model.units import MM
from bookgen.pages.layout.barcodes import qr_code, qr_least_side
from bookgen.pages.layout.flow import Row, height_of, joined, page_of
from bookgen.pages.layout.headings import HeadingSetter
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.rows import apart, beside, fitting_across, in_lines, lowered, space, spaced
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.style import Scale
from bookgen.pages.layout.text import Align
from bookgen.products.daily.files import web_page_name
from bookgen.products.daily.grids import LEAST_TYPE, Grids
from bookgen.products.daily.issues import Issue, date_of
from bookgen.products.daily.phrases import Phrase, fit_one_line, strip, widest
from bookgen.products.daily.wording import Wording

# Puzzles stand side by side, or a solution beside its puzzle, only where cells stay this comfortable.
_SHARED_CELL, _WIDE_CELL = 6 * MM, 7.5 * MM
_WIDE_BLOCK = 110 * MM
_SMALL_SOLUTION, _LARGE_SOLUTION = 33 * MM, 42 * MM
_LEAST_COLUMN = 27 * MM
# Spreading ink closes a QR code's gaps, so it is larger than on ordinary paper.
_QR_GROWTH = 1.15
_WIDEST_NUMBER = 88888


@dataclass(frozen=True)
class BlockSetter:
    config: DailyConfig
    wording: Wording
    grids: Grids

    def block(self, issue: Issue, name: str) -> Page:
        """One of `BLOCKS`; "previous" needs an issue that has one. What a short tray or note leaves of the
        usual height stays blank at the foot."""
        rows = self._rows(issue, name)
        height = max(height_of(rows), height_of(self._padded._rows(issue, name)))
        return page_of(self.config.width, round(height, 2), list(joined(rows).draw(0, 0, {})))

    def _rows(self, issue: Issue, name: str) -> list[Row]:
        width = self.config.width
        if name == "combined":
            return [self._masthead(issue), *self._combined(issue)]
        if name == "puzzle":
            puzzles = self._puzzles(issue, width)
            return [self._masthead(issue), puzzles, *self._notes(issue, width), *self._credit(width)]
        _, solutions = self._solutions(issue.records if name == "solution" else issue.previous, width)
        return [solutions, *self._credit(width)]

    @cached_property
    def _padded(self) -> "BlockSetter":
        return replace(self, grids=replace(self.grids, padded=True))

    @cached_property
    def _size(self) -> float:
        """That of the text, and of the gaps between the block's parts."""
        sizes = self.grids.style.theme.daily_text
        return min(max(self.config.width / 26, sizes["narrow"]), sizes["wide"])

    @cached_property
    def _scale(self) -> Scale:
        return self.grids.style.scale(self._size)

    @cached_property
    def _widest_date(self) -> str:
        return widest(self.wording.sample_dates(), self._scale.pen("daily_note"))

    def _masthead(self, issue: Issue) -> Row:
        """A long heading shrinks into the room that the usual one has, and so moves nothing."""
        style, setter = self.grids.style, HeadingSetter(self._scale, self.config.width)
        width, pen = setter.width, setter.pen("masthead")
        date = Phrase(self.wording.date(issue.date), setter.pen("daily_note"), self._widest_date)
        text = self.wording.heading(record.puzzle.kind for record in issue.records)
        usual = Phrase(self.wording.heading([Request().kind]), self._scale.pen("masthead", 7 / 9))
        inner = width - date.pen.size
        room = inner - date.room if fit_one_line([usual, date], inner) else width
        heading = Phrase(text, pen).within(room, 1.1 * self._size)
        if style.theme.align == "centre":
            heading = Phrase(text, pen).within(width, 1.1 * self._size)
            top, rest = (
                setter.words(heading.pen, heading.pen.wrap(text, width)),
                [date.row(width, align="centre")],
            )
        elif room < width and fit_one_line([heading, date], width):
            top, rest = strip([heading, date], width), []
        else:
            top, rest = heading.row(width), [date.row(width)]
        words, weight = joined([lowered(top, pen.leading), *rest]), max(style.rule, style.heading_rule / 2)
        return joined([setter.dressed(words, 0.1 * self._size + weight / 2, weight), space(weight / 2)])

    def _combined(self, issue: Issue) -> list[Row]:
        """Space on a page is dear, so the notes stand beside the solutions where that is shorter."""
        width, gap = self.config.width, self._size
        side = min(max(0.44 * width, _SMALL_SOLUTION), _LARGE_SOLUTION, width)
        used, solutions = self._previous(issue, side, "left")
        left = width - used - gap
        if self._is_wide(issue, left - gap / 2):
            puzzle = self._puzzles(issue, left - gap / 2)
            column = apart(self._notes(issue, used), [solutions], puzzle.height, gap)
            return [beside([(0, puzzle), (width - used, column)], puzzle.gap), *self._credit(width)]
        centred_width, centred = self._previous(issue, side, "centre")
        under = beside([((width - centred_width) / 2, centred)], 0.8 * gap)
        foot = [*self._notes(issue, width), under, *self._credit(width)]
        if left >= _LEAST_COLUMN and (notes := self._notes(issue, left)):
            column = apart(notes, self._credit(left), solutions.height, gap)
            foot = min([beside([(0, column), (width - used, solutions)], 0.8 * gap)], foot, key=height_of)
        return [self._puzzles(issue, width), *foot]

    def _is_wide(self, issue: Issue, left: float) -> bool:
        """Whether a lone puzzle is still large in what the solution leaves of the width."""
        room, width = self.grids.room(issue.records[0], "puzzle"), self.config.width
        needed = max(room.columns * _WIDE_CELL, room.least_width, 0.58 * width)
        return width >= _WIDE_BLOCK and len(issue.records) == 1 and left >= needed

    def _credit(self, width: float) -> list[Row]:
        credit = Phrase(self.config.credit or "", self._scale.pen("daily_credit"))
        return [credit.row(width, 0.5 * self._size)] if credit.text else []

    def _puzzles(self, issue: Issue, width: float) -> Row:
        rooms = [self.grids.room(record, "puzzle") for record in issue.records]
        least = max(_LEAST_COLUMN, *(max(room.least_width, room.columns * _SHARED_CELL) for room in rooms))
        across = fitting_across(len(rooms), least, width, self._size)

        def line(records: Sequence[Record]) -> Row:
            each = (width + self._size) / len(records) - self._size
            labels = [self._label(issue, record, each) for record in records]
            height = max(label.height for label in labels)
            grids = (self.grids.row(record, "puzzle", each, 0.2 * self._size) for record in records)
            tiles = (joined([lowered(top, height), grid]) for top, grid in zip(labels, grids, strict=True))
            return spaced(tiles, each + self._size, self._size)

        return replace(joined([line(some) for some in in_lines(issue.records, across)]), gap=0.4 * self._size)

    def _label(self, issue: Issue, record: Record, width: float) -> Row:
        wording, pen, stars = self.wording, self._scale.pen("daily_level"), self.config.stars
        own, highest = map(wording.number, (record.number, _WIDEST_NUMBER))
        number = Phrase(
            own, self._scale.pen("daily_label"), highest, style=self.grids.style.theme.label_style
        )
        board = wording.board(record)
        heading = wording.heading(each.puzzle.kind for each in issue.records)
        named = board and heading != wording.words(f"kind.{record.puzzle.kind}.name")
        levels = [] if stars else [wording.words(f"level.{level}") for level in Level]
        time, longest = wording.par_time(record)
        level = Phrase(
            " · ".join(filter(None, ("" if stars else wording.level(record), time))),
            pen,
            " · ".join(filter(None, (widest(levels or [""], pen), longest))),
            record.puzzle.level if stars else None,
        )
        return strip([number, Phrase(board, pen), level] if named else [number, level], width)

    def _notes(self, issue: Issue, width: float) -> list[Row]:
        """The rules and the QR codes."""
        rules, gap = self.wording.rules(issue.records), 0.5 * self._size
        pen, rows = self._scale.pen("daily_note"), []
        for numbers, text in rules:
            whose = self.wording.words.series(map(self.wording.number, numbers))
            rows.append(Phrase(f"{whose}: {text}" if len(rules) > 1 else text, pen).row(width, gap))
        return [*rows, *(replace(code, gap=gap) for code in self._codes(issue, width))]

    def _codes(self, issue: Issue, width: float) -> Iterator[Row]:
        address = self.config.web.url if self.config.web else None
        if address is None:
            return
        page = fill(address, issue.date, issue.records[0].number)
        if is_folder(address):
            page = f"{page.rstrip('/')}/{quote(web_page_name(self.config, issue))}"
        for record in issue.records:
            yield self._code(puzzle_url(page, record.puzzle.id), record.number, width)

    def _code(self, url: str, number: int, width: float) -> Row:
        """The caption is on the left, where the code's blank border would spoil the margin."""
        side = min(_QR_GROWTH * qr_least_side(url), width)
        code = Row(side, lambda x, y, _: qr_code(url, Box(x, y, side, side)))
        text, longest = (self.wording.words("daily.scan", number=each) for each in (number, _WIDEST_NUMBER))
        caption = Phrase(text, self._scale.pen("daily_credit"), longest)
        if (room := min(width - side, 12 * caption.pen.size)) < 6 * caption.pen.size:
            return joined([caption.row(width), code])
        words = caption.row(room)
        return beside([(0, lowered(words, (side + words.height) / 2)), (room, code)])

    def _previous(self, issue: Issue, side: float, align: Align) -> tuple[float, Row]:
        """The first date ever keeps the room that a solution will take, and says when to expect one."""
        used, row = self._solutions(issue.previous or issue.records, side, align)
        if issue.previous:
            return used, row
        text = self.wording.words.plural("daily.first", len(issue.records))
        notice = Phrase(text, self._scale.pen("daily_caption")).row(used, align=align)
        return used, replace(notice, height=max(row.height, notice.height))

    def _solutions(self, records: Sequence[Record], side: float, align: Align = "left") -> tuple[float, Row]:
        """The grids under one caption, each as near to `side` wide as it can be; and their whole width."""
        width, gap = self.config.width, self._size
        least = max(self.grids.room(record, "answer").least_width for record in records)
        across = fitting_across(len(records), max(least, _SMALL_SOLUTION), width, gap)
        share = (width + gap) / across - gap
        # Solutions that would all but fill the width do fill it.
        each = share if share < 1.15 * max(side, least) else max(side, least)
        used = across * (each + gap) - gap

        def tile(record: Record) -> Row:
            label = Phrase(self.wording.number(record.number), self._scale.pen("daily_note")).row(each)
            grid = self.grids.row(record, "answer", each, 0.15 * self._size)
            return joined([label, grid]) if len(records) > 1 else grid

        lines = [spaced(map(tile, some), each + gap, gap / 2) for some in in_lines(records, across)]
        grids = replace(joined(lines), gap=0.25 * self._size)
        return used, joined([self._caption(records, used, align), grids])

    def _caption(self, records: Sequence[Record], width: float, align: Align) -> Row:
        """Which puzzles the solutions are for, and their date."""
        numbers, pen = (records[0].number, _WIDEST_NUMBER), self._scale.pen
        text, longest = (self.wording.words.plural("daily.solution", len(records), number=n) for n in numbers)
        title = Phrase(text, pen("daily_caption"), longest)
        date = Phrase(self.wording.date(date_of(records[0])), pen("daily_credit"), self._widest_date)
        if fit_one_line([title, date], width):
            return strip([title, date], width)
        room = self.config.width if align == "centre" else width  # centred, it may overhang its grid
        lines = [phrase.within(room, LEAST_TYPE).row(room, 0, align) for phrase in (title, date)]
        return beside([((width - room) / 2, joined(lines))])

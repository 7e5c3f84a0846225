"""The parts of a block, each as a row of any width: masthead, labels, grids, notes and captions."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from urllib.parse import quote

from bookgen.config.daily import DailyConfig
from bookgen.model.level import Level
from bookgen.model.links import puzzle_url
from bookgen.model.patterns import fill, is_folder
from bookgen.model.record import Record
from bookgen.pages.layout.barcodes import qr_code, qr_least_side
from bookgen.pages.layout.flow import Row, joined
from bookgen.pages.layout.headings import HeadingSetter
from bookgen.pages.layout.page import Role
from bookgen.pages.layout.rows import beside, lowered, rule, space
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.style import Scale
from bookgen.pages.layout.text import Align, Pen
from bookgen.products.daily.contest import marked_cells
from bookgen.products.daily.files import web_page_name
from bookgen.products.daily.grids import LEAST_LINE, LEAST_TYPE, Grids
from bookgen.products.daily.issues import Issue, date_of
from bookgen.products.daily.phrases import Phrase, fit_one_line, strip, widest
from bookgen.products.daily.wording import Wording

# Spreading ink closes a QR code's gaps, so it is larger than on ordinary paper.
_QR_GROWTH = 1.15
_WIDEST_NUMBER = 88888


@dataclass(frozen=True, eq=False)
class BlockContents:
    issue: Issue
    puzzles: Sequence[Record]
    #: The puzzles whose solutions it has.
    solved: Sequence[Record]
    says_where: bool

    def of(self, role: Role) -> Sequence[Record]:
        return self.puzzles if role == "puzzle" else self.solved


@dataclass(frozen=True)
class BlockParts:
    config: DailyConfig
    wording: Wording
    grids: Grids
    width: float
    #: That of the text, and of the gaps between the block's parts.
    size: float

    @cached_property
    def scale(self) -> Scale:
        return self.grids.style.scale(self.size)

    @cached_property
    def _pen(self) -> Callable[[str], Pen]:
        return cache(self.scale.pen)

    @cached_property
    def _widest_level(self) -> str:
        levels = [] if self.config.stars else [self.wording.words(f"level.{level}") for level in Level]
        return widest(levels or [""], self._pen("daily_level"))

    @cached_property
    def _widest_date(self) -> str:
        return widest(self.wording.sample_dates(), self._pen("daily_note"))

    @cached_property
    def _widest_short_date(self) -> str:
        return widest(self.wording.sample_short_dates(), self._pen("daily_credit"))

    @cached_property
    def _widest_digit(self) -> str:
        return widest("8012345679", self._pen("daily_note"))

    def masthead(self, issue: Issue) -> Row:
        """A long heading shrinks into the room that the usual one has, and so moves nothing."""
        style, setter = self.grids.style, HeadingSetter(self.scale, self.width)
        width, pen = setter.width, setter.pen("masthead")
        date = Phrase(self.wording.date(issue.date), setter.pen("daily_note"), self._widest_date)
        text = self.wording.heading(issue)
        usual = Phrase(self.wording.title, self.scale.pen("masthead", 7 / 9))
        inner = width - date.pen.size
        room = inner - date.room if fit_one_line([usual, date], inner) else width
        heading = Phrase(text, pen).within(room, 1.1 * self.size)
        if style.theme.align == "centre":
            heading = Phrase(text, pen).within(width, 1.1 * self.size)
            top, rest = (
                setter.words(heading.pen, heading.pen.wrap(text, width)),
                [date.row(width, align="centre")],
            )
        elif room < width and fit_one_line([heading, date], width):
            top, rest = strip([heading, date], width), []
        else:
            top, rest = heading.row(width), [date.row(width)]
        words, weight = joined([lowered(top, pen.leading), *rest]), max(style.rule, style.heading_rule / 2)
        return joined([setter.dressed(words, 0.1 * self.size + weight / 2, weight), space(weight / 2)])

    def label(self, issue: Issue, record: Record, width: float) -> Row:
        return strip(self._label(issue, record), width)

    def _label(self, issue: Issue, record: Record) -> list[Phrase]:
        wording, pen, stars = self.wording, self._pen("daily_level"), self.config.stars
        own, highest = map(wording.number, (record.number, _WIDEST_NUMBER))
        number = Phrase(own, self._pen("daily_label"), highest, style=self.grids.style.theme.label_style)
        board = wording.board(record)
        heading = wording.heading(issue)
        named = board and heading != wording.words(f"kind.{record.puzzle.kind}.name")
        time, longest = wording.par_time(record)
        level = Phrase(
            " · ".join(filter(None, ("" if stars else wording.level(record), time))),
            pen,
            " · ".join(filter(None, (self._widest_level, longest))),
            record.puzzle.level if stars else None,
        )
        return [number, Phrase(board, pen), level] if named else [number, level]

    def grid(self, issue: Issue, record: Record, role: Role, width: float, gap: float) -> Row:
        is_prize = role == "puzzle" and record is issue.prize_record
        return self.grids.row(record, role, width, gap, marked_cells(issue) if is_prize else ())

    def notes(self, contents: BlockContents, width: float) -> list[Row]:
        """The prize, the rules, where the solution will be, and the QR codes."""
        gap = 0.5 * self.size
        rows = [phrase.row(width, share * gap) for phrase, share in self._paragraphs(contents)]
        return [*rows, *(replace(code, gap=gap) for code in self._codes(contents, width))]

    @cached_property
    def _paragraphs(self) -> Callable[[BlockContents], list[tuple[Phrase, float]]]:
        """A search sets the same ones at many widths."""
        return lru_cache(maxsize=4)(lambda contents: list(self._worded(contents)))

    def _worded(self, contents: BlockContents) -> Iterator[tuple[Phrase, float]]:
        """Each with its share of the usual gap."""
        wording, issue, words = self.wording, contents.issue, self.wording.words
        pen, bold = self._pen("daily_note"), self._pen("daily_caption")
        if (prize := issue.terms.prize) and (record := issue.prize_record) and record in contents.puzzles:
            title = words("daily.contest.title", number=record.number)
            yield Phrase(title, bold, self._in_widest_digits(title)), 1
            asks = words.plural("daily.contest.asks", prize.cells)
            days = wording.date_within(prize.closes), self._widest_date
            text, longest = (
                f"{prize.text or asks} {words('daily.contest.closes', date=day)}" for day in days
            )
            yield Phrase(text, pen, longest), 0
        rules = wording.rules(contents.puzzles)
        for numbers, text in rules:
            caption = words.series(map(wording.number, numbers))
            whole = words("captioned", caption=caption, text=text) if len(rules) > 1 else text
            yield Phrase(whole, pen, self._in_widest_digits(whole) if len(rules) > 1 else ""), 1
        if contents.says_where and contents.puzzles:
            due = wording.date_within(issue.terms.due) if issue.terms.due else ""
            own, longest = (
                wording.promise(issue.terms, len(contents.puzzles), d) for d in (due, self._widest_date)
            )
            yield Phrase(own, bold, longest), 1

    def _in_widest_digits(self, text: str) -> str:
        return re.sub("[0-9]", self._widest_digit, text)

    def _codes(self, contents: BlockContents, width: float) -> Iterator[Row]:
        issue = contents.issue
        address = self.config.web.url if self.config.web else None
        if address is None:
            return
        page = fill(address, issue.date, issue.records[0].number)
        if is_folder(address):
            page = f"{page.rstrip('/')}/{quote(web_page_name(self.config, issue))}"
        for record in (record for record in contents.puzzles if record is not issue.prize_record):
            yield self._code(puzzle_url(page, record.puzzle.id), record.number, width)

    def _code(self, url: str, number: int, width: float) -> Row:
        """The caption is on the left, where the code's blank border would spoil the margin."""
        side = min(_QR_GROWTH * qr_least_side(url), width)
        code = Row(side, lambda x, y, _: qr_code(url, Box(x, y, side, side)))
        text, longest = (self.wording.words("daily.scan", number=each) for each in (number, _WIDEST_NUMBER))
        caption = Phrase(text, self._pen("daily_credit"), longest)
        if (room := min(width - side, 12 * caption.pen.size)) < 6 * caption.pen.size:
            return joined([caption.row(width), code])
        words = caption.row(room)
        return beside([(0, lowered(words, (side + words.height) / 2)), (room, code)])

    def caption(self, records: Sequence[Record], width: float, align: Align) -> Row:
        """Which puzzles the solutions are for, and their date."""
        numbers, pen = (records[0].number, _WIDEST_NUMBER), self.scale.pen
        text, longest = (self.wording.words.plural("daily.solution", len(records), number=n) for n in numbers)
        title = Phrase(text, pen("daily_caption"), longest)
        date = Phrase(self.wording.date(date_of(records[0])), pen("daily_credit"), self._widest_date)
        if fit_one_line([title, date], width):
            return strip([title, date], width)
        room = self.width if align == "centre" else width  # centred, it may overhang its grid
        lines = [phrase.within(room, LEAST_TYPE).row(room, 0, align) for phrase in (title, date)]
        return beside([((width - room) / 2, joined(lines))])

    def solutions_heading(self, contents: BlockContents, width: float) -> list[Row]:
        """A lone solution has none: its label says it all."""
        if len(contents.solved) < 2:
            return []
        text = self.wording.words.plural(
            "daily.solution", len(contents.solved), number=contents.solved[0].number
        )
        title = Phrase(text, self._pen("daily_caption")).within(width, LEAST_TYPE)
        words = lowered(strip([title], max(width, title.room)), self._pen("daily_caption").leading)
        return [joined([words, rule(width, LEAST_LINE, 0.15 * self.size), space(0.35 * self.size)])]

    def tile_label(
        self, contents: BlockContents, record: Record, role: Role, room: float, width: float
    ) -> Row:
        """Over a grid of this `width`, with the gap under it. It breaks as it would in `room`."""
        phrases = (
            self._label(contents.issue, record)
            if role == "puzzle"
            else self._solution_label(contents, record)
        )
        if role == "answer" and not fit_one_line(phrases, room):
            phrases = [phrase.within(room, LEAST_TYPE) for phrase in phrases]
        return joined([strip(phrases, room, width), space(0.2 * self.size)])

    def _solution_label(self, contents: BlockContents, record: Record) -> list[Phrase]:
        wording, pen = self.wording, self._pen
        day = Phrase(wording.short_date(date_of(record)), pen("daily_credit"), self._widest_short_date)
        if len(contents.solved) > 1:
            own = wording.number(record.number)
            return [Phrase(own, pen("daily_note"), self._in_widest_digits(own)), day]
        own = wording.words.plural("daily.solution", 1, number=record.number)
        return [Phrase(own, pen("daily_caption"), self._in_widest_digits(own)), day]

    def pad_title(self, width: float) -> Row:
        return Phrase(self.wording.words("daily.notes"), self._pen("daily_credit")).row(width)

    def credit(self, width: float) -> list[Row]:
        credit = Phrase(self.config.credit or "", self._pen("daily_credit"))
        return [credit.row(width, 0.5 * self.size)] if credit.text else []

    def shape_of(self, contents: BlockContents) -> Hashable:
        """The same for two blocks whose parts all need the same room."""
        issue, room = contents.issue, self.grids.room
        labels = [
            *(self._label(issue, record) for record in contents.puzzles),
            *(self._solution_label(contents, record) for record in contents.solved),
        ]
        return (
            self.wording.heading(issue),
            tuple(room(record, "puzzle") for record in contents.puzzles),
            tuple(room(record, "answer") for record in contents.solved),
            tuple(phrase.room for label in labels for phrase in label),
            tuple(phrase.widest or phrase.text for phrase, _ in self._paragraphs(contents)),
            tuple(code.height for code in self._codes(contents, self.width)),
        )

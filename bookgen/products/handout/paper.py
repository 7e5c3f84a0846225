"""What the sheets, the key and the worksheet share: margins and type for a photocopier, and a heading."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from urllib.parse import quote, urlsplit

from bookgen.config.handout import HandoutConfig
from bookgen.figures import figure_of, stand_in
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.links import puzzle_url
from bookgen.model.puzzle import Puzzle
from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Column, Frame, Item, Row, draw_column, joined, page_of
from bookgen.pages.layout.gallery import LabelledGrid, Specimen
from bookgen.pages.layout.headings import HeadingSetter
from bookgen.pages.layout.label import Label
from bookgen.pages.layout.page import Page, Pages, Role
from bookgen.pages.layout.rows import space
from bookgen.pages.layout.shapes import Box, line
from bookgen.pages.layout.style import Scale, Style
from bookgen.products.cut_outs import with_cut_outs
from bookgen.products.handout.sheet_puzzles import Key, SheetPuzzle
from bookgen.store.class_sets import ClassSet

#: A copier loses up to a quarter of an inch at the edges, and a copy of a copy has moved as much again.
MARGIN = 0.5 * INCH
#: Keeps the ends of lines, and accents over the first line of type, inside the margin.
_INSET = 3.0
#: Stands for a page's number while a heading is measured.
_WIDEST = 888


@dataclass(frozen=True)
class Paper:
    config: HandoutConfig
    group: ClassSet
    #: Those that are made. The others are drawn as their stand-ins.
    puzzles: Mapping[Key, Puzzle]
    _models: dict[object, Specimen] = field(default_factory=dict)

    @cached_property
    def style(self) -> Style:
        """Solid type and lines, and tints dark enough to copy. Colours have patterns that survive it."""
        style = Style(
            self.config.typeface,
            self.config.theme,
            6.0,
            0.5,
            0.2,
            grey_type=False,
            colour=True,
            language=self.config.language,
        )
        return style.in_large_print() if self.config.large_print else style

    def scale(self, page: str) -> Scale:
        return self.style.scale(self.style.theme.handout_text[page])

    @property
    def area(self) -> Box:
        return Box(0, 0, *self.config.page).inset(MARGIN + _INSET)

    @cached_property
    def url(self) -> str | None:
        """Each labelled set has a page of its own, so its file's name takes the place of the one given."""
        url = self.config.web.url if self.config.web else None
        if not (url and self.group.label):
            return url
        parts = urlsplit(url)
        folder, _, last = parts.path.rpartition("/")
        if last and "." not in last:
            folder = parts.path
        return parts._replace(path=f"{folder}/{quote(self.group.file('web'))}").geturl()

    def grid(self, place: SheetPuzzle, role: Role, *, cut_outs: bool = False) -> LabelledGrid:
        """A place's grid. It is measured by a stand-in, so that pages can be refused before any is made."""
        config = self.config

        def figure(puzzle: Puzzle) -> Figure:
            plain = figure_of(puzzle, role, place.symbols, config.words, config.pencil_marks)
            if not (plain.board.groups or plain.notes):  # a magic square whose sum is hidden
                plain = replace(plain, notes=(config.words("handout.hidden_sum"),), answer_box=True)
            return with_cut_outs(plain, place.request) if cut_outs else plain

        def label(puzzle: Puzzle, number: int) -> Label:
            url = puzzle_url(self.url, puzzle.id) if self.url and role == "puzzle" else ""
            return Label(config.words("handout.number", number=number), url=url)

        model = stand_in(place.request)
        if (key := (place.request, place.symbols, role, cut_outs)) not in self._models:
            self._models[key] = Specimen(figure(model), label(model, 10 * _WIDEST))
        return LabelledGrid(
            place.tag,
            role,
            self._models[key],
            lambda: figure(self.puzzles.get(place.key, model)),
            lambda anchors: label(self.puzzles.get(place.key, model), place.number),
        )


@dataclass(frozen=True)
class Head:
    """The top of a page: a title, what it belongs to on the right, and for pupils the name and date lines."""

    paper: Paper
    scale: Scale
    title: str
    code: str = ""
    #: None for no name line; empty for a blank one.
    name: str | None = None

    def frame(self, area: Box) -> Frame:
        """What it leaves of the area."""
        return Frame(area.width, area.height - self._row(area.width, 1, 1).height, self.scale)

    def draw(self, area: Box, column: Column, page: int, pages: int) -> list[Item]:
        row = self._row(area.width, page, pages)
        return [*row.draw(area.x, area.y, {}), *draw_column(column, area.x, area.y + row.height, {})]

    def pages(self, columns: Sequence[Column]) -> Pages:
        def page(number: int, column: Column) -> Page:
            return page_of(*self.paper.config.page, self.draw(self.paper.area, column, number, len(columns)))

        return Pages([partial(page, *each) for each in enumerate(columns, 1)])

    def _row(self, width: float, page: int, pages: int) -> Row:
        rows = [self._title(width, page, pages), *([] if self.name is None else [self._lines(width)])]
        return joined([*rows, space(1.1 * self.scale.size)])

    def _title(self, width: float, page: int, pages: int) -> Row:
        scale, words = self.scale, self.paper.config.words
        setter = HeadingSetter(scale, width)
        pen, small, bold = map(setter.pen, ("sheet_title", "sheet_remark", "sheet_name"))
        width = setter.width
        code = self.code and words("handout.code", code=self.code)

        def remark(page: int, pages: int) -> str:
            paging = words("handout.page", page=page, pages=pages) if pages > 1 else ""
            return " · ".join(filter(None, (self.paper.group.label, paging)))

        # The remark takes a line of its own where it would crowd the title.
        right = bold.width(code) + scale.size if code else 0
        needed = small.width(remark(88, 88)) + scale.size
        beside = right + needed <= 0.45 * width
        room = width - right - (needed if beside else 0)
        fitted = pen.fit(self.title, room, pen.leading, max(0.75 * pen.size, scale.size))
        fitted = fitted or pen.fit(self.title, room, 2.2 * pen.leading, scale.size)
        if fitted is None or room < 5 * scale.size:
            raise SettingError("title", say("pages.handout.long_title"))
        (pen, lines), text = fitted, remark(page, pages)
        under = 0 if beside else len(small.wrap(remark(88, 88), width)) * small.leading
        height = len(lines) * pen.leading + under

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield from pen.write_lines(lines, x, y)
            if code:
                yield bold.write(code, x + width, y + pen.baseline, "right")
            if not beside:
                yield from small.write_lines(small.wrap(text, width), x, y + len(lines) * pen.leading)
            elif text:
                yield small.write(text, x + width - right, y + pen.baseline, "right")
            used = max(map(pen.width, lines))
            yield from setter.pictures(Box(x + used, y, room - used, pen.leading))

        return setter.dressed(Row(height, draw), 0.3 * scale.size)

    def _lines(self, width: float) -> Row:
        """A long name shrinks a little, and then takes more lines."""
        scale, words = self.scale, self.paper.config.words
        pen, name = scale.pen("body"), self.name or ""
        captions, starts = (words("handout.name"), words("handout.date")), (0, 0.68 * width)
        lefts = [x + pen.width(text) + 0.5 * pen.size for x, text in zip(starts, captions, strict=True)]
        rights = starts[1] - pen.size, width
        room = rights[0] - lefts[0] - 0.3 * pen.size
        if room < 4 * pen.size or lefts[1] > width - pen.size:
            raise SettingError("page", say("pages.handout.no_name_line"))
        bold, least = scale.pen("sheet_name"), scale.pen("sheet_name", 0.74)
        bold, lines = bold.fit(name, room, bold.leading, least.size) or (least, least.wrap(name, room))
        rule = max(2.5 * pen.size, len(lines) * bold.leading + 0.6 * pen.size)

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            baseline = y + rule - 0.3 * pen.size
            for text, start, left, right in zip(captions, starts, lefts, rights, strict=True):
                yield pen.write(text, x + start, baseline)
                yield line((x + left, y + rule), (x + right, y + rule), scale.style.rule)
            top = baseline - bold.baseline - (len(lines) - 1) * bold.leading
            yield from bold.write_lines(lines, x + lefts[0] + 0.3 * pen.size, top)

        return Row(rule, draw)

"""The blocks of running text: headings, paragraphs and diagrams."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row, height_of, joined, rows_of
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.headings import HeadingSetter
from bookgen.pages.layout.page import Bookmark
from bookgen.pages.layout.rows import (
    beside,
    kept,
    lines_row,
    lowered,
    space,
)
from bookgen.pages.layout.text import Pen


def text_rows(text: str, pen: Pen, width: float, gap: float = 0) -> list[Row]:
    """A row for each line; neither the first line nor the last is left alone on a page."""
    rows = [lines_row(pen, [words], 0 if n else gap) for n, words in enumerate(pen.wrap(text, width))]
    for index in (0, -2) if len(rows) > 1 else ():
        rows[index] = replace(rows[index], keep_with_next=True)
    return rows


@dataclass(frozen=True)
class Space:
    height: float

    def rows(self, frame: Frame) -> list[Row]:
        return [space(self.height)]


@dataclass(frozen=True)
class Paragraph:
    text: str
    role: str = "body"
    keep_with_next: bool = False
    #: Whether no page may end within it.
    is_whole: bool = False

    def rows(self, frame: Frame) -> list[Row]:
        pen = frame.scale.pen(self.role)
        gap = frame.scale.style.theme.paragraph_gap * pen.size
        *rows, last = text_rows(self.text, pen, frame.line_length, gap)
        return [*(kept(rows) if self.is_whole else rows), replace(last, keep_with_next=self.keep_with_next)]


@dataclass(frozen=True)
class Heading:
    """Depth 0 opens a part in the theme's manner; depth 1 is a subheading."""

    text: str
    depth: int = 0
    #: With an anchor, the heading can be pointed at, and has a bookmark.
    anchor: str = ""

    def rows(self, frame: Frame) -> list[Row]:
        scale, strong = frame.scale, frame.scale.pen("strong")
        setter = HeadingSetter(scale, frame.width)
        pen = scale.pen("subheading") if self.depth else setter.pen("heading")
        width, strong = frame.width if self.depth else setter.width, replace(strong, ink=pen.ink)
        fitted = pen.fit(self.text, width, 3 * pen.leading, scale.size)
        pen, lines = fitted or (strong, strong.wrap(self.text, width))
        if self.depth:
            row = lines_row(pen, lines)
        else:
            row = setter.dressed(setter.words(pen, lines), 0.3 * scale.size)

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield from row.draw(x, y, anchors)
            if self.anchor:
                yield Bookmark(self.text, self.depth)

        height = row.height + (-0.25 if self.depth else 0.6) * scale.size
        gap = (1.4 if self.depth else 2.4) * scale.size
        anchors = (self.anchor,) if self.anchor else ()
        return [Row(height, draw, gap, keep_with_next=True, anchors=anchors, is_heading=not self.depth)]


def _largest_cell(figure: Figure, frame: Frame) -> float:
    width, height = extent(figure)
    return min(frame.width / width, (frame.height - frame.scale.size) / height)


def diagram_fits(figure: Figure, frame: Frame) -> bool:
    return least_cell(figure, frame.scale.style) <= _largest_cell(figure, frame)


def _inches(sides: Iterable[float]) -> str:
    return " x ".join(f"{side / INCH:.1f}" for side in sides)


def diagram_cell(figure: Figure, frame: Frame, wanted: float) -> float:
    """The cell nearest to `wanted` at which the figure is legible and fits a page."""
    least, most = least_cell(figure, frame.scale.style), _largest_cell(figure, frame)
    if least > most:
        needed = _inches(least * side for side in extent(figure))
        room, size = _inches((frame.width, frame.height)), frame.scale.style.least_type
        raise SettingError("page", say("pages.no_diagram", needed=needed, least=size, room=room))
    return min(max(wanted, least), most)


def _diagram(figure: Figure, cell: float, frame: Frame) -> Row:
    height, style = extent(figure)[1] * cell, frame.scale.style
    return Row(height, lambda x, y, _: draw_figure(figure, x, y, cell, style).shapes)


@dataclass(frozen=True)
class Illustrated:
    """Text with a diagram on its right, or under it where the page is too narrow for both."""

    blocks: Sequence[Block]
    figure: Figure
    cell: float = 2.0
    #: Whether a diagram that is sure to have a page to itself grows to use it.
    grow: bool = False

    def rows(self, frame: Frame) -> list[Row]:
        return self._side_by_side(frame) or self._stacked(frame)

    def is_parted(self, frame: Frame) -> bool:
        """Whether even the last block of its text cannot share a page with the diagram."""
        return not self._side_by_side(frame) and self._first_near(frame) is None

    def _cell(self, frame: Frame) -> float:
        return diagram_cell(self.figure, frame, self.cell * frame.scale.size)

    def _side_by_side(self, frame: Frame) -> list[Row]:
        size, cell = frame.scale.size, self._cell(frame)
        width, height = (side * cell for side in extent(self.figure))
        room = frame.width - width - 1.5 * size
        text = rows_of(self.blocks, replace(frame, width=room)) if room >= 15 * size else []
        if not text or height_of(text) > min(2 * height, frame.height):
            return []
        diagram = lowered(_diagram(self.figure, cell, frame), height + 0.3 * size)
        return [beside([(0, joined(text)), (frame.width - width, diagram)], text[0].gap)]

    def _first_near(self, frame: Frame) -> int | None:
        """The block from which the text shares the diagram's page: the first, or else the last."""
        for first in (0, -1):
            if diagram_fits(self.figure, _left_by(rows_of(self.blocks[first:], frame), frame)):
                return first
        return None

    def _stacked(self, frame: Frame) -> list[Row]:
        first, cell = self._first_near(frame), self._cell(frame)
        before, above = rows_of(self.blocks[: first or 0], frame), kept(rows_of(self.blocks[first:], frame))
        before[:-1] = kept(before[:-1])
        if self.grow and height_of(above) + extent(self.figure)[1] * cell > 0.55 * frame.height:
            cell *= 1.5
        # On the text's own page if it can be, even if smaller.
        cell = min(cell, _largest_cell(self.figure, frame if first is None else _left_by(above, frame)))
        cell = diagram_cell(self.figure, frame, cell)
        indent = (frame.width - extent(self.figure)[0] * cell) / 2
        diagram = beside([(indent, _diagram(self.figure, cell, frame))], 0.9 * frame.scale.size)
        return [*before, *above, diagram]


def _left_by(rows: Sequence[Row], frame: Frame) -> Frame:
    return replace(frame, height=frame.height - height_of(rows) - frame.scale.size)

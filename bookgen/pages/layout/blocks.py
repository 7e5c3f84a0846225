"""The blocks of running text: headings, paragraphs and diagrams."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row, height_of, joined, rows_of
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.page import Bookmark
from bookgen.pages.layout.shapes import line
from bookgen.pages.layout.text import Pen

#: Lines longer than this many type sizes are tiring to read, so a wide page leaves the rest white.
MEASURE = 42


def text_rows(text: str, pen: Pen, width: float, gap: float = 0) -> list[Row]:
    """A row for each line; neither the first line nor the last is left alone on a page."""
    lines = pen.wrap(text, width)

    def draw(words: str, x: float, y: float, anchors: Anchors) -> Sequence[Item]:
        return pen.write_lines([words], x, y)

    return [
        Row(
            pen.leading,
            partial(draw, words),
            gap=0 if index else gap,
            keep_with_next=index in (0, len(lines) - 2) and len(lines) > 1,
        )
        for index, words in enumerate(lines)
    ]


@dataclass(frozen=True)
class Space:
    height: float

    def rows(self, frame: Frame) -> list[Row]:
        return [Row(self.height, lambda x, y, anchors: (), keep_with_next=True)]


@dataclass(frozen=True)
class Paragraph:
    text: str
    strong: bool = False
    small: bool = False
    keep_with_next: bool = False

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        pen = scale.small if self.small else scale.strong if self.strong else scale.body
        *rows, last = text_rows(self.text, pen, min(frame.width, MEASURE * scale.size), 0.55 * pen.size)
        return [*rows, replace(last, keep_with_next=self.keep_with_next)]


@dataclass(frozen=True)
class Heading:
    """Depth 0 opens a part and has a rule under it; depth 1 is a subheading."""

    text: str
    depth: int = 0
    #: With an anchor, the heading can be pointed at, and has a bookmark.
    anchor: str = ""

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        pen = scale.subheading if self.depth else scale.heading
        fitted = pen.fit(self.text, frame.width, 3 * pen.leading, scale.size)
        pen, lines = fitted or (scale.strong, scale.strong.wrap(self.text, frame.width))
        under = len(lines) * pen.leading + (0 if self.depth else 0.3 * scale.size)

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield from pen.write_lines(lines, x, y)
            if not self.depth:
                yield line((x, y + under), (x + frame.width, y + under), 2 * scale.hairline)
            if self.anchor:
                yield Bookmark(self.text, self.depth)

        height = under + (-0.25 if self.depth else 0.6) * scale.size
        gap = (1.4 if self.depth else 2.4) * scale.size
        return [Row(height, draw, gap, keep_with_next=True, anchors=(self.anchor,) if self.anchor else ())]


def _largest_cell(figure: Figure, frame: Frame) -> float:
    width, height = extent(figure)
    return min(frame.width / width, (frame.height - frame.scale.size) / height)


def diagram_fits(figure: Figure, frame: Frame) -> bool:
    return least_cell(figure, frame.scale.style) <= _largest_cell(figure, frame)


def diagram_cell(figure: Figure, frame: Frame, wanted: float) -> float:
    """The cell nearest to `wanted` at which the figure is legible and fits a page."""
    least, most = least_cell(figure, frame.scale.style), _largest_cell(figure, frame)
    if least > most:
        width, height = (least * side / INCH for side in extent(figure))
        raise SettingError(
            "page",
            say(
                "pages.no_diagram",
                width=width,
                height=height,
                least=frame.scale.style.least_type,
                page_width=frame.width / INCH,
                page_height=frame.height / INCH,
            ),
        )
    return min(max(wanted, least), most)


@dataclass(frozen=True)
class FigureRow:
    """Diagrams side by side, on as many lines as they need, each with an optional caption under it."""

    figures: Sequence[Figure]
    captions: Sequence[str] = ()
    #: The cell's side as a multiple of the type size.
    cell: float = 2.0

    def rows(self, frame: Frame) -> list[Row]:
        size = frame.scale.size
        cell = min(diagram_cell(figure, frame, self.cell * size) for figure in self.figures)
        cell = max(cell, *(least_cell(figure, frame.scale.style) for figure in self.figures))
        pitch = max(extent(figure)[0] for figure in self.figures) * cell + 1.6 * size
        most = max(1, int((frame.width + 1.6 * size) / pitch))
        lines = -(-len(self.figures) // most)
        across = -(-len(self.figures) // lines)
        if self.captions:
            pitch = max(pitch, min((frame.width + 1.6 * size) / across, 13 * size))
        starts = range(0, len(self.figures), across)
        return [self._line(frame, slice(start, start + across), cell, pitch) for start in starts]

    def _line(self, frame: Frame, which: slice, cell: float, pitch: float) -> Row:
        pen, size, figures = frame.scale.small, frame.scale.size, self.figures[which]
        captions = [pen.wrap(text, pitch - 1.6 * size) for text in self.captions[which]]
        under = max(extent(figure)[1] for figure in figures) * cell + 0.3 * size

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            for index, figure in enumerate(figures):
                yield from draw_figure(figure, x + index * pitch, y, cell, frame.scale.style).shapes
            for index, lines in enumerate(captions):
                yield from pen.write_lines(lines, x + index * pitch, y + under)

        return Row(under + max(map(len, captions), default=0) * pen.leading, draw, gap=0.9 * size)


@dataclass(frozen=True)
class Illustrated:
    """Text with a diagram on its right, or under it where the page is too narrow for both."""

    blocks: Sequence[Block]
    figure: Figure
    cell: float = 2.0
    #: Whether a diagram that is sure to have a page to itself grows to use it.
    grow: bool = False

    def rows(self, frame: Frame) -> list[Row]:
        size = frame.scale.size
        cell = diagram_cell(self.figure, frame, self.cell * size)
        width, height = (side * cell for side in extent(self.figure))
        room = frame.width - width - 1.5 * size
        beside = rows_of(self.blocks, replace(frame, width=room)) if room >= 15 * size else []
        if not beside or height_of(beside) > min(2 * height, frame.height):
            above = [replace(row, keep_with_next=True) for row in rows_of(self.blocks, frame)]
            if self.grow and height_of(above) + height > 0.55 * frame.height:
                cell *= 1.5
            # On the text's own page if it can be, even if smaller.
            left = replace(frame, height=frame.height - height_of(above) - size)
            cell = min(cell, _largest_cell(self.figure, left if diagram_fits(self.figure, left) else frame))
            return [*above, *FigureRow([self.figure], cell=cell / size).rows(frame)]
        text = joined(beside)

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield from text.draw(x, y, anchors)
            left = x + frame.width - width
            yield from draw_figure(self.figure, left, y + 0.3 * size, cell, frame.scale.style).shapes

        return [replace(text, height=max(text.height, height + 0.3 * size), draw=draw, keep_with_next=False)]

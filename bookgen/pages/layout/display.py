"""Pages of a few large words: the title page, a section's opener, a dedication, the copyright notice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.blocks import Space, text_rows
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, height_of
from bookgen.pages.layout.scale import Scale
from bookgen.pages.layout.shapes import BLACK, WHITE, Box, line, rectangle
from bookgen.pages.layout.text import Pen


def fitted_rows(key: str, text: str, pen: Pen, frame: Frame, share: float, gap: float = 0) -> list[Row]:
    """The text, shrunk until it takes no more than `share` of the page's height."""
    least = max(frame.scale.style.least_type, min(pen.size, 9))
    fitted = pen.fit(text, frame.width, max(share * frame.height, pen.leading), least)
    if fitted is None:
        raise SettingError(key, say("pages.long_text", least=least))
    return text_rows(text, fitted[0], frame.width, gap) if text else []


def _drop(rows: list[Row], frame: Frame, share: float, below: Sequence[Row] = ()) -> list[Row]:
    """The rows under `share` of the spare height, with those `below` at the foot of the page."""
    spare = frame.height - sum(row.gap + row.height for row in (*rows, *below))
    if spare < 0:
        return [*rows, *below]
    spaces = Space(share * spare).rows(frame), Space((1 - share) * spare - 0.01).rows(frame)
    return [*spaces[0], *rows, *(spaces[1] if below else ()), *below]


def _cells(scale: Scale, side: float, labels: Sequence[str], dark: int, gap: float) -> Row:
    """A row of a sudoku as an ornament, with one cell reversed out."""
    heavy = max(2 * scale.hairline, side / 18)
    size = max(scale.style.least_type, 0.62 * side)
    plain = Pen(scale.style.typeface, "regular", size, scale.quiet)
    rise = size * scale.style.typeface.metrics("bold").digit_height / 2

    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        whole = Box(x + heavy / 2, y + heavy / 2, side * len(labels), side)
        for index, label in enumerate(labels):
            cell = Box(whole.x + index * side, whole.y, side, side)
            if index == dark:
                yield rectangle(cell, fill=BLACK)
            elif index:
                yield line((cell.x, cell.y), (cell.x, cell.bottom), scale.hairline)
            if label:
                pen = replace(plain, face="bold", ink=WHITE) if index == dark else plain
                yield pen.write(label, cell.centre[0], cell.centre[1] + rise, "centre")
        yield rectangle(whole, stroke=BLACK, width=heavy)

    return Row(side + heavy, draw, gap)


@dataclass(frozen=True)
class TitlePage:
    title: str
    subtitle: str
    author: str
    publisher: str
    #: Nine digits or blanks for the ornament.
    ornament: Sequence[str]

    def rows(self, frame: Frame) -> list[Row]:
        scale, size = frame.scale, frame.scale.size
        side = min(frame.width / 9.2, 3.4 * size, 0.08 * frame.height + 6)
        rows = [
            *fitted_rows("title", self.title, scale.display, frame, 0.36),
            *fitted_rows(
                "subtitle", self.subtitle, scale.pen("regular", 1.5, scale.quiet), frame, 0.16, 0.6 * size
            ),
            _cells(scale, side, self.ornament, 4, 1.8 * size),
            *fitted_rows("author", self.author, scale.pen("regular", 1.5), frame, 0.12, 1.8 * size),
        ]
        return _drop(rows, frame, 0.33, fitted_rows("publisher", self.publisher, scale.body, frame, 0.1))


@dataclass(frozen=True)
class Opener:
    """A section's first page."""

    key: str
    title: str
    #: Which of five steps of difficulty to mark, from 0; None for a section of several levels.
    rank: int | None
    promise: str
    span: str
    anchor: str

    def rows(self, frame: Frame) -> list[Row]:
        scale, size = frame.scale, frame.scale.size
        first, *title = fitted_rows(self.key, self.title, scale.display, frame, 0.36)
        steps = (
            [] if self.rank is None else [_cells(scale, min(2.6 * size, 36), "12345", self.rank, 1.2 * size)]
        )
        pen = scale.pen("regular", min(1.3, 20 / size))
        rows = [
            first.marked(self.anchor, self.title),
            *title,
            *steps,
            *text_rows(self.promise, pen, min(frame.width, 26 * pen.size), 1.6 * size),
            *text_rows(self.span, replace(scale.body, ink=scale.quiet), frame.width, 0.8 * size),
        ]
        return _drop(rows, frame, 0.33)


@dataclass(frozen=True)
class Banner:
    """What opens a section that has no page to itself. It is kept low, as the grids give up its height."""

    title: str
    promise: str
    anchor: str

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        pen = replace(scale.heading, size=max(scale.size, 0.85 * scale.heading.size))
        first, *title = fitted_rows("puzzles", self.title, pen, frame, 0.1)
        promise = text_rows(self.promise, scale.pen("regular", 0.88, spacing=1.25), frame.width)
        weight = 2 * scale.hairline

        def rule(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield line((x, y), (x + frame.width, y), weight)

        return [first.marked(self.anchor, self.title), *title, *promise, Row(0, rule, gap=0.4 * scale.size)]


@dataclass(frozen=True)
class Notice:
    """Paragraphs alone on a page: a dedication part way down, or small print at the foot."""

    paragraphs: Sequence[str]
    at_foot: bool = False

    def rows(self, frame: Frame) -> list[Row]:
        pen = frame.scale.pen("regular", 0.85 if self.at_foot else 1.15)
        width = min(frame.width, 36 * pen.size)
        rows = [row for text in self.paragraphs for row in text_rows(text, pen, width, 0.7 * pen.size)]
        return _drop(rows, frame, 0.999 if self.at_foot else 0.28) if height_of(rows) else []

"""Pages of a few large words: the title page, a section's opener, a dedication, the copyright notice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import fsum

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.blocks import text_rows
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.rows import rule, space
from bookgen.pages.layout.shapes import Box, line, rectangle
from bookgen.pages.layout.style import Style
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import BLACK, WHITE


def _fitted(key: str, text: str, pen: Pen, frame: Frame, share: float, gap: float = 0) -> list[Row]:
    """The text, shrunk until it takes no more than `share` of the page's height."""
    least = max(frame.scale.style.least_type, min(pen.size, 9))
    fitted = pen.fit(text, frame.width, max(share * frame.height, pen.leading), least)
    if fitted is None:
        raise SettingError(key, say("pages.long_text", least=least))
    return text_rows(text, fitted[0], frame.width, gap) if text else []


def _drop(rows: list[Row], frame: Frame, share: float, below: Sequence[Row] = ()) -> list[Row]:
    """The rows under `share` of the spare height, with those `below` at the foot of the page."""
    spare = frame.height - fsum(row.gap + row.height for row in (*rows, *below))
    if spare < 0:
        return [*rows, *below]
    return [space(share * spare), *rows, *([space((1 - share) * spare - 0.01), *below] if below else ())]


def _cells(style: Style, side: float, labels: Sequence[str], dark: int, gap: float) -> Row:
    """A row of a sudoku as an ornament, with one cell reversed out."""
    heavy, role = max(style.heading_rule, side / 18), style.theme.type["ornament"]
    plain = style.pen(role, role.points(side))
    reversed_out = replace(plain, face=style.theme.type["given"].face, ink=WHITE)
    rise = plain.size * style.typeface.metrics(reversed_out.face).digit_height / 2

    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        whole = Box(x + heavy / 2, y + heavy / 2, side * len(labels), side)
        for index, label in enumerate(labels):
            cell = Box(whole.x + index * side, whole.y, side, side)
            if index == dark:
                yield rectangle(cell, fill=BLACK)
            elif index:
                yield line((cell.x, cell.y), (cell.x, cell.bottom), style.rule)
            if label:
                pen = reversed_out if index == dark else plain
                yield pen.write(label, cell.centre[0], cell.centre[1] + rise, "centre")
        yield rectangle(whole, stroke=BLACK, width=heavy)

    return Row(side + heavy, draw, gap)


def title_page(frame: Frame, title: str, subtitle: str, author: str, publisher: str) -> list[Row]:
    pen, style, size = frame.scale.pen, frame.scale.style, frame.scale.size
    rows = _fitted("title", title, pen("title"), frame, 0.36)
    rows += _fitted("subtitle", subtitle, pen("subtitle"), frame, 0.16, 0.6 * size)
    if labels := style.theme.title_ornament:
        side = min(frame.width / (len(labels) + 0.2), 3.4 * size, 0.08 * frame.height + 6)
        rows.append(_cells(style, side, labels, len(labels) // 2, 1.8 * size))
    rows += _fitted("author", author, pen("author"), frame, 0.12, 1.8 * size)
    return _drop(
        rows, frame, style.theme.title_drop, _fitted("publisher", publisher, pen("body"), frame, 0.1)
    )


def opener(
    frame: Frame, key: str, title: str, anchor: str, rank: int | None, promise: str, span: str
) -> list[Row]:
    """A section's first page. `rank` is which of five steps of difficulty to mark, from 0, if any."""
    pen, style, size = frame.scale.pen, frame.scale.style, frame.scale.size
    first, *rows = _fitted(key, title, pen("title"), frame, 0.36)
    if rank is not None:
        rows.append(_cells(style, min(2.6 * size, 36), "12345", rank, 1.2 * size))
    rows += text_rows(promise, pen("promise"), min(frame.width, 26 * pen("promise").size), 1.6 * size)
    rows += text_rows(span, pen("aside"), frame.width, 0.8 * size)
    return _drop([first.marked(anchor, title), *rows], frame, style.theme.title_drop)


def banner(frame: Frame, title: str, anchor: str, promise: str) -> list[Row]:
    """What opens a section that has no page to itself. It is kept low, as the grids give up its height."""
    scale, pen = frame.scale, frame.scale.pen("heading")
    first, *rows = _fitted("puzzles", title, replace(pen, size=max(scale.size, 0.85 * pen.size)), frame, 0.1)
    rows += text_rows(promise, scale.pen("short_promise"), frame.width)
    return [first.marked(anchor, title), *rows, rule(frame.width, scale.style.heading_rule, 0.4 * scale.size)]


def notice(frame: Frame, paragraphs: Sequence[str], *, at_foot: bool = False) -> list[Row]:
    """Paragraphs alone on a page: a dedication part way down, or the copyright at the foot."""
    pen = frame.scale.pen("copyright" if at_foot else "dedication")
    width = min(frame.width, 36 * pen.size)
    rows = [row for text in paragraphs for row in text_rows(text, pen, width, 0.7 * pen.size)]
    return _drop(rows, frame, 0.999 if at_foot else 0.28) if rows else []

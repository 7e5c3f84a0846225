"""Pages of a few large words: the title page, a section's opener, a dedication, the copyright notice."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import fsum
from typing import NamedTuple

from bookgen.model.diagnostics import Diagnostic, note, say
from bookgen.model.errors import SettingError
from bookgen.model.picture_sets import picture_sets
from bookgen.pages.layout.blocks import text_rows
from bookgen.pages.layout.borders import border
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row, joined, rows_of
from bookgen.pages.layout.headings import HeadingSetter, aligned, centred
from bookgen.pages.layout.ornaments import LevelStep, divider, level_marks, picture
from bookgen.pages.layout.rows import beside, lowered, space
from bookgen.pages.layout.shapes import Box, Group, Shape, line, rectangle
from bookgen.pages.layout.style import Style
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.choices import PageFrame
from bookgen.pages.theme.inks import BLACK, WHITE, Ink

#: The share of a page's height that a black panel takes.
_PANEL = 0.62
_TILE_ORDER = (4, 2, 6, 0, 8, 1, 7, 3, 5)


def _least_size(pen: Pen, frame: Frame) -> float:
    return max(frame.scale.style.least_type, min(pen.size, 9))


def _fit(text: str, pen: Pen, frame: Frame, share: float) -> tuple[Pen, list[str]] | None:
    """The text, shrunk until it takes no more than `share` of the page's height."""
    return pen.fit(text, frame.width, max(share * frame.height, pen.leading), _least_size(pen, frame))


def _fitted(key: str, text: str, pen: Pen, frame: Frame, share: float, gap: float = 0) -> list[Row]:
    if (fitted := _fit(text, pen, frame, share)) is None:
        raise SettingError(key, say("pages.long_text", least=_least_size(pen, frame)))
    return _lines(text, fitted[0], frame, gap)


def _placed(row: Row, width: float, frame: Frame) -> Row:
    """A row this wide, on the left or in the centre as the theme has it."""
    along = (frame.width - width) / 2 if frame.scale.style.theme.align == "centre" else 0
    return replace(row, draw=lambda x, y, anchors: row.draw(x + along, y, anchors))


def _lines(text: str, pen: Pen, frame: Frame, gap: float = 0, longest: float | None = None) -> list[Row]:
    """No line is longer than `longest` times the type's size."""
    width = min(frame.width, longest * pen.size) if longest else frame.width
    if frame.scale.style.theme.align == "left":
        return text_rows(text, pen, width, gap) if text else []
    lines = pen.balance(text, width) if text else []
    return [aligned(pen, [words], frame.width, "centre", 0 if n else gap) for n, words in enumerate(lines)]


def _spare(rows: Sequence[Row], frame: Frame) -> float:
    return frame.height - fsum(row.gap + row.height for row in rows)


def _drop(rows: list[Row], frame: Frame, share: float, below: Sequence[Row] = ()) -> list[Row]:
    """The rows under `share` of the spare height, with those `below` at the foot of the page."""
    spare = _spare([*rows, *below], frame)
    if spare < 0:
        return [*rows, *below]
    return [space(share * spare), *rows, *([space((1 - share) * spare - 0.01), *below] if below else ())]


def row_of_cells(frame: Frame, side: float, labels: Sequence[str], dark: int, gap: float) -> Row:
    """A row of a sudoku as an ornament, with one cell reversed out."""
    style = frame.scale.style
    heavy, role = max(style.heading_rule, side / 18), style.theme.type["ornament"]
    plain = style.pen(role, role.points(side))
    reversed_out = replace(plain, face=style.theme.type["given"].face, ink=WHITE)
    rise = reversed_out.figure_height / 2

    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        whole = Box(x + heavy / 2, y + heavy / 2, side * len(labels), side)
        for index, label in enumerate(labels):
            cell = Box(whole.x + index * side, whole.y, side, side)
            if index == dark:
                yield rectangle(cell, fill=style.accent)
            elif index:
                yield line((cell.x, cell.y), (cell.x, cell.bottom), style.rule, style.accent)
            if label:
                pen = reversed_out if index == dark else plain
                yield pen.write(label, cell.centre[0], cell.centre[1] + rise, "centre")
        yield rectangle(whole, stroke=style.accent, width=heavy)

    return _placed(Row(side + heavy, draw, gap), side * len(labels) + heavy, frame)


def _divider(frame: Frame, gap: float) -> list[Row]:
    style, size = frame.scale.style, min(frame.scale.size, 13)
    width = min(frame.width, 15 * size)
    row = _placed(
        divider(style.theme.divider, style, width, 1.2 * size, style.heading_rule, gap), width, frame
    )
    return [] if style.theme.divider == "none" else [row]


def _meter(frame: Frame, step: LevelStep, gap: float) -> Row:
    style, size = frame.scale.style, frame.scale.size
    if style.theme.level_mark == "cells":
        return row_of_cells(frame, min(2.6 * size, 36), [str(n + 1) for n in range(step.of)], step.rank, gap)
    side = min(style.theme.type["level_mark"].points(size), frame.width / (1.4 * step.of))
    width, shapes = level_marks(style, step, side)
    return _placed(Row(side, lambda x, y, _: [Group(x, y, shapes)], gap), width, frame)


def _emblem(style: Style, width: float, side: float, emoji: Sequence[str]) -> Row:
    """The first picture large in the centre, and any others smaller on each side of it."""
    small = min(0.6 * side, (width - side) / 2.4)
    along, shapes = side / 2 + 0.7 * small, picture(style, emoji[0], (width / 2, side / 2), side)
    for way, each in zip((-1, 1), emoji[1:], strict=False):
        shapes += picture(style, each, (width / 2 + way * along, side - small / 2), small)
    return Row(side, lambda x, y, _: [Group(x, y, tuple(shapes))])


def _tiles(style: Style, box: Box, turn: int) -> tuple[Shape, ...]:
    """A sudoku's box in white on black, with one more tile filled in for each section."""
    pitch, weight = box.width / 3, max(style.rule, box.width / 70)
    corners = ((box.x + pitch * (place % 3), box.y + pitch * (place // 3)) for place in _TILE_ORDER)
    tiles = (Box(*corner, pitch, pitch).inset(0.07 * pitch) for corner in corners)
    return tuple(
        rectangle(tile, stroke=WHITE, width=weight, fill=WHITE if index <= turn % 9 else None)
        for index, tile in enumerate(tiles)
    )


class DisplayPage(NamedTuple):
    rows: list[Row]
    #: Whether the theme asks for a border, or for an emblem, and the words left no room for it.
    lost_border: bool = False
    lost_emblem: bool = False

    def notes(self, title: str) -> dict[str, Diagnostic]:
        """By their own words, so that each is told once."""
        lost = [note("spacing.no_border", title=title)] if self.lost_border else []
        lost += [note("spacing.no_emblem", title=title)] if self.lost_emblem else []
        return {str(each): each for each in lost}


@dataclass(frozen=True)
class _Display:
    """A title page or an opener. Each of its three parts is set anew for the room that it is given."""

    name: str
    head: Callable[[Frame, Ink], list[Row]]
    body: Callable[[Frame], list[Row]]
    foot: Callable[[Frame], list[Row]] = lambda _: []
    emblems: Sequence[str] = ()
    #: Which of the theme's pictures comes first.
    turn: int = 0

    def page(self, frame: Frame) -> DisplayPage:
        """Words come before decoration: where they need the whole page, it has no border."""
        theme = frame.scale.style.theme
        with suppress(SettingError):
            if framed := self._framed(frame, theme.page_frame[self.name]):
                return framed
        rows = _drop([*self.head(frame, BLACK), *self.body(frame)], frame, theme.title_drop, self.foot(frame))
        return DisplayPage(rows, theme.page_frame[self.name] != "none", theme.emblem[self.name] > 0)

    def _framed(self, frame: Frame, kind: PageFrame) -> DisplayPage | None:
        style, size = frame.scale.style, frame.scale.size
        above, below = (0, 0) if kind == "none" else (frame.above, frame.below)
        shapes, box = border(kind, style, Box(0, 0, frame.width, above + frame.height + below), self.turn)
        inside = Frame(box.width, box.height, frame.scale)
        rows, foot = [*self._head(inside, kind), *self.body(inside)], self.foot(inside)
        if (spare := _spare([*rows, *foot], inside)) < 0:
            return None
        asked = style.theme.emblem[self.name] * frame.height
        side = min(asked, 0.85 * box.width, 0.85 * spare - 2 * size)
        if has_emblem := side > 3 * size or side == asked > 0:
            rows = [_emblem(style, box.width, side, self.emblems), space(1.5 * size), *rows]
        words = joined(_drop(rows, inside, 0 if kind == "panel" else style.theme.title_drop, foot))

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            if shapes:
                yield Group(x, y - above, shapes)
            yield from words.draw(x + box.x, y - above + box.y, anchors)

        page = [Row(frame.height, draw, anchors=words.anchors)]
        return DisplayPage(page, lost_emblem=asked > 0 and not has_emblem)

    def _head(self, frame: Frame, kind: PageFrame) -> list[Row]:
        unit, ink = frame.width / 30, frame.scale.style.accent
        if kind == "bars":
            bar = Row(unit, lambda x, y, _: [rectangle(Box(x, y, frame.width, unit), fill=ink)])
            return [bar, space(1.6 * unit), *self.head(frame, BLACK), space(1.6 * unit), bar, space(unit)]
        if kind != "panel":
            return self.head(frame, BLACK)
        words = joined(self.head(replace(frame, width=26 * unit), WHITE))
        box = Box(0, 0, frame.width, max(_PANEL * frame.height, words.height + 4 * unit))
        side = min(box.height - words.height - 5.5 * unit, 11 * unit)
        tiles = (
            _tiles(frame.scale.style, Box(28 * unit - side, 2 * unit, side, side), self.turn)
            if side > 7 * unit
            else ()
        )
        panel = Row(box.height, lambda x, y, _: [Group(x, y, (rectangle(box, fill=ink), *tiles))])
        return [beside([(0, panel), (2 * unit, lowered(words, box.height - 1.6 * unit))])]


def _inked(pen: Pen, ink: Ink) -> Pen:
    return pen if ink == BLACK else replace(pen, ink=ink)


def title_page(frame: Frame, title: str, subtitle: str, author: str, publisher: str) -> DisplayPage:
    pen, size = frame.scale.pen, frame.scale.size

    def head(frame: Frame, ink: Ink) -> list[Row]:
        rows = _fitted("title", title, _inked(pen("title"), ink), frame, 0.36)
        return rows + _fitted("subtitle", subtitle, _inked(pen("subtitle"), ink), frame, 0.16, 0.6 * size)

    def body(frame: Frame) -> list[Row]:
        rows = _divider(frame, 1.8 * size)
        if labels := frame.scale.style.theme.title_ornament:
            largest = frame.scale.style.theme.ornament_cell * size
            side = min(frame.width / (len(labels) + 0.2), largest, 0.08 * frame.height + 6)
            rows.append(row_of_cells(frame, side, labels, len(labels) // 2, 1.8 * size))
        return rows + _fitted("author", author, pen("author"), frame, 0.12, 1.8 * size)

    def foot(frame: Frame) -> list[Row]:
        return _fitted("publisher", publisher, pen("imprint"), frame, 0.1)

    emblems = picture_sets()[frame.scale.style.theme.pictures][:3]
    return _Display("title", head, body, foot, emblems).page(frame)


class OpenerWords(NamedTuple):
    title: str
    promise: str
    #: "Puzzles 1 to 40".
    span: str
    intro: Sequence[Block] = ()


def opener(
    frame: Frame,
    key: str,
    anchor: str,
    words: OpenerWords,
    step: LevelStep | None,
    turn: int,
    emoji: Sequence[str],
) -> DisplayPage:
    """A section's first page. `turn` counts the sections, so that each has a picture of its own: one of the
    `emoji` that its puzzles are in, or else one of the theme's."""
    pen, size, theme = frame.scale.pen, frame.scale.size, frame.scale.style.theme
    # Within a border a title seldom has room for both its halves, and no line should start or end with a dot.
    title = words.title if theme.page_frame["opener"] == "none" else words.title.replace(" · ", "\n")

    def head(frame: Frame, ink: Ink) -> list[Row]:
        first, *rows = _fitted(key, title, _inked(pen("section"), ink), frame, 0.36)
        return [first.marked(anchor, words.title), *rows]

    def body(frame: Frame) -> list[Row]:
        rows = [_meter(frame, step, 1.2 * size)] if step else _divider(frame, 1.2 * size)
        rows += _lines(words.promise, pen("promise"), frame, 1.6 * size, 26)
        rows += _divider(frame, 1.4 * size) if step else []
        rows += _lines(words.span, pen("span"), frame, 0.8 * size)
        intro = [
            centred(row, frame) if theme.align == "centre" else row for row in rows_of(words.intro, frame)
        ]
        return [*rows, replace(intro[0], gap=2 * size), *intro[1:]] if intro else rows

    members = emoji or picture_sets()[theme.pictures]
    return _Display("opener", head, body, emblems=[members[turn % len(members)]], turn=turn).page(frame)


def banner(frame: Frame, title: str, anchor: str, promise: str) -> list[Row]:
    """What opens a section that has no page to itself. It is kept low, as the grids give up its height."""
    scale, setter = frame.scale, HeadingSetter(frame.scale, frame.width)
    pen, inside = setter.pen("heading"), replace(frame, width=setter.width)
    pen = replace(pen, size=max(scale.size, 0.85 * pen.size))
    least = replace(pen, size=_least_size(pen, frame))
    pen, lines = _fit(title, pen, inside, 0.1) or (least, least.wrap(title, inside.width))
    rows = [setter.words(pen, lines), *_lines(promise, setter.pen("short_promise"), inside)]
    return [setter.dressed(joined(rows), 0.4 * scale.size).marked(anchor, title)]


def notice(frame: Frame, paragraphs: Sequence[str], *, at_foot: bool = False) -> list[Row]:
    """Paragraphs alone on a page: a dedication part way down, or the copyright at the foot."""
    pen = frame.scale.pen("copyright" if at_foot else "dedication")
    rows = [row for text in paragraphs for row in _lines(text, pen, frame, 0.7 * pen.size, 36)]
    return _drop(rows, frame, 0.999 if at_foot else 0.28) if rows else []

"""A page to fill in and keep, framed in the book's own pictures."""

from dataclasses import replace
from itertools import cycle

from bookgen.figures import symbols_of
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.borders import Border, border, points_round
from bookgen.pages.layout.drawings import styled_drawing
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, draw_column, height_of, paginate
from bookgen.pages.layout.grid.symbols import draw_symbols
from bookgen.pages.layout.rows import beside, rule
from bookgen.pages.layout.shapes import Box, Group, Path, Shape, rounded_box
from bookgen.products.book.outline import Outline

CERTIFICATE = "certificate.title"
#: Places for pictures along the top of the border.
_ACROSS = 9


def certificate(book: Outline, frame: Frame) -> Row:
    shapes, inside = _border(book, frame)
    room = replace(frame, width=inside.width, height=inside.height)
    column, *more = paginate(_wording(book, room), inside.height)
    if more:
        raise SettingError("page", say("pages.too_small"))

    def draw(x: float, y: float, anchors: Anchors) -> list[Item]:
        return [Group(x, y, shapes), *draw_column(column, x + inside.x, y + inside.y, anchors)]

    return Row(frame.height, draw).marked(CERTIFICATE, book.words(CERTIFICATE))


def _border(book: Outline, frame: Frame) -> Border:
    """Of the pictures in the book's puzzles; or else of the theme's; or, for adults, of rules."""
    style, box, pitch = frame.scale.style, Box(0, 0, frame.width, frame.height), frame.width / _ACROSS
    chosen = {each.symbols: each.model for each in book.puzzles if each.symbols}
    sets = [symbols_of(model, symbols) for symbols, model in chosen.items()]
    own = [(symbols, digit) for symbols in sets for digit in range(1, len(symbols.pictures) + 1)]
    if not own:
        return border("pictures" if book.words.readers == "children" else "rules", style, box, 0)
    pictures = {symbols.label(digit): (symbols, digit) for symbols, digit in own}.values()
    shapes: list[Shape] = []
    for place, (symbols, digit) in zip(points_round(box.inset(pitch / 2), pitch), cycle(pictures)):
        shapes += draw_symbols(symbols, [(*place, digit)], "given", 0.78 * pitch, style)
    for inset, weight in ((0, 2.5), (5, 0.75)):
        panel = rounded_box(box.inset(1.12 * pitch + inset), 0.4 * pitch - inset)
        shapes.append(Path(panel, style.accent, max(weight, style.least_line)))
    return Border(tuple(shapes), box.inset(1.55 * pitch))


def _wording(book: Outline, frame: Frame) -> list[Row]:
    """Each row stretches, so that together they fill the frame."""
    words, style, width, height = book.words, frame.scale.style, frame.width, frame.height

    def centred(text: str, role: str, share: float, room: float = width) -> Row:
        pen = frame.scale.pen(role)
        small = replace(pen, size=style.least_type)
        fitted = pen.fit(text, room, share * height, style.least_type)
        pen, lines = fitted or (small, [small.shorten(text, room)])
        return Row(
            len(lines) * pen.leading, lambda x, y, _: pen.write_lines(lines, x + room / 2, y, "centre")
        )

    def apart(row: Row, share: float) -> Row:
        return replace(row, gap=0, stretch=share * height)

    half, weight = 0.44 * width, max(style.rule, 0.75)
    lines = beside([(0, rule(half, weight)), (width - half, rule(half, weight))])
    date, signed = (centred(words(f"certificate.{key}"), "body", 0.07, half) for key in ("date", "signed"))
    above = [
        centred(words(CERTIFICATE), "heading", 0.08),
        apart(centred(words("certificate.praise"), "title", 0.13), 0.1),
    ]
    below = [
        apart(centred(words("certificate.name"), "promise", 0.13), 0.5),
        apart(rule(width, weight), 1.3),
        apart(centred(words("certificate.deed"), "promise", 0.13), 0.2),
        apart(centred(book.config.title, "heading", 0.15), 0.1),
        apart(lines, 1.3),
        beside([(0, date), (width - half, signed)], 2),
    ]
    side = min(0.3 * height, 0.5 * (height - height_of([*above, *below])))
    cup = Row(side, lambda x, y, _: [styled_drawing("🏆", (x + width / 2, y + side / 2), side, style)])
    return [*above, apart(cup, 0.4), *below]

"""A few centred words alone on a page, in the theme's border or on a card: a bookplate, a note of thanks."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bookgen.pages.layout.barcodes import qr_code, qr_least_side
from bookgen.pages.layout.borders import border
from bookgen.pages.layout.display import row_of_cells
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row, height_of, joined
from bookgen.pages.layout.headings import aligned
from bookgen.pages.layout.ornaments import divider, theme_picture
from bookgen.pages.layout.rows import beside, lowered, space
from bookgen.pages.layout.shapes import Box, Group, Shape, line, rectangle
from bookgen.pages.layout.spans import span_rows
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import WHITE, Ink

#: Sets what stands under the title, in the room that it is given.
Body = Callable[[Frame], list[Row]]
#: The share of the spare height that is over the words: the eye puts the middle a little high.
_DROP = 0.42
#: In text sizes. On a wider page the type grows.
_PAGE_WIDTH, _CARD_WIDTH, _CARD_PADDING = 35, 31, 2.6
#: In points.
_CARD_LINE = 2.0


def card_page(frame: Frame, title: str, body: Body, turn: int) -> list[Row]:
    """`turn` chooses the theme's picture. Words that need the whole page have nothing round them."""
    frame = for_few_words(frame)
    bare = [*_title(title, frame), *_flourish(frame), *body(frame)]
    return _bordered(frame, title, body, turn) or _card(frame, title, body) or bare


def for_few_words(frame: Frame) -> Frame:
    """With type that is not lost on a large page."""
    size = max(frame.scale.size, min(frame.width, 0.75 * frame.height) / _PAGE_WIDTH)
    return replace(frame, scale=frame.scale.style.scale(size))


def centred(text: str, pen: Pen, frame: Frame, gap: float = 0) -> list[Row]:
    first, *rest = (aligned(pen, [words], frame.width, "centre") for words in pen.balance(text, frame.width))
    return [replace(first, gap=gap), *rest]


def line_to_write_on(frame: Frame, gap: float) -> Row:
    weight = frame.scale.style.rule
    return Row(weight, lambda x, y, _: [line((x, y), (x + frame.width, y), weight)], gap)


def address(url: str, frame: Frame) -> list[Row]:
    """Its QR code, and under that the address for those who would rather type."""
    size, pen = frame.scale.size, replace(frame.scale.pen("body"), capitals=False)
    side = max(qr_least_side(url), min(9 * size, 0.5 * frame.width, 108))
    code = Row(
        side, lambda x, y, _: qr_code(url, Box(x + (frame.width - side) / 2, y, side, side)), size, True
    )
    return [code, *span_rows([(pen, url)], pen, frame.width, align="centre")]


def _title(title: str, frame: Frame, ink: Ink | None = None) -> list[Row]:
    pen, size = replace(frame.scale.pen("heading"), ink=ink or frame.scale.style.accent), frame.scale.size
    fitted = pen.fit(title, frame.width, 3 * pen.leading, size)
    return centred(title, fitted[0] if fitted else replace(pen, size=size), frame)


def _flourish(frame: Frame) -> list[Row]:
    """The title page's row of cells, or else the theme's divider, or else a short rule."""
    style, size = frame.scale.style, min(frame.scale.size, 13)
    if labels := style.theme.title_ornament:
        side = min(frame.width / (len(labels) + 0.2), 2 * frame.scale.size)
        width = side * len(labels)
        row = row_of_cells(replace(frame, width=width), side, labels, len(labels) // 2, 0)
    else:
        pattern = "rule" if style.theme.divider == "none" else style.theme.divider
        width = min(frame.width, (3.5 if pattern == "rule" else 12) * size)
        row = divider(pattern, style, width, 1.2 * size, style.heading_rule)
    return [beside([((frame.width - width) / 2, row)], size)]


def _inside(frame: Frame, shapes: tuple[Shape, ...], x: float, y: float, rows: list[Row]) -> list[Row]:
    words = joined(rows)
    around = Row(frame.height, lambda x, y, _: [Group(x, y, shapes)])
    return [beside([(0, around), (x, lowered(words, y + words.height))])]


def _bordered(frame: Frame, title: str, body: Body, turn: int) -> list[Row]:
    style, size = frame.scale.style, frame.scale.size
    shapes, box = border(style.theme.page_frame["title"], style, Box(0, 0, frame.width, frame.height), turn)
    inside = replace(frame, width=min(0.92 * box.width, 27 * size), height=box.height)
    rows = [*_title(title, inside), *_flourish(inside), *body(inside)]
    if not shapes or (spare := box.height - height_of(rows)) < 0:
        return []
    if (side := min(1.2 * style.theme.emblem["title"] * frame.height, 0.8 * spare - 2 * size)) > 3 * size:

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            yield from theme_picture(style, turn, (x + inside.width / 2, y + side / 2), side)

        rows = [Row(side, draw), space(1.5 * size), *rows]
    top = box.y + _DROP * (box.height - height_of(rows))
    return _inside(frame, shapes, box.centre[0] - inside.width / 2, top, rows)


def _card(frame: Frame, title: str, body: Body) -> list[Row]:
    """Ruled like a sudoku's box, thick outside and thin within; or headed by the theme's black band."""
    style, size = frame.scale.style, frame.scale.size
    width, banded = min(frame.width, _CARD_WIDTH * size), style.theme.heading_style == "band"
    pad, heavy = _CARD_PADDING * min(size, width / _CARD_WIDTH), _CARD_LINE
    inside = replace(frame, width=width - 2 * pad)
    head = _title(title, inside, WHITE if banded else None)
    rows = [*head, *([space(pad)] if banded else _flourish(inside)), *body(inside)]
    over = pad if banded else 1.3 * pad
    height = over + height_of(rows) + 1.4 * pad
    if height > frame.height:
        return []
    box = Box((frame.width - width) / 2, _DROP * (frame.height - height), width, height)
    within = (
        rectangle(box._replace(height=height_of(head) + 2 * pad), fill=style.accent)
        if banded
        else rectangle(box.inset(heavy + 3), stroke=style.accent, width=style.rule)
    )
    shapes = rectangle(box.inset(heavy / 2), stroke=style.accent, width=heavy), within
    return _inside(frame, shapes, box.x + pad, box.y + over, rows)

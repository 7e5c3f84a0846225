"""The whole sheet, and the spine between its two panels."""

from dataclasses import replace

from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.layout.text import Pen
from bookgen.products.book.cover.art import ground
from bookgen.products.book.cover.back import back
from bookgen.products.book.cover.design import BLEED, MARGIN, CoverDesign
from bookgen.products.book.cover.front import front

# From the top of an accented capital to the foot of a descender, and from that foot up to the baseline,
# as shares of the type size.
_TYPE_HEIGHT, _DESCENT = 1.16, 0.255
_LEAST_SPINE_TYPE = 6


def cover_page(design: CoverDesign) -> Page:
    """A SettingError names any text that cannot be made to fit."""
    shapes = (*ground(design), *back(design), *_spine(design), *front(design))
    return Page(design.sheet.width, design.sheet.height, shapes, bleed=BLEED)


def _spine(design: CoverDesign) -> list[Text]:
    """Reads downwards. A long title shrinks, then takes the author's room, and is cut short last."""
    least, roles = max(design.style.least_type, _LEAST_SPINE_TYPE), design.style.theme.type
    room = (design.spine - 2 * design.spine_clearance) / _TYPE_HEIGHT
    if not design.spine_text or room < least:
        return []
    size = min(room, max(roles["spine_title"].size, least))
    length = design.height - 2 * MARGIN
    title, author = " ".join(design.title.split()), " ".join(design.author.split())
    large = replace(design.pen("spine_title"), size=size)
    small = replace(design.pen("spine_author"), size=max(least, roles["spine_author"].points(size)))
    shrink = min(1, length / (large.width(title) + 2 * size + small.width(author)))
    large, small = (replace(pen, size=max(least, pen.size * shrink)) for pen in (large, small))

    def down(pen: Pen, text: str, start: float) -> Text:
        x = design.back.right + design.spine / 2 - (_TYPE_HEIGHT / 2 - _DESCENT) * pen.size
        return Text(x, BLEED + MARGIN + start, text, pen.face, pen.size, pen.ink, angle=90)

    texts = [down(large, large.shorten(title, length), 0)]
    if author and large.width(title) + large.size + small.width(author) <= length:
        texts.append(down(small, author, length - small.width(author)))
    return texts

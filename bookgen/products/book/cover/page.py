"""The whole sheet, and the spine between its two panels."""

from dataclasses import replace

from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.layout.text import Pen
from bookgen.products.book.cover.art import ground
from bookgen.products.book.cover.back import back
from bookgen.products.book.cover.design import BLEED, MARGIN, CoverDesign
from bookgen.products.book.cover.front import front
from bookgen.products.book.cover.palette import Palette, palette_of

# From the top of an accented capital to the foot of a descender, and from that foot up to the baseline,
# as shares of the type size.
_TYPE_HEIGHT, _DESCENT = 1.16, 0.255
_LARGEST_SPINE_TYPE = 26
_LEAST_SPINE_TYPE = 6


def cover_page(design: CoverDesign) -> Page:
    """A SettingError names any text that cannot be made to fit."""
    palette = palette_of(design.colour)
    shapes = (
        *ground(design, palette),
        *back(design, palette),
        *_spine(design, palette),
        *front(design, palette),
    )
    return Page(design.sheet.width, design.sheet.height, shapes, bleed=BLEED)


def _spine(design: CoverDesign, palette: Palette) -> list[Text]:
    """Reads downwards. A long title shrinks, then takes the author's room, and is cut short last."""
    least = max(design.style.least_type, _LEAST_SPINE_TYPE)
    size = min((design.spine - 2 * design.spine_clearance) / _TYPE_HEIGHT, _LARGEST_SPINE_TYPE)
    if not design.spine_text or size < least:
        return []
    length = design.height - 2 * MARGIN
    title, author = " ".join(design.title.split()), " ".join(design.author.split())
    bold = Pen(design.style.typeface, "bold", size, palette.type)
    regular = replace(bold, face="regular", size=max(least, 0.72 * size))
    shrink = min(1, length / (bold.width(title) + 2 * size + regular.width(author)))
    bold, regular = (replace(pen, size=max(least, pen.size * shrink)) for pen in (bold, regular))

    def down(pen: Pen, text: str, start: float) -> Text:
        x = design.back.right + design.spine / 2 - (_TYPE_HEIGHT / 2 - _DESCENT) * pen.size
        return Text(x, BLEED + MARGIN + start, text, pen.face, pen.size, pen.ink, angle=90)

    texts = [down(bold, bold.shorten(title, length), 0)]
    if author and bold.width(title) + bold.size + regular.width(author) <= length:
        texts.append(down(regular, author, length - regular.width(author)))
    return texts

"""The spine: the title, the author, and at the foot the volume's number."""

from dataclasses import replace

from bookgen.pages.layout.shapes import Box, Path, Shape, Text, rounded_box
from bookgen.pages.layout.text import Pen
from bookgen.products.book.cover.design import MARGIN, CoverDesign

# From the top of an accented capital to the foot of a descender, and from that foot up to the baseline,
# as shares of the type size.
_TYPE_HEIGHT, _DESCENT = 1.2, 0.26
_LARGEST, _AUTHOR = 34, 0.68


def spine_type_size(design: CoverDesign) -> float | None:
    """None where the printer allows no text, or there is no room for it."""
    room = ((design.spine or 0) - 2 * design.spine_clearance) / _TYPE_HEIGHT
    return min(room, _LARGEST) if design.spine_text and room >= design.least_spine_type else None


def spine(design: CoverDesign) -> list[Shape]:
    """Reads downwards. A long title shrinks, then takes the author's room, and is cut short last."""
    if (size := spine_type_size(design)) is None:
        return []
    least, palette, words = design.least_spine_type, design.palette, design.words
    top, bottom = design.back.y + MARGIN, design.back.bottom - MARGIN
    volume, bottom = _volume(design, size, bottom)
    length = bottom - top
    title, author = " ".join(words.title.split()), " ".join(words.author.split())
    large = replace(design.display_pen(palette.type, "bold" if design.look == "gift" else "black"), size=size)
    small = replace(design.text_pen(1, palette.type), size=max(least, _AUTHOR * size))
    shrink = min(1, 0.999 * length / (large.width(title) + 2 * size + small.width(author)))
    large, small = (replace(pen, size=max(least, pen.size * shrink)) for pen in (large, small))
    texts = [_down(design, large, large.shorten(title, length), top)]
    if author and large.width(title) + large.size + small.width(author) <= length:
        texts.append(_down(design, small, author, bottom - small.width(author)))
    return [*texts, *volume]


def _down(design: CoverDesign, pen: Pen, text: str, top: float) -> Text:
    x = (design.back.right + design.front.x) / 2 - (_TYPE_HEIGHT / 2 - _DESCENT) * pen.size
    return Text(x, top, text, pen.face, pen.size, pen.ink, angle=90)


def _volume(design: CoverDesign, size: float, bottom: float) -> tuple[list[Shape], float]:
    """On a tag at one height in every book of a series, upright if it can be; and where the words end."""
    number, palette = design.words.volume_number, design.palette
    if not number:
        return [], bottom
    pen = replace(design.display_pen(palette.type_on(palette.accent)), size=size)
    width, middle = _TYPE_HEIGHT * size + 2, (design.back.right + design.front.x) / 2
    upright = replace(pen, size=min(size, 0.8 * width * size / pen.width(number)))
    height = 1.25 * width if upright.size >= design.least_spine_type else pen.width(number) + size
    tag = Box(middle - width / 2, bottom - height, width, height)
    if upright.size >= design.least_spine_type:
        text = upright.write(number, middle, tag.centre[1] + upright.figure_height / 2, "centre")
    else:
        text = _down(design, pen, number, tag.y + size / 2)
    return [Path(rounded_box(tag, 0.15 * width), fill=palette.accent), text], tag.y - design.gap

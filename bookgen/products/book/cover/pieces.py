"""What several styles put on a front: the title, the headline, the badge, and the foot."""

from dataclasses import replace
from math import inf

from bookgen.model.board import Point
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.shapes import Box, Path, Picture, Shape, rectangle, rounded_box
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import Ink
from bookgen.products.book.cover.cards import square
from bookgen.products.book.cover.design import LOGO_HEIGHT, CoverDesign
from bookgen.products.book.cover.lettering import Lettering, fitted, title_lettering

_LOGO_EDGE = 4


def between(box: Box, top: float, bottom: float) -> Box:
    """What is left of the box for a drawing, once the words above and below have theirs."""
    if bottom < top:
        raise SettingError("title", say("cover.crowded"))
    return Box(box.x, top, box.width, bottom - top)


def columns(design: CoverDesign) -> tuple[Box, Box | None]:
    """The words' room. On a page that is wider than it is tall, the drawing has its own beside that."""
    safe = design.safe
    if not design.wide:
        return safe, None
    words = safe._replace(width=0.48 * safe.width)
    return words, safe._replace(x=words.right + design.gap, width=safe.right - words.right - design.gap)


def title_height(design: CoverDesign, box: Box, share: float) -> float:
    """A title has more of the box where no headline is larger than it, and where no drawing is under it."""
    return box.height * min(0.5, share * (1 if design.words.headline else 1.45) * (1.6 if design.wide else 1))


def title_top(design: CoverDesign, box: Box, spare: Box) -> float:
    """With the drawing beside it, the title comes down into the room that is `spare` below it."""
    return box.y + (0.45 * spare.height if design.wide else 0)


def titles(
    design: CoverDesign,
    pen: Pen,
    width: float,
    height: float,
    key_ink: Ink | None = None,
    *,
    text: str | None = None,
) -> Lettering:
    """The title in so much room, or the part of it that `text` gives, and the subtitle under it."""
    words = design.words
    title = title_lettering(design, text or words.title, pen, width, height, key_ink)
    small = design.text_pen(
        20, pen.ink, "italic" if design.look == "gift" and not design.style.is_large_print else "bold"
    )
    small = replace(small, size=max(design.least_type, min(small.size, 0.6 * title.size)))
    most = max(0.085 * design.height, 3.6 * design.least_type)
    return title.over(fitted(design, "subtitle", words.subtitle, small, width, most), design.gap)


def headline(design: CoverDesign, ink: Ink, width: float, height: float) -> Lettering:
    """With what it counts beneath."""
    words, pen = (
        design.words,
        design.display_pen(ink, capitals=design.look not in ("gift", "wreath", "playful")),
    )
    if not words.headline:
        return Lettering()
    small = replace(
        design.text_pen(1, ink, tracking=0.06),
        size=min(max(0.24 * height, design.least_type), 30 * design.unit),
    )
    caption = fitted(design, "cover.headline", words.counted, small, width, small.size)
    gap = 0.4 * caption.size
    large = fitted(design, "cover.headline", words.headline, pen, width, height - caption.height - gap)
    return large.over(caption, gap)


def seal_words(design: CoverDesign, ink: Ink, centre: Point, radius: float) -> list[Shape]:
    """The headline, inside a circle."""
    width, height = (1.62, 1.06) if design.words.counted else (1.5, 1.2)
    return [*headline(design, ink, width * radius, height * radius).centred(square(centre, radius))]


def seal_radius(design: CoverDesign, wanted: float) -> float:
    """Large enough for the headline's longest word in the least type."""
    words, pen = (
        design.words,
        replace(design.text_pen(1, design.palette.type, tracking=0.06), size=design.least_type),
    )
    return max(wanted, max(map(pen.width, (words.counted, *words.headline.split()))) / 1.45)


def badge_words(design: CoverDesign, pen: Pen, width: float) -> Lettering:
    """On one line if that leaves it large enough, or else each promise on its own."""
    text = " · ".join(design.words.badge)
    fits = text and pen.size * width / pen.width(text) >= max(0.58 * pen.size, 1.05 * design.least_type)
    if fits:
        return fitted(
            design,
            "cover.badge",
            text,
            replace(pen, size=min(pen.size, 0.99 * pen.size * width / pen.width(text))),
            width,
            pen.size,
        )
    return fitted(
        design,
        "cover.badge",
        "\n".join(design.words.badge),
        pen,
        width,
        max(1.9 * pen.size, 3.6 * design.least_type),
    )


def pill(design: CoverDesign, box: Box, fill: Ink, size: float = 19) -> tuple[list[Shape], float]:
    """The badge at the foot of the box, and where it starts."""
    pen = design.text_pen(size, design.palette.type_on(fill), tracking=0.04)
    pad = 0.5 * pen.size
    words = badge_words(design, pen, box.width - 4 * pad)
    if not words:
        return [], box.bottom
    width, height = words.width + 4 * pad, words.height + 2 * pad
    shape = Box(box.centre[0] - width / 2, box.bottom - height, width, height)
    return [
        Path(rounded_box(shape, min(height / 2, 1.8 * pad)), fill=fill),
        *words.centred(shape),
    ], shape.y - design.gap


def band(design: CoverDesign, top: float, height: float, fill: Ink) -> Path:
    """From the fold to the edge."""
    front = design.bled_front
    return rectangle(Box(front.x, top, front.width + 1, height), fill=fill)


def foot(design: CoverDesign, box: Box, ground: Ink, *, tracking: float = 0.06) -> tuple[list[Shape], float]:
    """The logo, the author and the volume in a row at the foot of the box, and where what is above must end.
    The volume has the same place in every book of a series."""
    words, palette, gap = design.words, design.palette, design.gap
    accent = palette.accent_on(ground)
    pen = design.text_pen(17, palette.type_on(accent), tracking=0.03)
    volume, pad = fitted(design, "volume", words.volume, pen, 0.6 * box.width, pen.size), 0.5 * pen.size
    tag = Box(0, 0, volume.width + 2.4 * pad, volume.height + 2 * pad) if volume else Box(0, 0, 0, 0)
    mark = logo_box(design, 0.28 * box.width)
    left = box.x + (mark.width + gap if design.logo else 0)
    right = box.right - (tag.width + gap if volume else 0)
    beside = right - left >= 7 * design.least_type
    pen = design.text_pen(
        17, palette.type_on(ground), tracking=0 if design.style.is_large_print else tracking
    )
    width = right - left if beside else box.width
    author = fitted(design, "author", words.author, pen, width, max(2 * pen.size, 3.6 * design.least_type))
    height = max(tag.height, mark.height, author.height if beside else 0)
    middle, top = box.bottom - height / 2, box.bottom - height

    if not beside:
        top -= author.height + gap * bool(author)
        shapes: list[Shape] = [*author.at(box.centre[0], top)]
    elif volume or design.logo:
        x, top_of = (left if volume else right), middle - author.height / 2
        shapes = [*author.at(x, top_of, "left" if volume else "right")]
    else:
        shapes = [*author.at(box.centre[0], top)]
    shapes += logo(design, mark._replace(x=box.x, y=middle - mark.height / 2))
    if volume:
        x = box.right - tag.width if author or design.logo else box.centre[0] - tag.width / 2
        tag = tag._replace(x=x, y=middle - tag.height / 2)
        shapes += [Path(rounded_box(tag, 0.4 * pad), fill=accent), *volume.centred(tag)]
    return shapes, top - gap if shapes else box.bottom


def logo_box(design: CoverDesign, width: float, most: float = inf) -> Box:
    """Its plate's size, at most so wide and so high."""
    if design.logo is None:
        return Box(0, 0, 0, 0)
    edges = 2 * _LOGO_EDGE * design.unit
    height = min(LOGO_HEIGHT * design.unit, most - edges, (width - edges) / design.logo.shape)
    return Box(0, 0, height * design.logo.shape + edges, height + edges)


def logo(design: CoverDesign, box: Box) -> list[Shape]:
    """On a plate of its own, where it shows whatever the cover's colour."""
    if design.logo is None:
        return []
    edge = _LOGO_EDGE * design.unit
    return [Path(rounded_box(box, edge), fill=design.logo.paper), Picture(box.inset(edge), design.logo.jpeg)]

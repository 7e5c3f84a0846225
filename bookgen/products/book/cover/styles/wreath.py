"""A ring of the theme's pictures round the headline, under the title. The badge is a ribbon."""

from collections.abc import Iterator
from random import Random

from bookgen.pages.layout.shapes import Box, Path, Segment, Shape, circle, rectangle, trace
from bookgen.pages.theme.inks import Ink, contrast, mixed
from bookgen.products.book.cover.cards import card, square
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.ornaments import around, star
from bookgen.products.book.cover.palette import READS
from bookgen.products.book.cover.pieces import (
    badge_words,
    between,
    columns,
    foot,
    seal_radius,
    seal_words,
    title_height,
    title_top,
    titles,
)
from bookgen.products.book.cover.stickers import sticker

_LEAVES = Ink(0.9, 0.2, 0.85, 0.45)


def ground(design: CoverDesign) -> list[Shape]:
    pitch, rng, whole = design.width / 8, Random(3), design.whole
    specks: list[Segment] = []
    for column in range(int(whole.width / pitch) + 1):
        for row in range(int(whole.height / pitch) + 1):
            centre = (
                whole.right - (column + rng.uniform(0.2, 0.8)) * pitch,
                (row + rng.uniform(0.2, 0.8)) * pitch,
            )
            size = rng.uniform(0.1, 0.24) * pitch
            specks += star(centre, 1.2 * size, 4, 0.38) if (row + column) % 2 else circle(centre, 0.45 * size)
    return [Path(tuple(specks), fill=design.palette.pattern)]


def front(design: CoverDesign) -> list[Shape]:
    palette, gap = design.palette, design.gap
    box, beside = columns(design)
    last, bottom = foot(design, box, palette.ground, tracking=0.1)
    ribbon, bottom = _ribbon(design, between(box, box.y, bottom))
    title = titles(
        design,
        design.display_pen(palette.type),
        box.width,
        title_height(design, box, 0.25),
        palette.accent,
    )
    room = between(box, box.y + title.height + gap, bottom)
    ring = _ring(design, beside or room._replace(x=room.x - gap, width=room.width + 2 * gap))
    return [*ring, *title.at(box.centre[0], title_top(design, box, room)), *ribbon, *last]


def _ring(design: CoverDesign, room: Box) -> Iterator[Shape]:
    palette, centre, outer = design.palette, room.centre, min(room.width, room.height) / 2
    disc = seal_radius(design, 0.58 * outer)
    size = 0.38 * outer
    middle = max(outer - size / 2, disc + 0.55 * size)
    yield Path(
        circle(centre, middle),
        _LEAVES if palette.ground.cyan < 0.4 and palette.ground.black < 0.4 else palette.deep,
        0.8 * size,
    )
    yield Path(circle(centre, disc), fill=palette.pale)
    yield Path(
        circle(centre, 0.95 * disc),
        palette.accent_on(palette.pale),
        max(design.style.least_line, 0.012 * disc),
    )
    if design.words.headline:
        ink = palette.ground if contrast(palette.ground, palette.pale) >= READS else palette.deep
        yield from seal_words(design, ink, centre, 0.98 * disc)
    else:
        yield from card(design, design.samples[0].figure, square(centre, 1.5 * disc), -5, shadow=palette.pale)
    # Those that come twice stand across the ring from their twins.
    ring = (*design.pictures, *design.pictures[4:6])
    for index, emoji in enumerate(ring):
        yield from sticker(
            design, emoji, around(centre, middle, index / len(ring)), size, 9 if index % 2 else -9
        )


def _ribbon(design: CoverDesign, box: Box) -> tuple[list[Shape], float]:
    """At the foot of the box, and where it starts."""
    palette = design.palette
    pen = design.text_pen(18, palette.type_on(palette.accent), tracking=0.05)
    pad = 0.55 * pen.size
    words = badge_words(design, pen, box.width - 7 * pad)
    if not words:
        return [], box.bottom
    width, height, x = words.width + 3 * pad, words.height + 2 * pad, box.centre[0]
    strip = Box(x - width / 2, box.bottom - height - 0.6 * pad, width, height)
    top, bottom, tails = strip.y + 0.6 * pad, box.bottom, []
    for way in (-1, 1):
        near, far = x + way * (width / 2 - pad), x + way * (width / 2 + 2.6 * pad)
        corners = (
            (near, top),
            (far, top),
            (far - way * pad, (top + bottom) / 2),
            (far, bottom),
            (near, bottom),
        )
        tails.append(Path(trace(corners, closed=True), fill=mixed(palette.accent, palette.deep, 0.25)))
    return [*tails, rectangle(strip, fill=palette.accent), *words.centred(strip)], strip.y - 0.7 * design.gap

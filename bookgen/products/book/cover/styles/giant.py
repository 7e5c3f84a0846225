"""The headline fills the top, then the title the width. Puzzles fan out from behind a band at the foot."""

import re
from dataclasses import replace

from bookgen.pages.layout.shapes import Box, Path, Segment, Shape, trace
from bookgen.products.book.cover.cards import card, square
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.lettering import Lettering, fitted
from bookgen.products.book.cover.ornaments import around
from bookgen.products.book.cover.pieces import badge_words, band, between, foot, titles

_RAYS = 28


def ground(design: CoverDesign) -> list[Shape]:
    centre, reach = (design.front.centre[0], design.front.bottom), 1.2 * (design.whole.width + design.height)
    rays: list[Segment] = []
    for ray in range(_RAYS):
        tips = (around(centre, reach, (ray + side) / _RAYS) for side in (-0.25, 0.25))
        rays += trace((centre, *tips), closed=True)
    return [Path(tuple(rays), fill=design.palette.pattern)]


def front(design: CoverDesign) -> list[Shape]:
    palette, safe, gap = design.palette, design.safe, design.gap
    last, bottom = foot(design, safe, palette.deep)
    floor = bottom if last else design.whole.bottom + 1
    pen = design.text_pen(36, palette.type_on(palette.accent), "black", tracking=0.02)
    badge = badge_words(design, pen, safe.width)
    height = badge.height + 2 * gap if badge else 0
    strip = Box(safe.x, bottom - height, safe.width, height)
    top = strip.y if badge else floor

    room = between(safe, safe.y, min(top, safe.bottom) - gap)
    words = _words(design, room._replace(height=(0.86 if design.wide else 0.8) * room.height))
    shapes = _fan(design, between(safe, safe.y + words.height, top))
    if last:
        shapes.append(band(design, floor - 1, design.whole.bottom - floor + 2, palette.deep))
    if badge:
        shapes += [
            band(design, strip.y, height if last else design.whole.bottom - strip.y + 1, palette.accent),
            *badge.centred(strip),
        ]
    return [*shapes, *words.at(safe.centre[0], safe.y), *last]


def _words(design: CoverDesign, box: Box) -> Lettering:
    """A number that opens the title is the headline."""
    palette, words, gap = design.palette, design.words, design.gap
    first, _, rest = words.title.partition(" ")
    opens = bool(rest and re.fullmatch(r"\d[\d.,]+\+?", first)) and words.headline in ("", first)
    text, counted = (first, "") if opens else (words.headline, words.counted)
    pen = design.display_pen(palette.type, capitals=True)
    if not text:
        return titles(design, pen, box.width, 0.85 * box.height, palette.accent)
    title = titles(design, pen, box.width, 0.36 * box.height, text=rest if opens else None)
    small = design.text_pen(24, palette.accent, tracking=0.3)
    caption = fitted(design, "cover.headline", counted, small, box.width, small.size)
    spare = box.height - title.height - caption.height - 2 * gap
    large = fitted(design, "cover.headline", text, replace(pen, ink=palette.accent), box.width, spare)
    return large.over(caption, 0.9 * gap).over(title, 1.5 * gap)


def _fan(design: CoverDesign, room: Box) -> list[Shape]:
    """They reach down behind the bands, or off the page."""
    top, below = room.y + 1.3 * design.gap, design.whole.bottom + 2
    side = max(0.56 * min(design.width, design.height), min(0.8 * design.width, 1.25 * (room.bottom - top)))
    if room.bottom - top < 0.12 * side:
        return []
    figures = [sample.figure for sample in design.samples]
    aside = design.width / 2 - 0.5 * side
    shapes: list[Shape] = []
    for index, way in ((1, -1), (2, 1), (0, 0)):
        middle = min(top + (0.5 + 0.1 * abs(way)) * side, below + side)
        place = square((room.centre[0] + way * aside, middle), side)
        shapes += card(design, figures[index % len(figures)], place, 11 * way, is_cropped=True)
    return shapes

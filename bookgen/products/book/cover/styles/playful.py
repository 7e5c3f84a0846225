"""Letters that bounce, in a sky with clouds. On a hill below, pictures crowd round a puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from bookgen.pages.layout.shapes import Box, Path, Segment, Shape, Text, circle, moved, rounded_box
from bookgen.pages.theme.inks import WHITE, Ink
from bookgen.products.book.cover.cards import card, square
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.lettering import fitted, title_lettering
from bookgen.products.book.cover.ornaments import outline_of, star
from bookgen.products.book.cover.palette import GRASS
from bookgen.products.book.cover.pieces import (
    between,
    columns,
    foot,
    pill,
    seal_radius,
    seal_words,
    title_height,
    title_top,
)
from bookgen.products.book.cover.stickers import sticker

_FAR_GRASS, _SUN = Ink(0.68, 0, 0.95, 0.04), Ink(0, 0.12, 0.95, 0)
_LETTERS = (
    Ink(0, 0.78, 0.6, 0),
    _SUN,
    GRASS,
    Ink(0, 0.5, 0.95, 0),
    Ink(0.3, 0.55, 0, 0),
    Ink(0, 0.5, 0.05, 0),
)
#: Where each picture stands, from the puzzle's middle in halves of its room; its size, and its tilt.
_CROWD = (
    (-0.8, 0.72, 1.1, -10),
    (0.82, 0.76, 1.15, 8),
    (-0.86, -0.72, 0.9, -12),
    (-0.9, 0, 0.85, 8),
    (0.9, 0.14, 0.8, -8),
)


def ground(design: CoverDesign) -> list[Shape]:
    clouds: list[Segment] = []
    for panel in (design.front,) if design.spine is None else (design.front, design.back):
        for x, y, size in ((0.2, 0.07, 0.16), (0.86, 0.2, 0.14), (0.16, 0.4, 0.13), (0.8, 0.5, 0.17)):
            clouds += moved(
                _cloud(), (panel.x + x * panel.width, panel.y + y * panel.height), size * panel.width
            )
    shapes: list[Shape] = [Path(tuple(clouds), fill=design.palette.pattern)]
    front, rise = design.bled_front, 0.05 * design.height
    panels = [(front._replace(width=front.width + 1), 0.8 * front.height, rise)]
    if design.spine is not None:
        panels.append(
            (Box(-1, 0, design.back.right + design.hinge + 1, front.height), design.barcode_box.y, 0.2 * rise)
        )
    for box, level, height in panels:
        shapes += (_hill(box, level - 0.55 * height, -height, _FAR_GRASS), _hill(box, level, height, GRASS))
    return shapes


def _cloud() -> tuple[Segment, ...]:
    return (
        *rounded_box(Box(-1, -0.1, 2, 0.6), 0.3),
        *circle((-0.35, -0.05), 0.4),
        *circle((0.22, -0.15), 0.54),
    )


def _hill(box: Box, y: float, rise: float, fill: Ink) -> Path:
    crest = (("M", 0, 0), ("C", 0.35 * box.width, -2 * rise, 0.6 * box.width, rise, box.width, -0.2 * rise))
    feet = (("L", box.right, box.bottom + 1), ("L", box.x, box.bottom + 1), ("Z",))
    return Path((*moved(crest, (box.x, y)), *feet), fill=fill)


def front(design: CoverDesign) -> list[Shape]:
    palette, gap, words = design.palette, design.gap, design.words
    box, beside = columns(design)
    last, bottom = foot(design, box, GRASS, tracking=0)
    badge, bottom = pill(design, between(box, box.y, bottom), WHITE, 18)
    pen = replace(design.display_pen(WHITE), tracking=0.03)
    title = title_lettering(design, words.title, pen, box.width - gap, title_height(design, box, 0.27), _SUN)
    small = design.text_pen(21, palette.type)
    subtitle = fitted(
        design, "subtitle", words.subtitle, small, box.width, max(0.09 * box.height, 3.6 * design.least_type)
    )
    top = box.y + 0.4 * gap
    under = top + title.height + 1.3 * gap
    room = between(box, under + subtitle.height + gap * bool(subtitle), bottom)
    drop = title_top(design, box, room) - box.y
    return [
        *_scene(design, beside or room),
        *_bouncing(design, title.at(box.centre[0], top + drop)),
        *subtitle.at(box.centre[0], under + drop),
        *badge,
        *last,
    ]


def _bouncing(design: CoverDesign, lines: list[Text]) -> Iterator[Shape]:
    """Each letter has a dark edge. Those of the key words are set one by one, in colours."""
    typeface, inks, letters = design.style.typeface, cycle(_LETTERS), []
    for text in lines:
        if text.ink == WHITE and any(other.ink != WHITE for other in lines):
            letters.append(text)
            continue
        x = text.x
        for index, (font, letter) in enumerate(typeface.letters(text.text, text.face)):
            way = 1 if index % 2 else -1
            if letter.strip():
                y = text.y + 0.035 * way * text.size
                letters.append(
                    replace(text, x=x, y=y, text=letter, ink=next(inks), angle=-4 * way, tracking=0)
                )
            x += (font[letter] + text.tracking) * text.size
    for text in letters:
        edge = max(0.17 * text.size, design.style.least_line)
        yield replace(
            outline_of(text, typeface),
            stroke=design.palette.deep,
            fill=design.palette.deep,
            width=edge,
            rounded=True,
        )
    yield from letters


def _scene(design: CoverDesign, room: Box) -> Iterator[Shape]:
    (x, y), palette = room.centre, design.palette
    side = min(room.height, 0.76 * room.width)
    yield from card(design, design.samples[0].figure, square((x, y), side), -4, shadow=palette.deep)
    size = min(0.22 * room.width, 0.3 * room.height)
    for emoji, (across, down, scale, tilt) in zip(design.pictures, _CROWD, strict=False):
        yield from sticker(
            design, emoji, (x + across * room.width / 2, y + down * room.height / 2), scale * size, tilt
        )
    if design.words.headline:
        radius = seal_radius(design, min(0.17 * room.width, 0.24 * room.height))
        centre = (room.right + design.gap - 1.15 * radius, room.y + 1.05 * radius)
        yield Path(star(centre, 1.2 * radius, 14, 0.84), palette.deep, 0.05 * radius, _SUN, rounded=True)
        yield from seal_words(design, palette.deep, centre, radius)

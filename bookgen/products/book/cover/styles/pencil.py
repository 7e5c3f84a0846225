"""The title, over a puzzle that lies askew with a pencil on it. The headline is on a round seal."""

from itertools import product
from math import ceil
from random import Random

from bookgen.pages.layout.shapes import Box, Path, Segment, Shape, circle, rounded_box
from bookgen.products.book.cover.cards import card
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.pieces import (
    between,
    columns,
    foot,
    pill,
    seal_radius,
    seal_words,
    title_height,
    title_top,
    titles,
)


def ground(design: CoverDesign) -> list[Shape]:
    pitch, rng = design.width / 7, Random(5)
    tiles: list[Segment] = []
    lefts = [design.front.x + pitch / 2] + ([] if design.spine is None else [design.back.x - pitch / 2])
    for left, row, column in product(lefts, range(ceil(design.height / pitch) + 1), range(7)):
        if rng.random() < design.style.theme.cover.pattern:
            tile = Box(left + column * pitch, design.front.y + (row - 0.5) * pitch, pitch, pitch)
            tiles += rounded_box(tile.inset(0.05 * pitch), 0.14 * pitch)
    return [Path(tuple(tiles), fill=design.palette.pattern)]


def front(design: CoverDesign) -> list[Shape]:
    palette, theme, gap = design.palette, design.style.theme.cover, design.gap
    box, beside = columns(design)
    pen = design.display_pen(palette.type, capitals=True)
    title = titles(design, pen, box.width, title_height(design, box, 0.29), palette.accent)
    last, bottom = foot(design, box, palette.ground)
    badge, bottom = pill(design, between(box, box.y, bottom), palette.type)
    room = between(box, box.y + title.height + 1.2 * gap, bottom)
    top, room = title_top(design, box, room), beside or room

    seal: list[Shape] = []
    if design.words.headline:
        radius = seal_radius(design, min(0.25 * room.width, 0.33 * room.height))
        # The seal lies on the card's top left corner: above it in a tall room, and beside it in a low one.
        side = min(room.height, room.width, (room.width + room.height) / 2 - 0.45 * radius)
        width, height = (
            min(room.width + (0 if beside else 1.2 * gap), side + 1.5 * radius),
            min(room.height, side + 1.3 * radius),
        )
        both = Box(room.centre[0] - width / 2, room.centre[1] - height / 2, width, height)
        centre, room = (
            (both.x + radius, both.y + radius),
            Box(both.right - side, both.bottom - side, side, side),
        )
        seal = [
            Path(circle((centre[0] + 0.03 * radius, centre[1] + 0.05 * radius), radius), fill=palette.shadow),
            Path(circle(centre, radius), fill=palette.accent),
            *seal_words(design, palette.type_on(palette.accent), centre, radius),
        ]
    puzzle = card(design, design.samples[0].figure, room, theme.tilt, with_pencil=theme.pencil)
    return [*puzzle, *seal, *title.at(box.centre[0], top), *badge, *last]

"""A patchwork of puzzles, each named: the book's kinds, or its levels where it has only one kind."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from bookgen.pages.layout.shapes import Box, Path, Shape, Text, rounded_box
from bookgen.pages.theme.inks import limited
from bookgen.products.book.cover.cards import card, square
from bookgen.products.book.cover.design import CoverDesign, Sample
from bookgen.products.book.cover.lettering import fitted
from bookgen.products.book.cover.pieces import between, columns, foot, pill, title_height, titles


def ground(design: CoverDesign) -> list[Shape]:
    return []


def front(design: CoverDesign) -> list[Shape]:
    palette, gap, words = design.palette, design.gap, design.words
    box, beside = columns(design)
    last, bottom = foot(design, box, palette.ground)
    badge, bottom = pill(design, between(box, box.y, bottom), palette.type, 17)
    pen = design.display_pen(palette.type, capitals=True)
    title = titles(design, pen, box.width, title_height(design, box, 0.22))
    room = between(box, box.y + title.height + gap, bottom)
    # The headline has the height that the puzzles leave, and never less than this.
    least = max(0.2 * room.height, 2.6 * design.least_type) if words.headline else 0
    below = between(room, room.y + least + gap, room.bottom)
    patches, top = _patchwork(
        design,
        beside or below._replace(x=room.x - gap, width=room.width + 2 * gap),
        not beside and bool(words.headline),
    )
    count = _headline(design, room if beside else between(room, room.y, top - gap))
    return [*patches, *title.at(box.centre[0], box.y), *count, *badge, *last]


def _headline(design: CoverDesign, box: Box) -> list[Text]:
    """With what it counts beside it, on the same baseline."""
    words, pen = design.words, design.display_pen(design.palette.accent, capitals=True)
    small = replace(pen, size=max(design.least_type, min(0.62 * box.height, 54 * design.unit)))
    counted = fitted(design, "cover.headline", words.counted, small, 0.45 * box.width, box.height)
    space = 0.25 * counted.size
    large = fitted(
        design, "cover.headline", words.headline, pen, box.width - counted.width - space, box.height
    )
    left, top = box.centre[0] - (large.width + space + counted.width) / 2, box.centre[1] - large.height / 2
    beside = counted.at(left + large.width + space, top + large.height - counted.height, "left")
    return [*large.at(left + large.width / 2, top), *beside]


def _patchwork(design: CoverDesign, room: Box, at_foot: bool) -> tuple[list[Shape], float]:
    """As many puzzles as leave each large enough to be known, and where they start."""
    gap, name = 0.6 * design.gap, max(19 * design.unit, 1.5 * design.least_type)

    def side(count: int, across: int) -> float:
        return min((room.width + gap) / across - gap, (room.height + gap) / ceil(count / across) - gap - name)

    ways = [
        (count, across)
        for count in range(1, len(design.samples) + 1)
        for across in (1, 2, 3)
        if across <= count
    ]
    roomy = [way for way in ways if side(*way) >= max(0.12 * design.height, 5.5 * design.least_type)]
    count, across = max(roomy or ways[:1], key=lambda way: (way[0], side(*way)))
    width = side(count, across)
    if width < 5 * design.least_type:
        return [], room.bottom
    height = ceil(count / across) * (width + name + gap) - gap
    top = room.bottom - height if at_foot else room.centre[1] - height / 2
    shapes: list[Shape] = []
    for index, sample in enumerate(design.samples[:count]):
        row, column = divmod(index, across)
        left = room.centre[0] - (min(across, count - row * across) * (width + gap) - gap) / 2
        box = Box(left + column * (width + gap), top + row * (width + name + gap), width, width + name)
        shapes += _patch(design, box, sample, index)
    return shapes, top


def _patch(design: CoverDesign, box: Box, sample: Sample, index: int) -> Iterator[Shape]:
    """A name that is too long loses its word "sudoku", then shrinks, and is cut short last."""
    palette, edge = design.palette, 0.035 * box.width
    fills = [ink for ink in map(limited, design.style.theme.cover.tiles) if palette.is_dark] or [palette.deep]
    fill, label = (
        fills[index % len(fills)],
        Box(box.x + edge, box.y + box.width - edge, box.width - 2 * edge, box.height - box.width + edge),
    )
    pen = replace(design.display_pen(palette.type_on(fill), "bold", capitals=True), size=0.68 * label.height)
    pen, name = replace(pen, size=max(pen.size, design.least_type)), sample.name
    if pen.width(name) > label.width:
        name = re.sub(r"(?i)\bsudoku\b", "", name).strip() or name
    pen = replace(
        pen, size=max(design.least_type, pen.size * min(1, 0.99 * label.width / max(1, pen.width(name))))
    )
    yield Path(rounded_box(box, 1.6 * edge), fill=fill)
    yield from card(
        design,
        sample.figure,
        square((box.centre[0], box.y + box.width / 2), box.width - 2 * edge),
        shadow=fill,
    )
    yield pen.write(
        pen.shorten(name, label.width), label.centre[0], label.centre[1] + pen.figure_height / 2, "centre"
    )

"""Small decorations: dividers, marks of a level, and pictures from the theme's set."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bookgen.model.board import Point
from bookgen.model.picture_sets import picture_sets
from bookgen.pages.layout.drawings import styled_drawing
from bookgen.pages.layout.flow import Row
from bookgen.pages.layout.grid.symbols import star
from bookgen.pages.layout.shapes import Box, Group, Path, Segment, Shape, circle, line, rectangle, trace
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.choices import Divider
from bookgen.pages.theme.drawings import least_side
from bookgen.pages.theme.inks import Ink


class LevelStep(NamedTuple):
    """A level's place among those of its book, from 0."""

    rank: int
    of: int


def diamond(centre: Point, across: float, down: float) -> tuple[Segment, ...]:
    x, y = centre
    return trace(((x, y - down), (x + across, y), (x, y + down), (x - across, y)), closed=True)


def sparkle(centre: Point, radius: float) -> tuple[Segment, ...]:
    """A star of four points, with hollow sides."""
    (x, y), waist = centre, 0.16 * radius
    return (
        ("M", x, y - radius),
        ("C", x + waist, y - waist, x + waist, y - waist, x + radius, y),
        ("C", x + waist, y + waist, x + waist, y + waist, x, y + radius),
        ("C", x - waist, y + waist, x - waist, y + waist, x - radius, y),
        ("C", x - waist, y - waist, x - waist, y - waist, x, y - radius),
        ("Z",),
    )


def picture(style: Style, emoji: str, centre: Point, side: float) -> list[Shape]:
    """One too small for the printer's finest line is left out."""
    return [styled_drawing(emoji, centre, side, style)] if side >= least_side(style.least_line) else []


def theme_picture(style: Style, turn: int, centre: Point, side: float) -> list[Shape]:
    """The pictures of the theme's set take turns."""
    members = picture_sets()[style.theme.pictures]
    return picture(style, members[turn % len(members)], centre, side)


def picture_strip(style: Style, box: Box, turn: int = 0) -> Iterator[Shape]:
    """Pictures as high as the box, from one end of it to the other, with a sparkle between each two."""
    side = box.height
    count = int((box.width - side) / (1.9 * side) + 1) if box.width >= side else 0
    pitch, y = (box.width - side) / max(1, count - 1), box.centre[1]
    for index in range(count):
        x = box.x + side / 2 + index * pitch if count > 1 else box.centre[0]
        yield from theme_picture(style, turn + index, (x, y), side)
        if index:
            yield Path(sparkle((x - pitch / 2, y), 0.17 * side), fill=style.highlight)


def divider(pattern: Divider, style: Style, width: float, size: float, weight: float, gap: float = 0) -> Row:
    """`size` is that of the text near it. A plain rule takes no height."""
    height, shapes = _divider(pattern, width, size, style.rule, weight, style.accent, style.highlight)
    return Row(height, lambda x, y, _: [Group(x, y, shapes)] if shapes else [], gap)


@lru_cache(maxsize=64)
def _divider(
    pattern: Divider, width: float, size: float, fine: float, heavy: float, ink: Ink, bright: Ink
) -> tuple[float, tuple[Shape, ...]]:
    match pattern:
        case "none":
            return 0, ()
        case "rule":
            return 0, (line((0, 0), (width, 0), heavy, ink),)
        case "diamond":
            return 0.8 * size, _diamond_rule(width, 0.4 * size, fine, ink, bright)
        case "wave":
            return 0.4 * size + heavy, (
                _wave(Box(0, 0, width, 0.4 * size + heavy).inset(heavy / 2), heavy, ink),
            )
        case "garland":
            return 0.9 * size, _garland(width, 0.9 * size, max(fine, 0.06 * size), ink, bright)


def _diamond_rule(width: float, half: float, weight: float, ink: Ink, bright: Ink) -> tuple[Shape, ...]:
    middle, clear = width / 2, 3.6 * half
    dots = circle((middle - 2.2 * half, half), 0.3 * half) + circle((middle + 2.2 * half, half), 0.3 * half)
    return (
        line((0, half), (middle - clear, half), weight, ink),
        Path(diamond((middle, half), 1.15 * half, half) + dots, fill=bright),
        line((middle + clear, half), (width, half), weight, ink),
    )


def _wave(box: Box, weight: float, ink: Ink) -> Path:
    count = 2 * max(1, round(box.width / (4.2 * box.height)))
    step, levels = box.width / count, (box.bottom, box.y)
    segments: list[Segment] = [("M", box.x, box.bottom)]
    for index in range(count):
        x, start, end = box.x + index * step, levels[index % 2], levels[1 - index % 2]
        segments.append(("C", x + 0.42 * step, start, x + 0.58 * step, end, x + step, end))
    return Path(tuple(segments), ink, weight, rounded=True)


def _garland(width: float, height: float, weight: float, ink: Ink, bright: Ink) -> tuple[Shape, ...]:
    """Swags, with a bead where each two meet and a smaller one under it."""
    bead = 0.19 * height
    count = max(1, round(width / (3 * height)))
    step, low = (width - 2 * bead) / count, 1.15 * height
    knots = [bead + index * step for index in range(count + 1)]
    swags: list[Segment] = [
        ("C", x + 0.2 * step, low, x + 0.8 * step, low, x + step, bead) for x in knots[:-1]
    ]
    beads = (s for x in knots for s in circle((x, bead), bead) + circle((x, 0.8 * height), 0.55 * bead))
    return Path((("M", bead, bead), *swags), ink, weight, rounded=True), Path(tuple(beads), fill=bright)


def level_marks(style: Style, step: LevelStep, side: float) -> tuple[float, tuple[Shape, ...]]:
    """A mark `side` high for each level, solid as far as this one; and their whole width."""
    mark, weight = style.theme.level_mark, max(style.rule, min(side / 12, 2.5))
    wide = {"bars": 0.42, "diamonds": 0.8}.get(mark, 1) * side
    pitch = wide + (0.18 if mark in ("bars", "stars") else 0.35) * side
    shapes, ink = [], style.accent
    solid = style.highlight if mark == "stars" else ink
    for rank in range(step.of):
        box = Box(rank * pitch, 0, wide, side).inset(weight / 2)
        fill = solid if rank <= step.rank else None
        if mark == "bars":
            height = box.height * (rank + 2) / (step.of + 1)
            outline = rectangle(box._replace(y=box.bottom - height, height=height)).segments
        elif mark == "stars":
            outline = star(box.centre, 0.52 * box.width)
        elif mark == "diamonds":
            outline = diamond(box.centre, box.width / 2, box.height / 2)
        else:
            outline = circle(box.centre, box.width / 2) if mark == "discs" else rectangle(box).segments
        shapes.append(Path(outline, ink, weight, fill, rounded=mark == "stars"))
    return (step.of - 1) * pitch + wide, tuple(shapes)


def star_to_colour(style: Style, box: Box) -> Path:
    weight = max(style.rule, box.width / 22)
    return Path(star(box.centre, 0.52 * (box.width - weight)), style.accent, weight, rounded=True)

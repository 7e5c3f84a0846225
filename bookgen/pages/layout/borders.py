"""What goes round a title page or a section's opener."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

from bookgen.model.board import Point
from bookgen.pages.layout.ornaments import diamond, sparkle, theme_picture
from bookgen.pages.layout.shapes import Box, Path, Segment, Shape, circle, line, rectangle, rounded_box
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.choices import PageFrame

#: The lengths of a hanging picture's string, from the left, as shares of the longest.
_STRINGS = (0.3, 0.85, 0.12, 1, 0.2, 0.72, 0.36)


class Border(NamedTuple):
    shapes: tuple[Shape, ...]
    #: What it leaves for the words.
    inside: Box


def border(frame: PageFrame, style: Style, box: Box, turn: int) -> Border:
    """A panel and bars belong to the words, and are no border."""
    unit = min(box.width, box.height) / 30
    match frame:
        case "rules":
            return Border(tuple(_rules(style, box, unit)), box.inset(2.8 * unit))
        case "scallops":
            return Border(tuple(_scallops(style, box, unit)), box.inset(3.8 * unit))
        case "pictures":
            return Border(tuple(_pictures(style, box, 2.7 * unit, turn)), box.inset(4.7 * unit))
        case "hanging":
            top = box._replace(height=0.33 * box.height)
            inside = Box(box.x, top.bottom + unit, box.width, box.height - top.height - unit)
            return Border(tuple(_hanging(style, top, turn)), inside)
        case _:
            return Border((), box)


def points_round(box: Box, pitch: float) -> list[Point]:
    """Points clockwise round the box, at each corner and about `pitch` apart."""
    points = []
    for (x, y), (to_x, to_y) in pairwise((*box.corners, box.corners[0])):
        count = max(1, round(dist((x, y), (to_x, to_y)) / pitch))
        points += [(x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count)]
    return points


def _rules(style: Style, box: Box, unit: float) -> Iterator[Shape]:
    """A thick rule, and within it a thin one whose corners are scooped out round a diamond."""
    heavy = max(2.4 * style.rule, 0.14 * unit)
    yield rectangle(box.inset(heavy / 2), stroke=style.accent, width=heavy)
    inner, scoop = box.inset(heavy + 0.32 * unit), 1.5 * unit
    segments: list[Segment] = []
    for (x, y), (across, down) in zip(inner.corners, ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True):
        dx, dy = across * scoop, down * scoop
        curve = [(x, y + dy), (x + 0.55 * dx, y + dy), (x + dx, y + 0.55 * dy), (x + dx, y)]
        start, *rest = curve if across == down else curve[::-1]
        segments += [("L" if segments else "M", *start), ("C", *(value for point in rest for value in point))]
        yield Path(diamond((x + 0.36 * dx, y + 0.36 * dy), 0.36 * unit, 0.36 * unit), fill=style.highlight)
    yield Path((*segments, ("Z",)), style.accent, style.rule)


def _scallops(style: Style, box: Box, unit: float) -> Iterator[Shape]:
    """A frill, with a dot in each of its lobes to colour."""
    weight, depth = max(style.heading_rule, 0.16 * unit), 1.4 * unit
    inner = box.inset(depth + weight / 2)
    points = points_round(inner, 2.3 * unit)
    frill: list[Segment] = [("M", *points[0])]
    for (x, y), (to_x, to_y) in pairwise((*points, points[0])):
        reach = depth / dist((x, y), (to_x, to_y))
        dx, dy = (to_y - y) * reach, (x - to_x) * reach
        frill.append(("C", x + dx, y + dy, to_x + dx, to_y + dy, to_x, to_y))
        yield Path(
            circle(((x + to_x) / 2 + 0.12 * dx, (y + to_y) / 2 + 0.12 * dy), 0.2 * unit), fill=style.highlight
        )
    yield Path((*frill, ("Z",)), style.accent, weight, rounded=True)
    yield Path(rounded_box(inner.inset(0.55 * unit), unit), style.accent, weight)


def _pictures(style: Style, box: Box, side: float, turn: int) -> Iterator[Shape]:
    points = points_round(box.inset(side / 2), 1.6 * side)
    for index, ((x, y), (to_x, to_y)) in enumerate(pairwise((*points, points[0]))):
        yield from theme_picture(style, turn + index, (x, y), side)
        yield Path(sparkle(((x + to_x) / 2, (y + to_y) / 2), 0.15 * side), fill=style.highlight)
    yield Path(rounded_box(box.inset(1.22 * side), 0.3 * side), style.accent, style.heading_rule)


def _hanging(style: Style, box: Box, turn: int) -> Iterator[Shape]:
    """Pictures on beaded strings of many lengths."""
    side = min(box.width / 6.4, 0.36 * box.height)
    pitch, weight = (box.width - side) / (len(_STRINGS) - 1), max(style.rule, side / 70)
    yield line((box.x, box.y + weight), (box.right, box.y + weight), 2 * weight)
    for index, share in enumerate(_STRINGS):
        x, end = box.x + side / 2 + index * pitch, box.y + share * (box.height - 1.1 * side)
        yield line((x, box.y + weight), (x, end), weight)
        for bead in range(int((end - box.y) / (0.42 * side) + 0.7)):
            yield Path(
                circle((x, end - 0.42 * side * bead), side / (30 if bead else 20)), fill=style.highlight
            )
        yield from theme_picture(style, turn + index, (x, end + 0.6 * side), side)

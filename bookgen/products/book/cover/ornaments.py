"""Small drawings, and ways to turn any shapes or to make outlines of their type."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import cos, pi, radians, sin

from bookgen.model.board import Point
from bookgen.pages.layout.shapes import (
    Box,
    Group,
    Path,
    Scatter,
    Segment,
    Shape,
    Text,
    moved,
    points_of,
    rounded_box,
    texts_of,
    trace,
)
from bookgen.pages.render.glyphs import EM, Glyphs
from bookgen.pages.theme.inks import BLACK, Ink, grey
from bookgen.pages.theme.typeface import Typeface


def around(centre: Point, radius: float, turns: float) -> Point:
    """On a circle, clockwise from its top."""
    return centre[0] + radius * sin(2 * pi * turns), centre[1] - radius * cos(2 * pi * turns)


def star(centre: Point, radius: float, tips: int = 5, waist: float = 0.5) -> tuple[Segment, ...]:
    corners = (around(centre, radius * (waist if n % 2 else 1), n / (2 * tips)) for n in range(2 * tips))
    return trace(corners, closed=True)


def tick(box: Box, ink: Ink) -> Path:
    points = moved(trace(((0.08, 0.55), (0.38, 0.85), (0.92, 0.15))), (box.x, box.y), box.width)
    return Path(points, ink, 0.2 * box.width, rounded=True)


def pencil(length: float) -> list[Shape]:
    """Lying to the right of its point, which is at (0, 0)."""
    half = 0.048

    def part(ink: Ink, *points: Point) -> Path:
        return Path(moved(trace(points, closed=True), (0, 0), length), fill=ink)

    def band(ink: Ink, start: float, end: float, top: float = -half, bottom: float = half) -> Path:
        return part(ink, (start, top), (end, top), (end, bottom), (start, bottom))

    rubber = rounded_box(Box(0.86, -half, 0.14, 2 * half), 0.03)
    whole = (("M", 0, 0), ("L", 0.17, -half), *rubber[1:5], ("L", 0.17, half), ("Z",))
    return [
        Path(moved(whole, (0, 0), length), BLACK, max(1.5, 0.018 * length), rounded=True),
        Path(moved(rubber, (0, 0), length), fill=Ink(0, 0.62, 0.55, 0)),
        part(Ink(0, 0.15, 0.32, 0), (0, 0), (0.17, -half), (0.18, 0), (0.17, half)),
        part(BLACK, (0, 0), (0.06, -0.017), (0.06, 0.017)),
        band(Ink(0, 0.2, 0.95, 0), 0.17, 0.84),
        band(Ink(0, 0.08, 0.7, 0), 0.17, 0.84, bottom=-half / 3),
        band(Ink(0, 0.4, 1, 0), 0.17, 0.84, top=half / 3),
        band(grey(0.2), 0.83, 0.91),
        band(grey(0.5), 0.848, 0.858),
        band(grey(0.5), 0.882, 0.892),
    ]


def turned(shapes: Iterable[Shape], degrees: float, origin: Point) -> Iterator[Shape]:
    """The shapes turned clockwise about (0, 0), which then moves to `origin`. A picture stays upright."""
    along, aside = cos(radians(degrees)), sin(radians(degrees))

    def turn(x: float, y: float) -> Point:
        return origin[0] + x * along - y * aside, origin[1] + x * aside + y * along

    def turn_segment(segment: Segment) -> Segment:
        return segment[0], *(value for point in points_of(segment) for value in turn(*point))

    for shape in shapes:
        match shape:
            case Path():
                yield replace(shape, segments=tuple(map(turn_segment, shape.segments)))
            case Text() | Scatter():
                for text in texts_of(shape):
                    x, y = turn(text.x, text.y)
                    yield replace(text, x=x, y=y, angle=text.angle + degrees)
            case Group():
                yield from turned(shape.shapes, degrees, turn(shape.x, shape.y))
            case _:
                (x, y), box = turn(*shape.box.centre), shape.box
                yield replace(shape, box=box._replace(x=x - box.width / 2, y=y - box.height / 2))


def outline_of(text: Text, typeface: Typeface) -> Path:
    """Its letters as a drawing, filled with its ink."""
    glyphs, scale = Glyphs(typeface), text.size / EM
    letters = (moved(glyphs.outlines[name], (along * scale, 0), scale) for name, along in glyphs.spell(text))
    level = Path(tuple(segment for letter in letters for segment in letter), fill=text.ink)
    (outline,) = turned([level], text.angle, (text.x, text.y))
    assert isinstance(outline, Path)
    return outline

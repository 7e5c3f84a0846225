"""How far shapes reach."""

from collections.abc import Iterable, Iterator
from math import cos, radians, sin

from bookgen.model.board import Point
from bookgen.pages.layout.shapes import (
    Box,
    Group,
    Inserted,
    Path,
    Picture,
    Scatter,
    Shape,
    Text,
    points_of,
    texts_of,
)
from bookgen.pages.theme.typeface import Typeface

# How far type may reach above and below its baseline, as shares of its size: accented capitals, descenders.
_ASCENT, _DESCENT = 0.9, 0.25


def around(points: Iterable[Point]) -> Box:
    """The least box that holds the points."""
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def bounds(shapes: Iterable[Shape], typeface: Typeface) -> Box:
    """A box that holds the shapes, but for the tips of sharp mitres. Type counts at its full height."""
    return around([point for shape in shapes for point in _reach(shape, typeface)] or [(0, 0)])


def _reach(shape: Shape, typeface: Typeface) -> Iterator[Point]:
    match shape:
        case Path(segments=segments) if segments:
            box = around(point for segment in segments for point in points_of(segment))
            yield from box.inset(-shape.width / 2 if shape.stroke else 0).corners
        case Text() | Scatter():
            for text in texts_of(shape):
                width, size = (
                    typeface.tracked_width(text.text, text.face, text.size, text.tracking),
                    text.size,
                )
                across, down = cos(radians(text.angle)), sin(radians(text.angle))
                for dx, dy in Box(0, -_ASCENT * size, width, (_ASCENT + _DESCENT) * size).corners:
                    yield text.x + dx * across - dy * down, text.y + dx * down + dy * across
        case Picture() | Inserted():
            yield from shape.box.corners
        case Group():
            for inner in shape.shapes:
                yield from ((x + shape.x, y + shape.y) for x, y in _reach(inner, typeface))

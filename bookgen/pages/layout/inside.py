"""What a line drawing encloses, though its lines have gaps: the part that a child would colour in.

It is found on a grid of squares held in one int, a bit for each. The lines are thickened until their gaps
close, the outside is flooded, and whatever is left is grown back to meet them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, dist

from bookgen.model.board import Point
from bookgen.pages.layout.shapes import Box, Segment, points_of, trace

#: Squares to the drawing's side; how far its lines are thickened; and squares to the grid's side.
_FINE, _THICKER = 120, 8
_SIDE = _FINE + 2 * _THICKER + 8
_ALL = (1 << _SIDE * _SIDE) - 1


def inside(outline: Sequence[Segment]) -> tuple[Segment, ...]:
    """The outline is centred on (0, 0), and its longer side is 1."""
    lines = 0
    for x, y in _along(outline):
        lines |= 1 << round(y * _FINE + _SIDE / 2) * _SIDE + round(x * _FINE + _SIDE / 2)
    clear, outside = _ALL & ~_grown(lines, _THICKER), 1
    while (flooded := _grown(outside, 1) & clear) != outside:
        outside = flooded
    # Where a gap was closed from outside, the line's own thickening is what is left.
    body = _ALL & ~_grown(outside, _THICKER + 2)
    bits = f"{body:0{_SIDE * _SIDE}b}"[::-1]
    strips = ((*divmod(run.start(), _SIDE), len(run[0])) for run in re.finditer("1+", bits))
    middle = _SIDE / 2 + 0.5
    boxes = (Box((x - middle) / _FINE, (y - middle) / _FINE, n / _FINE, 1.5 / _FINE) for y, x, n in strips)
    return tuple(segment for box in boxes for segment in trace(box.corners, closed=True))


def _grown(squares: int, steps: int) -> int:
    """Every other step takes in the corners too, so that a dot grows nearly round."""
    for step in range(steps):
        across = squares | squares << 1 | squares >> 1
        down = across if step % 2 else squares
        squares = (across | down << _SIDE | down >> _SIDE) & _ALL
    return squares


def _along(outline: Sequence[Segment]) -> Iterator[Point]:
    last: Point = (0, 0)
    for segment in outline:
        points = list(points_of(segment))
        if segment[0] in "LC":
            steps = ceil(_FINE * dist(last, points[-1]) / 2) + 1
            yield from (_on_curve([last, *points], step / steps) for step in range(steps + 1))
        last = points[-1] if points else last


def _on_curve(points: list[Point], share: float) -> Point:
    while len(points) > 1:
        points = [(a + (c - a) * share, b + (d - b) * share) for (a, b), (c, d) in pairwise(points)]
    return points[0]

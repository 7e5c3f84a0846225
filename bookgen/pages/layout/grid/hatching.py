"""Shading without grey: fine diagonal lines round the edge of each cell, which leave its digit clear."""

from collections.abc import Iterator
from functools import lru_cache

from bookgen.model.board import Point
from bookgen.pages.layout.shapes import Path, Segment, Shape, trace
from bookgen.pages.theme.inks import BLACK


@lru_cache(maxsize=64)
def hatching(
    centres: tuple[Point, ...], side: float, depth: float, pitch: float, weight: float
) -> tuple[Shape]:
    """For cells with these centres. Each is hatched `depth` in from the edge of a square of this side."""
    count = max(2, round(side / pitch))
    strokes = [
        stroke for step in range(1 - count, count) for stroke in _strokes(step * side / count, side, depth)
    ]
    segments: list[Segment] = []
    for x, y in centres:
        for stroke in strokes:
            segments += trace((x + dx, y + dy) for dx, dy in stroke)
    return (Path(tuple(segments), BLACK, weight),)


def _strokes(total: float, side: float, depth: float) -> Iterator[tuple[Point, Point]]:
    """What the square about (0, 0) has of the line x + y = total, outside its clear middle."""

    def span(half: float) -> tuple[float, float]:
        return max(-half, total - half), min(half, total + half)

    (start, end), (enters, leaves) = span(side / 2), span(side / 2 - depth)
    for left, right in ((start, enters), (leaves, end)) if enters < leaves else ((start, end),):
        yield (left, total - left), (right, total - right)

"""Boxes, loops and lines in the plane."""

from collections.abc import Iterable, Sequence
from math import dist, fsum
from typing import NamedTuple

from bookgen.model.board import Point


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def aspect(self) -> float:
        return self.width / (self.height or 1)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.bottom, self.top)]

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def joined(self, other: "Rect") -> "Rect":
        return Rect(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def encloses(self, other: "Rect") -> bool:
        (left, bottom, right, top), (x, y, far_x, far_y) = self, other
        return left <= x <= right and bottom <= y <= top and left <= far_x <= right and bottom <= far_y <= top

    def meets(self, other: "Rect") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.bottom <= other.top and other.bottom <= self.top


def around(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def middle(points: Sequence[Point]) -> Point:
    return fsum(x for x, _ in points) / len(points), fsum(y for _, y in points) / len(points)


def inside(point: Point, loops: Iterable[Sequence[Point]]) -> bool:
    """Whether the loops wind round the point, so that a fill would cover it."""
    (x, y), turns = point, 0
    for loop in loops:
        ax, ay = loop[-1]
        for bx, by in loop:
            if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                turns += 1 if by > ay else -1
            ax, ay = bx, by
    return turns != 0


def aside(point: Point, start: Point, end: Point) -> float:
    """How far the point is from the line through the other two: negative on its right."""
    area = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
    return area / (dist(start, end) or 1)


def crosses(start: Point, end: Point, box: Rect) -> bool:
    sides = [aside(corner, start, end) for corner in box.corners]
    return min(sides) <= 0 <= max(sides) and box.meets(around((start, end)))

"""Labelled grids in strips that fill a width exactly.

+-----------+ +----+      A strip is stacks side by side, and a stack is grids of one width.
|           | +----+      A grid's height is linear in its width, so there is one way to
|           | +----+      give all of a strip's stacks the same height.
+-----------+ +----+
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, fsum
from typing import NamedTuple

from bookgen.pages.layout.rows import in_lines
from bookgen.pages.layout.shapes import Box

_ROUNDING = 1e-6
#: By their places among the grids. A negative one is a hole, in the shape of the grid at its complement.
Strips = Sequence[Sequence[Sequence[int]]]


class GridTile(NamedTuple):
    columns: float
    rows: float
    least_width: float
    #: The height of its label at a width.
    label: Callable[[float], float]


class LaidTiles(NamedTuple):
    width: float
    height: float
    #: For each grid with its label, of which all have one height.
    boxes: tuple[Box, ...]
    label: float
    hole: Box | None


@dataclass(frozen=True)
class Mosaic:
    tiles: Sequence[GridTile]
    strips: Strips
    gap: float
    _heights: dict[float, tuple[float, float]] = field(default_factory=dict)

    @cached_property
    def least_width(self) -> float:
        """Widths are linear too."""
        small, large = (self._laid(width, self._label).boxes for width in (0, 1000))
        return max(
            1000 * (tile.least_width - one.width) / (other.width - one.width)
            for tile, one, other in zip(self.tiles, small, large, strict=True)
        )

    @cached_property
    def _label(self) -> float:
        return max(tile.label(10_000) for tile in self.tiles)

    def within(self, width: float, height: float) -> LaidTiles | None:
        """As large as it can be. A narrow grid's label may take more lines, which leaves it narrower yet."""
        label = self._label
        for _ in range(4):
            if label not in self._heights:
                self._heights[label] = self._laid(0, label).height, self._laid(1000, label).height
            low, high = self._heights[label]
            if (used := min(width, 1000 * (height - low) / (high - low))) < self.least_width - _ROUNDING:
                return None
            laid = self._laid(used, label)
            pairs = list(zip(self.tiles, laid.boxes, strict=True))
            if any(box.width < tile.least_width - _ROUNDING for tile, box in pairs):
                return None
            if (needed := max(tile.label(box.width) for tile, box in pairs)) <= label:
                return laid
            label = needed
        return None

    def _laid(self, width: float, label: float) -> LaidTiles:
        boxes, holes, top, gap = dict[int, Box](), list[Box](), 0.0, self.gap
        for strip in self.strips:
            shapes = [[self._shape(place) for place in stack] for stack in strip]
            lines = [(fsum(stack), len(stack) * (label + gap) - gap) for stack in shapes]
            room = width - gap * (len(strip) - 1)
            height = (room + fsum(fixed / slope for slope, fixed in lines)) / fsum(1 / s for s, _ in lines)
            left = 0.0
            for stack, (slope, fixed) in zip(strip, lines, strict=True):
                each, y = (height - fixed) / slope, top
                for place in stack:
                    box = Box(left, y, each, label + each * self._shape(place))
                    y = box.bottom + gap
                    if place < 0:
                        holes.append(box)
                    else:
                        boxes[place] = box
                left += each + gap
            top += height + gap
        hole = None
        if holes:
            hole = Box(holes[0].x, holes[0].y, holes[-1].right - holes[0].x, holes[-1].bottom - holes[0].y)
        return LaidTiles(width, top - gap, tuple(boxes[place] for place in sorted(boxes)), label, hole)

    def _shape(self, place: int) -> float:
        tile = self.tiles[max(place, ~place)]
        return tile.rows / tile.columns


def mosaics(tiles: Sequence[GridTile], gap: float) -> list[Mosaic]:
    ways = [tuple(tuple(map(tuple, strip)) for strip in strips) for strips in _ways(tiles)] if tiles else []
    return [Mosaic(tiles, strips, gap) for strips in dict.fromkeys(ways)]


def _ways(tiles: Sequence[GridTile]) -> Iterator[Strips]:
    """In even rows; or one grid is the largest, with the others beside it, under it or over it."""
    places = list(range(len(tiles)))
    yield from _rows(places)
    lead = max(places, key=lambda place: tiles[place].columns)
    others = [place for place in places if place != lead]
    for rows in _rows(others):
        yield [[[lead]], *rows] if lead < len(others) else [*rows, [[lead]]]
    for down in range(2, max(len(others), 2) + 1) if others else ():
        stacks = in_lines(_filled(others, down), down)
        yield [[[lead], *stacks] if lead < len(others) or len(others) % down else [*stacks, [lead]]]


def _rows(places: Sequence[int]) -> Iterator[Strips]:
    for across in sorted({ceil(len(places) / lines) for lines in range(1, len(places) + 1)}):
        yield [[[place] for place in row] for row in in_lines(_filled(places, across), across)]


def _filled(places: Sequence[int], multiple: int) -> list[int]:
    return [*places, *[~places[-1]] * (-len(places) % multiple)]

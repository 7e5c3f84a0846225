"""A page as it was read from a file: ink at places. Lengths are points, from the bottom left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bookgen.model.board import Point

INCH = 72.0


class UnreadableError(Exception):
    """A finished file is missing or damaged. The message completes "the file ..."."""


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
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def encloses(self, other: "Rect") -> bool:
        return self.holds(other[:2]) and self.holds(other[2:])

    def meets(self, other: "Rect") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.bottom <= other.top and other.bottom <= self.top


def around(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def inside(point: Point, loops: Iterable[Sequence[Point]]) -> bool:
    """Whether a ray from the point crosses the loops an odd number of times."""
    (x, y), odd = point, False
    for loop in loops:
        ax, ay = loop[-1]
        for bx, by in loop:
            if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                odd = not odd
            ax, ay = bx, by
    return odd


class Ink(NamedTuple):
    cyan: float = 0
    magenta: float = 0
    yellow: float = 0
    black: float = 0
    #: Whether the file gave it as RGB, which a press prints with all four inks.
    rgb: bool = False

    @property
    def total(self) -> float:
        return self.cyan + self.magenta + self.yellow + self.black

    @property
    def coloured(self) -> bool:
        return self.cyan + self.magenta + self.yellow > 0


def ink_of_light(red: float, green: float, blue: float) -> Ink:
    most = max(red, green, blue)
    return Ink(most - red, most - green, most - blue, 1 - most)


class Text(NamedTuple):
    """One run of type. `order` counts what was painted before it on the page."""

    order: int
    text: str
    #: The left end of its baseline.
    x: float
    y: float
    size: float
    #: Higher for a bolder font.
    weight: float
    ink: Ink
    #: Around its letters' outlines.
    box: Rect


class Trace(NamedTuple):
    """A connected part of a path. A curve is known by its end alone."""

    points: tuple[Point, ...]
    curves: int
    closed: bool


class Path(NamedTuple):
    order: int
    traces: tuple[Trace, ...]
    #: Around the middle of its line.
    box: Rect
    fill: Ink | None
    stroke: Ink | None
    width: float
    dashed: bool

    @property
    def loops(self) -> list[tuple[Point, ...]]:
        return [trace.points for trace in self.traces]

    @property
    def curves(self) -> int:
        return sum(trace.curves for trace in self.traces)

    @property
    def is_outline(self) -> bool:
        return all(trace.closed and not trace.curves for trace in self.traces)

    @property
    def is_runs(self) -> bool:
        """Whether it is nothing but separate straight strokes."""
        return all(len(trace.points) == 2 and not trace.curves for trace in self.traces)

    @property
    def inked(self) -> Rect:
        """With the line's width, which does not lengthen a level rule."""
        grown = self.box.grown(self.width / 2 if self.stroke else 0)
        return grown if self.box.height else grown._replace(left=self.box.left, right=self.box.right)


class Picture(NamedTuple):
    order: int
    box: Rect
    #: Where the picture has most.
    ink: Ink


@dataclass
class Page:
    width: float
    height: float
    #: Only type that can be seen: none that is clipped away or painted over.
    texts: list[Text] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    #: What no printer of ours allows, each in words.
    flaws: list[str] = field(default_factory=list)

    @property
    def blank(self) -> bool:
        return not (self.texts or self.paths or self.pictures)

    @cached_property
    def legible(self) -> list[Text]:
        """The type that is dark enough to read on paper."""
        return [text for text in self.texts if is_dark(text.ink)]


def is_dark(ink: Ink | None) -> bool:
    return ink is not None and ink.total >= 0.45

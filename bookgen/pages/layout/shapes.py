"""What a page is made of. Lengths are points, measured from the page's top left, with y running down."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.host.user_pdf import UserPage
from bookgen.model.board import Point
from bookgen.pages.theme.inks import BLACK, Ink
from bookgen.pages.theme.typeface import Face


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


#: ("M", x, y) moves, ("L", x, y) draws a line, ("C", x1, y1, x2, y2, x, y) a Bézier curve; ("Z",) closes.
Segment = tuple[str, *tuple[float, ...]]


@dataclass(frozen=True, slots=True)
class Path:
    segments: tuple[Segment, ...]
    stroke: Ink | None = None
    width: float = 0
    #: Filled by the nonzero winding rule.
    fill: Ink | None = None
    dash: tuple[float, ...] = ()
    #: Round joins and caps, in place of mitred joins and butt caps.
    rounded: bool = False


@dataclass(frozen=True, slots=True)
class Text:
    """One line of type; x and y are the left end of its baseline."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    ink: Ink = BLACK
    #: Degrees clockwise about (x, y): 90 on a spine.
    angle: float = 0
    #: Space added between letters, as a share of the size.
    tracking: float = 0


@dataclass(frozen=True, slots=True)
class Scatter:
    """Many short texts in one style, each as (x, y, text): the digits of a grid."""

    items: tuple[tuple[float, float, str], ...]
    face: Face
    size: float
    ink: Ink = BLACK


@dataclass(frozen=True, slots=True)
class Picture:
    """A JPEG in grey or CMYK, stretched to the box."""

    box: Box
    jpeg: bytes


@dataclass(frozen=True, slots=True)
class Inserted:
    """A page of the user's own PDF, stretched to the box."""

    box: Box
    page: UserPage


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes moved by (x, y)."""

    x: float
    y: float
    shapes: tuple["Shape", ...]
    #: Whether the same tuple of shapes recurs (an empty grid), so that a file may store it once.
    shared: bool = False


Shape = Path | Text | Scatter | Picture | Inserted | Group


def texts_of(shape: Text | Scatter) -> list[Text]:
    if isinstance(shape, Text):
        return [shape]
    return [Text(x, y, text, shape.face, shape.size, shape.ink) for x, y, text in shape.items]


def points_of(segment: Segment) -> Iterator[Point]:
    numbers = segment[1:]
    return zip(numbers[::2], numbers[1::2], strict=True)


def trace(points: Iterable[Point], *, closed: bool = False) -> tuple[Segment, ...]:
    """The segments of straight lines through the points."""
    lines: list[Segment] = [("L" if index else "M", x, y) for index, (x, y) in enumerate(points)]
    return (*lines, ("Z",)) if closed else tuple(lines)


def line(start: Point, end: Point, width: float, ink: Ink = BLACK) -> Path:
    return Path(trace((start, end)), stroke=ink, width=width)


def rectangle(box: Box, *, stroke: Ink | None = None, width: float = 0, fill: Ink | None = None) -> Path:
    return Path(trace(box.corners, closed=True), stroke=stroke, width=width, fill=fill)


# A Bézier curve whose handles are this share of the radius follows a quarter circle to within 0.03%.
_HANDLE = 0.5523


def rounded_box(box: Box, radius: float) -> tuple[Segment, ...]:
    """The segments of a box with round corners, clockwise: four lines and four curves."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    near = radius * (1 - _HANDLE)
    return (
        ("M", left + radius, top),
        ("L", right - radius, top),
        ("C", right - near, top, right, top + near, right, top + radius),
        ("L", right, bottom - radius),
        ("C", right, bottom - near, right - near, bottom, right - radius, bottom),
        ("L", left + radius, bottom),
        ("C", left + near, bottom, left, bottom - near, left, bottom - radius),
        ("L", left, top + radius),
        ("C", left, top + near, left + near, top, left + radius, top),
        ("Z",),
    )


def circle(centre: Point, radius: float) -> tuple[Segment, ...]:
    """The segments of a circle, clockwise from its top: four curves."""
    box = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
    return tuple(segment for segment in rounded_box(box, radius) if segment[0] != "L")


def moved(segments: Iterable[Segment], origin: Point, scale: float = 1) -> tuple[Segment, ...]:
    """The segments, scaled about (0, 0), which then moves to `origin`."""
    return tuple(
        (segment[0], *(origin[index % 2] + scale * value for index, value in enumerate(segment[1:])))
        for segment in segments
    )

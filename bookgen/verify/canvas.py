"""The graphics state that PDF, PostScript and SVG have in common, and the page that painting leaves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import hypot, sqrt

from bookgen.model.board import Point
from bookgen.verify.page import Ink, Page, Path, Picture, Rect, Text, Trace, UnreadableError, around, inside

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_BLACK = Ink(black=1)
#: Far larger than any sheet.
_EVERYWHERE = Rect(-1e6, -1e6, 1e6, 1e6)


def times(first: Sequence[float], then: Matrix) -> Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def _mapped(box: Sequence[float], matrix: Matrix) -> Rect:
    (left, bottom, right, top), (a, b, c, d, e, f) = box, matrix
    if a > 0 and d > 0 and not (b or c):
        return Rect(a * left + e, d * bottom + f, a * right + e, d * top + f)
    return around((a * x + c * y + e, b * x + d * y + f) for x in (left, right) for y in (bottom, top))


@dataclass
class State:
    matrix: Matrix = IDENTITY
    fill: Ink = _BLACK
    stroke: Ink = _BLACK
    width: float = 1
    dashed: bool = False
    #: A clipping path is known by its box.
    clip: Rect = _EVERYWHERE
    font: bytes = b""
    size: float = 0
    leading: float = 0
    invisible: bool = False


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self.page, self.state = Page(width, height), State()
        self._saved: list[State] = []
        self._order = count()
        self.begin()

    def save(self) -> None:
        self._saved.append(replace(self.state))

    def restore(self) -> None:
        self.state = self._saved.pop()

    def transform(self, *matrix: float) -> None:
        self.state.matrix = times(matrix, self.state.matrix)

    def begin(self) -> None:
        """Starts a new path."""
        self._traces: list[Trace] = []
        self._points: list[Point] = []
        self._handles: list[Point] = []
        self._curves = 0

    def move(self, x: float, y: float) -> None:
        self._end_trace(closed=False)
        self.line(x, y)

    def line(self, x: float, y: float) -> None:
        a, b, c, d, e, f = self.state.matrix
        self._points.append((a * x + c * y + e, b * x + d * y + f))

    def curve(self, *numbers: float) -> None:
        for index in range(0, len(numbers), 2):
            self._handles += [self._points.pop()] if index else []
            self.line(numbers[index], numbers[index + 1])
        self._curves += 1

    def close(self) -> None:
        self._end_trace(closed=True)

    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        self.move(x, y)
        for corner in ((x + width, y), (x + width, y + height), (x, y + height)):
            self.line(*corner)
        self.close()

    def _end_trace(self, *, closed: bool) -> None:
        if self._points:
            self._traces.append(Trace(tuple(self._points), self._curves, closed))
        self._points, self._curves = [], 0

    def bounds(self) -> Rect | None:
        """The box around the path so far."""
        self._end_trace(closed=False)
        points = [point for trace in self._traces for point in trace.points]
        return around(points + self._handles) if points else None

    def clip(self) -> None:
        old, new = self.state.clip, self.bounds() or Rect(0, 0, 0, 0)
        self.state.clip = Rect(*map(max, old[:2], new[:2]), *map(min, old[2:], new[2:]))

    def paint(self, *, fill: bool, stroke: bool) -> None:
        """Keeps the path, as PostScript's saved states do: a stroke after its fill makes one shape."""
        state, box, paths = self.state, self.bounds(), self.page.paths
        if box is None or (not state.clip.grown(1).encloses(box) and not state.clip.holds(box.centre)):
            return
        a, b, c, d, _, _ = state.matrix
        traces, filled = tuple(self._traces), state.fill if fill else None
        if not fill and paths and paths[-1].stroke is None and paths[-1].traces == traces:
            filled = paths.pop().fill
        width, stroked = state.width * sqrt(abs(a * d - b * c)), state.stroke if stroke else None
        paths.append(Path(next(self._order), traces, box, filled, stroked, width, state.dashed))

    def write(self, text: str, box: Rect, matrix: Matrix, weight: float, *, joined: bool = False) -> None:
        """`box` is in ems, and `matrix` takes ems to the current space. Joined type continues the last."""
        state, texts = self.state, self.page.texts
        matrix = times(matrix, state.matrix)
        box = _mapped(box, matrix)
        if state.invisible or not state.clip.holds(box.centre):
            return
        size = round(hypot(matrix[2], matrix[3]), 3)
        if joined and texts and texts[-1][4:7] == (size, weight, state.fill):
            last = texts[-1]
            both = around((last.box[:2], last.box[2:], box[:2], box[2:]))
            texts[-1] = last._replace(text=last.text + text, box=both)
        else:
            texts.append(Text(next(self._order), text, matrix[4], matrix[5], size, weight, state.fill, box))

    def picture(self, ink: Ink) -> None:
        self.page.pictures.append(Picture(next(self._order), _mapped((0, 0, 1, 1), self.state.matrix), ink))

    def finish(self) -> Page:
        page = self.page
        boxes = [*(path.box for path in page.paths), *(each.box for each in page.pictures)]
        if not all(map(_EVERYWHERE.encloses, boxes)):
            raise UnreadableError("has ink far off the page")
        patches = [path for path in page.paths if path.fill is not None]

        def covered(text: Text) -> bool:
            centre = text.box.centre
            return any(
                patch.order > text.order and patch.box.holds(centre) and inside(centre, patch.loops)
                for patch in patches
            ) or any(picture.order > text.order and picture.box.holds(centre) for picture in page.pictures)

        if patches or page.pictures:
            page.texts = [text for text in page.texts if not covered(text)]
        return page

"""The graphics state that PDF, PostScript and SVG have in common, and the page that painting leaves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import hypot, sqrt
from typing import NamedTuple

from bookgen.model.board import Point
from bookgen.model.diagnostics import say
from bookgen.verify.geometry import Rect, around
from bookgen.verify.page import (
    MovedTraces,
    ReadInk,
    ReadInserted,
    ReadPage,
    ReadPath,
    ReadPicture,
    ReadText,
    ReadTrace,
)
from bookgen.verify.report import UnreadableError

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_BLACK = ReadInk(black=1)
#: Far larger than any sheet.
_EVERYWHERE = Rect(-1e6, -1e6, 1e6, 1e6)


def times(first: Sequence[float], then: Matrix) -> Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def _mapped(box: Rect, matrix: Matrix) -> Rect:
    (left, bottom, right, top), (a, b, c, d, e, f) = box, matrix
    if a > 0 and d > 0 and not (b or c):
        return Rect(a * left + e, d * bottom + f, a * right + e, d * top + f)
    return around((a * x + c * y + e, b * x + d * y + f) for x, y in box.corners)


def _is_box(traces: Sequence[ReadTrace]) -> bool:
    hull = traces[0].hull
    return len(traces) == 1 and len(hull) <= 5 and {*hull} == {*around(hull).corners}


class InheritedPen(NamedTuple):
    """What a form's paths take over from the page that calls it."""

    fill: ReadInk
    stroke: ReadInk
    width: float
    dashed: bool


@dataclass
class GraphicsState:
    matrix: Matrix = IDENTITY
    fill: ReadInk = _BLACK
    stroke: ReadInk = _BLACK
    width: float = 1
    dashed: bool = False
    #: A clipping path is known by its box.
    clip: Rect = _EVERYWHERE
    font: bytes = b""
    size: float = 0
    #: Added after each letter.
    spacing: float = 0
    invisible: bool = False

    @property
    def pen(self) -> InheritedPen:
        return InheritedPen(self.fill, self.stroke, self.width, self.dashed)


class Canvas:
    def __init__(self, width: float, height: float, number: int = 1) -> None:
        self.page, self.state = ReadPage(width, height, number), GraphicsState()
        self._saved: list[GraphicsState] = []
        self._order = count()
        self.begin()
        #: By PDF's names, which our EPS files use too.
        self.operators: dict[str, Callable[..., None]] = {
            "m": self.move,
            "l": self.line,
            "c": self.curve,
            "h": self.close,
            "q": self.save,
            "Q": self.restore,
            "w": lambda width: self.set(width=width),
            "d": lambda *lengths: self.set(dashed=len(lengths) > 1),
        }

    def save(self) -> None:
        self._saved.append(GraphicsState(**vars(self.state)))

    def restore(self) -> None:
        self.state = self._saved.pop()

    def set(self, **values: object) -> None:
        vars(self.state).update(values)

    def transform(self, *matrix: float) -> None:
        self.state.matrix = times(matrix, self.state.matrix)

    def begin(self) -> None:
        """Starts a new path."""
        self._traces: list[ReadTrace] = []
        self._points: list[Point] = []
        self._hull: list[Point] = []
        self._curves = 0

    def move(self, x: float, y: float) -> None:
        self._end_trace(closed=False)
        self.line(x, y)

    def line(self, x: float, y: float) -> None:
        a, b, c, d, e, f = self.state.matrix
        self._points.append((a * x + c * y + e, b * x + d * y + f))
        self._hull.append(self._points[-1])

    def curve(self, *numbers: float) -> None:
        for index in range(0, len(numbers), 2):
            self.line(numbers[index], numbers[index + 1])
        del self._points[-len(numbers) // 2 : -1]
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
            self._traces.append(ReadTrace(tuple(self._points), tuple(self._hull), self._curves, closed))
        self._points, self._hull, self._curves = [], [], 0

    def bounds(self) -> Rect | None:
        """The box around the path so far."""
        self._end_trace(closed=False)
        return around(point for trace in self._traces for point in trace.hull) if self._traces else None

    def clip(self, box: Rect | None = None) -> None:
        """To a box in the current space, or else to the path."""
        if not box and self.bounds() and not _is_box(self._traces):
            self.page.clipped = True
        old, new = (
            self.state.clip,
            _mapped(box, self.state.matrix) if box else self.bounds() or Rect(0, 0, 0, 0),
        )
        self.state.clip = Rect(*map(max, old[:2], new[:2]), *map(min, old[2:], new[2:]))

    def paint(self, *, fill: bool, stroke: bool) -> None:
        """Keeps the path, as PostScript's saved states do: a stroke after its fill makes one shape."""
        state, box, paths = self.state, self.bounds(), self.page.paths
        if box is None or not self._is_seen(box):
            return
        a, b, c, d, _, _ = state.matrix
        traces, filled = tuple(self._traces), state.fill if fill else None
        if not fill and paths and paths[-1].stroke is None and paths[-1].traces == traces:
            filled = paths.pop().fill
        width, stroked = state.width * sqrt(abs(a * d - b * c)), state.stroke if stroke else None
        paths.append(ReadPath(next(self._order), traces, box, filled, stroked, width, state.dashed))

    def stamp(self, paths: Sequence[ReadPath]) -> None:
        """Paints paths that were read at the origin, in a space that has only been moved."""
        x, y = by = self.state.matrix[4:]
        for path in paths:
            left, bottom, right, top = path.box
            if self._is_seen(box := Rect(left + x, bottom + y, right + x, top + y)):
                self.page.paths.append(ReadPath(next(self._order), MovedTraces(path, by), box, *path[3:]))

    def _is_seen(self, box: Rect) -> bool:
        (left, bottom, right, top), (x, y, far_x, far_y) = self.state.clip, box
        if left - 1 <= x <= far_x <= right + 1 and bottom - 1 <= y <= far_y <= top + 1:
            return True
        self.page.clipped = True
        return self.state.clip.holds(box.centre)

    def write(self, text: str, box: Rect, matrix: Matrix, weight: float, *, joined: bool = False) -> None:
        """`box` is in ems, and `matrix` takes ems to the current space. Joined type continues the last."""
        state = self.state
        matrix = times(matrix, state.matrix)
        box = _mapped(box, matrix)
        texts = self.page.texts if self._is_seen(box) and not state.invisible else self.page.hidden
        size = round(hypot(matrix[2], matrix[3]), 3)
        # An emoji, or a letter from another font, may differ in weight from the words around it.
        if joined and texts and (texts[-1].size, texts[-1].ink) == (size, state.fill):
            last = texts[-1]
            texts[-1] = last._replace(text=last.text + text, box=last.box.joined(box))
        else:
            x, y, upright = matrix[4], matrix[5], matrix[0] > 0 and not matrix[1]
            texts.append(ReadText(next(self._order), text, x, y, size, weight, state.fill, box, upright))

    def scatter(self, runs: Sequence[tuple[str, Rect, float, float]], matrix: Matrix, weight: float) -> None:
        """Writes each text, with its box, at its own x and y. They share the rest of their matrix."""
        state, page = self.state, self.page
        (a, b, c, d, e, f), ink = state.matrix, state.fill
        matrix = times(matrix, (a, b, c, d, 0, 0))
        size, upright = round(hypot(matrix[2], matrix[3]), 3), matrix[0] > 0 and not matrix[1]
        boxes = {box: _mapped(box, matrix) for box in {run[1] for run in runs}}
        new = tuple.__new__  # twice as quick as a named tuple's own, and this is most of a book
        for text, own_box, across, up in runs:
            x, y = across * a + up * c + e, across * b + up * d + f
            left, bottom, right, top = boxes[own_box]
            box = new(Rect, (left + x, bottom + y, right + x, top + y))
            texts = page.texts if self._is_seen(box) and not state.invisible else page.hidden
            texts.append(new(ReadText, (next(self._order), text, x, y, size, weight, ink, box, upright)))

    def picture(self, ink: ReadInk, jpeg: bytes = b"") -> None:
        """In the unit square, with y running up."""
        a, b, c, d, _, _ = matrix = self.state.matrix
        if self._is_seen(box := _mapped(Rect(0, 0, 1, 1), matrix)):
            upright = a > 0 and d > 0 and not (b or c)
            self.page.pictures.append(ReadPicture(next(self._order), box, ink, jpeg if upright else b""))

    def insert(self, fingerprint: str, own_box: Rect, own_matrix: Sequence[float]) -> None:
        state, (a, b, c, d, _, _) = self.state, self.state.matrix
        box = _mapped(own_box, times([*map(float, own_matrix)], state.matrix))
        is_fresh = replace(state, matrix=IDENTITY) == GraphicsState()
        self.page.inserted.append(ReadInserted(box, fingerprint, is_fresh and min(a, d) > 0 and not (b or c)))

    def finish(self) -> ReadPage:
        page = self.page
        boxes = [*(path.box for path in page.paths), *(each.box for each in page.pictures)]
        if not all(map(_EVERYWHERE.encloses, boxes)):
            raise UnreadableError(say("verify.file.far_off"))
        patches = [(path.order, path.covers) for path in page.paths if path.fill]
        for order, covers in (*patches, *((each.order, each.box.holds) for each in page.pictures)):
            if covered := [text for text in page.texts if text.order < order and covers(text.box.centre)]:
                page.texts = [text for text in page.texts if text not in covered]
                page.hidden += covered
        return page

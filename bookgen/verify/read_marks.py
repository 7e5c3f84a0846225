"""Reads the marks of one grid, each form by its shape alone."""

from math import dist

from bookgen.model.board import Point
from bookgen.model.marks import Badge, Enclosure, Line, Mark
from bookgen.verify.cells import LaidCells
from bookgen.verify.geometry import inside, middle
from bookgen.verify.page import ReadPath, ReadText, is_dark

#: The lightest fill that can be seen, and the darkest under which a digit can be read.
_FAINTEST, _DARKEST = 0.05, 0.45
#: A bulb covers the four points this far from its cell's centre, across and down. A stem covers two at most.
_BULB = 0.33


class MarkReader:
    """Takes what it has understood out of `paths` and `texts`, which are by their order on the page."""

    def __init__(self, laid: LaidCells, paths: dict[int, ReadPath], texts: dict[int, ReadText]) -> None:
        self._laid, self._cells, self._paths, self._texts = laid, laid.cells, paths, texts

    def under(self, path: ReadPath) -> Mark | None:
        """A mark that was painted before the cell lines. It is a light grey or, without grey, an outline."""
        is_seen = _FAINTEST < path.fill.total < _DARKEST if path.fill else is_dark(path.stroke)
        if not is_seen or path.dashed or len(path.traces) != 1 or not path.closed:
            return None
        cells = self._cells.within(self._laid.loops(path))
        if self._cells.follows_edges(self._laid.loops(path), rounded=True):
            return None
        if len(cells) > 1:
            return self._thermometer(path, cells)
        width, height = self._size(path)
        if not cells or dist(self._centre(path), self._cells.centres[cells[0]]) > 0.05:
            return None
        if not (0.6 < width < 0.9 and abs(width - height) < 0.02):
            return None
        if path.curves == 4:
            return Badge("circle", cells)
        return Badge("square", cells) if _is_upright_box(path) else None

    def over(self) -> list[Mark]:
        """The marks that are drawn with dark lines. Operators come first: their discs are no dots."""
        marks: list[Mark] = []
        for path in sorted(self._paths.values(), key=lambda path: not path.is_runs):
            if path.order in self._paths and is_dark(path.stroke) and (mark := self._over(path)):
                marks.append(mark)
                del self._paths[path.order]
        return marks

    def wall(self, cells: tuple[int, ...]) -> Enclosure | None:
        """The heavy outline around these cells, if a label starts in the top left corner of the first."""
        x, y = self._cells.centres[cells[0]]
        for text in self._texts.values():
            left, baseline = self._laid.on_board((text.x, text.y))
            if x - 0.5 < left < x - 0.35 and y - 0.5 < baseline < y and len(text.text) < 9:
                del self._texts[text.order]
                return Enclosure("wall", cells, text.text)
        return None

    def _over(self, path: ReadPath) -> Mark | None:
        if path.dashed:
            return self._cage(path)
        if path.is_runs:
            return self._operator(path)
        return self._sign(path) or self._tile(path) or self._dot_or_bar(path)

    def _centre(self, path: ReadPath) -> Point:
        return self._laid.on_board(path.box.centre)

    def _size(self, path: ReadPath) -> Point:
        return path.box.width / self._laid.side, path.box.height / self._laid.side

    def _thermometer(self, path: ReadPath, cells: tuple[int, ...]) -> Line | None:
        """From its one bulb, it must lead through all its cells, with no fork."""
        loops, centres = self._laid.loops(path), self._cells.centres
        around = ((_BULB, 0), (-_BULB, 0), (0, _BULB), (0, -_BULB))
        walk = [
            c for c in cells if all(inside((centres[c][0] + x, centres[c][1] + y), loops) for x, y in around)
        ]
        if len(walk) != 1:
            return None
        while len(walk) < len(cells):
            here = centres[walk[-1]]
            beside = (c for c in cells if c not in walk and dist(here, centres[c]) < 1.1)
            onward = [c for c in beside if inside(middle([here, centres[c]]), loops)]
            if len(onward) != 1:
                return None
            walk += onward
        return Line("thermometer", tuple(walk))

    def _cage(self, path: ReadPath) -> Enclosure | None:
        """Its sum stands in the gap of its dashes: over their end, and starting no further right."""
        end = path.traces[0].points[-1]
        for text in self._texts.values():
            in_gap = 0 <= text.y - end[1] < text.size and -0.2 * self._laid.side < text.x - end[0] < 0.1
            if in_gap and text.text.isdecimal() and len(text.text) < 6:
                del self._texts[text.order]
                return Enclosure("cage", self._cells.within(self._laid.loops(path)), text.text)
        return None

    def _sign(self, path: ReadPath) -> Badge | None:
        (points, _, curves, closed), *others = path.traces
        if others or curves or closed or len(points) != 3:
            return None
        pair = self._cells.astride(self._centre(path))
        if pair is None:
            return None
        first, tip, last = (self._nearer(pair, self._laid.on_board(point)) for point in points)
        return Badge("sign", (first, tip)) if first == last != tip else None

    def _nearer(self, cells: tuple[int, int], point: Point) -> int:
        return min(cells, key=lambda cell: dist(point, self._cells.centres[cell]))

    def _tile(self, path: ReadPath) -> Enclosure | None:
        cells = self._cells.within(self._laid.loops(path)) if path.curves == 4 and path.fill is None else ()
        return Enclosure("tile", cells) if len(cells) == 2 else None

    def _operator(self, path: ReadPath) -> Badge | None:
        """Takes its disc too, which was painted just before it."""
        pair = self._cells.astride(self._centre(path))
        disc = self._paths.get(path.order - 1)
        on_disc = disc and disc.curves == 4 and disc.box.encloses(path.box) and not is_dark(disc.fill)
        level = sum(abs(loop[0][1] - loop[1][1]) < 0.01 for loop in path.loops)
        if len(path.traces) != 2 or pair is None or not on_disc or not level:
            return None
        del self._paths[path.order - 1]
        return Badge("plus" if level == 1 else "equals", pair)

    def _dot_or_bar(self, path: ReadPath) -> Badge | None:
        """Both are filled, so that the cell line does not show through."""
        pair, (width, height) = self._cells.astride(self._centre(path)), self._size(path)
        if pair is None or path.fill is None or len(path.traces) != 1 or not path.closed:
            return None
        if path.curves == 4 and 0.15 < width < 0.3 and abs(width - height) < 0.02:
            if path.fill.darkness > 0.8:
                return Badge("black-dot", pair)
            return Badge("white-dot", pair) if path.fill.total < _FAINTEST else None
        in_a_row = self._cells.centres[pair[0]][1] == self._cells.centres[pair[1]][1]
        thick, long = (width, height) if in_a_row else (height, width)
        return Badge("bar", pair) if _is_upright_box(path) and 0.1 < thick < 0.25 < long < 0.8 else None


def _is_upright_box(path: ReadPath) -> bool:
    points = path.loops[0]
    corners = path.box.corners
    return not path.curves and all(any(dist(corner, point) < 0.05 for point in points) for corner in corners)

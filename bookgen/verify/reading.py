"""Reads one grid from a page. Every bit of ink in it must turn out to be something that a grid can have."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bookgen.model.board import Point
from bookgen.model.marks import Cage, GridOutline, Mark, Operator, Shade, Sign, Tile
from bookgen.verify import symbols
from bookgen.verify.cells import Laid, is_lattice
from bookgen.verify.page import Page, Path, Picture, Text, is_dark
from bookgen.verify.symbols import Symbol

#: A digit is this near its cell's centre and this tall, as shares of the cell's room. A pencil mark is not.
_OFF_CENTRE, _LEAST_HEIGHT = 0.1, 0.3


@dataclass
class Reading:
    #: By cell.
    digits: dict[int, Symbol] = field(default_factory=dict)
    pencilled: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    #: The cells within each heavy outline but the board's own.
    regions: list[tuple[int, ...]] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    #: Whether all the cell lines and the board's outline are there.
    ruled: bool = False
    #: For each bit of ink that is none of these, the cell at its middle.
    strays: list[int | None] = field(default_factory=list)


def symbols_among(texts: Sequence[Text], paths: Sequence[Path], type: str) -> list[Symbol]:
    drawn = {"shapes": symbols.shapes, "colours": symbols.colours}.get(type)
    return drawn(paths) if drawn else symbols.written(texts)


def read_grid(page: Page, laid: Laid, type: str, *, pencil_marks: bool) -> Reading:
    """`type` is that of the puzzle's symbols."""
    reader = _Reader(page, laid)
    reader.read_lines()
    reader.read_marks()
    reader.read_symbols(type, pencil_marks)
    left: list[Path | Text | Picture] = [
        *reader.paths.values(),
        *reader.texts.values(),
        *(p for p in page.pictures if reader.meets(p.box)),
    ]
    reader.reading.strays += (reader.cell_at(each.box.centre) for each in left)
    return reader.reading


class _Reader:
    """Takes what it has understood out of `paths` and `texts`."""

    def __init__(self, page: Page, laid: Laid) -> None:
        self.laid, self.cells, self.reading = laid, laid.cells, Reading()
        self.meets = laid.box.grown(-0.1).meets
        self.texts = {text.order: text for text in page.texts if self.meets(text.box) and is_dark(text.ink)}
        # An unfilled outline well clear of the grid on every side belongs to the page: a calendar's square.
        clear = laid.box.grown(1)
        self.paths = {
            path.order: path
            for path in page.paths
            if self.meets(path.box)
            and not (path.fill is None and path.is_outline and path.box.encloses(clear))
        }

    def cell_at(self, point: Point) -> int | None:
        return self.cells.at(self.laid.on_board(point))

    def _strokes(self) -> list[Path]:
        return [path for path in self.paths.values() if is_dark(path.stroke)]

    def read_lines(self) -> None:
        lattice = next((path for path in self._strokes() if is_lattice(path) and not path.dashed), None)
        if lattice is None:
            return
        del self.paths[lattice.order]
        outlines = []
        for path in list(self.paths.values()):
            if not (path.is_outline and self.cells.on_corners(loops := self.laid.loops(path))):
                continue
            if (
                path.stroke is None
                and path.fill
                and 0 < path.fill.total < 0.45
                and path.order < lattice.order
            ):
                self.reading.marks.append(Shade(self.cells.within(loops)))
            elif path.fill is None and is_dark(path.stroke) and path.width > 1.5 * lattice.width:
                outlines.append((self.cells.within(loops), path.width))
            else:
                continue
            del self.paths[path.order]
        boundary = [width for cells, width in outlines if len(cells) == len(self.cells.centres)]
        self.reading.ruled = bool(boundary) and self.cells.ruled_by(self.laid.loops(lattice))
        for cells, width in outlines:
            if boundary and width > 1.2 * boundary[0]:
                self.reading.marks.append(GridOutline(cells))
            elif len(cells) < len(self.cells.centres):
                self.reading.regions.append(cells)

    def read_marks(self) -> None:
        for path in self._strokes():
            mark: Mark | None
            if path.dashed:
                mark = self._cage(path)
            elif path.is_runs:
                mark = self._operator(path)
            else:
                mark = self._sign(path) or self._tile(path)
            if mark:
                self.reading.marks.append(mark)
                del self.paths[path.order]

    def _cage(self, path: Path) -> Cage | None:
        """Its sum stands in the gap of its dashes: over their end, and starting no further right."""
        end = path.traces[0].points[-1]
        for text in self.texts.values():
            in_gap = 0 <= text.y - end[1] < text.size and -0.2 * self.laid.side < text.x - end[0] < 0.1
            if in_gap and text.text.isdecimal() and len(text.text) < 6:
                del self.texts[text.order]
                return Cage(self.cells.within(self.laid.loops(path)), int(text.text))
        return None

    def _sign(self, path: Path) -> Sign | None:
        (points, curves, closed), *others = path.traces
        if others or curves or closed or len(points) != 3:
            return None
        pair = self.cells.astride(self.laid.on_board(path.box.centre))
        first, tip, last = map(self.cell_at, points)
        if pair is None or first is None or tip is None or first != last or {first, tip} != set(pair):
            return None
        return Sign(first, tip)

    def _tile(self, path: Path) -> Tile | None:
        cells = self.cells.within(self.laid.loops(path)) if path.curves == 4 and path.fill is None else ()
        return Tile((cells[0], cells[1])) if len(cells) == 2 else None

    def _operator(self, path: Path) -> Operator | None:
        """Takes its disc too, which was painted just before it."""
        pair, disc = self.cells.astride(self.laid.on_board(path.box.centre)), self.paths.get(path.order - 1)
        on_disc = disc and disc.curves == 4 and disc.box.encloses(path.box) and not is_dark(disc.fill)
        if len(path.traces) != 2 or pair is None or not on_disc:
            return None
        del self.paths[path.order - 1]
        level = sum(abs(start[1] - end[1]) < 0.01 for start, end in path.loops)
        return Operator(*pair, ("?", "+", "=")[level])

    def read_symbols(self, type: str, pencil_marks: bool) -> None:
        room, reading = self.cells.room, self.reading
        for symbol in symbols_among(list(self.texts.values()), list(self.paths.values()), type):
            point = self.laid.on_board(symbol.box.centre)
            if (cell := self.cells.at(point)) is None:
                continue
            centred = abs(point[0] - self.cells.centres[cell][0]) < _OFF_CENTRE * room
            if pencil_marks and not (centred and symbol.height >= _LEAST_HEIGHT * room * self.laid.side):
                reading.pencilled[cell].append(symbol.label)
            elif centred and cell not in reading.digits:
                reading.digits[cell] = symbol
            else:
                continue
            for order in symbol.parts:
                (self.texts if order in self.texts else self.paths).pop(order)

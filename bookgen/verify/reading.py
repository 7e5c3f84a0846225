"""Reads one grid from a page. Every bit of ink in it must turn out to be something that a grid can have."""

from collections import defaultdict
from math import dist
from statistics import median

from bookgen.model.board import Point
from bookgen.model.marks import Enclosure, Mark, Shade
from bookgen.model.symbols import Symbols
from bookgen.verify.cells import LaidCells
from bookgen.verify.geometry import around
from bookgen.verify.numbers import cell_fractions
from bookgen.verify.page import ReadPage, ReadPath, is_dark
from bookgen.verify.read_marks import MarkReader
from bookgen.verify.read_runs import read_runs
from bookgen.verify.symbols import ReadSymbol, shape_name, symbols_among

#: A digit is this near its cell's centre and this tall, as shares of the cell's room. A pencil mark is not.
_OFF_CENTRE, _LEAST_HEIGHT = 0.1, 0.3
#: The lightest ink that makes a line, and how much stronger a line must be to be told from another.
_FAINTEST, _STRONGER = 0.25, 1.15


class ReadGrid:
    """Takes what it has understood out of `_paths`, `_texts` and `_images`."""

    def __init__(
        self,
        page: ReadPage,
        laid: LaidCells,
        symbols: Symbols,
        *,
        pencil_marks: bool,
        boxed: bool = True,
        crossword: bool = False,
    ) -> None:
        """On a board that is not `boxed`, a heavy outline may be a labelled wall."""
        #: By cell.
        self.digits: dict[int, ReadSymbol] = {}
        self.pencilled: dict[int, list[str]] = defaultdict(list)
        #: The cells within each heavy outline but the board's own.
        self.regions: list[tuple[int, ...]] = []
        self.marks: list[Mark] = []
        #: The cells with a black corner, which marks a given picture.
        self.cornered: set[int | None] = set()
        #: Whether all the cell lines and the board's outline are there.
        self.ruled = False
        self._laid, self._cells, meets, near = laid, laid.cells, laid.box.grown(-0.1).meets, laid.box.grown(1)
        texts = page.texts_on[laid.box]
        dark = set(filter(is_dark, {text.ink for text in texts}))
        self._texts = {text.order: text for text in texts if text.ink in dark}
        # Whatever goes round the grid, well clear of it, belongs to the page: a border, a calendar's square.
        within = (path for path in page.paths if meets(path.box))
        self._paths = {path.order: path for path in within if near.encloses(path.box) or path.touches(near)}
        self._images = {image.order: image for image in page.pictures if meets(image.box)}
        self._reader = MarkReader(laid, self._paths, self._texts)
        if crossword:
            self.marks += read_runs(laid, self._paths, self._texts)
        if self._cells.spaced:
            self._read_spaced_cells()
        elif lattice := next((p for p in self._paths.values() if p.is_lattice and not p.dashed), None):
            self._read_lines(self._paths.pop(lattice.order), boxed)
        self.marks += self._reader.over()
        if symbols.pictures:
            self._read_corners()
        self._read_symbols(symbols, pencil_marks)
        left = [path.box for path in self._paths.values()] + [text.box for text in self._texts.values()]
        left += (image.box for image in self._images.values())
        #: For each bit of ink that is none of these, the cell at its middle.
        self.strays = [self._cell_at(box.centre) for box in left if meets(box)]

    def _cell_at(self, point: Point) -> int | None:
        return self._cells.at(self._laid.on_board(point))

    def _read_spaced_cells(self) -> None:
        whole = len(self._cells.centres)
        for path in list(self._paths.values()):
            if (
                path.is_spaced_cells
                and _strength(path)
                and len(path.traces) == whole == len(self._outlined(path))
            ):
                self.ruled = True
                del self._paths[path.order]
                return

    def _read_lines(self, lattice: ReadPath, boxed: bool) -> None:
        outlines, thin = [], _strength(lattice)
        for path in list(self._paths.values()):
            strength = _strength(path)
            if path.order < lattice.order and (mark := self._reader.under(path)):
                self.marks.append(mark)
            elif path.order < lattice.order and (shaded := self._shaded(path, lattice)):
                self.marks.append(Shade(shaded))
            elif path.fill is None and strength > _STRONGER * thin and (cells := self._outlined(path)):
                outlines.append((cells, strength))
            else:
                continue
            del self._paths[path.order]
        whole = len(self._cells.centres)
        bounded = any(len(cells) == whole for cells, _ in outlines)
        self.ruled = bounded and thin > 0 and self._cells.ruled_by(self._laid.loops(lattice))
        usual = median(strength for _, strength in outlines) if outlines else 0
        for cells, strength in (outline for outline in outlines if len(outline[0]) < whole):
            # A frame stands out from the boxes, which outnumber frames.
            if strength > _STRONGER * usual:
                self.marks.append(Enclosure("frame", cells))
            elif not boxed and (wall := self._reader.wall(cells)):
                self.marks.append(wall)
            else:
                self.regions.append(cells)

    def _outlined(self, path: ReadPath) -> tuple[int, ...]:
        """The cells that it goes round, if it follows their edges or is the board's own square."""
        loops = self._laid.loops(path) if path.closed else ()
        follows = loops and (self._cells.follows_edges(loops, rounded=path.curves > 0) or self._is_rim(path))
        return self._cells.within(loops) if follows else ()

    def _is_rim(self, path: ReadPath) -> bool:
        (points, *others), corners = path.loops, self._laid.box.corners
        return (
            not others and len(points) <= 5 and all(min(dist(c, at) for at in points) < 0.1 for c in corners)
        )

    def _shaded(self, path: ReadPath, lattice: ReadPath) -> tuple[int, ...]:
        """A shade is a light tint or, without grey, a pattern of fine lines in each of its cells."""
        if path.fill:
            return self._outlined(path) if path.stroke is None and 0 < path.fill.darkness < 0.45 else ()
        boxes = [around(trace.hull) for trace in path.traces]
        fine = _strength(path) > 0 and path.width <= _STRONGER * lattice.width
        small = all(max(box.width, box.height) < 1.01 * self._laid.side for box in boxes)
        cells = (self._cell_at(box.centre) for box in boxes if fine and small)
        return tuple(cell for cell in cells if cell is not None)

    def _read_corners(self) -> None:
        for path in [path for path in self._paths.values() if is_dark(path.fill) and path.stroke is None]:
            cell, side = (
                self._cell_at(path.box.centre),
                max(path.box.width, path.box.height) / self._laid.side,
            )
            if cell is not None and 0.15 < side < 0.3 and shape_name(path) == "triangle":
                offsets = zip(self._laid.on_board(path.box.centre), self._cells.centres[cell], strict=True)
                if all(abs(one - other) > 0.3 for one, other in offsets):
                    self.cornered.add(cell)
                    del self._paths[path.order]

    def _read_symbols(self, symbols: Symbols, pencil_marks: bool) -> None:
        room = self._cells.room
        texts, paths, images = self._texts, self._paths, self._images
        found = symbols_among([*texts.values()], [*paths.values()], [*images.values()], symbols)
        if symbols.notation.has_fractions:
            stacked = cell_fractions([*texts.values()], paths.values(), self._laid.side)
            found = [*stacked, *(s for s in found if not any(s.parts[0] in each.parts for each in stacked))]
        on_board, cell_at, centres = self._laid.on_board, self._cells.at, self._cells.centres
        for symbol in found:
            left, bottom, right, top = symbol.box
            point = on_board(((left + right) / 2, (bottom + top) / 2))
            if (cell := cell_at(point)) is None:
                continue
            centred = abs(point[0] - centres[cell][0]) < _OFF_CENTRE * room
            if pencil_marks and not (centred and symbol.height >= _LEAST_HEIGHT * room * self._laid.side):
                self.pencilled[cell].append(symbol.label)
            elif centred and cell not in self.digits:
                self.digits[cell] = symbol
            else:
                continue
            for order in symbol.parts:
                (texts if order in texts else paths if order in paths else images).pop(order)


def _strength(path: ReadPath) -> float:
    """How much a line shows: by its width and by its ink."""
    darkness = path.stroke.darkness if path.stroke else 0
    return path.width * darkness if darkness >= _FAINTEST else 0

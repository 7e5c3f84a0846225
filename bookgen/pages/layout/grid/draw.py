"""A figure as shapes, layer by layer: grounds, lines, marks, digits, and what stands around the board."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bookgen.model.board import Point
from bookgen.model.boards import latin_board
from bookgen.model.marks import Shade, of_form
from bookgen.model.step import Candidate
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid.corners import rounded_outline
from bookgen.pages.layout.grid.geometry import Mesh, between, inner_lines, mesh_of
from bookgen.pages.layout.grid.grey_marks import draw_grey_marks
from bookgen.pages.layout.grid.hatching import hatching
from bookgen.pages.layout.grid.marks import SIGN_GAP, draw_marks
from bookgen.pages.layout.grid.measures import Lines, measure
from bookgen.pages.layout.grid.needs import needs_of
from bookgen.pages.layout.grid.placed import PlacedGrid
from bookgen.pages.layout.grid.run_sums import draw_dark_squares, draw_run_sums
from bookgen.pages.layout.grid.surround import draw_surround
from bookgen.pages.layout.grid.symbols import DigitRole, SymbolAt, draw_symbols
from bookgen.pages.layout.shapes import Box, Group, Path, Shape, circle, line, moved, trace
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.inks import BLACK, Ink

Cells = tuple[int, ...]
#: The side of a given's black corner, in cell sides.
_CORNER = 0.26
#: In points. A finer line would break up if it were printed in several inks.
_FINEST_IN_COLOUR = 0.5


class Drawn(NamedTuple):
    shapes: tuple[Shape, ...]
    #: The middle of the grid's outer line; for a board that is no rectangle, the least box around it.
    box: Box


def draw_figure(figure: Figure, x: float, y: float, cell: float, style: Style) -> Drawn:
    """The figure with the top left of its extent at (x, y). `cell` should be `least_cell` or more.

    All ink stays within the extent, and a square board's outer line touches its edges."""
    needs = needs_of(figure)
    mesh, measures = needs.mesh, measure(needs, cell, style)
    side = measures.lines.side
    left = x + needs.band * cell + mesh.width * (cell - side) / 2
    top = y + needs.band * cell + mesh.height * (cell - side) / 2
    box = Box(left, top, mesh.width * side, mesh.height * side)
    placed = PlacedGrid(mesh, box, measures, figure.symbols, style)
    # A cage's sum, or hatching, needs the whole of its corner.
    is_crowded = bool(needs.widest_label) or style.theme.shading == "hatched"
    corner = style.theme.grid_corner if mesh.square and not is_crowded else 0
    shapes = (
        *(_hatches(placed, figure) if style.theme.shading == "hatched" else _tints(placed, figure, corner)),
        *draw_grey_marks(placed, figure, {cell for cells, _ in _grounds(figure) for cell in cells}),
        *draw_dark_squares(placed, figure.marks),
        _grid(placed, figure, corner),
        *draw_run_sums(placed, figure.marks),
        *draw_marks(placed, figure.marks),
        *_digits(placed, figure),
        *_corners(placed, figure),
        *_pencil_marks(placed, figure),
        *draw_surround(placed, figure, needs, x, y, cell),
    )
    return Drawn(shapes, box)


def _grounds(figure: Figure) -> list[tuple[Cells, str]]:
    """Each set of cells that is not white, and the name of its grey. Later ones cover earlier ones."""
    shades = [(mark.cells, "shaded") for mark in figure.marks if isinstance(mark, Shade)]
    return [each for each in ((figure.tinted, "tinted"), *shades, (figure.picked, "picked")) if each[0]]


def _tints(placed: PlacedGrid, figure: Figure, corner: float) -> Iterator[Path]:
    for cells, name in _grounds(figure):
        segments = moved(rounded_outline(placed.mesh, cells, corner), placed.at((0, 0)), placed.lines.side)
        yield Path(segments, fill=placed.style.tint(name))


def _hatches(placed: PlacedGrid, figure: Figure) -> Iterator[Group]:
    """A darker grey has closer lines."""
    mesh, side, style, grounds = placed.mesh, placed.lines.side, placed.style, _grounds(figure)
    names = {cell: name for cells, name in grounds for cell in cells}
    square = side * (1 if mesh.square else 0.7 * mesh.room)
    depth = placed.lines.thin / 2 + (0.08 if figure.candidates else 0.125) * square
    weight = max(style.least_line, 0.6 * placed.lines.thin)
    for cells, name in grounds:
        centres = tuple(
            (side * mesh.centres[c][0], side * mesh.centres[c][1]) for c in cells if names[c] == name
        )
        pitch = 0.65 * weight / max(style.theme.cell_grey[name], 0.05)
        if centres:
            yield Group(*placed.at((0, 0)), hatching(centres, square, depth, pitch, weight), shared=True)


def _grid(placed: PlacedGrid, figure: Figure, corner: float) -> Group:
    houses = tuple(dict.fromkeys(house.cells for house in figure.board.houses if house.outlined))
    houses += tuple(mark.cells for mark in of_form(figure.marks, "wall"))
    frames = tuple(mark.cells for mark in of_form(figure.marks, "frame"))
    signs = frozenset(between(placed.mesh, *mark.cells) for mark in of_form(figure.marks, "sign"))
    ink = placed.style.accent if placed.lines.thin >= _FINEST_IN_COLOUR else BLACK
    # A crossword's lines go round its dark squares too.
    mesh = mesh_of(latin_board(round(placed.mesh.width)).polygons) if figure.board.runs else placed.mesh
    shapes = _empty_grid(mesh, houses, frames, signs, placed.lines, corner, ink)
    return Group(placed.box.x, placed.box.y, shapes, shared=True)


@lru_cache(maxsize=64)
def _empty_grid(
    mesh: Mesh,
    houses: tuple[Cells, ...],
    frames: tuple[Cells, ...],
    signs: frozenset[Point],
    lines: Lines,
    corner: float,
    ink: Ink,
) -> tuple[Shape, ...]:
    def around(cells: Cells, weight: float, *, rounded: bool = False) -> Path:
        return Path(
            moved(rounded_outline(mesh, cells, corner), (0, 0), lines.side), ink, weight, rounded=rounded
        )

    if mesh.spaced:
        return (around(tuple(range(len(mesh.polygons))), (lines.thin + lines.heavy) / 2),)
    runs = (segment for run in inner_lines(mesh, signs, SIGN_GAP) for segment in trace(run))
    return (
        Path(moved(runs, (0, 0), lines.side), ink, lines.thin),
        # A triangle's mitre would poke into its neighbour. The boundary gives the outer tips their points.
        *(around(cells, lines.heavy, rounded=not mesh.square) for cells in houses),
        around(tuple(range(len(mesh.polygons))), lines.heavy),
        *(around(cells, lines.frame) for cells in frames),
    )


def _digits(placed: PlacedGrid, figure: Figure) -> Iterator[Shape]:
    measures, side = placed.measures, placed.lines.side
    left, top = placed.box.x, placed.box.y + measures.drop
    givens, found = [], []
    for cell, (x, y) in enumerate(placed.mesh.centres):
        if (given := figure.givens[cell]) is not None:
            givens.append((left + x * side, top + y * side, given))
        elif figure.found and (digit := figure.found[cell]) is not None:
            found.append((left + x * side, top + y * side, digit))
    yield from _symbols(placed, givens, "given", measures.given)
    yield from _symbols(placed, found, "found", measures.found)


def _symbols(placed: PlacedGrid, spots: list[SymbolAt], role: DigitRole, size: float) -> list[Shape]:
    """Small type breaks up in a halftone screen, so only type of a fair size is ever grey."""
    ink = placed.style.type_ink(placed.style.theme.type[role]) if size >= 9 else BLACK
    return draw_symbols(placed.symbols, spots, role, size, placed.style, ink)


def _corners(placed: PlacedGrid, figure: Figure) -> Iterator[Path]:
    """The first cell's is on its right, since a theme may round its left one."""
    for cell, (x, y) in enumerate(placed.mesh.centres if figure.cornered else ()):
        if figure.givens[cell] is not None:
            way = 1 if cell else -1
            left, top = x - way / 2, y - 0.5
            corner = (left, top), (left + way * _CORNER, top), (left, top + _CORNER)
            yield Path(trace(map(placed.at, corner), closed=True), fill=BLACK)


def _pencil_marks(placed: PlacedGrid, figure: Figure) -> Iterator[Shape]:
    box, (columns, rows) = placed.measures.pencil_box, placed.measures.pencil_grid
    across, down = box.width / columns, box.height / rows

    def spot(candidate: Candidate) -> Point:
        (x, y), (row, column) = placed.centre(candidate[0]), divmod(candidate[1] - 1, columns)
        return x + box.x + (column + 0.5) * across, y + box.y + (row + 0.5) * down

    candidates = dict.fromkeys((*figure.candidates, *figure.struck, *figure.ringed))
    spots = [(*spot(candidate), candidate[1]) for candidate in candidates]
    yield from draw_symbols(placed.symbols, spots, "found", placed.measures.pencil, placed.style)
    reach, weight = min(across, down) / 2, placed.lines.thin
    for x, y in map(spot, figure.struck):
        yield line((x - 0.9 * reach, y + 0.8 * reach), (x + 0.9 * reach, y - 0.8 * reach), weight)
    for centre in map(spot, figure.ringed):
        yield Path(circle(centre, 1.08 * reach), BLACK, weight)

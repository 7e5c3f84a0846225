"""One of the book's puzzles on a white card."""

from dataclasses import replace
from math import cos, dist, radians, sin
from random import Random

from bookgen.model.board import Point
from bookgen.model.marks import Shade, Tray, of_form
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.grid.geometry import mesh_of
from bookgen.pages.layout.shapes import Box, Path, Shape, Text, moved, rounded_box, trace
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.inks import WHITE, Ink, limited
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.ornaments import outline_of, pencil, turned

_PENCIL_TILT = -52
_EDGE = 0.035
#: In points. A smaller card is left out.
_LEAST_CARD = 54


def card(
    design: CoverDesign,
    figure: Figure,
    room: Box,
    tilt: float = 0,
    *,
    with_pencil: bool = False,
    is_cropped: bool = False,
    shadow: Ink | None = None,
) -> list[Shape]:
    """As large as the room allows. One that is cropped, or whose digits would be under the least
    size of type, is only a picture of a puzzle: its digits are drawn, and not set."""
    if min(room.width, room.height) < _LEAST_CARD:
        return []
    # The tiles would poke out of round corners.
    style = replace(design.style, colour=True, theme=replace(design.style.theme, grid_corner=0))
    figure = _board_alone(figure)
    across, down = extent(figure)
    edge = _EDGE * across
    width, height = across + 2 * edge, down + 2 * edge
    along, aside = cos(radians(tilt)), abs(sin(radians(tilt)))
    cell = min(room.width / (width * along + height * aside), room.height / (height * along + width * aside))
    is_picture = is_cropped or cell < least_cell(figure, style)
    if is_picture:
        style = replace(style, least_type=1)

    box = Box(-width * cell / 2, -height * cell / 2, width * cell, height * cell)
    outline = rounded_box(box, 0.7 * edge * cell)
    puzzle, blanks = _puzzle(figure, box.inset(edge * cell), cell, style)
    below = Path(
        moved(outline, (0.3 * edge * cell, 0.55 * edge * cell)), fill=shadow or design.palette.shadow
    )
    shapes = [below, Path(outline, fill=WHITE), *puzzle]
    if with_pencil and blanks:
        tip = min(blanks, key=lambda blank: dist(blank, (0.22 * box.width, 0.36 * box.height)))
        shapes += turned(pencil(0.52 * box.width), _PENCIL_TILT, tip)
    placed = turned(shapes, tilt, room.centre)
    return [outline_of(s, style.typeface) if is_picture and isinstance(s, Text) else s for s in placed]


def square(centre: Point, side: float) -> Box:
    return Box(centre[0] - side / 2, centre[1] - side / 2, side, side)


def _board_alone(figure: Figure) -> Figure:
    """Without tray, notes or pencil marks; and as an answer with nothing found, which has no legend."""
    marks = tuple(mark for mark in figure.marks if not isinstance(mark, Tray))
    return Figure(figure.board, figure.givens, figure.symbols, (None,) * len(figure.givens), marks)


def _puzzle(figure: Figure, box: Box, cell: float, style: Style) -> tuple[list[Shape], list[Point]]:
    """The grid on coloured tiles, and the centres of its empty cells."""
    unshaded = replace(figure, marks=tuple(mark for mark in figure.marks if not isinstance(mark, Shade)))
    drawn, inks = draw_figure(unshaded, box.x, box.y, cell, style), style.theme.cover.tiles
    mesh = mesh_of(figure.board.polygons)
    origin, side = (drawn.box.x, drawn.box.y), drawn.box.width / mesh.width
    tiles = [
        Path(
            moved(trace(mesh.polygons[cell], closed=True), origin, side), fill=limited(inks[turn % len(inks)])
        )
        for cell, turn in _tiles(figure).items()
    ]
    empty = (centre for given, centre in zip(figure.givens, mesh.centres, strict=True) if given is None)
    return [*tiles, *drawn.shapes], [(origin[0] + x * side, origin[1] + y * side) for x, y in empty]


def _tiles(figure: Figure) -> dict[int, int]:
    """By cell, which colour it takes. They pick out what marks its kind: shaded cells, cages, regions, or
    else the givens. Coloured symbols need no more."""
    if shaded := [cell for mark in figure.marks if isinstance(mark, Shade) for cell in mark.cells]:
        return dict.fromkeys(shaded, 0)
    if figure.symbols.type == "colours":
        return {}
    mesh = mesh_of(figure.board.polygons)
    groups = [mark.cells for mark in of_form(figure.marks, "cage", "wall")]
    houses = [house.cells for house in figure.board.houses if house.outlined]
    if (
        not groups
        and mesh.square
        and any(not _is_box([mesh.centres[cell] for cell in each]) for each in houses)
    ):
        groups = houses
    if groups:
        return {
            cell: turn - turn // 4 for turn, cells in enumerate(groups) if turn % 4 != 3 for cell in cells
        }
    # A puzzle with next to no givens would be all white, so some of its empty cells take colour too.
    spare, rng = max(0, figure.givens.count(None) / len(figure.givens) - 0.8), Random(5)
    return {
        cell: given or cell
        for cell, given in enumerate(figure.givens)
        if given is not None or rng.random() < 1.5 * spare
    }


def _is_box(centres: list[Point]) -> bool:
    return len({x for x, _ in centres}) * len({y for _, y in centres}) == len(centres)

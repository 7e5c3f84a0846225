"""The cover's drawings: the pattern of its ground, and a puzzle on a card with a pencil on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from math import ceil, cos, dist, radians, sin
from random import Random

from bookgen.model.board import Point
from bookgen.model.marks import GridOutline, Shade, Tray
from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.grid.geometry import mesh_of
from bookgen.pages.layout.shapes import (
    Box,
    Group,
    Path,
    Scatter,
    Segment,
    Shape,
    Text,
    moved,
    points_of,
    rectangle,
    rounded_box,
    trace,
)
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.inks import BLACK, WHITE, Ink, grey, limited
from bookgen.products.book.cover.design import CoverDesign

_PENCIL_TILT = -52
_CARD_EDGE = 0.04
_LEAST_CARD = 1.5 * INCH


def ground(design: CoverDesign) -> tuple[Shape, ...]:
    """One colour runs round the whole book, and its tiles run off the edges and keep away from the spine:
    a cut or a fold that falls a little off does not show."""
    pitch, rng = design.width / 7, Random(5)
    tiles: list[Segment] = []
    for left in (design.back.x - pitch / 2, design.front.x + pitch / 2):
        for row, column in product(range(ceil(design.height / pitch) + 1), range(7)):
            if rng.random() < design.style.theme.cover.pattern:
                tile = Box(left + column * pitch, design.front.y + (row - 0.5) * pitch, pitch, pitch)
                tiles += rounded_box(tile.inset(0.05 * pitch), 0.14 * pitch)
    whole = rectangle(design.sheet.inset(-1), fill=design.palette.ground)
    return whole, Path(tuple(tiles), fill=design.palette.pattern)


def puzzle_card(design: CoverDesign, room: Box, *, in_hand: bool) -> list[Shape]:
    """The puzzle, as large as the room allows, if that is enough. In hand, it lies askew under a pencil."""
    if min(room.width, room.height) < _LEAST_CARD:
        return []
    theme = design.style.theme.cover
    tilt = theme.tilt if in_hand else 0
    figure = _board_alone(design.figure)
    across, down = extent(figure)
    edge = _CARD_EDGE * across
    width, height = across + 2 * edge, down + 2 * edge
    along, aside = cos(radians(tilt)), abs(sin(radians(tilt)))
    cell = min(room.width / (width * along + height * aside), room.height / (height * along + width * aside))

    card = Box(-width * cell / 2, -height * cell / 2, width * cell, height * cell)
    outline = rounded_box(card, 0.7 * edge * cell)
    puzzle, blanks = _puzzle(figure, card.inset(edge * cell), cell, replace(design.style, colour=True))
    shadow = moved(outline, (0.2 * edge * cell, 0.55 * edge * cell))
    shapes = [Path(shadow, fill=design.palette.shadow), Path(outline, fill=WHITE), *puzzle]
    if in_hand and theme.pencil and blanks:
        tip = min(blanks, key=lambda blank: dist(blank, (0.26 * card.width, 0.36 * card.height)))
        shapes += _turned(_pencil(0.5 * card.width), _PENCIL_TILT, tip)
    return list(_turned(shapes, tilt, room.centre))


def _board_alone(figure: Figure) -> Figure:
    """Without tray, notes or pencil marks; and as an answer with nothing found, which has no legend."""
    marks = tuple(mark for mark in figure.marks if not isinstance(mark, Tray))
    return Figure(figure.board, figure.givens, figure.symbols, (None,) * len(figure.givens), marks)


def _puzzle(figure: Figure, box: Box, cell: float, style: Style) -> tuple[list[Shape], list[Point]]:
    """The grid with its givens on coloured tiles, and the centres of its empty cells. Where the digits
    would be under the style's least size, the tiles stand alone."""
    inks, shown = style.theme.cover.tiles, figure
    if cell < least_cell(figure, style):
        marks = tuple(mark for mark in figure.marks if isinstance(mark, GridOutline | Shade))
        shown = replace(figure, givens=figure.found, marks=marks)
    drawn = draw_figure(shown, box.x, box.y, cell, style)
    mesh = mesh_of(figure.board.polygons)
    origin, side = (drawn.box.x, drawn.box.y), drawn.box.width / mesh.width
    tiles: list[Shape] = []
    blanks = []
    # A puzzle with next to no givens would be all white, so some of its empty cells take colour too.
    spare, rng = max(0, figure.givens.count(None) / len(figure.givens) - 0.8), Random(5)
    for given, polygon, (x, y) in zip(figure.givens, mesh.polygons, mesh.centres, strict=True):
        if given is None:
            blanks.append((origin[0] + x * side, origin[1] + y * side))
        if (given is not None or rng.random() < 1.5 * spare) and figure.symbols.type != "colours":
            ink = limited(inks[(given or len(tiles)) % len(inks)])
            tiles.append(Path(moved(trace(polygon, closed=True), origin, side), fill=ink))
    return [*tiles, *drawn.shapes], blanks


def _pencil(length: float) -> list[Shape]:
    """Lying to the right of its point, which is at (0, 0)."""
    half = 0.048

    def part(ink: Ink, *points: Point) -> Path:
        return Path(moved(trace(points, closed=True), (0, 0), length), fill=ink)

    def band(ink: Ink, start: float, end: float, top: float = -half, bottom: float = half) -> Path:
        return part(ink, (start, top), (end, top), (end, bottom), (start, bottom))

    rubber = rounded_box(Box(0.86, -half, 0.14, 2 * half), 0.03)
    whole = (("M", 0, 0), ("L", 0.17, -half), *rubber[1:5], ("L", 0.17, half), ("Z",))
    return [
        Path(moved(whole, (0, 0), length), BLACK, max(1.5, 0.018 * length), rounded=True),
        Path(moved(rubber, (0, 0), length), fill=Ink(0, 0.62, 0.55, 0)),
        part(Ink(0, 0.15, 0.32, 0), (0, 0), (0.17, -half), (0.18, 0), (0.17, half)),
        part(BLACK, (0, 0), (0.06, -0.017), (0.06, 0.017)),
        band(Ink(0, 0.2, 0.95, 0), 0.17, 0.84),
        band(Ink(0, 0.08, 0.7, 0), 0.17, 0.84, bottom=-half / 3),
        band(Ink(0, 0.4, 1, 0), 0.17, 0.84, top=half / 3),
        band(grey(0.2), 0.83, 0.91),
        band(grey(0.5), 0.848, 0.858),
        band(grey(0.5), 0.882, 0.892),
    ]


def _turned(shapes: Iterable[Shape], degrees: float, origin: Point) -> Iterator[Shape]:
    """The shapes turned clockwise about (0, 0), which then moves to `origin`."""
    along, aside = cos(radians(degrees)), sin(radians(degrees))

    def turn(x: float, y: float) -> Point:
        return origin[0] + x * along - y * aside, origin[1] + x * aside + y * along

    def turn_segment(segment: Segment) -> Segment:
        return segment[0], *(value for point in points_of(segment) for value in turn(*point))

    for shape in shapes:
        match shape:
            case Path():
                yield replace(shape, segments=tuple(map(turn_segment, shape.segments)))
            case Scatter():
                for x, y, text in shape.items:
                    yield Text(*turn(x, y), text, shape.face, shape.size, shape.ink, degrees)

            case Group():
                yield from _turned(shape.shapes, degrees, turn(shape.x, shape.y))

"""The marks that stand on the grid's lines and in its cells: cages, tiles, signs and operators."""

from collections.abc import Iterator

from bookgen.model.marks import Cage, Mark, Operator, Sign, Tile
from bookgen.pages.layout.bounds import around
from bookgen.pages.layout.grid.geometry import between, heading, inset
from bookgen.pages.layout.grid.measures import OPERATOR_RADIUS, SIGN_DEPTH
from bookgen.pages.layout.grid.placed import PlacedGrid, closed
from bookgen.pages.layout.shapes import Path, Scatter, Shape, circle, rounded_box, trace
from bookgen.pages.theme.inks import BLACK, WHITE

#: Half the width of a sign's open end, and the break that it makes in the cell line, in cell sides.
_SIGN_SPREAD = 0.13
SIGN_GAP = 0.4


def draw_marks(placed: PlacedGrid, marks: tuple[Mark, ...]) -> Iterator[Shape]:
    totals = []
    for mark in marks:
        match mark:
            case Cage():
                path, total = _cage(placed, mark)
                totals.append(total)
                yield path
            case Tile():
                yield _tile(placed, mark)
            case Sign():
                yield _sign(placed, mark)
            case Operator():
                yield from _operator(placed, mark)
    if totals:
        yield Scatter(tuple(totals), placed.face, placed.measures.total)


def _cage(placed: PlacedGrid, cage: Cage) -> tuple[Path, tuple[float, float, str]]:
    """The dashes stop short of the sum on both sides, so nothing has to be painted out behind it."""
    lines, size, typeface = placed.lines, placed.measures.total, placed.style.typeface
    loops = placed.loops(cage.cells)
    (x, y), text = loops[0][0], str(cage.total)
    left = x + placed.measures.total_indent
    baseline = y + placed.measures.total_indent + size * typeface.metrics(placed.face).digit_height
    (corner, *rest), *holes = (inset(loop, lines.inset) for loop in loops)
    start = left + typeface.width(text, placed.face, size) + 0.1 * size, corner[1]
    end = corner[0], baseline + 0.18 * size
    dash = max(0.07 * lines.side, 1.8 * lines.thin)
    segments = trace((start, *rest, end)) + closed(holes)
    return Path(segments, BLACK, lines.thin, dash=(dash, 0.7 * dash)), (left, baseline, text)


def _tile(placed: PlacedGrid, tile: Tile) -> Path:
    box = around(placed.loops(tile.cells)[0]).inset(placed.lines.inset)
    return Path(rounded_box(box, 0.17 * placed.lines.side), BLACK, placed.lines.thin)


def _sign(placed: PlacedGrid, sign: Sign) -> Path:
    x, y = between(placed.mesh, sign.larger, sign.smaller)
    dx, dy = heading(placed.mesh.centres[sign.larger], placed.mesh.centres[sign.smaller])
    offsets = (-SIGN_DEPTH, -_SIGN_SPREAD), (SIGN_DEPTH, 0), (-SIGN_DEPTH, _SIGN_SPREAD)
    points = (placed.at((x + on * dx - aside * dy, y + on * dy + aside * dx)) for on, aside in offsets)
    return Path(trace(points), BLACK, placed.lines.medium, rounded=True)


def _operator(placed: PlacedGrid, operator: Operator) -> Iterator[Path]:
    x, y = placed.at(between(placed.mesh, operator.left, operator.right))
    radius, weight = OPERATOR_RADIUS * placed.lines.side, placed.lines.medium
    yield Path(circle((x, y), radius), BLACK, placed.lines.thin, WHITE)
    arm, apart = 0.58 * radius, max(0.25 * radius, 0.85 * weight)
    if operator.symbol == "+":
        strokes = trace(((x - arm, y), (x + arm, y))) + trace(((x, y - arm), (x, y + arm)))
    else:
        strokes = tuple(s for at in (y - apart, y + apart) for s in trace(((x - arm, at), (x + arm, at))))
    yield Path(strokes, BLACK, weight)

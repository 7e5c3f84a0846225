"""The marks that stand on the grid's lines and over them. `grey_marks` has those that lie under them."""

from collections.abc import Iterator

from bookgen.model.board import Point
from bookgen.model.marks import Formed, Mark
from bookgen.pages.layout.bounds import around
from bookgen.pages.layout.grid.geometry import between, heading, inset
from bookgen.pages.layout.grid.placed import PlacedGrid, closed
from bookgen.pages.layout.grid.room import BAR_DEPTH, DOT_RADIUS, OPERATOR_RADIUS, RUN_SUMS, SIGN_DEPTH
from bookgen.pages.layout.shapes import Box, Path, Scatter, Shape, circle, rectangle, rounded_box, trace
from bookgen.pages.theme.inks import BLACK, WHITE

#: Half the width of a sign's open end, and the break that it makes in the cell line, in cell sides.
_SIGN_SPREAD = 0.13
SIGN_GAP = 0.4
#: Half the depth and half the width of one between cells that stand apart.
_SIGN_IN_GAP = 0.1, 0.17
#: Half a bar's length.
_BAR_REACH = 0.27


def draw_marks(placed: PlacedGrid, marks: tuple[Mark, ...]) -> Iterator[Shape]:
    """Frames and walls are among the grid's own lines, but for their labels."""
    labels = []
    for mark in (mark for mark in marks if isinstance(mark, Formed)):
        if mark.label and mark.form not in RUN_SUMS:
            labels.append((*_label_start(placed, mark), mark.label))
        match mark.form:
            case "cage":
                yield _cage(placed, mark)
            case "tile":
                yield _tile(placed, mark)
            case "sign":
                yield _sign(placed, *mark.cells)
            case "plus" | "equals":
                yield from _operator(placed, mark)
            case "white-dot" | "black-dot":
                yield _dot(placed, mark)
            case "bar":
                yield _bar(placed, *mark.cells)
    if labels:
        yield Scatter(tuple(labels), placed.face, placed.measures.total)


def _label_start(placed: PlacedGrid, mark: Formed) -> Point:
    (x, y), measures = placed.loops(mark.cells)[0][0], placed.measures
    height = measures.total * placed.style.typeface.metrics(placed.face).digit_height
    return x + measures.total_indent, y + measures.total_indent + height


def _cage(placed: PlacedGrid, cage: Formed) -> Path:
    """The dashes stop short of the sum on both sides, so nothing has to be painted out behind it."""
    lines, size, typeface = placed.lines, placed.measures.total, placed.style.typeface
    loops, (left, baseline) = placed.loops(cage.cells), _label_start(placed, cage)
    (corner, *rest), *holes = (inset(loop, lines.inset) for loop in loops)
    start = left + typeface.width(cage.label, placed.face, size) + 0.1 * size, corner[1]
    end = corner[0], baseline + 0.18 * size
    dash = max(0.07 * lines.side, 1.8 * lines.thin)
    segments = trace((start, *rest, end)) + closed(holes)
    return Path(segments, BLACK, lines.thin, dash=(dash, 0.7 * dash))


def _tile(placed: PlacedGrid, tile: Formed) -> Path:
    box = around(placed.loops(tile.cells)[0]).inset(placed.lines.inset)
    return Path(rounded_box(box, 0.17 * placed.lines.side), BLACK, placed.lines.thin)


def _sign(placed: PlacedGrid, larger: int, smaller: int) -> Path:
    x, y = between(placed.mesh, larger, smaller)
    dx, dy = heading(placed.mesh.centres[larger], placed.mesh.centres[smaller])
    depth, spread = _SIGN_IN_GAP if placed.mesh.spaced else (SIGN_DEPTH, _SIGN_SPREAD)
    offsets = (-depth, -spread), (depth, 0), (-depth, spread)
    points = (placed.at((x + on * dx - aside * dy, y + on * dy + aside * dx)) for on, aside in offsets)
    weight = placed.lines.medium * (1.4 if placed.mesh.spaced else 1)
    return Path(trace(points), BLACK, weight, rounded=True)


def _operator(placed: PlacedGrid, operator: Formed) -> Iterator[Path]:
    x, y = placed.at(between(placed.mesh, *operator.cells))
    radius, weight = OPERATOR_RADIUS * placed.lines.side, placed.lines.medium
    yield Path(circle((x, y), radius), BLACK, placed.lines.thin, WHITE)
    arm, apart = 0.58 * radius, max(0.25 * radius, 0.85 * weight)
    if operator.form == "plus":
        strokes = trace(((x - arm, y), (x + arm, y))) + trace(((x, y - arm), (x, y + arm)))
    else:
        strokes = tuple(s for at in (y - apart, y + apart) for s in trace(((x - arm, at), (x + arm, at))))
    yield Path(strokes, BLACK, weight)


def _dot(placed: PlacedGrid, dot: Formed) -> Path:
    disc = circle(placed.at(between(placed.mesh, *dot.cells)), DOT_RADIUS * placed.lines.side)
    return Path(disc, BLACK, placed.lines.thin, BLACK if dot.form == "black-dot" else WHITE)


def _bar(placed: PlacedGrid, one: int, other: int) -> Path:
    """It is hollow, so that it shows on a box's line as on a cell's."""
    x, y = placed.at(between(placed.mesh, one, other))
    in_a_row = placed.mesh.centres[one][1] == placed.mesh.centres[other][1]
    depth, reach = BAR_DEPTH * placed.lines.side, _BAR_REACH * placed.lines.side
    across, down = (depth, reach) if in_a_row else (reach, depth)
    box = Box(x - across, y - down, 2 * across, 2 * down)
    return rectangle(box, stroke=BLACK, width=placed.lines.thin, fill=WHITE)

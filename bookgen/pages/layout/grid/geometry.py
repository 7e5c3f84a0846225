"""A board's cells as plane geometry, in cell sides: centres, edges, and the outline of any set of cells."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, dist, fsum, pi

from bookgen.model.board import Point
from bookgen.pages.layout.bounds import around

Loop = tuple[Point, ...]
Edge = tuple[Point, Point]


@dataclass(frozen=True, eq=False)
class Mesh:
    """Boards with the same cells share one mesh, whatever their houses. Corners that meet are equal."""

    polygons: tuple[Loop, ...]
    centres: tuple[Point, ...]
    width: float
    height: float
    #: The width of the largest circle that fits a cell: 1 for a square.
    room: float
    #: Whether every edge is level or upright.
    square: bool
    #: Whether its cells stand apart.
    spaced: bool


@lru_cache(maxsize=64)
def mesh_of(polygons: tuple[Loop, ...]) -> Mesh:
    box = around(((0, 0), *(corner for polygon in polygons for corner in polygon)))
    loops = tuple(
        _clockwise(tuple((round(x - box.x, 3), round(y - box.y, 3)) for x, y in polygon))
        for polygon in polygons
    )
    centres = tuple(_mean(loop) for loop in loops)
    room = 2 * min(dist(centres[0], _mean(edge)) for edge in edges(loops[0]))
    square = all(a[0] == b[0] or a[1] == b[1] for loop in loops for a, b in edges(loop))
    spaced = len(loops) > 1 and len({corner for loop in loops for corner in loop}) == sum(map(len, loops))
    return Mesh(loops, centres, box.width, box.height, room, square, spaced)


def _mean(points: Loop) -> Point:
    return fsum(x for x, _ in points) / len(points), fsum(y for _, y in points) / len(points)


def _clockwise(loop: Loop) -> Loop:
    return loop if fsum(a[0] * b[1] - b[0] * a[1] for a, b in edges(loop)) > 0 else loop[::-1]


def edges(loop: Loop) -> Iterator[Edge]:
    return zip(loop, (*loop[1:], loop[0]), strict=True)


def _corners(loop: Loop) -> Iterator[tuple[Point, Point, Point]]:
    """Each point between its two neighbours."""
    return zip((loop[-1], *loop[:-1]), loop, (*loop[1:], loop[0]), strict=True)


def heading(start: Point, end: Point) -> Point:
    length = dist(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _turn(a: Point, b: Point, c: Point) -> float:
    """The angle by which a walk from a to c turns at b; positive to the right."""
    ux, uy, vx, vy = b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1]
    return atan2(ux * vy - uy * vx, ux * vx + uy * vy)


def between(mesh: Mesh, one: int, other: int) -> Point:
    """The middle of the edge that two cells share."""
    return _mean((mesh.centres[one], mesh.centres[other]))


@lru_cache(maxsize=4096)
def outline(mesh: Mesh, cells: tuple[int, ...]) -> tuple[Loop, ...]:
    """The loops that enclose the cells, with the inside on their right. Each starts at its top left corner,
    and the first is the topmost.

    Every cell's edges run clockwise, so an edge between two of the cells appears in both directions and
    drops out. Where two cells meet only at a corner there are two ways on, and the right turn stays with
    the same cell: loops then touch there, and never cross."""
    sides = {edge for cell in cells for edge in edges(mesh.polygons[cell])}
    onward: dict[Point, list[Point]] = defaultdict(list)
    for start, end in sorted(sides):
        if (end, start) not in sides:
            onward[start].append(end)
    loops = []
    for start in sorted(onward, key=lambda point: point[::-1]):
        while onward[start]:
            walk = [start, onward[start].pop()]
            while walk[-1] != start:
                ways = onward[walk[-1]]
                ways.sort(key=lambda way: _turn(walk[-2], walk[-1], way))
                walk.append(ways.pop())
            loops.append(tuple(b for a, b, c in _corners(tuple(walk[:-1])) if abs(_turn(a, b, c)) > 0.01))
    return tuple(loops)


def inset(loop: Loop, by: float) -> Loop:
    """The loop with every side moved towards the inside."""
    points = []
    for before, (x, y), after in _corners(loop):
        (ux, uy), (vx, vy) = heading(before, (x, y)), heading((x, y), after)
        reach = by / (1 + ux * vx + uy * vy)
        points.append((x - (uy + vy) * reach, y + (ux + vx) * reach))
    return tuple(points)


@lru_cache(maxsize=64)
def inner_lines(mesh: Mesh, broken: frozenset[Point], gap: float) -> tuple[Edge, ...]:
    """The edges between cells, joined into straight runs. Those whose middles are `broken` leave a gap."""
    sides = {edge for polygon in mesh.polygons for edge in edges(polygon)}
    pieces: list[Edge] = []
    for start, end in sorted(sides):
        if start < end and (end, start) in sides:
            (x, y), (dx, dy) = _mean((start, end)), heading(start, end)
            if (x, y) in broken:
                dx, dy = dx * gap / 2, dy * gap / 2
                pieces += [(start, (x - dx, y - dy)), ((x + dx, y + dy), end)]
            else:
                pieces.append((start, end))
    return _joined(pieces)


def _joined(pieces: Iterable[Edge]) -> tuple[Edge, ...]:
    """In sorted order, a piece comes after the one that it continues."""
    runs: dict[tuple[Point, int], Point] = {}
    for start, end in sorted(pieces):
        degrees = round(atan2(end[1] - start[1], end[0] - start[0]) * 180 / pi)
        runs[end, degrees] = runs.pop((start, degrees), start)
    return tuple((start, end) for (end, _), start in runs.items())

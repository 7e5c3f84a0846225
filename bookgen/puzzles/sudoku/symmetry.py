"""Symmetries, as the groups of cells that are given or empty together."""

from collections.abc import Callable
from functools import lru_cache
from math import fsum

from bookgen.model.board import Board, Point

Group = tuple[int, ...]

#: Where each symmetry sends a point, measured from the board's centre. The first is the default.
SYMMETRIES: dict[str, Callable[[float, float], Point]] = {
    "rotate180": lambda x, y: (-x, -y),
    "rotate90": lambda x, y: (-y, x),
    "mirror": lambda x, y: (-x, y),
    "diagonal": lambda x, y: (y, x),
    "none": lambda x, y: (x, y),
}


def groups_of(board: Board, symmetry: str) -> tuple[Group, ...]:
    return _groups(board.polygons, symmetry)


@lru_cache(maxsize=32)
def _groups(polygons: tuple[tuple[Point, ...], ...], symmetry: str) -> tuple[Group, ...]:
    centres = [_mean(polygon) for polygon in polygons]
    middle_x, middle_y = _mean(tuple(centres))
    points = [(round(x - middle_x, 2), round(y - middle_y, 2)) for x, y in centres]
    cell_at = {point: cell for cell, point in enumerate(points)}
    groups = set()
    for point in points:
        group = set()
        while cell_at[point] not in group:
            group.add(cell_at[point])
            point = SYMMETRIES[symmetry](*point)
        groups.add(tuple(sorted(group)))
    return tuple(sorted(groups))


def _mean(points: tuple[Point, ...]) -> Point:
    return fsum(x for x, _ in points) / len(points), fsum(y for _, y in points) / len(points)

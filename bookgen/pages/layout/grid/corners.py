"""Outlines that are rounded where they meet a corner of the board."""

from functools import lru_cache

from bookgen.model.board import Point
from bookgen.pages.layout.grid.geometry import Mesh, heading, outline
from bookgen.pages.layout.shapes import Segment

# Where a quarter circle's Bézier handles end, as a share of the way from the corner to the curve's ends.
_HANDLE = 0.4477


@lru_cache(maxsize=1024)
def rounded_outline(mesh: Mesh, cells: tuple[int, ...], radius: float) -> tuple[Segment, ...]:
    """In cell sides. Only a corner that belongs to one cell alone is rounded."""
    segments: list[Segment] = []
    for loop in outline(mesh, cells):
        for index, corner in enumerate(loop):
            command = "L" if index else "M"
            if radius and sum(corner in polygon for polygon in mesh.polygons) == 1:
                before, after = loop[index - 1], loop[(index + 1) % len(loop)]
                handles = (
                    *_toward(corner, before, _HANDLE * radius),
                    *_toward(corner, after, _HANDLE * radius),
                )
                segments.append((command, *_toward(corner, before, radius)))
                segments.append(("C", *handles, *_toward(corner, after, radius)))
            else:
                segments.append((command, *corner))
        segments.append(("Z",))
    return tuple(segments)


def _toward(start: Point, end: Point, length: float) -> Point:
    across, down = heading(start, end)
    return start[0] + length * across, start[1] + length * down

"""The marks that lie under the lines and the digits: circles, squares and thermometers.

Each is one closed path, so that it can be filled or, where there is no grey, outlined.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import asin, atan2, ceil, cos, pi, sin, tan

from bookgen.model.board import Point
from bookgen.model.marks import Formed, of_form
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid.geometry import heading
from bookgen.pages.layout.grid.placed import PlacedGrid
from bookgen.pages.layout.shapes import Box, Path, Segment, circle, moved, trace
from bookgen.pages.theme.inks import BLACK, WHITE, grey

#: In cell sides: a circle's radius, half a square's side, and half a stem's width, filled and outlined.
#: An outline must stay clear of the digit.
_ROUND, _SQUARE, _STEM, _HOLLOW_STEM = 0.4, 0.37, 0.17, 0.28


def draw_grey_marks(placed: PlacedGrid, figure: Figure, grounded: Container[int]) -> Iterator[Path]:
    """One on a cell that is `grounded`, or grey already, gets a white edge to part it from its ground.
    An outline would run through pencil marks, so with those even a theme that hatches has grey."""
    style = placed.style
    hollow = style.theme.shading == "hatched" and not figure.candidates
    tint = replace(style, accent=BLACK).tint  # they stay grey in a colour book
    ink = grey((tint("shaded").black + tint("picked").black) / 2)
    for mark in of_form(figure.marks, "circle", "square", "thermometer"):
        segments = moved(_shape(placed, mark, hollow), placed.at((0, 0)), placed.lines.side)
        if hollow:
            yield Path(segments, BLACK, placed.lines.thin)
        elif any(cell in grounded for cell in mark.cells):
            yield Path(segments, WHITE, 2 * placed.lines.thin, ink)
        else:
            yield Path(segments, fill=ink)


def _shape(placed: PlacedGrid, mark: Formed, hollow: bool) -> tuple[Segment, ...]:
    centres = [placed.mesh.centres[cell] for cell in mark.cells]
    if mark.form == "thermometer":
        return _thermometer(centres, _HOLLOW_STEM if hollow else _STEM)
    if mark.form == "circle":
        return circle(centres[0], _ROUND)
    return trace(Box(*centres[0], 0, 0).inset(-_SQUARE).corners, closed=True)


def _thermometer(centres: Sequence[Point], stem: float) -> tuple[Segment, ...]:
    """Clockwise: round the bulb, up the stem's left side, round the tip, and back."""
    neck, first = asin(stem / _ROUND), _angle(centres[0], centres[1])
    last = _angle(centres[-2], centres[-1])
    (_, *start), *bulb = _arc(centres[0], _ROUND, first + neck, 2 * pi - 2 * neck)
    tip = _arc(centres[-1], stem, last - pi / 2, pi)
    return ("M", *start), *bulb, *_side(centres, stem), *tip, *_side(centres[::-1], stem), ("Z",)


def _side(centres: Sequence[Point], stem: float) -> Iterator[Segment]:
    """The bends on the left of one who walks through the cells: round outside, and sharp inside."""
    for (before, at), after in zip(pairwise(centres), centres[2:], strict=False):
        (ux, uy), (vx, vy) = heading(before, at), heading(at, after)
        if (turn := ux * vy - uy * vx) > 0.5:
            yield from _arc(at, stem, _angle(before, at) - pi / 2, pi / 2)
        elif turn < -0.5:
            yield "L", at[0] + stem * (uy + vy), at[1] - stem * (ux + vx)


def _angle(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def _arc(centre: Point, radius: float, start: float, sweep: float) -> list[Segment]:
    """A line to the start of a clockwise arc, and the arc, in curves of an eighth of a turn or less."""
    count = ceil(sweep / (pi / 4) - 1e-9)
    handle = 4 / 3 * tan(sweep / count / 4)

    def at(angle: float, along: float = 0) -> Point:
        x, y = cos(angle) - along * sin(angle), sin(angle) + along * cos(angle)
        return centre[0] + radius * x, centre[1] + radius * y

    angles = [start + sweep * piece / count for piece in range(count + 1)]
    return [("L", *at(start)), *(("C", *at(a, handle), *at(b, -handle), *at(b)) for a, b in pairwise(angles))]

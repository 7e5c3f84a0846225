"""A figure with a size and a place: what every part of its drawing needs to know."""

from collections.abc import Iterable
from dataclasses import dataclass

from bookgen.model.board import Point
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.grid.geometry import Loop, Mesh, outline
from bookgen.pages.layout.grid.measures import Lines, Measures
from bookgen.pages.layout.shapes import Box, Segment, trace
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.typeface import Face


@dataclass(frozen=True)
class PlacedGrid:
    mesh: Mesh
    #: The middle of the board's outer line.
    box: Box
    measures: Measures
    symbols: Symbols
    style: Style

    @property
    def lines(self) -> Lines:
        return self.measures.lines

    @property
    def face(self) -> Face:
        """That of sums and notes."""
        return self.style.theme.type["found"].face

    def at(self, point: Point) -> Point:
        """A point of the board, on the page."""
        side = self.measures.lines.side
        return self.box.x + side * point[0], self.box.y + side * point[1]

    def centre(self, cell: int) -> Point:
        return self.at(self.mesh.centres[cell])

    def loops(self, cells: Iterable[int]) -> list[Loop]:
        return [tuple(map(self.at, loop)) for loop in outline(self.mesh, tuple(cells))]


def closed(loops: Iterable[Loop]) -> tuple[Segment, ...]:
    return tuple(segment for loop in loops for segment in trace(loop, closed=True))

"""What a lesson draws on a grid and beside it: the names of houses, the sums of lines, dots to count."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot, isqrt

from bookgen.model.board import Point
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid.geometry import inset, mesh_of, outline
from bookgen.pages.layout.shapes import Box, Path, Shape, circle, trace
from bookgen.pages.layout.style import Scale
from bookgen.pages.theme.inks import BLACK

#: From a grid to the words beside it, in text sizes.
_REACH = 1.0


def arrowhead(tip: Point, towards: Point, size: float) -> Path:
    dx, dy = (size * each / hypot(*towards) for each in towards)
    x, y = tip[0] - dx, tip[1] - dy
    return Path(trace((tip, (x - dy / 2, y + dx / 2), (x + dy / 2, y - dx / 2)), closed=True), fill=BLACK)


@dataclass(frozen=True)
class NamedCells:
    name: str
    cells: tuple[int, ...]
    #: Whether the name stands to the right of the grid. Otherwise it stands below.
    at_side: bool = False


@dataclass(frozen=True)
class HouseNames:
    """Points at houses that reach the grid's right side or its foot."""

    houses: Sequence[NamedCells]
    #: Whether a line runs round each, for a grid whose own shading would be mistaken for theirs.
    outlined: bool = False

    def margin(self, scale: Scale) -> tuple[float, float]:
        pen, reach = scale.pen("strong"), _REACH * scale.size
        return reach + max(pen.width(house.name) for house in self.houses if house.at_side), reach + pen.size

    def draw(self, figure: Figure, grid: Box, scale: Scale) -> Iterator[Shape]:
        mesh, pen, size = mesh_of(figure.board.polygons), scale.pen("strong"), scale.size
        side = grid.width / mesh.width
        for house in self.houses:
            centres = [mesh.centres[cell] for cell in house.cells]
            if house.at_side:
                y = grid.y + centres[0][1] * side
                yield arrowhead((grid.right + 0.25 * size, y), (-1, 0), 0.55 * size)
                yield pen.write(house.name, grid.right + _REACH * size, y + 0.3 * size)
            else:
                foot = [x for x, y in centres if y > mesh.height - 1]
                x = grid.x + foot[len(foot) // 2] * side if len(foot) % 2 else grid.x + side * _mid(foot)
                yield arrowhead((x, grid.bottom + 0.25 * size), (0, -1), 0.55 * size)
                middle = max(x, grid.x + pen.width(house.name) / 2)
                yield pen.write(house.name, middle, grid.bottom + (_REACH + 0.7) * size, "centre")
            for loop in outline(mesh, house.cells) if self.outlined else ():
                points = [(grid.x + x * side, grid.y + y * side) for x, y in inset(loop, 0.13)]
                yield Path(trace(points, closed=True), BLACK, scale.style.rule, dash=(2, 1.5))


def _mid(values: Sequence[float]) -> float:
    return (min(values) + max(values)) / 2


@dataclass(frozen=True)
class LineSums:
    """The sum at the end of each row, each column and both diagonals of a magic square."""

    total: int
    role: str = "strong"
    #: With these, each cell has its number and as many dots, and the figure itself should be empty.
    dotted: Sequence[int] = ()

    def margin(self, scale: Scale) -> tuple[float, float]:
        pen = scale.pen(self.role)
        return _REACH * pen.size + pen.width(str(self.total)), (_REACH + 1) * pen.size

    def draw(self, figure: Figure, grid: Box, scale: Scale) -> Iterator[Shape]:
        pen, order, total = scale.pen(self.role), figure.board.size, str(self.total)
        size, side = pen.size, grid.width / order
        tip, right, foot = 0.8 * size, grid.right + _REACH * size, grid.bottom + (_REACH + 0.75) * size
        for index in range(order):
            x, y = grid.x + (index + 0.5) * side, grid.y + (index + 0.5) * side
            yield arrowhead((grid.right + tip, y), (1, 0), 0.5 * size)
            yield pen.write(total, right, y + 0.33 * size)
            yield arrowhead((x, grid.bottom + tip), (0, 1), 0.5 * size)
            yield pen.write(total, x, foot, "centre")
        yield arrowhead((grid.right + 0.75 * tip, grid.bottom + 0.75 * tip), (1, 1), 0.5 * size)
        yield pen.write(total, right, foot)
        yield from CountingDots(self.dotted).draw(figure, grid, scale)


#: Where the dots of a number stand among three rows of three, as on dice and dominoes.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


@dataclass(frozen=True)
class CountingDots:
    """In each cell of an empty square, a number up to 9 and as many dots."""

    numbers: Sequence[int | None]

    def margin(self, scale: Scale) -> tuple[float, float]:
        return 0, 0

    def draw(self, figure: Figure, grid: Box, scale: Scale) -> Iterator[Shape]:
        order = isqrt(len(figure.givens))
        side = grid.width / order
        pen = scale.style.pen(scale.style.theme.type["given"], 0.42 * side)
        for cell, number in enumerate(self.numbers):
            if number is None:
                continue
            x, y = grid.x + (cell % order + 0.5) * side, grid.y + cell // order * side
            yield pen.write(str(number), x, y + 0.25 * side + 0.35 * pen.size, "centre")
            spots = (divmod(int(pip), 3) for pip in _PIPS[number])
            centres = ((x + (col - 1) * 0.15 * side, y + (0.55 + row * 0.15) * side) for row, col in spots)
            yield Path(tuple(part for centre in centres for part in circle(centre, 0.055 * side)), fill=BLACK)


@dataclass(frozen=True)
class QuestionMark:
    """In an empty cell."""

    cell: int

    def margin(self, scale: Scale) -> tuple[float, float]:
        return 0, 0

    def draw(self, figure: Figure, grid: Box, scale: Scale) -> Iterator[Shape]:
        mesh = mesh_of(figure.board.polygons)
        (x, y), side = mesh.centres[self.cell], grid.width / mesh.width
        pen = scale.style.pen(scale.style.theme.type["given"], 0.75 * side)
        yield pen.write("?", grid.x + x * side, grid.y + y * side + 0.34 * pen.size, "centre")

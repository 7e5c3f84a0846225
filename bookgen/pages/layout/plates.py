"""Teaching diagrams spread across the page, with words under them and signposts on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Protocol

from bookgen.pages.layout.blocks import diagram_cell, diagram_fits
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row, joined, rows_of
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.rows import beside, fitting_across, in_lines
from bookgen.pages.layout.shapes import Box, Shape
from bookgen.pages.layout.style import Scale

#: Between diagrams, and the narrowest column that has words in it: in text sizes.
_GAP, _LEAST_CAPTION = 1.3, 7


class Signposts(Protocol):
    """What is drawn on a grid and beside it."""

    def margin(self, scale: Scale) -> tuple[float, float]:
        """The room that it needs to the right of the grid and below it."""

    def draw(self, figure: Figure, grid: Box, scale: Scale) -> Iterator[Shape]: ...


@dataclass(frozen=True)
class Centred:
    """A few words, each line in the middle."""

    text: str
    role: str = "small"
    #: Space above, in its own size.
    gap: float = 0.4

    def rows(self, frame: Frame) -> list[Row]:
        pen = frame.scale.pen(self.role)
        lines = pen.wrap(self.text, frame.width)

        def draw(x: float, y: float, anchors: Anchors) -> Sequence[Item]:
            return pen.write_lines(lines, x + frame.width / 2, y, "centre")

        return [Row(len(lines) * pen.leading, draw, self.gap * pen.size)]


@dataclass(frozen=True)
class Plate:
    figure: Figure
    below: Sequence[Block] = ()
    above: Sequence[Block] = ()
    signposts: Signposts | None = None

    def margin(self, scale: Scale) -> tuple[float, float]:
        return self.signposts.margin(scale) if self.signposts else (0, 0)


@dataclass(frozen=True)
class Plates:
    """All at one size, on as few lines as leave them legible."""

    plates: Sequence[Plate]
    #: The largest that a cell's side may be, in text sizes.
    cell: float = 2.0
    #: The least, unless a diagram alone has no room for it.
    least: float = 0

    def across(self, frame: Frame) -> int:
        scale, gap = frame.scale, _GAP * frame.scale.size
        cell = max(self.least * scale.size, *(least_cell(each.figure, scale.style) for each in self.plates))
        widths = [extent(each.figure)[0] * cell + each.margin(scale)[0] for each in self.plates]
        if fsum(widths) + gap * (len(widths) - 1) <= frame.width and len(widths) <= 2:
            return len(widths)
        worded = any(each.below or each.above for each in self.plates)
        least = max(*widths, _LEAST_CAPTION * scale.size if worded else 0)
        return fitting_across(len(widths), least, frame.width, gap)

    def fits(self, frame: Frame) -> bool:
        return all(diagram_fits(each.figure, _inside(frame, each)) for each in self.plates)

    def rows(self, frame: Frame) -> list[Row]:
        lines = in_lines(self.plates, self.across(frame))
        cell = min(self._cell(line, frame) for line in lines)
        cell = max(cell, *(least_cell(each.figure, frame.scale.style) for each in self.plates))
        return [row for line in lines for row in _line(line, cell, frame)]

    def _cell(self, line: Sequence[Plate], frame: Frame) -> float:
        scale = frame.scale
        taken = fsum(each.margin(scale)[0] for each in line) + _GAP * scale.size * (len(line) - 1)
        wanted = min(self.cell * scale.size, (frame.width - taken) / fsum(extent(p.figure)[0] for p in line))
        return min(diagram_cell(each.figure, _inside(frame, each), wanted) for each in line)


def _inside(frame: Frame, plate: Plate) -> Frame:
    right, below = plate.margin(frame.scale)
    return replace(frame, width=frame.width - right, height=frame.height - below)


def _line(line: Sequence[Plate], cell: float, frame: Frame) -> list[Row]:
    """What stands above the diagrams, the diagrams, and what stands below. Each has an equal share of the
    spare width, and its words are centred on its grid."""
    scale, gap = frame.scale, _GAP * frame.scale.size
    grids = [extent(each.figure)[0] * cell for each in line]
    margins = [each.margin(scale)[0] for each in line]
    spare = max(0, frame.width - fsum(grids) - fsum(margins) - gap * (len(line) - 1)) / len(line)
    above, diagrams, below = (list[tuple[float, Row]]() for _ in range(3))
    left = 0.0
    for plate, width, margin in zip(line, grids, margins, strict=True):
        column = replace(frame, width=width + spare)
        diagrams.append((left + spare / 2, _diagram(plate, cell, scale)))
        for blocks, found in ((plate.above, above), (plate.below, below)):
            if blocks:
                found.append((left, joined(rows_of(blocks, column))))
        left += column.width + margin + gap
    first, *rest = (beside(each, 0.35 * scale.size) for each in (above, diagrams, below) if each)
    *most, last = replace(first, gap=scale.size), *rest
    return [*(replace(row, keep_with_next=True) for row in most), last]


def _diagram(plate: Plate, cell: float, scale: Scale) -> Row:
    def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
        shapes, grid = draw_figure(plate.figure, x, y, cell, scale.style)
        yield from shapes
        if plate.signposts:
            yield from plate.signposts.draw(plate.figure, grid, scale)

    return Row(extent(plate.figure)[1] * cell + plate.margin(scale)[1], draw)


def captioned(figures: Sequence[Figure], captions: Sequence[str] = (), cell: float = 2.0) -> Plates:
    below = [[Centred(text)] for text in captions] or [[] for _ in figures]
    return Plates([Plate(*pair) for pair in zip(figures, below, strict=True)], cell)

"""Blocks that only lessons have: sums in columns, a tally, strips of candidates, lines on a square."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.pages.layout.blanks import FillIn
from bookgen.pages.layout.blocks import Illustrated
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row, joined
from bookgen.pages.layout.plates import Plates
from bookgen.pages.layout.rows import beside, fitting_across, in_lines, kept, spaced
from bookgen.pages.layout.shapes import Box, Path, Shape, circle, line, rectangle
from bookgen.pages.layout.style import Scale
from bookgen.pages.theme.inks import BLACK, WHITE
from bookgen.puzzles.kinds.magic.square import lines


@dataclass(frozen=True)
class ShortSums:
    """Short lines with blanks, in as many columns as fit."""

    texts: Sequence[str]

    def rows(self, frame: Frame) -> list[Row]:
        size = frame.scale.size
        least = max(5.5 * size, *(FillIn(text).width(frame) for text in self.texts))
        across = fitting_across(len(self.texts), least, frame.width, size)
        sums = [joined(FillIn(text).rows(frame)) for text in self.texts]
        *most, last = (spaced(some, (frame.width + size) / across, size) for some in in_lines(sums, across))
        return [*kept(most), replace(last, keep_with_next=False)]


@dataclass(frozen=True)
class CentredBlank:
    """A caption with a line to write on."""

    text: str

    def rows(self, frame: Frame) -> list[Row]:
        block = FillIn(self.text)
        indent = max(0, frame.width - block.width(frame)) / 2
        return [beside([(indent, joined(block.rows(frame)))], 0.6 * frame.scale.size)]


@dataclass(frozen=True)
class CountBoxes:
    """A box to write in under each of the numbers from 1. Those of a pupil's copy are empty."""

    counts: Sequence[int | None]

    def rows(self, frame: Frame) -> list[Row]:
        scale = frame.scale
        side = min(3 * scale.size, frame.width / len(self.counts) - 1)
        head, bold = scale.pen("body"), scale.pen("strong", 1.2)

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            for index, count in enumerate(self.counts):
                box = Box(x + 1 + index * side, y + head.leading, side, 0.8 * side)
                yield head.write(str(index + 1), box.centre[0], y + head.baseline, "centre")
                yield rectangle(box, stroke=BLACK, width=scale.style.heading_rule)
                if count is not None:
                    yield bold.write(str(count), box.centre[0], box.centre[1] + 0.33 * bold.size, "centre")

        return [Row(head.leading + 0.8 * side + 1, draw, 0.9 * scale.size)]


@dataclass(frozen=True)
class Strip:
    """Cells in a row, each with its candidates in type that is large enough to strike."""

    cells: Sequence[Sequence[int]]
    label: str = ""
    #: What is left of each cell, where the others are shown struck.
    left: Sequence[Sequence[int]] = ()
    #: Over the cells.
    names: str = ""
    keep_with_next: bool = False

    def rows(self, frame: Frame) -> list[Row]:
        scale, size = frame.scale, frame.scale.size
        label = scale.pen("body")
        # On a narrow page the label stands over the strip.
        indent = 5 * size if self.label and frame.width >= 26 * size else 0
        top = label.leading if self.names or (self.label and not indent) else 0
        width = min(7 * size, (frame.width - indent - 2) / len(self.cells))
        pitch = min(1.3 * size, width / (max(map(len, self.cells)) + 0.6))
        ratio, height = min(1.3, 1.3 * pitch / size), 2.5 * size

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            if self.label:
                yield label.write(self.label, x, y + (height / 2 + 0.33 * size if indent else label.baseline))
            for index, digits in enumerate(self.cells):
                box = Box(x + indent + 1 + index * width, y + top, width, height)
                centre, middle = box.centre
                yield rectangle(box, stroke=BLACK, width=scale.style.heading_rule)
                if self.names:
                    yield scale.pen("strong").write(self.names[index], centre, y + label.baseline, "centre")
                for place, digit in enumerate(digits):
                    at, stays = centre + (place - (len(digits) - 1) / 2) * pitch, self._stays(index, digit)
                    pen = scale.pen("strong" if self.left and stays else "body", ratio)
                    yield pen.write(str(digit), at, middle + 0.33 * pen.size, "centre")
                    if not stays:
                        across, down = 0.38 * pen.size, 0.48 * pen.size
                        weight = max(scale.style.least_line, 0.08 * pen.size)
                        yield line((at - across, middle + down), (at + across, middle - down), weight)

        return [Row(top + height + 1, draw, 0.8 * size, self.keep_with_next)]

    def _stays(self, index: int, digit: int) -> bool:
        return not self.left or digit in self.left[index]


@dataclass(frozen=True)
class LinesThrough:
    """On an empty magic square: a ring in one cell, and perhaps the lines that it lies on."""

    cell: int
    drawn: bool

    def margin(self, scale: Scale) -> tuple[float, float]:
        return 0, 0

    def draw(self, figure: Figure, grid: Box, scale: Scale) -> Iterator[Shape]:
        order = figure.board.size
        side = grid.width / order
        centres = [(grid.x + (c + 0.5) * side, grid.y + (r + 0.5) * side) for r, c in figure.board.places]
        weight = max(scale.style.least_line, 0.05 * side)
        for house in lines(order) if self.drawn else ():
            if self.cell in house.cells:
                yield line(centres[house.cells[0]], centres[house.cells[-1]], weight)
        yield Path(circle(centres[self.cell], 0.24 * side), BLACK, weight, WHITE)


def zoomed(blocks: Sequence[Block], zoom: float) -> list[Block]:
    """With their diagrams so many times as large."""
    return [replace(b, cell=zoom * b.cell) if isinstance(b, Plates | Illustrated) else b for b in blocks]

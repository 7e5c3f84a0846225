"""Panels: a heading, a few lines of text and some labelled grids, alone or side by side.

Unlike a book's gallery, a sheet mixes boards of different sizes in one row, each with cells of its own size.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil, fsum

from bookgen.pages.layout.blocks import text_rows
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row, height_of
from bookgen.pages.layout.gallery import LabelledGrid
from bookgen.pages.layout.grid import extent, least_cell
from bookgen.pages.layout.grid.geometry import mesh_of
from bookgen.pages.layout.label import LabelForm, label_form
from bookgen.pages.layout.page import Placement
from bookgen.pages.layout.rows import abreast, in_lines, kept
from bookgen.products.handout.quick_check import check_room, draw_check

#: The narrowest column of text that is still easy to read, in type sizes.
_LEAST_TEXT = 12


@dataclass(frozen=True)
class Panel:
    heading: str
    text: str
    grids: Sequence[LabelledGrid]
    #: Between the text and the grids.
    example: Block | None = None


@dataclass(frozen=True)
class _Size:
    cell: float
    form: LabelForm
    #: The grid's, without its label. An answer's include its row to check.
    height: float
    width: float


class NoRoomError(Exception):
    """A grid is too large for its column or its page."""


class PanelSetter:
    """Sets panels with cells of about one size: `cell` is that of a 6x6, and a smaller board's are larger."""

    def __init__(self, frame: Frame, cell: float, least: float, gap: float) -> None:
        self.frame, self.cell, self.least, self.gap = frame, cell, least, gap
        self._sizes: dict[int, _Size] = {}

    def size(self, grid: LabelledGrid) -> _Size:
        model, frame = grid.model, self.frame
        if id(model) not in self._sizes:
            columns, rows = extent(model.figure)
            room = mesh_of(model.figure.board.polygons).room  # a triangle has less than its side
            least = max(self.least / room, least_cell(model.figure, frame.scale.style))
            right, below = check_room(model.figure, frame.scale) if grid.role == "answer" else (0, 0)
            cell = max(least, min(self.cell * (6 / columns) ** 0.75, (frame.width - right) / columns))
            form = label_form(model.label, frame.scale, grid.role, cell * columns, frame.width)
            if form is None:
                raise NoRoomError
            size = _Size(cell, form, cell * rows + below, max(form.width, cell * columns + right))
            if size.width > frame.width + 1e-6 or form.height + size.height > frame.height:
                raise NoRoomError
            self._sizes[id(model)] = size
        return self._sizes[id(model)]

    def _span(self, grids: Sequence[LabelledGrid]) -> float:
        return fsum(self.size(grid).width + self.gap for grid in grids) - self.gap

    def flowing(self, panels: Sequence[Panel]) -> list[Row]:
        """Each panel as wide as its grids need, beside the next where both fit. Grids spread across it."""
        frame = self.frame
        bands: list[list[tuple[Panel, float]]] = []
        for panel in panels:
            width = max(self._span(panel.grids), _LEAST_TEXT * frame.scale.size)
            if bands and self._fit_together([*bands[-1], (panel, width)]):
                bands[-1].append((panel, width))
            else:
                bands.append([(panel, width)])
        return [row for band in bands for row in self._across(band)]

    def _fit_together(self, band: Sequence[tuple[Panel, float]]) -> bool:
        """Text is longer in a narrow column, and must still share a page with its first grids."""
        if fsum(width + self.gap for _, width in band[:-1]) + band[-1][1] > self.frame.width:
            return False
        rows = self._across(band)
        first_grids = next(index for index, row in enumerate(rows) if not row.keep_with_next)
        return height_of(rows[: first_grids + 1]) <= self.frame.height + 1e-6

    def _across(self, band: Sequence[tuple[Panel, float]]) -> list[Row]:
        share = (self.frame.width - self.gap * (len(band) - 1)) / fsum(width for _, width in band)
        return self._band([(panel, width * share) for panel, width in band], self.gap, spread=True)

    def in_columns(self, panels: Sequence[Panel], across: int) -> list[Row]:
        """Equal columns. A page does not break within a panel that one page can hold."""
        gutter = 2 * self.gap
        width = (self.frame.width - gutter * (across - 1)) / across
        rows = []
        for some in in_lines(panels, across):
            *most, last = self._band([(panel, width) for panel in some], gutter, spread=False)
            rows += [*kept(most), last]
        return rows

    def _band(self, band: Sequence[tuple[Panel, float]], gutter: float, *, spread: bool) -> list[Row]:
        scale = self.frame.scale
        lefts = list(accumulate((width + gutter for _, width in band), initial=0.0))
        strong, body = scale.pen("strong"), scale.pen("body")
        texts = [
            text_rows(p.heading, strong, width) + (text_rows(p.text, body, width) if p.text else [])
            for p, width in band
        ]
        for rows, (panel, width) in zip(texts, band, strict=True):
            rows += panel.example.rows(replace(self.frame, width=width)) if panel.example else []
        grids = [self._grid_rows(panel.grids, width, spread) for panel, width in band]
        text = kept(abreast(texts, lefts))
        first, *rest = abreast(grids, lefts)
        opening = replace(text[0], gap=1.3 * scale.size, stretch=2 * scale.size if spread else 0)
        return [opening, *text[1:], replace(first, gap=(0.6 if spread else 0.1) * scale.size), *rest]

    def _grid_rows(self, grids: Sequence[LabelledGrid], width: float, spread: bool) -> list[Row]:
        """The fewest rows, made as even as they can be."""
        for lines in range(1, len(grids) + 1):
            across = ceil(len(grids) / lines)
            rows = in_lines(grids, across)
            if all(self._span(row) <= width + 1e-6 for row in rows):
                spare = width - max(map(self._span, rows)) if spread else 0
                # Each grid is centred in its share of the page, so that those of two panels line up.
                gap = self.gap + spare / across
                indent = spare / across / 2 if width >= self.frame.width - 1 else 0
                return [self._grid_row(row, indent, gap) for row in rows]
        raise NoRoomError

    def _grid_row(self, grids: Sequence[LabelledGrid], indent: float, gap: float) -> Row:
        sizes = [self.size(grid) for grid in grids]
        top, style = max(size.form.height for size in sizes), self.frame.scale.style

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            x += indent
            for grid, size in zip(grids, sizes, strict=True):
                items = grid.draw(size.form, x, y + top - size.form.height, size.cell, style, anchors)
                yield from items
                if grid.role == "answer":
                    box = next(item.box for item in items if isinstance(item, Placement))
                    foot = y + top + grid.model.extent[1] * size.cell
                    yield from draw_check(grid.figure(), box, foot, self.frame.scale)
                x += size.width + gap

        return Row(top + max(size.height for size in sizes), draw, gap=0.6 * self.gap)

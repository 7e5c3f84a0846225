"""Labelled grids, so many to a page: puzzle pages, answer pages, a teacher's key."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import cycle, groupby, islice
from math import ceil

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.grid import draw_figure, extent, least_cell
from bookgen.pages.layout.label import Label, LabelForm, draw_label, label_form
from bookgen.pages.layout.page import Placement, Role
from bookgen.pages.layout.style import Style

_MOST_COLUMNS = 3
#: A theme's largest cell is that of a board this wide. A smaller puzzle may have cells up to twice as large.
_USUAL_COLUMNS = 9
#: Between grids where space is short, in points.
_TIGHT_GAP = {"puzzle": 12.0, "answer": 9.0}


@dataclass(frozen=True)
class Specimen:
    """What is measured in place of a grid: a figure and a label that need at least as much room."""

    figure: Figure
    label: Label

    @cached_property
    def extent(self) -> tuple[float, float]:
        return extent(self.figure)


@dataclass(frozen=True)
class LabelledGrid:
    id: str
    role: Role
    model: Specimen
    figure: Callable[[], Figure]
    label: Callable[[Anchors], Label]
    anchor: str = ""

    def draw(
        self, form: LabelForm, x: float, y: float, cell: float, style: Style, anchors: Anchors
    ) -> list[Item]:
        """With its label's top left at (x, y)."""
        grid = place_figure(self.id, self.role, self.figure(), x, y + form.height, cell, style)
        return [*draw_label(self.label(anchors), form, x, y), *grid]


def specimens(grids: Sequence[LabelledGrid]) -> dict[int, Specimen]:
    """Those that the grids are measured by, each under its `id`."""
    return {id(grid.model): grid.model for grid in grids}


def place_figure(
    id: str, role: Role, figure: Figure, x: float, y: float, cell: float, style: Style
) -> list[Item]:
    shapes, box = draw_figure(figure, x, y, cell, style)
    return [*shapes, Placement(id, role, box)]


@dataclass(frozen=True)
class Fit:
    """One way to put `count` grids on a page."""

    count: int
    across: int
    cell: float
    #: The width and height that each grid has for itself and its label.
    slot: tuple[float, float]
    form: LabelForm

    @property
    def down(self) -> int:
        return ceil(self.count / self.across)


@dataclass(frozen=True)
class Gallery:
    frame: Frame
    role: Role
    #: Height kept free for a heading, so that the first page's grids are as large as the rest.
    reserve: float = 0
    #: In place of the theme's.
    largest_cell: float | None = None
    #: Whether rows close up. Otherwise each keeps its share of the page, and the count on a page is exact.
    close: bool = False
    #: Whether the gaps are as narrow as they can be.
    tight: bool = False

    @property
    def gap(self) -> float:
        gap = min(self.frame.scale.size, 12) * self.frame.scale.style.theme.grid_gap[self.role]
        return min(gap, _TIGHT_GAP[self.role]) if self.tight else gap

    def fit(self, model: Specimen, count: int, least: float = 0) -> Fit | None:
        """The arrangement with the largest cells, unless they are under `least` or too small to print."""
        cells = self._cell_range(model, least)
        fits = (self._arrange(model, count, across, cells) for across in range(1, count + 1))
        return max(filter(None, fits), key=self._merit, default=None)

    def _merit(self, fit: Fit) -> tuple[float, float]:
        """A full last row is worth slightly smaller cells. So are two puzzles that fill an upright page,
        one over the other, where side by side they would leave half of it empty."""
        is_adrift = (
            self.role == "puzzle" and fit.across == fit.count == 2 and self.frame.height > self.frame.width
        )
        return fit.cell * (0.7 if is_adrift else 0.8 if fit.count % fit.across else 1), min(fit.slot)

    def refit(self, model: Specimen, fit: Fit) -> Fit | None:
        """Another gallery's arrangement in this one, unless it is then too small to print."""
        return self._arrange(model, fit.count, fit.across, self._cell_range(model))

    def _cell_range(self, model: Specimen, least: float = 0) -> tuple[float, float]:
        style = self.frame.scale.style
        growth = min(max(_USUAL_COLUMNS / model.extent[0], 1), 2) if self.role == "puzzle" else 1
        largest = self.largest_cell or growth * style.theme.largest_cell[self.role]
        legible = least_cell(model.figure, style)
        return max(least, legible), max(largest, legible)

    def _arrange(self, model: Specimen, count: int, across: int, cells: tuple[float, float]) -> Fit | None:
        (least, largest), down = cells, ceil(count / across)
        width = (self.frame.width - (across - 1) * self.gap) / across
        height = (self.frame.height - self.reserve - (down - 1) * self.gap) / down
        columns, rows = model.extent
        cell = min(width / columns, height / rows, largest)
        # The label's form depends on the grid's width, and that on the label's height: settle it in rounds.
        for _ in range(3):
            if cell < least:
                return None
            form = label_form(
                model.label, self.frame.scale, self.role, cell * columns, width, tight=self.tight
            )
            if form is None:
                return None
            if form.height + cell * rows <= height + 1e-6:
                return Fit(count, across, cell, (width, height), form)
            cell = (height - form.height) / rows
        return None

    def rows(self, grids: Sequence[LabelledGrid], choose: Callable[[Specimen], Fit]) -> list[Row]:
        fits = {key: choose(model) for key, model in specimens(grids).items()}
        fitted = [(grid, fits[id(grid.model)]) for grid in grids]
        rows = []
        for (count, across), run in groupby(fitted, lambda pair: (pair[1].count, pair[1].across)):
            for length in cycle(min(across, count - start) for start in range(0, count, across)):
                if not (line := list(islice(run, length))):  # noqa: B031
                    break
                rows.append(self._row(line))
        return rows

    def in_line(self, model: Specimen, across: int) -> Fit | None:
        """So many in one row, unless their cells are then too small."""
        return self._arrange(model, across, across, self._cell_range(model, 0))

    def in_columns(self, grids: Sequence[LabelledGrid]) -> list[Row]:
        """Rows of as many columns as leave every grid legible, however many fit a page."""
        models = specimens(grids)
        for across in range(_MOST_COLUMNS, 0, -1):
            fits = {key: found for key, model in models.items() if (found := self.in_line(model, across))}
            if len(fits) == len(models):
                return self.rows(grids, lambda model: fits[id(model)])  # noqa: B023
        raise SettingError("page", say("pages.no_grid"))

    def _row(self, line: list[tuple[LabelledGrid, Fit]]) -> Row:
        needed = max(fit.form.height + fit.cell * grid.model.extent[1] for grid, fit in line)
        fit = line[0][1]
        height = needed if self.close else fit.slot[1]
        drop = 0.3 * (height - needed) if self.role == "puzzle" else 0
        return Row(
            height,
            partial(self._draw, line, drop),
            gap=self.gap,
            stretch=0 if self.close else self.reserve / fit.down,
            anchors=tuple(grid.anchor for grid, _ in line if grid.anchor),
            is_cut_up=any(grid.model.figure.cut_outs for grid, _ in line),
        )

    def _draw(
        self, line: list[tuple[LabelledGrid, Fit]], drop: float, x: float, y: float, anchors: Anchors
    ) -> Iterator[Item]:
        for index, (grid, fit) in enumerate(line):
            width = max(fit.form.width, fit.cell * grid.model.extent[0])
            spare = fit.slot[0] - width
            # Grids that nearly fill their slots line up with both margins, unless those are narrow already.
            flush = fit.across > 1 and spare < (0.06 if self.tight else 0.22) * fit.slot[0]
            share = index / (fit.across - 1) if flush else 0 if self.close and fit.across > 1 else 0.5
            left = x + index * (fit.slot[0] + self.gap) + share * spare
            yield from grid.draw(fit.form, left, y + drop, fit.cell, self.frame.scale.style, anchors)


#: Stands for the anchors while labels are measured: a fourth digit would fit in the gap before it.
WIDEST_PAGES: Anchors = defaultdict(lambda: 888)

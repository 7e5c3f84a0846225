"""The appendix's squares, or their answers, in columns: as large as the fewest pages allow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Frame, Row, paginate
from bookgen.pages.layout.gallery import Fit, Gallery, LabelledGrid, specimens
from bookgen.pages.layout.page import Role
from bookgen.pages.layout.rows import in_lines
from bookgen.products.book.grids import labelled_grids
from bookgen.products.book.outline import Outline

#: In points: a cell that is large enough to write in or to read, and the widest that a square may be.
_AMPLE = {"puzzle": 22.0, "answer": 17.0}
_AMPLE_FOR_CHILDREN = {"puzzle": 36.0, "answer": 24.0}
_WIDEST = {"puzzle": 240.0, "answer": 150.0}
#: The widths that are tried, as shares of a column's.
_SHARES = (1, 0.9, 0.8, 0.72, 0.65, 0.58, 0.5)
#: The text size that labels follow, at most: larger ones would take a second line.
_LARGEST_LABEL = 12
_NOTE_ZOOM = 1.5


class _Columns(NamedTuple):
    rows: list[Row]
    least_cell: float


def square_rows(book: Outline, frame: Frame, role: Role, above: Sequence[Row]) -> list[Row]:
    """`above` is what stands over them on the first page."""
    frame = replace(frame, scale=frame.scale.style.scale(min(frame.scale.size, _LARGEST_LABEL)))
    grids = labelled_grids(book, book.squares, role, frame.scale)
    children = book.config.lesson == "children"
    ample = (_AMPLE_FOR_CHILDREN if children else _AMPLE)[role]
    grids = _with_large_notes(grids) if children or book.config.large_print else grids

    def merit(columns: _Columns) -> tuple[float, int, float, float]:
        pages = paginate([*above, *columns.rows], frame.height)
        last = pages[-1][-1][0] + pages[-1][-1][1].height
        half_full = min(last / frame.height, 0.6)
        return min(columns.least_cell, ample), -len(pages), half_full, columns.least_cell

    if (best := max(_arrangements(Gallery(frame, role), grids), key=merit, default=None)) is None:
        raise SettingError("page", say("pages.no_grid"))
    return best.rows


def _with_large_notes(grids: Sequence[LabelledGrid]) -> list[LabelledGrid]:
    """A child must not miss the sum. In large print, a square would otherwise grow until its sum fitted."""

    def figure(grid: LabelledGrid) -> Figure:
        return replace(grid.figure(), note_zoom=_NOTE_ZOOM)

    models = specimens(grids)
    large = {key: replace(m, figure=replace(m.figure, note_zoom=_NOTE_ZOOM)) for key, m in models.items()}
    return [replace(grid, model=large[id(grid.model)], figure=partial(figure, grid)) for grid in grids]


def _arrangements(gallery: Gallery, grids: Sequence[LabelledGrid]) -> Iterator[_Columns]:
    """In each, the squares are all of one width, unless one must be wider to be legible."""
    models = specimens(grids)
    for across, share in product(range(1, min(len(grids), 4) + 1), _SHARES):
        column = (gallery.frame.width + gallery.gap) / across - gallery.gap
        width = share * min(column, _WIDEST[gallery.role])
        fits = {
            key: fit
            for key, model in models.items()
            if (fit := replace(gallery, largest_cell=width / model.extent[0]).in_line(model, across))
        }
        if len(fits) == len(models):
            rows = [_row(gallery, line, fits) for line in in_lines(grids, across)]
            yield _Columns(rows, min(fit.cell for fit in fits.values()))


def _row(gallery: Gallery, line: Sequence[LabelledGrid], fits: dict[int, Fit]) -> Row:
    """No higher than it needs to be, but it may move down to fill a page."""
    own = {id(grid.model): (fits[id(grid.model)], grid.model) for grid in line}
    height = max(fit.form.height + fit.cell * model.extent[1] for fit, model in own.values())
    snug = {key: replace(fit, slot=(fit.slot[0], height)) for key, (fit, _) in own.items()}
    (row,) = gallery.rows(line, lambda model: snug[id(model)])
    return replace(row, stretch=2 * gallery.gap)

"""Rows poured into pages.

Every block becomes rows whose heights are known before anything is drawn. So pages can be counted first,
and a row that prints a page number is drawn afterwards, when all anchors have their pages.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Protocol

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.page import Bookmark, Link, Page, Placement
from bookgen.pages.layout.shapes import Shape
from bookgen.pages.layout.style import Scale

#: The page of each anchor.
Anchors = Mapping[str, int]
Item = Shape | Placement | Link | Bookmark
#: Draws a row with its top left at (x, y).
Draw = Callable[[float, float, Anchors], Iterable[Item]]


@dataclass(frozen=True)
class Row:
    height: float
    draw: Draw
    #: Space above it, except at the top of a page.
    gap: float = 0
    keep_with_next: bool = False
    #: How much more space it may take above itself on a page with room to spare.
    stretch: float = 0
    anchors: tuple[str, ...] = ()
    #: A row to repeat above it when it starts a page: a table's heads.
    header: "Row | None" = None
    #: Whether the reader cuts it up, so that nothing may be printed on its back.
    is_cut_up: bool = False
    #: Whether it is a part's heading, which leaves no need of a running head over it.
    is_heading: bool = False

    def marked(self, anchor: str, bookmark: str) -> "Row":
        """The row as the start of something that the contents point at."""
        return replace(
            self,
            draw=lambda x, y, anchors: (*self.draw(x, y, anchors), Bookmark(bookmark)),
            anchors=(*self.anchors, anchor),
        )


@dataclass(frozen=True)
class Frame:
    """The space that a page has for rows, and the type to set them in."""

    width: float
    height: float
    scale: Scale
    #: The heights kept over and under it for a running head and a page number. A border may take them.
    above: float = 0
    below: float = 0

    @property
    def line_length(self) -> float:
        """Longer lines are tiring to read, so a wide page leaves the rest white."""
        return min(self.width, self.scale.style.theme.line_length * self.scale.size)


class Block(Protocol):
    def rows(self, frame: Frame) -> Sequence[Row]: ...


#: One page's rows, each with its distance from the frame's top.
Column = tuple[tuple[float, Row], ...]


def rows_of(blocks: Iterable[Block], frame: Frame) -> list[Row]:
    return [row for block in blocks for row in block.rows(frame)]


def height_of(rows: Sequence[Row]) -> float:
    return fsum(row.gap + row.height for row in rows) - rows[0].gap if rows else 0


def paginate(rows: Iterable[Row], height: float) -> list[Column]:
    """As many rows on each page as fit, with no break after a row that keeps with the next."""
    pages: list[list[Row]] = []
    used = 0.0
    for run in _runs(rows, height):
        if pages and used + run[0].gap + height_of(run) <= height + 1e-6:
            used += run[0].gap + height_of(run)
            pages[-1] += run
        else:
            pages.append([run[0].header, *run] if run[0].header else run)
            used = height_of(pages[-1])
    return [_stack(page, height) for page in pages]


def _runs(rows: Iterable[Row], height: float) -> Iterator[list[Row]]:
    """Rows that stay together, as far as one page can hold them."""
    run: list[Row] = []
    for row in rows:
        if row.height > height + 1e-6:
            raise SettingError("page", say("pages.too_small"))
        if height_of([*run, row]) > height + 1e-6:
            yield run
            run = []
        run.append(row)
        if not row.keep_with_next:
            yield run
            run = []
    if run:
        yield run


def _stack(rows: list[Row], height: float) -> Column:
    wanted = fsum(row.stretch for row in rows[1:])
    share = min(1, max(0, height - height_of(rows)) / wanted) if wanted else 0
    placed = [(0.0, rows[0])]
    for row in rows[1:]:
        top, above = placed[-1]
        placed.append((top + above.height + row.gap + row.stretch * share, row))
    return tuple(placed)


def draw_column(column: Column, x: float, y: float, anchors: Anchors) -> list[Item]:
    return [item for top, row in column for item in row.draw(x, y + top, anchors)]


def joined(rows: Sequence[Row]) -> Row:
    """Several rows as one that no page break can part."""
    column = _stack(list(rows), 0)
    return replace(
        rows[0],
        height=height_of(rows),
        draw=lambda x, y, anchors: draw_column(column, x, y, anchors),
        keep_with_next=rows[-1].keep_with_next,
        anchors=tuple(anchor for row in rows for anchor in row.anchors),
    )


def page_of(width: float, height: float, items: Sequence[Item]) -> Page:
    """Sorts what rows have drawn into a page."""
    return Page(
        width,
        height,
        tuple(item for item in items if not isinstance(item, Placement | Link | Bookmark)),
        tuple(item for item in items if isinstance(item, Placement)),
        tuple(item for item in items if isinstance(item, Link)),
        tuple(item for item in items if isinstance(item, Bookmark)),
    )

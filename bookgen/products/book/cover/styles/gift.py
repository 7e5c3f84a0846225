"""A label with a double rule, on a paper that is patterned all over with small grids and digits."""

from collections.abc import Iterator
from itertools import product
from math import ceil

from bookgen.model.board import Point
from bookgen.pages.layout.shapes import Box, Path, Segment, Shape, line, rectangle, trace
from bookgen.pages.theme.inks import Ink, contrast, mixed
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.lettering import Lettering
from bookgen.products.book.cover.ornaments import star, turned
from bookgen.products.book.cover.palette import READS
from bookgen.products.book.cover.pieces import badge_words, between, foot, headline, title_height, titles


def ground(design: CoverDesign) -> list[Shape]:
    return []


def front(design: CoverDesign) -> list[Shape]:
    palette, gap = design.palette, design.gap
    paper = palette.pale
    ink = palette.ground if contrast(palette.ground, paper) >= READS else palette.deep
    gilt = palette.accent_on(paper)
    last, bottom = foot(design, design.safe, palette.ground, tracking=0.14)
    floor = bottom - 0.2 * gap if last else design.whole.bottom + 1
    room = between(design.safe, design.safe.y, min(floor - 2 * gap, design.safe.bottom))

    width = design.safe.width if design.style.is_large_print else 0.75 * design.width
    inner = width - 4 * gap
    pen = design.text_pen(12.5, ink, tracking=0 if design.style.is_large_print else 0.12)
    badge, tallest = badge_words(design, pen, inner), title_height(design, room, 0.27)
    for share in (1, 0.8, 0.6, 0.4):
        title = titles(design, design.display_pen(ink, "bold"), inner, share * tallest)
        lower = headline(design, gilt, inner, share * 0.18 * room.height).over(badge, 1.3 * gap)
        parting = 3.6 * gap if lower else 0
        if (filled := title.height + parting + lower.height) + 5 * gap <= room.height:
            break
    between(room, room.y + filled + 3 * gap, room.bottom)
    height = min(room.height, filled + 6.4 * gap)
    label = Box(room.centre[0] - width / 2, room.y + 0.45 * (room.height - height), width, height)
    return [
        *_paper(design, design.bled_front._replace(height=floor)),
        *_label(design, label, paper, ink),
        *_words(design, label, title, lower, parting, gilt),
        *last,
    ]


def _paper(design: CoverDesign, box: Box) -> Iterator[Shape]:
    """It stops short of the fold, and of the foot where that has words."""
    palette, pitch = design.palette, design.width / 7
    gold, weight = mixed(palette.ground, palette.accent, 0.8), max(design.style.least_line, 0.9 * design.unit)
    cell = 0.155 * pitch
    lines: list[Segment] = []
    filled: list[Segment] = []
    for row, column in product(range(ceil(2 * box.height / pitch) + 1), range(-3, 4)):
        x, y = design.front.centre[0] + (column + row % 2 / 2) * pitch, box.bottom - (row / 2 + 0.55) * pitch
        if row % 2:
            filled += star((x, y), 0.13 * pitch, 4, 0.36) if column < 3 else ()
        else:
            grid, solid = turned(_small_grid(cell, row // 2 + column), 45, (x, y))
            assert isinstance(grid, Path) and isinstance(solid, Path)
            lines += grid.segments
            filled += solid.segments
    yield Path(tuple(lines), gold, weight)
    yield Path(tuple(filled), fill=gold)


def _small_grid(cell: float, which: int) -> tuple[Path, Path]:
    def corners(row: int, column: int) -> tuple[Point, ...]:
        return Box((column - 1.5) * cell, (row - 1.5) * cell, cell, cell).corners

    cells = list(product(range(3), repeat=2))
    solid = [(1, 1)] if which % 2 else [(0, 0), (0, 2), (2, 0), (2, 2)]
    grid, fill = (
        tuple(s for each in some for s in trace(corners(*each), closed=True)) for some in (cells, solid)
    )
    return Path(grid), Path(fill)


def _label(design: CoverDesign, box: Box, paper: Ink, ink: Ink) -> Iterator[Shape]:
    unit, palette = design.unit, design.palette
    fine = max(design.style.least_line, 0.6 * unit)
    yield rectangle(box.inset(-9 * unit), fill=palette.ground)
    yield rectangle(box.inset(-4.5 * unit), stroke=palette.accent, width=1.5 * fine)
    yield rectangle(box, fill=paper)
    yield rectangle(box.inset(7 * unit), stroke=ink, width=2.4 * fine)
    yield rectangle(box.inset(11 * unit), stroke=ink, width=fine)


def _words(
    design: CoverDesign, label: Box, title: Lettering, lower: Lettering, parting: float, ink: Ink
) -> Iterator[Shape]:
    (x, middle), gap = label.centre, design.gap
    top = middle - (title.height + parting + lower.height) / 2
    yield from title.at(x, top)
    if lower:
        y = top + title.height + parting / 2
        yield Path(star((x, y), 0.6 * gap, 4, 0.36), fill=ink)
        for way in (-1, 1):
            yield line((x + way * gap, y), (x + way * 6 * gap, y), max(design.style.least_line, 0.75), ink)
        yield from lower.at(x, y + parting / 2)

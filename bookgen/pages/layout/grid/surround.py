"""What stands around the board: row and column numbers, the legend, cut-outs, the tray and the notes."""

from collections import defaultdict
from collections.abc import Iterator

from bookgen.model.marks import Tray
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.fractions import FractionPen
from bookgen.pages.layout.grid.cut_outs import draw_cut_outs
from bookgen.pages.layout.grid.needs import LEGEND_PITCH, TRAY_GAP, TRAY_HALF, Needs
from bookgen.pages.layout.grid.placed import PlacedGrid
from bookgen.pages.layout.grid.symbols import draw_symbols, legend
from bookgen.pages.layout.shapes import Box, Path, Shape, Text, line, rectangle, rounded_box
from bookgen.pages.theme.inks import BLACK


def draw_surround(
    placed: PlacedGrid, figure: Figure, needs: Needs, x: float, y: float, cell: float
) -> Iterator[Shape]:
    """x and y are the top left of the figure's extent."""
    left, width = x + needs.band * cell, needs.mesh.width * cell
    if needs.numbered:
        yield from _numbers(placed, figure, x + 0.42 * needs.band * cell, y + 0.5 * needs.band * cell)
    if needs.legend:
        pitch = LEGEND_PITCH * needs.mesh.room * cell
        span = needs.size * (needs.mesh.room * cell if needs.pictures else pitch)
        box = Box(left + (width - span) / 2, y + needs.legend_top * cell, span, pitch)
        yield from legend(figure.symbols, needs.size, box, placed.measures.legend, placed.style)
    if needs.cut_outs:
        yield from draw_cut_outs(placed, figure, needs, y + needs.cut_outs_top * cell)
    if needs.dominoes:
        pairs = [pair for mark in figure.marks if isinstance(mark, Tray) for pair in mark.pairs]
        first = Box(left, y + needs.tray_top * cell, 2 * TRAY_HALF * cell, TRAY_HALF * cell)
        across = (width - first.width) / max(needs.tray_columns - 1, 1)
        yield from _tray(placed, pairs, first, needs.tray_columns, across, (TRAY_HALF + TRAY_GAP) * cell)
    size, top = placed.measures.note, y + needs.notes_top * cell
    if needs.answer_box:
        box = Box(left + width - cell, top, cell, needs.box_height * cell).inset(placed.lines.thin / 2)
        yield rectangle(box, stroke=BLACK, width=placed.lines.thin)
        text = " ".join(needs.note_lines)
        start = box.x - 0.15 * cell - placed.style.typeface.width(text, placed.face, size)
        yield Text(start, box.centre[1] + 0.33 * size, text, placed.face, size)
        return
    for row, text in enumerate(needs.note_lines):
        if needs.fractions:
            pen = FractionPen(placed.style.typeface, placed.face, size)
            yield from pen.write(
                text, left, top + (row + 0.5) * needs.note_leading * size, placed.style.least_line
            )
        else:
            yield Text(left, top + (0.95 + row * needs.note_leading) * size, text, placed.face, size)


def _numbers(placed: PlacedGrid, figure: Figure, left: float, top: float) -> list[Shape]:
    """Columns are numbered only where they are upright: on a board of triangles a reader counts along."""
    rows: dict[int, list[float]] = defaultdict(list)
    columns: dict[int, float] = {}
    for cell, (row, column) in enumerate(figure.board.places):
        heights = [placed.at(corner)[1] for corner in placed.mesh.polygons[cell]]
        rows[row].append((min(heights) + max(heights)) / 2)
        columns[column] = placed.centre(cell)[0]
    spots = [(left, sorted(middles)[len(middles) // 2], row + 1) for row, middles in rows.items()]
    if placed.mesh.square:
        spots += [(middle, top, column + 1) for column, middle in columns.items()]
    ink = placed.style.type_ink(placed.style.theme.type["small"])
    return draw_symbols(Symbols(), spots, "found", placed.measures.number, placed.style, ink)


def _tray(
    placed: PlacedGrid, pairs: list[tuple[int, int]], first: Box, columns: int, across: float, down: float
) -> Iterator[Shape]:
    weight, spots = placed.lines.thin, []
    for place, pair in enumerate(pairs):
        row, column = divmod(place, columns)
        box = first._replace(x=first.x + column * across, y=first.y + row * down).inset(weight / 2)
        x, y = box.centre
        yield Path(rounded_box(box, 0.2 * box.height), BLACK, weight)
        yield line((x, y - 0.32 * box.height), (x, y + 0.32 * box.height), weight)
        spots += [(x - box.width / 4, y, pair[0]), (x + box.width / 4, y, pair[1])]
    yield from draw_symbols(placed.symbols, spots, "given", placed.measures.tray, placed.style)

"""What stands around the board: row and column numbers, the legend, the domino tray and the notes."""

from collections import defaultdict
from collections.abc import Iterator

from bookgen.layout.figure import Figure
from bookgen.layout.grid.plan import LEGEND_PITCH, NOTE_LEADING, TRAY_GAP, TRAY_HALF, Plan
from bookgen.layout.grid.sheet import Sheet
from bookgen.layout.grid.symbols import draw_symbols, legend
from bookgen.layout.shapes import BLACK, Box, Path, Shape, Text, line, rounded_box
from bookgen.model.marks import Tray
from bookgen.model.symbols import Symbols


def draw_surround(
    sheet: Sheet, figure: Figure, plan: Plan, x: float, y: float, cell: float
) -> Iterator[Shape]:
    """x and y are the top left of the figure's extent."""
    left, width = x + plan.band * cell, plan.mesh.width * cell
    if plan.numbered:
        yield from _numbers(sheet, figure, x + 0.42 * plan.band * cell, y + 0.5 * plan.band * cell)
    if plan.legend:
        pitch = LEGEND_PITCH * plan.mesh.room * cell
        box = Box(
            left + (width - plan.size * pitch) / 2, y + plan.legend_top * cell, plan.size * pitch, pitch
        )
        yield from legend(figure.symbols, plan.size, box, sheet.measures.legend, sheet.style)
    if plan.dominoes:
        pairs = [pair for mark in figure.marks if isinstance(mark, Tray) for pair in mark.pairs]
        first = Box(left, y + plan.tray_top * cell, 2 * TRAY_HALF * cell, TRAY_HALF * cell)
        across = (width - first.width) / max(plan.tray_columns - 1, 1)
        yield from _tray(sheet, pairs, first, plan.tray_columns, across, (TRAY_HALF + TRAY_GAP) * cell)
    size = sheet.measures.note
    for row, text in enumerate(plan.note_lines):
        yield Text(
            left, y + plan.notes_top * cell + (0.95 + row * NOTE_LEADING) * size, text, "regular", size
        )


def _numbers(sheet: Sheet, figure: Figure, left: float, top: float) -> list[Shape]:
    """Columns are numbered only where they are upright: on a board of triangles a reader counts along."""
    rows: dict[int, list[float]] = defaultdict(list)
    columns: dict[int, float] = {}
    for cell, (row, column) in enumerate(figure.board.places):
        heights = [sheet.at(corner)[1] for corner in sheet.mesh.polygons[cell]]
        rows[row].append((min(heights) + max(heights)) / 2)
        columns[column] = sheet.centre(cell)[0]
    spots = [(left, sorted(middles)[len(middles) // 2], row + 1) for row, middles in rows.items()]
    if sheet.mesh.square:
        spots += [(middle, top, column + 1) for column, middle in columns.items()]
    return draw_symbols(Symbols(), spots, "regular", sheet.measures.number, sheet.style, sheet.soft(0.7))


def _tray(
    sheet: Sheet, pairs: list[tuple[int, int]], first: Box, columns: int, across: float, down: float
) -> Iterator[Shape]:
    weight, spots = sheet.lines.thin, []
    for place, pair in enumerate(pairs):
        row, column = divmod(place, columns)
        box = first._replace(x=first.x + column * across, y=first.y + row * down).inset(weight / 2)
        x, y = box.centre
        yield Path(rounded_box(box, 0.2 * box.height), BLACK, weight)
        yield line((x, y - 0.32 * box.height), (x, y + 0.32 * box.height), weight)
        spots += [(x - box.width / 4, y, pair[0]), (x + box.width / 4, y, pair[1])]
    yield from draw_symbols(sheet.symbols, spots, "bold", sheet.measures.tray, sheet.style)

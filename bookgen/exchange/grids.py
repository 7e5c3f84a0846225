"""Rows gathered into grids. Each grid comes back as its first line's number and its cells, or a fault."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bookgen.exchange.cells import BLANKS
from bookgen.exchange.lines import LineRole, TextLine
from bookgen.model.diagnostics import Message, say


class FoundGrid(NamedTuple):
    number: int
    cells: Sequence[str] = ()
    fault: Message | None = None


def drawn_grids(run: list[TextLine], widths: list[int]) -> Iterator[FoundGrid]:
    """Blank lines may part two grids or two bands of one, so paragraphs are joined while they fit one grid.
    A grid with a row too few therefore does not swallow the next one's first row."""
    rows: list[TextLine] = []
    for is_blank, paragraph in groupby(run, lambda line: line.role is LineRole.BLANK):
        more = [] if is_blank else _rows([line for line in paragraph if line.role is not LineRole.SHEET])
        if rows and more and len(rows) + len(more) > len(rows[0].cells):
            yield from _cut(rows, widths)
            rows = []
        rows += more
    if rows:
        yield from _cut(rows, widths)


def _width(rows: list[TextLine]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _rows(lines: list[TextLine]) -> list[TextLine]:
    """Where dashes are the empty cells, a line of them is a row, unless the grid is whole without it."""
    rows = [line for line in lines if line.role is LineRole.ROW]
    if not any(line.cells for line in lines) or (rows and len(rows) % _width(rows) == 0):
        return rows
    width = _width(rows or [line for line in lines if line.cells])
    blanks = {cell for row in rows for cell in row.cells if cell in BLANKS}
    return [
        line
        for line in lines
        if line.role is LineRole.ROW
        or (len(line.cells) == width and (line.cells[0] in blanks or len(lines) == width))
    ]


def _cut(rows: list[TextLine], widths: list[int]) -> Iterator[FoundGrid]:
    width = _width(rows)
    if width not in widths and len(rows) not in widths:
        yield from (
            FoundGrid(row.number, fault=say("exchange.text.no_board", cells=len(row.cells))) for row in rows
        )
    elif width not in widths or len(rows) % width:
        yield _misshapen(rows, width)
    else:
        yield from (_joined(rows[start : start + width]) for start in range(0, len(rows), width))


def _misshapen(rows: list[TextLine], width: int) -> FoundGrid:
    return FoundGrid(rows[0].number, fault=say("exchange.text.misshapen", count=len(rows), width=width))


def _joined(rows: list[TextLine], left: int = 0, across: int | None = None) -> FoundGrid:
    """The square from column `left` on. Each row must have `across` cells: by default, just the square's."""
    width = across or len(rows)
    for row in rows:
        if len(row.cells) != width:
            return FoundGrid(row.number, fault=say("exchange.text.uneven", cells=len(row.cells), width=width))
    return FoundGrid(rows[0].number, [cell for row in rows for cell in row.cells[left : left + len(rows)]])


def sheet_grids(run: list[TextLine], widths: list[int]) -> Iterator[FoundGrid]:
    """In a spreadsheet an empty row or column may belong to a grid or lie around it. Grids are read only
    where they can lie in just one way."""
    rows = _padded([line for line in run if line.role is LineRole.SHEET])
    filled = [row for row in rows if any(row.cells)]
    if not filled:
        if len(rows) in widths and _width(rows) == len(rows):
            yield _joined(rows)
        return
    used = {column for row in filled for column, cell in enumerate(row.cells) if cell}
    across = _width(filled)
    # One column less than a board is no margin: a 9x9 that has lost a row must not pass for an 8x8.
    for width in sorted((w for w in widths if w + 1 != across or across not in widths), reverse=True):
        lefts = range(max(0, max(used) + 1 - width), min(min(used), across - width) + 1)
        tops, ways = _stacked(rows, width) if lefts else ([], 0)
        if ways * len(lefts) > 1:
            yield FoundGrid(filled[0].number, fault=say("exchange.text.unclear"))
            return
        if ways or (lefts and len(lefts) == 1 and len(filled) == width):
            for grid in [rows[top : top + width] for top in tops] or [filled]:
                yield _joined(grid, lefts[0], across)
            return
    yield from _damaged_sheet(rows, across, widths)


def _padded(rows: list[TextLine]) -> list[TextLine]:
    """Some programs drop the empty cells at the end of every row. Elsewhere a short row is a mistake."""
    cells = [cell for row in rows for cell in row.cells]
    if not rows or any(not row.cells[-1] for row in rows) or not BLANKS.isdisjoint(cells):
        return rows
    width = max(len(row.cells) for row in rows)
    return [row._replace(cells=[*row.cells, *[""] * (width - len(row.cells))]) for row in rows]


def _stacked(rows: list[TextLine], height: int) -> tuple[list[int], int]:
    """The top rows of the fewest grids that leave only empty rows over, and in how many ways (0, 1, or 2
    for several) so few can lie."""
    # For the rows from each one on: the fewest grids, the number of ways, and whether a grid starts there.
    best: list[tuple[int, int, bool] | None] = [*[None] * len(rows), (0, 1, False), *[None] * height]
    for top in reversed(range(len(rows))):
        options = []
        if below := best[top + height]:
            options.append((below[0] + 1, below[1], True))
        if (below := best[top + 1]) and not any(rows[top].cells):
            options.append((below[0], below[1], False))
        if options:
            fewest, _, starts = min(options)
            best[top] = fewest, min(2, sum(ways for grids, ways, _ in options if grids == fewest)), starts
    tops, top = [], 0
    while top < len(rows) and (choice := best[top]):
        if choice[2]:
            tops.append(top)
        top += height if choice[2] else 1
    return tops, best[0][1] if best[0] else 0


def _damaged_sheet(rows: list[TextLine], across: int, widths: list[int]) -> Iterator[FoundGrid]:
    """Something is amiss, but the whole grids that stand apart can still be read."""
    for is_filled, group in groupby(rows, lambda row: any(row.cells)):
        grid = list(group)
        if is_filled:
            yield _joined(grid) if len(grid) in widths and len(grid) == across else _misshapen(grid, across)

"""Rows gathered into grids. Each grid comes back as its first line's number and its cells, or a fault."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bookgen.exchange.cells import BLANKS
from bookgen.exchange.lines import Line, Role

_MARK_BLANKS = 'Write "." or 0 in each empty cell.'


class Found(NamedTuple):
    number: int
    cells: Sequence[str] = ()
    fault: str | None = None


def drawn_grids(run: list[Line], widths: list[int]) -> Iterator[Found]:
    """Blank lines may part two grids or two bands of one, so paragraphs are joined while they fit one grid.
    A grid with a row too few therefore does not swallow the next one's first row."""
    rows: list[Line] = []
    for is_blank, paragraph in groupby(run, lambda line: line.role is Role.BLANK):
        more = [] if is_blank else _rows([line for line in paragraph if line.role is not Role.SHEET])
        if rows and more and len(rows) + len(more) > len(rows[0].cells):
            yield from _cut(rows, widths)
            rows = []
        rows += more
    if rows:
        yield from _cut(rows, widths)


def _width(rows: list[Line]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _rows(lines: list[Line]) -> list[Line]:
    """Where dashes are the empty cells, a line of them is a row, unless the grid is whole without it."""
    rows = [line for line in lines if line.role is Role.ROW]
    if not any(line.cells for line in lines) or (rows and len(rows) % _width(rows) == 0):
        return rows
    width = _width(rows or [line for line in lines if line.cells])
    blanks = {cell for row in rows for cell in row.cells if cell in BLANKS}
    return [
        line
        for line in lines
        if line.role is Role.ROW
        or (len(line.cells) == width and (line.cells[0] in blanks or len(lines) == width))
    ]


def _cut(rows: list[Line], widths: list[int]) -> Iterator[Found]:
    width = _width(rows)
    if width not in widths and len(rows) not in widths:
        yield from (Found(row.number, fault=_no_board(len(row.cells))) for row in rows)
    elif width not in widths or len(rows) % width:
        yield _misshapen(rows, width)
    else:
        yield from (_joined(rows[start : start + width]) for start in range(0, len(rows), width))


def _no_board(cells: int) -> str:
    return f"{cells} cells make neither a puzzle nor a row of one. {_MARK_BLANKS} Start a comment with #."


def _misshapen(rows: list[Line], width: int) -> Found:
    count = "1 row" if len(rows) == 1 else f"{len(rows)} rows"
    return Found(
        rows[0].number,
        fault=f"this grid has {count} of {width} cells, which is no puzzle's shape. Look for a missing or "
        f"extra row or column. {_MARK_BLANKS}",
    )


def _joined(rows: list[Line]) -> Found:
    for row in rows:
        if len(row.cells) != len(rows):
            return Found(
                row.number, fault=f"this row has {len(row.cells)} cells, not {len(rows)}. {_MARK_BLANKS}"
            )
    return Found(rows[0].number, [cell for row in rows for cell in row.cells])


def sheet_grids(run: list[Line], widths: list[int]) -> Iterator[Found]:
    """In a spreadsheet an empty row or column may belong to a grid or lie around it. Grids are read only
    where they can lie in just one way."""
    rows = _padded([line for line in run if line.role is Role.SHEET])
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
            fault = (
                f"empty rows or columns at its edges leave it unclear where this grid lies. {_MARK_BLANKS}"
            )
            yield Found(filled[0].number, fault=fault)
            return
        if ways or (lefts and len(lefts) == 1 and len(filled) == width):
            for grid in [rows[top : top + width] for top in tops] or [filled]:
                yield _cropped(grid, lefts[0], across)
            return
    yield from _damaged_sheet(rows, across, widths)


def _padded(rows: list[Line]) -> list[Line]:
    """Some programs drop the empty cells at the end of every row. Elsewhere a short row is a mistake."""
    cells = [cell for row in rows for cell in row.cells]
    if not rows or any(not row.cells[-1] for row in rows) or not BLANKS.isdisjoint(cells):
        return rows
    width = max(len(row.cells) for row in rows)
    return [row._replace(cells=[*row.cells, *[""] * (width - len(row.cells))]) for row in rows]


def _stacked(rows: list[Line], height: int) -> tuple[list[int], int]:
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
        tops += [top] if choice[2] else []
        top += height if choice[2] else 1
    return tops, best[0][1] if best[0] else 0


def _cropped(rows: list[Line], left: int, across: int) -> Found:
    for row in rows:
        if len(row.cells) != across:
            return Found(
                row.number, fault=f"this row has {len(row.cells)} cells, not {across}. {_MARK_BLANKS}"
            )
    return _joined([row._replace(cells=row.cells[left : left + len(rows)]) for row in rows])


def _damaged_sheet(rows: list[Line], across: int, widths: list[int]) -> Iterator[Found]:
    """Something is amiss, but the whole grids that stand apart can still be read."""
    for is_filled, group in groupby(rows, lambda row: any(row.cells)):
        grid = list(group)
        if is_filled:
            yield _joined(grid) if len(grid) in widths and len(grid) == across else _misshapen(grid, across)

"""The row that a key points at beside each answer, and writes out under it."""

from collections.abc import Iterator

from bookgen.model.diagnostics import Message, say
from bookgen.verify.cells import LaidCells, cells_of
from bookgen.verify.page import is_dark
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.symbols import shape_name
from bookgen.verify.wording import says

#: The furthest that a pointer's tip is from its grid, in points.
_REACH = 6


def check_row_faults(grid: PrintedGrid) -> Iterator[Message]:
    listed, box, board = grid.listed, grid.box, grid.listed.board
    beside = (p for p in grid.page.paths if 0 < p.box.left - box.right < _REACH and is_dark(p.fill))
    heights = [p.box.centre[1] for p in beside if shape_name(p) == "triangle"]
    heights = [height for height in heights if box.bottom < height < box.top]
    if len(heights) != 1:
        yield say("lessons.verify.no_pointer")
        return
    laid = LaidCells(cells_of(board.polygons), box)
    down = laid.on_board((box.left, heights[0]))[1]
    row = board.places[min(board.cells, key=lambda cell: abs(laid.cells.centres[cell][1] - down))][0]
    cells = sorted((column, cell) for cell, (own, column) in enumerate(board.places) if own == row)
    wanted = " ".join(listed.symbols.label(listed.puzzle.solution[cell]) for _, cell in cells)
    under = [text for text in grid.page.phrases if grid.under.holds((text.x, text.y))]
    if listed.symbols.type == "text" and board.groups and not says(under, wanted):
        yield say("lessons.verify.check_row", row=wanted)

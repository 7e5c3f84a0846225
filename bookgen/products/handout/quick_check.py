"""In the key, one row of each answer is pointed at and written out, so that a sheet is marked at a glance."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid.geometry import mesh_of
from bookgen.pages.layout.shapes import Box, Shape
from bookgen.pages.layout.signposts import arrowhead
from bookgen.pages.layout.style import Scale

#: A pointer's length and its distance from the grid, in sizes of the text.
_POINTER, _CLEAR = 0.55, 0.2


def check_room(model: Figure, scale: Scale) -> tuple[float, float]:
    """To the right of the figure and below it."""
    return (_POINTER + _CLEAR) * scale.size, 1.3 * scale.size if _is_written_out(model) else 0


def _is_written_out(figure: Figure) -> bool:
    """Pictures are quicker to compare in the grid, and a magic square has its sum."""
    return figure.symbols.type == "text" and bool(figure.board.groups)


def draw_check(marked: Figure, grid: Box, foot: float, scale: Scale) -> Iterator[Shape]:
    """The row is the one with the most to fill in, which are the givens of a figure `for_marking`."""
    board, mesh, size = marked.board, mesh_of(marked.board.polygons), scale.size
    written = Counter(
        row for (row, _), digit in zip(board.places, marked.givens, strict=True) if digit is not None
    )
    chosen = max(sorted(written), key=written.__getitem__, default=0)
    cells = sorted(
        (cell for cell in board.cells if board.places[cell][0] == chosen), key=board.places.__getitem__
    )
    heights = [y for _, y in mesh.polygons[cells[0]]]
    middle = grid.y + (min(heights) + max(heights)) / 2 * grid.height / mesh.height
    yield arrowhead((grid.right + _CLEAR * size, middle), (-1, 0), _POINTER * size)
    if _is_written_out(marked):
        pen, labels = scale.pen("strong"), [marked.symbols.label(marked.found[cell] or 0) for cell in cells]
        text, indent = " ".join(labels), (_POINTER + 1.5 * _CLEAR) * size
        fitting = pen.size * (grid.width - indent) / pen.width(text)
        pen = replace(pen, size=max(scale.style.least_type, min(pen.size, fitting)))
        baseline = foot + size
        yield arrowhead((grid.x + _POINTER * size, baseline - pen.figure_height / 2), (1, 0), _POINTER * size)
        yield pen.write(text, grid.x + indent, baseline)

"""Tiles to cut out, under a picture puzzle: one of the cells' size for each picture that is missing."""

from collections import Counter
from collections.abc import Iterator

from bookgen.pages.layout.drawings import drawing
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid.needs import CUT_OUT_GAP, Needs
from bookgen.pages.layout.grid.placed import PlacedGrid
from bookgen.pages.layout.grid.symbols import draw_symbols
from bookgen.pages.layout.shapes import Path, Shape, trace
from bookgen.pages.theme.drawings import least_side
from bookgen.pages.theme.inks import BLACK

_SCISSORS = "✂"


def draw_cut_outs(placed: PlacedGrid, figure: Figure, needs: Needs, top: float) -> Iterator[Shape]:
    """They touch, so that one cut parts two. Like pictures stand together, which gives nothing away."""
    side, left, style, across = placed.lines.side, placed.box.x, placed.style, needs.cut_out_columns
    each = len(figure.givens) // needs.size
    given = Counter(figure.givens)
    digits = [digit for digit in range(1, needs.size + 1) for _ in range(each - given[digit])]
    # A stand-in has no givens, and so lacks more pictures than there is room for.
    digits = digits if any(figure.givens) else sorted(d % needs.size + 1 for d in range(figure.cut_outs))
    rows, last = divmod(len(digits), across)
    levels = [(across if row <= rows and rows else last, row) for row in range(rows + bool(last) + 1)]
    uprights = [(column, rows + (0 < last >= column)) for column in range(across + 1)]
    runs = [((0, row), (length, row)) for length, row in levels]
    runs += [((column, 0), (column, length)) for column, length in uprights if length]
    cuts = (segment for run in runs for segment in trace((left + x * side, top + y * side) for x, y in run))
    yield Path(tuple(cuts), BLACK, style.least_line, dash=(4, 3))
    spots = [
        (left + (place % across + 0.5) * side, top + (place // across + 0.5) * side, digit)
        for place, digit in enumerate(digits)
    ]
    yield from draw_symbols(placed.symbols, spots, "given", placed.measures.given, style)
    size = max(least_side(style.least_line), min(20, 0.7 * CUT_OUT_GAP * side))
    if size <= 0.85 * CUT_OUT_GAP * side:
        yield drawing(_SCISSORS, (left + size / 2, top - size / 2 - 1), size, style.least_line)

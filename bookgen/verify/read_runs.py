"""Reads a crossword's dark squares, its split squares, and the sums that stand in their halves."""

from itertools import product

from bookgen.model.marks import Mark, formed
from bookgen.verify.cells import LaidCells
from bookgen.verify.geometry import inside
from bookgen.verify.page import ReadPath, ReadText, is_dark

#: Within a square: a point of the half that holds a sum across, and of the half for one down.
_HALVES = {"across": (0.75, 0.25), "down": (0.25, 0.75)}
_LIGHTEST = 0.35


def read_runs(laid: LaidCells, paths: dict[int, ReadPath], texts: dict[int, ReadText]) -> list[Mark]:
    """Takes what it has understood out of `paths` and `texts`. Each half of a square that is no cell must be
    dark or else hold a sum, and no cell may be dark: otherwise there are no runs to be read."""
    cell_at = {(int(x), int(y)): cell for cell, (x, y) in enumerate(laid.cells.centres)}
    dark = next((p for p in paths.values() if p.fill and p.fill.darkness > _LIGHTEST and not p.stroke), None)
    slashes = next((p for p in paths.values() if p.is_runs and is_dark(p.stroke) and _split(laid, p)), None)
    if not (dark and slashes):
        return []
    sums, split = {}, _split(laid, slashes)
    for text in texts.values():
        x, y = laid.on_board(text.box.centre)
        if (int(x), int(y)) in split and text.text.isdecimal() and len(text.text) < 3:
            sums[int(x), int(y), "across" if x % 1 > y % 1 else "down"] = text
    loops, lines = laid.loops(dark), range(round(laid.cells.width))
    for x, y, (way, (right, down)) in product(lines, lines, _HALVES.items()):
        if inside((x + right, y + down), loops) == ((x, y) in cell_at or (x, y, way) in sums):
            return []
    del paths[dark.order], paths[slashes.order]
    pale = paths.get(dark.order - 1)
    is_pale = pale and pale.fill and pale.fill.darkness < _LIGHTEST and not pale.stroke
    if pale and is_pale and {tuple(map(round, min(loop))) for loop in laid.loops(pale)} == split:
        del paths[pale.order]
    marks: list[Mark] = []
    for (x, y, way), text in sums.items():
        cells: list[int] = []
        while (place := (x + len(cells) + 1, y) if way == "across" else (x, y + len(cells) + 1)) in cell_at:
            cells.append(cell_at[place])
        if cells:
            marks.append(formed(way, tuple(cells), texts.pop(text.order).text))
    return marks


def _split(laid: LaidCells, path: ReadPath) -> set[tuple[int, int]]:
    """The squares that the path's strokes cross from top left to bottom right; none if it has any other."""
    squares = set()
    for start, end in map(sorted, laid.loops(path)):
        x, y = round(start[0]), round(start[1])
        if (start, end) != ((x, y), (x + 1, y + 1)):
            return set()
        squares.add((x, y))
    return squares

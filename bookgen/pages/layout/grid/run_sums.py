"""A crossword's dark squares, and the sums in the halves of those that stand before a run."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from bookgen.model.board import square
from bookgen.model.marks import Mark, of_form
from bookgen.pages.layout.grid.geometry import Loop
from bookgen.pages.layout.grid.placed import PlacedGrid, closed
from bookgen.pages.layout.grid.room import RUN_SUMS
from bookgen.pages.layout.shapes import Path, Scatter, Shape, trace
from bookgen.pages.theme.inks import BLACK, grey

#: Darker than any shade that a lesson lays on a cell.
_DARK = 0.5


def _labels(placed: PlacedGrid, marks: tuple[Mark, ...]) -> dict[tuple[int, int, str], str]:
    """By the split square's column and row, and the run's way."""
    labels = {}
    for run in of_form(marks, *RUN_SUMS):
        x, y = map(int, placed.mesh.centres[run.cells[0]])
        labels[x - (run.form == "across"), y - (run.form == "down"), str(run.form)] = run.label
    return labels


def draw_dark_squares(placed: PlacedGrid, marks: tuple[Mark, ...]) -> Iterator[Path]:
    """A half with a sum is pale. Without grey it is white, and the rest is black."""
    if not (labels := _labels(placed, marks)):
        return
    cells = {(int(x), int(y)) for x, y in placed.mesh.centres}
    dark, pale = list[Loop](), list[Loop]()
    for x, y in product(range(round(placed.mesh.width)), repeat=2):
        first, right, last, left = corners = tuple(map(placed.at, square(y, x)))
        halves = {(x, y, "across"): (first, right, last), (x, y, "down"): (first, last, left)}
        if not labels.keys().isdisjoint(halves):
            for half, loop in halves.items():
                (pale if half in labels else dark).append(loop)
        elif (x, y) not in cells:
            dark.append(corners)
    if placed.style.theme.shading == "hatched":
        yield Path(closed(dark), fill=BLACK)
    else:
        yield Path(closed(pale), fill=replace(placed.style, accent=BLACK).tint("shaded"))
        yield Path(closed(dark), fill=grey(_DARK))


def draw_run_sums(placed: PlacedGrid, marks: tuple[Mark, ...]) -> Iterator[Shape]:
    """A sum across stands at the top right of its square, and a sum down at the bottom left."""
    if not (labels := _labels(placed, marks)):
        return
    split = dict.fromkeys((x, y) for x, y, _ in labels)
    slashes = (segment for x, y in split for segment in trace((placed.at((x, y)), placed.at((x + 1, y + 1)))))
    yield Path(tuple(slashes), BLACK, placed.lines.thin)
    size, typeface, texts = placed.measures.total, placed.style.typeface, []
    height, inset = size * typeface.metrics(placed.face).digit_height, placed.measures.total_indent
    for (x, y, way), label in labels.items():
        width, widest = (typeface.width(text, placed.face, size) for text in (label, "88"))
        (left, top), (right, bottom) = placed.at((x, y)), placed.at((x + 1, y + 1))
        if way == "across":
            texts.append((right - inset - (widest + width) / 2, top + inset + height, label))
        else:
            texts.append((left + inset + (widest - width) / 2, bottom - inset, label))
    yield Scatter(tuple(texts), placed.face, size)

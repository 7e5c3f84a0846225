"""The printed drawing of a board, for a screen.

The layout draws it as for a book. It is written here, not by `render.svg`, because a page needs inks that
follow the reader's light or dark theme and type that stays type. The cells' digits are left to the page,
which is told where they stand and how large they are.
"""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from bookgen.model.marks import of_form
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.grid import draw_figure, extent
from bookgen.pages.layout.grid.measures import measure
from bookgen.pages.layout.grid.needs import needs_of
from bookgen.pages.layout.grid.symbols import draw_symbols
from bookgen.pages.layout.shapes import Group, Path, Scatter, Shape, Text, texts_of
from bookgen.pages.layout.style import Style
from bookgen.pages.render.operators import numbers
from bookgen.pages.theme.inks import BLACK, WHITE, Ink, appearance
from bookgen.pages.theme.load import plain_theme
from bookgen.pages.theme.typeface import Face, Typeface, default_typeface, is_heavy

#: The cell's side, in points, whose proportions the page keeps at every size.
_CELL = 40


class Drawing(NamedTuple):
    #: SVG elements. The empty grid is a layer of its own, since most puzzles share it.
    layers: list[str]
    #: The drawing's size, each cell's corners and centre, and the room and type sizes within a cell.
    geometry: dict[str, Any]


def draw_board(figure: Figure, typeface: Typeface) -> Drawing:
    blank = (None,) * len(figure.givens)
    # Having found digits, though none is shown, takes away the legend: the number buttons are one.
    bare, style = replace(figure, givens=blank, found=blank, notes=()), replace(_style(), typeface=typeface)
    shapes, box = draw_figure(bare, 0, 0, _CELL, style)
    needs = needs_of(bare)
    measures = measure(needs, _CELL, style)
    side = measures.lines.side

    def at(x: float, y: float) -> list[float]:
        return _rounded(box.x + x * side, box.y + y * side)

    geometry = {
        "extent": _rounded(*(_CELL * length for length in extent(bare))),
        "polygons": [[at(*corner) for corner in polygon] for polygon in needs.mesh.polygons],
        "centres": [at(*centre) for centre in needs.mesh.centres],
        "places": figure.board.places,
        "square": needs.mesh.square,
        "room": round(needs.mesh.room * side, 2),
        "digit": round(measures.given, 2),
        "drop": round(measures.drop, 2),
        "pencil": round(measures.pencil, 2),
        "pencilBox": _rounded(*measures.pencil_box),
        "pencilGrid": measures.pencil_grid,
    }
    layers = groupby(shapes, key=lambda shape: isinstance(shape, Group))
    fixed = bool(of_form(figure.marks, "white-dot", "black-dot"))
    return Drawing(["".join(_elements(layer, fixed)) for _, layer in layers], geometry)


def draw_symbol(symbols: Symbols, digit: int, face: Face) -> str:
    """A shape, a colour or a picture, as an SVG element as large as the type around it."""
    if symbols.pictures and (jpeg := symbols.pictures[digit - 1].screen):
        image = f'<image width="1" height="1" href="data:image/jpeg;base64,{b64encode(jpeg).decode()}"/>'
        return f'<svg class="picture" viewBox="0 0 1 1" aria-hidden="true">{image}</svg>'
    shapes = draw_symbols(symbols, [(0, 0, digit)], "given" if face == "bold" else "found", _CELL, _style())
    body = "".join(_elements(shapes, symbols.type == "colours"))
    kind, view = ' class="picture"' if symbols.pictures else "", numbers(-_CELL / 2, -_CELL / 2, _CELL, _CELL)
    return f'<svg{kind} viewBox="{view}" aria-hidden="true">{body}</svg>'


def _style() -> Style:
    return Style(default_typeface(), plain_theme(), least_type=1, colour=True)


def _rounded(*values: float) -> list[float]:
    return [round(value, 2) for value in values]


def _short(*values: float) -> str:
    return numbers(*(round(value, 1) for value in values))


def _elements(shapes: Iterable[Shape], fixed: bool) -> Iterator[str]:
    """Strokes that follow one another with the same pen, such as a hundred signs, make one element."""
    for paint, run in groupby(shapes, key=lambda s: _paint(s, fixed) if isinstance(s, Path) else ""):
        data = ""
        for shape in run:
            match shape:
                case Path():
                    data += "".join(segment[0] + _short(*segment[1:]) for segment in shape.segments)
                case Text() | Scatter():
                    yield from map(_text, texts_of(shape))
                case Group():
                    body = "".join(_elements(shape.shapes, fixed))
                    yield f'<g class="lines" transform="translate({numbers(shape.x, shape.y)})">{body}</g>'
        if data:
            yield f'<path d="{data}" {paint}/>'


def _paint(path: Path, fixed: bool) -> str:
    paint = _fill(path.fill, fixed)
    if path.stroke:
        paint += f' stroke="currentColor" stroke-width="{numbers(path.width)}"'
        paint += f' stroke-dasharray="{_short(*path.dash)}"' if path.dash else ""
        paint += ' stroke-linecap="round" stroke-linejoin="round"' if path.rounded else ""
    return paint


def _fill(ink: Ink | None, fixed: bool) -> str:
    """Black, white and tints follow the theme, unless they are `fixed`: where words name a colour, as they
    do a colour symbol's or a dot's, a dark screen must not swap black and white."""
    if ink is None:
        return 'fill="none"'
    if ink.is_grey and ink not in (BLACK, WHITE):
        return f'fill="currentColor" fill-opacity="{numbers(ink.black)}"'
    if ink.is_grey and not fixed:
        return 'class="paper"' if ink == WHITE else 'fill="currentColor"'
    return f'fill="#{bytes(round(255 * share) for share in appearance(ink)).hex()}"'


def _text(text: Text) -> str:
    weight = ' font-weight="600"' if is_heavy(text.face) else ""
    place = f'x="{_short(text.x)}" y="{_short(text.y)}" font-size="{_short(text.size)}"'
    return f"<text {place}{weight}>{escape(text.text)}</text>"

"""A digit's symbol at a point: type, a drawn shape, a colour or a picture.

A colour is a disc with a black pattern of its own, so it reads the same in colour, photocopied, printed in
black alone, or to a reader who is colour-blind.
"""

from collections.abc import Iterable
from math import cos, pi, sin
from typing import Literal

from bookgen.locales import fold
from bookgen.model.board import Point
from bookgen.model.notation import FRACTION_SIZE
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.fractions import FractionPen
from bookgen.pages.layout.grid.pictures import draw_picture
from bookgen.pages.layout.shapes import Box, Path, Scatter, Segment, Shape, circle, moved, trace
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.inks import BLACK, WHITE, Ink

#: A drawn symbol's side, as a share of the type size that it stands in for.
SYMBOL_SIDE = 1.0

Outline = tuple[Segment, ...]
#: The theme's two roles for what stands in a grid.
DigitRole = Literal["given", "found"]
#: x, y and a digit.
SymbolAt = tuple[float, float, int]


def _polygon(*numbers: float) -> Outline:
    return trace(zip(numbers[::2], numbers[1::2], strict=True), closed=True)


def star(centre: Point, radius: float) -> Outline:
    """A five-pointed star, which the font lacks, centred on its own height."""
    reaches = [(radius * (0.45 if point % 2 else 1), point * pi / 5) for point in range(10)]
    x, y = centre[0], centre[1] + 0.095 * radius
    return trace(((x + reach * sin(angle), y - reach * cos(angle)) for reach, angle in reaches), closed=True)


def _quarter(turns: int) -> Outline:
    """A quarter of the unit disc, counted clockwise from the top right."""
    start, *curves, _ = circle((0, 0), 1)
    corner = curves[turns - 1] if turns else start
    return ("M", 0, 0), ("L", *corner[1:][-2:]), curves[turns], ("Z",)


def _band(top: float, bottom: float) -> Outline:
    """A level stripe across the unit disc. The disc's own line hides its straight ends."""
    upper, lower = (1 - top**2) ** 0.5, (1 - bottom**2) ** 0.5
    return _polygon(-upper, top, upper, top, lower, bottom, -lower, bottom)


def _cross(arm: float, reach: float) -> Outline:
    corner = ((-arm, -reach), (arm, -reach), (arm, -arm))
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return trace(((x * c - y * s, x * s + y * c) for c, s in turns for x, y in corner), closed=True)


#: Each within the square from -1 to 1, and sized to look as heavy as the others.
SHAPE_OUTLINES: dict[str, Outline] = {
    "circle": circle((0, 0), 0.86),
    "square": _polygon(-0.76, -0.76, 0.76, -0.76, 0.76, 0.76, -0.76, 0.76),
    "triangle": _polygon(0, -0.84, 0.95, 0.8, -0.95, 0.8),
    "star": star((0, 0), 1.04),
    "heart": (
        ("M", 0, -0.42),
        ("C", 0.2, -1, 0.92, -0.92, 0.92, -0.3),
        ("C", 0.92, 0.15, 0.4, 0.48, 0, 0.86),
        ("C", -0.4, 0.48, -0.92, 0.15, -0.92, -0.3),
        ("C", -0.92, -0.92, -0.2, -1, 0, -0.42),
        ("Z",),
    ),
    "cross": _cross(0.29, 0.87),
    "diamond": _polygon(0, -1, 0.7, 0, 0, 1, -0.7, 0),
    "moon": (
        ("M", 0.66, -0.8),
        ("C", 0, -1.12, -0.68, -0.62, -0.68, 0),
        ("C", -0.68, 0.62, 0, 1.12, 0.66, 0.8),
        ("C", -0.2, 0.52, -0.2, -0.52, 0.66, -0.8),
        ("Z",),
    ),
    "arrow": _polygon(-0.9, -0.3, 0.05, -0.3, 0.05, -0.8, 0.92, 0, 0.05, 0.8, 0.05, 0.3, -0.9, 0.3),
}

#: Each colour's ink, light enough for black to show on it in a photocopy, and its pattern on the unit disc.
COLOUR_PATTERNS: dict[str, tuple[Ink, Outline]] = {
    "yellow": (Ink(0, 0.05, 0.95, 0), ()),
    "blue": (Ink(0.7, 0.15, 0, 0), _band(-0.58, -0.4) + _band(-0.09, 0.09) + _band(0.4, 0.58)),
    "orange": (
        Ink(0, 0.45, 0.95, 0),
        circle((0, -0.44), 0.19) + circle((0.4, 0.26), 0.19) + circle((-0.4, 0.26), 0.19),
    ),
    "black": (WHITE, circle((0, 0), 1)),
    "red": (Ink(0, 0.85, 0.75, 0), _cross(0.13, 0.62)),
    "pink": (Ink(0, 0.4, 0.03, 0), circle((0, 0), 0.42)),
    "green": (Ink(0.62, 0, 0.9, 0), _polygon(0.6, -0.8, 0.8, -0.6, -0.6, 0.8, -0.8, 0.6)),
    "purple": (Ink(0.42, 0.6, 0, 0), _quarter(0) + _quarter(2)),
    "brown": (Ink(0.2, 0.48, 0.7, 0.12), (("M", 1, 0), *circle((0, 0), 1)[2:4], ("Z",))),
}


def draw_symbols(
    symbols: Symbols, spots: Iterable[SymbolAt], role: DigitRole, size: float, style: Style, ink: Ink = BLACK
) -> list[Shape]:
    """The symbol of each digit in (x, y, digit), centred on its point. Type is centred on a digit's own
    height, not the em. A shape is solid for a given, and an outline otherwise."""
    if symbols.notation.has_fractions:
        pen = FractionPen(style.typeface, style.theme.type[role].face, size, FRACTION_SIZE, ink)
        texts = ((x, y, symbols.label(number)) for x, y, number in spots)
        return [
            s for x, y, text in texts for s in pen.write(text, x - pen.width(text) / 2, y, style.least_line)
        ]
    if symbols.type == "text":
        spots, face = list(spots), style.theme.type[role].face
        labels = {digit: symbols.label(digit) for digit in {digit for _, _, digit in spots}}
        halves = {digit: style.typeface.width(label, face, size) / 2 for digit, label in labels.items()}
        drop = style.typeface.metrics(face).digit_height * size / 2
        items = tuple((x - halves[digit], y + drop, labels[digit]) for x, y, digit in spots)
        return [Scatter(items, face, size, ink)] if items else []
    if symbols.type == "pictures":
        return [draw_picture(symbols.pictures[digit - 1], (x, y), size, style) for x, y, digit in spots]

    weight = max(style.least_line, 0.045 * size)
    radius = (SYMBOL_SIDE * size - weight) / 2
    shapes: list[Shape] = []
    for x, y, digit in spots:
        if symbols.type == "shapes":
            segments = moved(SHAPE_OUTLINES[symbols.label(digit)], (x, y), radius)
            shapes.append(Path(segments, BLACK, weight, BLACK if role == "given" else None, rounded=True))
        else:
            colour, pattern = COLOUR_PATTERNS[symbols.label(digit)]
            shapes.append(Path(circle((x, y), radius), BLACK, weight, colour if style.colour else WHITE))
            if pattern:
                shapes.append(Path(moved(pattern, (x, y), radius), fill=BLACK))
    return shapes


def legend(symbols: Symbols, size: int, box: Box, type_size: float, style: Style) -> list[Shape]:
    """The symbols in use, spread evenly over the box. Letters stand in alphabetical order, which gives
    no hidden word away."""
    digits = list(range(1, size + 1))
    if symbols.type == "text" and symbols.labels:
        digits.sort(key=lambda digit: (fold(symbols.label(digit)), symbols.label(digit)))
    pitch = box.width / size
    spots = [(box.x + (place + 0.5) * pitch, box.centre[1], digit) for place, digit in enumerate(digits)]
    return draw_symbols(symbols, spots, "found" if symbols.type == "text" else "given", type_size, style)

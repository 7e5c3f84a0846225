"""Type, shapes, colours and pictures as labelled symbols. Drawn ones are known by their look alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.host.pictures import rgb_jpeg
from bookgen.model.symbols import Symbols
from bookgen.verify.drawings import drawing_of
from bookgen.verify.geometry import Rect
from bookgen.verify.page import ReadInk, ReadPath, ReadPicture, ReadText, is_dark

#: A digit's height as a share of its type size, near enough for any font.
_DIGIT_HEIGHT = 0.66
#: Under a darker colour than this, a drawing's lines would be lost.
_DARKEST_FILL = 0.7
_BY_CORNERS = {3: "triangle", 7: "arrow", 10: "star", 12: "cross"}


class ReadSymbol(NamedTuple):
    label: str
    box: Rect
    height: float
    #: How bold it is, and how large.
    stress: tuple[float, float]
    #: The `order` of each text or path that it is made of.
    parts: Sequence[int]
    #: The width of a line drawing's lines, which are filled and not stroked.
    line: float | None = None


def symbols_among(
    texts: Sequence[ReadText], paths: Sequence[ReadPath], images: Sequence[ReadPicture], symbols: Symbols
) -> list[ReadSymbol]:
    """Those of the type that the puzzle has."""
    if symbols.type == "pictures":
        return [*_drawings(paths, symbols), *_own_pictures(images, symbols)]
    if symbols.type != "text":
        return _shapes(paths) if symbols.type == "shapes" else _colours(paths)
    return [ReadSymbol(t.text, t.box, _DIGIT_HEIGHT * t.size, (t.weight, t.size), (t.order,)) for t in texts]


def _drawings(paths: Sequence[ReadPath], symbols: Symbols) -> Iterator[ReadSymbol]:
    """A picture may be coloured in, under its lines. If so it has that colour each time."""
    colours: dict[str, ReadInk | None] = {}
    for under, path in zip([None, *paths], paths, strict=False):
        if read := drawing_of(path, symbols.pictures):
            fill = under if under and _colours_in(under, path) else None
            ink = fill and fill.fill
            if colours.setdefault(read.label, ink) == ink:
                parts = (path.order, fill.order) if fill else (path.order,)
                yield ReadSymbol(read.label, path.box, read.side, (0, read.side), parts, read.line)


def _colours_in(under: ReadPath, lines: ReadPath) -> bool:
    ink = under.fill
    is_colour = ink is not None and ink.total > ink.black and ink.darkness < _DARKEST_FILL
    return is_colour and under.stroke is None and lines.box.grown(0.02 * lines.box.width).encloses(under.box)


def _own_pictures(images: Sequence[ReadPicture], symbols: Symbols) -> Iterator[ReadSymbol]:
    """Each is the very JPEG that the manifest holds, upright and square."""
    labels = {jpeg: each.label for each in symbols.pictures for jpeg in (each.grey, each.colour) if jpeg}
    if any(image.jpeg not in labels for image in images):  # as an SVG has them
        labels |= {rgb_jpeg(each.colour): each.label for each in symbols.pictures if each.colour}
    for image in images:
        if image.jpeg in labels and abs(image.box.aspect - 1) < 0.01:
            side = image.box.height
            yield ReadSymbol(labels[image.jpeg], image.box, side, (0, side), (image.order,))


def _shapes(paths: Sequence[ReadPath]) -> list[ReadSymbol]:
    return [
        ReadSymbol(name, p.box, max(p.box.width, p.box.height), (is_dark(p.fill), p.width), (p.order,))
        for p in paths
        if is_dark(p.stroke) and (name := shape_name(p))
    ]


def shape_name(path: ReadPath) -> str | None:
    (points, _, curves, closed), *others = path.traces
    if others or not closed:
        return None
    if not curves:
        level = len(points) == 4 and abs(points[0][1] - points[1][1]) < 0.01 * path.box.height
        return ("square" if level else "diamond") if len(points) == 4 else _BY_CORNERS.get(len(points))
    if len(points) != curves + 1:
        return None
    # A heart starts at its notch, and a circle on its rim.
    notched = path.box.grown(-0.1 * path.box.width).holds(points[0])
    return {3: "moon", 4: "heart" if notched else "circle"}.get(curves)


def _colours(paths: Sequence[ReadPath]) -> list[ReadSymbol]:
    """Each is known by its pattern, which is all that black ink shows."""
    found = []
    for disc, after in zip(paths, [*paths[1:], None], strict=False):
        if disc.fill is None or not is_dark(disc.stroke) or shape_name(disc) != "circle":
            continue
        name, parts = "yellow", [disc.order]
        if after and after.stroke is None and is_dark(after.fill) and disc.box.grown(0.1).encloses(after.box):
            name, parts = _pattern_name(after, disc.box), [disc.order, after.order]
        found.append(ReadSymbol(name, disc.box, disc.box.height, (0, disc.box.height), parts))
    return found


def _pattern_name(pattern: ReadPath, disc: Rect) -> str:
    look = len(pattern.traces), pattern.curves
    if look == (1, 4):
        return "black" if pattern.box.width > 0.9 * disc.width else "pink"
    if look == (1, 0):
        return {12: "red", 4: "green"}.get(len(pattern.traces[0].points), "?")
    return {(3, 0): "blue", (3, 12): "orange", (2, 2): "purple", (1, 2): "brown"}.get(look, "?")

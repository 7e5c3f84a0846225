"""A page as SVG of its exact size, with type as outlines: it needs no font and holds no user's text."""

from base64 import b64encode
from collections.abc import Iterable, Iterator

from bookgen.host.pictures import rgb_jpeg
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import (
    Group,
    Inserted,
    Path,
    Picture,
    Scatter,
    Segment,
    Shape,
    Text,
    texts_of,
)
from bookgen.pages.render.glyphs import EM, Glyphs
from bookgen.pages.render.inserted import svg_image
from bookgen.pages.render.operators import number, numbers
from bookgen.pages.theme.inks import Ink, appearance
from bookgen.pages.theme.typeface import Typeface


def render_svg(page: Page, typeface: Typeface) -> bytes:
    glyphs = Glyphs(typeface)
    body = list(_elements(page.shapes, glyphs))
    width, height = number(page.width), number(page.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" stroke-miterlimit="10">',
        "<defs>",
        *(f'<path id="{name}" d="{_data(outline)}"/>' for name, outline in glyphs.outlines.items()),
        "</defs>",
        # Paper is white. Without this, black lines would vanish on a dark web page.
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        *body,
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _elements(shapes: Iterable[Shape], glyphs: Glyphs) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Path():
                yield _path(shape)
            case Text() | Scatter():
                yield from (_text(text, glyphs) for text in texts_of(shape))
            case Picture():
                yield _picture(shape)
            case Inserted():
                yield svg_image(shape)
            case Group():
                yield f'<g transform="translate({numbers(shape.x, shape.y)})">'
                yield from _elements(shape.shapes, glyphs)
                yield "</g>"


def _colour(ink: Ink | None) -> str:
    if ink is None:
        return "none"
    light = (1 - ink.black,) * 3 if ink.is_grey else appearance(ink)
    return "#" + bytes(round(255 * share) for share in light).hex()


def _data(segments: tuple[Segment, ...]) -> str:
    return "".join(segment[0] + numbers(*segment[1:]) for segment in segments)


def _path(path: Path) -> str:
    paint = f'fill="{_colour(path.fill)}"'
    if path.stroke:
        paint += f' stroke="{_colour(path.stroke)}" stroke-width="{number(path.width)}"'
        paint += f' stroke-dasharray="{numbers(*path.dash)}"' if path.dash else ""
        paint += ' stroke-linecap="round" stroke-linejoin="round"' if path.rounded else ""
    return f'<path d="{_data(path.segments)}" {paint}/>'


def _text(text: Text, glyphs: Glyphs) -> str:
    turn = f" rotate({number(text.angle)})" if text.angle else ""
    place = f"translate({numbers(text.x, text.y)}){turn} scale({text.size / EM:.7f})"
    uses = (f'<use xlink:href="#{name}" x="{along}"/>' for name, along in glyphs.spell(text))
    return f'<g transform="{place}" fill="{_colour(text.ink)}">{"".join(uses)}</g>'


def _picture(picture: Picture) -> str:
    """Viewers disagree about a JPEG in CMYK, so it goes in as RGB."""
    x, y, width, height = map(number, picture.box)
    return (
        f'<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" '
        f'xlink:href="data:image/jpeg;base64,{b64encode(rgb_jpeg(picture.jpeg)).decode()}"/>'
    )

"""A page as EPS of its exact size, with type as outlines and greys on the black plate alone."""

import re
import unicodedata
from base64 import a85encode
from collections.abc import Iterable, Iterator
from datetime import date
from math import ceil

from bookgen.host.pictures import jpeg_header
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Group, Path, Picture, Scatter, Shape, Text, texts_of
from bookgen.pages.render.glyphs import EM, Glyphs
from bookgen.pages.render.operators import number, numbers, pen, trace
from bookgen.pages.theme.inks import Ink
from bookgen.pages.theme.typeface import Typeface

# PDF's names for PostScript's operators.
_OPERATORS = {
    "m": "moveto",
    "l": "lineto",
    "c": "curveto",
    "h": "closepath",
    "w": "setlinewidth",
    "d": "setdash",
    "J": "setlinecap",
    "j": "setlinejoin",
    "k": "setcmykcolor",
    "q": "gsave",
    "Q": "grestore",
}

# The format allows 255 characters a line.
_LINE = re.compile(r"\S.{0,200}(?= |$)")


def render_eps(page: Page, typeface: Typeface, title: str = "", day: date = date(2000, 1, 1)) -> bytes:
    """`day` stands as the date of its making, so that a rebuild gives the same bytes."""
    glyphs = Glyphs(typeface)
    body = list(_commands(page.shapes, glyphs))
    lines = [
        "%!PS-Adobe-3.0 EPSF-3.0",
        f"%%BoundingBox: 0 0 {ceil(round(page.width, 3))} {ceil(round(page.height, 3))}",
        f"%%HiResBoundingBox: 0 0 {numbers(page.width, page.height)}",
        "%%Creator: bookgen",
        f"%%Title: ({_comment(title)})",
        f"%%CreationDate: ({day})",
        "%%LanguageLevel: 2",
        "%%DocumentData: Clean7Bit",
        "%%EndComments",
        "save 64 dict begin",
        *(f"/{name} /{operator} load def" for name, operator in _OPERATORS.items()),
        *(
            f"/{name} {{q 0 translate {trace(outline)} fill Q}} bind def"
            for name, outline in glyphs.outlines.items()
        ),
        f"0 {number(page.height)} translate",
        *body,
        "end restore showpage",
        "%%EOF\n",
    ]
    return "".join(f"{part}\n" for line in lines for part in _LINE.findall(line.strip())).encode("ascii")


def _comment(text: str) -> str:
    """The start of the text in plain letters: nothing that could end the string or the line."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[0-9A-Za-z.,-]+", plain))[:150] or "Untitled"


def _commands(shapes: Iterable[Shape], glyphs: Glyphs) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Path():
                fill = f"q {_ink(shape.fill)} fill Q" if shape.fill else ""
                stroke = f"{_ink(shape.stroke)} {pen(shape)} stroke" if shape.stroke else ""
                yield f"q newpath {trace(shape.segments)} {fill} {stroke} Q"
            case Text() | Scatter():
                yield from (_text(text, glyphs) for text in texts_of(shape))
            case Picture():
                yield from _picture(shape)
            case Group():
                yield f"q {numbers(shape.x, -shape.y)} translate"
                yield from _commands(shape.shapes, glyphs)
                yield "Q"


def _ink(ink: Ink) -> str:
    """Always as four inks: some page-makeup programs turn a grey into a black of all four."""
    return f"{numbers(*ink)} k"


def _text(text: Text, glyphs: Glyphs) -> str:
    turn = f" {number(-text.angle)} rotate" if text.angle else ""
    place = f"{numbers(text.x, -text.y)} translate{turn} {text.size / EM:.7f} dup scale"
    letters = " ".join(f"{along} {name}" for name, along in glyphs.spell(text))
    return f"q {_ink(text.ink)} {place} {letters} Q"


def _picture(picture: Picture) -> Iterator[str]:
    (width, height, is_cmyk), box = jpeg_header(picture.jpeg), picture.box
    # Adobe's programs store a CMYK JPEG inverted, and all others have followed them.
    space, decode = ("CMYK", "1 0 1 0 1 0 1 0") if is_cmyk else ("Gray", "0 1")
    yield f"q {numbers(box.x, -box.y)} translate {numbers(box.width, -box.height)} scale"
    yield f"/Device{space} setcolorspace {{/data currentfile /ASCII85Decode filter def"
    yield f"<< /ImageType 1 /Width {width} /Height {height} /BitsPerComponent 8"
    yield f"/Decode [{decode}] /ImageMatrix [{width} 0 0 {height} 0 0]"
    yield "/DataSource data /DCTDecode filter >> image data flushfile} exec"
    yield from a85encode(picture.jpeg, wrapcol=120).decode().splitlines()
    yield "~> Q"

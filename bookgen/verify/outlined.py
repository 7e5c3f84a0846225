"""SVG and EPS files, whose type is outlines, read onto a canvas.

Both know only as much of their language as bookgen writes, and refuse the rest. A glyph's name is its face,
with a b first if that is bold, and then its letter's code: an emoji may have several.
"""

import re
from base64 import a85decode, b64decode
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import ceil, cos, radians, sin
from typing import Any

from defusedxml import ElementTree

from bookgen.model.diagnostics import Message, say
from bookgen.verify.canvas import Canvas, Matrix
from bookgen.verify.geometry import Rect, around
from bookgen.verify.page import ReadInk, ReadPage, ink_of_light
from bookgen.verify.report import UnreadableError, damage_as

#: The size at which the files draw their glyphs.
_EM = 2000
_NUMBERS = r"[-\d. ]+"
_SVG, _HREF = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
_COLOUR = "#[0-9a-f]{6}"
#: For each element, its attributes and their forms.
_ELEMENTS = {
    "svg": {
        "version": r"1\.1",
        "width": ".*pt",
        "height": ".*pt",
        "viewBox": _NUMBERS,
        "stroke-miterlimit": "10",
    },
    "defs": {},
    "rect": {"width": _NUMBERS, "height": _NUMBERS, "fill": "#ffffff"},
    "g": {"transform": rf"(?:(?:translate|rotate|scale)\({_NUMBERS}\) ?)+", "fill": _COLOUR},
    "use": {_HREF: r"#\w+", "x": _NUMBERS},
    "image": {
        **dict.fromkeys(("x", "y", "width", "height"), _NUMBERS),
        "preserveAspectRatio": "none",
        _HREF: r"data:image/jpeg;base64,[\w+/=]+",
    },
    "path": {
        "id": r"\w+",
        "d": r"M[-\d. MLCZ]+",
        "fill": f"none|{_COLOUR}",
        "stroke": _COLOUR,
        "stroke-width": _NUMBERS,
        "stroke-dasharray": _NUMBERS,
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
    },
}
_COMMENTS = (
    "BoundingBox",
    "HiResBoundingBox",
    "Creator",
    "Title",
    "CreationDate",
    "LanguageLevel",
    "DocumentData",
)
#: The short names that an EPS gives to PostScript's operators.
_SHORT_NAMES = {
    "m": "moveto",
    "l": "lineto",
    "c": "curveto",
    "h": "closepath",
    "q": "gsave",
    "Q": "grestore",
    "w": "setlinewidth",
    "d": "setdash",
    "J": "setlinecap",
    "j": "setlinejoin",
    "k": "setcmykcolor",
}
#: A JPEG in grey, in the unit square from the top down.
_EPS_PICTURE = re.compile(
    r"/DeviceGray setcolorspace \{/data currentfile /ASCII85Decode filter def << /ImageType 1 /Width (\d+) "
    r"/Height (\d+) /BitsPerComponent 8 /Decode \[0 1\] /ImageMatrix \[\1 0 0 \2 0 0\] "
    r"/DataSource data /DCTDecode filter >> image data flushfile\} exec ([^~]+)~>"
)
_EPS_GLYPH = re.compile(r"/([a-z_]+\w*\d) \{q 0 translate ([-\d. mlch]+) fill Q\} bind def")


def _numbers(text: str) -> list[float]:
    """Among the names of operators."""
    return [float(number) for number in re.findall(r"[-\d.]+", text)]


def _turn(degrees: float) -> Matrix:
    return cos(radians(degrees)), sin(radians(degrees)), -sin(radians(degrees)), cos(radians(degrees)), 0, 0


@lru_cache(maxsize=1024)
def _glyph_box(outline: str, up: int) -> Rect:
    """In ems. `up` is 1 where y runs up, and -1 where it runs down."""
    numbers = _numbers(outline)
    return around((x / _EM, up * y / _EM) for x, y in zip(numbers[::2], numbers[1::2], strict=True))


def _write(canvas: Canvas, name: str, box: Rect, along: float, up: int, *, joined: bool) -> None:
    letter = "".join(chr(int(code)) for code in re.findall(r"\d+", name))
    canvas.write(letter, box, (_EM, 0, 0, up * _EM, along, 0), name[0] == "b", joined=joined)


@damage_as(lambda cause: say("verify.file.svg", cause=cause))
def read_svg(data: bytes) -> ReadPage:
    root = ElementTree.fromstring(data, forbid_dtd=True)
    if b"<?" in data[2:]:  # such as one that names a style sheet
        raise _bad_svg(say("verify.cause.instruction"))
    for element in root.iter():
        _check_element(element)
    width, height = (float(root.attrib[side].removesuffix("pt")) for side in ("width", "height"))
    if _numbers(root.attrib["viewBox"]) != [0, 0, width, height]:
        raise _bad_svg(say("verify.cause.view"))
    defs, paper, *drawn = root
    glyphs = {path.attrib["id"]: _glyph_box(path.attrib["d"], -1) for path in defs}
    is_plain = len(glyphs) == len(defs) and all(path.attrib.keys() == {"id", "d"} for path in defs)
    sheet = [paper.get(name) for name in ("width", "height", "fill")]
    if not is_plain or defs.tag != f"{_SVG}defs" or sheet != [*root.attrib["viewBox"].split()[2:], "#ffffff"]:
        raise _bad_svg(say("verify.cause.start"))
    canvas = Canvas(width, height)
    canvas.transform(1, 0, 0, -1, 0, height)
    _draw_svg(canvas, drawn, glyphs)
    return canvas.finish()


def _bad_svg(cause: Message) -> UnreadableError:
    return UnreadableError(say("verify.file.svg", cause=cause))


def _check_element(element: Any) -> None:
    tag = element.tag.removeprefix(_SVG)
    if tag == element.tag or tag not in _ELEMENTS or (len(element) and tag not in ("svg", "defs", "g")):
        raise _bad_svg(say("verify.cause.element", tag=tag))
    for name, value in element.attrib.items():
        if name not in _ELEMENTS[tag] or not re.fullmatch(_ELEMENTS[tag][name], value):
            raise _bad_svg(say("verify.cause.attribute", name=name, value=value))


def _svg_ink(colour: str) -> ReadInk:
    return ink_of_light(*(share / 255 for share in bytes.fromhex(colour.removeprefix("#"))))


def _draw_svg(canvas: Canvas, elements: Iterable[Any], glyphs: Mapping[str, Rect]) -> None:
    for index, element in enumerate(elements):
        tag, values = element.tag.rpartition("}")[2], element.attrib
        canvas.save()
        for action, numbers in re.findall(r"(\w+)\((.*?)\)", values.get("transform", "")):
            x, *y = _numbers(numbers)
            # Numbers that are left over make it no matrix, which is a fault.
            matrices = {"translate": (1, 0, 0, 1, x), "scale": (x, 0, 0, x, 0, 0), "rotate": _turn(x)}
            canvas.transform(*matrices[action], *y)
        if values.get("fill", "none") != "none":
            canvas.state.fill = _svg_ink(values["fill"])
        if tag == "g":
            _draw_svg(canvas, element, glyphs)
        elif tag == "use":
            name = values[_HREF][1:]
            _write(canvas, name, glyphs[name], float(values["x"]), -1, joined=index > 0)
        elif tag == "image":
            x, top, width, height = (float(values[name]) for name in ("x", "y", "width", "height"))
            canvas.transform(width, 0, 0, -height, x, top + height)
            canvas.picture(ReadInk(black=1), b64decode(values[_HREF].partition(",")[2]))
        elif tag == "path" and "id" not in values:
            _svg_path(canvas, values)
        else:
            raise _bad_svg(say("verify.cause.element", tag=tag))
        canvas.restore()


def _svg_path(canvas: Canvas, values: Mapping[str, str]) -> None:
    canvas.begin()
    for command, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", values["d"]):
        canvas.operators[{"M": "m", "L": "l", "C": "c", "Z": "h"}[command]](*_numbers(numbers))
    if stroked := "stroke" in values:
        canvas.state.stroke, canvas.state.width = _svg_ink(values["stroke"]), float(values["stroke-width"])
        canvas.state.dashed = "stroke-dasharray" in values
    canvas.paint(fill=values["fill"] != "none", stroke=stroked)


@damage_as(lambda cause: say("verify.file.eps", cause=cause))
def read_eps(data: bytes) -> ReadPage:
    header, _, program = data.decode("ascii").partition("%%EndComments")
    width, height = _eps_size(header.splitlines())
    drawing, ending = " ".join(program.split()), " end restore showpage %%EOF"
    if not drawing.endswith(ending):
        raise _bad_eps(say("verify.cause.cut"))
    start = re.match(r"save \d+ dict begin((?: /\w+ /\w+ load def)+)", drawing)
    if start is None or dict(re.findall(r"/(\w+) /(\w+)", start[1])) != _SHORT_NAMES:
        raise _bad_eps(say("verify.cause.start"))
    glyphs, position = {}, start.end()
    while glyph := _EPS_GLYPH.match(drawing, position + 1):
        if glyph[1] in glyphs:
            raise _bad_eps(say("verify.cause.start"))
        glyphs[glyph[1]], position = _glyph_box(glyph[2], 1), glyph.end()
    canvas, body = Canvas(width, height), drawing[position : -len(ending)]
    jpegs = [_from_ascii85(found[3]) for found in _EPS_PICTURE.finditer(body)]
    body = re.sub(rf"\[({_NUMBERS})\](?= \S+ d )", r"\1", _EPS_PICTURE.sub("image", body))
    _draw_eps(canvas, body.split(), glyphs, jpegs)
    return canvas.finish()


_from_ascii85 = lru_cache(maxsize=32)(a85decode)


def _bad_eps(cause: Message) -> UnreadableError:
    return UnreadableError(say("verify.file.eps", cause=cause))


def _eps_size(header: list[str]) -> tuple[float, float]:
    """Some programs place the file by one bounding box, and some by the other."""
    comments: dict[str, str] = {}
    if header[:1] != ["%!PS-Adobe-3.0 EPSF-3.0"]:
        raise _bad_eps(say("verify.cause.start"))
    for line in header[1:]:
        name, _, value = line.removeprefix("%%").partition(":")
        if not line.startswith("%%") or name not in _COMMENTS or name in comments:
            raise _bad_eps(say("verify.cause.word", word=line))
        comments[name] = value
    left, bottom, width, height = _numbers(comments["HiResBoundingBox"])
    if left or bottom or comments["BoundingBox"].split() != ["0", "0", str(ceil(width)), str(ceil(height))]:
        raise _bad_eps(say("verify.cause.bounding_box"))
    return width, height


def _draw_eps(canvas: Canvas, words: list[str], glyphs: Mapping[str, Rect], jpegs: list[bytes]) -> None:
    def picture() -> None:
        canvas.transform(1, 0, 0, -1, 0, 1)
        canvas.picture(ReadInk(black=1), jpegs.pop(0))

    operators: dict[str, Callable[..., None]] = {
        "image": picture,
        **canvas.operators,
        "newpath": canvas.begin,
        "translate": lambda x, y: canvas.transform(1, 0, 0, 1, x, y),
        "scale": lambda x, y: canvas.transform(x, 0, 0, y, 0, 0),
        "k": lambda *shares: canvas.set(fill=ReadInk(*shares), stroke=ReadInk(*shares)),
        "fill": lambda: canvas.paint(fill=True, stroke=False),
        "stroke": lambda: canvas.paint(fill=False, stroke=True),
        "rotate": lambda degrees: canvas.transform(*_turn(degrees)),
        **dict.fromkeys(("J", "j"), lambda _: None),
    }
    operands: list[float] = []
    last = ""
    for word in words:
        if word == "dup" or not word[0].isalpha():
            operands.append(operands[-1] if word == "dup" else float(word))
            continue
        if word in glyphs:
            _write(canvas, word, glyphs[word], operands[0], 1, joined=last in glyphs)
        elif word in operators:
            operators[word](*operands)
        else:
            raise _bad_eps(say("verify.cause.word", word=word))
        operands, last = [], word

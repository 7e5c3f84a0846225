"""SVG and EPS files, whose type is outlines, read onto a canvas.

Both know only as much of their language as bookgen writes. A glyph's name is its face, with a b first if that
is bold, and then its letter's code.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from defusedxml import ElementTree

from bookgen.model.diagnostics import say
from bookgen.verify.canvas import Canvas
from bookgen.verify.geometry import Rect, around
from bookgen.verify.page import ReadInk, ReadPage, ink_of_light
from bookgen.verify.report import UnreadableError, damage_as

#: The size at which the files draw their glyphs.
_EM = 2000
_NUMBER = re.compile(r"-?\d+\.?\d*")


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


@lru_cache(maxsize=1024)
def _glyph_box(outline: str, up: int) -> Rect:
    """In ems. `up` is 1 where y runs up, and -1 where it runs down."""
    numbers = _numbers(outline)
    return around((x / _EM, up * y / _EM) for x, y in zip(numbers[::2], numbers[1::2], strict=True))


def _write(canvas: Canvas, name: str, box: Rect, along: float, up: int, *, joined: bool) -> None:
    letter = chr(int(re.split(r"\D", name)[-1]))
    canvas.write(letter, box, (_EM, 0, 0, up * _EM, along, 0), name[0] == "b", joined=joined)


@damage_as(lambda cause: say("verify.file.svg", cause=cause))
def read_svg(data: bytes) -> ReadPage:
    root = ElementTree.fromstring(data)
    width, height = (float(root.attrib[side].removesuffix("pt")) for side in ("width", "height"))
    _, _, across, down = _numbers(root.attrib["viewBox"])
    canvas = Canvas(width, height)
    canvas.transform(width / (across or 1), 0, 0, -height / (down or 1), 0, height)
    glyphs = {g.attrib["id"]: _glyph_box(g.attrib["d"], -1) for g in root.iterfind("{*}defs/{*}path")}
    _, _, *drawn = root  # after the glyphs and the white paper
    _draw_svg(canvas, drawn, glyphs)
    return canvas.finish()


def _svg_ink(colour: str) -> ReadInk:
    return ink_of_light(*(share / 255 for share in bytes.fromhex(colour.removeprefix("#"))))


def _draw_svg(canvas: Canvas, elements: Iterable[Any], glyphs: Mapping[str, Rect]) -> None:
    for index, element in enumerate(elements):
        tag, values = element.tag.rpartition("}")[2], element.attrib
        canvas.save()
        for action, numbers in re.findall(r"(\w+)\((.*?)\)", values.get("transform", "")):
            x, *y = _numbers(numbers)
            canvas.transform(*{"translate": (1, 0, 0, 1, x, *y), "scale": (x, 0, 0, x, 0, 0)}[action])
        if values.get("fill", "none") != "none":
            canvas.state.fill = _svg_ink(values["fill"])
        if tag == "g":
            _draw_svg(canvas, element, glyphs)
        elif tag == "use":
            name = values["{http://www.w3.org/1999/xlink}href"][1:]
            _write(canvas, name, glyphs[name], float(values["x"]), -1, joined=index > 0)
        elif tag == "path":
            _svg_path(canvas, values)
        else:
            raise UnreadableError(say("verify.file.svg", cause=say("verify.cause.element", tag=tag)))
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
    text = data.decode("ascii")
    _, _, width, height = _numbers(re.findall(r"%%HiResBoundingBox:(.*)", text)[0])
    if not text.rstrip().endswith("%%EOF"):
        raise UnreadableError(say("verify.file.eps", cause=say("verify.cause.cut")))
    glyph = re.compile(r"/(\w+)\s+\{q\s+0\s+translate(.*?)\}\s+bind\s+def", re.DOTALL)
    glyphs = {name: _glyph_box(outline, 1) for name, outline in glyph.findall(text)}
    drawing = re.sub(r"(?m)^%.*|/\w+ /\w+ load def|save \d+ dict begin|[][]", " ", glyph.sub("", text))
    canvas = Canvas(width, height)
    _draw_eps(canvas, drawing.split(), glyphs)
    return canvas.finish()


def _draw_eps(canvas: Canvas, words: list[str], glyphs: Mapping[str, Rect]) -> None:
    operators: dict[str, Callable[..., None]] = {
        **canvas.operators,
        "newpath": canvas.begin,
        "translate": lambda x, y: canvas.transform(1, 0, 0, 1, x, y),
        "scale": lambda x, y: canvas.transform(x, 0, 0, y, 0, 0),
        "k": lambda *shares: canvas.set(fill=ReadInk(*shares), stroke=ReadInk(*shares)),
        "fill": lambda: canvas.paint(fill=True, stroke=False),
        "stroke": lambda: canvas.paint(fill=False, stroke=True),
        **dict.fromkeys(("J", "j", "end", "restore", "showpage"), lambda *_: None),
    }
    operands: list[float] = []
    last = ""
    for word in words:
        if word == "dup" or not word[0].isalpha():
            operands.append(operands[-1] if word == "dup" else float(word))
            continue
        if word in glyphs:
            _write(canvas, word, glyphs[word], operands[0], 1, joined=last in glyphs)
        else:
            operators[word](*operands)
        operands, last = [], word

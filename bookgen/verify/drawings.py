"""Which picture a path or an image is. An emoji is known by its outline in the font, point for point."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

from bookgen.host.picture_font import LINE_WIDTHS, glyph_name, picture_font
from bookgen.model.board import Point
from bookgen.model.pictures import CellPicture
from bookgen.verify.geometry import around
from bookgen.verify.page import ReadPath, is_dark

#: How far a point may be from where the font has it, in points: files round their numbers.
_ROUNDING, _WEB_ROUNDING = 0.05, 0.3


class ReadDrawing(NamedTuple):
    label: str
    #: Of the square that it fills, and the width of its lines, in points.
    side: float
    line: float


def drawing_of(path: ReadPath, pictures: tuple[CellPicture, ...]) -> ReadDrawing | None:
    """A form is the same wherever it stands, and is compared with the font once."""
    return _drawing_of(path, pictures) if path.unmoved is path else _form_drawing(path.unmoved, pictures)


def _drawing_of(path: ReadPath, pictures: Sequence[CellPicture]) -> ReadDrawing | None:
    if path.stroke or not is_dark(path.fill) or not path.closed:
        return None
    points = [point for trace in path.traces for point in trace.hull]
    for label in (picture.label for picture in pictures if not picture.grey):
        for weight, share in LINE_WIDTHS.items():
            if _is_like(points, _outline(label, weight)):
                side = max(path.box.width, path.box.height)
                return ReadDrawing(label, side, share * side)
    return None


_form_drawing = lru_cache(maxsize=1024)(_drawing_of)


def shows(svg: str, picture: CellPicture) -> bool:
    """Whether a drawing of the playable page is this picture, and no more."""
    if picture.grey:
        return re.findall(r'base64,([^"]*)', svg) == [b64encode(picture.screen).decode()]
    numbers = [float(n) for data in re.findall(r' d="(.*?)"', svg) for n in re.findall(r"-?[\d.]+", data)]
    points = [(x, -y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    return any(_is_like(points, _outline(picture.label, weight), _WEB_ROUNDING) for weight in LINE_WIDTHS)


def _is_like(points: Sequence[Point], wanted: Sequence[Point], rounding: float = _ROUNDING) -> bool:
    if not points or len(points) != len(wanted):
        return False
    box = around(points)
    side = max(box.width, box.height)
    return all(
        dist(point, (box.left + side * x, box.bottom + side * y)) < rounding
        for point, (x, y) in zip(points, wanted, strict=True)
    )


@lru_cache(maxsize=1024)
def _outline(emoji: str, weight: int) -> tuple[Point, ...]:
    """Every point and handle, with the curves made cubic as a page has them, within a square of side 1."""
    from fontTools.pens.basePen import BasePen

    glyphs, points = picture_font().getGlyphSet(location={"wght": weight}), list[Point]()
    pen = BasePen(glyphs)
    pen._moveTo = pen._lineTo = pen._curveToOne = lambda *more: points.extend(more)
    if name := glyph_name(emoji):
        glyphs[name].draw(pen)
    if not points:
        return ()
    box = around(points)
    side = max(box.width, box.height)
    return tuple(((x - box.left) / side, (y - box.bottom) / side) for x, y in points)

"""Type as outlines, for formats that cannot be trusted with a font."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import Any

from bookgen.pages.layout.shapes import Segment, Text
from bookgen.pages.theme.typeface import FontFile, Typeface

#: Outlines are for type of this size, so that their coordinates can be whole numbers.
EM = 2000


@lru_cache(maxsize=8)
def _font(file: FontFile) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(file.data), lazy=True)


@lru_cache(maxsize=4096)
def glyph_outline(file: FontFile, letter: str) -> tuple[Segment, ...]:
    """From the left end of the baseline, with y running down as on a page."""
    from fontTools.pens.basePen import BasePen

    font = _font(file)
    glyphs, scale = font.getGlyphSet(), EM / font["head"].unitsPerEm
    segments: list[Segment] = []

    def add(command: str, *points: tuple[float, float]) -> None:
        segments.append((command, *(round(scale * value) for x, y in points for value in (x, -y))))

    # The base pen takes composite letters apart and turns TrueType's quadratic curves into cubic ones.
    pen = BasePen(glyphs)
    pen._moveTo = lambda point: add("M", point)
    pen._lineTo = lambda point: add("L", point)
    pen._curveToOne = lambda *points: add("C", *points)
    pen._closePath = lambda: add("Z")
    glyphs[font.getBestCmap()[ord(letter)]].draw(pen)
    return tuple(segments)


class Glyphs:
    """The glyphs of one file, each stored once under a name."""

    def __init__(self, typeface: Typeface) -> None:
        self._typeface = typeface
        self.outlines: dict[str, tuple[Segment, ...]] = {}

    def spell(self, text: Text) -> Iterator[tuple[str, int]]:
        """The name of each visible glyph, and how far along the line it starts, at size EM."""
        along, face = 0.0, text.face
        for letter in text.text:
            advance = self._typeface.width(letter, face, EM) + text.tracking * EM
            if outline := glyph_outline(self._typeface.file(face), letter):
                name = f"{face[0]}{ord(letter)}"
                self.outlines[name] = outline
                yield name, round(along)
            along += advance

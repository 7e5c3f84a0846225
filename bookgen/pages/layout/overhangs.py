"""Keeps type on a page that has no margins: the tail of a j reaches left of its line, and would be lost."""

from dataclasses import replace
from functools import lru_cache

from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.theme.font_file import FontFile
from bookgen.pages.theme.typeface import Typeface

#: In points: no reader misses so little, and a line that is moved for it looks indented.
_UNMISSED = 0.45


def without_overhangs(page: Page, typeface: Typeface) -> Page:
    shapes = (_within(each, page.width, typeface) if isinstance(each, Text) else each for each in page.shapes)
    return replace(page, shapes=tuple(shapes))


def _within(text: Text, width: float, typeface: Typeface) -> Text:
    """Moved in from the edge; and if it fills the width already, a trifle smaller."""
    end = text.x + typeface.tracked_width(text.text, text.face, text.size, text.tracking)
    if text.angle or not text.text or (text.size < text.x and end < width - text.size):
        return text
    letters = [(font.file, letter) for font, letter in typeface.letters(text.text, text.face)]
    before, after = _overhangs(*letters[0])[0] * text.size, _overhangs(*letters[-1])[1] * text.size
    left, right = text.x - before, end + after
    if max(-left, right - width) <= _UNMISSED:
        return text
    ratio = min(1, (width + 2 * _UNMISSED) / (right - left))
    spare = width - ratio * (right - left)
    left = spare / 2 if spare < 0 else min(max(left, 0), spare)
    return replace(text, x=left + ratio * before, size=ratio * text.size)


@lru_cache(maxsize=1024)
def _overhangs(font: FontFile, letter: str) -> tuple[float, float]:
    """How far its ink reaches before its place and after it, as shares of the type size."""
    from fontTools.pens.boundsPen import BoundsPen

    pen = BoundsPen(font.metrics.glyphs)
    width = font.metrics.draw(letter, pen)
    left, _, right, _ = pen.bounds or (0, 0, 0, 0)
    return -left / font.metrics.em, (right - width) / font.metrics.em

"""Keeps type on a page that has no margins: the tail of a j reaches left of its line, the dots of an Ü above
it, and either would be lost."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.theme.font_file import FontFile
from bookgen.pages.theme.typeface import Typeface

#: In points: no reader misses so little, and a line that is moved for it looks indented.
_UNMISSED = 0.45
#: As a share of the type size: a capital with two accents.
_TALLEST = 1.3


class _Overhangs(NamedTuple):
    """How far a letter's ink reaches beyond its place and above its baseline, as shares of the type size."""

    before: float
    after: float
    above: float


def without_overhangs(page: Page, typeface: Typeface) -> Page:
    def kept(text: Text) -> Text:
        if text.angle or not text.text:
            return text
        return _within(_under_top(text, page.width, typeface), page.width, typeface)

    return replace(page, shapes=tuple(kept(each) if isinstance(each, Text) else each for each in page.shapes))


def _under_top(text: Text, width: float, typeface: Typeface) -> Text:
    """Smaller, on the same baseline, and still flush left, centred or flush right."""
    if text.y > _TALLEST * text.size:
        return text
    letters = typeface.letters(text.text, text.face)
    rise = text.size * max(_overhangs(font.file, letter).above for font, letter in letters)
    if rise <= text.y + _UNMISSED:
        return text
    ratio, length = text.y / rise, typeface.tracked_width(text.text, text.face, text.size, text.tracking)
    along = text.x / (width - length) if length < width else 0
    return replace(text, x=text.x + along * (1 - ratio) * length, size=ratio * text.size)


def _within(text: Text, width: float, typeface: Typeface) -> Text:
    """Moved in from the edge; and if it fills the width already, a trifle smaller."""
    end = text.x + typeface.tracked_width(text.text, text.face, text.size, text.tracking)
    if text.size < text.x and end < width - text.size:
        return text
    letters = [(font.file, letter) for font, letter in typeface.letters(text.text, text.face)]
    before, after = _overhangs(*letters[0]).before * text.size, _overhangs(*letters[-1]).after * text.size
    left, right = text.x - before, end + after
    if max(-left, right - width) <= _UNMISSED:
        return text
    ratio = min(1, (width + 2 * _UNMISSED) / (right - left))
    spare = width - ratio * (right - left)
    left = spare / 2 if spare < 0 else min(max(left, 0), spare)
    return replace(text, x=left + ratio * before, size=ratio * text.size)


@lru_cache(maxsize=1024)
def _overhangs(font: FontFile, letter: str) -> _Overhangs:
    from fontTools.pens.boundsPen import BoundsPen

    pen = BoundsPen(font.metrics.glyphs)
    width = font.metrics.draw(letter, pen)
    left, _, right, top = pen.bounds or (0, 0, 0, 0)
    return _Overhangs(*(length / font.metrics.em for length in (-left, right - width, top)))

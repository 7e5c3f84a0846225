"""The styles. Each draws a `ground`, which runs round the whole book so that a fold that falls a little off
does not show, and a `front`."""

from collections.abc import Mapping
from typing import Protocol

from bookgen.model.covers import CoverStyle
from bookgen.pages.layout.shapes import Shape
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.styles import banner, giant, gift, pencil, playful, variety, wreath


class StyleDrawing(Protocol):
    def ground(self, design: CoverDesign) -> list[Shape]:
        """Over the plain colour. Any type must read on it."""

    def front(self, design: CoverDesign) -> list[Shape]: ...


STYLES: Mapping[CoverStyle, StyleDrawing] = {
    "pencil": pencil,
    "giant": giant,
    "banner": banner,
    "gift": gift,
    "variety": variety,
    "playful": playful,
    "wreath": wreath,
}

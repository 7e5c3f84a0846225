"""An emoji's line drawing, coloured in and cut out with a white edge."""

from bookgen.model.board import Point
from bookgen.pages.layout.drawings import body_of, colour_of
from bookgen.pages.layout.shapes import Path, Shape, moved
from bookgen.pages.theme.drawings import drawing_outline
from bookgen.pages.theme.inks import WHITE
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.ornaments import turned

_WEIGHT = 500


def sticker(design: CoverDesign, emoji: str, centre: Point, side: float, tilt: float = 0) -> list[Shape]:
    fill = colour_of(emoji, design.style.theme)
    lines, body = (moved(each(emoji, _WEIGHT), (0, 0), side) for each in (drawing_outline, body_of))
    edge = Path(lines, WHITE, max(0.12 * side, design.style.least_line), rounded=True)
    return list(turned((edge, Path(body, fill=fill), Path(lines, fill=design.palette.deep)), tilt, centre))

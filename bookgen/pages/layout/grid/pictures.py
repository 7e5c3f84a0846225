"""A digit's picture at a point: an emoji's line drawing, or the user's own."""

from functools import lru_cache

from bookgen.model.board import Point
from bookgen.model.pictures import CellPicture
from bookgen.pages.layout.drawings import styled_drawing
from bookgen.pages.layout.shapes import Box, Group, Picture, Shape
from bookgen.pages.layout.style import Style

#: A given picture's side as a share of its cell's room, and a found picture's as a share of that.
GIVEN_PICTURE, FOUND_PICTURE = 0.78, 0.68


def draw_picture(picture: CellPicture, centre: Point, side: float, style: Style) -> Shape:
    if not picture.grey:
        return styled_drawing(picture.label, centre, side, style)
    jpeg = picture.colour if style.colour and picture.colour else picture.grey
    return Group(*centre, _own(jpeg, round(side, 2)), shared=True)


@lru_cache(maxsize=256)
def _own(jpeg: bytes, side: float) -> tuple[Shape, ...]:
    return (Picture(Box(-side / 2, -side / 2, side, side), jpeg),)

"""An emoji's line drawing, placed on a page."""

from functools import lru_cache

from bookgen.model.board import Point
from bookgen.pages.layout.shapes import Group, Path, Shape, moved
from bookgen.pages.theme.drawings import drawing_outline, weight_for
from bookgen.pages.theme.inks import BLACK, Ink


def drawing(emoji: str, centre: Point, side: float, least_line: float, ink: Ink = BLACK) -> Group:
    """It fits a square of this side. A PDF stores it once for each size and ink."""
    return Group(*centre, _shapes(emoji, round(side, 2), weight_for(side, least_line), ink), shared=True)


@lru_cache(maxsize=1024)
def _shapes(emoji: str, side: float, weight: int, ink: Ink) -> tuple[Shape, ...]:
    return (Path(moved(drawing_outline(emoji, weight), (0, 0), side), fill=ink),)

"""An emoji's line drawing, placed on a page, and coloured in where the page has colour."""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path as FilePath

from bookgen.model.board import Point
from bookgen.pages.layout.inside import inside
from bookgen.pages.layout.shapes import Group, Path, Segment, Shape, moved
from bookgen.pages.layout.style import Style
from bookgen.pages.theme.drawings import drawing_outline, weight_for
from bookgen.pages.theme.inks import BLACK, WHITE, Ink, limited
from bookgen.pages.theme.roles import Theme


def drawing(emoji: str, centre: Point, side: float, least_line: float, ink: Ink = BLACK) -> Group:
    """It fits a square of this side. A PDF stores it once for each size and ink."""
    return Group(*centre, _shapes(emoji, round(side, 2), weight_for(side, least_line), ink), shared=True)


def styled_drawing(emoji: str, centre: Point, side: float, style: Style) -> Group:
    lines = drawing(emoji, centre, side, style.least_line)
    if not style.has_accent or (ink := colour_of(emoji, style.theme)) == WHITE:
        return lines
    fill = _fill(emoji, round(side, 2), weight_for(side, style.least_line), ink)
    return Group(0, 0, (Group(*centre, fill, shared=True), lines))


def colour_of(emoji: str, theme: Theme) -> Ink:
    tiles = theme.cover.tiles
    return _colours().get(emoji.rstrip("\ufe0f")) or limited(tiles[ord(emoji[0]) % len(tiles)])


@lru_cache(maxsize=256)
def body_of(emoji: str, weight: int) -> tuple[Segment, ...]:
    return inside(drawing_outline(emoji, weight))


@lru_cache(maxsize=1024)
def _shapes(emoji: str, side: float, weight: int, ink: Ink) -> tuple[Shape, ...]:
    return (Path(moved(drawing_outline(emoji, weight), (0, 0), side), fill=ink),)


@lru_cache(maxsize=1024)
def _fill(emoji: str, side: float, weight: int, ink: Ink) -> tuple[Shape, ...]:
    return (Path(moved(body_of(emoji, weight), (0, 0), side), fill=ink),)


@cache
def _colours() -> Mapping[str, Ink]:
    table = tomllib.loads(FilePath(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {emoji: Ink(*row["ink"]) for row in table.values() for emoji in row["pictures"].split()}

"""An emoji's line drawing, coloured in and cut out with a white edge."""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path as FilePath

from bookgen.model.board import Point
from bookgen.pages.layout.shapes import Path, Segment, Shape, moved
from bookgen.pages.theme.drawings import drawing_outline
from bookgen.pages.theme.inks import WHITE, Ink, limited
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.inside import inside
from bookgen.products.book.cover.ornaments import turned

_WEIGHT = 500


def sticker(design: CoverDesign, emoji: str, centre: Point, side: float, tilt: float = 0) -> list[Shape]:
    tiles = design.style.theme.cover.tiles
    fill = _colours().get(emoji.rstrip("\ufe0f")) or limited(tiles[ord(emoji[0]) % len(tiles)])
    lines, body = (moved(each, (0, 0), side) for each in (drawing_outline(emoji, _WEIGHT), _body(emoji)))
    edge = Path(lines, WHITE, max(0.12 * side, design.style.least_line), rounded=True)
    return list(turned((edge, Path(body, fill=fill), Path(lines, fill=design.palette.deep)), tilt, centre))


@cache
def _colours() -> Mapping[str, Ink]:
    table = tomllib.loads(FilePath(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {emoji: Ink(*row["ink"]) for row in table.values() for emoji in row["pictures"].split()}


@lru_cache(maxsize=256)
def _body(emoji: str) -> tuple[Segment, ...]:
    return inside(drawing_outline(emoji, _WEIGHT))

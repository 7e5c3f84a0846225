"""Paths and inks in PDF's operators. The EPS writer defines the same names, and so shares them.

Both formats have y running up. A page's origin is moved to its top left once, and every y is negated.
"""

from functools import lru_cache

from bookgen.pages.layout.shapes import Path, Segment, points_of
from bookgen.pages.theme.inks import Ink, appearance

_SEGMENTS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    """To a thousandth, without an exponent or needless zeros."""
    text = f"{value:.3f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def fill_ink(ink: Ink, rgb: bool = False) -> str:
    """Greys are DeviceGray, which a press prints on the black plate alone."""
    if ink.is_grey:
        return f"{number(1 - ink.black)} g"
    return f"{numbers(*appearance(ink))} rg" if rgb else f"{numbers(*ink)} k"


@lru_cache(maxsize=256)
def trace(segments: tuple[Segment, ...]) -> str:
    """Each of a year's dailies is a file of its own, and all have the same grid."""
    words: list[str] = []
    for segment in segments:
        for x, y in points_of(segment):
            words += (number(x), number(-y))
        words.append(_SEGMENTS[segment[0]])
    return " ".join(words)


def pen(path: Path) -> str:
    """The state for stroking the path, its ink aside."""
    dash = f" [{numbers(*path.dash)}] 0 d" if path.dash else ""
    return f"{number(path.width)} w{dash}{' 1 J 1 j' if path.rounded else ''}"

"""A cover's inks, all worked out from its one colour so that type reads on any."""

from dataclasses import dataclass

from bookgen.pages.layout.inks import contrast, mixed, separate
from bookgen.pages.layout.shapes import BLACK, WHITE, Ink

_BLUE = Ink(1, 0.68, 0.05, 0.22)
GOLD = Ink(0, 0.2, 0.95, 0)
CORAL = Ink(0, 0.62, 0.55, 0)
_SKY = Ink(0.42, 0, 0.04, 0)
_NAVY = Ink(1, 0.75, 0.1, 0.5)


@dataclass(frozen=True)
class Palette:
    ground: Ink
    #: The ground's faint pattern, and the shadow of what lies on it.
    pattern: Ink
    shadow: Ink
    #: White, or black from the black plate alone.
    type: Ink
    #: What stands out against the ground, and type that stands on that.
    accent: Ink
    on_accent: Ink
    #: Grounds for black digits.
    tiles: tuple[Ink, ...]


def palette_of(colour: tuple[int, int, int] | None) -> Palette:
    ground = separate((colour[0] / 255, colour[1] / 255, colour[2] / 255)) if colour else _BLUE
    ink = _readable_on(ground)
    accent = next((other for other in (GOLD, _NAVY) if contrast(other, ground) >= 3.2), ink)
    # The pattern leans away from the type's ink, so it can only add to the contrast.
    pattern = _darker(ground, 0.13) if ink == WHITE else mixed(ground, WHITE, 0.13)
    tiles = (mixed(WHITE, GOLD, 0.85), _SKY, mixed(WHITE, CORAL, 0.7))
    return Palette(
        ground,
        pattern,
        _darker(ground, 0.45 if ink == WHITE else 0.22),
        ink,
        accent,
        _readable_on(accent),
        tiles,
    )


def _readable_on(ground: Ink) -> Ink:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, ground))


def _darker(ink: Ink, share: float) -> Ink:
    return mixed(ink, ink._replace(black=1), share)

"""A cover's inks, all worked out from its one colour so that type reads on any."""

from dataclasses import dataclass

from bookgen.pages.theme.inks import BLACK, WHITE, Ink, contrast, limited, mixed, separate
from bookgen.pages.theme.roles import CoverTheme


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


def palette_of(colour: tuple[int, int, int] | None, theme: CoverTheme) -> Palette:
    ground = (
        separate((colour[0] / 255, colour[1] / 255, colour[2] / 255)) if colour else limited(theme.ground)
    )
    ink = _readable_on(ground)
    accent = next((other for other in map(limited, theme.accents) if contrast(other, ground) >= 3.2), ink)
    # The pattern leans away from the type's ink, so it can only add to the contrast.
    strength = theme.pattern_strength
    pattern = _darker(ground, strength) if ink == WHITE else mixed(ground, WHITE, strength)
    shadow = _darker(ground, 0.45 if ink == WHITE else 0.22)
    return Palette(ground, pattern, shadow, ink, accent, _readable_on(accent))


def _readable_on(ground: Ink) -> Ink:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, ground))


def _darker(ink: Ink, share: float) -> Ink:
    return mixed(ink, ink._replace(black=1), share)

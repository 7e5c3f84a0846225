"""A cover's inks, all worked out from its one colour so that type reads on any."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass

from bookgen.pages.theme.grounds import ground_of
from bookgen.pages.theme.inks import BLACK, WHITE, Ink, appearance, contrast, limited, mixed, separate
from bookgen.pages.theme.roles import Theme

#: The contrast that large type needs, and that any type needs.
STANDS_OUT, READS = 3.0, 4.0
#: A colour whose red, green and blue are this close has no hue to speak of.
_NEUTRAL = 0.09
#: The hues from orange to lime. Darkened, they turn to mud.
_YELLOWS = (0.07, 0.2)
GRASS = Ink(0.5, 0, 0.95, 0)


@dataclass(frozen=True)
class Palette:
    ground: Ink
    #: The ground's faint pattern, and the shadow of what lies on it.
    pattern: Ink
    shadow: Ink
    #: A very dark and a very light relation of the ground.
    deep: Ink
    pale: Ink
    #: The theme's, of which the first that stands out is used.
    accents: tuple[Ink, ...]

    @property
    def type(self) -> Ink:
        return self.type_on(self.ground)

    @property
    def accent(self) -> Ink:
        return self.accent_on(self.ground)

    @property
    def is_dark(self) -> bool:
        return self.type == WHITE

    def type_on(self, ground: Ink) -> Ink:
        return next((ink for ink in (WHITE, self.deep) if contrast(ink, ground) >= READS), BLACK)

    def accent_on(self, ground: Ink) -> Ink:
        inks = (*self.accents, self.ground)
        return next((ink for ink in inks if contrast(ink, ground) >= STANDS_OUT), self.type_on(ground))


def palette_of(colour: tuple[int, int, int] | None, theme: Theme) -> Palette:
    ground = ground_of(colour, theme)
    deep, pale = _relations(ground)
    # The pattern leans away from the type's ink, so it can only add to the contrast, unless there is no
    # further to go.
    if contrast(WHITE, ground) >= 12:
        pattern, shadow = mixed(ground, WHITE, 0.07), mixed(ground, BLACK._replace(cyan=0.6), 0.7)
    elif contrast(WHITE, ground) >= READS:
        pattern, shadow = _darker(ground, 0.15), _darker(ground, 0.45)
    elif contrast(WHITE, ground) < 1.2:
        pattern, shadow = mixed(ground, deep, 0.06), mixed(ground, deep, 0.25)
    else:
        pattern, shadow = mixed(ground, WHITE, 0.26), mixed(ground, deep, 0.3)
    return Palette(ground, pattern, shadow, deep, pale, tuple(map(limited, theme.cover.accents)))


def _relations(ground: Ink) -> tuple[Ink, Ink]:
    light = appearance(ground)
    hue, lightness, saturation = rgb_to_hls(*light)
    cream = Ink(0, 0.025, 0.1, 0)
    if max(light) - min(light) < _NEUTRAL or _YELLOWS[0] < hue < _YELLOWS[1]:
        return Ink(0.6, 0.45, 0.2, 0.92 if lightness > 0.2 else 1), cream
    deep = separate(hls_to_rgb(hue, min(0.17, 0.6 * lightness), min(0.75, saturation + 0.15)))
    return deep, cream if lightness < 0.6 else mixed(ground, WHITE, 0.85)


def _darker(ink: Ink, share: float) -> Ink:
    return mixed(ink, ink._replace(black=1), share)

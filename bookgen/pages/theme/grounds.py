"""A cover's colour, where the config names none."""

from collections.abc import Mapping
from functools import partial
from math import dist

from bookgen.pages.theme.inks import WHITE, Ink, appearance, contrast, limited, separate
from bookgen.pages.theme.roles import Theme

Colour = tuple[int, int, int]

_SKY = Ink(0.6, 0.04, 0, 0)
#: The ground that suits each set of pictures. For the rest it is the sky.
_SEASONS = {
    Ink(0.05, 1, 0.85, 0.16): ("christmas",),
    Ink(0.75, 0.95, 0, 0.35): ("halloween", "fairy-tale"),
    Ink(0.1, 0.82, 1, 0.2): ("autumn", "food"),
    Ink(1, 0.7, 0.05, 0.3): ("winter", "space"),
    Ink(0.3, 0, 0.42, 0): ("spring", "bugs", "farm"),
    Ink(0.02, 0.3, 0.04, 0): ("easter", "birthday"),
    Ink(0.9, 0.15, 0.85, 0.25): ("animals", "dinosaurs", "fruit"),
}
#: For the volumes of a series, in an order that keeps neighbours on a shelf far apart.
_DARK = "b3202c 17407f 1b6e3a 5b2a86 a0420c 0b7580 a81b6b 24262b 666d17 1a5fb0 5e3320 54657a"
_LIGHT = "ffd23f ff9ec0 8fdc7a 6ec6f5 ffa64d c5a3f5 62dcc8 ff8573 e3f07a a9b8d9 e0c39a f4f1e8"
#: White type reads on a ground with this contrast.
_IS_DARK = 4.0
#: Two grounds whose red, green and blue are this close pass for one on a shelf.
_ALIKE = 0.3


def ground_of(colour: Colour | None, theme: Theme) -> Ink:
    if colour:
        return separate((colour[0] / 255, colour[1] / 255, colour[2] / 255))
    if isinstance(theme.cover.ground, Ink):
        return limited(theme.cover.ground)
    return next((ink for ink, sets in _SEASONS.items() if theme.pictures in sets), _SKY)


def volume_colour(
    first: Colour | None, theme: Theme, number: int, chosen: Mapping[int, Colour]
) -> Colour | None:
    """That of a series' volume: dark or light as the first is, so that the type on it keeps its colour.
    An earlier volume that has `chosen` one like this volume's gives it its own in exchange."""

    def apart(one: Colour | None, other: Colour | None) -> float:
        return dist(appearance(ground_of(one, theme)), appearance(ground_of(other, theme)))

    codes = (_DARK if contrast(WHITE, ground_of(first, theme)) >= _IS_DARK else _LIGHT).split()
    colours: list[Colour | None] = [(red, green, blue) for red, green, blue in map(bytes.fromhex, codes)]
    colours.remove(min(colours, key=partial(apart, first)))
    colours.insert(0, first)
    for earlier, colour in chosen.items():
        own, like = (earlier - 1) % len(codes), colours.index(min(colours, key=partial(apart, colour)))
        if like > own and apart(colour, colours[like]) < _ALIKE:
            colours[own], colours[like] = colours[like], colours[own]
    return colours[(number - 1) % len(codes)]

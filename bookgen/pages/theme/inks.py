"""Process inks, and a screen's colours. No ICC profile is at hand, so both ways are approximate."""

from math import fsum
from operator import mul
from typing import NamedTuple


class Ink(NamedTuple):
    """Shares of the four process inks, each from 0 to 1."""

    cyan: float
    magenta: float
    yellow: float
    black: float

    @property
    def is_grey(self) -> bool:
        return not (self.cyan or self.magenta or self.yellow)


def grey(black: float) -> Ink:
    return Ink(0, 0, 0, black)


BLACK = grey(1)
WHITE = grey(0)


#: Red, green and blue, each from 0 to 1.
Light = tuple[float, float, float]

#: The most ink that any spot may carry, as the sum of the four shares: IngramSpark's 240%.
MOST_INK = 2.4

# How coated paper looks bare, then under solid Y, M, MY, C, CY, CM and CMY; and the light that black leaves.
_OVERPRINTS = (
    (1, 1, 1),
    (1, 0.95, 0),
    (0.93, 0, 0.55),
    (0.93, 0.11, 0.14),
    (0, 0.68, 0.94),
    (0, 0.65, 0.31),
    (0.18, 0.19, 0.57),
    (0.21, 0.21, 0.22),
)
_UNDER_BLACK = 0.13
_CORRECTIONS = 8


def limited(ink: Ink, most: float = MOST_INK) -> Ink:
    """The ink with its three colours thinned until the total is allowed. Rounding down keeps it so."""
    colours = ink.cyan + ink.magenta + ink.yellow
    share = min(1, (most - ink.black) / colours) if colours else 1
    thinned = (ink.cyan * share, ink.magenta * share, ink.yellow * share, ink.black)
    return Ink(*(int(value * 1000) / 1000 for value in thinned))


def separate(light: Light, most: float = MOST_INK) -> Ink:
    """Inks that look as near to the colour as a press can come. The textbook formula takes the inks to be
    pure, and prints teal as blue; so its aim is corrected, several times, by its print's error."""
    aim = light
    for _ in range(_CORRECTIONS):
        seen = appearance(_textbook(aim))
        red, green, blue = (
            min(1, max(0, a + want - got)) for a, want, got in zip(aim, light, seen, strict=True)
        )
        aim = red, green, blue
    return limited(_textbook(aim), most)


def _textbook(light: Light) -> Ink:
    """All of a colour's grey goes to the black plate, so greys print without a cast."""
    brightest = max(light)
    cyan, magenta, yellow = (1 - share / brightest if brightest else 0 for share in light)
    return Ink(cyan, magenta, yellow, 1 - brightest)


def mixed(one: Ink, other: Ink, share: float) -> Ink:
    """The ink that lies `share` of the way from one to the other."""
    return limited(Ink(*(a + (b - a) * share for a, b in zip(one, other, strict=True))))


def appearance(ink: Ink) -> Light:
    """How the ink looks in print: each overprint counts by the share of the paper that its dots cover."""
    cyan, magenta, yellow, black = ink
    areas = [
        c * m * y for c in (1 - cyan, cyan) for m in (1 - magenta, magenta) for y in (1 - yellow, yellow)
    ]
    left = 1 - black * (1 - _UNDER_BLACK)
    red, green, blue = (left * fsum(map(mul, areas, channel)) for channel in zip(*_OVERPRINTS, strict=True))
    return red, green, blue


def contrast(one: Ink, other: Ink) -> float:
    """The ratio of the two inks' luminances, as WCAG defines it: from 1 to 21, and 4.5 reads well."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def deepened(ink: Ink, least: float) -> Ink:
    """With as much black as it takes to have this contrast with white."""
    steps = (limited(ink._replace(black=ink.black + (1 - ink.black) * step / 25)) for step in range(25))
    return next((each for each in steps if contrast(each, WHITE) >= least), BLACK)


def _luminance(ink: Ink) -> float:
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in appearance(ink))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

"""The main colour of a book's pages."""

from colorsys import hls_to_rgb, rgb_to_hls

from bookgen.config.book import BookConfig
from bookgen.pages.theme.inks import Ink, appearance, separate
from bookgen.products.book.cover.palette import palette_of

_BLUE = Ink(1, 0.6, 0.05, 0.1)
#: A colour whose red, green and blue are closer than this is a grey; and the hues from orange to lime.
_NEUTRAL, _YELLOWS = 0.09, (0.07, 0.2)


def main_colour(config: BookConfig) -> Ink:
    """A pale cover gives a stronger ink of its hue. Grey and yellow darken to mud, and give blue."""
    if isinstance(main := config.theme.colours.main, Ink):
        return main
    palette = palette_of(config.cover.colour if config.cover else None, config.theme)
    hue, _, saturation = rgb_to_hls(*(light := appearance(palette.ground)))
    if max(light) - min(light) < _NEUTRAL or _YELLOWS[0] < hue < _YELLOWS[1]:
        return _BLUE
    return palette.ground if palette.is_dark else separate(hls_to_rgb(hue, 0.36, max(saturation, 0.6)))

"""A picture of the user's own among running text."""

from functools import lru_cache

from bookgen.host import pictures
from bookgen.host.user_pdf import FINE_DPI
from bookgen.model.markdown import Illustration
from bookgen.model.units import INCH
from bookgen.pages.layout.flow import Row
from bookgen.pages.layout.shapes import Box, Picture
from bookgen.pages.theme.inks import Ink, separate

FINEST_DPI = 400
#: Unless a width is asked for, a small picture is enlarged until its longer side is this.
_LEAST_SIDE = 1.25 * INCH
# Under the printers' limit, because JPEG overshoots at sharp edges.
_MOST_INK = 2.2


def printed_width(picture: Illustration, most_width: float, most_height: float) -> float:
    """As was asked, or else as large as it prints sharply."""
    across, down = picture.pixels
    natural = across * max(INCH / FINE_DPI, _LEAST_SIDE / max(across, down))
    wanted = picture.width or (picture.share * most_width if picture.share else natural)
    return min(wanted, most_width, most_height * across / down)


def dpi_of(picture: Illustration, width: float) -> float:
    return picture.pixels[0] / width * INCH


def picture_row(picture: Illustration, width: float, *, colour: bool) -> Row:
    """It is converted when it is first drawn."""
    height, share = (
        width * picture.pixels[1] / picture.pixels[0],
        min(1, FINEST_DPI / dpi_of(picture, width)),
    )
    across, down = (max(1, round(side * share)) for side in picture.pixels)
    return Row(
        height, lambda x, y, _: [Picture(Box(x, y, width, height), _jpeg(picture, across, down, colour))]
    )


@lru_cache(maxsize=16)
def _jpeg(picture: Illustration, across: int, down: int, colour: bool) -> bytes:
    image = pictures.on_ground(pictures.decode(picture.data, picture.name), (across, down))
    if colour and pictures.has_colour(image):
        return pictures.cmyk_jpeg(image, (across, down), picture_inks)
    return pictures.grey_jpeg(image)


def picture_inks(red: float, green: float, blue: float) -> Ink:
    return separate((red, green, blue), _MOST_INK)

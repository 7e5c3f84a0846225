"""The user's own picture, made ready for the front."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bookgen.host import pictures
from bookgen.host.files import Files
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.units import INCH
from bookgen.pages.theme.inks import separate
from bookgen.products.book.cover.design import BLEED

_FINEST_DPI = 400
# Under the printers' limit, because JPEG overshoots at sharp edges.
_MOST_INK = 2.2


class CoverImage(NamedTuple):
    #: In CMYK, without a profile, and cropped to the front with its bleed.
    jpeg: bytes
    #: The resolution at which the user's pixels print.
    dpi: float


def load_cover_image(files: Files, path: Path, width: float, height: float) -> CoverImage:
    """`width` and `height` are the trimmed page's, in points. A SettingError says why a file will not do."""
    try:
        data = files.read(path, limits.IMAGE_BYTES + 1)
        if len(data) > limits.IMAGE_BYTES:
            raise BookgenError(
                say("pictures.too_many_bytes", name=path.name, most=limits.IMAGE_BYTES // 10**6)
            )
        return _converted(data, path.name, (width + BLEED) / INCH, (height + 2 * BLEED) / INCH)
    except OSError as error:
        raise SettingError(
            "cover.image", say("pictures.unreadable", path=path, cause=error.strerror)
        ) from error
    except BookgenError as error:
        raise SettingError("cover.image", error.message) from error


@lru_cache(maxsize=2)
def _converted(data: bytes, name: str, *inches: float) -> CoverImage:
    image = pictures.decode(data, name)
    dpi = min(image.width / inches[0], image.height / inches[1])
    across, down = (max(1, round(side * min(dpi, _FINEST_DPI))) for side in inches)
    return CoverImage(pictures.cmyk_jpeg(image, (across, down), lambda *rgb: separate(rgb, _MOST_INK)), dpi)

"""The user's own picture, made ready for the front."""

import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bookgen.model import limits
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.units import INCH
from bookgen.pages.layout.inks import separate
from bookgen.products.book.cover.design import BLEED

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP")
_FINEST_DPI = 400
# Under the printers' limit, because JPEG overshoots at sharp edges.
_MOST_INK = 2.2


class CoverImage(NamedTuple):
    #: In CMYK, without a profile, and cropped to the front with its bleed.
    jpeg: bytes
    #: The resolution at which the user's pixels print.
    dpi: float


def load_cover_image(path: Path, width: float, height: float) -> CoverImage:
    """`width` and `height` are the trimmed page's, in points. A SettingError says why a file will not do."""
    from PIL import Image, ImageFilter, ImageOps

    inches = (width + BLEED) / INCH, (height + 2 * BLEED) / INCH
    image = _read(path)
    dpi = min(image.width / inches[0], image.height / inches[1])
    across, down = (max(1, round(side * min(dpi, _FINEST_DPI))) for side in inches)
    image = ImageOps.fit(image, (across, down), Image.Resampling.LANCZOS)
    # Between the table's points the inks are averaged, so they keep within the limit there too.
    to_inks = ImageFilter.Color3DLUT.generate(
        17, lambda red, green, blue: separate((red, green, blue), _MOST_INK), channels=4, target_mode="CMYK"
    )
    image = _on_white(image).filter(to_inks)
    image.info.clear()
    file = BytesIO()
    image.save(file, "JPEG", quality=95, subsampling=0)
    return CoverImage(file.getvalue(), dpi)


def _read(path: Path) -> "Image":
    """The picture upright, as RGB or RGBA."""
    from PIL import Image, ImageOps

    too_large = (
        f"the image {path.name} has over {limits.IMAGE_PIXELS // 10**6} million pixels. Scale it down."
    )
    try:
        file = path.open("rb")
    except OSError as error:
        raise SettingError("cover", f"cannot read {path}: {error.strerror}. Check the path.") from error
    try:
        with file, warnings.catch_warnings(action="ignore"):
            if path.stat().st_size > limits.IMAGE_BYTES:
                megabytes = limits.IMAGE_BYTES // 10**6
                raise SettingError(
                    "cover", f"the image {path.name} is over {megabytes} MB. Save it as a JPEG."
                )
            image: Image.Image = Image.open(file, formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise SettingError("cover", too_large)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
                image = image.convert("I").point(lambda value: value / 256).convert("L")
            mode = "RGBA" if image.has_transparency_data else "RGB"
            return image if image.mode == mode else image.convert(mode)
    except BookgenError:
        raise
    except Image.DecompressionBombError as error:
        raise SettingError("cover", too_large) from error
    except Exception as error:  # Pillow meets a damaged file with errors of every type
        message = f"{path.name} is damaged, or not an image. Use a JPEG, PNG, TIFF or WebP file."
        raise SettingError("cover", message) from error


def _on_white(image: "Image") -> "Image":
    from PIL import Image

    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper

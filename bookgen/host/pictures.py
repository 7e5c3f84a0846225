"""The user's own pictures. Nothing else needs Pillow, which a browser lacks, and only this imports it."""

import sys
import warnings
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from types import ModuleType, SimpleNamespace
from typing import Any

from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

_SCREEN_PIXELS = 256


def prepare_reportlab() -> None:
    """ReportLab imports Pillow as it starts, but uses it only for pictures. Where there is none, it is shown
    an empty one, which is then taken away: other libraries would believe in it."""
    try:
        import PIL  # noqa: F401
    except ImportError:
        sys.modules["PIL"] = SimpleNamespace(Image=None)  # type: ignore[assignment]
        try:
            import reportlab.lib.utils  # noqa: F401
        finally:
            del sys.modules["PIL"]


def _pillow() -> ModuleType:
    try:
        from PIL import Image
    except ImportError:
        raise BookgenError(say("pictures.no_pillow")) from None
    return Image


def decode(data: bytes, name: str) -> Any:
    """The picture upright, as RGB or RGBA."""
    pillow = _pillow()
    from PIL import ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image = pillow.open(BytesIO(data), formats=("JPEG", "PNG", "TIFF", "WEBP"))
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise pillow.DecompressionBombError
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
                image = image.convert("I").point(lambda value: value / 256).convert("L")
            mode = "RGBA" if image.has_transparency_data else "RGB"
            return image if image.mode == mode else image.convert(mode)
    except pillow.DecompressionBombError as error:
        most = limits.IMAGE_PIXELS // 10**6
        raise BookgenError(say("pictures.too_many_pixels", name=name, most=most)) from error
    except Exception as error:  # Pillow meets a damaged file with errors of every type
        raise BookgenError(say("pictures.damaged", name=name)) from error


def cmyk_jpeg(image: Any, size: tuple[int, int], inks: Callable[..., tuple[float, ...]]) -> bytes:
    """A decoded picture on white, cropped to fill `size`. `inks` separates a red, a green and a blue."""
    from PIL import Image, ImageFilter, ImageOps

    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    paper = Image.new("RGB", size, "white")
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    # Between the table's points the inks are averaged, so they keep within any limit there too.
    table = ImageFilter.Color3DLUT.generate(17, inks, channels=4, target_mode="CMYK")
    return _jpeg(paper.filter(table), quality=95, subsampling=0)


@lru_cache(maxsize=32)
def square_jpegs(
    data: bytes, name: str, most: int, inks: Callable[..., tuple[float, ...]]
) -> tuple[bytes, bytes, bytes]:
    """A picture in the middle of a white square of at most this many pixels a side: in grey, small for a
    screen, and in CMYK unless it has no colour."""
    image = decode(data, name)
    from PIL import Image, ImageChops

    image.thumbnail((most, most), Image.Resampling.LANCZOS)
    side = max(image.size)
    paper, corner = Image.new("RGB", (side, side), "white"), [(side - length) // 2 for length in image.size]
    paper.paste(image, (corner[0], corner[1]), image if image.mode == "RGBA" else None)
    grey = paper.convert("L")
    # A scan of a pencil drawing has a faint cast, and a JPEG has coloured specks.
    tints = ImageChops.difference(paper, grey.convert("RGB")).histogram()
    has_colour = sum(count for value, count in enumerate(tints) if value % 256 > 24) > side * side / 200
    colour = cmyk_jpeg(paper, paper.size, inks) if has_colour else b""
    paper.thumbnail((_SCREEN_PIXELS, _SCREEN_PIXELS), Image.Resampling.LANCZOS)
    return _jpeg(grey, quality=90), _jpeg(paper, quality=85), colour


@lru_cache(maxsize=4)
def rgb_jpeg(jpeg: bytes) -> bytes:
    """One in grey stays as it is."""
    image = _pillow().open(BytesIO(jpeg))
    return jpeg if image.mode == "L" else _jpeg(image.convert("RGB"), quality=92)


def ink_range(jpeg: bytes) -> tuple[int, int] | None:
    """The least and the most that a pixel of a JPEG in CMYK has of its four inks on average, of 255.
    None without Pillow, and for a picture that it will not decode."""
    try:
        pillow = _pillow()
        with warnings.catch_warnings(action="error"):
            image = pillow.open(BytesIO(jpeg), formats=("JPEG",))
            inks = pillow.frombuffer("L", (4 * image.width, image.height), image.tobytes("raw", "CMYK"))
    except Exception:  # Pillow meets a damaged file with errors of every type
        return None
    least, most = inks.reduce((4, 1)).getextrema()
    return least, most


def jpeg_header(jpeg: bytes) -> tuple[int, int, bool]:
    """Its width and height, and whether it is in CMYK."""
    image = _pillow().open(BytesIO(jpeg))
    return image.width, image.height, image.mode == "CMYK"


def _jpeg(image: Any, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", **options)
    return file.getvalue()

"""The user's own pictures. Nothing else needs Pillow, which a browser lacks, and only this imports it.

On the site, `studio/site/pillow.py` stands in for it, and must have whatever is called on here.
"""

import sys
import warnings
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from bookgen.host.files import Files, read_whole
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


def read_picture(files: Files, path: Path) -> bytes:
    too_large = say("pictures.too_many_bytes", name=path.name, most=limits.IMAGE_BYTES // 10**6)
    return read_whole(files, path, limits.IMAGE_BYTES, too_large)


@lru_cache(maxsize=16)
def pixels_of(data: bytes, name: str) -> tuple[int, int]:
    """Across and down, when it is upright. It is decoded, so that damage shows at once."""
    image = decode(data, name)
    return image.width, image.height


def decode(data: bytes, name: str, *, keep_inks: bool = False) -> Any:
    """The picture upright, as RGB or RGBA in sRGB. With `keep_inks`, one in CMYK stays so."""
    pillow = _pillow()
    from PIL import ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image = pillow.open(BytesIO(data), formats=("JPEG", "PNG", "TIFF", "WEBP"))
            if image.width * image.height > limits.IMAGE_PIXELS or max(image.size) > limits.IMAGE_SIDE:
                raise pillow.DecompressionBombError
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            profile = image.info.get("icc_profile")
            if image.mode == "CMYK" and keep_inks:
                return image
            if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
                image = image.convert("I").point(lambda value: value / 256).convert("L")
            mode = "RGBA" if image.has_transparency_data else "RGB"
            plain = image.convert(mode)  # always a copy: a WebP keeps its decoder, which is twice its size
            return _in_srgb(image, plain, profile) if profile else plain
    except BookgenError:
        raise
    except pillow.DecompressionBombError as error:
        most = limits.IMAGE_PIXELS // 10**6
        raise BookgenError(
            say("pictures.too_many_pixels", name=name, most=most, side=limits.IMAGE_SIDE)
        ) from error
    except MemoryError as error:
        raise BookgenError(say("pictures.no_memory", name=name)) from error
    except Exception as error:  # Pillow meets a damaged file with errors of every type
        raise BookgenError(say("pictures.damaged", name=name)) from error


def _in_srgb(image: Any, plain: Any, profile: bytes) -> Any:
    """`plain` is the picture as RGB or RGBA. A profile that is damaged is passed over, as viewers do."""
    from PIL import ImageCms

    mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB")
    try:
        srgb = ImageCms.createProfile("sRGB")
        true: Any = ImageCms.profileToProfile(image.convert(mode), BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return plain
    if plain.mode == "RGBA":
        true.putalpha(plain.getchannel("A"))
    true.info.clear()
    return true


def resized(image: Any, size: tuple[int, int], part: tuple[float, ...]) -> Any:
    """`part` has the left, top, right and bottom of what is kept, as shares of the picture's sides."""
    box = [share * side for share, side in zip(part, 2 * image.size, strict=True)]
    return image.resize(size, _pillow().Resampling.LANCZOS, box)


def is_light_on_clear(image: Any) -> bool:
    """Whether it has clear parts, and the rest would be lost on white."""
    from PIL import ImageStat

    if image.mode != "RGBA" or image.getchannel("A").getextrema() != (0, 255):
        return False
    return bool(ImageStat.Stat(image.convert("L"), image.getchannel("A")).mean[0] > 225)


def heaviest_spot(image: Any) -> float:
    """Of a picture in CMYK, from 0 to 4."""
    return 4 * _ink_extremes(image)[1] / 255


def jpeg_within_ink(image: Any, most: float) -> bytes:
    """A picture in CMYK as it is, but for spots with more than `most`, whose three colours are thinned.
    JPEG overshoots at sharp edges, so the aim is lowered until the file itself keeps to the limit."""
    from PIL import Image, ImageMath

    def thinned(plate: Any, limit: int) -> Any:
        def ink(of: Any) -> Any:
            colours = of["c"] + of["m"] + of["y"]
            return of["plate"] * of["min"](colours, limit - of["k"]) / of["max"](colours, 1)

        return ImageMath.lambda_eval(ink, plate=plate, **plates).convert("L")

    plates = dict(zip("cmyk", image.split(), strict=True))
    for aim in (most - step / 10 for step in range(10)):
        inks = [*(thinned(plates[name], int(255 * aim)) for name in "cmy"), plates["k"]]
        jpeg = _jpeg(Image.merge("CMYK", inks), quality=98, subsampling=0)
        if heaviest_spot(Image.open(BytesIO(jpeg))) <= most:
            break
    return jpeg


def on_ground(image: Any, size: tuple[int, int], ground: str = "white") -> Any:
    """A decoded picture in RGB, cropped to fill `size`."""
    from PIL import Image, ImageOps

    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    paper = Image.new("RGB", size, ground)
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    return paper


def has_colour(image: Any) -> bool:
    """Of one in RGB. A scan of a pencil drawing has a faint cast, and a JPEG has coloured specks."""
    from PIL import ImageChops

    tints = ImageChops.difference(image, image.convert("L").convert("RGB")).histogram()
    tinted = sum(count for value, count in enumerate(tints) if value % 256 > 24)
    return bool(tinted > image.width * image.height / 200)


def grey_jpeg(image: Any) -> bytes:
    return _jpeg(image.convert("L"), quality=90)


def cmyk_jpeg(
    image: Any, size: tuple[int, int], inks: Callable[..., tuple[float, ...]], ground: str = "white"
) -> bytes:
    """A decoded picture on its ground, cropped to fill `size`. `inks` separates a red, a green and a blue."""
    from PIL import ImageFilter

    paper = on_ground(image, size, ground)
    # Between the table's points the inks are averaged, so they keep within any limit there too.
    table = ImageFilter.Color3DLUT.generate(17, inks, channels=4, target_mode="CMYK")
    return _jpeg(paper.filter(table), quality=95, subsampling=0)


@lru_cache(maxsize=32)
def square_jpegs(
    data: bytes, name: str, most: int, inks: Callable[..., tuple[float, ...]]
) -> tuple[bytes, bytes, bytes]:
    """A picture without its blank edges, in the middle of a white square of at most this many pixels a side:
    in grey, small for a screen, and in CMYK unless it has no colour."""
    image = decode(data, name)
    from PIL import Image

    white = Image.new("RGB", image.size, "white")
    white.paste(image, mask=image if image.mode == "RGBA" else None)
    if not (inked := white.point(lambda value: 255 * (value < 240)).getbbox()):
        raise BookgenError(say("cell_pictures.blank", name=name))
    image = white.crop(inked)
    image.thumbnail((most, most), Image.Resampling.LANCZOS)
    side = max(image.size)
    paper, corner = Image.new("RGB", (side, side), "white"), [(side - length) // 2 for length in image.size]
    paper.paste(image, (corner[0], corner[1]))
    grey, colour = grey_jpeg(paper), cmyk_jpeg(paper, paper.size, inks) if has_colour(paper) else b""
    paper.thumbnail((_SCREEN_PIXELS, _SCREEN_PIXELS), Image.Resampling.LANCZOS)
    return grey, _jpeg(paper, quality=85), colour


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
            return _ink_extremes(image)
    except Exception:  # Pillow meets a damaged file with errors of every type
        return None


def _ink_extremes(image: Any) -> tuple[int, int]:
    inks = _pillow().frombuffer("L", (4 * image.width, image.height), image.tobytes("raw", "CMYK"))
    least, most = inks.reduce((4, 1)).getextrema()
    return least, most


def jpeg_header(jpeg: bytes) -> tuple[int, int, bool]:
    """Its width and height, and whether it is in CMYK."""
    image = _pillow().open(BytesIO(jpeg))
    return image.width, image.height, image.mode == "CMYK"


def jpeg_of_pixels(rgbx: bytes, width: int, height: int) -> bytes:
    """Each pixel is red, green, blue and a spare byte."""
    return _jpeg(_pillow().frombytes("RGB", (width, height), rgbx, "raw", "RGBX"), quality=92, subsampling=0)


def _jpeg(image: Any, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", **options)
    return file.getvalue()

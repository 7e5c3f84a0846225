"""Pillow has no wheel for a browser. This has as much of it as `host/pictures.py` uses, under Pillow's own
names, so that the rules about pictures stay there. The browser decodes, and `web/site/pixels.js`
does the sums."""

import struct
import sys
from collections.abc import Callable, Sequence
from hashlib import sha256
from io import BytesIO
from itertools import product
from math import fsum
from types import SimpleNamespace
from typing import Any, ClassVar

from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

_Size = tuple[int, int]
_GROUNDS = {"white": 255, "black": 0}
_PNG, _JPEG, _TIFF = b"\x89PNG\r\n\x1a\n", b"\xff\xd8", (b"II*\0", b"MM\0*")


class UndecodedError(BaseException):
    """No fault of the picture's, so it passes every handler of those."""


class _TooManyPixelsError(Exception):
    pass


class _Pixels:
    """A picture in any mode, at four bytes to a pixel."""

    #: The module `pixels.js`.
    js: ClassVar[Any]

    def __init__(self, held: Any, mode: str) -> None:
        self.held, self.mode = held, mode
        self.info: dict[str, bytes] = {}

    width = property(lambda self: self.held.width)
    height = property(lambda self: self.held.height)
    size = property(lambda self: (self.width, self.height))
    has_transparency_data = property(lambda self: self.mode == "RGBA")

    def load(self) -> None:
        """It is decoded already."""

    def convert(self, mode: str) -> "_Pixels":
        return _Pixels(self.js.grey(self.held) if mode == "L" else self.held, mode)

    def getchannel(self, name: str) -> "_Pixels":
        return _Pixels(self.js.channel(self.held, self.mode.index(name)), "L")

    def histogram(self, mask: "_Pixels | None" = None) -> list[int]:
        return list(self.js.histogram(self.held, mask and mask.held).to_py())[: 256 * len(self.mode)]

    def getextrema(self) -> tuple[int, int]:
        values = [value for value, count in enumerate(self.histogram()) if count]
        return values[0], values[-1]

    def getbbox(self) -> tuple[int, ...] | None:
        return tuple(self.js.bounds(self.held)) or None

    def point(self, change: Callable[[int], int]) -> "_Pixels":
        return _Pixels(self.js.mapped(self.held, bytes(map(change, range(256)))), self.mode)

    def filter(self, table: bytes) -> "_Pixels":
        return _Pixels(self.js.separated(self.held, table), "CMYK")

    def resize(self, size: _Size, resample: None, box: Sequence[float] = ()) -> "_Pixels":
        return _Pixels(self.js.resized(self.held, *size, *(box or (0, 0, *self.size))), self.mode)

    def crop(self, box: Sequence[int]) -> "_Pixels":
        return self.resize((box[2] - box[0], box[3] - box[1]), None, box)

    def thumbnail(self, size: _Size, resample: None) -> None:
        if (scale := min(size[0] / self.width, size[1] / self.height)) < 1:
            across, down = (max(1, round(side * scale)) for side in self.size)
            self.held = self.resize((across, down), None).held

    def paste(self, other: "_Pixels", box: _Size = (0, 0), mask: "_Pixels | None" = None) -> None:
        """The only mask is a picture's own clearness."""
        self.js.paste(self.held, other.held, *box)

    def save(self, file: BytesIO, kind: str, quality: int, subsampling: int = 0) -> None:
        file.write(self.js.jpeg(self.held, len(self.mode), quality).to_bytes())


class _Jpeg:
    """One that bookgen has made. PDFium decodes it, which needs no waiting. Its plates cannot be had."""

    def __init__(self, data: bytes) -> None:
        at = 2
        while not (0xC0 <= data[at + 1] <= 0xCF and data[at + 1] not in (0xC4, 0xC8, 0xCC)):
            at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
        self.height, self.width, plates = struct.unpack_from(">HHB", data, at + 5)
        self.mode, self._data = {1: "L", 3: "RGB", 4: "CMYK"}[plates], data

    def convert(self, mode: str) -> _Pixels:
        from pypdfium2 import PdfDocument, PdfImage, PdfMatrix

        with PdfDocument.new() as document:
            page, image = document.new_page(self.width, self.height), PdfImage.new(document)
            image.load_jpeg(BytesIO(self._data), inline=True)
            image.set_matrix(PdfMatrix().scale(self.width, self.height))
            page.insert_obj(image)
            drawn = page.render(rev_byteorder=True, prefer_bgrx=True)
            return _Pixels(_Pixels.js.taken(bytes(drawn.buffer), self.width, self.height), mode)


def _open(file: BytesIO, formats: Sequence[str] = ("JPEG",)) -> _Pixels | _Jpeg:
    data = file.getvalue()
    if tuple(formats) == ("JPEG",):
        return _Jpeg(data)
    if data.startswith(_TIFF):
        raise BookgenError(say("site.no_tiff"))
    if data.startswith(_PNG):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(_JPEG):
        width, height = (header := _Jpeg(data)).width, header.height
    elif data[:4] + data[8:12] == b"RIFFWEBP":
        width = height = 0  # at most 16,383 a side, which a browser can decode before it is refused
    else:
        raise ValueError("a browser reads more formats than the command does")
    if width * height > limits.IMAGE_PIXELS:
        raise _TooManyPixelsError
    if (held := _Pixels.js.decoded(sha256(data).hexdigest(), data)) is None:
        raise UndecodedError
    return _Pixels(held, "RGBA" if held.clear else "RGB")


def _new(mode: str, size: _Size, ground: str) -> _Pixels:
    return _Pixels(_Pixels.js.blank(*size, _GROUNDS[ground]), mode)


def _from_bytes(mode: str, size: _Size, data: bytes, decoder: str, packing: str) -> _Pixels:
    return _Pixels(_Pixels.js.taken(data, *size), mode)


def _fit(image: _Pixels, size: _Size, resample: None) -> _Pixels:
    scale = min(image.width / size[0], image.height / size[1])
    x, y = ((whole - kept * scale) / 2 for whole, kept in zip(image.size, size, strict=True))
    return image.resize(size, resample, (x, y, image.width - x, image.height - y))


def _stat(image: _Pixels, mask: _Pixels) -> SimpleNamespace:
    counts = image.histogram(mask)
    return SimpleNamespace(mean=[fsum(value * count for value, count in enumerate(counts)) / fsum(counts)])


def _table(side: int, inks: Callable[..., Sequence[float]], channels: int, target_mode: str) -> bytes:
    points = product([step / (side - 1) for step in range(side)], repeat=3)
    return bytes(round(255 * ink) for light in points for ink in inks(*light))


def _difference(one: _Pixels, other: _Pixels) -> _Pixels:
    return _Pixels(_Pixels.js.difference(one.held, other.held), one.mode)


def stand_in(pixels: Any) -> None:
    """pypdf and ReportLab must first have found that there is no Pillow, or they would call on this."""
    import pypdf  # noqa: F401

    import bookgen.pages.render  # noqa: F401

    _Pixels.js, group = pixels, SimpleNamespace
    sys.modules["PIL"] = group(  # type: ignore[assignment]
        Image=group(
            open=_open,
            new=_new,
            frombytes=_from_bytes,
            Resampling=group(LANCZOS=None),
            DecompressionBombError=_TooManyPixelsError,
        ),
        ImageChops=group(difference=_difference),
        ImageFilter=group(Color3DLUT=group(generate=_table)),
        # The browser has turned the picture upright, and put it in sRGB.
        ImageOps=group(fit=_fit, exif_transpose=lambda image, in_place: None),
        ImageStat=group(Stat=_stat),
    )

"""Pictures of a PDF's pages."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import Any

from bookgen.host.letters import outline_letters
from bookgen.host.pictures import jpeg_of_pixels
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH, MM
from bookgen.pages.layout.shapes import Box

MOST_PIXELS = 150_000_000


def render_png(pdf_bytes: bytes, dpi: int) -> bytes:
    """The first page in grey. The file records its resolution, so that it is placed at its true size."""
    from pypdfium2 import PdfDocument

    with PdfDocument(pdf_bytes) as pdf:
        width, height = (max(1, round(side * dpi / INCH)) for side in pdf[0].get_size())
        if width * height > MOST_PIXELS:
            raise SettingError("dpi", say("pictures.large_png", dpi=dpi, width=width, height=height))
        bitmap = rasterise(pdf, 0, width, height, grey=True)
    return encode_png(bitmap, dpi)


def page_pngs(pdf_bytes: bytes, dpi: int) -> Iterator[bytes]:
    """Each page in turn: in colour if it has any, or else in grey."""
    from pypdfium2 import PdfDocument

    with PdfDocument(pdf_bytes) as pdf:
        for index in range(len(pdf)):
            width, height = (round(side * dpi / INCH) for side in pdf.get_page_size(index))
            small = bytes(rasterise(pdf, index, 128, 128, grey=False).buffer)
            is_grey = small[::3] == small[1::3] == small[2::3]
            yield encode_png(rasterise(pdf, index, width, height, grey=is_grey), dpi)


def render_jpeg(pdf_bytes: bytes, width: int, height: int, page: Box) -> bytes:
    """In RGB. `page` is where the first page lies, in pixels: it may reach beyond the picture."""
    from pypdfium2 import PdfDocument, raw

    bitmap = _paper(width, height, raw.FPDFBitmap_BGRx)
    with PdfDocument(pdf_bytes) as pdf:
        _paint(bitmap, pdf, 0, page)
    return jpeg_of_pixels(bytes(bitmap.buffer), width, height)


def laid_over(ground: bytes, pdf_bytes: bytes, places: Mapping[int, Box]) -> Any:
    """Pages, by their numbers, over a PDF that has a point for each pixel. A bitmap in RGB."""
    from pypdfium2 import PdfDocument

    with PdfDocument(ground) as under, PdfDocument(pdf_bytes) as pdf:
        width, height = map(round, under.get_page_size(0))
        bitmap = rasterise(under, 0, width, height, grey=False)
        for number, box in places.items():
            _paint(bitmap, pdf, number - 1, box)
    return bitmap


def rasterise(pdf: Any, index: int, width: int, height: int, *, grey: bool) -> Any:
    """A page of an open document as a bitmap of just this many pixels. (pypdfium2's own `render` rounds up,
    so that a rounding error in an exact size costs a whole pixel.)"""
    from pypdfium2 import raw

    bitmap = _paper(width, height, raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGR)
    _paint(bitmap, pdf, index, Box(0, 0, width, height))
    return bitmap


def _paper(width: int, height: int, format: int) -> Any:
    from pypdfium2 import PdfBitmap

    bitmap = PdfBitmap.new_native(width, height, format)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    return bitmap


def _paint(bitmap: Any, pdf: Any, index: int, pixels: Box) -> None:
    from pypdfium2 import raw

    order = 0 if bitmap.n_channels == 1 else raw.FPDF_REVERSE_BYTE_ORDER
    with closing(pdf[index]) as page:
        outline_letters(page)
        raw.FPDF_RenderPageBitmap(bitmap, page, *map(round, pixels), 0, order)


def encode_png(bitmap: Any, dpi: int | None = None) -> bytes:
    """A bitmap of pypdfium2's, in grey or RGB. Line art packs well without PNG's filters."""
    pixels, length = memoryview(bitmap.buffer), bitmap.width * bitmap.n_channels
    rows = b"".join(b"\0" + pixels[start : start + length] for start in range(0, len(pixels), bitmap.stride))
    colour_type = 0 if bitmap.n_channels == 1 else 2
    chunks = [b"IHDR" + struct.pack(">IIBBxxx", bitmap.width, bitmap.height, 8, colour_type)]
    if dpi:
        per_metre = round(dpi * 1000 * MM / INCH)
        chunks.append(b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1))
    chunks += [b"IDAT" + zlib.compress(rows, 4), b"IEND"]
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)

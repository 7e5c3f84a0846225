"""Pictures of a PDF's pages."""

import struct
import zlib
from contextlib import closing
from typing import Any

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH, MM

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


def rasterise(pdf: Any, index: int, width: int, height: int, *, grey: bool) -> Any:
    """A page of an open document as a bitmap of just this many pixels. (pypdfium2's own `render` rounds up,
    so that a rounding error in an exact size costs a whole pixel.)"""
    from pypdfium2 import PdfBitmap, raw

    bitmap = PdfBitmap.new_native(width, height, raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    order = 0 if grey else raw.FPDF_REVERSE_BYTE_ORDER
    with closing(pdf[index]) as page:
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, order)
    return bitmap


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

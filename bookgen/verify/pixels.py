"""Pictures as a byte of grey for each pixel. PDFium draws a page, and so decodes a picture put on one."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bookgen.host.letters import outline_letters
from bookgen.host.pictures import ink_range, jpeg_header
from bookgen.model.diagnostics import say
from bookgen.verify.report import UnreadableError, damage_as

_MOST_PIXELS = 150_000_000
#: A page that one picture fills. Object 6 averages four inks, rounds, and stops one step short of white.
_ONE_PICTURE = b"""%%PDF-1.4
1 0 obj <</Type/Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type/Pages /Count 1 /Kids[3 0 R]>> endobj
3 0 obj <</Type/Page /MediaBox[0 0 1 1] /Contents 4 0 R /Resources<</XObject<</I 5 0 R>>>>>> endobj
4 0 obj <</Length 5>> stream\n/I Do\nendstream endobj
5 0 obj <</Subtype/Image /Width %d /Height %d %s /Length %d>> stream\n%s\nendstream endobj
6 0 obj <</FunctionType 4 /Domain[0 1 0 1 0 1 0 1] /Range[0 0.997] /Length 29>>
stream\n{add add add 4 div 0.002 add}\nendstream endobj
trailer <</Root 1 0 R>>"""


def rasterise(
    pdf: bytes,
    width: int,
    height: int,
    number: int = 1,
    plates: int = 1,
    *,
    hinted: bool = False,
    at: Sequence[int] = (),
) -> bytes:
    """A page at just this many pixels: in grey, or with three plates in blue, green and red. An earlier
    release's PNG files have `hinted` letters. The page fills the picture unless `at` gives its x, y, width
    and height: cutting a whole page down instead can shift an enlarged photograph by a pixel."""
    from pypdfium2 import PdfBitmap, PdfDocument, raw

    with damage_as(lambda cause: say("verify.file.pdf", cause=cause)), PdfDocument(pdf) as document:
        format = raw.FPDFBitmap_Gray if plates == 1 else raw.FPDFBitmap_BGR
        page, bitmap = document[number - 1], PdfBitmap.new_native(width, height, format)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        if not hinted:
            outline_letters(page)
        raw.FPDF_RenderPageBitmap(bitmap, page, *(at or (0, 0, width, height)), 0, 0)
        return bytes(bitmap.buffer)


def _decoded(data: bytes, width: int, height: int, entries: str, plates: int = 1) -> bytes:
    return rasterise(
        _ONE_PICTURE % (width, height, entries.encode(), len(data), data), width, height, 1, plates
    )


def most_ink(data: bytes, width: int, height: int, *, jpeg: bool, turned: bool) -> float:
    """Of a picture in CMYK, from 0 to 4."""
    if jpeg and (inks := ink_range(data)):
        return 4 * (inks[1] if turned else 255 - inks[0]) / 255
    # Slower, and needs no Pillow. PDFium shows no plates, so it adds them as spot colours.
    entries = "/ColorSpace[/DeviceN[/a/b/c/d]/DeviceGray 6 0 R] /BitsPerComponent 8"
    entries += " /Filter/DCTDecode" if jpeg else ""
    entries += " /Decode[1 0 1 0 1 0 1 0]" if turned else ""
    whole = data.rstrip().endswith(b"\xff\xd9") if jpeg else len(data) >= 4 * width * height
    # Bare paper shows wherever PDFium has given up.
    if not whole or width * height > _MOST_PIXELS or 255 in (means := _decoded(data, width, height, entries)):
        raise UnreadableError(say("verify.file.picture"))
    return 4 * next(mean for mean in range(254, -1, -1) if mean in means) / 255


class ReadPng(NamedTuple):
    width: int
    height: int
    #: None if it is not in grey alone.
    pixels: bytes | None
    #: Pixels to the inch, if it states one figure for both ways.
    dpi: float | None


@damage_as(lambda cause: say("verify.file.png", cause=cause))
def read_png(data: bytes, *, in_colour: bool = False) -> ReadPng:
    """`in_colour`, one in RGB is read too, at three bytes to a pixel."""
    chunks, start = defaultdict[bytes, list[bytes]](list), 8
    while b"IEND" not in chunks:
        end = start + 8 + int.from_bytes(data[start : start + 4])
        if (
            data[:8] != b"\x89PNG\r\n\x1a\n"
            or zlib.crc32(data[start + 4 : end]).to_bytes(4) != data[end : end + 4]
        ):
            raise UnreadableError(say("verify.file.png", cause=say("verify.cause.checksum")))
        chunks[data[start + 4 : start + 8]].append(data[start + 8 : end])
        start = end + 4
    if others := sorted(chunks.keys() - {b"IHDR", b"pHYs", b"IDAT", b"IEND"}):
        cause = say("verify.cause.chunk", name=others[0].decode("latin-1"))
        raise UnreadableError(say("verify.file.png", cause=cause))
    if start != len(data) or len(chunks[b"IHDR"]) > 1 or len(chunks[b"pHYs"]) > 1:
        raise UnreadableError(say("verify.file.png", cause=say("verify.cause.surplus")))
    across, down, in_metres = struct.unpack(">IIB", chunks[b"pHYs"][0]) if chunks[b"pHYs"] else (0, 0, 0)
    dpi = across * 0.0254 if in_metres and across == down else None
    width, height, bits, coloured, interlaced = struct.unpack(">IIBBxxB", chunks[b"IHDR"][0])
    plates = 3 if in_colour and coloured == 2 else 1
    if (coloured and plates == 1) or bits > 8:
        return ReadPng(width, height, None, dpi)
    if interlaced or width * height > _MOST_PIXELS:
        cause = say("verify.cause.interlaced" if interlaced else "verify.cause.too_large")
        raise UnreadableError(say("verify.file.png", cause=cause))
    packed, length = b"".join(chunks[b"IDAT"]), height * (1 + (width * plates * bits + 7) // 8)
    if len(zlib.decompressobj().decompress(packed, length + 1)) < length:
        raise UnreadableError(say("verify.file.png", cause=say("verify.cause.cut")))
    depth = f"/BitsPerComponent {bits}"
    coding = f"/Filter/FlateDecode /DecodeParms<</Predictor 15 /Colors {plates} /Columns {width} {depth}>>"
    pixels = _decoded(
        packed, width, height, f"/ColorSpace/Device{'RGB' if coloured else 'Gray'} {depth} {coding}", plates
    )
    return ReadPng(width, height, pixels, dpi)


@damage_as(lambda _: say("verify.file.picture"))
def read_jpeg(data: bytes) -> ReadPng:
    """One in RGB, at three bytes to a pixel."""
    width, height, is_cmyk = jpeg_header(data)
    if is_cmyk or not data.endswith(b"\xff\xd9") or width * height > _MOST_PIXELS:
        raise UnreadableError(say("verify.file.picture"))
    entries = "/ColorSpace/DeviceRGB /BitsPerComponent 8 /Filter/DCTDecode"
    return ReadPng(width, height, _decoded(data, width, height, entries, 3), None)

"""Pictures of a PDF's pages."""

from io import BytesIO
from typing import TYPE_CHECKING, Any

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 150_000_000


def render_png(pdf_bytes: bytes, dpi: int) -> bytes:
    """The first page in grey. The file records its resolution, so that it is placed at its true size."""
    from pypdfium2 import PdfDocument

    with PdfDocument(pdf_bytes) as pdf:
        width, height = (max(1, round(side * dpi / 72)) for side in pdf[0].get_size())
        if width * height > MOST_PIXELS:
            raise SettingError("dpi", say("pictures.large_png", dpi=dpi, width=width, height=height))
        image = rasterise(pdf, 0, width, height, grey=True)
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()


def rasterise(pdf: Any, index: int, width: int, height: int, *, grey: bool) -> "Image":
    """A page of an open document at just this many pixels. (pypdfium2's own `render` rounds up, so that a
    rounding error in an exact size costs a whole pixel.)"""
    from pypdfium2 import PdfBitmap, raw

    page = pdf[index]
    bitmap = PdfBitmap.new_native(width, height, raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    image: Image = bitmap.to_pil().copy()
    bitmap.close()
    page.close()
    return image

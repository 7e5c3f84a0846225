"""A contact sheet: every page of a PDF on one picture, in spreads as the bound book will open."""

from math import ceil, sqrt

from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.render.png import encode_png, rasterise
from bookgen.pages.theme.inks import grey
from bookgen.pages.theme.typeface import default_typeface

# Pages are this many pixels along their longer side, until the pages of a long book reach the total.
_PAGE_SIDE = 420
_ALL_PAGES = 16_000_000
_TABLE, _FOLD, _LABEL = (208, 208, 208, 255), (170, 170, 170, 255), grey(1 - 50 / 255)


def contact_sheet(pdf_bytes: bytes) -> bytes:
    """A PNG with each page's place in the file under it. The first page is a right-hand one."""
    from pypdfium2 import PdfBitmap, PdfDocument, raw

    typeface, labels = default_typeface(), []
    with PdfDocument(pdf_bytes) as pdf:
        sizes = [pdf.get_page_size(index) for index in range(len(pdf))]
        widest, tallest = map(max, zip(*sizes, strict=True))
        scale = min(_PAGE_SIDE / max(widest, tallest), sqrt(_ALL_PAGES / (len(pdf) * widest * tallest)))
        width, height = ceil(widest * scale), ceil(tallest * scale)
        gap = max(8, max(width, height) // 20)
        type_size = max(11, round(0.75 * gap))
        across, down = 2 * width + gap, height + gap + type_size

        spreads = len(pdf) // 2 + 1
        rows = ceil(spreads / ceil(sqrt(spreads * down / across)))
        columns = ceil(spreads / rows)
        whole = columns * across + gap, rows * down + gap
        sheet = PdfBitmap.new_native(*whole, raw.FPDFBitmap_BGR)
        sheet.fill_rect(_TABLE, 0, 0, *whole)
        pixels = memoryview(sheet.buffer).cast("B")
        for number, size in enumerate(sizes, 1):
            spread, on_right = divmod(number, 2)
            row, column = divmod(spread, columns)
            fold, top = gap + column * across + width, gap + row * down
            wide, tall = (max(1, round(side * scale)) for side in size)
            left = fold if on_right else fold - wide
            page = bytes(rasterise(pdf, number - 1, wide, tall, grey=False).buffer)
            for line in range(tall):
                start = (top + line) * sheet.stride + 3 * left
                pixels[start : start + 3 * wide] = page[3 * wide * line : 3 * wide * (line + 1)]
            sheet.fill_rect(_FOLD, fold, top, 1, tall)
            x = left + (wide - typeface.width(str(number), "regular", type_size)) / 2
            labels.append(Text(x, top + height + 2 + type_size, str(number), "regular", type_size, _LABEL))
    # The numbers are one more page, with a point for each pixel, laid over the rest.
    with PdfDocument(render_pdf(Document([Page(*whole, tuple(labels))], typeface))) as pdf:
        raw.FPDF_RenderPageBitmap(sheet, pdf[0], 0, 0, *whole, 0, 0)
    return encode_png(sheet)

"""A contact sheet: every page of a PDF on one picture, in spreads as the bound book will open."""

from io import BytesIO
from math import ceil, sqrt

from bookgen.pages.render.png import rasterise
from bookgen.pages.theme.typeface import default_typeface

# Pages are this many pixels along their longer side, until the pages of a long book reach the total.
_PAGE_SIDE = 420
_ALL_PAGES = 16_000_000
_TABLE, _FOLD, _LABEL = (208,) * 3, (170,) * 3, (50,) * 3


def contact_sheet(pdf_bytes: bytes) -> bytes:
    """A PNG with each page's place in the file under it. The first page is a right-hand one."""
    from PIL import Image, ImageDraw, ImageFont
    from pypdfium2 import PdfDocument

    with PdfDocument(pdf_bytes) as pdf:
        sizes = [pdf.get_page_size(index) for index in range(len(pdf))]
        widest, tallest = map(max, zip(*sizes, strict=True))
        scale = min(_PAGE_SIDE / max(widest, tallest), sqrt(_ALL_PAGES / (len(pdf) * widest * tallest)))
        width, height = ceil(widest * scale), ceil(tallest * scale)
        gap = max(8, max(width, height) // 20)
        font = ImageFont.truetype(BytesIO(default_typeface().regular.data), max(11, round(0.75 * gap)))
        across, down = 2 * width + gap, height + gap + round(font.size)

        spreads = len(pdf) // 2 + 1
        rows = ceil(spreads / ceil(sqrt(spreads * down / across)))
        columns = ceil(spreads / rows)
        sheet = Image.new("RGB", (columns * across + gap, rows * down + gap), _TABLE)
        draw = ImageDraw.Draw(sheet)
        for index, size in enumerate(sizes):
            spread, on_right = divmod(index + 1, 2)
            row, column = divmod(spread, columns)
            fold, top = gap + column * across + width, gap + row * down
            page = rasterise(pdf, index, *(max(1, round(side * scale)) for side in size), grey=False)
            left = fold if on_right else fold - page.width
            sheet.paste(page, (left, top))
            draw.line((fold, top, fold, top + page.height - 1), _FOLD)
            draw.text((left + page.width / 2, top + height + 2), str(index + 1), _LABEL, font, anchor="ma")
    file = BytesIO()
    sheet.save(file, "PNG", compress_level=4)
    return file.getvalue()

"""A book's cover, laid out from a config without making its puzzles."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject

from bookgen.host.files import Memory
from bookgen.pages.render.pdf import render_pdf
from bookgen.pipeline import stages
from bookgen.products.job import Options
from tests.support.pictures import run

BOOK = {
    "title": "Sunday Sudoku",
    "printer": "kdp",
    "page": "6x9",
    "puzzles": "{easy: 12, medium: 12}",
    "magic_squares": "false",
}


def laid_out(cover="true", files=(), **settings):
    settings = {**BOOK, "cover": cover, "puzzles_per_page": 1, **settings}
    text = "".join(f"{key}: {value}\n" for key, value in settings.items())
    memory = Memory(dict(files))
    loaded = stages.load(text, Path("book.yaml"), memory)
    return stages.lay_out(stages.plan(loaded, memory, Path("out"), Options(seed=1)))


def cover_pdf(layout):
    return render_pdf(layout.documents["cover.pdf"])


def said(layout):
    return "\n".join(map(str, stages.report(layout)))


def words_of(layout, panel="front"):
    """As poppler reads them, in capitals."""
    page, width = layout.documents["cover.pdf"].pages[0], layout.book.config.page[0]
    edge = page.bleed + width
    left, right = {
        "back": (0, edge),
        "spine": (edge, page.width - edge),
        "front": (page.width - edge, page.width),
    }[panel]
    area = ("-x", int(left), "-y", 0, "-W", int(right - left), "-H", int(page.height))
    return " ".join(
        run("pdftotext", "-raw", *area, "-", "-", input=cover_pdf(layout)).decode().upper().split()
    )


def picture_of(layout, dpi=36):
    return Image.open(BytesIO(run("pdftoppm", "-r", dpi, "-singlefile", "-", input=cover_pdf(layout))))


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def black_pdf(width, height, *, rgb=False, pages=1):
    """Black, with a white bar from 18 to 36 points in from its left edge."""
    writer, file, drawing = PdfWriter(), BytesIO(), DecodedStreamObject()
    drawing.set_data(
        f"{'0 0 0 rg' if rgb else '0 0 0 1 k'} 0 0 18 {height} re 36 0 {width} {height} re f".encode()
    )
    for _ in range(pages):
        writer.add_blank_page(width, height)[NameObject("/Contents")] = writer._add_object(drawing)
    writer.write(file)
    return file.getvalue()

"""A user's PDF is made here by ReportLab's own drawing calls, and what is placed is read back by poppler."""

import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, TextStringObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from bookgen.host.files import Memory
from bookgen.host.user_pdf import breaches, read_pdf
from bookgen.model.errors import BookgenError
from bookgen.model.printers import PRINTERS
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Box, Inserted
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.render.pdf_internals import initial_font
from bookgen.pages.render.svg import render_svg
from bookgen.pages.theme.typeface import default_typeface

SIZE = (432, 648)


def made(draw=lambda canvas: None, size=SIZE):
    canvas = Canvas(BytesIO(), size, initialFontName=initial_font(), invariant=1)
    canvas.drawString(100, 300, "More books")
    draw(canvas)
    return canvas.getpdfdata()


def read(data):
    return read_pdf(Memory({"advert.pdf": data}), Path("advert.pdf"))


def placed(page):
    return Page(page.width, page.height, (Inserted(Box(0, 0, page.width, page.height), page),))


def picture(mode, colour, pixels):
    file = BytesIO()
    Image.new(mode, (pixels, pixels), colour).save(file, "JPEG")
    return lambda canvas: canvas.drawImage(ImageReader(BytesIO(file.getvalue())), 100, 100, 72, 72)


def raster(data):
    return subprocess.run(
        ["pdftoppm", "-r", "36", "-gray"], input=data, capture_output=True, check=True
    ).stdout


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_page_is_placed_as_it_looks_without_its_links_and_scripts(turn, tmp_path):
    def draw(canvas):
        canvas.rect(60, 60, 90, 30, fill=1, stroke=0)
        canvas.linkURL("https://example.com", (0, 0, 9, 9))

    writer, file = PdfWriter(clone_from=BytesIO(made(draw))), BytesIO()
    script = DictionaryObject(
        {NameObject("/S"): NameObject("/JavaScript"), NameObject("/JS"): TextStringObject("1")}
    )
    writer.pages[0][NameObject("/AA")] = DictionaryObject({NameObject("/O"): script})
    writer.pages[0].rotate(turn)
    writer.write(file)
    (page,) = read(file.getvalue())
    document = Document([placed(page)] * 2, default_typeface(), "bare")
    data = render_pdf(document)
    assert data == render_pdf(document)
    assert not any(word in data for word in (b"/Annots", b"example.com", b"JavaScript", b"/Info"))
    assert data.count(b"/FontFile2") == 1
    ours, theirs = raster(data), raster(file.getvalue())
    assert sum(abs(a - b) > 128 for a, b in zip(ours, theirs, strict=False)) < 20
    (tmp_path / "out.pdf").write_bytes(data)
    subprocess.run(["qpdf", "--check", tmp_path / "out.pdf"], capture_output=True, check=True)
    assert b"data:image/png" in render_svg(placed(page), default_typeface())


def text_in(font, size):
    return lambda canvas: (canvas.setFont(font or initial_font(), size), canvas.drawString(100, 100, "Hello"))


def box_in(setter, *values):
    return lambda canvas: (getattr(canvas, setter)(*values), canvas.rect(99, 99, 9, 9, fill=1))


@pytest.mark.parametrize(
    ("data", "printer", "expected"),
    [
        (lambda: made(), "ingram", []),
        (lambda: made(size=(612, 792)), "kdp", ["size"]),
        (lambda: made(text_in("Times-Roman", 12)), "kdp", ["fonts"]),
        (lambda: made(text_in(None, 5)), "kdp", ["type"]),
        (lambda: made(box_in("setFillColorRGB", 0, 0, 0)), "kdp", []),
        (lambda: made(box_in("setFillColorRGB", 1, 0, 0)), "ingram", ["rgb", "colour"]),
        (lambda: made(box_in("setFillColorCMYK", 1, 1, 1, 1)), "ingram", ["ink"]),
        (lambda: made(box_in("setFillAlpha", 0.5)), "ingram", ["transparency"]),
        (lambda: made(picture("L", 90, 300)), "kdp", []),
        (lambda: made(picture("L", 90, 100)), "kdp", ["resolution"]),
        (lambda: made(picture("CMYK", (0, 0, 0, 60), 300)), "ingram", []),
        (lambda: made(picture("CMYK", (250, 250, 250, 250), 300)), "ingram", ["ink"]),
        (lambda: made(lambda canvas: canvas.line(5, 300, 50, 300)), "kdp", ["margin"]),
        (lambda: made(lambda canvas: canvas.textAnnotation("Mend this")), "home", ["comments"]),
    ],
)
def test_each_broken_rule_is_named_and_no_other(data, printer, expected):
    found = breaches(read(data())[0], PRINTERS[printer], SIZE, margins=(36, 36, 36, 36))
    assert [each.cause.key.removeprefix("user_pdf.") for each in found] == expected
    assert all(str(each.cause) for each in found)


def locked():
    writer, file = PdfWriter(clone_from=BytesIO(made())), BytesIO()
    writer.encrypt("secret")
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "said"),
    [(lambda: b"Dear reader", "not a PDF"), (lambda: made()[:900], "damaged"), (locked, "locked")],
)
def test_a_file_that_cannot_be_placed_is_refused_by_name(data, said):
    with pytest.raises(BookgenError, match=f"advert.pdf is {said}"):
        read(data())

import re
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from bookgen.host.files import DISK
from bookgen.model.errors import SettingError
from bookgen.pages.layout.grid import draw_figure
from bookgen.pages.layout.page import Bookmark, Document, Link, Page
from bookgen.pages.layout.shapes import Box, Group, Scatter, Text
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.theme.families import OwnFamily
from bookgen.pages.theme.font_file import read_font
from bookgen.pages.theme.typeface import Typeface
from tests.support.figures import ANSWERS, STYLES
from tests.support.fonts import FONTS
from tests.support.pictures import pdf_of, run

TITLE = "Łatwe Şığ Судоку & <más>"
PROFILES = ("screen", "bare", "x1a")


def pages():
    grid = draw_figure(ANSWERS["x"], 20, 60, 20, STYLES["home"]).shapes
    first = Page(
        288,
        360,
        (Text(20, 30, TITLE, "bold", 14), Text(20, 50, r"(a\) Tj (b", "regular", 9), *grid),
        links=(Link(Box(20, 10, 100, 30), 2),),
        bookmarks=(Bookmark(TITLE), Bookmark("Inner", 1)),
    )
    return first, Page(288, 360, grid, bookmarks=(Bookmark("Second"),)), Page(288, 360)


def book(profile):
    return pdf_of(*pages(), profile=profile, title=TITLE, author="Ñu", language="es", year=2027)


@pytest.mark.parametrize("profile", PROFILES)
def test_a_file_is_sound_and_its_text_comes_back(profile, tmp_path):
    path = tmp_path / "book.pdf"
    path.write_bytes(book(profile))
    run("qpdf", "--check", path)
    assert run("pdftotext", "-enc", "UTF-8", path, "-").decode().splitlines()[:2] == [TITLE, r"(a\) Tj (b"]
    assert re.search(rb"Pages: +3\b", run("pdfinfo", path))
    fonts = run("pdffonts", path).decode().splitlines()[2:]
    assert len(fonts) == 2
    assert all("SourceSansPro" in font and "yes yes yes" in font for font in fonts)
    assert b"Helvetica" not in path.read_bytes()


@pytest.mark.parametrize("profile", PROFILES)
def test_greys_ink_the_black_plate_alone(profile):
    report = run("gs", "-q", "-sDEVICE=inkcov", "-r40", "-o", "-", "-", input=book(profile))
    cyan, magenta, yellow, black = map(float, report.split()[:4])
    assert (cyan, magenta, yellow) == (0, 0, 0)
    assert black > 0.05


@pytest.mark.parametrize("profile", PROFILES)
def test_the_bytes_do_not_depend_on_earlier_files_or_the_date(profile, monkeypatch):
    first = book(profile)
    pdf_of(Page(99, 99, (Text(9, 9, "Ωж é", "bold", 9),)))
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert book(profile) == first


def test_different_files_have_different_identifiers():
    files = (pdf_of(Page(99, 99, (Text(9, 9, text, "bold", 9),))) for text in "12")
    assert len({str(PdfReader(BytesIO(pdf)).trailer["/ID"]) for pdf in files}) == 2


def test_the_screen_profile_has_bookmarks_links_and_metadata():
    reader = PdfReader(BytesIO(book("screen")))
    outer, [inner], second = reader.outline
    assert (outer.title, inner.title, second.title) == (TITLE, "Inner", "Second")
    assert [reader.get_destination_page_number(mark) for mark in (outer, inner, second)] == [0, 0, 1]
    link = reader.pages[0]["/Annots"][0].get_object()
    assert link["/Rect"] == [20, 320, 120, 350]
    assert link["/Dest"][0] == reader.pages[1].indirect_reference
    assert (reader.metadata.title, reader.metadata.author, reader.root_object["/Lang"]) == (TITLE, "Ñu", "es")


def test_the_bare_profile_has_none_of_them():
    pdf = book("bare")
    for key in ("Info", "Outlines", "Annots", "Metadata", "Title", "Producer", "CreationDate"):
        assert f"/{key}".encode() not in pdf


def test_the_x1a_profile_has_what_the_standard_demands():
    pdf = pdf_of(replace(pages()[0], bleed=9), pages()[1], profile="x1a", year=2027)
    reader = PdfReader(BytesIO(pdf))
    assert pdf.startswith(b"%PDF-1.3")
    assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1:2001"
    assert reader.metadata["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
    assert reader.metadata["/Trapped"] == "/False"
    assert reader.metadata.title
    assert reader.metadata.creation_date.year == reader.metadata.modification_date.year == 2027
    [intent] = reader.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert [page["/TrimBox"] for page in reader.pages] == [[9, 9, 279, 351], [0, 0, 288, 360]]
    assert [page["/BleedBox"] for page in reader.pages] == [[0, 0, 288, 360]] * 2
    assert b"/Annots" not in pdf


def test_equal_shared_groups_are_stored_once():
    [grid] = (shape for shape in pages()[1].shapes if isinstance(shape, Group))
    copy = replace(grid, x=5, shapes=(*grid.shapes,)[::-1][::-1])
    assert copy.shapes is not grid.shapes
    assert pdf_of(Page(288, 360, (grid,)), Page(288, 360, (copy, grid))).count(b"/Subtype /Form") == 1


def test_text_may_span_several_font_subsets():
    letters = [chr(code) for code in (*range(0x100, 0x130), *range(0x410, 0x450), *range(0xC0, 0x100))]
    words = ["".join(letters[start::8]) for start in range(8)]
    scatter = Scatter(tuple((10, 20 + 20 * row, word) for row, word in enumerate(words)), "regular", 9)
    pdf = pdf_of(Page(300, 200, (scatter,)))
    assert run("pdftotext", "-enc", "UTF-8", "-", "-", input=pdf).decode().split() == words


def test_two_font_files_may_have_one_name(tmp_path):
    regular, twin = FONTS / "SourceSansPro-Regular.ttf", tmp_path / "twin.ttf"
    twin.write_bytes(regular.read_bytes())
    page = Page(99, 99, (Text(9, 20, "één", "regular", 9), Text(9, 40, "två", "bold", 9)))
    pdf = render_pdf(Document((page,), Typeface(OwnFamily(read_font(DISK, regular), read_font(DISK, twin)))))
    assert run("pdftotext", "-enc", "UTF-8", "-", "-", input=pdf).decode().split() == ["één", "två"]


def test_a_character_that_the_font_lacks_is_refused():
    with pytest.raises(SettingError, match=r"U\+6570"):
        pdf_of(Page(99, 99, (Text(9, 20, "数独", "regular", 9),)))

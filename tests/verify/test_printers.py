"""One spoiled file for each of a printer's rules."""

import shutil
import sys
from functools import partial
from io import BytesIO

import pytest
from PIL import Image
from pypdf.annotations import Link
from pypdf.generic import DictionaryObject, FloatObject, NameObject, RectangleObject

from bookgen.verify.pixels import most_ink
from tests.support.spoil import built, words

CONFIG = """
title: Test
page: 6x9
puzzles: [{size: 4, level: easy, count: %d}]
puzzles_per_page: 1
magic_squares: false
"""
KDP = CONFIG + "printer: kdp\ncover: true\n"


@pytest.fixture(scope="module")
def good_kdp(tmp_path_factory):
    return built(tmp_path_factory, KDP % 16)


@pytest.fixture(scope="module")
def good_ingram(tmp_path_factory):
    picture = tmp_path_factory.mktemp("picture") / "dark.png"
    Image.new("RGB", (60, 90), (20, 0, 40)).save(picture)
    more = (
        f"printer: ingram\nspine: 0.5in\nisbn: 0306406152\nlarge_print: true\ncover: {{image: '{picture}'}}"
    )
    return built(tmp_path_factory, CONFIG % 10 + more)


@pytest.fixture
def kdp(good_kdp, tmp_path):
    return good_kdp.copy(tmp_path)


@pytest.fixture
def ingram(good_ingram, tmp_path):
    return good_ingram.copy(tmp_path)


def test_the_good_books_pass(good_kdp, good_ingram):
    assert good_kdp.faults() == good_ingram.faults() == []


@pytest.mark.parametrize(
    ("page", "operators", "cause"),
    [
        (1, "0 0 0 rg 99 99 9 9 re f", "RGB colour"),
        (1, "0.5 0 0 0 k 99 99 9 9 re f", "coloured ink"),
        (1, "0.95 g 99 99 9 9 re f", "a grey of 5%, and the least is 10%"),
        (1, "0.7 w 99 99 9 9 re S", "a line of 0.7 pt, and the least is 0.75 pt"),
        (1, "0.5 0 0 0.5 0 0 cm 1 w 199 199 9 9 re S", "a line of 0.5 pt"),
        (1, words("small", 99, 99, 6.9), "6.9 pt type, and the least is 7 pt"),
        (1, "26 99 1 1 re f", "from the left edge, inside the margin of 0.375 in"),
        (2, "405 99 1 1 re f", "from the right edge, inside the margin of 0.375 in"),
        (1, "414 99 1 1 re f", "from the right edge, inside the margin of 0.25 in"),
        (2, "17 99 1 1 re f", "from the left edge, inside the margin of 0.25 in"),
        (1, words("T", 99, 626), "from the top edge"),
        (1, words("g", 99, 19), "from the bottom edge"),
        (1, "/Shading sh", 'the operator "sh"'),
    ],
)
def test_rules_of_a_page(kdp, page, operators, cause):
    kdp.paint(page, operators)
    kdp.fails(f"book.pdf, page {page}", cause)


def test_the_outer_margin_is_narrower_than_the_inner(kdp):
    kdp.paint(1, "412 99 1 1 re f")
    kdp.paint(2, "19 99 1 1 re f")
    assert kdp.faults() == []


def test_the_inner_margin_follows_the_real_page_count(kdp):
    kdp.paint(1, "30 99 1 1 re f")
    with kdp.pdf() as writer:
        while len(writer.pages) < 152:
            writer.add_blank_page()
    kdp.fails("page 1", "inside the margin of 0.5 in")


def test_a_rule_broken_on_many_pages_takes_one_line(kdp):
    for page in (1, 2, 3):
        kdp.paint(page, "0 0 0 rg 99 99 9 9 re f")
    assert kdp.report().lines()[1].endswith("on 2 more pages.")
    assert len(kdp.faults()) == 1


def table(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def resource(writer, type, **entries):
    writer.pages[0]["/Resources"].setdefault(NameObject(type), table()).get_object().update(
        table(X=table(**entries))
    )


def add_blanks(writer, count):
    for _ in range(count):
        writer.add_blank_page()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda w: resource(w, "/Font", BaseFont=NameObject("/Helvetica")), "Helvetica is not embedded"),
        (lambda w: resource(w, "/ExtGState", ca=FloatObject(0.5)), "transparency"),
        (lambda w: resource(w, "/ExtGState", BM=NameObject("/Multiply")), "transparency"),
        (lambda w: w.add_outline_item(title="Start", page_number=0), "bookmarks"),
        (lambda w: w.add_annotation(0, Link(rect=(50, 50, 60, 60), target_page_index=1)), "links"),
        (lambda w: w.add_metadata({"/Title": "Test"}), "metadata"),
        (lambda w: w.encrypt(""), "is encrypted"),
        (lambda w: setattr(w.pages[0], "mediabox", RectangleObject((0, 0, 433, 648))), "not 6 x 9 in"),
        (lambda w: w.pages[0].rotate(90), "cropped or turned"),
        (lambda w: add_blanks(w, 1), "needs an even number"),
        (lambda w: add_blanks(w, 4), "blank pages in a row"),
        (lambda w: add_blanks(w, 2), "and was built with"),
        (lambda w: add_blanks(w, 820), "takes 24 to 828"),
        (lambda w: w.pages.__delitem__(slice(22, None)), "has 22 pages, and KDP takes 24 to 828"),
    ],
)
def test_rules_of_a_file(kdp, change, cause):
    with kdp.pdf() as writer:
        change(writer)
    kdp.fails("book.pdf", cause)


def test_another_programs_name_is_only_a_warning(kdp):
    with kdp.pdf() as writer:
        writer.metadata = {"/Producer": "pypdf"}
    report = kdp.report()
    assert (report.faults, len(report.warnings)) == ([], 1)


def test_a_trim_that_the_printer_lacks(kdp):
    with kdp.manifest() as data:
        data["settings"]["page"] = [720, 720]
    kdp.fails("KDP does not print pages of 10 x 10 in")


def test_large_print(ingram):
    ingram.paint(1, words("small", 99, 99, 17))
    ingram.fails("17 pt type, and the least is 18 pt")


def test_the_last_page_must_be_blank(ingram):
    with ingram.pdf() as writer:
        writer.pages[-1].merge_page(writer.pages[0])
    ingram.fails("needs the last page blank")


@pytest.mark.parametrize(
    ("change", "need"),
    [
        (lambda w: w.add_metadata({"/GTS_PDFXVersion": "none"}), "GTS_PDFXVersion"),
        (lambda w: w.add_metadata({"/Trapped": "/Unknown"}), "Trapped"),
        (lambda w: w.add_metadata({"/Title": ""}), "Title"),
        (lambda w: w.root_object.pop("/OutputIntents"), "an output intent"),
        (lambda w: w.pages[0].pop("/TrimBox"), "a TrimBox"),
        (lambda w: setattr(w, "pdf_header", "%PDF-1.4"), "PDF version 1.3"),
    ],
)
@pytest.mark.parametrize("name", ["book.pdf", "cover.pdf"])
def test_pdfx(ingram, name, change, need):
    with ingram.pdf(name) as writer:
        change(writer)
    ingram.fails(name, "is not PDF/X-1a", need)


def test_a_stale_cover(kdp, tmp_path_factory):
    shutil.copy(built(tmp_path_factory, KDP % 22) / "cover.pdf", kdp / "cover.pdf")
    pages = kdp.data["settings"]["pages"]
    kdp.fails("cover.pdf", f"{pages} pages of white paper need {12.25 + pages * 0.002252:.3f} in")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"paper": "cream"}, "cream paper need"),
        ({"title": "Other"}, 'the title "Other"'),
        ({"isbn": "0306406152"}, "barcode of ISBN"),
    ],
)
def test_another_books_cover(kdp, settings, cause):
    with kdp.manifest() as data:
        data["settings"] |= settings
    kdp.fails("cover.pdf", cause)


@pytest.mark.parametrize(
    ("operators", "cause"),
    [
        ("0.7 0.7 0.7 0.4 k 99 299 9 9 re f", "250% ink on one spot, and the most is 240%"),
        (words("A", 441, 300), "allows from 80 pages"),
        (words("A", 12, 300), "of the trimmed edge"),
        (words("A", 350, 60), "barcode's space"),
        ("0 g 420 110 9 9 re f", "barcode's space"),
    ],
)
def test_rules_of_a_cover(kdp, operators, cause):
    kdp.paint(1, operators, "cover.pdf")
    kdp.fails("cover.pdf, page 1", cause)


def test_the_covers_height(kdp):
    with kdp.pdf("cover.pdf") as writer:
        writer.pages[0].mediabox.top = 648
    kdp.fails("cover.pdf", "x 9 in, not", "x 9.25 in")


def test_spine_type_keeps_clear_of_the_folds(ingram):
    with ingram.pdf() as writer:
        add_blanks(writer, 48)
    ingram.forget_pages()
    ingram.paint(1, words("I", 457, 300, 18), "cover.pdf")
    assert not [fault for fault in ingram.faults() if "cover.pdf" in fault]
    ingram.paint(1, words("I", 442, 300, 18), "cover.pdf")
    ingram.fails("cover.pdf", "of a fold")


def test_another_isbn(ingram):
    with ingram.manifest() as data:
        data["settings"]["isbn"] = "9781861972712"
    ingram.fails("cover.pdf", "barcode of ISBN 9781861972712")


def put_picture(book, data):
    with book.pdf("cover.pdf") as writer:
        pictures = [each.get_object() for each in writer.pages[0]["/Resources"]["/XObject"].values()]
        picture = next(each for each in pictures if each["/Subtype"] == "/Image")
        picture[NameObject("/Filter")], picture._data = NameObject("/DCTDecode"), data
        return picture["/Width"], picture["/Height"]


def jpeg_of(image):
    image.save(file := BytesIO(), "JPEG", quality=100, subsampling=0)
    return file.getvalue()


def test_too_much_ink_in_a_picture(ingram):
    size = put_picture(ingram, jpeg_of(Image.new("CMYK", (8, 8), (204, 204, 204, 204))))
    ingram.fails("cover.pdf", "320% ink")
    image = Image.new("CMYK", size, (153, 153, 153, 153))
    put_picture(ingram, jpeg_of(image))
    assert ingram.faults() == []
    image.putpixel((size[0] - 1, size[1] - 1), (255, 255, 255, 0))
    put_picture(ingram, jpeg_of(image))
    ingram.fails("cover.pdf", "ink on one spot")


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: bytes(99) + data[-2:]])
def test_a_damaged_picture(ingram, damage):
    put_picture(ingram, damage(jpeg_of(Image.new("CMYK", (8, 8)))))
    ingram.fails("cover.pdf", "a picture cannot be decoded")


@pytest.mark.parametrize(("turned", "most"), [(True, 2.6), (False, 3.2)])
def test_a_pictures_ink_is_the_same_without_pillow(monkeypatch, turned, most):
    image = Image.new("CMYK", (16, 8), (51, 51, 51, 51))
    image.paste((255, 204, 153, 51), (8, 0, 16, 8))
    measure = partial(most_ink, jpeg_of(image), 16, 8, jpeg=True, turned=turned)
    assert measure() == pytest.approx(most, abs=0.02)
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert measure() == pytest.approx(most, abs=0.02)

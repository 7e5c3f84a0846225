"""Limits that are known less surely, and so are warned of; the barcode; and what preflights ask for."""

from datetime import date

import pytest
from pypdf import PdfReader, PdfWriter

from bookgen.model.printers import PRINTERS
from bookgen.model.units import INCH, MM
from bookgen.pages.layout.barcodes import ean13
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Box, Text
from bookgen.pages.render.eps import render_eps
from bookgen.pages.theme.typeface import default_typeface
from bookgen.verify.run import verify
from tests.support.figures import STYLES

A4, A5 = (210 / 25.4, 297 / 25.4), (148 / 25.4, 210 / 25.4)


@pytest.mark.parametrize(
    ("printer", "trim", "paper", "pages", "doubt"),
    [
        *(("lulu", trim, "white", 99, None) for trim in (A4, A4[::-1], A5, (168 / 25.4, 260 / 25.4), (9, 7))),
        ("lulu", (8, 10), "white", 99, "does not list a page of 8 x 10 in"),
        ("ingram", (8.5, 11), "white", 99, None),
        ("ingram", A4, "white", 99, None),
        ("ingram", (8.5, 11.5), "white", 99, "go up to 8.5 x 11 in"),
        ("ingram", (6.14, 9.21), "cream", 99, None),
        ("ingram", (7, 10), "cream", 99, "go up to 6.14 x 9.252 in"),
        ("ingram", A4, "cream", 99, "on cream paper"),
        ("kdp", (8.4, 11), "white", 590, None),
        ("kdp", (8.4, 11), "white", 666, "8.5 x 11 in, it binds at most 590 pages"),
        ("kdp", (6.1, 9), "white", 666, None),
        ("home", (19, 19), "white", 9999, None),
    ],
)
def test_doubts(printer, trim, paper, pages, doubt):
    said = [str(each) for each in PRINTERS[printer].doubts(trim, paper, pages)]
    assert PRINTERS[printer].prints(trim)
    assert [doubt in each for each in said] == [True] if doubt else not said


@pytest.mark.parametrize(
    ("printer", "spine", "clear"), [("lulu", 0.5, 0.125), ("ingram", 0.34, 0.03125), ("ingram", 0.35, 0.0625)]
)
def test_spine_text_keeps_clear_of_the_folds(printer, spine, clear):
    assert PRINTERS[printer].spine_clearance(spine) == clear


def test_a_doubtful_size_is_built_with_a_warning_and_the_output_intent_has_its_info(project):
    built = project.build("{easy: 12}", "printer: ingram\npage: 7x10\npaper: cream\npuzzles_per_page: 1")
    report = verify(project.folder)
    assert ["on cream paper" in str(each) for each in (*built.warnings, *report.warnings)] == [True, True]
    assert not report.faults

    pdf = PdfWriter(clone_from=PdfReader(project.pdf))
    del pdf.root_object["/OutputIntents"][0]["/Info"]
    pdf.write(project.pdf)
    assert any("no Info entry" in str(each) for each in verify(project.folder).warnings)


@pytest.mark.parametrize("printer", ["kdp", "ingram"])
@pytest.mark.parametrize("style", ["home", "kdp", "large"])
def test_the_barcode_has_gs1_s_proportions(printer, style):
    box = Box(0, 0, *(side * INCH for side in PRINTERS[printer].barcode))
    _, bars, *texts = ean13("9780306406157", box, STYLES[style])
    xs, ys = (sorted({s[axis] / MM for s in bars.segments if s[1:]}) for axis in (1, 2))
    module, height = (xs[-1] - xs[0]) / 95, ys[1] - ys[0]
    assert 0.264 <= module <= 0.3301 and height >= 18.28
    assert height / module == pytest.approx(22.85 / 0.33)
    assert xs[0] >= 11 * module
    named = [(each.text, each.size) for each in texts if isinstance(each, Text) and "ISBN" in each.text]
    assert named == [("ISBN 978-0-306-40615-7", 9)]


def test_an_eps_has_a_title_that_stays_in_its_comment():
    eps = render_eps(
        Page(10, 10), default_typeface(), "Día)\nshowpage (" + "x" * 300, date(2027, 1, 4)
    ).decode()
    [title] = [line for line in eps.splitlines() if "Dia" in line]
    assert title.startswith("%%Title: (Dia showpage xx") and title.endswith("x)")
    assert "%%CreationDate: (2027-01-04)\n" in eps

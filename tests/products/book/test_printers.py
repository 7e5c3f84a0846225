"""Printers' rules, checked with poppler, qpdf and Ghostscript."""

import re

import pytest
from PIL import Image
from pypdf import PdfReader

from bookgen.model.errors import BookgenError
from tests.support.books import ink_boxes, page_texts, run
from tests.support.fonts import FONTS

TITLE = "Łatwe Şığ Судоку & <más>"
BARE = "puzzles_per_page: 1\nparts: {openers: no, answers: no, contents: no, how_to_play: no, levels: no}\n"


def small(count):
    return f"[{{size: 6, level: easy, count: {count}}}]"


def inner_margins(pdf, width):
    boxes = [(number, box) for number, box in enumerate(ink_boxes(pdf), 1) if box]
    return [(box[0] if number % 2 else width - box[2]) / 72 for number, box in boxes]


def type_sizes(pdf):
    return {
        float(size)
        for page in PdfReader(pdf).pages
        for size in re.findall(rb"([\d.]+) Tf", page.get_contents().get_data())
    }


def test_the_inner_margin_steps_up_between_150_and_152_pages(project):
    margins = []
    for puzzles, pages, least in ((148, 150, 0.375), (149, 152, 0.5)):
        assert project.build(small(puzzles), f"printer: kdp\npage: 5x8\n{BARE}").pages == pages
        assert f"Pages:           {pages}" in run("pdfinfo", project.pdf)
        margins.append(min(inner_margins(project.pdf, 360)))
        assert margins[-1] >= least
    assert margins[1] - margins[0] == pytest.approx(0.125, abs=0.01)


@pytest.mark.parametrize(
    ("printer", "inner", "outer", "least_type", "spine"),
    [("kdp", 0.375, 0.25, 7, 0.0025), ("ingram", 0.5, 0.5, 6, None), ("lulu", 0.5, 0.5, 6, 1 / 444)],
)
def test_a_book_and_its_cover_meet_the_printers_rules(project, printer, inner, outer, least_type, spine):
    more = f"printer: {printer}\npage: 6x9\npaper: cream\ncover: true\nhints: true\nmagic_squares: true\n"
    project.write("{easy: 40}", more + ("" if spine else "spine: 0.2in"), title=TITLE)
    pages = project.build().pages
    boxes, cover = ink_boxes(project.pdf), project.folder / "cover.pdf"
    assert len(boxes) == pages and pages % 2 == 0
    assert min(inner_margins(project.pdf, 432)) >= inner
    assert all(min(b[0], b[1], 432 - b[2], 648 - b[3]) >= outer * 72 for b in boxes if b)
    assert "bbb" not in "".join("p" if box else "b" for box in boxes)
    assert printer != "ingram" or boxes[-1] is None
    assert min(type_sizes(project.pdf)) >= least_type
    assert page_texts(project.pdf)[0].startswith(TITLE)
    for pdf in (project.pdf, cover):
        run("qpdf", "--check", pdf)
        assert all(line.split()[-5] == "yes" for line in run("pdffonts", pdf).splitlines()[2:])
        plain = run("qpdf", "--json", "--json-key=qpdf", pdf)
        assert not re.search('"/(Outlines|Annots|Metadata)"', plain)
        assert ("/GTS_PDFXVersion" in plain) == ("/Title" in plain) == (printer == "ingram")
    coverage = run("gs", "-q", "-dSAFER", "-r20", "-o", "-", "-sDEVICE=inkcov", project.pdf).splitlines()
    assert len(coverage) == pages and all(line.split()[:3] == ["0.00000"] * 3 for line in coverage)
    width = 12.25 + (pages * spine + 0.06 * (printer == "lulu") if spine else 0.2)
    size = re.search(r"size: +([\d.]+) x ([\d.]+)", run("pdfinfo", cover))
    assert (float(size[1]), float(size[2])) == pytest.approx((width * 72, 9.25 * 72), abs=0.01)


@pytest.mark.parametrize("page", ["letter", "6x9", "5x8"])
def test_large_print_is_18_pt_everywhere(project, page):
    project.build(
        "{easy: 3, hard: 1}", f"page: {page}\nlarge_print: true\nhints: true\nmagic_squares: true\nyear: 2027"
    )
    assert min(type_sizes(project.pdf)) >= 18


@pytest.mark.parametrize(
    ("puzzles", "more", "words"),
    [
        ("{easy: 4}", "printer: kdp", r":2:10: .*at least 24.*puzzles_per_page: 1"),
        ("{easy: 700}", "printer: kdp\npuzzles_per_page: 1", r":2:10: .*at most 590.*Raise puzzles_per_page"),
        (
            "{easy: 90}",
            "printer: kdp\npage: 5x8\nanswers_per_page: 20",
            r":6:19: 20 answers .*7 pt.*Use \d+ or fewer",
        ),
        (
            "{easy: 4}",
            "large_print: true\npuzzles_per_page: 6\npage: 6x9",
            r":5:19: 6 puzzles .*18 pt.*Use [12]",
        ),
        ("[{size: 16, level: easy, count: 1}]", "large_print: true\npage: 5x8", r"larger page"),
        (
            "[{size: 4, level: easy, count: 1}]",
            "large_print: true\npage: 4x6\nmagic_squares: true",
            "magic_squares: false",
        ),
        ("{easy: 1}", "subtitle: 数独", r":4:11: .*U\+6570"),
        ("{easy: 1}", "pages: [{text: 数独}]", r":4:16: .*U\+6570"),
        ("{easy: 1}", "cover: {blurb: " + "word " * 3000 + "}\nspine: 5mm", r":4:8: .*blurb"),
    ],
    ids=range(9),
)
def test_what_cannot_be_printed_is_refused_before_any_puzzle_is_made(
    project, monkeypatch, puzzles, more, words
):
    monkeypatch.setattr("bookgen.products.job.make_all", None)
    with pytest.raises(BookgenError, match=words):
        project.build(puzzles, more)


def test_long_titles_stay_within_the_margins(project):
    project.write(
        "[{level: easy, count: 3, title: " + "Long " * 30 + "}]", "page: 5x8", title="W" * 50 + " word" * 40
    )
    project.build()
    assert all(min(b[0], b[1], 360 - b[2], 576 - b[3]) >= 28 for b in ink_boxes(project.pdf))
    assert page_texts(project.pdf)[0].count("word") == 40


def test_the_users_own_font_is_the_only_one(project):
    folder = FONTS
    project.build(
        "{easy: 1}",
        f"font:\n  regular: {folder}/SourceSansPro-Light.ttf\n  bold: {folder}/SourceSansPro-Black.ttf",
    )
    assert set(re.findall(r"\+SourceSansPro-(\w+)", run("pdffonts", project.pdf))) == {"Light", "Black"}


def test_a_coarse_cover_image_is_warned_of_and_the_preview_is_written(project):
    Image.new("RGB", (600, 900), "teal").save(project.root / "front.png")
    built = project.build("{easy: 1}", "page: 6x9\npreview: true\ncover: {image: front.png}")
    assert "100 dpi" in built.warnings[0]
    with Image.open(project.folder / "preview.png") as preview:
        assert preview.width > 500


def test_an_unlikely_spine_and_one_without_text_are_remarked_on(project):
    built = project.build(
        "{easy: 30}", "printer: ingram\npage: 6x9\ncover: true\nspine: 0.19mm", dry_run=True
    )
    assert "unlikely" in built.warnings[0] and "too thin for text" in built.summary[-1]
    built = project.build(
        "{easy: 300}", "printer: ingram\npage: 6x9\ncover: true\nspine: 0.45in", dry_run=True
    )
    assert not built.warnings and "spine" not in built.summary[-1]

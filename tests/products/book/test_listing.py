import shutil

import pytest
from PIL import Image
from pypdf import PdfReader

from bookgen.api.build import build
from bookgen.model.errors import BookgenError
from bookgen.puzzles.kinds import NAMES
from bookgen.verify.run import verify
from tests.support.books import page_words, read_grid, run
from tests.support.covers import laid_out, said
from tests.support.spoil import DIGIT, built, other_digit

BOOK = """
title: Tea & <Sudoku>
page: 6x9
printer: lulu
binding: coil
magic_squares: false
cover: {blurb: "• 500 cups of tea"}
puzzles: [{level: easy, count: 2}, {size: 6, level: medium, count: 1}]
listing: true
export: svg, png
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return built(tmp_path_factory, BOOK)


def test_the_listing_tells_the_truth_and_has_the_covers_size(book):
    assert book.faults() == []
    text, pages = (book / "listing/description.txt").read_text("utf-8"), PdfReader(book / "book.pdf").pages
    assert text.startswith("Tea & <Sudoku>\n\n• 500 cups of tea\n\n")
    for fact in ("3 puzzles,", "Easy: 2 puzzles", "Medium: 1 puzzle\n", "Sudoku 6×6: 1 puzzle", "Spiral"):
        assert f"• {fact}" in text
    assert f"• {len(pages)} pages of 6 × 9 inches" in text and "colour" not in text
    with Image.open(book / "listing/cover.jpg") as front:
        assert (front.format, front.mode, front.size) == ("JPEG", "RGB", (1707, 2560))
        red, _, blue = front.getpixel((1700, 2550))
        assert blue > red + 50
    template, cover = (
        PdfReader(book / name).pages[0] for name in ("listing/cover-template.pdf", "cover.pdf")
    )
    assert template.mediabox == cover.mediabox
    assert "3675 × 2775 pixels" in run("pdftotext", book / "listing/cover-template.pdf", "-")


def test_each_puzzle_and_answer_is_exported(book):
    names = {f"{role}-00{n}.{end}" for role in ("puzzle", "answer") for n in "123" for end in ("svg", "png")}
    assert {path.name for path in (book / "export").iterdir()} == {*names, "all.pdf"}
    puzzle, answer = (
        read_grid(words, (3, 3, 354, 354), 9) for words in page_words(book / "export/all.pdf")[:2]
    )
    record = book.record(number=1)
    assert "".join(map(str, answer)) == "".join(map(str, record["solution"]))
    assert 17 <= sum(map(bool, puzzle)) < 60 and all(
        a in (None, b) for a, b in zip(puzzle, answer, strict=True)
    )
    with Image.open(book / "export/puzzle-001.png") as picture:
        assert (picture.size, round(picture.info["dpi"][0])) == ((1500, 1500), 300)


def test_verify_finds_each_false_or_stale_file(book, tmp_path):
    book = book.copy(tmp_path)
    book.edit_text("listing/description.txt", "Easy: 2", "Easy: 3")
    book.edit_text("listing/description.txt", "• Spiral", "• Large print\n• Spiral")
    for name in ("export/puzzle-00{}.svg", "export/answer-00{}.png", "listing/spread-{}.png"):
        shutil.copy(book / name.format(2), book / name.format(1))
    (book / "export/answer-003.svg").rename(book / "export/answer-004.svg")
    with Image.open(book / "listing/cover.jpg") as front:
        front.rotate(180).save(book / "listing/cover.jpg")
    book.edit(1, r"441 0 m 441 ", "450 0 m 450 ", "listing/cover-template.pdf")
    book.fails("description.txt", '"Easy: 3 puzzles", which is not true')
    book.fails("description.txt", 'should say "Easy: 2 puzzles"')
    book.fails("description.txt", '"Large print", which is not true')
    book.fails("puzzle-001.svg", "shows")
    book.fails("answer-001.png", "page 2 of export/all.pdf")
    book.fails("answer-003.svg", "missing")
    book.fails("answer-004.svg", "is none of them")
    book.fails("spread-1.png", "of book.pdf as it is now")
    book.fails("cover.jpg", "of cover.pdf as it is now")
    book.fails("cover-template.pdf", "folds")


@pytest.mark.thorough
def test_one_changed_digit_in_the_answers_makes_their_spread_stale(book, tmp_path):
    book = book.copy(tmp_path)
    book.edit(page := book.page("answer", number=1), DIGIT, other_digit)
    book.fails("listing/spread", f"page {page} of book.pdf")


def test_files_that_are_no_longer_asked_for_are_removed(book, tmp_path):
    book = book.copy(tmp_path)
    (tmp_path / "b.yaml").write_text(BOOK.replace("true", "false").replace("svg, png", "svg"), "utf-8")
    build(tmp_path / "b.yaml", book.folder, jobs=1)
    assert {path.suffix for path in book.folder.glob("*/*")} == {".svg"}


def test_what_cannot_be_made_is_told():
    told = said(laid_out("false", printer="ingram", listing="true"))
    assert "no picture of the cover" in told and "no template of the cover" in told
    with pytest.raises(BookgenError, match=r"at most 1,?000 puzzles"):
        laid_out("false", printer="home", puzzles="{easy: 1001}", export="true")


@pytest.mark.thorough
def test_every_kind_is_exported_in_colour_and_reads_back(tmp_path_factory):
    sections = ", ".join(f"{{kind: {name}, level: easy, count: 1}}" for name in NAMES if name != "magic")
    config = f"title: T\nink: colour\nexport: true\nmagic_squares: {{puzzles: 1}}\npuzzles: [{sections}]\n"
    assert built(tmp_path_factory, config).faults() == []


def test_a_book_verifies_once_its_listing_and_export_are_turned_off(project):
    project.build("[{size: 4, level: easy, count: 1}]", "page: 5x8\nlisting: true\nexport: svg")
    project.build("[{size: 4, level: easy, count: 1}]", "page: 5x8")
    assert not verify(project.folder).faults


def test_a_page_size_with_a_decimal_comma_is_true(tmp_path_factory):
    text = "title: T\nlanguage: fr\npage: 5.5x8.5\npuzzles: {easy: 1}\nmagic_squares: false\nlisting: true"
    french = built(tmp_path_factory, text)
    assert french.faults() == []
    assert "5,5" in (french / "listing/description.txt").read_text("utf-8")

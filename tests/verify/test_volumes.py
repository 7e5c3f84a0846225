"""Front pages and covers that belong to another book, or to none."""

import shutil

import pytest

from tests.support.spoil import built, words

CONFIG = """
title: Test
subtitle: Volume 1
author: ANA BO
isbn: 9780306406157
page: 6x9
printer: ingram
spine: 0.1in
cover: true
puzzles: [{size: 6, level: easy, count: 10}]
puzzles_per_page: 1
magic_squares: false
"""


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    return built(tmp_path_factory, CONFIG)


@pytest.fixture(params=["recorded", "of the first release"])
def book(good, tmp_path, request):
    book = good.copy(tmp_path)
    if request.param != "recorded":
        book.forget_pages()
    return book


@pytest.fixture
def recorded(good, tmp_path):
    return good.copy(tmp_path)


@pytest.fixture(scope="module")
def others(tmp_path_factory):
    """Each differs from the good book in one thing alone."""
    changes = {
        "subtitle": ("Volume 1", "Volume 2"),
        "author": ("ANA", "EVA"),
        "isbn": ("0306406157", "1861972712"),
    }
    books = {name: built(tmp_path_factory, CONFIG.replace(*change)) for name, change in changes.items()}
    return books | {"puzzles": built(tmp_path_factory, CONFIG, seed=2)}


def test_the_good_book_passes(book):
    report = book.report()
    assert (report.faults, report.warnings) == ([], [])


@pytest.mark.parametrize(
    ("which", "cause"),
    [
        ("subtitle", '"Volume 1"'),
        ("author", '"ANA BO"'),
        ("isbn", "barcode of ISBN 9780306406157"),
        ("puzzles", "not one of this book's"),
    ],
)
def test_another_volumes_cover(book, others, which, cause):
    assert others[which].data["settings"]["pages"] == book.data["settings"]["pages"]
    shutil.copy(others[which] / "cover.pdf", book / "cover.pdf")
    book.fails("cover.pdf", cause)


def test_a_wrong_isbn_on_the_copyright_page(book, others):
    shutil.copy(others["isbn"] / "book.pdf", book / "book.pdf")
    book.fails("book.pdf", "does not give its ISBN, 9780306406157")


@pytest.mark.parametrize("page", [1, 2, 3])
def test_a_blanked_front_page(book, page):
    book.edit(page, r"(?s).+", " ")
    book.fails(f"book.pdf, page {page}: is blank")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("All rights", "No rights", 'has "No rights'),
        (r"\(Volume 1\)Tj", "", 'does not have "Volume 1"'),
        (r"(\(Volume 1\)Tj)", r"1 g \1", 'does not have "Volume 1"'),
        (r"\Z", words("Second edition", 99, -99), 'should not have "Second edition"'),
    ],
)
def test_every_word_of_a_page(recorded, old, new, cause):
    recorded.edit(2, old, new)
    recorded.fails("book.pdf, page 2", cause)


def test_a_page_that_has_lost_its_drawings_or_gained_one(recorded):
    pages = recorded.data["settings"]["printed"]["book.pdf"]
    blank = 1 + pages.index({"words": "", "drawn": False, "pictures": 0})
    recorded.paint(blank, "99 99 9 9 re f")
    recorded.edit(1, r"(?m)^(q .* [SB] Q|.* f|/\S+ Do)$", "", count=0)
    recorded.fails(f"page {blank}", "that it was not built with")
    recorded.fails("page 1", "has lost a drawing")


def test_a_spine_that_no_paper_gives(tmp_path_factory):
    thin = built(tmp_path_factory, CONFIG.replace("0.1in", "0.02in"))
    thin.fails("cover.pdf", "a spine of 0.02 in, and no paper is thin enough")
    report = built(tmp_path_factory, CONFIG.replace("0.1in", "1in")).report()
    assert report.faults == []
    assert "very thick" in str(report.warnings[0])

"""What a form needs of a config's errors: the setting, the place, and no disk."""

import pickle
from pathlib import Path

import pytest

from bookgen.config.book import isbn13
from bookgen.config.load import parse_config
from bookgen.host.files import Memory
from bookgen.model.diagnostics import Place, say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.pages.theme.typeface import default_typeface

BOOK = "title: T\npuzzles: {easy: 1}\n"
DAILY = "product: daily\nweek: easy\n"


def parse(text, contents=None):
    return parse_config(text, Path("shelf/b.yaml"), Memory(contents or {}))


def refusal(text):
    with pytest.raises(BookgenError) as caught:
        parse(text)
    return caught.value


@pytest.mark.parametrize(
    ("text", "setting", "line", "column", "words"),
    [
        ("title: T\npuzzles: {easy: 1, hrad: 2}", "puzzles.1.level", 2, 20, 'Did you mean "hard"?'),
        ("title: T\npuzzles: [{level: easy}]", "puzzles.0.count", 2, 11, 'Add "count: 10".'),
        ("title: T\npuzzles: [&a {level: x, count: 1}, *a]", "puzzles.0.level", 2, 22, 'unknown level "x"'),
        ("puzzles: {easy: 1}", "title", 1, 1, '"title" is missing. Add it, as in "title: ...".'),
        (BOOK + "Large Print: maybe", "large_print", 3, 14, '"maybe" is neither true nor false.'),
        (BOOK + "cover: {color: [a]}", "cover.colour", 3, 16, "expected a colour, but found a list."),
        (BOOK + "title: U", "title", 3, 1, '"title" is already set on line 1.'),
        (BOOK + "author: &Co A", "author", 3, 9, "YAML reads &Co as a name"),
        (BOOK + "product: comic", "product", 3, 10, 'unknown product "comic"'),
        (BOOK + "font: no.ttf", "font.regular", 3, 7, "cannot read"),
        (
            BOOK + "labels: {book.answers: '{x}'}",
            "labels.book.answers",
            3,
            24,
            "It can use nothing in braces.",
        ),
        (BOOK + "printer: kdp\npage: a4\nspine: 1in", "spine", 5, 8, "KDP fixes the spine"),
        (BOOK + "printer: lulu\npage: 4x6", "page", 4, 7, "4 x 6 in. Use a page from 4.25 x 6.875 to"),
        (BOOK + "isbn: 030640615", "isbn", 3, 7, "is not an ISBN"),
        (BOOK + "isbn: 0-306-40615-X", "isbn", 3, 7, "the last digit of ISBN 0-306-40615-X does not"),
        (BOOK + "author: a: b", None, 3, 10, "mapping values are not allowed here. Put text that"),
        (
            "product: daily\nweek: {mon-fri: hrad}",
            "week.mon-fri.puzzles.0.level",
            2,
            17,
            'Did you mean "hard"?',
        ),
        ("product: daily\nweek: {mnday: easy}", "week.mnday", 2, 15, 'unknown weekday "mnday"'),
        (DAILY + "start: 2027", "start", 3, 8, '"end" is missing.'),
        (DAILY + "start: 1/2/2027", "start", 3, 8, "Write 2027-02-01 or 2027-01-02 (year, month, day)."),
        (DAILY + "web: {url: 'https://a.b/{x'}", "web.url", 3, 12, 'like "sudoku-{date}".'),
    ],
)
def test_an_error_has_its_setting_and_its_place(text, setting, line, column, words):
    [error] = refusal(text).diagnostics
    assert (error.severity, error.setting) == ("error", setting)
    assert error.place == Place(str(Path("shelf/b.yaml")), line, column)
    assert words in str(error.message)


def test_one_error_carries_the_warnings_and_the_first_fifty_faults():
    error = refusal(BOOK + "".join(f"k{n}: 1\n" for n in range(53)) + "author: No #1")
    warning, *faults, more = error.diagnostics
    assert (warning.severity, warning.setting) == ("warning", "author")
    assert [fault.setting for fault in faults] == [f"k{n}" for n in range(50)]
    assert str(more) == "...and 3 more."
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(("setting", "line", "column"), [("puzzles.0.count", 2, 17), ("cover.image", 3, 8)])
def test_a_later_stages_error_is_placed_at_the_nearest_value_that_was_written(setting, line, column):
    source = parse(BOOK + "cover: true").source
    with pytest.raises(BookgenError) as caught, source.locating():
        raise SettingError(setting, say("config.value.empty"))
    [error] = caught.value.diagnostics
    assert (error.setting, error.place.line, error.place.column) == (setting, line, column)


def test_a_font_comes_from_the_given_files():
    data = default_typeface().file("bold").data
    assert parse(BOOK + "font: my.ttf", {"shelf/my.ttf": data}).config.typeface.file("regular").data == data


@pytest.mark.parametrize(
    ("isbn", "digits"), [("0-8044-2957-X", "9780804429573"), ("979 10 90636 07 1", "9791090636071")]
)
def test_an_isbn_is_kept_as_written_and_has_thirteen_digits_in_the_barcode(isbn, digits):
    assert parse(f"{BOOK}isbn: ISBN {isbn}").config.isbn == isbn
    assert isbn13(isbn) == digits

"""Magic squares of decimals, fractions and multiples, from the config to `verify`."""

import json
from fractions import Fraction

import pytest

from bookgen import solve
from bookgen.config.numbers import parse_numbers
from bookgen.model.errors import BookgenError
from bookgen.model.notation import Notation
from tests.support.books import page_texts
from tests.support.command import bookgen
from tests.support.spoil import built

#: Each range, and the numbers that it means.
RANGES = {
    "1/4 to 4": {Fraction(n, 4) for n in range(1, 17)},
    "-1/2 to 1 1/3": {Fraction(n, 6) for n in range(-3, 9)},
    "0.1 to 2.5": {Fraction(n, 10) for n in range(1, 26)},
    "-1 to 3 by 0.25": {Fraction(n, 4) for n in range(-4, 13)},
    "7 to 100 by 5": set(range(7, 100, 5)),
    "1/10 to 2": {Fraction(n, 10) for n in range(1, 21)},
}
SECTIONS = ", ".join(f"{{kind: magic, level: hard, count: 2, numbers: {each}}}" for each in RANGES)
LINES = (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    return built(
        tmp_path_factory, f"product: handout\nsheets: 1\nlanguage: es\nweb: true\npuzzles: [{SECTIONS}]"
    )


def test_every_square_is_exactly_magic_and_of_the_numbers_asked_for(good):
    assert good.faults() == []
    for index, record in enumerate(good.data["puzzles"]):
        numbers = [Fraction(n, record["rules"].get("denominator", 1)) for n in record["solution"]]
        assert len({sum(numbers[cell] for cell in line) for line in LINES}) == 1
        assert len(set(numbers)) == 9
        assert set(numbers) <= list(RANGES.values())[index // 2]


def test_spanish_has_its_decimal_comma(good):
    record, text = good.record(number=6), " ".join(" ".join(page_texts(good / "handouts.pdf")).split())
    first, second = (f"{number / 10:.1f}".replace(".", ",") for number in record["rules"]["numbers"][:2])
    assert f"Usa {first}; {second};" in text


@pytest.mark.parametrize(
    ("old", "new"), [(r"\(4\)", "(8)"), (r"\(2\)", "(4)"), (r"\((\d),(\d)\)", r"(\1\2)")]
)
def test_verify_reads_the_numbers_back(good, tmp_path, old, new):
    sheets = good.copy(tmp_path)
    sheets.edit(1, old, new, "key.pdf", count=0)
    sheets.forget_pages()
    sheets.fails("key.pdf", "shows")


def test_solve_answers_in_the_squares_own_numbers(tmp_path):
    givens = [2, 7, 6, 9, None, None, None, None, None]
    square = {"kind": "magic", "size": 3, "givens": givens, "rules": {"sum": 15, "denominator": 4}}
    assert "add up to 2\u00a03/4, and the sum is 3\u00a03/4" in solve(square, explain=True).steps[0]
    (tmp_path / "square.json").write_text(json.dumps(square), encoding="utf-8")
    assert bookgen("solve", tmp_path / "square.json").stdout.split()[:4] == ["1/2", "7/4", "3/2", "9/4"]
    with pytest.raises(BookgenError, match="denominator"):
        solve(square | {"rules": {"sum": 15, "denominator": 0}})


def test_numbers_are_written_as_at_school():
    assert [Notation(4).write(n) for n in (0, 2, -3, 4, -6)] == ["0", "1/2", "−3/4", "1", "−1\u00a01/2"]
    assert [Notation(100, ",").write(n) for n in (5, -50, 200)] == ["0,05", "−0,50", "2,00"]


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("0,1 a 2,5", "0.1 to 2.5"),
        ("¼ to 2½", "1/4 to 5/2"),
        ("5 a 100 de 5 en 5", "5 to 103 by 5"),
        ("-10..-1", ["-10", "-1"]),
        ("1-20", "1 to 20 by 1"),
    ],
)
def test_a_range_may_be_written_in_other_ways(text, same):
    assert parse_numbers(text) == parse_numbers(same)


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ("1/0 to 3", "not a range of numbers"),
        ("1 to 20 by 0", "more than 0"),
        ("0.5 to 3 by 1/4", "both decimals and fractions"),
        ("1/97 to 1/89", "too fine"),
        ("0.01 to 20", "within -9.99 to 9.99"),
        ("1/4 to 2", "has 8. Widen the range to at least 1/4 to 2\u00a01/4"),
        ("0 to 900 by 300", "smaller steps"),
    ],
)
def test_a_range_that_cannot_work_says_why(tmp_path_factory, numbers, said):
    with pytest.raises(BookgenError, match=said):
        built(tmp_path_factory, f"title: T\npuzzles: [{{kind: magic, count: 1, numbers: {numbers}}}]")


@pytest.mark.thorough
@pytest.mark.parametrize(
    "config",
    [
        f"title: T\nlarge_print: true\nhints: true\nlanguage: es\npuzzles: [{SECTIONS}]",
        "product: daily\nstart: 2027-03-01\nend: 2027-03-02\nformats: [pdf, svg, eps]\n"
        "week: {mon-sun: {kind: magic, level: hard, numbers: -1 to 4 by 1/4}}",
    ],
)
def test_books_and_dailies_have_them_too(tmp_path_factory, config):
    assert built(tmp_path_factory, config).faults() == []

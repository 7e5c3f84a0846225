"""The lessons, the slides and the key's rows to check. What they print is read back and worked out again."""

import re
from collections import Counter
from itertools import combinations, permutations, product
from math import factorial
from random import Random

import pytest
from pypdf import PdfReader

import bookgen
from bookgen import solve
from bookgen.locales import Words
from bookgen.products.book.guide import SIXTEEN, curiosities
from bookgen.products.handout.lessons.candidates import EXAMPLE, exercises, simplified
from bookgen.products.handout.lessons.sudoku import forced_cells, forced_digits
from tests.support.books import page_texts
from tests.support.spoil import built

CLASS = "product: handout\nroster: class.csv\npuzzles: [{size: 6, level: easy, count: 1}]\n"
ROSTER = {"class.csv": "name\nAnabel\nBoris\n"}
LINES = (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)


def text_of(folder, name):
    """In the order of painting, which puts each answer into its sentence."""
    return " ".join(" ".join(page.extract_text() for page in PdfReader(folder / name).pages).split())


def squashed(folder, name):
    return text_of(folder, name).replace(" ", "")


@pytest.fixture(scope="module")
def primary(tmp_path_factory):
    more = "magic_lesson: {age: primary}\nsudoku_lesson: true\nslides: true"
    return built(tmp_path_factory, CLASS + more, files=ROSTER)


@pytest.fixture(scope="module")
def squares():
    """Every magic square of 1 to 9, by trying each top row and centre."""
    found = []
    for a, b, c, e in permutations(range(1, 10), 4):
        total = a + b + c
        g, h, i = total - c - e, total - b - e, total - a - e
        square = (a, b, c, total - a - g, e, total - c - i, g, h, i)
        if {*square} == {*range(1, 10)} and {sum(square[n] for n in line) for line in LINES} == {total}:
            found.append(square)
    return found


def test_the_primary_lesson_has_no_algebra_and_its_key_is_right(primary, squares):
    assert primary.faults() == []
    sheet, key = text_of(primary, "worksheet.pdf"), squashed(primary, "key.pdf")
    assert not re.search(r"=|\b15\b|\b45\b|[Ee]ight", sheet)
    ways = [way for way in combinations(range(1, 10), 3) if sum(way) == 15]
    assert "".join("+".join(map(str, way)) for way in ways) in key
    counts = Counter(number for way in ways for number in way)
    assert "".join(f"{number}{counts[number]}" for number in range(1, 10)) in key
    assert "Thecentre:4Acorner:3Aside:2" in key
    assert {square[4] for square in squares} == {5}
    assert {square[0] for square in squares} == {2, 4, 6, 8}
    assert "centreis5.Thecornerstake2,4,6and8." in key
    assert f"thereare{len(squares)}:" in key
    assert all("".join(map(str, square)) in key for square in squares)


def test_the_secondary_lesson_goes_by_equations(tmp_path_factory):
    folder = built(tmp_path_factory, CLASS + "magic_lesson: {age: secondary}", files=ROSTER)
    key = squashed(folder, "key.pdf")
    assert all("+".join("abcdefghi"[cell] for cell in line) + "=X" in key for line in LINES)
    for step in ("3X=45,soX=15", "45+3e=60,soe=5", "d+f=10", "b+c=d+g=6", "pairis2+4", "h=1anda+c=6"):
        assert step in key
    assert text_of(folder, "worksheet.pdf").endswith("3. Can you make a larger one?")
    assert folder.faults() == []


def test_only_the_key_answers_the_open_questions(primary):
    for name in ("worksheet.pdf", "slides.pdf", "key.pdf"):
        assert "Can nine other numbers" in text_of(primary, name)
        assert ("It stays magic" in text_of(primary, name)) == (name == "key.pdf")


def test_striking_leaves_just_the_digits_that_some_finished_row_has():
    assert simplified(EXAMPLE) == ((3,), (9,), (2, 6), (2, 6), (7,))
    for seed in range(25):
        for cells in exercises(Random(seed)):
            rows = [row for row in product(*cells) if len({*row}) == len(row)]
            assert simplified(cells) == tuple(tuple(sorted({*digits})) for digits in zip(*rows, strict=True))
            assert simplified(cells) != cells


def _peers(cell):
    def houses(each):
        return each // 9, each % 9, (each // 27, each % 9 // 3)

    return [
        n
        for n in range(81)
        if n != cell and any(a == b for a, b in zip(houses(n), houses(cell), strict=True))
    ]


def test_every_exercise_is_forced_by_its_own_method():
    cells, digits = [*forced_cells()], [*forced_digits()]
    assert cells
    assert digits
    for each in cells:
        assert {*range(1, 10)} - {each.figure.givens[peer] for peer in _peers(each.cell)} == {each.digit}
    for each in digits:
        givens = each.figure.givens
        empty = [cell for cell in each.figure.tinted if givens[cell] is None]
        assert [c for c in empty if each.digit not in {givens[peer] for peer in _peers(c)}] == [each.cell]


def test_the_supposition_fails_as_the_key_says(primary):
    found = re.search(r"Ais(\d)\.A(\d\d)B(\d\d)C(\d\d)D(\d\d).*?soAis(\d)", squashed(primary, "key.pdf"))
    supposed, *cells, answer = found.groups()
    assert {row[0] for row in product(*cells) if len({*row}) == 4} == {answer} != {supposed}


def test_slides_are_wide_and_name_nobody(primary):
    assert {
        page.mediabox.width / page.mediabox.height for page in PdfReader(primary / "slides.pdf").pages
    } == {16 / 9}
    slides = page_texts(primary / "slides.pdf")
    assert not re.search(r"Name|Date|Anabel|Sheet A", " ".join(slides))
    asked, answered = (slide for slide in slides if "Share out the total" in slide)
    assert ("45" in asked, "45" in answered) == (False, True)
    assert "every box with a thick edge" in text_of(primary, "slides.pdf")


def test_the_key_writes_out_the_row_with_most_to_fill_in(primary, tmp_path):
    record = primary.record(number=1)
    start = max(range(0, 36, 6), key=lambda start: record["givens"][start : start + 6].count(None))
    row = " ".join(map(str, record["solution"][start : start + 6]))
    assert row in text_of(primary, "key.pdf")
    spoilt = primary.copy(tmp_path)
    spoilt.edit(1, rf"\({row}\)", f"({row[::-1]})", "key.pdf")
    spoilt.forget_pages()
    spoilt.fails("key.pdf, page 1, puzzle 1", f'is not "{row}"')


def test_children_get_a_worked_row(tmp_path_factory, primary):
    assert "Example" in text_of(built(tmp_path_factory, CLASS + "theme: kids", files=ROSTER), "handouts.pdf")
    assert "Example" not in text_of(primary, "handouts.pdf")


def _latin_squares(order, rows=()):
    if len(rows) == order:
        return 1
    fitting = (
        new
        for new in permutations(range(order))
        if all(new[n] != old[n] for old in rows for n in range(order))
    )
    return sum(_latin_squares(order, (*rows, new)) for new in fitting)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_books_curiosities_count_rightly(language):
    text = " ".join(getattr(block, "text", "") for block in curiosities(Words(language)))
    numbers = {int(number) for number in re.findall(r"\d+", re.sub(r"(?<=\d)[,\xa0](?=\d)", "", text))}
    # The reduced squares of order 9, as Bammel and Rothstein counted them in 1975.
    nine = factorial(9) * factorial(8) * 377_597_570_964_258_816
    edges = sum(len(_peers(cell)) for cell in range(81)) // 2
    assert {_latin_squares(3), _latin_squares(4), nine, len(_peers(0)), edges} <= numbers


def test_sixteen_givens_leave_two_solutions_with_8_and_9_swapped():
    assert 81 - SIXTEEN.count(".") == 16
    tries = {digit: solve(SIXTEEN[:4] + digit + SIXTEEN[5:]) for digit in "123456789"}
    first, second = (each.solution for each in tries.values() if each.solutions)
    assert second == tuple({8: 9, 9: 8}.get(digit, digit) for digit in first)


def test_a_slide_without_its_diagram_is_told_of_and_a_solution_has_no_rule_about_a_tray(tmp_path):
    config = "product: handout\nsheets: 1\nslides: true\npuzzles: [{kind: domino, level: easy, count: 1}]\n"
    for more, is_told in (("", False), ("theme: clear\nlarge_print: true", True)):
        (tmp_path / "c.yaml").write_text(config + more, encoding="utf-8")
        result = bookgen.build(tmp_path / "c.yaml", tmp_path / str(is_told), jobs=1)
        assert any("no room for the diagram" in each for each in result.warnings) == is_told
        rules, solution = page_texts(tmp_path / str(is_told) / "slides.pdf")
        assert ("under the grid" in rules, "under the grid" in solution) == (True, False)

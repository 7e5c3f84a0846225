"""What a book prints, read back with poppler."""

import re
import subprocess

import pytest
from pypdf import PdfReader

from bookgen.api.puzzles import solve
from bookgen.products.book.guide import AMBIGUOUS, FEWEST
from bookgen.verify.run import verify
from tests.support.books import Project, page_texts, page_words, read_grid
from tests.support.programs import need

PUZZLES = (
    "[{easy: 12}, {medium: 12}, {hard: 9}, {expert: 2}, {diabolical: 2}, {size: 6, level: easy, count: 3}]"
)
MORE = """page: 6x9
author: A. Name
hints: true
par_times: true
magic_squares: true
parts: {openers: true, curiosities: true}
pages: [{text: For you.}, {title: Q&A <easy>, text: "a<b\\n<img src='x'>", where: back}]
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("book"))
    project.build(PUZZLES, MORE)
    project.texts, project.words, project.records = (
        page_texts(project.pdf),
        page_words(project.pdf),
        project.manifest["puzzles"],
    )
    return project


def label_over(book, spot):
    x, y, width, height = spot["box"]
    words = book.words[spot["page"] - 1]
    above = [w for w in words if x - 3 <= w[1] <= x + width and 0 < (w[2] + w[4]) / 2 - y - height < 14]
    return " ".join(word[0] for word in sorted(above, key=lambda word: word[1]))


def test_printed_puzzles_and_answers_equal_the_manifest(book):
    assert len(book.records) == 46
    for record in book.records:
        puzzle, answer = (
            read_grid(book.words[s["page"] - 1], s["box"], record["size"]) for s in record["placements"]
        )
        assert (puzzle, answer) == (record["givens"], record["solution"])
        assert all(given in (None, digit) for given, digit in zip(puzzle, answer, strict=True))


def test_labels_give_the_number_the_level_and_the_other_page(book):
    for record in book.records[:37]:
        puzzle, answer = record["placements"]
        number, level = record["number"], record["level"].title()
        assert re.fullmatch(
            rf"{number} {level} · \d+ min Answer .*\D{answer['page']}", label_over(book, puzzle)
        )
        assert re.fullmatch(rf"{number} .*\D{puzzle['page']}", label_over(book, answer))


def test_qqwing_finds_each_printed_9x9_unique_with_the_printed_answer(book):
    records = [record for record in book.records if record["size"] == 9]
    grids = [[read_grid(book.words[s["page"] - 1], s["box"], 9) for s in r["placements"]] for r in records]
    lines = "".join("".join(str(given or ".") for given in puzzle) + "\n" for puzzle, _ in grids)
    command = [need("qqwing"), "--solve", "--count-solutions", "--one-line"]
    said = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    assert said.count("is unique") == len(records) == 37
    assert re.findall(r"\d{81}", said) == ["".join(map(str, answer)) for _, answer in grids]


def test_each_section_is_in_order_of_effort(book):
    for section in range(6):
        efforts = [record["effort"] for record in book.records if record["section"] == section]
        assert efforts == sorted(efforts) and len(efforts) > 1


def test_contents_and_bookmarks_point_at_the_right_pages(book):
    contents = next(text for text in book.texts if text.startswith("Contents"))
    reader = PdfReader(book.pdf)
    marks = {
        m.title: reader.get_destination_page_number(m) + 1 for m in reader.outline if not isinstance(m, list)
    }
    for title in (
        "How to play",
        "How to solve",
        "Easy",
        "Diabolical",
        "Hints",
        "Answers",
        "Magic squares",
        "Q&A <easy>",
    ):
        page = int(re.search(rf"{title}(?: Puzzles \d+ to \d+)? (\d+)", contents)[1])
        assert book.texts[page - 1].startswith(title) and marks[title] == page


def test_the_tutorial_teaches_just_what_the_book_needs(book):
    from bookgen.locales import Words
    from bookgen.puzzles.grader.ladder import TECHNIQUES

    pages = {line["title"]: line["page"] for line in book.manifest["settings"]["contents"]}
    raw = [
        page.extract_text()
        for page in PdfReader(book.pdf).pages[pages["How to solve"] - 1 : pages["Easy"] - 1]
    ]
    headings = {line.strip() for text in raw for line in text.splitlines()}
    used = {name for record in book.records for name in record["techniques"]}
    assert {"1. The forced cell (naked single)", "4. Trial and error"} <= headings
    for name in {technique.name for technique in TECHNIQUES if technique.rating > 2.3} - {"naked-pair"}:
        assert (Words()(f"technique.{name}.name") in headings) == (name in used), name


def test_each_hint_yields_one_true_digit_that_was_not_given(book):
    text = " ".join(book.texts[book.manifest["settings"]["hints"] - 1 :])
    hints = re.findall(r"(\d+) (?:Row|Column|Box) \d \D+ R(\d)C(\d) is (\d)", text)
    assert [int(hint[0]) for hint in hints] == list(range(1, 41))
    for record, (_, row, column, digit) in zip(book.records, hints, strict=False):
        cell = (int(row) - 1) * record["size"] + int(column) - 1
        assert (record["givens"][cell], record["solution"][cell]) == (None, int(digit))


def test_users_text_stays_text(book):
    assert "Q&A <easy> a<b <img src='x'>" in book.texts[-1] and "For you." in book.texts


def test_the_curiosities_are_true():
    assert (81 - FEWEST.count("."), solve(FEWEST).solutions) == (17, 1)
    assert (81 - AMBIGUOUS.count("."), solve(AMBIGUOUS).solutions) == (77, 2)
    assert all(solve(digit + AMBIGUOUS[1:]).solutions == 1 for digit in "12")


@pytest.mark.parametrize("count", [1, 2, 4, 6])
def test_puzzles_and_answers_per_page_are_exact(project, count):
    project.build(
        "[{size: 6, level: easy, count: 13}]", f"puzzles_per_page: {count}\nanswers_per_page: {count + 3}"
    )
    for role, each in enumerate((count, count + 3)):
        pages = [record["placements"][role]["page"] for record in project.manifest["puzzles"]]
        assert [page - pages[0] for page in pages] == [index // each for index in range(13)]


def test_a_large_board_takes_the_room_that_it_needs(project):
    built = project.build("[{easy: 2}, {size: 12, level: easy, count: 2}]", "page: 6x9\npuzzles_per_page: 6")
    widths = [record["placements"][0]["box"][2] for record in project.manifest["puzzles"]]
    assert widths[2] / 12 > 0.95 * widths[0] / 9 and "more room" in built.summary[-1]


def test_a_short_book_is_mostly_puzzles_and_every_part_can_go(project):
    assert project.build("{easy: 10}", "page: 6x9").pages == 2 + 5 + 1
    off = "title, copyright, contents, how_to_play, levels, openers, answers, running_heads, page_numbers"
    assert project.build("{easy: 10}", f"page: 6x9\nparts: {{{off.replace(',', ': no,')}: no}}").pages == 5
    assert set(re.findall(r"[A-Za-z]+", " ".join(page_texts(project.pdf)))) == {"Easy"}


def test_a_spanish_book_has_no_english(project):
    more = (
        "language: es\nhints: true\nmagic_squares: true\nparts: {contents: sí, curiosities: sí}\nyear: 2027"
    )
    project.build("{fácil: 1, difícil: 1}", more + "\nlabels: {answers: Resultados, easy: Suave}")
    text = " ".join(page_texts(project.pdf)).replace("The Times", "")
    assert not re.search(r"(?i)\b(the|and|page|puzzle|row|easy)\b|[{}]", text)
    assert all(word in text for word in ("Índice", "Resultados", "Suave", "Difícil", "Cuadrados mágicos"))


def test_pencil_marks_are_the_digits_that_no_peer_has(project):
    project.build("[{size: 4, level: hard, count: 1}]", "pencil_marks: true")
    [record] = project.manifest["puzzles"]
    x, y, side, _ = record["placements"][0]["box"]
    printed = [set() for _ in range(16)]
    for text, left, top, right, bottom in page_words(project.pdf)[record["placements"][0]["page"] - 1]:
        column, row = ((left + right) / 2 - x) / side * 4, (y + side - (top + bottom) / 2) / side * 4
        if 0 < column < 4 and 0 < row < 4:
            printed[int(row) * 4 + int(column)].add(int(text))
    for cell, given in enumerate(record["givens"]):
        peers = [p for p in range(16) if p // 4 == cell // 4 or p % 4 == cell % 4 or p & 10 == cell & 10]
        assert printed[cell] == ({given} if given else {1, 2, 3, 4} - {record["givens"][p] for p in peers})


def test_a_medium_book_hints_and_teaches_singles_alone(project):
    assert project.build("{medium: 12}", "hints: true", dry_run=True).pages == project.build().pages
    assert any(name.startswith("direct") for r in project.manifest["puzzles"] for name in r["techniques"])
    text = " ".join(page_texts(project.pdf))
    assert "Naked single" in text and "Direct" not in text


def test_hints_have_room_for_the_longest_name_of_a_symbol(project):
    puzzles = "[{size: 6, level: easy, count: 20, symbols: colours}]"
    project.build(puzzles, "language: es\nlarge_print: true\nhints: true\nparts: {tutorial: no}")
    assert "lunares" in " ".join(page_texts(project.pdf))


def test_a_theme_cannot_make_type_too_pale_or_cells_too_dark_to_read(project):
    pale = "{grey: 0.05}"
    theme = f"theme: {{type: {{body: {pale}, small: {pale}, found: {pale}}}, cell_grey: {{shaded: 1}}}}"
    project.build("[{kind: x, level: easy, count: 1}]", f"{theme}\nparts: {{contents: true}}")
    assert not verify(project.folder).faults

"""The pages that teach: how to play, the levels, the appendix, and what children get."""

import re
from itertools import product

import pytest

from bookgen.figures import answer_figure, puzzle_figure
from bookgen.locales import Words, languages, phrases
from bookgen.model.errors import BookgenError
from bookgen.pages.layout.flow import Frame
from bookgen.pages.layout.plates import Plates
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.signposts import CountingDots
from bookgen.products.book.first_move import first_move
from bookgen.products.book.how_to_play import how_to_play
from bookgen.products.magic_for_children import Counters, childrens_lesson
from bookgen.products.worked_steps import sample_houses, worked_steps
from bookgen.puzzles.kinds import kind_named
from bookgen.verify.run import verify
from tests.products.book.test_true_words import laid_out, words_of
from tests.support.books import Project, ink_boxes, page_texts
from tests.support.figures import STYLES
from tests.support.magic import magic_sum

KIDS = "theme: kids\npage: 8.5x11\nmagic_squares: true"
SMALL = "[{size: 4, level: easy, count: 1, pictures: fruit}, {size: 6, level: medium, count: 1}]"
FRAME = Frame(480, 640, STYLES["home"].scale(11))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def squares(project):
    return [record for record in project.manifest["puzzles"] if record["kind"] == "magic"]


def first_pair(layout):
    return next(block for block in how_to_play(layout.book, FRAME, 1) if isinstance(block, Plates)).plates


@pytest.mark.parametrize(("size", "symbols"), [(4, "shapes"), (6, "colours"), (12, "digits")])
def test_the_example_has_the_books_own_size_and_symbols(project, size, symbols):
    layout = laid_out(project, f"[{{size: {size}, level: easy, count: 1, symbols: {symbols}}}]")
    puzzle, solution = (plate.figure for plate in first_pair(layout))
    assert len(puzzle.givens) == size**2
    assert puzzle.symbols.type == solution.symbols.type == symbols.replace("digits", "text")
    assert not puzzle.found
    assert all(given in (None, found) for given, found in zip(puzzle.givens, solution.found, strict=True))
    assert ("each number" in words_of(layout)) == ("bold numbers" in words_of(layout)) == (size == 12)


def test_pictures_are_not_called_letters_or_numbers(project):
    text = words_of(
        laid_out(project, "[{size: 4, level: easy, count: 1, pictures: fruit}]", "parts: {levels: false}")
    )
    assert "each of the 4 pictures" in text
    assert "larger pictures were given" in text
    assert "letter" not in text


def test_what_is_named_a_row_a_column_and_a_box_is_one(project):
    solution = first_pair(laid_out(project, "{easy: 1}"))[1]
    places = {house.name: [divmod(cell, 9) for cell in house.cells] for house in solution.signposts.houses}
    assert len({row for row, _ in places["Row"]}) == len({column for _, column in places["Column"]}) == 1
    assert len({(row // 3, column // 3) for row, column in places["Box"]}) == 1
    assert [len(set(cells)) for cells in places.values()] == [9, 9, 9]
    shaded = {divmod(cell, 9) for cell in (*solution.figure.tinted, *solution.figure.picked)}
    assert shaded == {place for cells in places.values() for place in cells}


def test_no_house_is_named_that_the_board_lacks():
    def types(name):
        example = kind_named(name).example(9)
        return [house.type for house in sample_houses(kind_named(name).board(9, example.rules))]

    assert types("latin") == ["row", "column"]
    assert types("jigsaw") == ["row", "column", "region"]
    assert types("star") == types("triple") == []


@pytest.mark.parametrize("size", [4, 6, 9, 12])
def test_the_first_move_is_forced_by_the_shaded_lines(size):
    puzzle = kind_named("classic").example(size)
    move = first_move(puzzle_figure(puzzle, None, Words()))
    assert puzzle.solution[move.cell] == move.digit
    assert all(move.digit in [puzzle.givens[cell] for cell in line.cells] for line in move.lines)
    shaded = {cell for line in move.lines for cell in line.cells}
    assert [c for c in move.box.cells if puzzle.givens[c] is None and c not in shaded] == [move.cell]


def test_the_example_keeps_the_hidden_word_to_itself(project):
    solution = first_pair(laid_out(project, "[{size: 6, level: easy, count: 1, symbols: PLANET}]"))[1].figure
    letters = "".join(map(solution.symbols.label, solution.found))
    # The page says that any other letters spell a word.
    assert set(letters) == set("ABCDEF")


@pytest.mark.parametrize("language", languages())
def test_levels_are_promised_without_the_names_of_techniques(language):
    jargon = r"locked|fish|wings|quads|rectangles|leftovers|rule of|bloqueos|peces|\balas|cuartetos|regla del"
    promises = [text for key, text in phrases(language).items() if "promise." in key]
    assert len(promises) > 40
    assert not [text for text in promises if re.search(jargon, text)]


def test_pencil_marks_are_explained_only_where_a_level_speaks_of_them(project):
    assert "Pencil marks are small notes" in words_of(laid_out(project, "{easy: 1, hard: 1}"))
    assert "Pencil marks are" not in words_of(laid_out(project, "{easy: 1}"))


@pytest.mark.parametrize(
    ("name", "size"), [*product(["classic", "latin"], [4, 6, 9]), ("jigsaw", 6), ("x", 9), ("windoku", 9)]
)
def test_each_worked_step_is_true_of_its_grid(name, size):
    puzzle = kind_named(name).example(size)
    steps, filled = worked_steps(answer_figure(puzzle, None, Words())), None
    assert len(steps) == (2 if name == "latin" else 3)
    for step in steps:
        grid, cells = list(step.figure.givens), step.house.cells
        assert filled in (None, grid)
        assert [cell for cell in cells if grid[cell] is None] == [step.cell]
        assert set(range(1, size + 1)) - {grid[cell] for cell in cells} == {step.digit}
        filled = [step.digit if cell == step.cell else digit for cell, digit in enumerate(grid)]
    assert tuple(filled) == puzzle.solution
    assert len({cell // size for cell in steps[0].house.cells}) == 1
    assert len({cell % size for cell in steps[1].house.cells}) == 1


def test_the_childrens_lesson_adds_up():
    blocks = childrens_lesson(Words(), ())
    (shown,), lines, (task,) = (block.plates for block in blocks if isinstance(block, Plates))
    assert magic_sum(shown.signposts.dotted) == shown.signposts.total == 15
    for plate, cells in zip(lines, ((0, 1, 2), (0, 3, 6), (0, 4, 8)), strict=True):
        assert plate.figure.tinted == cells
        said = list(map(int, re.findall(r"\d+", plate.below[1].text)))
        assert said == [*(plate.figure.givens[cell] for cell in cells), 15]
    assert task.signposts.numbers == [6, 1, None, None, 5, 3, 2, None, 4]
    text = " ".join(" ".join(getattr(block, "text", "").split()) for block in blocks)
    assert "has 6 and 1. That makes 7." in text
    assert "Yes, 8!" in text
    assert next(block for block in blocks if isinstance(block, Counters)).counts == [7, 8]


def test_each_number_has_as_many_dots():
    figure = answer_figure(kind_named("magic").example(3), None, Words())
    shapes = list(CountingDots(range(1, 10)).draw(figure, Box(0, 0, 180, 180), FRAME.scale))
    for number, dots in zip(shapes[::2], shapes[1::2], strict=True):
        assert len({segment for segment in dots.segments if segment[0] == "M"}) == int(number.text)


@pytest.mark.parametrize("language", languages())
def test_a_childrens_book_is_in_a_childs_words_and_verifies(project, language):
    project.build(SMALL, f"{KIDS}\nlanguage: {language}\nweb: true")
    pages, adults, children = page_texts(project.pdf), Words(language), Words(language, readers="children")
    text = " ".join(pages)
    assert children("promise.small.easy")[:35] in text
    assert adults("promise.small.easy")[:50] not in text
    assert adults("guide.children.together").replace("\xa0", " ") in text
    assert "n²" not in text
    assert adults("certificate.praise").replace("\xa0", " ") in pages[-1]
    assert all(len(each["solution"]) == 9 and max(each["solution"]) <= 12 for each in squares(project))
    assert len(squares(project)) == 8
    assert not verify(project.folder).faults


def test_the_settings_override_the_theme(project):
    more = "theme: kids\nmagic_squares: {lesson: full}\nparts: {certificate: false}"
    text = words_of(laid_out(project, SMALL, more))
    assert "staircase" in text
    assert "Well done" not in text
    assert "together" not in words_of(laid_out(project, SMALL, "theme: {extends: kids, readers: adults}"))
    text = words_of(laid_out(project, SMALL, "magic_squares: {lesson: children}\nparts: {certificate: true}"))
    assert "Count the dots" in text
    assert "Well done" in text
    with pytest.raises(BookgenError, match='Did you mean "short"'):
        laid_out(project, SMALL, "magic_squares: {lesson: shrot}")


def test_a_label_shows_to_children_too():
    words = Words("en", {"promise.easy": "Mine"}, "children")
    assert words("promise.easy") == "Mine"
    assert Words("en", {"children.promise.easy": "Mine"})("promise.easy").startswith("Scanning")


@pytest.mark.parametrize("themes", [("plain", "kids"), ("kids", "plain")])
def test_a_stored_books_squares_outlast_a_change_of_readers(project, themes):
    project.build("{easy: 1}", f"theme: {themes[0]}\nmagic_squares: true", seed=1)
    before = project.ids
    layout = laid_out(project, "{easy: 1}", f"theme: {themes[1]}\nmagic_squares: true")
    assert any("keeps the squares" in str(note) for note in layout.notes)
    project.build()
    assert project.ids == before
    project.build(fresh=True)
    assert len(squares(project)) == (8 if themes[1] == "kids" else 6)


def test_large_print_has_the_short_lesson_unless_orders_are_asked_for(project):
    large = "page: 8.5x11\nlarge_print: true\nmagic_squares: "
    without, short = (laid_out(project, "{easy: 1}", large + each) for each in ("false", "true"))
    assert len(short.bound.leaves) - len(without.bound.leaves) <= 6
    assert "staircase" not in words_of(short)
    for settings in ("{orders: [5]}", "{orders: [5], lesson: short}", "{orders: [5], lesson: children}"):
        assert "staircase" in words_of(laid_out(project, "{easy: 1}", large + settings))


@pytest.mark.parametrize("page", ["letter", "6x9"])
def test_no_page_of_the_appendix_is_half_empty(project, page):
    more = f"page: {page}\nmagic_squares: true\nparts: {{page_numbers: false, running_heads: false}}"
    project.build("{easy: 1}", more)
    first = next(n for n, text in enumerate(page_texts(project.pdf)) if text.startswith("Magic squares"))
    heights = [top - bottom for _, bottom, _, top in ink_boxes(project.pdf)[first:]]
    assert min(heights) > 0.55 * max(heights)

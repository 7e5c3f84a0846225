"""Nothing that a book says of its puzzles or of its own parts is false."""

import json
import re
from collections import defaultdict

import pytest

from bookgen.config.book import Parts
from bookgen.host.files import DISK
from bookgen.locales import Words, languages
from bookgen.pages.layout.shapes import Scatter
from bookgen.pipeline import stages
from bookgen.products.book.counts import count_claims
from bookgen.products.book.grids import labelled_grids
from bookgen.products.book.pages import style_of
from bookgen.products.job import Options
from bookgen.verify.run import verify
from tests.support.books import Project, page_texts

NEEDS_A_PAIR = ".8271....5...9...2......6...2.67.4...4.5...61......7........8.5..1..8......26.1.7"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "pair.txt").write_text(NEEDS_A_PAIR)
    return Project(tmp_path)


def printed(project):
    return " ".join(page_texts(project.pdf))


def faults(project):
    return "\n".join(map(str, verify(project.folder).faults))


def edit(project, change):
    manifest = project.manifest
    change(manifest)
    (project.folder / "puzzles.json").write_text(json.dumps(manifest))


def laid_out(project, puzzles, more=""):
    """With stand-ins."""
    project.write(puzzles, more)
    loaded = stages.load(project.config.read_text(encoding="utf-8"), project.config, DISK)
    return stages.lay_out(stages.plan(loaded, DISK, project.folder, Options(seed=1, jobs=1)))


def words_of(layout):
    shapes = (shape for each in layout.documents.values() for page in each.pages for shape in page.shapes)
    return " ".join(shape.text for shape in shapes if hasattr(shape, "text"))


@pytest.mark.parametrize("language", languages())
def test_a_medium_puzzle_that_needs_a_pair_is_not_promised_to_yield_to_singles(project, language):
    words = Words(language)
    project.build("[{from: pair.txt}]", f"language: {language}\nweb: true\nhints: true")
    (record,) = project.manifest["puzzles"]
    assert (record["level"], record["rating"]) == ("medium", 2.0)
    for text in (printed(project), (project.folder / "play.html").read_text(encoding="utf-8")):
        assert words("promise.medium")[:30] not in text
        assert words("promise.any.direct")[:30] in text
    assert faults(project) == ""


def test_the_users_own_promise_and_example_still_show(project):
    labels = "labels: {promise.medium: Mine is gentle., guide.example: Mine is bold.}"
    text = words_of(laid_out(project, "[{from: pair.txt}]", f"{labels}\nparts: {{answers: false}}"))
    assert "Mine is gentle." in text
    assert "Mine is bold." in text


def test_verify_finds_a_false_promise_whatever_the_manifest_says(project, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bookgen.puzzles.promise.Promise.holds", lambda *_: True)
        project.build("[{from: pair.txt}]", "web: true")
    for file in ("book.pdf", "play.html"):
        assert re.search(f"{file}.*under a promise that is not true of it", faults(project))
    edit(project, lambda manifest: manifest["settings"]["promises"][0].update(key="promise.any.direct"))
    assert "should be printed, and is not" in faults(project)
    assert "under a promise that is not true of it" in faults(project)
    edit(project, lambda manifest: manifest["settings"].update(promises=[]))
    assert "does not describe its level" in faults(project)
    edit(project, lambda manifest: manifest["settings"].pop("promises"))
    assert faults(project) == ""
    assert "which is not true of this puzzle" in str(verify(project.folder).warnings[0])


def test_a_condition_that_denies_the_levels_promise_gets_plainer_words(project):
    project.build("[{kind: greater, level: hard, givens: 14-16, count: 1}, {rating: 2.0, count: 1}]")
    assert "Few numbers are given" not in printed(project)
    assert "The simple steps run out" in printed(project)
    assert "is rated 2.0" in printed(project)
    assert "Expert" not in printed(project)
    assert faults(project) == ""
    edit(project, lambda manifest: manifest["puzzles"][1]["origin"]["request"].update(rating=[2.3, 2.3]))
    assert "does not meet the rating:" in faults(project)
    edit(project, lambda manifest: manifest["puzzles"][1].update(effort=99))
    assert "minutes, and the manifest says 99" in faults(project)
    assert "is rated 2.3" in faults(project)


def test_each_level_is_described_by_the_boards_that_have_it(project):
    mixed = "[{kind: killer, level: easy, count: 1}, {kind: x, level: hard, count: 1}]"
    text = words_of(laid_out(project, mixed, "parts: {openers: false}"))
    assert "finishing the cages" in text
    assert "You will need pencil marks" in text
    assert "larger cages" not in text


def test_boards_that_differ_at_one_level_have_a_list_each(project):
    sections = [
        "level: hard",
        "kind: killer, level: hard",
        "kind: x, level: hard",
        "kind: magic, level: easy",
    ]
    mixed = "[" + ", ".join(f"{{{each}, count: 1}}" for each in sections) + "]"
    text = words_of(laid_out(project, mixed, "parts: {openers: false, how_to_play: false}"))
    assert re.search(
        "Sudoku and Sudoku X Hard .*marks.* Killer sudoku Hard .*cages.* Magic square Easy", text
    )


def test_a_small_board_is_not_said_to_be_graded_by_reasoning_alone(project):
    text = words_of(laid_out(project, "[{size: 4, level: easy, count: 30}]", "cover: true\nspine: 5mm"))
    assert "on a small grid" in text
    assert "not by how many" not in text
    assert "graded by the reasoning" not in text


#: How each part can be spoken of, in any language. A puzzle's own solution is no part of the book.
MENTIONS = {
    "answers": r"\banswers?\b(?! is| add)|\bsoluciones\b(?!\.|:| y)|solución(:| en la)|desvelar la solución",
    "hints": r"\bhints?\b|\bpistas?\b",
    "tutorial": r"how to solve|tutorial|cómo resolverlos",
    "page_numbers": r"\b(pages?|páginas?|pág\.|p\.) ?\d",
    "contents": r"\bcontents\b|índice",
    "levels": r"the levels|los niveles",
    "how_to_play": r"how to play|cómo se juega",
    "curiosities": r"curiosi",
    "openers": r"\bsection|\bsecci",
    "magic_squares": r"magic|mágic|appendix|apéndice",
    "par_times": r"time by a puzzle|tiempo indicado|\d min\b",
}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("off", [*MENTIONS, "all"])
def test_no_part_that_the_book_lacks_is_mentioned(project, language, off):
    lacking = set(MENTIONS) if off == "all" else {off}
    parts = {part: part not in lacking for part in Parts.model_fields}
    settings = {key: key not in lacking for key in ("hints", "magic_squares", "par_times")}
    if off == "answers":
        settings["magic_squares"] = {"puzzles": 1, "orders": [3]}
    settings |= {"parts": parts, "language": language, "cover": True, "spine": "5mm", "pencil_marks": True}
    more = "\n".join(f"{key}: {json.dumps(value)}" for key, value in settings.items())
    text = words_of(laid_out(project, "{easy: 1, hard: 1}", more)).lower()
    text = text.replace("straight to the answer", "")  # of the lesson's riddle, which it goes on to solve
    for part, mention in MENTIONS.items():
        if part in lacking:
            assert not re.findall(f".{{0,30}}(?:{mention}).{{0,30}}", text), part
        elif part != "openers" and not (part == "page_numbers" and lacking):
            assert re.search(mention, text), part


def test_times_are_not_explained_where_no_puzzle_has_one(project):
    assert "time by a puzzle" not in words_of(
        laid_out(project, "[{size: 6, level: easy, count: 1}]", "par_times: true")
    )


def count_warnings(project, more):
    notes = laid_out(project, "{easy: 25, hard: 15}", more).notes
    return [str(each) for each in notes if " says " in str(each)]


def test_a_false_count_is_warned_of(project):
    more = "subtitle: 300 Puzzles\nspine: 5mm\ncover: {blurb: Over 40 sudokus. With 25 hard puzzles!}"
    way_out = " Change the words, or the counts under puzzles:."
    assert count_warnings(project, more) == [
        'warning: subtitle says "300 Puzzles", but the book has 40 puzzles.' + way_out,
        'warning: cover.blurb says "Over 40 sudokus", but the book has 40 puzzles.' + way_out,
        'warning: cover.blurb says "25 hard puzzles", but the book has 15 hard puzzles.' + way_out,
    ]


def test_a_true_count_is_not(project):
    true = "40 Easy to Hard Puzzles: 25 Easy Sudokus, 15 sudokus difíciles, 30+ grids"
    true += ", 40 sudokus de fácil a difícil"
    assert count_warnings(project, f'subtitle: "{true}"') == []


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("300+ Puzzles", 300, None),
        ("Over 300 Large-Print Sudoku Puzzles", 301, None),
        ("1,000 Sudokus", 1000, 1000),
        ("2000 Puzzles", 2000, 2000),
        ("Sudoku for Adults 300 Puzzles", 300, 300),
        ("Sudoku Book 300 9x9 Puzzles", 300, 300),
        ("Volume 2: 300 Easy, Medium & Hard Puzzles", 300, 300),
        ("Sudoku 2027 - 300 Puzzles", 300, 300),
        ("Volume 2 - 300 Puzzles", 300, 300),
        ("Más de 1.000 pasatiempos", 1001, None),
        ("1 000 sudokus fáciles", 1000, 1000),
    ],
)
def test_counts_are_read(text, least, most):
    assert [(claim.least, claim.most) for claim in count_claims(text)] == [(least, most or float("inf"))]


@pytest.mark.parametrize(
    "text",
    [
        "2027 Sudoku Puzzles",
        "Ages 8-12 Sudoku Puzzles",
        "Ages 8 to 12 Puzzles",
        "Seniors 60+ Sudoku",
        "Volume 3 Sudoku Puzzles",
        "Vol. 45 Sudoku",
        "Book 2 Hard Puzzles",
        "#3 Sudoku",
        "9x9 Sudoku Puzzles",
        "9 x 9 Puzzles",
        "16×16 sudokus",
        "2 Puzzles per Page",
        "4 sudokus por página",
        "5 Levels of Sudoku",
        "12 Sudoku Variants",
        "365 Days of Sudoku",
        "10 Minute Puzzles",
        "8.5 x 11 Puzzles",
        "Tomo 2 Sudokus",
        "De 6 a 8 años sudokus",
    ],
)
def test_other_numbers_are_no_counts(text):
    assert list(count_claims(text)) == []


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("page: 6x9", {"ringed", "crossed"}),
        ("page: 8.5x11\nlarge_print: true", {"crossed"}),
        ("page: 6x9\nlarge_print: true", set()),
    ],
)
def test_the_tutorial_names_only_marks_that_it_prints_and_keeps_words_by_their_diagram(project, more, said):
    layout = laid_out(project, "{easy: 1}", f"{more}\nparts: {{tutorial: true}}")
    assert set(re.findall("ringed|crossed", words_of(layout))) == said
    worked = 0
    for page in layout.documents["book.pdf"].pages:
        if "In the diagram:" in " ".join(shape.text for shape in page.shapes if hasattr(shape, "text")):
            worked += 1
            assert any(isinstance(shape, Scatter) for shape in page.shapes)
    assert worked and worked + words_of(layout).count("In the diagram that follows:") == 4


KAKURO = "[{kind: kakuro, size: 6, level: easy, count: 2}, {kind: kakuro, size: 8, level: medium, count: 2}]"
MAGIC = "[{kind: magic, level: easy, count: 1}]"
TILES = "[{size: 4, level: easy, count: 40, pictures: animals}]"
WRAP = "cover: true\nprinter: kdp\npuzzles_per_page: 1"


@pytest.mark.parametrize(
    ("puzzles", "more", "said", "unsaid"),
    [
        (TILES, WRAP, "All you need is a pencil", "cut them out"),
        (TILES, WRAP + "\ncut_outs: true", "cut them out", "All you need"),
        (MAGIC, "pencil_marks: true\nhints: true", "R2C5 is the cell", "small numbers|boxes"),
        (KAKURO, "", "with the same rules", "were given|more numbers"),
        ("[{kind: latin, level: easy, count: 1}]", "hints: true", "only the rows and the columns", "kakuro"),
        (
            "[{size: 6, level: easy, count: 1, words: [garden]}]",
            "",
            "same goes for the symbols",
            "those letters",
        ),
        ("{easy: 40}", "parts: {page_numbers: false}", "How to play", "Contents"),
    ],
)
def test_a_book_speaks_only_of_what_it_has(project, puzzles, more, said, unsaid):
    words = words_of(laid_out(project, puzzles, more))
    assert said in words
    assert not re.search(unsaid, words)


def test_a_kakuro_s_tutorial_teaches_each_technique_that_its_hints_name(project):
    project.build(KAKURO, "hints: true")
    tutorial, _, hints = printed(project).partition("Each hint is for")
    named = set(re.findall("Naked single|Last cell of a run", hints))
    assert "Naked single" in named
    assert all(name in tutorial for name in named)
    assert "box" not in tutorial


def test_each_puzzle_has_the_marks_that_the_page_of_levels_gives_its_level(project):
    project.build("[{level: hard, count: 1}, {minutes: 3-6, count: 4}]", "theme: bold", seed=1)
    book = laid_out(project, "[{level: hard, count: 1}, {minutes: 3-6, count: 4}]", "theme: bold").book
    scale = style_of(book.config).scale(10)
    labels = [each.label(defaultdict(int)) for each in labelled_grids(book, book.puzzles, "puzzle", scale)]
    shown = {(label.detail, *label.step) for label in labels}
    assert shown == {("Easy", 0, 3), ("Medium", 1, 3), ("Hard", 2, 3)}


@pytest.mark.parametrize(
    ("puzzles", "word", "other"), [("{easy: 2}", "sudoku", "juegos"), (KAKURO, "juego", "sudoku")]
)
def test_spanish_calls_only_a_sudoku_a_sudoku(project, puzzles, word, other):
    project.build(puzzles, "language: es\nhints: true\nparts: {contents: true}")
    assert f"{word} en la pág" in printed(project).lower()
    assert other not in printed(project).lower()
    assert faults(project) == ""

"""A word for each puzzle, the answers, and the names of sections."""

import json

import pytest

from bookgen.model.errors import BookgenError
from bookgen.verify.run import verify
from tests.support.books import Project, page_texts, page_words

WORDS = ["PLANET", "GARDEN", "CAMIÓN", "WINTER", "BRIDGE"]
PUZZLES = (
    "[{size: 6, level: easy, count: 3, words: words.txt}, {size: 6, level: easy, count: 2, words: words.txt},"
    " {kind: x, level: easy, count: 1, words: [wonderful]}, {kind: killer, level: easy, count: 1}]"
)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("words"))
    (project.root / "words.txt").write_text(
        "# Six letters\nplanet\n\nGarden, camión\nwinter\nbridge\n", "cp1252"
    )
    project.foreseen = project.build(PUZZLES, "parts: {contents: true}", dry_run=True).pages
    project.build()
    return project


def rows_in(words, spot, size):
    """The rows of a grid as poppler reads them."""
    x, y, side, _ = spot["box"]
    rows = [""] * size
    for text, left, top, right, bottom in sorted(words[spot["page"] - 1], key=lambda word: word[1]):
        if x < (left + right) / 2 < x + side and y < (top + bottom) / 2 < y + side:
            rows[int((y + side - (top + bottom) / 2) / side * size)] += text
    return rows


def test_each_puzzle_hides_the_next_word_and_its_answer_names_it(book):
    words, texts = page_words(book.pdf), page_texts(book.pdf)
    assert len(texts) == book.foreseen
    for record, word in zip(book.manifest["puzzles"], [*WORDS, "WONDERFUL"], strict=False):
        puzzle, answer = record["placements"]
        assert word in rows_in(words, answer, record["size"])
        assert f"{record['number']} {word} " in texts[answer["page"] - 1]
        assert word not in " ".join(texts[: puzzle["page"]])
    assert not verify(book.folder).faults


def test_a_killers_answer_has_its_digits_alone(book):
    killer = book.manifest["puzzles"][-1]
    assert "".join(rows_in(page_words(book.pdf), killer["placements"][1], 9)) == "".join(
        map(str, killer["solution"])
    )


def test_verify_holds_the_answers_to_the_manifest(book):
    path = book.folder / "puzzles.json"
    written, manifest = path.read_bytes(), book.manifest
    del manifest["settings"]["plain_answers"]
    path.write_text(json.dumps(manifest), encoding="utf-8")
    faults = " ".join(map(str, verify(book.folder).faults))
    path.write_bytes(written)
    assert "cage" in faults and "shad" in faults


@pytest.mark.parametrize(
    ("spoilt", "fault"), [("word_row", "shad"), ("spelt", "does not name the hidden word PLANET")]
)
def test_verify_finds_a_word_that_is_wrongly_marked_or_named(project, monkeypatch, spoilt, fault):
    wrong = {"word_row": lambda board, id: tuple(range(0, 36, 6)), "spelt": lambda word: "GARDEN"}
    monkeypatch.setattr(f"bookgen.products.book.grids.{spoilt}", wrong[spoilt])
    project.build("[{size: 6, level: easy, count: 1, words: [planet]}]")
    assert fault in " ".join(map(str, verify(project.folder).faults))


def test_a_rebuild_keeps_each_puzzle_and_its_word(book):
    before = book.snapshot()
    book.build()
    assert book.snapshot() == before


@pytest.mark.parametrize(
    ("section", "error"),
    [
        ("size: 6, count: 3, words: [planet, garden]", r":2:51: .*2 words for 3 puzzles"),
        ("size: 6, count: 1, words: words.txt", r'words.txt, line 2: "letter" .*repeats E'),
        ("size: 4, count: 1, words: words.txt", r'line 1: "planet" .*4 different letters, and this has 6'),
        ("size: 6, count: 1, words: [planet, PLANET]", "twice"),
        ("size: 6, count: 1, words: lost.txt", "lost.txt"),
        ("size: 6, count: 1, words: {a: b}", "give a file"),
        ("size: 4, count: 1, words: [日本語字]", "日"),
        ("size: 4, count: 1, words: [fish], symbols: shapes", "words and symbols"),
        ("kind: killer, count: 1, words: [wonderful]", "cannot hide a word"),
    ],
)
def test_words_that_cannot_be_hidden_are_refused(project, section, error):
    (project.root / "words.txt").write_text("planet\nletter\n")
    with pytest.raises(BookgenError, match=error):
        project.build(f"[{{level: easy, {section}}}]", dry_run=True)


def test_sections_have_names_that_differ(project):
    looks = [
        "symbols: digits",
        "symbols: shapes",
        "symbols: FISH",
        "pictures: fruit",
        "pictures: sea",
        "pictures: sea",
    ]
    project.build(
        f"[{', '.join(f'{{size: 4, level: easy, count: 1, {each}}}' for each in looks)}]",
        "parts: {contents: true}",
    )
    contents = next(text for text in page_texts(project.pdf) if "Contents" in text)
    names = ["", " · Shapes", " · Hidden word", " · Fruit", " · Sea · Part 1", " · Sea · Part 2"]
    assert all(f"Easy{name} Puzzle {number}" in contents for number, name in enumerate(names, 1))
    assert not verify(project.folder).faults


def test_an_answers_caption_stands_by_its_own_number(project):
    project.build("[{size: 6, level: easy, count: 4}]", "large_print: true")
    first, second = (record["placements"][1] for record in project.manifest["puzzles"][:2])
    top = first["box"][1] + first["box"][3]
    line = sorted(
        (w for w in page_words(project.pdf)[first["page"] - 1] if 0 < w[2] - top < 30), key=lambda w: w[1]
    )
    neighbour = next(index for index, word in enumerate(line) if word[1] > second["box"][0] - 3)
    assert line[neighbour][1] - line[neighbour - 1][3] > 2 * (line[1][1] - line[0][3])


def test_words_go_unnamed_with_a_warning_where_the_answers_have_no_room(project):
    built = project.build(
        "[{size: 6, level: easy, count: 10, symbols: WOMBAT}]", "page: 5x8\nanswers_per_page: 30"
    )
    assert "shaded but not named" in " ".join(built.warnings)
    assert not verify(project.folder).faults

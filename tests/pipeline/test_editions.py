"""One set of puzzles in several editions."""

import shutil

import pytest

from bookgen import BookgenError
from bookgen.config.book import BookConfig
from bookgen.config.load import parse_config
from bookgen.config.schema import config_schema
from bookgen.host.files import DISK
from tests.support.books import page_texts, page_words, read_grid
from tests.support.programs import ROOT
from tests.support.variants import BOOK, SMALL, Publisher

TWO = "editions:\n  large: {page: a4, large_print: true, language: es}\n  pocket: {page: 5x8, web: true}\n"
ISBN = "978-0-306-40615-7"


@pytest.fixture
def mine(tmp_path):
    return Publisher(tmp_path)


def load(text):
    return parse_config(text, ROOT / "my.yaml", DISK)


def printed(mine):
    """By file: the grid that poppler finds at each puzzle's place."""
    found, pages = {}, {}
    for record in mine.manifest()["puzzles"]:
        for spot in (spot for spot in record["placements"] if spot["role"] == "puzzle"):
            words = pages.get(spot["file"]) or pages.setdefault(
                spot["file"], page_words(mine.folder / spot["file"])
            )
            found.setdefault(spot["file"], []).append(read_grid(words[spot["page"] - 1], spot["box"], 9))
    return found


def test_all_editions_print_the_same_puzzles_and_a_redo_reaches_all(mine):
    mine.build(SMALL)
    alone = mine.contents()["book.pdf"]
    assert mine.build(SMALL + TWO, locked=True).made == 0
    assert mine.contents()["book.pdf"] == alone
    assert "Soluciones" in " ".join(page_texts(mine.folder / "large" / "book.pdf"))
    before = printed(mine)
    mine.build(redo=2)
    givens = [record["givens"] for record in mine.manifest()["puzzles"]]
    assert printed(mine) == dict.fromkeys(("book.pdf", "large/book.pdf", "pocket/book.pdf"), givens)
    assert [old == new for old, new in zip(before["book.pdf"], givens, strict=True)] == [True, False]
    assert mine.faults() == []


def test_a_stale_edition_is_caught_and_a_removed_one_takes_only_its_own_files(mine):
    mine.build(SMALL + TWO)
    old = mine.contents()
    mine.build(redo=1)
    (mine.folder / "large" / "book.pdf").write_bytes(old["large/book.pdf"])
    assert {fault.partition(".pdf")[0] for fault in mine.faults()} == {"large/book"}
    (mine.folder / "pocket" / "notes.txt").write_text("mine", encoding="utf-8")
    mine.build(SMALL)
    assert sorted(mine.contents()) == ["book.pdf", "large/book.pdf", "pocket/notes.txt", "puzzles.json"]
    [fault] = mine.faults()
    assert fault.startswith("large/book.pdf: this edition is no longer in the config")
    shutil.rmtree(mine.folder / "large")
    assert mine.faults() == []


@pytest.mark.thorough
def test_an_edition_can_leave_the_appendix_out(mine):
    book = BOOK + "puzzles: {easy: 1}\nmagic_squares: {lesson: short, orders: 3, puzzles: 1}\n"
    mine.build(book + "editions: {bare: {magic_squares: false}}")
    has = [
        "magic" in " ".join(page_texts(mine.folder / name)).lower() for name in ("book.pdf", "bare/book.pdf")
    ]
    assert (has, len(mine.ids()), mine.faults()) == ([True, False], 2, [])


def test_a_dry_run_covers_every_edition_and_what_one_cannot_print_is_refused_first(mine):
    summary = mine.build(SMALL + TWO, dry_run=True).summary
    assert [line.partition("Pages")[0] for line in summary if "Pages" in line] == ["", "large: ", "pocket: "]
    with pytest.raises(BookgenError, match=r"my.yaml:\d+:\d+: thin: the book would have"):
        mine.build(SMALL + "editions: {thin: {printer: kdp}}")
    assert not mine.folder.exists()


def test_only_printed_editions_are_warned_of_sharing_an_isbn(mine):
    book = f"title: T\nprinter: kdp\npuzzles: {{easy: 100}}\nisbn: {ISBN}\neditions:\n"
    book += "  ten: {isbn: 0306406152}\n  home: {printer: home}\n  bare: {isbn: none}\n  same: {}\n"
    warnings = mine.build(book, dry_run=True).warnings
    assert [each.split(": ")[1] for each in warnings if "same ISBN" in each] == ["ten", "same"]


def test_an_edition_changes_a_group_key_by_key():
    loaded = load(
        SMALL
        + "theme: kids\nmargins: 1in\ncover: {color: red, blurb: Hi}\nlabels: {level: {easy: A, hard: B}}\n"
        "editions: {x: {theme: {box_line: 3pt}, margins: {top: 2in}, cover: {colour: blue}, "
        "labels: {level.easy: C}}, y: {theme: bold, cover: true}}"
    )
    x, y = (each.config for each in loaded.editions.values())
    assert (x.theme.readers, x.margins.top, x.margins.inner) == ("children", 144, 72)
    assert (x.cover.colour, x.cover.blurb, x.labels) == (
        (0, 0, 255),
        "Hi",
        {"level.easy": "C", "level.hard": "B"},
    )
    assert (y.theme.readers, y.cover) == ("adults", loaded.config.cover)


def test_an_edition_may_have_every_setting_that_does_not_choose_puzzles():
    offered = config_schema()["$defs"]["BookEdition"]["properties"].keys()
    shared = {"product", "output", "puzzles", "seed", "avoid", "editions", "volumes"}
    assert offered == BookConfig.model_fields.keys() - shared


@pytest.mark.parametrize(
    ("written", "setting", "words"),
    [
        *(
            (f"{{'{name}': {{}}}}", None, "cannot name")
            for name in ("../x", "/x", "a\\b", "c:", "nul", "book.pdf", "")
        ),
        ("{export: {}}", "editions.export", "another use"),
        ("{a-b: {seed: 2}}", "editions.a-b.seed", "same for all editions"),
        ("{a: {magic_squares: true}}", "editions.a.magic_squares", "same magic squares"),
        ("{a-b: {large print: 7}}", "editions.a-b.large_print", "a-b: "),
        ("{a: {pgae: a4}}", "editions.a.pgae", 'mean "page"'),
        ("{a: {pag}}", "editions.a.pag", "pag"),
        ("{a: a4}", "editions.a", "settings that differ"),
        ("[a, b]", "editions", "give each edition a name"),
        ("{" + ", ".join(f"e{n}: {{}}" for n in range(13)) + "}", "editions", "too many"),
    ],
)
def test_a_mistake_is_told_at_its_place(written, setting, words):
    with pytest.raises(BookgenError) as raised:
        load(f"{SMALL}editions: {written}")
    [said] = raised.value.diagnostics
    assert (said.place.line, said.setting) == (6, setting or said.setting)
    assert words in str(said)


@pytest.mark.thorough
def test_a_stored_folder_of_format_1_gains_an_edition(tmp_path):
    stored = shutil.copytree(ROOT / "tests" / "data" / "format-1", tmp_path / "stored")
    mine = Publisher(stored)
    mine.config, mine.folder = stored / "book.yaml", stored / "output" / "book"
    before = mine.ids()
    text = mine.config.read_text(encoding="utf-8") + "\neditions: {a4: {printer: home, page: a4}}\n"
    mine.build(text, output=mine.folder, locked=True)
    assert (mine.ids(), mine.manifest()["format"], mine.faults()) == (before, 1, [])
    assert "a4/book.pdf" in mine.contents()

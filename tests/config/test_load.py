import json
import random
import re

import jsonschema
import pytest
import yaml

from bookgen.config.load import load_config
from bookgen.config.schema import config_schema
from bookgen.config.starters import write_starter
from bookgen.model.diagnostics import Place
from bookgen.model.errors import BookgenError
from bookgen.model.products import PRODUCTS
from tests.support.programs import ROOT

BASE = "title: T\npuzzles: {easy: 1}\n"
CLEAN = """\
title: Sudoku de mañana
language: es
page: 6x9
large_print: false
puzzles:
  - level: fácil
    count: 10
  - {rating: 3.0-3.4, count: 2}
cover:
  colour: "#ff0000"
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text, encoding="utf-8"):
        (path := tmp_path / "b.yaml").write_bytes(text.encode(encoding))
        return load_config(path.relative_to(tmp_path))

    return load


def errors(load, text):
    with pytest.raises(BookgenError) as caught:
        load(text)
    return str(caught.value).splitlines()


def test_all_errors_come_at_once_with_place_and_suggestion(load):
    text = "title: T\npuzzles:\n  - {level: meduim, count: 2}\n  - {level: easy, count: x}\n"
    assert errors(load, text + "printr: kdp\npage: a9\ntitle: U\n") == [
        'b.yaml:3:13: unknown level "meduim". Did you mean "medium"?',
        'b.yaml:4:26: "x" is not a whole number. Use one from 0 to 10,000.',
        'b.yaml:5:1: unknown setting "printr". Did you mean "printer"?',
        'b.yaml:6:7: unknown page size "a9". Use one of: letter, a4, a5, 6x9.',
        'b.yaml:7:1: "title" is already set on line 1. Keep one of the two.',
    ]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("title: T\npuzzles: {easy: 1, hrad: 2}", "2:20", 'Did you mean "hard"'),
        ("title: T\npuzzles: {easy: -1}", "2:17", "out of range"),
        ("title: T\npuzzles: {easy: 0}", "2:10", "no puzzles"),
        ("title: T\npuzzles: {easy: 9000, hard: 9000}", "2:10", "limit of 10,000"),
        ("title: T\npuzzles: [{level: easy}]", "2:11", "how many"),
        ("title: T\npuzzles: [{level: easy, count: 1, size: 7}]", "2:41", "size"),
        ("title: T\npuzzles: [{level: expert, count: 1, size: 4}]", "2:19", "easy"),
        ("title: T\npuzzles: [{needs: xwig, count: 1}]", "2:19", '"x-wing"'),
        ("title: T\npuzzles: [{level: easy, count: 1, symbols: BANANA}]", "2:44", "9 different letters"),
        ("title: T\npuzzles: [{level: easy, count:1}]", "2:25", "space after the colon"),
        ("title: T\npuzzles: 20", "2:10", "counts by level"),
        ("puzzles: {easy: 1}", "1:1", '"title" is missing'),
        ("title: Sudoku: one\npuzzles: {easy: 1}", "1:14", "in quotes"),
        ('title: "T\npuzzles: {easy: 1}', "1:8", "quotation marks"),
        ("title: &Co puzzles\npuzzles: {easy: 1}", "1:8", "in quotes"),
        ("title: [T]\npuzzles: {easy: 1}", "1:8", "expected text"),
        ("title: !!python/name:os.getcwd ''\npuzzles: {easy: 1}", "1:8", "tag"),
        (BASE + "sheets: 3", "3:1", "product: handout"),
        (BASE + "isbn: 978-0-306-40615-8", "3:7", "last digit"),
        (BASE + "page: 170x240", "3:7", "170mm x 240mm"),
        (BASE + "printer: kdp\npage: 9x12", "4:7", "8.5 x 11.69"),
        (BASE + "printer: ingram\ncover: true", "4:8", "spine:"),
        (BASE + "puzzles_per_page: 3", "3:19", "1, 2, 4 or 6"),
        (BASE + "parts: {content: no}", "3:9", 'Did you mean "contents"'),
        (BASE + "labels: {book.answer_on: 'See {pg}'}", "3:26", "{page}"),
        (BASE + "labels: {book.answerz: x}", "3:24", "book.answers"),
        (BASE + "font: nowhere.ttf", "3:7", "cannot read"),
        (BASE + "web: {url: 'javascript:1'}", "3:12", "https://"),
        (BASE + "---\n" + BASE, "4:1", "second config"),
        ("", "1:1", "bookgen init"),
    ],
)
def test_an_error_names_its_place_and_its_way_out(load, text, place, words):
    assert any(line.startswith(f"b.yaml:{place}: ") and words in line for line in errors(load, text))


def test_scalars_stay_text_until_a_setting_reads_them(load):
    config = load(
        "title: no\nsubtitle: 1:30\nauthor: 2026-02-30\nisbn: 0306406152\npuzzles: {easy: 010}"
    ).config
    assert (config.title, config.subtitle, config.author) == ("no", "1:30", "2026-02-30")
    assert (config.isbn, config.puzzles[0].count) == ("0306406152", 10)


def test_a_hash_that_cuts_a_title_is_warned_of(load):
    [warning] = load("title: Sudoku #1\npuzzles: {easy: 1}  # a comment").warnings
    assert str(warning).startswith("b.yaml:1:8: warning") and '"#1"' in str(warning)
    assert (warning.severity, warning.setting, warning.place) == ("warning", "title", Place("b.yaml", 1, 8))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_usual_encoding_and_line_end(load, encoding):
    assert load(CLEAN.replace("\n", "\r\n"), encoding).config == load(CLEAN).config


@pytest.mark.parametrize(
    ("clean", "written"),
    [
        *(("6x9", page) for page in ("6 x 9 in", "6×9", "6X9", '6" x 9"', "6in x 9in", "432 x 648 pt")),
        ("Sudoku de mañana", "“Sudoku de mañana”"),
        ("Sudoku de mañana", "Sudoku de man\u0303ana"),
        ("  - level: fácil\n    count", "\t- level: fácil\n\t  count"),
        ("  - level: fácil\n    count", "\t- level: fácil\n\t\tcount"),
        ("  - {rating", "  – {rating"),
        ("language: es", "Language:\tEspañol"),
        ("language: es", "language:es"),
        ("language: es", "language:\xa0ES  \n\n"),
        ("large_print: false", "Large Print: No"),
        ("fácil", "FACIL"),
        ("fácil", "‘Easy’"),
        ("3.0-3.4", '"3,0 – 3,4"'),
        ("3.0-3.4", "[3, 3.4]"),
        ('colour: "#ff0000"', "color: #FF0000"),
        ('"#ff0000"', "Red"),
    ],
)
def test_other_spellings_give_the_clean_result(load, clean, written):
    assert clean in CLEAN
    assert load(CLEAN.replace(clean, written)).config == load(CLEAN).config


@pytest.mark.parametrize(
    ("page", "inches"),
    [
        ("15,24 cm x 22,86 cm", (6, 9)),
        ("152.4 x 228.6mm", (6, 9)),
        ("8½ x 11", (8.5, 11)),
        ("Carta", (8.5, 11)),
    ],
)
def test_page_sizes(load, page, inches):
    assert load(f"{BASE}page: {page}").config.trim == pytest.approx(inches)


def test_prose_is_left_as_written(load):
    config = load(BASE + "pages:\n  - text: |\n      Note: “yes”\n      – a dash #1\n    where: Back").config
    assert (config.pages[0].text, config.pages[0].where) == ("Note: “yes”\n– a dash #1", "back")


def test_aliases_and_merges_work(load):
    config = load("title: T\npuzzles:\n- &a {level: easy, count: 2}\n- {<<: *a, level: hard}").config
    assert [(section.level, section.count) for section in config.puzzles] == [("easy", 2), ("hard", 2)]


def test_in_a_merged_list_the_earlier_wins_and_own_keys_win_over_all(load):
    text = """title: T
puzzles:
- &a {level: easy, count: 2}
- &b {level: hard, count: 3, title: B}
- &c {<<: [*a, *b]}
- {<<: [*b, *a]}
- {count: 9, <<: [*c, {title: D, kind: x}]}
"""
    found = [(each.level, each.count, each.title, each.kind) for each in load(text).config.puzzles[2:]]
    assert found == [("easy", 2, "B", "classic"), ("hard", 3, "B", "classic"), ("easy", 9, "B", "x")]


@pytest.mark.parametrize(("merged", "column"), [("red", 13), ("[{}, red]", 18), ("[[{}]]", 14), ("~", 13)])
def test_only_mappings_can_be_merged(load, merged, column):
    [line] = errors(load, f"{BASE}cover: {{<<: {merged}}}")
    assert line.startswith(f'b.yaml:3:{column}: "<<" can merge only')


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
            "20,000",
        ),
        (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 100}]", "too much text"),
        ("title: " + "[" * 50_000, "20 deep"),
        ("title: &a [*a]", "refers to nothing"),
        ("#" * 600_000, "500 kB"),
        (
            "a: &a0 {}\n" + "".join(f"a{n}: &a{n + 1} {{<<: [{f'*a{n},' * 9}]}}\n" for n in range(12)),
            "20,000",
        ),
        ("a: &a0 {b: c}\n" + "".join(f"a{n}: &a{n + 1} {{<<: [*a{n}]}}\n" for n in range(30)), "20 deep"),
    ],
    ids=["aliases", "text", "nesting", "cycle", "size", "merges", "merged merges"],
)
def test_limits(load, text, words):
    assert words in errors(load, text)[0]


def test_mangled_configs_give_an_error_with_a_place_or_a_config(load):
    rng = random.Random(1)
    samples = [
        CLEAN,
        *(path.read_text(encoding="utf-8") for path in sorted((ROOT / "configs").glob("*.yaml"))),
    ]
    pieces = [
        *":-[]{},#&*!|>'\"\n\t\\%?0",
        ": ",
        "- ",
        "  ",
        "“",
        "\\x",
        "1e9",
        "²",
        "null",
        "<<: ",
        "\x7f",
        "true",
    ]
    refused = 0
    for _ in range(500):
        text = rng.choice(samples)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(["", *pieces]) + text[at + rng.choice((0, 0, 1, 5)) :]
        try:
            load(text)
        except BookgenError as error:
            assert re.match(r"b\.yaml:\d+:\d+: ", str(error)), text
            refused += 1
    assert 100 < refused < 490


def as_an_editor_reads(path):
    class Loader(yaml.SafeLoader):
        """To an editor, a date is text."""

    Loader.add_constructor("tag:yaml.org,2002:timestamp", Loader.construct_scalar)
    return json.loads(json.dumps(yaml.load(path.read_text(encoding="utf-8"), Loader)))


def test_the_schema_accepts_our_configs_and_refuses_a_wrong_one(tmp_path):
    validator = jsonschema.Draft202012Validator(config_schema())
    validator.check_schema(validator.schema)
    for product in PRODUCTS:
        write_starter(product, tmp_path / f"{product}.yaml")
    for path in (*tmp_path.iterdir(), *(ROOT / "configs").glob("*.yaml")):
        validator.validate(as_an_editor_reads(path))
    assert not validator.is_valid({"title": "T", "puzzles": {"meduim": 1}})
    assert not validator.is_valid({"title": "T", "puzzles": {"easy": 1}, "printr": "kdp"})
    assert "FontFile" not in validator.schema["$defs"]

"""Each language as a whole: what it prints, and what it reads."""

import re
from datetime import date

import pytest

import bookgen
from bookgen.config.dates import parse_period, parse_span, parse_weekdays
from bookgen.config.load import parse_config
from bookgen.exchange.roster import roster_of
from bookgen.exchange.roster_choice import Stated
from bookgen.exchange.roster_table import table_of_text
from bookgen.host.files import DISK
from bookgen.locales import Words, fold, languages, phrases, usage
from bookgen.model.errors import BookgenError
from bookgen.model.level import Level, level_named
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.families import FAMILIES, BuiltInFamily
from bookgen.pages.theme.typeface import default_typeface
from bookgen.verify.run import verify
from tests.support.books import page_texts

TRANSLATIONS = [code for code in languages() if code != "en"]
CONFIGS = {
    "small": "title: Aaa\npage: 5x8\nhints: true\ncover: true\nlisting: true\nparts: {tutorial: true}\n"
    "puzzles: [{level: easy, count: 2}, {level: hard, count: 1}, {kind: killer, level: medium, count: 1}]",
    "large": "title: Aaa\npage: 8.5x11\nlarge_print: true\ntheme: clear\npuzzles: {medium: 2}",
    "narrow": "product: daily\nstart: 2027-09-01\nend: 2027-09-03\nwidth: 41mm\nweek: medium\nweb: true",
    "class": "product: handout\nsheets: 2\ntheme: kids\nmagic_lesson: {age: primary}\nsudoku_lesson: true\n"
    "slides: true\npuzzles: [{size: 4, level: easy, count: 1, pictures: fruit},"
    " {kind: magic, level: easy, count: 1}]",
}
ENGLISH = re.compile(r"\b(the|and|with|each|every|row|cell|number|answers?|of|this|is)\b", re.IGNORECASE)


@pytest.mark.thorough
@pytest.mark.parametrize("name", CONFIGS)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_job_builds_and_verifies_with_no_english_left(language, name, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text(f"{CONFIGS[name]}\nlanguage: {language}\n", encoding="utf-8")
    built = bookgen.build(config, tmp_path / "out", seed=1, jobs=1)
    assert built.warnings == ()
    assert not verify(tmp_path / "out").faults
    text = " ".join(page for path in built.files if path.suffix == ".pdf" for page in page_texts(path))
    assert not re.findall(r"\{\w*\}", text)
    assert not ENGLISH.findall(re.sub("Number Place|The Times", "", text))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_sentence_is_left_in_english(language):
    own = {
        key: re.sub(r"\{\w+\}|Number Place|The Times", "", text) for key, text in phrases(language).items()
    }
    assert [key for key, text in own.items() if ENGLISH.search(text)] == []
    assert usage(language).keys() == usage("en").keys()


@pytest.mark.parametrize("family", FAMILIES)
def test_every_built_in_font_has_every_languages_letters(family):
    texts = (text for code in languages() for key, text in phrases(code).items() if not key.startswith("web"))
    letters = {letter for text in texts for letter in text + text.upper() if letter.isalpha()}
    assert letters - BuiltInFamily(family).file("bold").metrics.names.keys() == set()


@pytest.mark.parametrize("language", languages())
def test_a_languages_own_names_are_read_as_it_means_them(language):
    words = Words(language)
    assert [level_named(words(f"level.{level}")) for level in Level] == list(Level)
    for day in (date(2027, month, month + 10) for month in range(1, 13)):
        assert parse_weekdays(words.date(day, "EEEE"), language) == [day.weekday()]
        assert parse_period(words.date(day, "full")).first == day
    sets = [
        (fold(text), key) for code in languages() for key, text in phrases(code).items() if "_set." in key
    ]
    assert len(dict(sets)) == len(set(sets))


@pytest.mark.parametrize(
    ("language", "text", "days"),
    [
        *((code, "do", [6]) for code in ("en", "es", "it", "pt")),
        ("de", "mo-do", [0, 1, 2, 3]),
        ("de", "Samstag und Sonntag", [5, 6]),
        ("de", "di", [1]),
        ("fr", "di", [6]),
        ("fr", "lundi à mercredi", [0, 1, 2]),
        ("it", "sab e dom", [5, 6]),
        ("pt", "segunda-feira-quarta-feira", [0, 1, 2]),
        ("pt", "mon-tue", [0, 1]),
    ],
)
def test_weekdays_are_read_in_the_configs_language(language, text, days, tmp_path):
    written = f"product: daily\nlanguage: {language}\nweek: {{{text}: easy}}"
    assert list(parse_config(written, tmp_path / "a.yaml", DISK).config.weekdays) == days


def test_another_languages_weekday_is_refused_at_its_place(tmp_path):
    with pytest.raises(BookgenError, match=r"a\.yaml:3.*montag"):
        parse_config("product: daily\nweek:\n  montag: easy", tmp_path / "a.yaml", DISK)


@pytest.mark.parametrize(
    "text",
    [
        "1. März 2027 bis 3. März 2027",
        "1er mars 2027 au 3 mars 2027",
        "1º marzo 2027 al 3 marzo 2027",
        "1 de março de 2027 até 3 de março de 2027",
    ],
)
def test_dates_are_read_in_every_language(text):
    assert parse_span(text) == (date(2027, 3, 1), date(2027, 3, 3))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Name;Vorname;Niveau\nAaa;Bbb;leichter\nCcc;Ddd;schwer"),
        ("fr", "Nom;Prénom;Niveau\nAaa;Bbb;plus facile\nCcc;Ddd;difficile"),
        ("it", "Cognome;Nome;Livello\nAaa;Bbb;più facile\nCcc;Ddd;difficile"),
        ("pt", "Sobrenome;Nome;Dificuldade\nAaa;Bbb;mais fácil\nCcc;Ddd;difícil"),
    ],
)
def test_a_roster_is_read_in_the_configs_language_and_as_before_in_any_other(language, text):
    def read(code):
        return roster_of(table_of_text(text, "a.csv", code), Stated()).pupils

    assert [(each.name, each.level) for each in read(language)] == [
        ("Bbb Aaa", "easier"),
        ("Ddd Ccc", "hard"),
    ]
    assert [each.level for each in read("en")] == ["", ""]


def test_a_word_longer_than_its_line_breaks_between_syllables_and_an_address_gets_no_hyphen():
    pen = Pen(default_typeface(), "regular", 10, language="de")
    assert pen.wrap("Schwierigkeitsstufe,", 70) == ["Schwierigkeits-", "stufe,"]
    assert pen.wrap("Größer-als-Sudoku", 70) == ["Größer-als-", "Sudoku"]
    assert "".join(pen.wrap("example.com/schwierigkeit", 70)) == "example.com/schwierigkeit"

"""Every setting has its control and its words, and a change in the form changes that value alone."""

import re
from random import Random
from string import Formatter

import pytest
import yaml

from bookgen.config.load import parse_config, settings_of
from bookgen.host.files import DISK
from bookgen.model.products import PRODUCTS
from bookgen.studio.changes import shown, with_changes
from bookgen.studio.form import form_of, named_fields, wording_of
from bookgen.studio.starting import TEMPLATES, template_text
from bookgen.studio.words import setting_words, studio_languages, studio_words
from tests.support.programs import ROOT

WRITTEN = [
    *ROOT.glob("configs/*.yaml"),
    *ROOT.glob("bookgen/config/starters/**/*.yaml"),
    *ROOT.glob("tests/pins/configs/*.yaml"),
]
BY_HAND = """\
# My book
title:   'Sunday   Sudoku'   # not final
Large Print: no
puzzles:
  # gentle first
  - &easy {level: easy, count: 4}
  - level: hard   # the meat
    count: 2
  - {<<: *easy, kind: x}
cover:
  color: navy
  blurb: |
    Two lines
    of text.
"""


@pytest.mark.parametrize("language", studio_languages())
@pytest.mark.parametrize("product", PRODUCTS)
def test_every_setting_has_a_label_and_help(product, language):
    form = form_of(product, language)
    assert {each["key"] for each in form["fields"]} == set(settings_of(product).key_names()) - {"product"}
    wordings = {
        f["name"]: wording_of(product, tuple(f["name"].split(".")), language) for f in named_fields(form)
    }
    assert [name for name, text in wordings.items() if not re.fullmatch(r"\S.* \| \S.*", text or "")] == []


@pytest.mark.parametrize("words", [studio_words, setting_words])
def test_each_language_has_every_phrase_with_its_placeholders(words):
    def shape(language):
        return {
            key: {name for _, name, _, _ in Formatter().parse(text)} - {None}
            for key, text in words(language).items()
        }

    assert studio_languages() == ["en", "es"]
    assert shape("es") == shape("en")


def test_the_screens_ask_only_for_phrases_that_exist():
    scripts = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("bookgen/studio/**/*.js"))
    asked = set(re.findall(r'\bt\(\s*"([\w.]+)"', scripts))
    assert len(asked) > 100
    assert [key for key in asked if not {key, f"{key}.other"} & studio_words("en").keys()] == []


@pytest.mark.parametrize("language", ["en", pytest.param("es", marks=pytest.mark.thorough)])
@pytest.mark.parametrize("name", [name for names in TEMPLATES.values() for name in names])
def test_each_template_gives_pages_and_no_warning(ask, name, language):
    view = ask("view", project="new.yaml", text=template_text(name, language))
    assert [each["text"] for each in view["problems"] if each["severity"] != "note"] == []
    assert view["facts"]["puzzles"] > 0


def change(text, path, value):
    return with_changes(text, [{"path": path, "value": value}])


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["title"], "no", "'Sunday   Sudoku'", "no"),
        (["large_print"], True, "Print: no", "Print: true"),
        (["puzzles", 1, "count"], 9, "    count: 2", "    count: 9"),
        (["puzzles", 1, "kind"], "x", "    count: 2\n", "    count: 2\n    kind: x\n"),
        (["cover", "colour"], "#ff0000", "navy", '"#ff0000"'),
        (["cover", "colour"], None, "  color: navy\n", ""),
        (["theme", "extends"], "kids", "of text.\n", "of text.\ntheme: kids\n"),
    ],
)
def test_a_change_leaves_the_rest_as_it_was_written(path, value, old, new):
    assert change(BY_HAND, path, value) == BY_HAND.replace(old, new)


def test_a_change_to_an_anchor_stays_in_its_place():
    counts = [
        each["count"] for each in yaml.safe_load(change(BY_HAND, ["puzzles", 0, "count"], 8))["puzzles"]
    ]
    assert counts == [8, 2, 4]


def test_a_new_level_takes_its_place_among_the_others():
    added = [
        {"path": ["puzzles", 2], "value": {"level": "medium", "count": 3}},
        {"path": ["puzzles"], "order": [0, 2, 1]},
    ]
    text = with_changes("title: T\npuzzles: {easy: 1, hard: 2}  # enough\n", added)
    sections = parse_config(text, ROOT / "a.yaml", DISK).config.puzzles
    assert [(each.level, each.count) for each in sections] == [("easy", 1), ("medium", 3), ("hard", 2)]
    assert "# enough" in text


def leaves(value, path=()):
    inside = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else None
    )
    if inside is None:
        yield path, value
    for key, item in inside or ():
        yield from leaves(item, (*path, key))


@pytest.mark.parametrize("path", WRITTEN, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_seeded_changes_to_a_written_config_lose_no_comment_and_no_other_value(path):
    text, rng = path.read_text(encoding="utf-8"), Random(path.name)
    comments = re.findall(r"(?m)(?:^| )(# .*)$", text)
    odd = ["7", "a: b", "# x", "it's", '"', "[", "two\nlines", " ", "null", "*a", "é ☃", "- x", "a, b"]
    for _ in range(6):
        before = dict(leaves(shown(text)["data"]))
        where = rng.choice(
            [
                key
                for key, value in before.items()
                if isinstance(value, str) and not {"product", "formats", "blocks", "orders"} & set(key)
            ]
        )
        value = f"x{rng.choice(odd)}{rng.choice(odd)}x"
        text = change(text, list(where), value)
        assert dict(leaves(shown(text)["data"])) == before | {where: value}
        assert [each for each in comments if each not in text] == []

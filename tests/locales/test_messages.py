"""The code and the files of messages agree: on which messages there are, and on what each needs."""

import ast
from collections import defaultdict
from string import Formatter

import pytest
from babel import Locale

from bookgen.locales import read_phrases
from bookgen.locales.messages import message_languages
from tests.support.programs import ROOT

FOLDER = ROOT / "bookgen" / "locales" / "messages"
TRANSLATIONS = [code for code in message_languages() if code != "en"]


def catalogue(language):
    """Each message's placeholders. The forms of a plural count as one message."""
    found = defaultdict(set)
    for path in (FOLDER / language).glob("*.toml"):
        for name, text in read_phrases(f"messages/{language}/{path.stem}").items():
            single = name.removesuffix(".one").removesuffix(".other")
            found[f"{path.stem}.{single}"] |= {field for _, field, _, _ in Formatter().parse(text) if field}
            found[f"{path.stem}.{single}"] |= {"count"} if single != name else set()
    return found


def calls():
    """The place, the key and the names of the values of each `say`, `note` and `warning`."""
    for path in (ROOT / "bookgen").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "note", "warning"):
                place, key = f"{path.name}:{node.lineno}", node.args[0]
                for each in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                    assert isinstance(each, ast.Constant), (
                        f"{place}: write the key out, so that it is checked"
                    )
                    yield place, each.value, {word.arg for word in node.keywords} - {"about"}


def test_every_message_is_worded_with_the_values_that_it_is_given():
    known = catalogue("en")
    assert [
        (place, key) for place, key, names in calls() if key not in known or not known[key] <= names
    ] == []


def test_no_message_is_unused():
    assert {key.removeprefix("in_studio.") for key in catalogue("en")} - {
        key for _, key, _ in calls()
    } == set()


def test_the_studio_s_own_wording_needs_no_value_that_the_command_s_lacks():
    known = catalogue("en")
    assert [key for key, names in known.items() if not names <= known[key.removeprefix("in_studio.")]] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_placeholders_of_its_english(language):
    english = catalogue("en")
    assert {key: names for key, names in catalogue(language).items() if names != english.get(key)} == {}


def plurals(language):
    found = defaultdict(set)
    for path in (FOLDER / language).glob("*.toml"):
        for name in read_phrases(f"messages/{language}/{path.stem}"):
            single, _, form = name.rpartition(".")
            if form in ("one", "other"):
                found[f"{path.stem}.{single}"].add(form)
    return found


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_plural_is_one_in_translation_too_and_has_every_form(language):
    own, needed = plurals(language), {Locale(language).plural_form(count) for count in range(200)}
    assert plurals("en").keys() & catalogue(language).keys() <= own.keys()
    assert {key: forms for key, forms in own.items() if forms != needed} == {}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_message_is_translated(language):
    assert sorted(catalogue("en").keys() - catalogue(language).keys()) == []

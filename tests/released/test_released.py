"""Each release's program, which must run on every later one, and never counts on the puzzles of a seed.

The programs have parts for each line of names.txt, which fail unless between them they use every name on it.
"""

import re

import pytest

import bookgen
from tests.released import release_0_1, release_0_2, surface  # noqa: F401 (they fill PARTS)
from tests.released.user import PARTS, TINY, User, text_of, write

NAMES = surface.listed("names")

#: Keys that are another key in a second place, and share its code. The schema's test has them all.
REPEATED = {
    "book": {r"^(volumes\.)?editions\.\*\.|^volumes\.": ""},
    "daily": {r"^dates\.": "week.", r"\*\.puzzles\.": "*."},
    "handout": {r"^groups\.\*\.(?=puzzles\.)": ""},
}


def own_name(head, name):
    for pattern, shorter in REPEATED.get(head, {}).items():
        name = re.sub(pattern, shorter, name)
    return name


@pytest.mark.parametrize("name", NAMES)
def test_every_released_name_is_used_and_works(name, tmp_path, monkeypatch):
    user = User(name)
    for function in PARTS[name]:
        (folder := tmp_path / f"{function.__module__}.{function.__name__}").mkdir()
        monkeypatch.chdir(folder)
        function(user)
    if name.startswith("bookgen"):
        usage = user.run("-h").stdout
        assert usage == user.run("--help").stdout
        assert usage.startswith(f"Usage: {name} ")
    assert {own_name(name, each) for each in NAMES[name]} - {
        own_name(name, str(each)) for each in user.used
    } == set()


def test_every_released_key_and_choice_is_still_in_the_schema():
    keys, choices = surface.settings()
    for product in ("book", "daily", "handout"):
        assert NAMES[product] - keys[product] == set()
    assert [key for key, known in surface.listed("choices").items() if known - choices.get(key, set())] == []


def test_every_released_label_is_listed_and_accepted_with_its_placeholders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    released = surface.listed("labels")
    assert released.keys() - surface.labels().keys() == set()
    labels = {name: " ".join(["Mine", *sorted(placeholders)]) for name, placeholders in released.items()}
    built = bookgen.build(write("all", **TINY, labels=labels), jobs=1)
    assert not {"Easy", "Answers", "How"} & set(text_of(built.output / "book.pdf").split())
    assert "Mine" in text_of(built.output / "book.pdf")
    with pytest.raises(bookgen.BookgenError, match="nonsense"):
        bookgen.build(write("bad", **TINY, labels={"level.easy": "{nonsense}"}), dry_run=True)

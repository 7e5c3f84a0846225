import json
from pathlib import Path

import pytest

from bookgen.host.files import Memory
from bookgen.model.errors import BookgenError
from bookgen.store.class_sets import read_sets
from bookgen.store.daily_ledger import read_ledgers
from bookgen.store.imports import is_manifest, read_import
from bookgen.store.manifest import manifest_bytes, parse_manifest
from tests.support.programs import ROOT
from tests.support.puzzle_files import SEVENTEEN


def stored(product):
    return (ROOT / "tests/data/format-1/output" / product / "puzzles.json").read_text(encoding="utf-8")


def changed(product, path, value):
    """The manifest with one value replaced. In `path`, a number is a list's item, or an object's."""
    data = holder = json.loads(stored(product))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = list(holder.values())[step] if step == 0 and isinstance(holder, dict) else holder[step]
    holder[last] = value
    return json.dumps(data)


@pytest.mark.parametrize("product", ["book", "daily", "handout"])
def test_a_manifest_is_written_back_as_it_was(product):
    assert manifest_bytes(parse_manifest(stored(product), "m")).decode() == stored(product)


@pytest.mark.parametrize(
    ("path", "value"),
    [("new", None), ("puzzles.0.new", {"a": [1]}), ("puzzles.0.origin.new", 2), ("puzzles.0.effort", 123456)],
)
def test_unknown_keys_and_whole_numbers_are_kept(path, value):
    text = changed("book", path, value)
    written = manifest_bytes(parse_manifest(text, "m")).decode()
    assert json.loads(written) == json.loads(text)
    assert "123456.0" not in written


@pytest.mark.parametrize(
    ("product", "path", "value", "cause"),
    [
        ("book", "seed", None, '"seed" is missing'),
        ("book", "seed", "1", '"seed" has a value of the wrong type'),
        ("book", "format", 0, "there is no format 0"),
        ("book", "files.0", 1, '"files" holds something that is not a name'),
        ("book", "retired", [5], 'in retired puzzle 1, expected an object with "kind"'),
        ("book", "puzzles.1.givens.0", "1", 'in puzzle 2, "givens" holds something that is not a number'),
        ("book", "puzzles.0.rating", {}, 'in puzzle 1, "rating" has a value of the wrong type'),
        ("book", "puzzles.0.effort", float("nan"), 'in puzzle 1, "effort" has a value of the wrong type'),
        ("book", "puzzles.0.placements.0.box", [1], 'in puzzle 1, "box" is not four numbers'),
        (
            "daily",
            "settings.issues.0.look",
            "a",
            'in its list of issues, "look" has a value of the wrong type',
        ),
        ("daily", "settings.looks.0.width", None, 'in its list of issues, "width" is missing'),
        ("handout", "settings.sets.0.sheets.0.owner", None, 'in "sets", "owner" is missing'),
        (
            "handout",
            "settings.sets.0.plan",
            [],
            'in "sets", a week has no series, no plan or an unknown level',
        ),
    ],
)
def test_damage_is_named(product, path, value, cause):
    with pytest.raises(BookgenError) as raised:
        manifest = parse_manifest(changed(product, path, value), "puzzles.json")
        (read_sets if product == "handout" else read_ledgers)(manifest, Path())
    assert str(raised.value).startswith(f"puzzles.json: the manifest is damaged: {cause}. It was left")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_manifest_is_told_from_a_record_in_any_encoding(encoding):
    record = json.dumps(json.loads(stored("book"))["puzzles"][0])
    files = Memory({"a": stored("book").encode(encoding), "b": record.encode(encoding)})
    assert [is_manifest(Path(name), files) for name in "abc"] == [True, False, False]


def test_an_imported_puzzle_keeps_its_place_without_the_folder():
    files = Memory({"in/a.txt": f"# mine\n{SEVENTEEN}".encode(), "in/b": json.dumps([SEVENTEEN]).encode()})
    records = [*read_import(Path("in/a.txt"), files), *read_import(Path("in/b"), files)]
    assert [record.origin.source for record in records] == ["a.txt:2", "b: puzzle 1"]

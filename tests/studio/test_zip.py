"""Opening what "Download all" gave."""

import io
import stat
import zipfile
from base64 import b64decode, b64encode

import pytest
import yaml

import bookgen
from bookgen.model import limits
from tests.support.site import zip_of

CLASS = """product: handout  # mine
seed: 1
puzzles: [{size: 4, level: easy, count: 1}]
roster: 4b-files/pupils.csv
"""


def opened(ask, data):
    return ask("open_zip", name="given.zip", data=b64encode(data).decode())


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_a_project_comes_back_whole_and_never_over_another(ask):
    assert opened(ask, zip_of({"4b.yaml": CLASS, "4b-files/pupils.csv": "name\nAna\nBen\n"})) == {
        "project": "4b.yaml",
        "renamed": False,
    }
    assert (ask.folder / "4b.yaml").read_text(encoding="utf-8") == CLASS
    bookgen.build(ask.folder / "4b.yaml")
    downloaded = b64decode(ask("download", project="4b.yaml")["data"])
    (ask.folder / "4b-files" / "pupils.csv").write_text("name\nChloe\n", encoding="utf-8")
    before = contents(ask.folder)

    assert opened(ask, downloaded) == {"project": "4b-2.yaml", "renamed": True}
    after = contents(ask.folder)
    assert {name: after[name] for name in before} == before
    assert after["4b-2.yaml"].decode() == CLASS.replace("4b-files", "4b-2-files")
    assert after["4b-2-files/pupils.csv"] == b"name\nAna\nBen\n"
    copied = {
        name: data.replace(b"4b-2.yaml", b"4b.yaml")
        for name, data in contents(ask.folder / "output" / "4b-2").items()
    }
    assert copied == contents(ask.folder / "output" / "4b")
    assert bookgen.build(ask.folder / "4b-2.yaml", locked=True).made == 0


def test_files_from_anywhere_go_to_the_projects_own_places(ask):
    config = {
        "title": "a.png, again",
        "output": "books",
        "cover": {"image": "a.png"},
        "avoid": ["output/*/puzzles.json", "elsewhere/puzzles.json"],
        "pages": [{"markdown": "![One](art/b%20c.png) [Two](https://example.com/a.png)"}],
    }
    files = dict.fromkeys(
        ["a.png", "art/b c.png", "output/old/puzzles.json", "books/book.pdf", ".DS_Store"], "x"
    )
    opened(ask, zip_of({f"wrapped/{n}": d for n, d in (files | {"b.yaml": yaml.dump(config)}).items()}))
    written = contents(ask.folder)
    assert yaml.safe_load(written.pop("b.yaml")) == {
        "title": "a.png, again",
        "cover": {"image": "b-files/a.png"},
        "avoid": ["b-files/output/*/puzzles.json", "elsewhere/puzzles.json"],
        "pages": [{"markdown": "![One](<b-files/art/b c.png>) [Two](https://example.com/a.png)"}],
    }
    own = {"b-files/a.png", "b-files/art/b c.png", "b-files/output/old/puzzles.json"}
    assert written.keys() == {*own, "output/b/book.pdf"}


def with_entry(name, data="x", **fields):
    entry = zipfile.ZipInfo(name)
    for field, value in fields.items():
        setattr(entry, field, value)
    packed = io.BytesIO(zip_of({"a.yaml": "title: A\n", "a-files/first.txt": "x"}))
    with zipfile.ZipFile(packed, "a") as target:
        target.writestr(entry, data)
    return packed.getvalue()


def hiding_its_last(data):
    """The entry before it is given a comment long enough to cover it."""
    at = data.rindex(b"PK\1\2", 0, data.rindex(b"PK\1\2")) + 32
    return data[:at] + b"\xff" + data[at + 1 :]


ODD_NAMES = "../up.txt", "/root.txt", "a/../../up.txt", "..\\up.txt", "C:/x.txt", ".studio/x.json", "A.YAML"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        *((with_entry(name), "leads outside the project") for name in ODD_NAMES),
        (with_entry("link.txt", "../x", external_attr=stat.S_IFLNK << 16), "holds a link"),
        (with_entry("program.py"), "not a kind of file"),
        (with_entry("b.yaml"), "exactly one settings file"),
        (zip_of({}), "exactly one settings file"),
        (with_entry("b.txt", compress_type=zipfile.ZIP_BZIP2), "not an ordinary zip"),
        (with_entry("b.txt", "sound").replace(b"sound", b"spoil"), "damaged"),
        (with_entry("b.txt")[:-30], "damaged"),
        (hiding_its_last(with_entry("b.txt")), "damaged"),
        (with_entry("a-files/first.txt/below.txt"), ""),
    ],
    ids=lambda value: value if isinstance(value, str) else "zip",
)
def test_a_bad_zip_is_refused_and_leaves_nothing(ask, data, said):
    error = opened(ask, data)["error"]
    assert said in error
    assert "fault of its own" not in error
    assert contents(ask.folder.parent) == {}


@pytest.mark.parametrize(
    ("limit", "most", "said"),
    [
        ("ZIP_BYTES", 100, "too large"),
        ("ZIP_FILES", 2, "over 2 files"),
        ("ZIP_UNPACKED_BYTES", 10**6, "over 1 MB"),
    ],
)
def test_each_limit_holds(ask, monkeypatch, limit, most, said):
    monkeypatch.setattr(limits, limit, most)
    data = with_entry("zeros.txt", bytes(2 * 10**6), compress_type=zipfile.ZIP_DEFLATED)
    assert said in opened(ask, data)["error"]
    assert contents(ask.folder) == {}


def test_patterns_are_matched_against_files_only_so_often(ask):
    config = yaml.dump({"avoid": [f"x/*-{number}.txt" for number in range(30)]})
    data = zip_of({"a.yaml": config} | {f"x/{number}.txt": "" for number in range(30)})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "ZIP_COMPARISONS", 30 * 30 - 1)
        assert "too many folders and patterns" in opened(ask, data)["error"]
    assert opened(ask, data)["project"] == "a.yaml"

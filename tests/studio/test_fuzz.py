"""Seeded damage to messages, zips and edits. Each gets an answer or a refusal, and harms nothing."""

import json
from base64 import b64encode
from copy import deepcopy
from random import Random

import pytest
import yaml

from bookgen.model.errors import BookgenError
from bookgen.studio.interface import Studio
from bookgen.studio.projects import ProjectStore
from bookgen.studio.site.in_browser import PageBuilder
from bookgen.studio.yaml_text import read_data, rewritten
from tests.support.site import zip_of

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in (1, 2, 3))]
BOOK = "title: T\npuzzles: [{size: 4, count: 1}]\nmagic_squares: false\neditions: {a: {page: a5}}\n"
DAILY = "product: daily\nstart: 2027-03-01\nend: 2027-03-02\nweek: easy\n"
DAILY += "dates: {2027-03: hard}\nskip: [2027-04]\n"
CLASS = "product: handout\npuzzles: {size: 4, level: easy, count: 1}\nroster: c-files/c.csv\n"
FILES = {"b.yaml": BOOK, "d.yaml": DAILY, "c.yaml": CLASS, "c-files/c.csv": "Name,Table\nAna,Red\nBen,Blue\n"}
ODD = [
    *(None, True, 0, -1, 7, 10**30, 1.5, float("inf"), float("nan")),
    *("", " ", "x", "é☃", "\0", "\ud800", "a\nb", "../x.yaml", "*", "x" * 5000, "0001-01-01", "9999-12-31"),
    *(
        "b.yaml",
        "d.yaml",
        "puzzles",
        "week",
        "editions",
        "volumes",
        "dates",
        "skip",
        "roster",
        "a: [",
        BOOK,
        DAILY,
    ),
    *(
        [],
        [[]],
        [None],
        ["x"],
        [9],
        [-1, 0],
        {},
        {"x": None},
        {"": {"": []}},
        json.loads("[" * 300 + "]" * 300),
    ),
]


def packed(data):
    return b64encode(data.encode() if isinstance(data, str) else data).decode()


def edit(project, *changes):
    text = FILES[project]
    return {
        "ask": "edit",
        "project": project,
        "base": text,
        "text": text,
        "changes": list(changes),
        "save": False,
    }


def correction(**change):
    return {"ask": "save_roster", "project": "c.yaml", "text": CLASS, "change": change}


SOUND = [
    {"ask": "form", "product": "daily", "languages": ["es"]},
    {"ask": "create", "template": "column", "locale": "en-GB"},
    {"ask": "create", "text": BOOK, "project": "new.yaml"},
    {"ask": "draft", "data": packed(BOOK)},
    {"ask": "open_zip", "name": "a.zip", "data": packed(zip_of({"a.yaml": BOOK}))},
    *({"ask": name, "project": "b.yaml"} for name in ("open", "cancel", "result")),
    {"ask": "watch", "project": "c.yaml", "text": CLASS},
    {"ask": "view", "project": "d.yaml", "text": DAILY, "volume": 1, "edition": ""},
    {"ask": "page", "project": "d.yaml", "text": DAILY, "stamp": "", "file": "proof.pdf", "number": 1},
    {"ask": "upload", "project": "b.yaml", "name": "a.txt", "data": packed("x")},
    {"ask": "download", "project": "b.yaml", "file": "book.pdf"},
    {"ask": "restore", "project": "b.yaml"},
    {"ask": "roster", "text": CLASS},
    {"ask": "build", "project": "c.yaml", "sets": ["1"], "rename": [["Ana", "Eva"]], "update": True},
    {"ask": "build", "project": "d.yaml", "redo": ["2027-03-01"], "volume": None, "agreed": []},
    correction(name="new.csv", data=packed("Ana\nBen\n")),
    correction(column=1, role="group"),
    correction(column=1, only=["Red"]),
    correction(row=0, sheet=False),
    correction(row=0, column=0, text="Eva"),
    edit("b.yaml", {"path": ["puzzles", 0, "count"], "value": 2}, {"path": ["puzzles"], "order": [0]}),
    edit("b.yaml", {"path": ["volumes"], "value": [{}, {"title": "U"}]}, {"edition": "a", "name": "b"}),
    edit("d.yaml", {"path": ["end"], "value": "2027-03-03"}, {"next": "month"}),
    edit("d.yaml", {"path": ["week", "mon", "puzzles"], "value": [{"level": "hard"}]}, {"path": ["dates"]}),
    edit(
        "d.yaml", {"path": ["skip"], "value": ["2027-03"]}, {"day": "2027-03-02", "be": [{"level": "easy"}]}
    ),
]


def places(value):
    """Each list or mapping in it, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged(value, rng, odd):
    value = deepcopy(value)
    holder, key = rng.choice(list(places(value)))
    if rng.random() < 0.15:
        del holder[key]
    elif rng.random() < 0.15 and isinstance(holder, list):
        holder.insert(key, rng.choice(odd))
    else:
        holder[key] = rng.choice(odd)
    return value


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def answer(tmp_path, caplog):
    """No build is started. A refusal is short, and no file that was there ever changes."""
    store = ProjectStore(tmp_path / "studio")
    for name, text in FILES.items():
        store.write(store.root / name, text.encode())
    studio, before = Studio(store, PageBuilder(store)), contents(tmp_path)

    def checked(message):
        reply = studio.answer(message)
        assert not caplog.records, message
        assert len(reply.get("error", "")) < 2000, message
        json.dumps(reply, allow_nan=False)
        return reply

    yield checked
    after = contents(tmp_path)
    assert {path: after.get(path) for path in before} == before
    assert list(tmp_path.iterdir()) == [store.root]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_message_is_answered_or_refused(answer, seed, rounds=150):
    rng = Random(seed)
    refused = sum("error" in answer(damaged(rng.choice(SOUND), rng, ODD)) for _ in range(rounds))
    assert 0 < refused < rounds


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sound_message_about_a_config_of_the_wrong_shape_is_answered_or_refused(answer, seed, rounds=25):
    rng, odd = Random(seed), [*VALUES, "0001-01-01", "9999-12-31"]
    for message in rng.choices([each for each in SOUND if "text" in each], k=rounds):
        text = yaml.dump(damaged(read_data(message["text"]), rng, odd))
        assert answer(message | {key: text for key in ("text", "base") if key in message})


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_zip_opens_whole_or_leaves_nothing(answer, tmp_path, seed, rounds=80):
    rng, roster = Random(seed), FILES["c-files/c.csv"]
    sound = zip_of({"z.yaml": CLASS, "c-files/c.csv": roster, "output/z/puzzles.json": '{"config": "z"}'})
    for _ in range(rounds):
        data, before = bytearray(sound), set(tmp_path.rglob("*"))
        for at in rng.sample(range(len(data)), rng.randint(1, 3)):
            data[at : at + rng.choice((1, 1, 1, 4, 40))] = rng.choice(
                (rng.randbytes(1), b"\xff" * 4, bytes(4))
            )
        reply = answer({"ask": "open_zip", "name": "z.zip", "data": packed(data)})
        new = set(tmp_path.rglob("*")) - before
        if "error" in reply:
            assert not new
        else:
            written = {path.read_text(encoding="utf-8") for path in new if path.suffix == ".csv"}
            assert written == {roster}
            assert sum(path.is_file() for path in new) == 3


WRITTEN = [
    "# top\na: 'one' # why\nb:\n  # first\n  - &x {c: 1, d: [2, 3]}\n  - c: 4   # four\n    d: 5\n  - *x\n",
    '---\n{a: 1, b: {c: [x, {d: "y"}], e: z,},  # why\n f: [g: h]}\n',
    "a: |\n  two\n  lines\nb: >-\n  folded\n\nc:\n- - 1\n  - 2\n-\n  d: 3  # why\ne: 6\n...\n",
    "  a: one\n    more\n  b: &m\n    c: 1  # why\n  d:\n    <<: *m\n    e: []\n  f: {}",
]
VALUES = [
    *("7", "a: b", "# x", "x #y", "it's", '"', "[", "two\nlines", " ", "", "null", "*a", "é☃", "- x", "a, b"),
    *("\t", "\x85", "\0", "“q”", "colour: #fff", "---", "? x", "a:b", "\xa0x", "x" * 200),
    *([], {}, ["x", ["y"]], {"k": "v"}, [{"k": "v", "l": ["m"]}], {"k": {"l": "x" * 90}}, {"a b": [{}]}),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edit_says_what_was_asked_and_keeps_the_comments(seed, rounds=25):
    rng = Random(seed)
    for _ in range(rounds):
        text = original = rng.choice(WRITTEN)
        for _ in range(3):
            if not (data := read_data(text)):
                break
            wanted = json.loads(json.dumps(damaged(data, rng, VALUES)))
            try:
                text = rewritten(text, wanted)
            except BookgenError:
                pytest.fail(f"cannot make {text!r} say {wanted}")
            assert read_data(text) == wanted
            assert "<<" in text or (yaml.load(text, yaml.BaseLoader) or {}) == wanted
            assert ("# why" in text) == ("# why" in original)


@pytest.mark.parametrize("item", ["a:b", "\xa0x"])
@pytest.mark.parametrize("text", ["c:\n- old\n", "c:\n-\n  d: 3\n"])
def test_an_item_is_quoted_where_tidying_would_change_it(text, item):
    assert read_data(rewritten(text, {"c": [item]})) == {"c": [item]}


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ({"ask": "view", "project": "b.yaml", "text": "x" * 500_001}, "500,000 characters"),
        ({"ask": "open", "project": "x" * 1001}, "1,000 characters"),
        ({"ask": "build", "project": "b.yaml", "redo": ["1"] * 5001}, "more than the studio can take"),
        ({"ask": "draft", "data": packed("x" * 500_001)}, "0.5 MB"),
        (edit("b.yaml", {"path": ["title"], "value": "x" * 500_001}), "500,000 characters"),
        (edit("b.yaml", *[{"path": ["title"], "value": "x" * 400_000}] * 5), "more than the studio can take"),
    ],
    ids=lambda value: value if isinstance(value, str) else value["ask"],
)
def test_each_limit_on_a_message_holds(answer, message, said):
    reply = answer(message)
    assert said in (reply.get("error") or reply["refused"])
    assert reply.get("text", BOOK) == BOOK

"""What `verify` finds wrong with a slot, a promise, a contest, and a sister paper."""

import hashlib
import json
import shutil

import pytest

from bookgen.verify.run import verify
from tests.support.desk import Desk

SMALL = {"size": 6, "level": "easy"}


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    week = {"mon": SMALL, "sat": {"puzzles": SMALL, "solution": "next-week"}}
    desk = Desk(tmp_path_factory.mktemp("good"), week=week, height="130mm", links="{weekday}", web=True)
    desk.settings["dates"] = {"2027-01-04": {"contest": {"closes": "2027-01-09"}}}
    desk.settings |= {"formats": ["pdf", "ipuz"], "editions": {"other": {"days": "mon", "web": False}}}
    desk.build("2027-01-02..2027-01-11")
    assert verify(desk.output).faults == []
    return desk.output


def saturday(settings):
    return settings["issues"]["2027-01-02"]


def contest(settings):
    return settings["issues"]["2027-01-04"]["contest"]


def in_the_same_issue(settings):
    settings["papers"]["other"]["issues"]["2027-01-11"]["solution"] = "same-issue"


@pytest.mark.parametrize(
    ("spoil", "found"),
    [
        (lambda s: s["looks"][0].update(height=360), "2027-01-02.pdf, page 1: measures"),
        (lambda s: saturday(s).update(due="2027-01-11"), "does not say where its solution is"),
        (lambda s: saturday(s).update(due="2027-01-04"), "too early"),
        (lambda s: saturday(s).update(due="2027-01-16"), "2027-01-09.pdf, page 1, puzzle 3: has 2 grids"),
        (lambda s: contest(s).update(closes="2027-01-11"), "too early"),
        (lambda s: contest(s).update(closes="2027-01-08"), "Entries close on Friday"),
        (lambda s: contest(s).update(text="Win a pen"), "Win a pen"),
        (lambda s: contest(s)["marked"].pop(), "its marked cells are not"),
        (lambda s: contest(s)["marked"].pop(), "does not have the winning entry"),
        (lambda s: s["issues"]["2027-01-04"].pop("contest"), "stray ink"),
        (in_the_same_issue, "other/2027-01-11.pdf, page 1, puzzle 4: has 2 grids"),
        (lambda s: s["links"].update({"links/mon.pdf": "2027-01-11.pdf"}), "is not a copy of 2027-01-11.pdf"),
    ],
)
def test_files_that_are_not_what_the_manifest_says(good, tmp_path, spoil, found):
    folder = shutil.copytree(good, tmp_path / "paper")
    manifest = json.loads((folder / "puzzles.json").read_bytes())
    spoil(manifest["settings"])
    (folder / "puzzles.json").write_text(json.dumps(manifest), encoding="utf-8")
    assert found in "\n".join(verify(folder).lines("en"))


def test_a_later_proof_has_the_winning_entry_until_the_solution_is_printed(tmp_path):
    desk = Desk(tmp_path, week={"mon": SMALL}, dates={"2027-01-04": {"contest": {"closes": "2027-01-15"}}})
    desk.build("2027-01-04")
    path = desk.output / "puzzles.json"
    for day, is_live in (("2027-01-11", True), ("2027-01-18", True), ("2027-01-25", False)):
        desk.build(day)
        assert ("winning entry for No. 1" in desk.text("proof.pdf")) == is_live
        assert verify(desk.output).faults == []
        manifest = json.loads(sound := path.read_bytes())
        contest(manifest["settings"])["marked"].pop()
        path.write_text(json.dumps(manifest), encoding="utf-8")
        assert ("does not have the winning entry" in "\n".join(verify(desk.output).lines("en"))) == is_live
        path.write_bytes(sound)


@pytest.mark.parametrize(
    ("name", "spoil", "found"),
    [
        ("2027-01-04.ipuz", lambda data, _: data.replace(b"{", b'{"solution": [], ', 1), "gives away"),
        ("index.html", lambda data, _: data.replace(b"2027-01-09.html", b"2027-01-11.html"), "does not list"),
        ("other/2027-01-11.pdf", lambda _, folder: (folder / "other/2027-01-04.pdf").read_bytes(), "1 grid"),
    ],
)
def test_a_wrong_file_is_found_without_its_digest(good, tmp_path, name, spoil, found):
    folder = shutil.copytree(good, tmp_path / "paper")
    old = (folder / name).read_bytes()
    (folder / name).write_bytes(new := spoil(old, folder))
    digests = [hashlib.sha256(data).hexdigest()[:12].encode() for data in (old, new)]
    (folder / "puzzles.json").write_bytes((folder / "puzzles.json").read_bytes().replace(*digests))
    assert any(name in line and found in line for line in verify(folder).lines("en"))

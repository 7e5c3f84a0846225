"""--undo, sheets' codes, and a config that was renamed."""

import json
import shutil
from datetime import date, timedelta

import pytest

import bookgen
from bookgen.verify.run import verify
from tests.support.programs import ROOT

BOOK = "title: T\nmagic_squares: {orders: [3], puzzles: 2}\npuzzles: {easy: 4, medium: 2}\n"
DAILY = "product: daily\nstart: 2127-01-06\nend: 2127-01-08\nweek: {mon-sun: {size: 6, level: easy}}\n"
HANDOUT = "product: handout\nroster: class.csv\npuzzles: [{size: 6, level: easy, count: 2}]\n"


class Folder:
    def __init__(self, root, text):
        self.config, self.output = root / "my.yaml", root / "output" / "my"
        self.roster("", "", "")
        self.first = self.build(text, seed=1)

    def roster(self, *levels):
        rows = "".join(f"Pupil {name},{level}\n" for name, level in zip("UVWX", levels, strict=False))
        self.config.with_name("class.csv").write_text(f"Name,Level\n{rows}", encoding="utf-8")

    def build(self, text=None, **flags):
        if text:
            self.config.write_text(text, encoding="utf-8")
        return bookgen.build(self.config, jobs=1, **flags)

    @property
    def manifest(self):
        return json.loads((self.output / "puzzles.json").read_bytes())

    @property
    def printed(self):
        return {path.name: path.read_bytes() for path in self.output.iterdir() if path.name != "puzzles.json"}

    @property
    def ids(self):
        return [record["id"] for record in self.manifest["puzzles"]]

    @property
    def codes(self):
        return list(dict.fromkeys(record["sheet"] for record in self.manifest["puzzles"]))


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        (BOOK, {"redo": [1, 3, "A2"]}),
        (BOOK, {"fresh": True, "seed": 2}),
        (DAILY, {"redo": "2127-01-07"}),
        (DAILY, {"fresh": True}),
        (HANDOUT, {"redo": "A2"}),
        (HANDOUT, {"fresh": True}),
        (HANDOUT + "same_for_all: true\nset: one", {"redo": 1}),
        (HANDOUT + "same_for_all: true\nset: one", {"fresh": True}),
    ],
)
def test_undo_brings_the_same_files_back(tmp_path, text, flags):
    folder = Folder(tmp_path, text)
    printed, ids = folder.printed, folder.ids
    changed = folder.build(**flags)
    others = set(folder.ids) - set(ids)
    assert folder.printed != printed
    folder.build()  # a plain build in between changes nothing

    planned, undone = folder.build(undo=True, dry_run=True), folder.build(undo=True)
    assert (folder.printed, folder.ids, folder.manifest["seed"]) == (printed, ids, 1)
    assert (undone.kept, undone.made, undone.dropped) == (changed.kept, 0, changed.made)
    assert planned.summary == undone.summary
    assert others <= {record["id"] for record in folder.manifest["retired"]}
    assert not verify(folder.output).faults
    folder.build()
    assert folder.printed == printed

    with pytest.raises(bookgen.BookgenError, match="--undo: no --redo or --fresh is left"):
        folder.build(undo=True)
    folder.build(**flags)
    assert not others & set(folder.ids)


@pytest.mark.parametrize("flags", [{"fresh": True}, {"redo": 1}, {"locked": True}])
def test_undo_goes_alone(tmp_path, flags):
    with pytest.raises(bookgen.BookgenError, match="by itself"):
        Folder(tmp_path, DAILY).build(undo=True, **flags)


def test_a_book_keeps_what_was_added_and_moved_since(tmp_path):
    folder = Folder(tmp_path, BOOK)
    ids = folder.ids
    folder.build(BOOK.replace("easy: 4", "easy: 7"), fresh=True)
    added = [r["id"] for r in folder.manifest["puzzles"] if r["section"] == 0 and r["origin"]["slot"] >= 4]
    folder.build(BOOK.replace("easy: 4, medium: 2", "medium: 2, easy: 7"))
    assert folder.build(undo=True).made == 0
    assert folder.ids == [*ids[4:6], *ids[:4], *added, *ids[6:]]


def test_dailies_keep_later_dates_and_say_what_to_send_again(tmp_path):
    folder = Folder(tmp_path, DAILY)
    ids = folder.ids
    folder.build(redo="2127-01-08")
    folder.build(dates="2127-01-09")
    later = folder.ids[-1]
    assert "Send again: 2127-01-08.pdf, 2127-01-09.pdf." in folder.build(undo=True).summary
    assert folder.ids == [*ids, later]
    assert not verify(folder.output).faults


def test_a_number_that_a_later_date_has_taken_is_not_given_twice(tmp_path):
    two = DAILY + "dates: {2127-01-08: [{size: 6, level: easy}, {size: 4, level: easy}]}\n"
    folder = Folder(tmp_path, two)
    folder.build(DAILY, redo="2127-01-08")
    folder.build(dates="2127-01-09")
    with pytest.raises(bookgen.BookgenError, match="puzzle 4 would come back"):
        folder.build(undo=True)


@pytest.mark.parametrize(
    ("flags", "days"), [({"fresh": True}, (-1, 0)), ({"redo": 2}, (0,)), ({"redo": 3}, ())]
)
def test_replacing_a_published_daily_warns(tmp_path, flags, days):
    def day(offset):
        return str(date.today() + timedelta(offset))

    folder = Folder(tmp_path, DAILY.replace("2127-01-06", day(-1)).replace("2127-01-08", day(1)))
    assert not folder.first.warnings
    warnings = folder.build(**flags).warnings
    assert len(warnings) == bool(days)
    assert all(f"date: {', '.join(map(day, days))}." in each and "--undo" in each for each in warnings)


def test_a_sheet_whose_puzzles_change_gets_a_new_code(tmp_path):
    folder = Folder(tmp_path, HANDOUT)
    folder.roster("", "harder", "")
    assert "Print again: the key, and A2b in place of A2." in folder.build().summary
    assert folder.codes == ["A1", "A2b", "A3"]
    assert not verify(folder.output).faults
    assert not any("Print again" in line for line in folder.build().summary)

    assert "Print again: the key, and A2c in place of A2b." in folder.build(redo="a2").summary
    folder.roster("", "", "")
    assert "Print again: the key, and A2 in place of A2c." in folder.build().summary  # its first puzzles
    assert "Print again: the key, and A2d in place of A2." in folder.build(redo="A2b").summary
    assert "Print again: the key, and A1b in place of A1." in folder.build(redo=1).summary

    for other in (HANDOUT.replace("count: 2", "count: 1"), HANDOUT.replace("2}", "1, symbols: letters}")):
        codes = folder.codes
        assert "Print again: the key, and every sheet." in folder.build(other).summary
        assert not set(codes) & set(folder.codes)


def test_no_code_is_given_to_two_lots_of_puzzles(tmp_path):
    folder = Folder(tmp_path, HANDOUT)
    seen = []
    for flags in (
        {"redo": "A1"},
        {"undo": True},
        {"redo": "A1"},
        {"fresh": True},
        {"undo": True},
        {"fresh": True},
    ):
        folder.build(**flags)
        seen.append(folder.codes[0])
    assert seen == ["A1b", "A1", "A1c", "B1", "A1c", "C1"]


def test_undo_finds_its_set_and_takes_a_change_of_level_back(tmp_path):
    folder = Folder(tmp_path, HANDOUT + "set: one")
    printed = folder.printed
    folder.roster("harder", "", "")
    folder.build(redo="A1")
    folder.build(set="two")
    later = folder.ids[6:]
    with pytest.raises(bookgen.BookgenError, match='was in the week "one"'):
        folder.build(undo=True, set="two")
    folder.build(HANDOUT + "set: two", undo=True)
    assert printed.items() <= folder.printed.items()
    assert folder.ids[6:] == later
    assert not verify(folder.output).faults


def test_sheets_of_format_1_keep_their_codes(tmp_path):
    root = shutil.copytree(ROOT / "tests" / "data" / "format-1", tmp_path / "stored")
    stored = json.loads((root / "output" / "handout" / "puzzles.json").read_bytes())
    built = bookgen.build(root / "handout.yaml", jobs=1)
    assert [r["sheet"] for r in json.loads(built.files[0].read_bytes())["puzzles"]] == [
        r["sheet"] for r in stored["puzzles"]
    ]


def test_a_renamed_config_is_told_of_its_folder_and_may_go_on_with_it(tmp_path):
    folder = Folder(tmp_path, DAILY)
    assert not bookgen.build(shutil.copy(folder.config, tmp_path / "copy.yaml"), jobs=1).warnings
    renamed = folder.config.rename(tmp_path / "new.yaml")
    [warning] = bookgen.build(renamed, dry_run=True).warnings
    assert f"{folder.output} was built from my.yaml" in warning
    renamed.write_text(DAILY + warning.partition("add this line to it: ")[2], encoding="utf-8")
    built = bookgen.build(renamed, jobs=1)
    assert (built.output, built.kept, built.made, built.warnings) == (folder.output, 3, 0, ())

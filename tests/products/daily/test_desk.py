"""What a desk's builds keep from run to run."""

import json
from random import Random

import pytest

from bookgen.model.errors import BookgenError
from bookgen.verify.run import verify
from tests.support.desk import WEEK, Desk, check_chain, said

SMALL = {"size": 6, "level": "easy"}
FORTNIGHT = "2027-01-04..2027-01-16"


def changed(before, after):
    return {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}


@pytest.mark.thorough
def test_a_desk_s_year(tmp_path):
    desk = Desk(tmp_path, week=dict(WEEK), skip=["2027-01-01"], first_number=1001)
    sent = {}

    def month(dates, again=(), **flags):
        """Builds, and checks that no file which was sent has changed, but for those announced."""
        built = desk.build(dates, **flags)
        now = desk.files("2*.pdf")
        assert {name for name in sent.keys() & now.keys() if sent[name] != now[name]} == {*again}
        assert [line for line in built.summary if line.startswith("Send again")] == (
            [f"Send again: {', '.join(again)}."] if again else []
        )
        sent.clear()
        sent.update(now)
        return said(built)

    month("2027-01..2027-03")
    spring = check_chain(desk)

    month("2027-04")
    desk.settings["skip"].append("2027-04-23")  # a holiday, after its month was sent
    assert "Withdrawn, with its files: 2027-04-23" in month("2027-05", ["2027-04-24.pdf"])
    assert "Thursday, April 22, 2027" in desk.text("2027-04-24.pdf")

    month("2027-06..2027-07")
    old = desk.by_date()["2027-06-30"]
    month("2027-07", ["2027-06-30.pdf", "2027-07-01.pdf"], redo="2027-06-30")
    assert desk.by_date()["2027-06-30"] != old

    desk.settings["week"]["sat"] = "hard"
    assert "Kept as issued, though the config now asks otherwise: 5 dates" in month("2027-07..2027-08")
    levels = desk.by_date("level")
    assert (levels["2027-07-31"], levels["2027-08-07"]) == (["medium"], ["hard"])

    desk.settings["width"] = "3.25in"
    month("2027-09")
    assert (round(desk.size("2027-08-31.pdf")[0]), desk.size("2027-09-01.pdf")[0]) == (235, 234)

    with pytest.raises(
        BookgenError, match=r"--dates 2027-10-01\.\.2027-11-30.*2027-10-01\.\.2027-10-30 to the days"
    ):
        desk.build("2027-11")
    month("2027-10..2027-12")

    year = check_chain(desk)
    assert year.items() >= spring.items()
    assert len(year) == 365 - 52 - 2
    manifest = desk.manifest
    records = manifest["puzzles"] + manifest["retired"]
    assert len({tuple(record["solution"]) for record in records}) == len(records) == len(year) + 2
    [holiday] = [record["number"] for record in manifest["retired"] if record["retired"] == "dropped"]
    assert [r["number"] for r in manifest["puzzles"]] == [n for n in range(1001, 1313) if n != holiday]
    settings = manifest["settings"]
    widths = [settings["looks"][settings["issues"][day]["look"]]["width"] for day in year]
    assert (widths[0], widths[-1], settings["withdrawn"]) == (235.276, 234, ["2027-04-23"])


def test_one_run_equals_three_and_a_repeat_changes_nothing(tmp_path):
    week = {"mon": "easy", "wed": [SMALL, SMALL], "sat": {"size": 4, "level": "hard"}}
    whole, monthly = (Desk(tmp_path / name, week=week, formats=["pdf", "ipuz"]) for name in "ab")
    whole.build("2027-01..2027-03")
    for month in "123":
        monthly.build(f"2027-0{month}")
    assert changed(whole.files(), monthly.files()) == {"proof.pdf", "puzzles.json"}
    assert whole.by_date("origin") == monthly.by_date("origin")
    before = monthly.files()
    assert monthly.build("2027-03", locked=True).made == 0
    assert monthly.files() == before
    monthly.build("2027-02-06")
    assert changed(before, monthly.files()) == {"proof.pdf", "puzzles.json"}
    check_chain(monthly)


def test_redo_by_number_id_and_date(tmp_path):
    desk = Desk(tmp_path, week={"mon-sat": [SMALL, SMALL]})
    desk.build(FORTNIGHT)
    before, numbers = desk.by_date(), desk.by_date("number")
    built = desk.build(FORTNIGHT, redo=[2, before["2027-01-06"][0].lower(), "9 Jan 2027"])
    after = desk.by_date()
    new = [(day[-2:], place) for day in after for place in (0, 1) if after[day][place] != before[day][place]]
    assert new == [("04", 1), ("06", 0), ("09", 0), ("09", 1)]
    assert (built.kept, built.made, built.dropped, desk.by_date("number")) == (20, 4, 4, numbers)
    check_chain(desk)
    desk.build(FORTNIGHT, redo=2)
    assert desk.by_date()["2027-01-04"][1] not in (before["2027-01-04"][1], after["2027-01-04"][1])
    for which, message in (
        ("2027", "no such"),
        ("2027-01-10", "no such"),
        ("2027-01", "--fresh"),
        ("1/2/2027", "ambig"),
    ):
        with pytest.raises(BookgenError, match=message):
            desk.build(FORTNIGHT, redo=which)


def test_fresh_touches_only_the_run_and_the_issue_after_it(tmp_path):
    desk = Desk(tmp_path)
    desk.build(FORTNIGHT)
    files, ids = desk.files("2*"), desk.by_date()
    desk.build("2027-01-08..2027-01-09", fresh=True)
    assert changed(ids, desk.by_date()) == {"2027-01-08", "2027-01-09"}
    assert changed(files, desk.files("2*")) == {"2027-01-08.pdf", "2027-01-09.pdf", "2027-01-11.pdf"}
    check_chain(desk)


def test_a_withdrawn_date_comes_back_as_it_was(tmp_path):
    desk = Desk(tmp_path)
    desk.build("2027-01-04..2027-01-06")
    before = desk.files("2*")
    desk.settings["skip"] = ["2027-01-04", "2027-01-06"]
    with pytest.raises(BookgenError, match="--locked"):
        desk.build("2027-01-05", locked=True)
    desk.build("2027-01-07")
    assert list(check_chain(desk)) == ["2027-01-05", "2027-01-07"]
    del desk.settings["skip"]
    assert "withdrawn until a run includes it: 2027-01-04, 2027-01-06" in said(desk.build("2027-01-07"))
    assert list(desk.by_date()) == ["2027-01-05", "2027-01-07"]
    assert "Send again: 2027-01-05.pdf, 2027-01-07.pdf." in desk.build("2027-01-04..2027-01-06").summary
    assert changed(before, desk.files("2*")) == {"2027-01-07.pdf"}
    assert list(desk.by_date("number").values()) == [[1], [2], [3], [4]]
    check_chain(desk)


def test_an_earlier_run_must_reach_the_stored_dates(tmp_path):
    desk = Desk(tmp_path)
    desk.build("2027-01-11")
    with pytest.raises(BookgenError, match="has no issue for 2027-01-09"):
        desk.build("2027-01-08")
    report = said(desk.build("2027-01-09"))
    assert "out of order" in report
    assert "Send again: 2027-01-11.pdf." in report
    check_chain(desk)


def test_first_number_moves_only_new_puzzles(tmp_path):
    desk = Desk(tmp_path)
    desk.build("2027-01-04..2027-01-05")
    desk.settings["first_number"] = 500
    assert "first_number: 500 had no effect" in said(desk.build("2027-01-05"))
    assert not desk.build("2027-01-06").warnings
    assert list(desk.by_date("number").values()) == [[1], [2], [500]]
    desk.settings |= {"first_number": 20, "week": {"mon-sat": [SMALL, SMALL]}}
    desk.build("2027-01-04..2027-01-06", fresh=True)
    assert list(desk.by_date("number").values()) == [[20, 21], [22, 23], [24, 25]]
    check_chain(desk)


def test_a_date_keeps_its_symbols_and_outlives_its_weekday(tmp_path):
    desk = Desk(tmp_path, week={"mon": SMALL | {"symbols": "PLANET"}})
    desk.build("2027-01-04")
    desk.settings["week"] = {"tue": SMALL | {"symbols": "WINTER"}}
    desk.build("2027-01-04..2027-01-05")
    grids = desk.grids()
    assert "PLANET" in grids["2027-01-05.pdf", "answer"][0]
    assert set(grids["2027-01-05.pdf", "puzzle"][0]) <= set("WINTER.")


def test_a_dry_run_says_the_same_and_writes_nothing(tmp_path):
    desk = Desk(tmp_path, formats=["pdf", "ipuz"])
    desk.build(FORTNIGHT)
    desk.settings["skip"] = ["2027-01-07"]
    before, flags = desk.files(), {"dates": "2027-01-18", "redo": "2027-01-12"}
    dry = desk.build(dry_run=True, **flags)
    assert desk.files() == before
    assert dry.summary == desk.build(**flags).summary
    assert "Send again: 2027-01-08.pdf, 2027-01-12.pdf, 2027-01-12.ipuz, 2027-01-13.pdf." in dry.summary


def test_only_the_run_s_own_files_go_stale(tmp_path):
    desk = Desk(tmp_path, formats=["pdf", "svg"], preview=True)
    desk.build("2027-01-04..2027-01-05")
    assert "preview.png" in desk.files()
    (desk.output / "2027-01-05.txt").write_text("the editor's own", encoding="utf-8")
    desk.settings |= {
        "formats": ["pdf"],
        "file_name": "SUD_{yy}{month}{day}-{weekday}-{number}.pdf",
        "preview": False,
    }
    desk.build("2027-01-05")
    assert {*desk.files()} - {"index.csv", "proof.pdf", "puzzles.json"} == {
        *("2027-01-04.pdf", "2027-01-04.svg", "2027-01-05.txt", "SUD_270105-tue-2.pdf")
    }


def test_a_pattern_cannot_overwrite_another_date_s_file(tmp_path):
    desk = Desk(tmp_path, week={}, dates={"2027-01-04": SMALL, "2027-02-04": SMALL}, file_name="a{day}")
    desk.build("2027-01")
    desk.settings["file_name"] = "A{day}"
    with pytest.raises(BookgenError, match=r"A04\.pdf would be the file of both 2027-01-04 and 2027-02-04"):
        desk.build("2027-02")


def test_avoid_keeps_out_another_folder_s_puzzles(tmp_path):
    first, second = Desk(tmp_path / "a"), Desk(tmp_path / "b", avoid=["../a/output/paper"])
    first.build(FORTNIGHT)
    second.build(FORTNIGHT)
    assert len({id for desk in (first, second) for [id] in desk.by_date().values()}) == 24
    third = Desk(tmp_path / "c")
    third.build(FORTNIGHT)
    third.settings["avoid"] = second.settings["avoid"]
    with pytest.raises(BookgenError, match="puzzle 1 repeats puzzle 1"):
        third.build(FORTNIGHT)


def test_a_small_board_reuses_its_oldest_and_says_so(tmp_path):
    week = {"mon-sun": {"kind": "latin", "size": 3, "givens": 8}}
    whole, split = Desk(tmp_path / "a", week=week), Desk(tmp_path / "b", week=week)
    assert "have run out, so the oldest are reused" in said(whole.build("2027-01-01..2027-01-18"))
    # There are 12 Latin squares of order 3, and with this symmetry only the centre can be the empty cell.
    ids = [id for [id] in whole.by_date().values()]
    assert (len(set(ids)), ids[12:]) == (12, ids[:6])
    assert whole.by_date("origin")["2027-01-13"][0]["reused"] == "2027-01-01"
    check_chain(whole)
    assert [len(each) for [each] in whole.by_date("placements").values()] == [3] * 17 + [2]
    split.build("2027-01-01..2027-01-14")
    split.build("2027-01-15..2027-01-18")
    assert split.files("2*") == whole.files("2*")
    with pytest.raises(BookgenError, match="share this id"):
        whole.build("2027-01-01", redo=ids[0])
    whole.build("2027-01-01", redo="2027-01-01")
    assert not verify(whole.output).faults


@pytest.mark.parametrize(
    ("dates", "message"),
    [
        (None, "the run has no dates"),
        ("2027-01-03", "no issue in"),
        ("2027..2099", "--dates: .* over the limit"),
    ],
)
def test_runs_that_are_refused(tmp_path, dates, message):
    desk = Desk(tmp_path)
    with pytest.raises(BookgenError, match=message):
        desk.build(dates)
    assert not desk.output.exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda manifest: manifest["puzzles"][0].pop("date"),
        lambda manifest: manifest["puzzles"][0].update(number=2),
        lambda manifest: manifest["settings"].update(looks=[]),
        lambda manifest: manifest["settings"]["issues"].update(someday=3),
    ],
)
def test_a_damaged_history_is_reported_and_left_alone(tmp_path, spoil):
    desk = Desk(tmp_path)
    desk.build("2027-01-04..2027-01-05")
    manifest = desk.manifest
    spoil(manifest)
    (desk.output / "puzzles.json").write_text(json.dumps(manifest), encoding="utf-8")
    with pytest.raises(BookgenError, match="damaged"):
        desk.build("2027-01-06")
    assert desk.manifest == manifest


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_changes_breaks_the_chain_or_changes_a_puzzle_unasked(tmp_path, seed):
    rng, desk = Random(seed), Desk(tmp_path)
    days = [f"2027-01-{day:02}" for day in range(4, 15)]
    desk.build("2027-01-07..2027-01-09")
    ever, builds = desk.by_date(), 0
    for _ in range(14):
        desk.settings["skip"] = rng.sample(days, rng.randrange(3))
        desk.settings["week"] = {rng.choice(("mon-sat", "mon-sun")): [SMALL] * rng.choice((1, 1, 2))}
        first, last = sorted(rng.choices(days, k=2))
        redo, fresh = rng.sample(sorted(ever), rng.randrange(2)), rng.random() < 0.2
        before = desk.files()
        try:
            report = said(desk.build(f"{first}..{last}", redo=redo, fresh=fresh))
        except BookgenError:
            assert desk.files() == before
            continue
        builds += 1
        check_chain(desk)
        for day, ids in desk.by_date().items():
            if day in ever:
                assert (ids != ever[day]) == (day in redo or (fresh and first <= day <= last))
        ever |= desk.by_date()
        for name, data in desk.files("2*").items():
            assert (before.get(name, data) != data) == (name in report)
        manifest = desk.manifest
        held = [record for record in manifest["retired"] if record["retired"] == "dropped"]
        numbers = [record["number"] for record in manifest["puzzles"] + held]
        assert len(set(numbers)) == len(numbers)
    assert builds >= 5

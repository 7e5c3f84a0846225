"""What a rebuild keeps, as a teacher meets it."""

import pytest

from bookgen.model.errors import BookgenError
from tests.support.books import page_texts
from tests.support.handouts import MIXED, SIX, School, report

CLASS = ["Ana,", "Ben,harder", "Cy,easier", "Di,"]


@pytest.fixture
def school(tmp_path):
    return School(tmp_path).enrol(*CLASS).write(SIX)


def ids(sheets):
    return [id for puzzles in sheets.values() for _, id in puzzles]


def pdfs(school):
    return {name: data for name, data in school.snapshot().items() if name.endswith(".pdf")}


def test_a_term(school):
    school.write(MIXED)
    for week in range(1, 7):
        if week == 4:
            school.enrol("Abe,", "Di,", "Ben,", "Ana,")
        school.build(set=f"Week {week}")
    assert len(set(school.ids)) == len(school.ids) == 6 * 4 * 4
    assert len({record["sheet"] for record in school.manifest["puzzles"]}) == 6 * 4
    assert [name for name, _ in school.sheets("Week 4")] == ["Abe", "Di", "Ben", "Ana"]
    files, records = pdfs(school), school.manifest["puzzles"]
    assert set(files) == {f"{name}-week-{week}.pdf" for name in ("handouts", "key") for week in range(1, 7)}
    assert set(school.manifest["files"]) == set(files)

    (school.folder / "key-week-2.pdf").unlink()
    school.write("[{size: 4, level: easy, count: 1}]", "same_for_all: true\nmagic_lesson: true", title="New")
    said = report(school.build(set="week_2", locked=True))
    assert (pdfs(school), school.manifest["puzzles"]) == (files, records)
    assert "16 kept, 0 made, 0 dropped" in said
    assert "Not added, as this week is already made: Abe." in said
    assert "kept in this week: Cy (B3)" in said
    assert "keeps the earlier level for Ben (B2)" in said
    assert "without your change to puzzles, same_for_all, title, magic_lesson" in said


def test_a_joiner_gets_a_sheet_at_the_end_of_the_latest_set(school):
    school.build(set="1")
    before, pages = school.sheets("1"), page_texts(school.folder / "handouts-1.pdf")
    school.enrol("Abe,", *reversed(CLASS[1:]))
    with pytest.raises(BookgenError, match="--locked"):
        school.build(set="1", locked=True)
    assert "New, at the end: Abe (A5)." in report(school.build(set="1"))
    assert list(school.sheets("1").items())[:4] == list(before.items())
    assert page_texts(school.folder / "handouts-1.pdf")[:-1] == pages


def test_without_a_label_sheets_follow_the_roster_and_stay_with_their_names(school):
    school.build()
    before = school.sheets()
    assert set(school.manifest["files"]) == {"handouts.pdf", "key.pdf"}
    built = school.enrol("Di,", "Abe,", "Cy,easier", "Ben,harder").build()
    assert (built.kept, built.made, built.dropped) == (6, 2, 2)
    assert list(school.sheets()) == [("Di", "A4"), ("Abe", "A5"), ("Cy", "A3"), ("Ben", "A2")]
    assert all(school.sheets()[key] == before[key] for key in before if key[0] != "Ana")
    assert school.enrol(*CLASS).build().made == 0
    assert school.sheets() == before


def test_a_pupils_puzzles_do_not_depend_on_the_class(tmp_path):
    found = []
    for name, rows in (("a", CLASS), ("b", ["Zed,", "Di,", "Ben,harder"])):
        school = School(tmp_path, name).enrol(*rows).write(MIXED)
        school.build(seed=5)
        found.append([[r["id"] for r in school.records() if r["pupil"] == who] for who in ("Ben", "Di")])
    assert found[0] == found[1]


def test_namesakes_and_respelt_names_keep_their_sheets(school):
    rows = ["Ana Ng,a@example.com", "Ana Ng,b@example.com", "Jose Li,c@example.com"]
    said = report(school.enrol(*rows, header="Name,Email").build())
    assert "2 pupils are called Ana Ng: sheets A1 (line 2), A2 (line 3)." in said
    before = school.sheets()
    assert len(set(ids(before))) == 6
    school.enrol('"LI, José",c@example.com', rows[1], header="Name,Email").build()
    assert school.sheets() == {
        ("José LI", "A3"): before["Jose Li", "A3"],
        ("Ana Ng", "A2"): before["Ana Ng", "A2"],
    }


def test_namesakes_are_told_apart_by_level(school):
    school.enrol("Ana,easier", "Ana,harder").build()
    before = school.sheets()
    assert school.enrol("Ana,harder", "Ana,easier").build().made == 0
    assert school.sheets() == before


def test_changing_the_puzzles_keeps_those_still_asked_for(school):
    school.build(SIX, "sheets: 3")
    before = set(school.ids)
    built = school.build(MIXED, "sheets: 4")
    assert (built.kept, built.made, built.dropped) == (6, 10, 0)
    assert "4 renumbered" in report(built)
    school.build(SIX, "sheets: 3")
    assert set(school.ids) == before
    assert len(school.manifest["retired"]) == 10


def test_levels(school):
    school.enrol(*CLASS, "Ed,difícil").build(MIXED)
    levels = {(record["pupil"], record["level"]) for record in school.records()}
    assert levels == {("Ana", "medium"), ("Ben", "hard"), ("Cy", "easy"), ("Di", "medium"), ("Ed", "hard")}
    said = report(school.build("[{size: 6, level: hard, count: 1}]"))
    assert "class.csv:3: Sudoku 6×6 has no level harder than hard" in said
    with pytest.raises(BookgenError, match=r'class.csv:3: Ben cannot have "expert": .*easy'):
        school.enrol("Ana,", "Ben,expert").build()


@pytest.mark.parametrize(
    "section", ["size: 6, level: hard", "level: medium", "kind: magic, size: 4, level: hard"]
)
def test_sheets_are_different_and_equally_hard(school, section):
    school.build(f"[{{{section}, count: 2}}]", "sheets: 12")
    assert len(set(school.ids)) == 24
    assert len({record["level"] for record in school.records()}) == 1
    for place in (0, 1):
        efforts = [record["effort"] for record in school.records()[place::2]]
        assert max(efforts) <= 1.23 * min(efforts)


def test_same_for_all(school):
    assert school.build(SIX, "same_for_all: true").made == 6
    sheets = school.sheets()
    assert sheets["Ana", "A1"] == sheets["Di", "A4"]
    assert [number for number, _ in sheets["Ana", "A1"]] == [1, 2]
    assert len({pair for puzzles in sheets.values() for pair in puzzles}) == 6
    assert "A1 Ana, A4 Di" in page_texts(school.folder / "key.pdf")[0]
    assert "Print again: the key, and A1b in place of A1, A4b in place of A4." in report(school.build(redo=1))
    assert school.sheets()["Ana", "A1b"] == school.sheets()["Di", "A4b"] != sheets["Di", "A4"]


@pytest.mark.parametrize(("which", "numbers"), [("3", {3}), ("id", {5}), ("b2", {3, 4})])
def test_redo(school, which, numbers):
    school.build(set="1")
    school.build(set="2")
    before = school.manifest["puzzles"]
    school.build(set="2", redo=school.records("2")[4]["id"] if which == "id" else which)
    after = school.manifest["puzzles"]
    changed = [
        (a["set"], a["number"]) for a, b in zip(before, after, strict=True) if a != b | {"sheet": a["sheet"]}
    ]
    assert [record["sheet"] for record in after if record["sheet"].endswith("b")] == [
        f"B{(max(numbers) + 1) // 2}b"
    ] * 2
    assert changed == [("2", number) for number in sorted(numbers)]
    assert [record["retired"] for record in school.manifest["retired"]] == ["replaced"] * len(numbers)


def test_redo_gives_a_sheet_its_new_level_and_knows_other_sets(school):
    school.build(set="1")
    school.enrol("Ana,harder", *CLASS[1:]).build(set="1", redo="A1")
    assert [record["level"] for record in school.records("1")[:2]] == ["hard", "hard"]
    with pytest.raises(BookgenError, match='Add --set "1"'):
        school.build(set="2", redo="A1")
    with pytest.raises(BookgenError, match="no such puzzle or sheet"):
        school.build(set="1", redo="99")


def test_fresh_replaces_one_set_and_its_codes(school):
    school.build(set="1")
    school.build(set="2")
    old, other, files = school.sheets("1"), school.records("2"), pdfs(school)
    school.enrol(*CLASS[:2]).build(set="1", fresh=True)
    assert list(school.sheets("1")) == [("Ana", "C1"), ("Ben", "C2")]
    assert not set(ids(old)) & set(school.ids)
    assert school.records("2") == other
    assert {name for name, data in pdfs(school).items() if data != files[name]} == {
        "handouts-1.pdf",
        "key-1.pdf",
    }


def test_a_dry_run_writes_nothing_and_counts_right(school):
    dry = school.build(MIXED, "half_sheets: true", dry_run=True)
    assert not school.folder.exists()
    assert dry.summary == school.build().summary
    assert dry.pages == len(page_texts(school.folder / "handouts.pdf")) == 2


def test_only_a_sets_own_files_go_stale(school):
    school.build(SIX, "preview: true", set="1")
    school.build(set="2")
    school.build(SIX, set="2")
    assert sorted(path.name for path in school.folder.glob("*.png")) == ["preview-1.png"]


def test_labels_stay_in_the_folder_and_never_collide(school):
    school.build(set="../../Año 1/2")
    assert {path.name for path in school.root.rglob("*.pdf")} == {"handouts-año-1-2.pdf", "key-año-1-2.pdf"}
    assert {path.parent for path in school.root.rglob("*.pdf")} == {school.folder}
    with pytest.raises(BookgenError, match=r"would write over handouts-año-1-2\.pdf"):
        school.build(set="ANO 1.2")
    for label in ("", "..", "x" * 41, "a\0b"):
        with pytest.raises(BookgenError, match="--set: "):
            school.build(set=label)


def test_when_a_board_runs_out_the_oldest_is_reused(school):
    """There are few hard Latin squares of order 3."""
    school.write("[{kind: latin, size: 3, level: hard, count: 2}]", "sheets: 2")
    for week in range(1, 40):
        if "have run out, so the oldest are reused" in report(school.build(set=str(week))):
            break
    reused = school.entry(str(week))["reused"]
    assert week > 1
    assert reused
    assert set(reused) <= {record["id"] for record in school.records("1")}
    said = report(school.build("[{kind: latin, size: 3, level: hard, count: 2}]", "sheets: 60", set="big"))
    assert "from other sheets of this week" in said
    assert all(first[1] != second[1] for first, second in school.sheets("big").values())
    spots = [
        (spot["file"], spot["page"], *spot["box"]) for r in school.records("big") for spot in r["placements"]
    ]
    assert len(set(spots)) == 240


def test_a_newcomer_gets_a_new_puzzle_where_the_sets_target_can_no_longer_be_met(school):
    """As with a set whose level an earlier release made quicker."""
    school.build("{easy: 1}", "sheets: 1", set="old")
    [first] = school.records("old")
    assert not school.build("{easy: 1}", "sheets: 2", set="old").warnings
    school.edit_manifest(lambda data: data["settings"]["sets"][0]["efforts"][0].update(effort=1.5))
    assert "as near to them as can be" in report(school.build("{easy: 1}", "sheets: 3", set="old"))
    assert school.ids[0] == first["id"] and len(set(school.ids)) == 3
    assert not school.build("{easy: 1}", "sheets: 4", set="old").warnings
    assert not school.entry("old")["reused"]


def test_avoid(tmp_path):
    first, second = (School(tmp_path, name) for name in "ab")
    first.build(SIX, "sheets: 3\nseed: 1")
    second.build(SIX, "sheets: 3\nseed: 1\navoid: output/a")
    assert not set(first.ids) & set(second.ids)


def test_stored_sets_keep_unknown_keys_and_damage_is_reported(school):
    school.build()
    school.edit_manifest(lambda data: data["settings"]["sets"][0].update(later="kept"))
    school.build()
    assert school.entry()["later"] == "kept"
    school.edit_manifest(lambda data: data["settings"]["sets"][0]["sheets"].pop())
    before = school.snapshot()
    with pytest.raises(BookgenError, match="the manifest is damaged"):
        school.build()
    assert school.snapshot() == before

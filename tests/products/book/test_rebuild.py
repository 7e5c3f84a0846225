"""A printed puzzle never changes by accident."""

import json
import shutil

import pytest

from bookgen.model.errors import BookgenError
from tests.support.books import Project


def tally(built):
    return built.kept, built.made, built.dropped


def edit_manifest(project, change):
    manifest = project.manifest
    change(manifest)
    (project.folder / "puzzles.json").write_text(json.dumps(manifest), encoding="utf-8")


def test_building_again_changes_nothing(project):
    assert tally(project.build("{easy: 3, medium: 2}", "magic_squares: {puzzles: 2}", seed=None)) == (0, 7, 0)
    before = project.snapshot()
    assert tally(project.build(locked=True)) == (7, 0, 0)
    assert project.snapshot() == before


def test_presentation_and_position_are_no_part_of_a_request(project):
    project.build("{easy: 3, medium: 2}")
    ids = project.ids
    built = project.build("[{level: medio, count: 2, symbols: letters}, {easy: 3}]", "page: a5\nlanguage: es")
    assert project.ids == ids[3:] + ids[:3]
    assert "5 renumbered" in built.summary[0]


def test_a_higher_count_adds_at_the_end_and_dropped_puzzles_return_in_order(project):
    project.build("{easy: 4}")
    first = project.ids
    assert tally(project.build("{easy: 7}")) == (4, 3, 0)
    all_seven = project.ids
    assert all_seven[:4] == first
    assert tally(project.build("{easy: 5}")) == (5, 0, 2)
    assert tally(project.build("{medium: 1}")) == (0, 1, 5)
    assert {record["id"] for record in project.manifest["retired"]} == set(all_seven)
    assert project.build("{easy: 7}").made == 0
    assert project.ids == all_seven


def test_two_sections_with_one_request_each_keep_their_own(project):
    project.build("[{easy: 2}, {level: easy, count: 2, symbols: letters}]")
    ids = project.ids
    project.build("[{easy: 3}, {level: easy, count: 2, symbols: letters}]")
    assert project.ids[:2] + project.ids[3:] == ids
    project.build("[{level: easy, count: 2, symbols: letters}]")
    assert project.ids == ids[2:]


def test_redo_replaces_in_place_and_for_good(project):
    project.build("{easy: 4}")
    ids = project.ids
    assert tally(project.build(redo=[2, ids[3].lower()])) == (2, 2, 2)
    assert [new == old for new, old in zip(project.ids, ids, strict=True)] == [True, False, True, False]
    project.build("{easy: 8}")
    assert not {ids[1], ids[3]} & set(project.ids)
    with pytest.raises(BookgenError, match="no such puzzle"):
        project.build(redo=99)


def test_redo_names_a_square_of_the_appendix(project):
    project.build("{easy: 1}", "magic_squares: {puzzles: 1}")
    sudoku, square = project.ids
    project.build(redo="a1")
    assert project.ids[0] == sudoku and project.ids[1] != square


def test_fresh_never_draws_a_retired_puzzle(project):
    seen = set()
    for flags in ({}, {"fresh": True}, {"fresh": True}, {"fresh": True, "seed": 5}):
        project.build("[{size: 4, level: easy, count: 5}]", **flags)
        assert not seen & set(project.ids)
        seen |= set(project.ids)
    assert len(project.manifest["retired"]) == 15 and project.manifest["seed"] == 5


@pytest.mark.parametrize("puzzles", ["{easy: 3, medium: 1}", "{easy: 2}", "{medium: 1, easy: 2}"])
def test_locked_refuses_to_make_drop_or_renumber(project, puzzles):
    project.build("{easy: 2, medium: 1}")
    before = project.snapshot()
    with pytest.raises(BookgenError, match="--locked"):
        project.build(puzzles, locked=True)
    assert project.snapshot() == before


def test_a_dry_run_makes_and_writes_nothing_and_knows_the_page_count(project, monkeypatch):
    project.write(
        "{easy: 30, medium: 13}", "page: 5x8\nhints: true\nparts: {tutorial: no}\nmagic_squares: true"
    )
    with monkeypatch.context() as patch:
        patch.setattr("bookgen.products.job.make_all", None)
        dry = project.build(dry_run=True)
    assert not project.folder.parent.exists()
    built = project.build()
    assert (dry.pages, tally(dry)) == (built.pages, tally(built))


def test_a_dry_run_bounds_the_tutorial(project):
    dry = project.build("{hard: 3}", "hints: true", dry_run=True)
    least, most = map(int, dry.summary[1].removeprefix("Pages: ").split(";")[0].split(" to "))
    assert least <= project.build().pages <= most


def test_another_seed_config_or_product_is_refused(project):
    project.build("{easy: 1}", "seed: 1")
    before = project.snapshot()
    with pytest.raises(BookgenError, match=r"book\.yaml:4:7: .*seed 1, not 2.*--fresh"):
        project.build("{easy: 1}", "seed: 2")
    with pytest.raises(BookgenError, match="another config"):
        Project(project.root, "other").build("{easy: 1}", "output: output/book\nseed: 1")
    project.config.write_text("product: handout\nsheets: 1\npuzzles: {easy: 1}", encoding="utf-8")
    with pytest.raises(BookgenError, match="holds a book"):
        project.build()
    assert project.snapshot() == before


def test_a_moved_project_carries_on(project, tmp_path_factory):
    project.build("{easy: 1}")
    moved = Project(shutil.copytree(project.root, tmp_path_factory.mktemp("moved") / "here"))
    assert tally(moved.build()) == (1, 0, 0)


def test_a_neighbour_with_the_same_seed_is_warned_of_unless_avoided(project):
    project.build("{easy: 1}", "seed: 1")
    other = Project(project.root, "other")
    assert "same seed" in other.build("{easy: 1}", "seed: 1", dry_run=True).warnings[0]
    assert not other.build("{easy: 1}", "seed: 1\navoid: output/book").warnings


def test_grades_the_year_and_unknown_keys_survive(project):
    project.build("{easy: 1}")

    def change(manifest):
        manifest["mine"] = {"a": [1]}
        manifest["settings"] |= {"year": 2001, "mine": 2}
        manifest["puzzles"][0] |= {"effort": 99.5, "mine": 3}
        manifest["puzzles"][0]["origin"]["mine"] = 4

    edit_manifest(project, change)
    project.build("{easy: 2}")
    manifest = project.manifest
    record = manifest["puzzles"][0]
    assert (manifest["mine"], manifest["settings"]["mine"], manifest["settings"]["year"]) == (
        {"a": [1]},
        2,
        2001,
    )
    assert (record["effort"], record["mine"], record["origin"]["mine"]) == (99.5, 3, 4)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda m: m.update(format=2), "newer bookgen"),
        (lambda m: m.pop("puzzles"), "damaged"),
        (lambda m: m["puzzles"][0].update(givens=[None] * 81), "damaged"),
        (lambda m: m["puzzles"][0]["solution"].reverse(), "damaged"),
        (lambda m: m["puzzles"][0].update(kind="nonsense"), "damaged"),
        (lambda m: m["puzzles"][0].update(level=[]), "damaged"),
    ],
)
def test_a_damaged_or_newer_manifest_is_never_overwritten(project, change, words):
    project.build("{easy: 1}")
    edit_manifest(project, change)
    before = project.snapshot()
    with pytest.raises(BookgenError, match=words):
        project.build(fresh=True)
    assert project.snapshot() == before


def test_a_rebuild_removes_its_own_stale_files_and_nobody_elses(project):
    project.build("{easy: 1}", "preview: true")
    for path in (project.folder / "notes.txt", project.root / "outside.txt"):
        path.write_text("mine", encoding="utf-8")
    edit_manifest(project, lambda manifest: manifest["files"].append("../../outside.txt"))
    project.build("{easy: 1}")
    assert sorted(project.snapshot()) == ["book.pdf", "notes.txt", "puzzles.json"]
    assert (project.root / "outside.txt").exists()


@pytest.mark.parametrize(
    ("before", "after", "order"),
    [
        ("1 A, 3 B", "3 B, 1 A", [1, 2, 3, 0]),
        ("2 A, 2 B", "2 B, 2 A", [2, 3, 0, 1]),
        ("2 A, 2 B", "2 B", [2, 3]),
        ("2 A, 2 A", "2 C, 2 A", [0, 1, 2, 3]),
        ("1 A, 3 A", "3 A, 1 A", [1, 2, 3, 0]),
        ("1 A, 2 A", "2 A, 3 A", [0, None, 1, 2, None]),
    ],
)
def test_sections_with_one_request_are_told_apart_by_how_they_look(project, before, after, order):
    def sections(text):
        return (
            "[" + ", ".join(f"{{level: easy, count: {s[0]}, title: {s[2]}}}" for s in text.split(", ")) + "]"
        )

    project.build(sections(before))
    places = {id: index for index, id in enumerate(project.ids)}
    project.build(sections(after))
    assert [places.get(id) for id in project.ids] == order


def test_a_book_whose_manifest_is_lost_is_saved_aside(project):
    project.build("{easy: 1}")
    book = project.pdf.read_bytes()
    (project.folder / "puzzles.json").unlink()
    assert "book.old.pdf" in project.build(seed=2).warnings[0]
    assert not project.build().warnings
    assert (project.folder / "book.old.pdf").read_bytes() == book != project.pdf.read_bytes()

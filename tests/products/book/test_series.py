"""`avoid:` and `from:`."""

import pytest

from bookgen.model.errors import BookgenError
from tests.support.books import Project, page_texts

SEVENTEEN = ".1......9...3..8........6......124..7.3......5........8..6.........4..2....7...5."
TWO_SOLUTIONS = "5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........"


def line(record):
    return "".join(str(given or ".") for given in record["givens"])


def disguised(text):
    """Transposed, with two bands swapped and every digit renamed."""
    turned = "".join(text[column * 9 + row] for row in range(9) for column in range(9))
    return (turned[27:54] + turned[:27] + turned[54:]).translate(str.maketrans("123456789", "234567891"))


def test_avoid_follows_the_avoided_files_own_lists(tmp_path):
    volumes = [Project(tmp_path, f"v{number}") for number in (1, 2, 3)]
    for volume, avoid in zip(
        volumes, ("[]", "output/v1/puzzles.json", "[output/v2*/puzzles.json]"), strict=True
    ):
        volume.build("{easy: 3}", f"seed: 1\navoid: {avoid}")
    assert len({id for volume in volumes for id in volume.ids}) == 9


def test_a_pattern_may_match_the_books_own_manifest(project):
    project.build("{easy: 1}", "avoid: output/*/puzzles.json")
    assert project.build().kept == 1


def test_a_missing_file_to_avoid_is_an_error(project):
    with pytest.raises(BookgenError, match=r"book\.yaml:4:9: .*cannot find"):
        project.build("{easy: 1}", "avoid: [gone.json]")


def test_avoid_never_replaces_a_kept_puzzle_or_a_disguised_import(project):
    project.build("{easy: 1}")
    (project.root / "old.sdm").write_text(disguised(line(project.manifest["puzzles"][0])), encoding="utf-8")
    with pytest.raises(BookgenError, match=r"puzzle 1 repeats .*--redo"):
        project.build("{easy: 1}", "avoid: old.sdm")
    assert project.build(redo=1).made == 1
    with pytest.raises(BookgenError, match=r"old\.sdm:1 repeats"):
        Project(project.root, "other").build("[{from: old.sdm}]", "avoid: old.sdm")


def test_another_edition_has_the_same_sections_numbers_grades_and_appendix(project):
    project.build("[{easy: 3}, {level: hard, count: 2, title: Ouch}]", "magic_squares: {puzzles: 2}")
    large = Project(project.root, "large")
    built = large.build("[{from: output/book/puzzles.json}]", "large_print: true\nmagic_squares: true")
    keys = ("id", "number", "section", "appendix", "level", "rating", "effort")
    facts = [[[r.get(key) for key in keys] for r in book.manifest["puzzles"]] for book in (project, large)]
    assert facts[0] == facts[1] and built.made == 0 and not built.warnings
    assert any(text.startswith("Ouch") for text in page_texts(large.pdf))
    assert large.build(locked=True).kept == 7


def test_imports_are_graded_chosen_by_the_conditions_and_kept(project):
    source = Project(project.root, "source")
    source.build("{easy: 2, hard: 3}")
    lines = [line(record) for record in source.manifest["puzzles"]]
    (project.root / "mine.sdm").write_text("\n".join(lines[:4]), encoding="utf-8")
    project.build("[{from: mine.sdm, level: hard}]")
    ids = project.ids
    assert set(ids) == set(source.ids[2:4])
    assert {record["origin"]["source"] for record in project.manifest["puzzles"]} == {
        "mine.sdm:3",
        "mine.sdm:4",
    }
    (project.root / "mine.sdm").write_text("\n".join(reversed(lines)), encoding="utf-8")
    project.build(fresh=True)
    assert project.ids == [*ids, source.ids[4]]
    with pytest.raises(BookgenError, match="has 3 puzzles that meet"):
        project.build("[{from: mine.sdm, level: hard, count: 4}]")


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (TWO_SOLUTIONS, r"mine\.sdm:2: more than one solution"),
        ("11" + SEVENTEEN[2:], r"mine\.sdm:2: no solution"),
        ("".join(str((c * 3 + c // 3 + r) % 9 + 1) for c in range(9) for r in range(9)), "already full"),
        (SEVENTEEN[:-3], r"mine\.sdm:2: .*78 cells"),
        (disguised(SEVENTEEN), r"mine\.sdm:\d repeats mine\.sdm:\d"),
    ],
)
def test_a_broken_or_repeated_import_never_reaches_a_book(project, second, words):
    (project.root / "mine.sdm").write_text(f"{SEVENTEEN}\n{second}\n", encoding="utf-8")
    with pytest.raises(BookgenError, match=words):
        project.build("[{from: mine.sdm}]")
    assert not project.folder.exists()


def test_a_puzzle_retired_from_one_volume_still_counts_where_another_prints_it(project):
    project.build("{easy: 2}")
    (project.root / "a.sdm").write_text(line(project.manifest["puzzles"][1]), encoding="utf-8")
    project.build("{easy: 1}")
    Project(project.root, "b").build("[{from: a.sdm}]", "avoid: output/book")
    with pytest.raises(BookgenError, match="repeats puzzle 1"):
        Project(project.root, "c").build("[{from: a.sdm}]", "avoid: [output/book, output/b]")


def test_a_count_from_a_file_keeps_its_choice_when_the_file_is_reordered(project):
    source = Project(project.root, "source")
    source.build("{easy: 4}")
    lines = [line(record) for record in source.manifest["puzzles"]]
    for order, locked in ((lines, False), (lines[::-1], True)):
        (project.root / "mine.sdm").write_text("\n".join(order), encoding="utf-8")
        project.build("[{from: mine.sdm, count: 2}]", locked=locked)
        assert project.ids == source.ids[:2]


def test_a_class_set_with_shared_puzzles_can_be_made_into_a_book(project):
    sheets = Project(project.root, "sheets")
    sheets.config.write_text(
        "product: handout\nsheets: 3\nsame_for_all: yes\npuzzles: {easy: 2}", encoding="utf-8"
    )
    sheets.build()
    project.build("[{from: output/sheets}]")
    assert project.ids == sheets.ids[:2]

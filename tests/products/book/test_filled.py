"""Pages that are filled: sizes, margins and page counts, measured from the PDF."""

import subprocess
from collections import Counter

import pytest

from bookgen.model.errors import BookgenError
from bookgen.verify.run import verify
from tests.support.books import ink_boxes, page_texts
from tests.support.programs import need

KDP = "printer: kdp\npage: 8.5x11\n"
#: Fills a thin book to KDP's least count, at no cost in puzzles.
PADDING = "pages: [" + "{text: Thanks., where: back}, " * 20 + "]\n"


def puzzle_pages(project):
    return [record["placements"][0]["page"] for record in project.manifest["puzzles"]]


def grid_widths(project, page):
    """In inches, from the page as poppler paints it: a grid's top line is a long run of black."""
    command = [need("pdftoppm"), "-gray", "-r", "100", "-f", str(page), "-l", str(page), str(project.pdf)]
    _, size, _, pixels = subprocess.run(command, capture_output=True, check=True).stdout.split(b"\n", 3)
    width, dark = int(size.split()[0]), pixels.translate(b"#" * 128 + b" " * 128)
    runs = Counter(len(run) for top in range(0, len(dark), width) for run in dark[top : top + width].split())
    # A heading's rule is longer, but there is only one of it.
    return max((length for length in runs if length > 100), key=runs.get) / 100


@pytest.mark.parametrize(
    ("puzzles", "more", "count", "least"),
    [
        ("{easy: 12}", "economy: true\npuzzles_per_page: 6", 6, 2.9),
        ("{easy: 12}", "economy: true\npuzzles_per_page: 6\ntheme: classic", 6, 2.9),
        ("{easy: 4}", "large_print: true\npuzzles_per_page: 2\ntheme: clear", 2, 4.3),
        ("{easy: 4}", "large_print: true\npuzzles_per_page: 2", 2, 4.3),
        *(
            pytest.param(puzzles, f"theme: {theme}\n{more}", count, least, marks=pytest.mark.thorough)
            for theme in ("kids", "bold", "festive")
            for puzzles, more, count, least in (
                ("{easy: 12}", "economy: true\npuzzles_per_page: 6", 6, 2.9),
                ("{easy: 4}", "large_print: true\npuzzles_per_page: 2", 2, 4.3),
            )
        ),
        ("[{size: 4, level: easy, count: 2, per_page: 1, intro: Start **here**.}]", "", 1, 6),
    ],
)
def test_grids_reach_their_sizes_on_a_letter_page(project, puzzles, more, count, least):
    project.build(puzzles, KDP + PADDING + more)
    pages = Counter(puzzle_pages(project))
    assert list(pages.values()) == [count, count]
    widths = [grid_widths(project, page) for page in pages]
    assert least <= min(widths) <= max(widths) < least + 0.4
    assert not verify(project.folder).faults


def test_a_border_that_gives_way_to_words_is_reported(project):
    intro = "Many words stand here before the first puzzle. " * 19
    section = f"[{{level: easy, count: 1, title: Wordy, intro: '{intro}'}}]"
    built = project.build(section, "page: 5x8\ntheme: festive\nparts: {openers: true}")
    assert any('"Wordy" leave no room for its border' in line for line in built.summary)


@pytest.mark.parametrize(("sentences", "is_lost"), [(1, False), (12, True), (40, True)])
def test_an_emblem_that_gives_way_to_words_is_reported(project, sentences, is_lost):
    intro = "Many words stand here before the first puzzle. " * sentences
    section = f"[{{size: 4, level: easy, count: 1, title: Wordy, intro: '{intro}'}}]"
    built = project.build(section, "page: 5x8\ntheme: kids\nparts: {openers: true}", dry_run=True)
    assert any('"Wordy" leave no room for its large picture' in line for line in built.summary) == is_lost


def test_a_grid_that_the_users_margins_leave_no_room_for_is_refused_with_that_way_out(project):
    with pytest.raises(BookgenError, match="set smaller margins"):
        project.build("{easy: 1}", "page: a5\nlarge_print: true\nmargins: 1.6in\nparts: {how_to_play: no}")


def test_grids_have_one_size_whether_or_not_sections_have_pages_of_their_own(project):
    widths = []
    for openers in ("", "parts: {openers: true}"):
        project.build("{easy: 4}", f"page: 6x9\npuzzles_per_page: 2\n{openers}")
        widths += [grid_widths(project, page) for page in set(puzzle_pages(project))]
    assert len(widths) == 4 and min(widths) > 3.25 and max(widths) - min(widths) < 0.015


def test_two_to_a_page_stand_one_over_the_other_whatever_their_symbols(project):
    puzzles = (
        "[{level: easy, count: 2, symbols: WONDERFUL}, {size: 4, level: easy, count: 2, symbols: shapes}]"
    )
    project.build(puzzles, "puzzles_per_page: 2")
    boxes = [record["placements"][0]["box"] for record in project.manifest["puzzles"]]
    assert [box[0] for box in boxes[::2]] == [box[0] for box in boxes[1::2]]


def test_the_users_margins_are_kept_and_used(project):
    margins = "margins: {inner: 1.2in, outer: 0.4in, top: 0.9in, bottom: 0.3in}\npuzzles_per_page: 4\n"
    project.build("{easy: 12}", KDP + PADDING + margins)
    boxes = ink_boxes(project.pdf)
    for page in sorted(set(puzzle_pages(project)))[1:]:
        left, bottom, right, top = boxes[page - 1]
        inner, outer = (left, 612 - right) if page % 2 else (612 - right, left)
        for found, wanted in ((inner, 1.2), (outer, 0.4), (792 - top, 0.9), (bottom, 0.3)):
            assert -1.2 < found - 72 * wanted < 4  # Ghostscript's box is up to a point too large
    assert not verify(project.folder).faults


@pytest.mark.parametrize(
    ("puzzles", "more", "error"),
    [
        ("{easy: 90}", KDP + "margins: {outer: 0.2in}", r":6:18: .*0.2 in is too narrow: KDP needs 0.25 in"),
        ("{easy: 900}", KDP + "margins: 0.4in", r"KDP needs 0.5 in or more in a book of \d+ pages"),
        ("{easy: 90}", "margins: 4in", r":4:10: .*leave 0.5 x 3 in"),
        ("{easy: 90}", "margins: {top: 1}", "unit"),
        ("{easy: 90}", KDP + "most_pages: 20", "KDP needs at least 24 pages"),
        ("[{level: easy, count: 9, per_page: 3}]", "", ":2:45: "),
        ("[{level: easy, count: 9, per_page: 6}]", "large_print: true\npage: 6x9", r":2:45: .*Use 2 or"),
    ],
)
def test_a_setting_that_cannot_be_followed_is_refused(project, puzzles, more, error):
    with pytest.raises(BookgenError, match=error):
        project.build(puzzles, more, dry_run=True)


def test_a_sections_own_count_holds_beside_the_books(project):
    puzzles = "[{size: 4, level: easy, count: 2, per_page: 1}, {size: 6, level: easy, count: 8}]"
    project.build(puzzles, "puzzles_per_page: 4")
    assert list(Counter(puzzle_pages(project)).values()) == [1, 1, 4, 4]


def test_most_pages_takes_the_roomiest_layout_that_fits(project):
    def pages(more):
        return project.build("{easy: 60, medium: 60}", KDP + more, dry_run=True).pages

    by_count = {count: pages(f"puzzles_per_page: {count}") for count in (1, 2, 4)}
    for usual in by_count.values():
        assert pages(f"most_pages: {usual}") == usual
    assert by_count[4] < pages(f"most_pages: {by_count[2] - 2}") <= by_count[2] - 2
    assert pages("economy: true") == pages(f"most_pages: {pages('economy: true')}") < pages("")


def test_most_pages_is_refused_with_ways_out_that_work(project):
    more = KDP + "puzzles_per_page: 2\nmost_pages: "
    with pytest.raises(BookgenError, match=r":7:13: .*leave out puzzles_per_page") as refusal:
        project.build("{easy: 120}", more + "40", dry_run=True)
    needed = int(str(refusal.value).split("most_pages: ")[-1].split(",")[0])
    fewer = int(str(refusal.value).split("about ")[1].split()[0])
    assert project.build("{easy: 120}", more + str(needed), dry_run=True).pages == needed
    assert project.build(f"{{easy: {fewer}}}", more + "40", dry_run=True).pages in (38, 40)


def test_most_pages_gives_the_same_book_before_and_after_its_puzzles_are_made(project):
    puzzles = "[{size: 6, level: easy, count: 30, intro: Go on.}]"
    foreseen = project.build(puzzles, "most_pages: 20", dry_run=True).pages
    assert project.build().pages == foreseen == len(page_texts(project.pdf)) <= 20
    assert set(Counter(puzzle_pages(project)).values()) == {2}


def test_blank_pages_are_the_users_choice(project):
    def blanks(more):
        project.build("[{size: 4, level: easy, count: 22, per_page: 1}]", KDP + more)
        return [number for number, text in enumerate(page_texts(project.pdf)[:-1], 1) if not text]

    assert blanks("") == [] and puzzle_pages(project)[0] <= 6
    assert blanks("right_hand_starts: true") and not verify(project.folder).faults
    parts = project.manifest["settings"]["contents"]
    assert all(part["page"] % 2 for part in parts if part["title"] in ("How to play", "Answers"))


def test_long_sections_open_on_the_right_unless_that_is_turned_off(project):
    for more, wanted in (("", True), ("right_hand_starts: false", False)):
        project.build(
            "[{size: 6, level: easy, count: 16}, {size: 4, level: easy, count: 24}]",
            KDP + "puzzles_per_page: 4\n" + PADDING + more,
        )
        first = [part["page"] for part in project.manifest["settings"]["contents"]][-2]
        assert ("" in page_texts(project.pdf)[:first]) == wanted == (first % 2 == 1)


def test_pages_for_notes_make_up_what_close_setting_saves(project):
    built = project.build(
        "[{size: 6, level: easy, count: 24}]",
        "printer: kdp\npage: 6x9\neconomy: true\n" + "pages: [" + "{title: Hello, text: Hi.}, " * 5 + "]",
    )
    texts = page_texts(project.pdf)
    added = sum(text.strip("0123456789 ") == "Notes" for text in texts)
    assert len(texts) == 24 and added > 1 and f"{added} pages for notes" in " ".join(built.summary)
    assert not verify(project.folder).faults


@pytest.mark.parametrize("parts", ["", "parts: {openers: true}", "parts: {openers: false}"])
@pytest.mark.parametrize("sentences", [1, 400])
def test_an_intro_stands_before_its_sections_puzzles(project, parts, sentences):
    intro = "Start **here**. " + "Take your time over it. " * sentences
    puzzles = f"[{{size: 4, level: easy, count: 2}}, {{size: 6, level: easy, count: 4, intro: '{intro}'}}]"
    project.build(puzzles, f"page: 6x9\npuzzles_per_page: 2\n{parts}")
    pages, texts = puzzle_pages(project), page_texts(project.pdf)
    before = " ".join(texts[pages[1] : pages[2]])
    assert "Start here." in before and before.count("time") == sentences == " ".join(texts).count("time")
    assert not verify(project.folder).faults


@pytest.mark.parametrize(
    ("puzzles", "more"),
    [
        ("{easy: 14}", "printer: kdp\npage: 5x8"),
        ("[{kind: killer, level: easy, count: 21}]", KDP + "magic_squares: true"),
        ("{easy: 7}", "printer: lulu\npage: 8.5x11\nlarge_print: true\nmagic_squares: true"),
    ],
)
def test_the_thinnest_books_of_the_last_release_still_build(project, puzzles, more):
    assert project.build(puzzles, more, dry_run=True).pages == (32 if "lulu" in more else 24)


def test_children_get_a_page_for_each_puzzle_in_pictures(project):
    project.build("[{size: 4, level: easy, count: 4, pictures: sea}]", "theme: kids")
    assert len(set(puzzle_pages(project))) == 4


def test_a_title_too_long_for_a_low_heading_is_not_refused(project):
    title = "Brain-Training Sudoku for Long-Distance Travellers and Their Patient Companions"
    project.build(f"[{{size: 4, level: easy, count: 1, title: {title}}}]", "page: 6x9\nlarge_print: true")
    assert not verify(project.folder).faults

import re
from collections import Counter

import pytest
from pypdf import PdfReader

from bookgen.verify.run import verify
from tests.support.browser import Player
from tests.support.cell_pictures import built_with_pictures, rebuilt, seen
from tests.support.pictures import run

MIXED = ["🐶", "🐱", "mine.png", "mine.jpg"]
FRUIT = ["🍏", "🍌", "🍇", "🍉", "🍒", "🍍"]
OWN = "{size: 4, level: easy, count: 1, pictures: [🐶, 🐱, mine.png, mine.jpg]}"
BOOK = f"""
title: Pictures
page: 8.5x11
magic_squares: false
hints: true
web: true
parts: {{tutorial: false}}
puzzles:
  - {OWN}
  - {{size: 6, level: easy, count: 4, pictures: fruit}}
"""
HANDOUT = f"product: handout\nsheets: 1\npuzzles: [{OWN}]\n"
DAILY = """
product: daily
start: 2027-03-01
end: 2027-03-02
formats: [pdf, svg, eps, png]
dpi: 100
week:
  mon: {size: 4, level: easy, pictures: [🐶, 🐱, mine.png, mine.jpg]}
  tue: {size: 6, level: easy, pictures: fruit}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return built_with_pictures(tmp_path_factory.mktemp("book"), BOOK)


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    return built_with_pictures(tmp_path_factory.mktemp("handout"), HANDOUT)[0]


@pytest.fixture(scope="module")
def daily(tmp_path_factory):
    return built_with_pictures(tmp_path_factory.mktemp("daily"), DAILY)[0]


def text_of(path):
    return " ".join(run("pdftotext", path, "-").decode().split())


def tiles(folder, record):
    return [d for d, _ in seen(folder, record["placements"][0], 4, MIXED, rows=2, drop=4.4) if d]


def missing(record):
    return sorted(d for d, given in zip(record["solution"], record["givens"], strict=True) if given is None)


@pytest.mark.parametrize(("number", "names"), [(1, MIXED), (2, FRUIT)])
def test_each_cell_looks_like_its_picture_and_givens_are_larger(book, number, names):
    record = book[0].record(number=number)
    puzzle, answer = (seen(book[0], spot, record["size"], names) for spot in record["placements"])
    assert [digit for digit, _ in puzzle] == record["givens"]
    assert [digit for digit, _ in answer] == record["solution"]
    for digit in range(1, record["size"] + 1):
        alike = [
            (side, given) for (d, side), given in zip(answer, record["givens"], strict=True) if d == digit
        ]
        assert all(big > 1.2 * small for big, one in alike if one for small, other in alike if not other)


def test_the_book_speaks_of_pictures_alone(book):
    text = text_of(book[0] / "book.pdf")
    assert not re.search(r"\b(digit|number)s?\b", text)
    assert re.search(r"R\dC\d is (apple|banana|grapes|watermelon|cherries|pineapple)", text)


def test_a_coarse_picture_and_one_in_colour_are_named(book, tmp_path):
    grey = built_with_pictures(tmp_path, DAILY.replace(", svg, eps, png", ""))[1]
    assert re.search(r"“mine 2” prints at \d\d dpi", book[1])
    assert "“mine” is in colour" in grey
    assert "is in colour" not in book[1]
    assert "“mine” prints at" not in book[1]
    assert "“mine 2” is in colour" not in grey


def test_each_picture_is_stored_once(book):
    listed = run("pdfimages", "-list", book[0] / "book.pdf").decode().splitlines()[2:]
    assert len({line.split()[10] for line in listed}) == 2 < len(listed)
    assert len(book[0].data["pictures"]) == 2
    assert re.fullmatch(r"pictures: 🐶 🐱 mine:\w{16} mine%202:\w{16}", book[0].record(number=1)["symbols"])


def test_other_pictures_keep_the_puzzles(tmp_path):
    config = "title: T\nmagic_squares: false\npuzzles: {size: 4, level: easy, count: 2, pictures: sea}"
    before = rebuilt(tmp_path, config)[0].data["puzzles"]
    after = rebuilt(tmp_path, config.replace("sea", "toys"))[0].data["puzzles"]
    assert [r["id"] for r in before] == [r["id"] for r in after]
    assert (before[0]["symbols"], after[0]["symbols"]) == ("pictures: 🐠 🦀 🐳 ⚓", "pictures: 🧸 ⚽ 🪁 🥁")


def test_a_printed_daily_keeps_its_pictures_when_their_files_have_gone(tmp_path):
    first = DAILY.replace("03-02", "03-01").replace(", svg, eps, png", "")
    built_with_pictures(tmp_path, first)
    for name in ("mine.png", "mine.jpg"):
        (tmp_path / name).unlink()
    later = first.replace("end: 2027-03-01", "end: 2027-03-02").replace("mine.png, mine.jpg", "🐭, 🐹")
    folder = rebuilt(tmp_path, later)[0]
    assert len(PdfReader(folder / "2027-03-02.pdf").pages[0].images) >= 2
    assert folder.faults() == []


def test_a_handout_has_a_tile_for_each_empty_cell(handout):
    record = handout.record(number=1)
    assert tiles(handout, record) == missing(record)
    assert "Cut out the tiles" in text_of(handout / "handouts.pdf")


@pytest.mark.parametrize("change", [("sheets: 1", "sheets: 1\ncut_outs: false"), ("count: 1", "count: 8")])
def test_a_handout_has_a_row_when_asked_or_short_of_room(tmp_path, change):
    folder = built_with_pictures(tmp_path, HANDOUT.replace(*change))[0]
    assert "Cut out" not in text_of(folder / "handouts.pdf")
    assert folder.faults() == []


def test_a_book_prints_nothing_behind_its_tiles(tmp_path):
    config = f"title: T\nmagic_squares: false\ncut_outs: true\npuzzles_per_page: 1\npuzzles: [{OWN}, {OWN}]"
    folder = built_with_pictures(tmp_path, config)[0]
    pages = PdfReader(folder / "book.pdf").pages
    for record in folder.data["puzzles"]:
        page = record["placements"][0]["page"]
        assert tiles(folder, record) == missing(record)
        assert page % 2 == 1
        assert not re.search(rb"Do|Tj| [Sf]\b", pages[page].get_contents().get_data())
    assert folder.faults() == []
    folder.paint(page + 1, "200 200 50 50 re f")
    folder.fails(f"page {page + 1}", "printed on their back")


def test_cut_outs_without_pictures_are_reported(tmp_path):
    said = rebuilt(tmp_path, "product: handout\nsheets: 1\ncut_outs: true\npuzzles: {easy: 1}")[1]
    assert "no puzzle can have tiles" in said


def test_all_three_products_verify(book, handout, daily):
    for folder in (book[0], handout, daily):
        report = verify(folder.folder)
        assert (report.faults, report.warnings) == ([], [])


#: After the form of the empty grid, two pictures that differ and follow one another.
TWO_PICTURES = r"(?s)(Do.*?)(/\S+)( Do\s+Q\s+q [^/]+)(?!\2 )(/\S+)(?= Do)"


def test_a_swapped_picture_is_a_fault(book, tmp_path):
    folder = book[0].copy(tmp_path)
    for number in (1, 2):
        folder.edit(
            folder.page(number=number),
            TWO_PICTURES,
            lambda m: m[1] + m[4] + m[3] + m[2],
        )
    folder.fails("puzzle 1", " shows ")
    folder.fails("puzzle 2", " shows ")


def test_a_swapped_picture_of_the_users_is_a_fault_in_svg_and_eps(daily, tmp_path):
    folder = daily.copy(tmp_path)
    for name, jpeg in (("2027-03-01.svg", r'base64,[^"]+'), ("2027-03-01.eps", r"exec\n[^~]+")):
        jpegs = Counter(re.findall(jpeg, (folder / name).read_text(encoding="utf-8")))
        folder.edit_text(name, jpeg, lambda found: next(each for each in jpegs if each != found[0]))  # noqa: B023
    folder.fails("2027-03-01.svg", "shows mine")
    folder.fails("2027-03-01.eps", "shows mine")


def test_a_solution_in_a_newspaper_marks_its_givens_corners(daily, tmp_path):
    folder, corner = daily.copy(tmp_path), r'<path d="M[\d. ]+L[\d. ]+L[\d. ]+Z" fill="#000000"/>'
    givens = [given for given in folder.record(number=1)["givens"] if given]
    assert len(re.findall(corner, (folder / "2027-03-02.svg").read_text(encoding="utf-8"))) == len(givens)
    folder.edit_text("2027-03-02.svg", corner, "")
    folder.fails("2027-03-02.svg", "given")


def test_a_missing_tile_is_a_fault(handout, tmp_path):
    folder = handout.copy(tmp_path)
    folder.edit(1, r"(\[4 3\][^Q]+Q\s+q [^/]+)/\S+ Do", r"\1", "handouts.pdf")
    folder.fails("tiles to cut out are not the pictures")


def test_another_picture_on_the_playable_page_is_a_fault(book, tmp_path):
    folder = book[0].copy(tmp_path)
    folder.edit_text("play.html", r'(\["apple"\],"given":".*? d=\\"M)', r"\g<1>0 0M")
    folder.fails("in place of “apple”")


def test_lines_too_fine_for_the_printer_are_a_fault(handout, tmp_path):
    folder = handout.copy(tmp_path)
    folder.edit(1, r"(/\S+ Do)(?<!\.0 Do)", r"0.2 0 0 0.2 0 0 cm \1", "handouts.pdf", count=0)
    folder.fails("has a line of 0.3", "least is 0.5 pt")


def test_a_damaged_picture_in_the_manifest_is_refused(handout, tmp_path):
    folder = handout.copy(tmp_path)
    folder.edit_text("puzzles.json", "/9j/", "/9k/")
    with pytest.raises(Exception, match="its pictures are damaged"):
        verify(folder.folder)


def test_the_playable_page_names_and_shows_the_pictures(book, browser):
    page = browser.new_page()
    page.goto((book[0] / "play.html").as_uri())
    player, record = Player(page), book[0].record(number=1)
    names = ["dog face", "cat", "mine", "mine 2"]
    assert player.labels() == [given and names[given - 1] for given in record["givens"]]
    cell = player.empty()[0]
    player.cells.nth(cell).click()
    player.pad.nth(2).click()
    assert player.labels("yours")[cell] == "mine"
    assert player.cells.nth(cell).locator("image").count() == 1
    page.close()

"""A sound page passes in any look, and a wrong number or digit fails in every one."""

import re
from dataclasses import replace

import pytest

from bookgen.pages.layout.shapes import Box, Path, Scatter, Text, rectangle, rounded_box
from bookgen.pages.render import pdf
from bookgen.pages.theme.inks import BLACK, WHITE
from bookgen.products.printed import printed_in
from tests.support.spoil import built
from tests.verify import looks
from tests.verify.looks import LOOKS, TYPEFACE, Leaf

BOOK = """
title: Test
puzzles:
  - {level: easy, count: 3}
  - {kind: x, level: easy, count: 1}
  - {kind: domino, level: easy, count: 1}
  - {size: 4, level: easy, count: 1, symbols: shapes}
  - {size: 4, level: easy, count: 1, symbols: letters}
puzzles_per_page: 2
answers_per_page: 4
hints: true
web: {url: "https://example.org/play.html"}
magic_squares: {orders: [3], puzzles: 1}
parts: {contents: true, tutorial: false, openers: true, how_to_play: false}
"""
DAILY = """
product: daily
start: 2027-01-04
end: 2027-01-05
week: {mon: easy, tue: easy}
width: 83mm
formats: [pdf]
"""
HANDOUT = "product: handout\nroster: class.csv\npuzzles: [{size: 6, level: easy, count: 3}]"


class Restyled:
    """A built folder with the pages that it was rendered from."""

    def __init__(self, factory, config, **options):
        render, rendered = pdf.render_pdf, {}

        def keeping(document, *rest):
            rendered[data := render(document, *rest)] = replace(document, pages=list(document.pages))
            return data

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(pdf, "render_pdf", keeping)
            self.plain = built(factory, config, **options)
        self.documents = {path.name: rendered[path.read_bytes()] for path in self.plain.folder.glob("*.pdf")}
        self.factory = factory

    def __call__(self, name, *changes):
        """A copy of the folder, with each change made to each page of one file."""
        document, folder = self.documents[name], self.plain.copy(self.factory.mktemp("look"))
        leaves = [Leaf(page, number, name == "book.pdf") for number, page in enumerate(document.pages, 1)]
        for change in changes:
            before = [leaf.finished() for leaf in leaves]
            for leaf in leaves:
                change(leaf)
            assert before != [leaf.finished() for leaf in leaves], f"{change.__name__} changed nothing"
        pages = [leaf.finished() for leaf in leaves]
        (folder / name).write_bytes(pdf.render_pdf(replace(document, pages=pages, typeface=TYPEFACE)))
        with folder.manifest() as data:
            data["settings"]["printed"] |= printed_in({name: replace(document, pages=pages)})
        return folder


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Restyled(tmp_path_factory, BOOK)


@pytest.fixture(scope="module")
def daily(tmp_path_factory):
    return Restyled(tmp_path_factory, DAILY)


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    return Restyled(tmp_path_factory, HANDOUT, files={"class.csv": "name\nAna\nBo\nCy Twombly\nDee\n"})


def on(page, change):
    return lambda leaf: leaf.number == page and change(leaf)


def retyped(old, new, part=None):
    def change(leaf):
        leaf.change(Text, lambda t: [replace(t, text=re.sub(old, new, t.text))], part and getattr(leaf, part))

    return change


def wrong_digit(leaf):
    index, scatter = leaf.each(Scatter)[0]
    (x, y, digit), *rest = scatter.items
    leaf.shapes[index] = [replace(scatter, items=((x, y, str(int(digit) % 3 + 1)), *rest))]


@pytest.mark.parametrize("look", LOOKS)
def test_a_sound_book_passes(book, look):
    assert book("book.pdf", look).faults() == []


@pytest.mark.parametrize("look", LOOKS)
def test_each_slip_in_a_book_fails_and_nothing_else(book, look):
    settings, first, third = book.plain.data["settings"], book.plain.page(number=1), book.plain.page(number=3)
    answers, hints = book.plain.page("answer", number=1), settings["hints"]
    slips = {
        f"page {first}, puzzle 1: the grid shows": on(first, wrong_digit),
        f"page {answers}, puzzle 1: the answer shows": on(answers, wrong_digit),
        'puzzle 2: it is numbered "8"': on(book.plain.page(number=2), retyped("^2$", "8", "titles")),
        'does not give its level, "Easy"': on(third, retyped("Easy", "Medium", "labels")),
        f"page {third}: has the page number 77": on(third, retyped(".+", "77", "folio")),
        f'give page {answers + 1} for "Answers"': on(
            settings["contents_page"], retyped(f"^{answers}$", str(answers + 1))
        ),
        "puzzle 7: its hint": on(hints, retyped("is [A-D]$", "is E")),
    }
    faults = book("book.pdf", *slips.values(), look).faults()
    assert {cause for cause in slips for fault in faults if cause in fault} == slips.keys()
    assert [fault for fault in faults if not any(cause in fault for cause in slips)] == []


def border_through_the_grid(leaf):
    leaf.add(Path(rounded_box(Box(30, 30, leaf.grids[0].centre[0], 730), 9), BLACK, 1))


def star_on_the_grid(leaf):
    leaf.add(Path(looks.star(leaf.grids[0].right, leaf.grids[0].bottom, 6), fill=BLACK))


def panel_over_the_grid(leaf):
    leaf.add(rectangle(leaf.grids[0].inset(-3), fill=WHITE))


def boxes_like_cells(leaf):
    leaf.change_lines(
        lambda cells, *rest: [cells, *(replace(p, width=cells.width) for p in rest[:-1]), rest[-1]]
    )


def tab_at_the_edge(leaf):
    leaf.add(rectangle(Box(0 if leaf.number % 2 == 0 else leaf.page.width - 16, 99, 16, 70), fill=BLACK))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda leaf: looks.black_tabs(leaf, BLACK), "it has no number"),
        (lambda leaf: leaf.change(Text, lambda t: [replace(t, ink=WHITE)], leaf.titles), "it has no number"),
        (lambda leaf: leaf.change(Text, lambda _: [], leaf.folio), "has no page number"),
        (border_through_the_grid, "stray ink"),
        (star_on_the_grid, "stray ink"),
        (panel_over_the_grid, "a patch"),
        (boxes_like_cells, "heavy lines that are not those of its boxes"),
        (tab_at_the_edge, "inside the margin of 0.25 in"),
    ],
)
def test_a_look_that_goes_too_far(book, change, cause):
    page = book.plain.page(number=1)
    book("book.pdf", on(page, change)).fails(f"page {page}", cause)


def test_hatching_must_be_in_every_shaded_cell(book):
    def one_cell_less(leaf):
        leaf.change(
            Path, lambda path: [replace(path, segments=path.segments[6:]) if path.width == 0.3 else path]
        )

    page = book.plain.page(kind="x")
    book("book.pdf", looks.no_grey, on(page, one_cell_less)).fails(
        f"page {page}", "lacks the shading of R1C1"
    )


def test_letters_spaced_by_the_files_own_operator(book):
    folder, page = book("book.pdf"), book.plain.page(number=1)
    folder.edit(page, r"\(Easy\)Tj", "2 Tc (EASY)Tj 0 Tc", count=0)
    assert folder.faults() == []
    folder.edit(page, "2 Tc", "200 Tc")
    folder.fails(f"page {page}", "from the right edge")


@pytest.mark.parametrize("look", [looks.lighter_lines, looks.several_typefaces, looks.round_corners])
def test_a_daily(daily, look):
    name = "2027-01-05.pdf"
    assert daily(name, look).faults() == []
    daily(name, wrong_digit, look).fails("puzzle 2: the grid shows")


def centred_headings(leaf):
    """Each over the grids of its own panel, in spaced capitals."""
    headings = [text for _, text in leaf.each(Text) if text.text.startswith("Sheet")]

    def moved(text):
        if text not in headings:
            return [text]
        right = min((h.x for h in headings if h.y == text.y and h.x > text.x), default=leaf.page.width)
        own = [box for box in leaf.grids if text.x <= box.x < right and 0 < box.y - text.y < 40]
        return looks.spaced(text, (own[0].x + own[-1].right) / 2)

    leaf.change(Text, moved)


def found_digits_stand_out(leaf):
    sizes = {scatter.face: scatter.size for _, scatter in leaf.each(Scatter)}
    other = {"digit bold": "digit regular", "digit regular": "digit bold"}
    leaf.change(Scatter, lambda s: [replace(s, face=other[s.face], size=sizes[other[s.face]])])


@pytest.mark.parametrize(
    "look", [centred_headings, found_digits_stand_out, looks.black_tabs, looks.round_corners]
)
def test_a_key(handout, look):
    assert handout("key.pdf", look).faults() == []
    folder = handout("key.pdf", on(1, wrong_digit), retyped("A2 · Bo", "A3 · Bo"), look)
    folder.fails("puzzle 1: the answer shows")
    assert sum("not under its sheet, A2 Bo" in fault for fault in folder.faults()) == 3


def test_a_book_says_that_its_givens_are_the_bold_digits(book):
    page = book.plain.page("answer", number=1)
    book("book.pdf", on(page, found_digits_stand_out)).fails("puzzle 1", "mixes up givens and found digits")

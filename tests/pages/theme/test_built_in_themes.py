"""Each theme that comes with bookgen makes sound books, dailies and handouts, and looks as it promises."""

import json
import re
from itertools import combinations, cycle, product

import pytest
from PIL import Image, ImageChops, ImageStat

from bookgen import build
from bookgen.model.printers import PRINTERS
from bookgen.pages.theme.load import theme_names
from bookgen.puzzles.kinds import NAMES
from bookgen.verify.run import verify
from tests.support.pictures import run

THEMES = [name for name in theme_names() if name != "plain"]
BOOK = """
title: The Fireside Book
subtitle: For long evenings
author: M. Ellis
page: 6x9
cover: false
magic_squares: false
parts: {openers: true, contents: true}
puzzles: [{level: easy, count: 2}, {kind: x, level: medium, count: 1, intro: Mind the **diagonals**.}]
"""
DAILY = """
product: daily
start: 2027-01-01
end: 2027-01-02
week: {fri: {kind: windoku, level: easy}, sat: {size: 6, level: easy}}
formats: [pdf, svg, eps]
"""
HANDOUT = "product: handout\nsheets: 2\npuzzles: [{size: 4, level: easy, count: 2, symbols: shapes}]\n"


def made(folder, config):
    (folder / "config.yaml").write_text(config, encoding="utf-8")
    return build(folder / "config.yaml", folder / "out", seed=1, jobs=1).output


def faults(folder):
    return [str(fault) for fault in verify(folder).faults]


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    return {name: made(tmp_path_factory.mktemp(name), f"{BOOK}theme: {name}") for name in theme_names()}


def spots(folder, role="puzzle"):
    records = json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))["puzzles"]
    return [spot for record in records for spot in record["placements"] if spot["role"] == role]


def rasters(folder, dpi=72):
    """Every page by Ghostscript, which smooths no edges."""
    pattern = folder.parent / f"{dpi}-%03d.png"
    run("gs", "-q", "-sDEVICE=pnggray", f"-r{dpi}", "-o", pattern, folder / "book.pdf")
    return [Image.open(path).convert("L") for path in sorted(folder.parent.glob(f"{dpi}-*.png"))]


@pytest.mark.parametrize("theme", THEMES)
def test_a_book_a_daily_and_a_handout_verify(theme, books, tmp_path_factory):
    others = [made(tmp_path_factory.mktemp("other"), f"{each}theme: {theme}") for each in (DAILY, HANDOUT)]
    assert [faults(folder) for folder in (books[theme], *others)] == [[], [], []]


def test_any_two_title_pages_differ_from_across_a_room(books):
    small = {
        name: rasters(folder)[0].resize((20, 30), Image.Resampling.BOX) for name, folder in books.items()
    }
    for one, other in combinations(small, 2):
        changed = ImageChops.difference(small[one], small[other]).point(lambda grey: 255 * (grey > 12))
        assert ImageStat.Stat(changed).mean[0] / 255 > 0.15, (one, other)


def test_clear_has_no_grey_and_plain_has(books):
    def greys(folder):
        return {grey for page in rasters(folder) for _, grey in page.getcolors() if 40 < grey < 255}

    assert not greys(books["clear"])
    assert greys(books["plain"])


def test_clear_has_the_largest_digits(books):
    def tallest_share(folder):
        spot = spots(folder)[0]
        boxes = run(
            "pdftohtml",
            "-xml",
            "-stdout",
            "-zoom",
            1,
            "-f",
            spot["page"],
            "-l",
            spot["page"],
            folder / "book.pdf",
        )
        return max(map(int, re.findall(rb'<fontspec [^>]*size="(\d+)"', boxes))) / spot["box"][2]

    assert max(books, key=lambda name: tallest_share(books[name])) == "clear"


def test_a_thumb_tab_is_at_the_outer_edge_and_lower_for_each_level_and_the_answers(books):
    pages, middles = rasters(books["bold"]), []
    first, _, last = spots(books["bold"])
    for number in (first["page"], last["page"], spots(books["bold"], "answer")[0]["page"]):
        ink = ImageChops.invert(pages[number - 1])
        left, _, right, _ = ink.getbbox()
        edge = right - 2 if number % 2 else left + 1
        _, top, _, bottom = ink.crop((edge, 0, edge + 1, ink.height)).getbbox()
        assert 80 < bottom - top < 130
        middles.append((top + bottom) / 2)
    assert middles[0] + 100 < middles[1] < middles[2] - 100


def test_spaced_capitals_are_still_words_and_large_print_does_without_them(books, tmp_path):
    large = made(tmp_path, BOOK.replace("6x9", "8.5x11") + "theme: classic\nlarge_print: true")
    texts = [run("pdftotext", "-raw", "-l", 1, each / "book.pdf", "-") for each in (books["classic"], large)]
    assert b"FIRESIDE" in texts[0]
    assert b"Fireside" in texts[1]


def test_a_season_is_a_set_of_pictures_and_each_is_stored_once(books, tmp_path):
    other = made(tmp_path, BOOK + "theme: {extends: festive, pictures: halloween}")
    assert rasters(other)[0] != rasters(books["festive"])[0]
    listing = run("qpdf", "--qdf", "--object-streams=disable", other / "book.pdf", "-")
    assert listing.count(b" Do\n") > 2 * listing.count(b"/Subtype /Form")


def test_words_too_long_for_a_border_are_printed_without_it(tmp_path):
    intro = "A long introduction, of many words. " * 40
    folder = made(tmp_path, BOOK.replace("Mind the **diagonals**.", f'"{intro}"') + "theme: kids")
    assert faults(folder) == []
    assert run("pdftotext", folder / "book.pdf", "-").count(b"introduction") == 40


EVERY_KIND = [f"{{kind: {kind}, level: easy, count: 1}}" for kind in NAMES] + [
    "{size: 4, level: easy, count: 1, pictures: sea}",
    "{size: 6, level: easy, count: 1, symbols: colours}",
    "{level: easy, count: 1, symbols: GRANDTIME}",
]
#: What each printer's book has besides, so that every theme meets each of these once.
EXTRAS = [
    "language: es\nhints: true\nweb: {url: 'https://example.com/play.html'}",
    "parts: {openers: true}",
    "language: es\neconomy: true\npuzzles_per_page: 1",
    "parts: {openers: true}\nlanguage: es",
]


@pytest.mark.thorough
@pytest.mark.parametrize(("theme", "turn"), list(product(THEMES, range(len(PRINTERS)))))
def test_every_kind_passes_every_printers_rules(theme, turn, tmp_path):
    printer, extra = list(PRINTERS)[turn], EXTRAS[(turn + THEMES.index(theme)) % len(EXTRAS)]
    config = f"title: Every Kind\ntheme: {theme}\nprinter: {printer}\npage: 8.5x11\n{extra}\n"
    assert faults(made(tmp_path, f"{config}puzzles: [{', '.join(EVERY_KIND)}]")) == []


@pytest.mark.thorough
@pytest.mark.parametrize(("theme", "language"), list(zip(THEMES, cycle(["en", "es"]))))
def test_large_print_verifies(theme, language, tmp_path):
    kinds = [each for each in EVERY_KIND if not re.search("samurai|triple|killer|star", each)]
    config = f"title: Large\ntheme: {theme}\nlanguage: {language}\npage: 8.5x11\nlarge_print: true\n"
    assert faults(made(tmp_path, f"{config}printer: kdp\ncover: false\npuzzles: [{', '.join(kinds)}]")) == []

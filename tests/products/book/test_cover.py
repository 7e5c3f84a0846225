from io import BytesIO
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from bookgen.model.covers import COVER_STYLES
from bookgen.model.errors import BookgenError
from bookgen.model.picture_sets import picture_sets
from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.shapes import Text
from bookgen.pages.theme.inks import contrast
from bookgen.pipeline.stages import page_svg
from bookgen.products.book.cover.palette import palette_of
from bookgen.puzzles.kinds import NAMES
from tests.support.covers import cover_pdf, laid_out, picture_of, said, words_of
from tests.support.figures import STYLES
from tests.support.pictures import flat, poppler_picture, scanned

LONG = {
    "title": "The Very Big Book of Large Print Sudoku for Long Winter Evenings",
    "subtitle": "A year of quiet mornings",
    "author": "María de los Ángeles",
    "volume": 12,
}


def texts(layout):
    return [shape for shape in flat(layout.documents["cover.pdf"].pages[0].shapes) if isinstance(shape, Text)]


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def test_the_sheet_has_the_printers_size_and_its_text_and_barcode_read_back(tmp_path):
    layout = laid_out(title="Łatwe Şığ Судоку & <más>", isbn=9780306406157)
    page, pages = PdfReader(BytesIO(cover_pdf(layout))).pages[0], len(layout.documents["book.pdf"].pages)
    assert (page.mediabox.width / 72, page.mediabox.height / 72) == pytest.approx(
        (12.25 + pages * 0.002252, 9.25), abs=1e-4
    )
    assert page.trimbox.left == 9
    assert "ŁATWE ŞIĞ СУДОКУ & <MÁS>" in words_of(layout)
    assert scanned(cover_pdf(layout), tmp_path) == ["9780306406157"]


def test_without_an_isbn_the_barcodes_space_is_clear_white():
    picture = poppler_picture(cover_pdf(laid_out("{style: playful}")), 72)
    right, bottom = 9 + 432 - 18, 9 + 648 - 18
    assert picture.crop((right - 143, bottom - 85, right - 1, bottom - 1)).getextrema() == (255, 255)


def test_a_home_printer_gets_a_front_of_the_books_size_unless_it_gives_a_spine():
    layout = laid_out("{blurb: Hello}", printer="home")
    assert list(PdfReader(BytesIO(cover_pdf(layout))).pages[0].mediabox) == [0, 0, 432, 648]
    assert "the blurb is not printed" in said(layout)
    assert words_of(laid_out("{blurb: Hello}", printer="home", spine="3mm"), "back").startswith(
        "SUNDAY SUDOKU HELLO"
    )


def test_the_styles_differ_in_composition_and_draw_with_stand_ins():
    layouts = [laid_out(f"{{style: {style}}}", printer="home") for style in COVER_STYLES]
    for one, other in combinations([picture_of(layout, 12).convert("L") for layout in layouts], 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 25
    for layout in layouts:
        assert len(ElementTree.fromstring(page_svg(layout, "cover.pdf", 1))) > 10


def test_each_theme_has_a_style_and_a_colour_of_its_own():
    themes = (
        "plain",
        "classic",
        "bold",
        "clear",
        "kids",
        "festive",
        "{extends: festive, pictures: halloween}",
    )
    layouts = [laid_out(theme=theme, printer="home") for theme in themes]
    assert len({layout.book.config.theme.cover.style for layout in layouts}) == 6
    assert len({layout.documents["cover.pdf"].pages[0].shapes[0].fill for layout in layouts}) == 7


def check_type(style, page, large_print, words):
    layout = laid_out(f"{{style: {style}}}", page=page, large_print=large_print, **words)
    document, lines = layout.documents["cover.pdf"], []
    sheet = document.pages[0]
    for text in texts(layout):
        box = bounds([text], document.typeface).inset(0.22 * text.size)
        assert text.size >= (18 if large_print else 7), text
        assert min(box.x, box.y, sheet.width - box.right, sheet.height - box.bottom) >= 27, text
        lines += [box] if len(text.text) > 2 else []
    assert not any(overlap(*pair) for pair in combinations(lines, 2))


@pytest.mark.parametrize("style", COVER_STYLES)
def test_type_is_large_enough_safe_and_apart(style):
    check_type(style, "6x9", True, LONG)


@pytest.mark.thorough
@pytest.mark.parametrize("style", COVER_STYLES)
def test_type_is_sound_at_every_size(style):
    for page, words in product(("5x8", "8.5x11", "8.25x6", "8.5x8.5"), ({}, LONG, LONG | {"language": "es"})):
        check_type(style, page, False, words)


@pytest.mark.thorough
def test_any_kind_and_any_set_of_pictures_can_be_shown():
    for kind in NAMES:
        layout = laid_out(printer="home", page="8.5x11", puzzles=f"[{{kind: {kind}, level: easy, count: 2}}]")
        assert picture_of(layout, 12).convert("L").histogram()[255] > 200
    for name in picture_sets():
        layout = laid_out(printer="home", theme=f"{{extends: festive, pictures: {name}}}")
        assert len(layout.documents["cover.pdf"].pages[0].shapes) > 33


def test_the_count_is_the_largest_thing_on_a_giant_cover():
    for title in ("Sunday Sudoku", "24 Sudoku Puzzles"):
        front = texts(laid_out("{style: giant}", title=title, printer="home"))
        assert [text.text for text in front].count("24") == 1
        assert max(front, key=lambda text: text.size).text == "24"
        assert max(text.size for text in front) > 648 / 3


@pytest.mark.parametrize(
    ("cover", "settings", "front"),
    [
        ("true", {}, "24 PUZZLES SUNDAY SUDOKU EASY TO MEDIUM · WITH ANSWERS"),
        ("true", {"parts": "{answers: false}"}, "24 PUZZLES SUNDAY SUDOKU EASY TO MEDIUM"),
        ("true", {"title": "24 Easy and Medium Sudokus"}, "24 EASY AND MEDIUM SUDOKUS WITH ANSWERS"),
        ("true", {"language": "es"}, "24 JUEGOS SUNDAY SUDOKU DE FÁCIL A MEDIO · CON SOLUCIONES"),
        (
            "true",
            {"title": "Large-Print Sudoku", "large_print": True, "subtitle": "With solutions"},
            "24 PUZZLES LARGE-PRINT SUDOKU WITH SOLUTIONS EASY TO MEDIUM",
        ),
        ("{headline: false, badge: false}", {}, "SUNDAY SUDOKU"),
        ("{headline: New, badge: For Ann}", {"volume": 2}, "NEW SUNDAY SUDOKU FOR ANN VOLUME 2"),
        ("{headline: 300, badge: no}", {}, "300 SUNDAY SUDOKU"),
    ],
    ids=range(8),
)
def test_the_front_says_only_what_is_true_and_says_it_once(cover, settings, front):
    assert words_of(laid_out(cover, **settings)) == front


def test_a_false_count_in_the_headline_or_the_badge_is_warned_of():
    told = said(laid_out("{headline: 300, badge: Over 50 puzzles}"))
    assert 'cover.headline says "300 puzzles", but the book has 24' in told
    assert 'cover.badge says "Over 50 puzzles"' in told


def test_a_variety_cover_names_the_books_kinds():
    kinds = ", ".join(f"{{kind: {kind}, level: easy, count: 8}}" for kind in ("killer", "jigsaw", "x"))
    front = words_of(laid_out("{style: variety}", puzzles=f"[{kinds}]"))
    assert all(name in front for name in ("KILLER", "JIGSAW", "SUDOKU X", "3 KINDS"))


def test_a_large_print_spine_has_the_title_and_the_volume_and_so_has_the_title_page():
    layout = laid_out(
        large_print=True,
        page="8.5x11",
        volume=3,
        author="Ann",
        answers_per_page=2,
        puzzles="{easy: 96}",
        puzzles_per_page=1,
    )
    assert 140 < len(layout.documents["book.pdf"].pages) < 165
    assert words_of(layout, "spine") == "SUNDAY SUDOKU ANN 3"
    assert "Volume 3" in [
        each.text for each in flat(layout.documents["book.pdf"].pages[0].shapes) if isinstance(each, Text)
    ]
    thin = laid_out(volume=3)
    assert words_of(thin, "spine") == ""
    assert "too thin for text" in said(thin)


def test_the_fronts_of_a_series_differ_only_in_the_volume():
    one, two = (picture_of(laid_out(volume=volume, author="Ann", printer="home"), 72) for volume in (1, 2))
    left, top, right, bottom = ImageChops.difference(one, two).getbbox()
    assert right - left < 20 and bottom - top < 20


@pytest.mark.parametrize(
    ("cover", "settings", "cause"),
    [
        ("{blurb: " + "Puzzles galore. " * 600 + "}", {}, "blurb's 1200 words do not fit"),
        ("{headline: " + "big " * 20 + "}", {}, "79 characters, and the most is 60"),
        ("{style: gaint}", {}, 'Did you mean "giant"'),
        ("{badge: 数独}", {}, r"6:16: .*U\+6570"),
        ("{front: a.png, wrap: b.png}", {}, "has front and wrap"),
        ("true", {"title": "Sudoku " * 400, "parts": "{title: false, copyright: false}"}, "not fit"),
    ],
    ids=range(6),
)
def test_what_cannot_be_printed_is_refused(cover, settings, cause):
    with pytest.raises(BookgenError, match=cause):
        laid_out(cover, **settings)


def test_type_reads_on_any_colour_and_no_ink_is_too_heavy():
    for colour in (None, *product(range(0, 256, 51), repeat=3)):
        palette = palette_of(colour, STYLES["kdp"].theme)
        assert contrast(palette.type, palette.ground) >= 3.9
        assert contrast(palette.type, palette.pattern) >= 3.9
        assert contrast(palette.accent, palette.ground) >= 3
        assert contrast(palette.type_on(palette.accent), palette.accent) >= 4
        assert contrast(palette.deep, palette.pale) >= 7
        assert (
            max(map(sum, (palette.ground, palette.pattern, palette.shadow, palette.accent, palette.deep)))
            <= 2.4
        )


@pytest.mark.parametrize("colour", [(0, 128, 110), (200, 30, 45), (40, 70, 140), (250, 200, 40)])
def test_a_chosen_colour_prints_as_chosen(colour):
    picture = picture_of(
        laid_out(f"{{colour: '#{bytes(colour).hex()}', style: variety}}", printer="home"), 20
    )
    assert picture.getpixel((2, 2)) == pytest.approx(colour, abs=14)

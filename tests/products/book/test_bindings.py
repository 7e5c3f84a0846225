import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from bookgen.model.bindings import rules_of
from bookgen.model.costs import kdp_cost, kdp_royalty, least_price
from bookgen.model.covers import COVER_STYLES
from bookgen.model.errors import BookgenError
from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.shapes import Text
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.theme.inks import WHITE, contrast
from bookgen.pages.theme.load import theme_names
from bookgen.products.book.cover.brief import sheet_of
from bookgen.products.book.pages import style_of
from bookgen.verify.book.cover import wrap_of
from bookgen.verify.book.settings import ListedBook
from tests.support.covers import black_pdf, laid_out, said
from tests.support.pictures import flat, run
from tests.support.spoil import built

HARDCOVER = {"binding": "hardcover", "puzzles": "{easy: 70}"}
COIL = {"printer": "lulu", "binding": "coil"}
SMALL = "title: T\npage: 6x9\nmagic_squares: false\ncover: true\nprinter: lulu\nbinding: coil\n"
MIXED = (
    "puzzles: [{size: 4, level: easy, count: 1, pictures: fruit}, {kind: x, level: medium, count: 1},"
    " {size: 4, level: easy, count: 1, symbols: colours}]\n"
)


@pytest.mark.parametrize(
    ("page", "pages", "paper", "published"),
    [
        ("6x9", 120, "white", (14.034, 10.417)),
        ("6x9", 200, "white", (14.214, 10.417)),
        ("6x9", 240, "cream", (14.364, 10.417)),
        ("7x10", 200, "white", (16.214, 11.417)),
        ("8.25x11", 120, "white", (18.534, 12.417)),
    ],
)
def test_a_hardcovers_sheet_is_the_one_that_kdp_publishes(page, pages, paper, published):
    config = laid_out(page=page, paper=paper, **HARDCOVER).book.config
    listed = ListedBook(
        language="en",
        printer="kdp",
        binding="hardcover",
        paper=paper,
        page=config.page,
        pages=pages,
        parts={},
    )
    for size in (sheet_of(config, pages).whole[2:], wrap_of(listed, pages)[1]):
        assert [side / 72 for side in size] == pytest.approx(published, abs=0.0006)


@pytest.mark.parametrize("style", COVER_STYLES)
@pytest.mark.parametrize(("settings", "edge", "hinge"), [(HARDCOVER, 0.591, 0.394), (COIL, 0.125, 0.312)])
def test_no_style_puts_words_on_the_wrap_or_the_hinge(style, settings, edge, hinge):
    layout = laid_out(f"{{style: {style}}}", author="Ada Marsh", volume=2, **settings)
    page = layout.documents["cover.pdf"].pages[0]
    spine = layout.book.config.printer_rules.spine(layout.pages, "white")
    texts = [shape for shape in flat(page.shapes) if isinstance(shape, Text)]
    assert texts
    for text in texts:
        box = bounds([text], layout.book.config.typeface)
        top = box.y if text.angle else text.y - 0.75 * text.size
        assert min(box.x, top, page.width - box.right, page.height - box.bottom) / 72 > edge + 0.125
        from_middle = [(x - page.width / 2) / 72 for x in (box.x, box.right)]
        assert max(map(abs, from_middle)) < spine / 2 or min(map(abs, from_middle)) > spine / 2 + hinge


def test_a_finished_wrap_must_have_the_hardcovers_size():
    with pytest.raises(BookgenError, match=r"10\.417"):
        laid_out("{wrap: art.pdf}", {"art.pdf": black_pdf(900, 666)}, **HARDCOVER)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"binding": "coil"}, "only paperback or hardcover. .* set printer: lulu"),
        ({"printer": "lulu", "binding": "hardcover"}, "only paperback or coil. .* set printer: kdp"),
        ({"printer": "ingram", "ink": "colour"}, "IngramSpark. Use black"),
        ({"binding": "hardcover", "ink": "colour"}, "Use black or premium-colour"),
        ({"binding": "hardcover", "page": "8.5x11"}, "5.5x8.5 or 6x9 or .*8.25x11"),
        ({"ink": "color", "paper": "cream"}, "white paper only"),
        ({"ink": "colour", "page": "a4"}, "A4 in standard colour"),
        ({"ink": "colour"}, r"KDP \(standard colour\) needs at least 72"),
        ({"binding": "hardcover"}, r"KDP \(hardcover\) needs at least 76"),
        ({**COIL, "puzzles": "{easy: 480}"}, "at most 470"),
        ({**COIL, "margins": "{inner: 0.8in}"}, "0.875"),
        ({"price": "7.999"}, "not a price"),
        ({"price": "0"}, "not a price"),
    ],
)
def test_what_is_not_offered_is_refused_with_what_is(settings, cause):
    with pytest.raises(BookgenError, match=cause):
        laid_out(**settings)


@pytest.mark.parametrize(
    ("binding", "ink", "pages", "regular", "large"),
    [
        ("paperback", "black", 110, 2.30, 2.84),
        ("paperback", "black", 112, 2.34, 2.90),
        ("paperback", "colour", 100, 3.55, 5.02),
        ("paperback", "premium-colour", 40, 3.60, 4.20),
        ("paperback", "premium-colour", 42, 3.73, 4.36),
        ("hardcover", "black", 108, 6.80, 7.49),
        ("hardcover", "black", 110, 6.97, 7.52),
        ("hardcover", "premium-colour", 100, 12.15, 13.65),
    ],
)
def test_the_cost_follows_kdps_table(binding, ink, pages, regular, large):
    assert [kdp_cost(pages, trim, binding, ink) for trim in ((6, 9), (6.14, 9.21))] == [regular, large]


def test_the_royalty_is_half_or_three_fifths_of_the_price_less_the_cost():
    assert [kdp_royalty(price, 2.30) for price in (7.98, 9.98, 9.99)] == [1.69, 2.69, 3.69]
    assert [least_price(cost) for cost in (2.30, 5.20, 6.80)] == [4.60, 9.99, 11.34]
    assert rules_of("kdp", ink="premium-colour").spine(100, "white") == pytest.approx(0.2347)


def test_a_dry_run_tells_the_cost_and_the_royalty():
    told = said(laid_out(price="$7,98"))
    assert "$2.30 to print, at KDP's 2026 prices" in told and "Sold at $7.98, it earns you $1.69." in told
    assert "Ask $4.60 or more" in said(laid_out(price=4.59))
    assert "only for KDP" in said(laid_out(price=7.99, **COIL))


def colours_of(layout, number):
    """The share of the page that is in colour, and the hue of most of that."""
    document = layout.documents["book.pdf"]
    pdf = render_pdf(replace(document, pages=[document.pages[number - 1]]))
    picture = Image.open(BytesIO(run("pdftoppm", "-r", 30, "-singlefile", "-", input=pdf))).convert("HSV")
    pixels = picture.tobytes()
    hues = [hue for hue, strength in zip(pixels[::3], pixels[1::3], strict=True) if strength > 40]
    return 3 * len(hues) / len(pixels), sorted(hues)[len(hues) // 2] if hues else None


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_has_colour_that_reads_and_leaves_its_grids_white(theme):
    layout = laid_out(theme=theme, ink="premium-colour")
    anchors = layout.bound.binding.anchors(layout.bound.leaves)
    (easy, green), (_, other) = (colours_of(layout, anchors[f"puzzle {n}"]) for n in (2, 14))
    assert colours_of(layout, 1)[0] > 0.002 and 0.005 < easy < 0.2
    assert abs(green - other) > 15 or theme == "festive"
    assert contrast(style_of(layout.book.config).accent, WHITE) >= 4.5


def test_a_pale_cover_still_gives_dark_type_and_black_ink_gives_no_colour():
    for colour in ("yellow", "pink", "white", "lightblue"):
        style = style_of(laid_out(f"{{colour: {colour}}}", ink="premium-colour").book.config)
        assert not style.accent.is_grey and contrast(style.accent, WHITE) >= 4.5
    assert colours_of(laid_out(theme="kids"), 1)[0] == 0


@pytest.fixture(scope="module")
def coloured(tmp_path_factory):
    return built(tmp_path_factory, f"{SMALL}{MIXED}ink: colour\n")


def test_lulus_colour_is_srgb_and_its_coil_has_no_spine(coloured):
    assert coloured.faults() == []
    drawing = PdfReader(coloured / "book.pdf").pages[coloured.page(number=2) - 1].get_contents().get_data()
    assert re.search(rb"\d rg\b", drawing) and not re.search(rb"\d [kK]\b", drawing)
    assert list(PdfReader(coloured / "cover.pdf").pages[0].mediabox)[2:] == [12.25 * 72, 9.25 * 72]


def test_verify_finds_inks_in_lulus_colour_and_words_under_the_coil(coloured, tmp_path):
    book = coloured.copy(tmp_path)
    book.paint(1, "1 0 0 0 k 200 100 9 9 re f")
    book.paint(1, "0 0 0 0 k BT /F1+0 9 Tf 445 300 Td (T)Tj ET", "cover.pdf")
    book.fails("page 1", "wants sRGB")
    book.fails("cover.pdf", "creased or punched")


def test_verify_finds_colour_in_a_black_book_and_a_cover_of_another_binding(coloured, tmp_path):
    book = coloured.copy(tmp_path)
    with book.manifest() as data:
        data["settings"] |= {"printer": "kdp", "binding": "hardcover", "ink": "black"}
    book.fails("book.pdf", "RGB")
    book.fails("cover.pdf", "13.7")

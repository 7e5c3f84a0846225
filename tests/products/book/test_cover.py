from dataclasses import replace
from io import BytesIO
from itertools import combinations, product
from random import Random

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from bookgen.host.files import DISK
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH
from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.shapes import Box, Text
from bookgen.pages.theme.inks import BLACK, WHITE, contrast
from bookgen.products.book.cover import CoverDesign, cover_page, load_cover_image
from bookgen.products.book.cover.palette import palette_of
from tests.support.figures import PUZZLES, STYLES
from tests.support.pictures import flat, ghostscript_picture, pdf_of, poppler_picture, run, scanned

DESIGN = CoverDesign(
    width=6 * INCH,
    height=9 * INCH,
    spine=200 * 0.002252 * INCH,
    spine_text=True,
    title="Łatwe Şığ Судоку & <más>",
    subtitle="A year of quiet mornings",
    author="The Editors",
    publisher="Example Press",
    blurb=("Two hundred puzzles, each with one solution.", "The answers are at the back."),
    tagline="200 puzzles · Easy to diabolical",
    isbn13="9780306406157",
    figure=PUZZLES["classic"],
    style=STYLES["kdp"],
)
LONG_TITLE = "The Very Big Book of Large Print Sudoku for Long Winter Evenings, Volume Twelve"


def within(inner, outer):
    return (
        min(inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom) >= 0
    )


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def texts(design):
    return [shape for shape in flat(cover_page(design).shapes) if isinstance(shape, Text)]


def test_the_sheet_has_the_printers_size_and_its_text_and_barcode_read_back(tmp_path):
    pdf = pdf_of(cover_page(DESIGN), profile="x1a")
    page = PdfReader(BytesIO(pdf)).pages[0]
    assert (page.mediabox.width / INCH, page.mediabox.height / INCH) == pytest.approx((12.7004, 9.25))
    assert page.trimbox.left == 9
    assert DESIGN.title in run("pdftotext", "-enc", "UTF-8", "-", "-", input=pdf).decode()
    assert scanned(pdf, tmp_path) == [DESIGN.isbn13]


def test_without_an_isbn_the_barcodes_space_is_clear_white():
    picture = poppler_picture(pdf_of(cover_page(replace(DESIGN, isbn13=None))), 72)
    right, bottom = 9 + 432 - 18, 9 + 648 - 18
    assert picture.crop((right - 143, bottom - 85, right - 1, bottom - 1)).getextrema() == (255, 255)


@pytest.mark.parametrize("trim", [(5, 8), (6, 9), (8.5, 11), (8.25, 6), (8.5, 8.5)])
@pytest.mark.parametrize("style", ["kdp", "large"])
def test_type_is_large_enough_safe_and_apart(trim, style):
    for title, image in product(("Sudoku", LONG_TITLE), (None, b"")):
        design = replace(DESIGN, width=trim[0] * INCH, height=trim[1] * INCH, style=STYLES[style])
        design = replace(design, title=title, image=image)
        spine = Box(design.back.right, design.back.y, design.spine, design.height).inset(0.0625 * INCH - 0.1)
        places = (
            design.back.inset(INCH / 2),
            design.front.inset(INCH / 2),
            spine,
            design.barcode_box.inset(-1),
        )
        lines = []
        for text in texts(design):
            box = bounds([text], design.style.typeface)
            assert text.size >= (7 if within(box, places[-1]) else design.style.least_type)
            assert any(within(box, place) for place in places), text
            if len(text.text) > 2:
                lines.append(box.inset(0.1 * text.size))
        assert not any(overlap(*pair) for pair in combinations(lines, 2))
        on_front = [text.text for text in texts(design) if text.x > design.front.x and not text.angle]
        assert " ".join(on_front).startswith(title)


def test_a_spine_has_text_only_where_it_is_allowed_and_fits():
    def on_spine(**changes):
        return [text.text for text in texts(replace(DESIGN, **changes)) if text.angle == 90]

    assert on_spine() == [DESIGN.title, DESIGN.author]
    assert on_spine(spine_text=False) == on_spine(spine=12) == []


@pytest.mark.parametrize("name", PUZZLES)
def test_any_puzzle_can_be_the_picture(name):
    figure = PUZZLES[name]
    bare = len(cover_page(replace(DESIGN, figure=figure, image=b"")).shapes)
    assert len(cover_page(replace(DESIGN, figure=figure)).shapes) > bare + 15
    assert (
        min(text.size for text in texts(replace(DESIGN, figure=figure, style=STYLES["large"], isbn13=None)))
        >= 18
    )


@pytest.mark.parametrize(
    ("changes", "key"),
    [({"blurb": ("Puzzles galore. " * 600,)}, "cover"), ({"title": "Sudoku " * 400}, "title")],
)
def test_text_that_cannot_fit_is_refused(changes, key):
    with pytest.raises(SettingError, match="not fit") as caught:
        cover_page(replace(DESIGN, **changes))
    assert caught.value.setting == key


def test_type_reads_on_any_colour_and_no_ink_is_too_heavy():
    for colour in (None, *product(range(0, 256, 51), repeat=3)):
        palette = palette_of(colour, DESIGN.style.theme.cover)
        assert palette.type in (WHITE, BLACK)
        assert min(contrast(palette.type, ground) for ground in (palette.ground, palette.pattern)) > 3.9
        assert contrast(palette.accent, palette.ground) >= 3
        assert contrast(palette.on_accent, palette.accent) >= 4.5
        assert max(map(sum, (palette.ground, palette.pattern, palette.shadow, palette.accent))) <= 2.4


@pytest.mark.parametrize("colour", [(0, 128, 110), (200, 30, 45), (40, 70, 140), (250, 200, 40)])
def test_a_chosen_colour_prints_as_chosen(colour):
    pdf = pdf_of(cover_page(replace(DESIGN, colour=colour, spine_text=False)))
    picture = Image.open(BytesIO(run("pdftoppm", "-r", 20, "-singlefile", "-", input=pdf)))
    assert picture.getpixel((picture.width // 2, 50)) == pytest.approx(colour, abs=14)


def test_the_plates_carry_at_most_240_percent_even_under_a_harsh_image(tmp_path):
    rng = Random(1)
    noise = Image.frombytes("RGB", (60, 90), bytes(rng.choice((0, 60, 255)) for _ in range(3 * 60 * 90)))
    noise.resize((240, 360), Image.Resampling.NEAREST).save(tmp_path / "noise.png")
    image = load_cover_image(DISK, tmp_path / "noise.png", DESIGN.width, DESIGN.height)
    page = cover_page(replace(DESIGN, image=image.jpeg, colour=(0, 0, 60)))
    (tmp_path / "cover.pdf").write_bytes(pdf_of(page, profile="x1a"))
    plates = ghostscript_picture(tmp_path / "cover.pdf", 50, "tiff32nc")
    assert 2 < max(sum(ink) for _, ink in plates.getcolors(1 << 24)) / 255 <= 2.41


def loaded(path):
    image = load_cover_image(DISK, path, 6 * INCH, 9 * INCH)
    return Image.open(BytesIO(image.jpeg)), image.dpi


def test_an_image_is_turned_upright_cropped_and_measured(tmp_path):
    image, exif = Image.new("RGB", (925, 800), "white"), Image.Exif()
    image.paste("black", (0, 0, 400, 800))
    exif[0x0112] = 6  # the left edge is the top
    image.save(tmp_path / "photo.jpg", exif=exif, icc_profile=b"profile")
    picture, dpi = loaded(tmp_path / "photo.jpg")
    assert (picture.mode, picture.size, dpi) == ("CMYK", (612, 925), 100)
    assert picture.getpixel((600, 10)) == (0, 0, 0, 255)
    assert picture.getpixel((10, 900)) == (0, 0, 0, 0)
    assert "icc_profile" not in picture.info


@pytest.mark.parametrize(
    ("mode", "colour", "black"), [("RGBA", (255, 0, 0, 0), 0), ("LA", (0, 255), 255), ("I;16", 32768, 146)]
)
def test_transparency_becomes_white_and_greys_stay_on_the_black_plate(mode, colour, black, tmp_path):
    Image.new(mode, (20, 30), colour).save(tmp_path / "flat.png")
    picture, _ = loaded(tmp_path / "flat.png")
    wanted = Image.new("CMYK", picture.size, (0, 0, 0, black))
    assert max(most for _, most in ImageChops.difference(picture, wanted).getextrema()) <= 3


def test_a_file_that_will_not_do_is_refused(tmp_path, monkeypatch):
    Image.effect_noise((200, 200), 80).save(tmp_path / "whole.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:5000])
    (tmp_path / "text.jpg").write_text("Not a picture", encoding="utf-8")
    Image.new("1", (8000, 8000)).save(tmp_path / "huge.png")
    faults = {
        "gone.png": "cannot read",
        "cut.png": "damaged",
        "text.jpg": "not an image",
        "huge.png": "pixels",
    }
    for name, message in faults.items():
        with pytest.raises(SettingError, match=message):
            loaded(tmp_path / name)
    monkeypatch.setattr("bookgen.model.limits.IMAGE_BYTES", 1000)
    with pytest.raises(SettingError, match="MB"):
        loaded(tmp_path / "whole.png")

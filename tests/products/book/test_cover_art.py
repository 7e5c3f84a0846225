"""The user's own art on a cover."""

import struct
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageCms
from pypdf import PdfReader

from bookgen.model.errors import BookgenError
from bookgen.pages.layout.shapes import Picture
from tests.support.covers import black_pdf, cover_pdf, laid_out, picture_of, said, saved, words_of
from tests.support.pictures import ghostscript_picture


def with_art(key, data, more="", **settings):
    return laid_out(f"{{{key}: art, {more}}}", {"art": data}, **settings)


def plates(layout):
    [picture] = (
        shape for shape in layout.documents["cover.pdf"].pages[0].shapes if isinstance(shape, Picture)
    )
    return Image.open(BytesIO(picture.jpeg))


@pytest.fixture(scope="module")
def pages():
    return len(laid_out().documents["book.pdf"].pages)


def sheet(pages):
    return 72 * (12.25 + 0.002252 * pages), 72 * 9.25


def test_nothing_is_laid_over_a_finished_front_and_an_image_gets_the_title():
    art = saved(Image.new("L", (245, 370), 128))
    layout = with_art("front", art, "headline: Big", volume=2)
    picture = picture_of(layout)
    assert len(picture.crop((picture.width - 219, 0, picture.width - 1, 332)).getcolors()) == 1
    assert "SUNDAY SUDOKU" in words_of(layout, "back")
    assert "cropped" not in said(layout)
    assert "headline is not used" in said(layout) and "art prints at 40 dpi" in said(layout)
    assert words_of(with_art("image", art)).startswith("SUNDAY SUDOKU 24 PUZZLES")


@pytest.mark.parametrize("key", ["front", "image"])
def test_a_crop_is_reported_with_the_size_that_needs_none(key):
    told = said(with_art(key, saved(Image.new("L", (490, 370)))))
    assert "warning: art is cropped to fill the front: 50% of its width" in told
    assert "6.125 x 9.25 in (1838 x 2775 pixels" in told
    assert "50% of its height" in said(with_art(key, saved(Image.new("L", (245, 740)))))


def test_a_pdf_front_with_bleed_all_round_loses_just_that_at_the_fold():
    layout = with_art("front", black_pdf(450, 666), "colour: white")
    picture = picture_of(layout, 72).convert("L")
    fold = round(sheet(len(layout.documents["book.pdf"].pages))[0]) - 441
    assert [picture.getpixel((fold + x, 5)) < 99 for x in (-3, 2, 7, 11, 25, 29, 438)] == [
        0,
        1,
        1,
        0,
        0,
        1,
        1,
    ]
    assert "art" not in said(layout).split()


def test_a_wrap_is_the_whole_cover(pages):
    layout = with_art("wrap", black_pdf(*sheet(pages)), isbn=9780306406157)
    picture = picture_of(layout, 72)
    assert len(picture.crop((38, 1, picture.width - 2, 665)).getcolors()) == 1
    assert "No barcode is laid over" in said(layout)
    width, height = (round(side / 72 * 100) for side in sheet(pages))
    assert plates(with_art("wrap", saved(Image.new("L", (width, height))))).size == (width, height)


def test_a_wrap_that_no_longer_fits_is_refused_with_the_size_that_it_needs(pages):
    stale = [black_pdf(*sheet(pages + 4)), black_pdf(sheet(pages)[0], 648)]
    for art in (*stale, saved(Image.new("1", [round(side / 72 * 300) for side in sheet(pages + 8)]))):
        with pytest.raises(
            BookgenError, match=rf"6:15: .*{pages} pages needs {sheet(pages)[0] / 72:.3f} x 9.25 in"
        ):
            with_art("wrap", art)


def test_a_home_printer_gets_the_front_of_a_wrap():
    art = Image.new("L", (1300, 925), 255)
    art.paste(0, (688, 0, 1300, 925))
    layout = with_art("wrap", saved(art), printer="home")
    assert list(PdfReader(BytesIO(cover_pdf(layout))).pages[0].mediabox) == [0, 0, 432, 648]
    assert plates(layout).getchannel("K").crop((2, 0, 600, 900)).getextrema()[0] > 250


def test_a_pdf_that_breaks_the_printers_rules_is_named():
    layout = with_art("front", black_pdf(441, 666, rgb=True), printer="ingram", spine="0.1in")
    assert "IngramSpark may refuse art: it has RGB" in said(layout)
    with pytest.raises(BookgenError, match="art has 2 pages"):
        with_art("front", black_pdf(441, 666, pages=2))


def test_a_picture_in_cmyk_keeps_its_inks_and_too_much_is_named():
    inks = (255, 173, 13, 56)
    art = Image.new("CMYK", (245, 370), inks)
    layout = with_art("front", saved(art, "TIFF"))
    assert plates(layout).getpixel((9, 9)) == pytest.approx(inks, abs=1)
    assert "of ink" not in said(layout)
    art.paste((200, 200, 200, 255), (100, 100, 150, 150))
    layout = with_art("front", saved(art, "TIFF"))
    assert "art has 336% of ink on one spot" in said(layout)
    assert plates(layout).getpixel((9, 9)) == pytest.approx(inks, abs=1)
    assert max(sum(ink) for _, ink in plates(layout).getcolors(1 << 20)) <= 2.41 * 255


def test_a_pictures_profile_is_honoured():
    """With red's and blue's colorants exchanged in the profile, what is stored as red is blue."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, blue = profile.index(b"rXYZ"), profile.index(b"bXYZ")
    struct.pack_into("4s", profile, red, b"bXYZ")
    struct.pack_into("4s", profile, blue, b"rXYZ")
    tagged = saved(Image.new("RGB", (49, 74), (200, 40, 30)), icc_profile=bytes(profile))
    wanted = plates(with_art("front", saved(Image.new("RGB", (49, 74), (30, 40, 200))))).getpixel((9, 9))
    assert plates(with_art("front", tagged)).getpixel((9, 9)) == pytest.approx(wanted, abs=4)


def test_the_plates_carry_at_most_240_percent_even_under_a_harsh_image(tmp_path):
    rng = Random(1)
    noise = Image.frombytes("RGB", (60, 90), bytes(rng.choice((0, 60, 255)) for _ in range(3 * 60 * 90)))
    art = saved(noise.resize((240, 360), Image.Resampling.NEAREST))
    (tmp_path / "cover.pdf").write_bytes(cover_pdf(with_art("image", art, "colour: '#00003c'")))
    inks = ghostscript_picture(tmp_path / "cover.pdf", 50, "tiff32nc")
    assert 2 < max(sum(ink) for _, ink in inks.getcolors(1 << 24)) / 255 <= 2.41


def test_an_image_is_turned_upright_and_a_damaged_profile_is_passed_over():
    image, exif = Image.new("RGB", (925, 800), "white"), Image.Exif()
    image.paste("black", (0, 0, 400, 800))
    exif[0x0112] = 6  # the left edge is the top
    picture = plates(with_art("image", saved(image, "JPEG", exif=exif, icc_profile=b"profile")))
    assert (picture.mode, picture.size) == ("CMYK", (612, 925))
    assert picture.getpixel((600, 10)) == (0, 0, 0, 255)
    assert picture.getpixel((10, 900)) == (0, 0, 0, 0)
    assert "icc_profile" not in picture.info


@pytest.mark.parametrize(
    ("mode", "colour", "black"), [("RGBA", (255, 0, 0, 0), 0), ("LA", (0, 255), 255), ("I;16", 32768, 146)]
)
def test_transparency_becomes_white_and_greys_stay_on_the_black_plate(mode, colour, black):
    picture = plates(with_art("front", saved(Image.new(mode, (20, 30), colour))))
    wanted = Image.new("CMYK", picture.size, (0, 0, 0, black))
    assert max(most for _, most in ImageChops.difference(picture, wanted).getextrema()) <= 3


@pytest.mark.parametrize(("mark", "paper"), [("navy", 0), ("white", 255)])
def test_a_logo_is_on_the_front_and_the_back_on_a_plate_where_it_shows(mark, paper):
    logo = Image.new("RGBA", (400, 200))
    logo.paste(mark, (100, 50, 300, 150))
    page = with_art("logo", saved(logo), publisher="Owl").documents["cover.pdf"].pages[0]
    back, front = (shape for shape in page.shapes if isinstance(shape, Picture))
    assert back.box.right < 441 < front.box.x
    assert front.box.width == pytest.approx(2 * front.box.height)
    assert Image.open(BytesIO(front.jpeg)).getpixel((5, 5)) == (0, 0, 0, paper)
    assert not any(
        isinstance(s, Picture) for s in laid_out("{logo: false}").documents["cover.pdf"].pages[0].shapes
    )


@pytest.mark.parametrize("key", ["image", "front", "wrap", "logo"])
def test_a_file_that_will_not_do_is_refused(key):
    faults = {"damaged": saved(Image.effect_noise((200, 200), 80))[:5000], "not an image": b"Not a picture"}
    for cause, data in faults.items():
        with pytest.raises(BookgenError, match=f"book.yaml:6:.*{cause}"):
            with_art(key, data)
    with pytest.raises(BookgenError, match="cannot read"):
        laid_out(f"{{{key}: gone.png}}")

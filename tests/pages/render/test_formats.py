"""EPS, SVG and PNG against poppler's picture of the PDF."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFilter

from bookgen.model.errors import SettingError
from bookgen.pages.layout.grid import draw_figure
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Box, Picture, Text
from bookgen.pages.render.eps import render_eps
from bookgen.pages.render.png import render_png
from bookgen.pages.render.preview import contact_sheet
from bookgen.pages.render.svg import render_svg
from bookgen.pages.theme.inks import Ink
from bookgen.pages.theme.typeface import default_typeface
from tests.support.figures import ANSWERS, FIGURES, STYLES
from tests.support.pictures import ghostscript_picture, pdf_of, poppler_picture, run

DPI = 288
# Grey levels, after a blur of a point and a half that forgives each program's way with edges.
TOLERANCE = 36


def block(killer=ANSWERS["killer"]):
    style = STYLES["newsprint"]
    shapes = [
        Text(4, 14, "Łatwe Şığ Судоку & <más> (%)", "bold", 12),
        Text(350, 20, "Downwards", "regular", 10, angle=90),
        *draw_figure(killer, 4, 24, 20, style).shapes,
        *draw_figure(FIGURES["star"], 200, 24, 20, style).shapes,
        *draw_figure(FIGURES["shapes"], 4, 210, 14, style).shapes,
        *draw_figure(FIGURES["x answer"], 200, 210, 14, style).shapes,
    ]
    return Page(360, 360, tuple(shapes))


def picture_as(format, page, folder):
    if format == "eps":
        (folder / "page.eps").write_bytes(render_eps(page, default_typeface()))
        return ghostscript_picture(folder / "page.eps", DPI)
    if format == "svg":
        svg = render_svg(page, default_typeface())
        return Image.open(BytesIO(run("rsvg-convert", "-d", DPI, "-p", DPI, input=svg))).convert("L")
    return Image.open(BytesIO(render_png(pdf_of(page), DPI)))


def difference(one, other):
    assert one.size == other.size
    blur = ImageFilter.GaussianBlur(1.5 * DPI / 72)
    return ImageChops.difference(one.filter(blur), other.filter(blur)).getextrema()[1]


@pytest.mark.parametrize("format", ["eps", "svg", "png"])
def test_the_picture_is_the_pdfs_and_a_missing_digit_would_show(format, tmp_path):
    killer = ANSWERS["killer"]
    cell = next(c for c in range(81) if killer.found[c] == 7 and killer.givens[c] is None)
    spoiled = replace(killer, found=(*killer.found[:cell], None, *killer.found[cell + 1 :]))
    picture = picture_as(format, block(), tmp_path)
    assert difference(picture, poppler_picture(pdf_of(block()), DPI)) < TOLERANCE
    assert difference(picture, poppler_picture(pdf_of(block(spoiled)), DPI)) > TOLERANCE


@pytest.mark.parametrize("format", ["eps", "svg", "png"])
@pytest.mark.parametrize("mode", ["L", "CMYK"])
def test_a_picture_is_neither_upside_down_nor_negative(format, mode, tmp_path):
    image, file = Image.new("L", (16, 16), 255), BytesIO()
    image.paste(0, (0, 0, 8, 8))
    image.convert(mode).save(file, "JPEG")
    page = Page(36, 36, (Picture(Box(0, 0, 36, 18), file.getvalue()),))
    picture = picture_as(format, page, tmp_path)
    assert picture.getpixel((30, 15)) < 70
    assert min(picture.getpixel(point) for point in ((30, 60), (110, 15), (30, 130))) > 230


def test_each_format_states_the_exact_size():
    page = Page(235.276, 300.5, block().shapes)
    assert b'width="235.276pt" height="300.5pt"' in render_svg(page, default_typeface())
    eps = render_eps(page, default_typeface())
    assert b"%%BoundingBox: 0 0 236 301\n%%HiResBoundingBox: 0 0 235.276 300.5\n" in eps
    png = Image.open(BytesIO(render_png(pdf_of(page), 300)))
    assert (png.mode, png.size) == ("L", (980, 1252))
    assert png.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_outlined_files_need_no_font_and_hold_no_text():
    svg, eps = render_svg(block(), default_typeface()), render_eps(block(), default_typeface())
    assert not re.search(rb"<text|font|atwe", svg + eps)
    assert max(map(len, eps.splitlines())) <= 255


def test_an_eps_inks_the_black_plate_alone(tmp_path):
    (tmp_path / "page.eps").write_bytes(render_eps(block(), default_typeface()))
    plates = ghostscript_picture(tmp_path / "page.eps", 72, "tiff32nc")
    assert [darkest for _, darkest in plates.getextrema()] == [0, 0, 0, 255]


def test_a_png_too_large_to_hold_is_refused():
    with pytest.raises(SettingError, match="Lower dpi"):
        render_png(pdf_of(Page(720, 720)), 2400)


def test_a_contact_sheet_opens_on_a_right_hand_page():
    sheet = Image.open(BytesIO(contact_sheet(pdf_of(Page(288, 432)))))
    left, _, right, _ = sheet.convert("L").point(lambda grey: grey == 255).getbbox()
    assert sheet.width / 2 <= left < right
    assert right - left == pytest.approx(280, abs=2)


def test_a_contact_sheet_keeps_a_pages_colours_and_numbers_it():
    page = Page(288, 432, (Text(20, 400, "I", "bold", 500, Ink(0, 1, 1, 0)),))
    sheet = Image.open(BytesIO(contact_sheet(pdf_of(page))))
    red, _, blue = max((colour for _, colour in sheet.getcolors(1 << 24)), key=lambda c: c[0] - c[1])
    assert red > 200 and blue < 80
    assert sheet.crop((0, 442, *sheet.size)).convert("L").getextrema()[0] < 100


def test_a_long_book_has_every_page_on_a_sheet_of_bounded_size():
    sheet = Image.open(BytesIO(contact_sheet(pdf_of(*[Page(432, 648)] * 1200))))
    assert max(sheet.size) < 5000
    assert sheet.convert("L").histogram()[255] == pytest.approx(16_000_000, rel=0.02)

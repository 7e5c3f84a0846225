"""Every sort of font prints as FreeType draws the font's own file, and reads back."""

import io
import random
from base64 import b64decode
from pathlib import Path
from re import findall

import pytest
from click.testing import CliRunner
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps
from pypdf import PdfReader

import bookgen
from bookgen.cli.main import cli
from bookgen.config.load import parse_config
from bookgen.host.files import Memory
from bookgen.model.errors import BookgenError
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.layout.text import Pen
from bookgen.pages.render.eps import render_eps
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.render.svg import render_svg
from bookgen.pages.theme.families import FAMILIES, BuiltInFamily
from bookgen.pages.theme.typeface import default_typeface
from bookgen.pipeline import stages
from bookgen.play.fonts import font_rules
from bookgen.verify.outlined import read_eps, read_svg
from bookgen.verify.wording import letters
from tests.support.fonts import FONTS
from tests.support.pictures import poppler_picture, run

TRUETYPE, CFF = ((FONTS / f"SourceSansPro-Light.{ending}").read_bytes() for ending in ("ttf", "otf"))
VARIABLE = BuiltInFamily("fredoka").file("regular").data
EMOJI = "🎂 ❤️ 👩🏽‍🚀 1️⃣ 🇪🇸 🐱‍👤"
BOOK = "title: T\npuzzles: {easy: 1}\n"


def load(settings, font=b""):
    return parse_config(BOOK + settings, Path("b.yaml"), Memory({"my.ttf": font}))


def pdf_of(text, face, typeface, size=200):
    return render_pdf(Document([Page(400, 400, (Text(100, 300, text, face, size),))], typeface))


def ink_of(picture):
    ink = ImageOps.invert(picture.convert("L")).point(lambda light: 255 * (light > 127))
    return ink.crop(ink.getbbox())


def by_freetype(data, letter, axes=None):
    font, picture = ImageFont.truetype(io.BytesIO(data), 400), Image.new("L", (800, 800), 255)
    if axes:
        font.set_variation_by_axes(axes)
    ImageDraw.Draw(picture).text((200, 100), letter, 0, font)
    return ink_of(picture)


def is_like(one, other):
    differing = ImageChops.difference(one, other.resize(one.size, Image.NEAREST)).histogram()[255]
    return one.size == pytest.approx(other.size, abs=3) and differing < 0.15 * one.histogram()[255]


def edited(data, edit):
    font, file = TTFont(io.BytesIO(data), lazy=True), io.BytesIO()
    edit(font)
    font.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "face", "axes"),
    [(CFF, "regular", None), (VARIABLE, "regular", [400, 100]), (VARIABLE, "heading bold", [700, 100])],
    ids=["cff", "variable", "variable bold"],
)
def test_a_users_font_prints_in_the_weight_asked_for(data, face, axes):
    typeface = load("font: my.ttf", data).config.typeface
    for letter in "8é":
        printed = ink_of(poppler_picture(pdf_of(letter, face, typeface), 144))
        assert is_like(printed, by_freetype(data, letter, axes))
        assert not axes or not is_like(printed, by_freetype(data, letter))


def test_more_letters_than_one_subset_holds_read_back():
    typeface = load("font: my.ttf", CFF).config.typeface
    text = "".join([letter for letter in typeface.metrics("regular").names if letter.isalpha()][:600])
    assert PdfReader(io.BytesIO(pdf_of(text, "regular", typeface, 1))).pages[0].extract_text() == text


@pytest.mark.parametrize("family", FAMILIES)
def test_digits_are_of_one_height_and_centred(family):
    typeface, face = default_typeface(), f"{family} bold"
    pen = Pen(typeface, face, 100)
    digits = [pen.write(str(n), 100 * n + 50, 50 + pen.figure_height / 2, "centre") for n in range(10)]
    picture = poppler_picture(render_pdf(Document([Page(1000, 100, tuple(digits))], typeface)), 72)
    for n in range(10):
        left, top, right, bottom = ImageOps.invert(
            picture.convert("L").crop((100 * n, 0, 100 * n + 100, 100))
        ).getbbox()
        assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((50, 50), abs=4)


def test_old_style_digits_give_way_to_the_fonts_lining_ones_or_are_warned_of():
    def old_style(lining):
        def edit(font):
            gsub = font["GSUB"].table
            onum = next(each for each in gsub.FeatureList.FeatureRecord if each.FeatureTag == "onum")
            table = gsub.LookupList.Lookup[onum.Feature.LookupListIndex[0]].SubTable[0]
            swaps = {code: table.mapping[font.getBestCmap()[code]] for code in b"0123456789"}
            for codes in font["cmap"].tables:
                codes.cmap = codes.cmap | swaps
            if lining:
                onum.FeatureTag, table.mapping = "lnum", {new: old for old, new in table.mapping.items()}

        return load("font: my.ttf", edited(TRUETYPE, edit))

    mended, uneven = old_style(True), old_style(False)
    printed = ink_of(poppler_picture(pdf_of("1", "digit bold", mended.config.typeface), 144))
    assert printed.height == pytest.approx(by_freetype(TRUETYPE, "1").height, abs=3)
    warned = [
        "rise and fall" in str(list(map(str, stages.config_warnings(each)))) for each in (mended, uneven)
    ]
    assert warned == [False, True]


def test_a_letter_that_a_font_lacks_is_source_sans_and_no_other_font_is_embedded(tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf_of("aЖ", "fredoka bold", default_typeface()))
    fonts = findall(r"\+(\S+)", run("pdffonts", tmp_path / "a.pdf").decode())
    assert sorted(fonts) == ["Fredoka-600", "SourceSansPro-Semibold"]


@pytest.mark.parametrize(
    ("settings", "font", "said"),
    [
        ("font: my.ttf\nauthor: Жук 🎂", VARIABLE, ['my.ttf has no "Жук"']),
        ("theme: {font: my.ttf}", CFF, ["none of its letters is bold"]),
        ("theme: {digit_font: my.ttf}", CFF, ["given digits look like found ones"]),
        ("theme: {heading_font: my.ttf}", CFF, []),
        ("font: my.ttf", VARIABLE, []),
        ("theme: {type: {given: {face: regular}}}", b"", ["bold digits were given"]),
    ],
    ids=range(6),
)
def test_warnings(settings, font, said):
    warnings = list(map(str, stages.config_warnings(load(settings, font))))
    assert len(warnings) == len(said)
    assert all(words in warning for words, warning in zip(said, warnings, strict=True))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "damaged"),
        (lambda: TRUETYPE[:-3000], "damaged"),
        (lambda: CFF[:20_000], "damaged"),
        (lambda: edited(TRUETYPE, lambda font: font.__delitem__("glyf")), "damaged"),
        (lambda: edited(CFF, lambda font: setattr(font["head"], "unitsPerEm", 0)), "damaged"),
        (lambda: edited(CFF, lambda font: setattr(font["OS/2"], "fsType", 2)), "licence"),
        (lambda: b"wOF2" + CFF, "WOFF2"),
        (lambda: CFF + bytes(50_000_000), "over 50 MB"),
    ],
    ids=range(8),
)
def test_a_font_that_cannot_be_used_is_refused_at_its_place(make, words):
    with pytest.raises(BookgenError, match=f"^b.yaml:3:23: .*{words}"):
        load("theme: {heading_font: my.ttf}", make())


@pytest.mark.thorough
@pytest.mark.parametrize("data", [TRUETYPE, CFF, VARIABLE], ids=["truetype", "cff", "variable"])
def test_damage_anywhere_in_a_font_gives_a_file_or_a_refusal(data):
    rng, refused = random.Random(1), 0
    for entry in [*TTFont(io.BytesIO(data)).reader.tables.values()]:
        damaged, reach = bytearray(data), rng.choice([min(entry.length, 60), entry.length])
        for _ in range(1 + reach // 20):
            damaged[entry.offset + rng.randrange(reach)] = rng.randrange(256)
        try:
            config = load("theme: {font: my.ttf}", bytes(damaged)).config
            assert pdf_of("Sudoku 123 é", "bold", config.typeface).startswith(b"%PDF")
            assert "@font-face" in font_rules(config.theme)
        except BookgenError:
            refused += 1
    assert refused


def test_an_emoji_is_one_drawing_however_it_is_spelt():
    def printed(emoji):
        return ink_of(poppler_picture(pdf_of(emoji, "regular", default_typeface()), 72))

    assert printed("👩🏽‍🚀") == printed("👩‍🚀") != printed("👩")
    assert printed("👩‍🚀").width < 200
    assert Pen(default_typeface(), "regular", 10).wrap("👩🏽‍🚀🇪🇸", 12) == ["👩🏽‍🚀", "🇪🇸"]
    with pytest.raises(BookgenError, match='has no "数"'):
        load("author: 数 🎂")


@pytest.mark.parametrize(
    "config",
    [
        f"title: Mia {EMOJI}\nmagic_squares: false\nweb: true\npuzzles: {{easy: 1}}",
        f"product: daily\ntitle: Mia {EMOJI}\nstart: 2027-03-01\nend: 2027-03-02\nweek: easy\n"
        "formats: [pdf, svg, eps, png]",
        "product: handout\nroster: class.csv\nset: one\npuzzles: [{size: 4, level: easy, count: 1}]",
    ],
    ids=["book", "daily", "handout"],
)
def test_each_product_verifies_with_emoji_and_three_sorts_of_font(config, tmp_path):
    theme = "theme: {font: source-serif, heading_font: my.otf, digit_font: fredoka}"
    (tmp_path / "my.otf").write_bytes(CFF)
    (tmp_path / "class.csv").write_text(f"name\nMia {EMOJI}\n", encoding="utf-8")
    (tmp_path / "c.yaml").write_text(f"{config}\n{theme}", encoding="utf-8")
    built = bookgen.build(tmp_path / "c.yaml", jobs=1, seed=1)
    assert CliRunner().invoke(cli, ["verify", str(built.output)]).exit_code == 0
    texts = [run("pdftotext", path, "-").decode() for path in built.files if path.suffix == ".pdf"]
    assert any("".join(EMOJI.split()) in "".join(text.split()) for text in texts)


def test_the_playable_page_has_the_themes_fonts_and_no_others():
    def fonts(theme):
        found = findall(r'family: "(\w+)".*?base64,(.*?)"', font_rules(load(f"theme: {theme}").config.theme))
        return [(family, b64decode(data)) for family, data in found]

    assert [family for family, _ in fonts("plain")] == ["Book", "Book"]
    family, data = fonts("{heading_font: fredoka}")[2]
    assert family == "Heading"
    assert is_like(by_freetype(data, "é"), by_freetype(VARIABLE, "é", [600, 100]))


@pytest.mark.parametrize(("render", "read"), [(render_svg, read_svg), (render_eps, read_eps)])
def test_verify_reads_emoji_from_outlines_and_tells_one_from_another(render, read):
    page = Page(400, 100, (Text(10, 50, f"Mia Ж {EMOJI}", "fredoka bold", 20),))
    (text,) = read(render(page, default_typeface())).texts
    assert text.text == "".join(f"Mia Ж {EMOJI}".split())
    assert letters(text.text) != letters(text.text.replace("🎂", "🎃"))

"""Whatever is done to a file, it is used or refused with a place. BOOKGEN_FUZZ=20 tries 20 times as many."""

import os
import random
import tomllib
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest

from bookgen.config.load import parse_config
from bookgen.config.theme_file import theme_file
from bookgen.config.toml_spans import spans_of
from bookgen.exchange.roster import read_roster
from bookgen.exchange.roster_choice import Stated
from bookgen.host.files import Memory
from bookgen.host.pictures import square_jpegs
from bookgen.host.user_pdf import breaches, read_pdf
from bookgen.host.user_pdf.fingerprint import fingerprint_of
from bookgen.model.errors import BookgenError
from bookgen.model.printers import PRINTERS
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.theme.inks import separate
from bookgen.pipeline import stages
from bookgen.products.job import Options
from tests.robustness import samples
from tests.robustness.damage import damaged_bytes, damaged_text

TIMES = int(os.environ.get("BOOKGEN_FUZZ", "1"))
MARKDOWN = """# Title

Some **bold** and *slanted* words, a [link](https://example.com) and `code`.\\
More 🎂 &amp; more.

1. one
   - two

   > three

| A | B |
|---|--:|
| 1 | 2 |

---
![](p.png "Caption"){width=2in}

    code
"""
MARKS = [
    *"\n*_#>|-`\\[](){}!<&\t 数\xa0\xad",
    "\n\n",
    "```",
    "    ",
    "0. ",
    "![](p.png)",
    "&#0;",
    "&#10;",
    "===\n",
]
TOML = [
    *"\n[]{}=,.#'\"\\ -09e",
    '"""',
    "'''",
    "[[",
    "]]",
    "nan",
    "true",
    "1979-05-27 07:32:00",
    "[]",
    "{}",
    "é",
]
THEME = """extends = 'bold'  # the "base"
font = { regular = "f.ttf" }
"box_line" = "2.5pt"
type.heading.size = 1.5

[type.'given']
face = '''digit bold'''
"""


def survives(use, damage, count, place):
    """Some must be used and some refused, or the damage tries nothing."""
    outcomes = set()
    for seed in range(count * TIMES):
        try:
            use(damage(random.Random(seed)))
            outcomes.add("used")
        except BookgenError as error:
            assert place in str(error), seed
            assert error.worded("es") != str(error), seed
            outcomes.add("refused")
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert outcomes == {"used", "refused"}


def loaded(config, contents):
    files = Memory(
        {name: data.encode() if isinstance(data, str) else data for name, data in contents.items()}
    )
    return parse_config(config, Path("c.yaml"), files), files


def laid_out(config, contents):
    return stages.lay_out(stages.plan(*loaded(config, contents), Path("out"), Options()))


def test_markdown():
    config = samples.BOOK + "parts: {how_to_play: false}\npages: [{markdown: a.md}]"
    survives(
        lambda text: laid_out(config, {"a.md": text, "p.png": samples.picture("PNG")}),
        lambda rng: damaged_text(MARKDOWN, MARKS, rng),
        30,
        "c.yaml:",
    )


def test_words():
    config = samples.BOOK.replace("count: 1", "count: 2, words: w.txt") + "parts: {how_to_play: false}"
    survives(
        lambda text: laid_out(config, {"w.txt": text}),
        lambda rng: damaged_text("# Mine\nfish, leap\nniño\nword\n", [*"\n,; #ßİǆ数1-'\x7f\u0301🎂"], rng),
        30,
        "c.yaml:",
    )


@pytest.mark.parametrize(("text", "count"), [(THEME, 100), (theme_file("kids"), 15)], ids=["short", "whole"])
def test_theme_files(text, count):
    font = samples.truetype()

    def use(text):
        with suppress(tomllib.TOMLDecodeError):
            assert {(key,) for key in tomllib.loads(text)} <= spans_of(text).keys()
        laid_out(samples.BOOK + "parts: {how_to_play: false}\ntheme: t.toml", {"t.toml": text, "f.ttf": font})

    survives(use, lambda rng: damaged_text(text, TOML, rng), count, ":")


@pytest.mark.parametrize(
    ("form", "mode"), [("PNG", "RGBA"), ("PNG", "L"), ("JPEG", "CMYK"), ("TIFF", "I;16"), ("WEBP", "RGB")]
)
def test_pictures(form, mode):
    data = samples.picture(form, mode, (12, 9), **({"compression": "tiff_lzw"} if form == "TIFF" else {}))
    survives(
        lambda data: square_jpegs(data, "p.img", 72, lambda *light: separate(light, 2)),
        lambda rng: damaged_bytes(data, rng),
        30,
        "p.img",
    )


def test_pdfs():
    resources = b"/XObject<</X 4 0 R/I 5 0 R>>/Font<</F<</BaseFont/Courier>>>>/ExtGState<</G<</ca 0.5>>>>"
    image = b"/Subtype/Image/Width 2/Height 2/BitsPerComponent 8/ColorSpace/DeviceCMYK"
    data = samples.pdf(
        b"q /G gs 0 0 0 1 k /X Do 9 0 0 9 99 99 cm /I Do Q BT /F 12 Tf 1 0 0 1 99 99 Tm (Hi) Tj ET",
        resources,
        [samples.form(b"99 99 9 9 re f", packed=False), samples.stream(image, bytes(16))],
        packed=False,
    )

    def use(data):
        for page in read_pdf(Memory({"a.pdf": data}), Path("a.pdf")):
            assert all(str(each.cause) for each in breaches(page, PRINTERS["ingram"], (432, 648)))
            assert fingerprint_of(page)

    survives(use, lambda rng: damaged_bytes(data, rng), 60, "a.pdf")


@pytest.mark.parametrize(
    "make", [samples.truetype, samples.opentype, lambda: samples.truetype(variable=True)], ids=range(3)
)
def test_fonts(make):
    data = make()

    def use(data):
        typeface = loaded(samples.BOOK + "font: f.ttf", {"f.ttf": data})[0].config.typeface
        typeface.width("Ab 129", "bold", 12)
        page = Page(99, 99, (Text(9, 50, "Ab 129", "bold", 12),))
        assert render_pdf(Document([page], typeface, "bare")).startswith(b"%PDF")

    survives(use, lambda rng: damaged_bytes(data, rng), 25, "f.ttf")


def test_workbooks():
    rows = samples.row("Name", "Level") + samples.row("Al Bo", "easy")
    data = samples.workbook(
        rows + '<row r="4"><c r="A4" t="s"><v>0</v></c><c r="C4"><v>1.5</v></c></row>',
        "<si><t>Cy Do</t></si>",
    )
    with zipfile.ZipFile(BytesIO(data)) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}

    def damage(rng):
        if rng.random() < 0.3:
            return damaged_bytes(data, rng)
        name = rng.choice([*parts, *["xl/tab.xml"] * 5])
        pieces = [*'09-e" ', "&#10;", "_x0000_", "_xD800_", "<c/>", "<row/>", ' t="d"', ' s="9"', "1e999"]
        return samples.zipped(parts | {name: damaged_text(parts[name].decode(), pieces, rng).encode()})

    def use(data):
        pupils = read_roster(Path("r.xlsx"), Memory({"r.xlsx": data}), Stated()).pupils
        assert pupils and all(pupil.name.isprintable() for pupil in pupils)

    survives(use, damage, 100, "r.xlsx")

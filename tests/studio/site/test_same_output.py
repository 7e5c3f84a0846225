"""The site gives what the command gives."""

import io
import json
import re
from base64 import b64decode

import pytest
import xlsxwriter
from PIL import Image, ImageChops, ImageDraw, ImageStat
from pypdf import PdfReader

import bookgen
from bookgen.locales import languages
from bookgen.pages.theme.load import theme_names
from bookgen.puzzles.kinds import NAMES, kind_named
from tests.support.command import bookgen as command
from tests.support.site import Line

pytestmark = pytest.mark.thorough


@pytest.fixture
def line(context, host):
    page = context.new_page()
    page.goto(host.address)
    return Line(page)


def both_ways(line, folder, files):
    """The output folders of the site and of the command."""
    project = line.add(files)
    attempt = line.build(project)
    assert attempt["state"] == "sound", attempt
    for name, data in files.items():
        (folder / "command" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "command" / name).write_bytes(data.encode() if isinstance(data, str) else data)
    bookgen.build(folder / "command" / project, jobs=1)
    line.download(project, folder / "site")
    return (folder / side / "output" / project.removesuffix(".yaml") for side in ("site", "command"))


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def configs():
    easiest = {name: kind_named(name).levels(kind_named(name).default_size)[0].value for name in NAMES}
    kinds = [{"kind": name, "level": level, "count": 1} for name, level in easiest.items()]
    yield {"title": "Every kind", "puzzles": kinds, "magic_squares": False, "page": "letter"}
    yield {
        "title": "A cover",
        "puzzles": [{"size": 4, "level": "easy", "count": 24, "pictures": "animals"}],
        "puzzles_per_page": 1,
        "printer": "kdp",
        "page": "6x9",
        "cover": True,
        "listing": True,
        "isbn": "978-0-306-40615-7",
        "pages": [{"template": "review", "url": "https://example.com/"}, {"markdown": "# Hello\n\n*There*"}],
    }
    week = {"mon-sun": {"size": 6, "level": "easy"}}
    formats = ["pdf", "png", "svg", "eps"]
    yield {"product": "daily", "start": "2027-03-01", "end": "2027-03-02", "week": week, "formats": formats}
    themes, spoken = theme_names(), languages()
    for turn in range(max(len(themes), len(spoken))):
        look = {"theme": themes[turn % len(themes)], "language": spoken[turn % len(spoken)]}
        yield {
            "product": "handout",
            "sheets": 2,
            "puzzles": [{"size": 4, "level": "easy", "count": 1}],
        } | look


def test_every_kind_theme_language_and_format_has_the_same_bytes(line, tmp_path):
    for number, config in enumerate(configs()):
        site, native = map(
            contents, both_ways(line, tmp_path, {f"p{number}.yaml": json.dumps(config | {"seed": 5})})
        )
        assert len(native) > 1
        for name in [name for name in native if name.endswith(".jpg")]:  # written by another encoder
            assert differs_by(*(Image.open(io.BytesIO(side.pop(name))) for side in (site, native))) < 2
            for side in (site, native):
                side["puzzles.json"] = re.sub(rb'\.jpg": "[0-9a-f]{12}"', b"", side["puzzles.json"])
        assert [name for name in site | native if site.get(name) != native.get(name)] == [], config


def test_a_roster_in_a_workbook_gives_the_same_bytes(line, tmp_path):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("A1", ["Name", "Ana García", "Ben"])
        sheet.insert_image("C1", "crest.png", {"image_data": io.BytesIO(picture("PNG", (40, 40)))})
    config = (
        "product: handout\nseed: 5\nroster: a-files/4b.xlsx\npuzzles: [{size: 4, level: easy, count: 1}]\n"
    )
    site, native = both_ways(line, tmp_path, {"a.yaml": config, "a-files/4b.xlsx": file.getvalue()})
    assert contents(site) == contents(native)
    assert "Ana García" in (site / "puzzles.json").read_text(encoding="utf-8")


def picture(kind, size=(900, 600), mode="RGB", **options):
    """No two of its corners are alike."""
    image = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 180)]).resize(
        size
    )
    ImageDraw.Draw(image).ellipse((size[0] / 8, size[1] / 8, size[0] / 2, size[1] / 2), "orange", "black", 9)
    if mode == "RGBA":
        image.putalpha(Image.radial_gradient("L").resize(size).point(lambda value: 255 * (value < 130)))
    file = io.BytesIO()
    image.convert(mode).save(file, kind, **options)
    return file.getvalue()


def pictures_in(pdf):
    found = [each.image for page in PdfReader(pdf).pages for each in page.images]
    return sorted(found, key=lambda image: (image.size, image.mode))


def differs_by(one, other):
    """Of 255, on average, in the worst channel."""
    assert (one.size, one.mode) == (other.size, other.mode)
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


WITH_PICTURES = """title: Mine
seed: 5
printer: kdp
page: 6x9
puzzles_per_page: 1
magic_squares: false
cover: {image: art/turned.jpg, logo: art/logo.png}
puzzles: [{size: 4, level: easy, count: 20, pictures: [🐶, 🐱, 🐟, art/cell.webp]}]
pages: [{markdown: "![A ball](art/grey.png)"}]
"""
COLUMN = """product: daily
seed: 5
start: 2027-03-01
end: 2027-03-01
formats: [pdf, svg, eps, png]
week: {mon: {size: 4, level: easy, pictures: [🐶, 🐱, 🐟, cell.png]}}
"""


def test_the_users_pictures_come_out_alike(line, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was on its side
    art = {
        "art/turned.jpg": picture("JPEG", (1801, 1203), exif=exif),
        "art/logo.png": picture("PNG", (300, 200), "RGBA"),
        "art/cell.webp": picture("WEBP", (1000, 800), "RGBA"),
        "art/grey.png": picture("PNG", mode="L"),
    }
    site, native = both_ways(line, tmp_path, {"mine.yaml": WITH_PICTURES} | art)
    for name, modes in (("cover.pdf", {"CMYK"}), ("book.pdf", {"L"})):
        ours, theirs = pictures_in(site / name), pictures_in(native / name)
        assert len(ours) >= 2
        assert modes <= {image.mode for image in ours}
        assert max(differs_by(*pair) for pair in zip(ours, theirs, strict=True)) < 2
    assert command("verify", site).returncode == 0
    assert bookgen.build(tmp_path / "site" / "mine.yaml", locked=True).made == 0

    drawn = line.ask("thumbnail", project="mine.yaml")["pages"][0]["svg"]
    shown = [b64decode(part.partition('"')[0]) for part in drawn.split("image/jpeg;base64,")[1:]]
    largest = Image.open(io.BytesIO(max(shown, key=len)))
    printed = next(each for each in pictures_in(site / "cover.pdf") if each.size == largest.size)
    assert differs_by(largest, printed.convert("RGB")) < 40  # Pillow takes inks to be pure

    site, native = both_ways(line, tmp_path, {"column.yaml": COLUMN, "cell.png": art["art/logo.png"]})
    assert differs_by(*(Image.open(each / "2027-03-01.png").convert("L") for each in (site, native))) < 1

    refusals = {
        "is damaged, or not an image": art["art/logo.png"][:60],
        "cannot read a TIFF": picture("TIFF"),
        "million pixels": picture("PNG", (8000, 7000), "1"),
    }
    for said, data in refusals.items():
        project = line.add({"bad.yaml": COLUMN, "cell.png": data})
        text = line.ask("open", project=project)["text"]
        assert said in line.ask("view", project=project, text=text)["problems"][0]["text"]

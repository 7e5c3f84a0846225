"""Draws the pictures in docs/images/ from real builds: python docs/pictures.py"""

import json
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps

import bookgen
from bookgen.model.picture_sets import picture_sets
from bookgen.pages.layout.drawings import drawing
from bookgen.pages.layout.page import Document, Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.render.pdf import render_pdf
from bookgen.pages.theme.load import theme_names
from bookgen.pages.theme.typeface import default_typeface

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"


def build(name, folder):
    output = bookgen.build(ROOT / "configs" / f"{name}.yaml", folder / name, seed=len(name)).output
    return output, json.loads((output / "puzzles.json").read_text(encoding="utf-8"))


def page(pdf, number, scale):
    return pypdfium2.PdfDocument(pdf)[number - 1].render(scale=scale).to_pil().convert("RGB")


def save(image, name):
    image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        IMAGES / name, optimize=True
    )


def gallery(folder):
    output, manifest = build("every-kind", folder)
    firsts = {}
    for record in manifest["puzzles"]:
        if not record.get("appendix") and record["size"] < 25:
            sized = f", size {record['size']}" if record["kind"] == "classic" and record["size"] != 9 else ""
            symbols = (
                f", symbols: {record['symbols']}"
                if record["kind"] == "classic" and "symbols" in record
                else ""
            )
            firsts.setdefault(record["kind"] + (symbols or sized), record["placements"][0])
    side, font = 300, ImageFont.truetype(BytesIO(default_typeface().file("bold").data), 19)
    sheet = Image.new("RGB", (5 * (side + 20) + 20, -(-len(firsts) // 5) * (side + 55) + 10), "white")
    for index, (name, spot) in enumerate(firsts.items()):
        image = page(output / "book.pdf", spot["page"], 3)
        x, y, width, height = (3 * value for value in spot["box"])
        # The tray and the notes stand under the grid; other grids may too, so only a domino's is taken in.
        below = 0.5 * height if name == "domino" else 6
        image = image.crop((x - 6, image.height - y - height - 6, x + width + 6, image.height - y + below))
        left, top = 20 + index % 5 * (side + 20), 10 + index // 5 * (side + 55)
        ImageDraw.Draw(sheet).text((left, top), name, "black", font)
        sheet.paste(ImageOps.contain(image, (side, side), Image.Resampling.LANCZOS), (left, top + 30))
    save(sheet, "kinds.png")


def in_a_row(images, gap=14):
    width, height = sum(image.width + gap for image in images), max(image.height for image in images)
    sheet, left = Image.new("RGB", (width + gap, height + 2 * gap), "#d9dde3"), gap
    for image in images:
        sheet.paste(image, (left, gap))
        left += image.width + gap
    return sheet


def theme_books(folder):
    """For each theme: the front, the title page, a section's own page, its first puzzles and the answers.
    Then the README's picture, of every theme's front over its puzzles."""
    sheet = Image.new("RGB", (6 * 244 + 14, 2 * 359 + 14), "#d9dde3")
    for column, name in enumerate(theme_names()):
        output, manifest = build("paperback" if name == "plain" else f"theme-{name}", folder)
        width, height = pypdfium2.PdfDocument(output / "book.pdf")[0].get_size()
        scale = 2 * 330 / width
        cover, bleed = page(output / "cover.pdf", 1, scale), 9 * scale
        front = cover.crop(
            (cover.width - bleed - width * scale, bleed, cover.width - bleed, bleed + height * scale)
        )
        second = next(record for record in manifest["puzzles"] if record["section"] == 1)
        puzzle, answer = (spot["page"] for spot in second["placements"])
        inside = [page(output / "book.pdf", number, scale) for number in (1, puzzle - 1, puzzle, answer)]
        save(in_a_row([image.reduce(2) for image in (front, *inside)]), f"theme-{name}.png")
        for row, image in enumerate((front, inside[2])):
            small = ImageOps.contain(image, (230, 345), Image.Resampling.LANCZOS)
            sheet.paste(small, (14 + column * 244, 14 + row * 359 + (0 if row else 345 - small.height)))
    save(sheet, "pages.png")


def theme_products(folder):
    daily = "product: daily\nstart: 2027-01-01\nend: 2027-01-02\nweek: medium\nwidth: 83mm\nstars: true"
    handout = "product: handout\ntitle: Friday puzzles\nsheets: 1\nset: 4B\n"
    handout += "puzzles: [{size: 6, level: easy, count: 4}]"
    for name, config, pattern, scale in (
        ("dailies", daily, "*-02.pdf", 2.3),
        ("handouts", handout, "handouts*.pdf", 0.9),
    ):
        shown = []
        for theme in theme_names():
            path = folder / f"{name}-{theme}.yaml"
            path.write_text(f"{config}\ntheme: {theme}\n", encoding="utf-8")
            output = bookgen.build(path, folder / path.stem, seed=1).output
            image = page(next(output.glob(pattern)), 1, scale).reduce(2)
            shown.append(ImageOps.expand(image, 8, "white") if name == "dailies" else image)
        save(in_a_row(shown), f"theme-{name}.png")


def picture_sets_sheet():
    typeface, sets, shapes = default_typeface(), picture_sets(), []
    rows, pitch, column = -(-len(sets) // 2), 50, 560
    for index, (name, members) in enumerate(sets.items()):
        left, middle = 12 + index // rows * column, 32 + index % rows * pitch
        shapes.append(Text(left, middle + 5, name, "bold", 16))
        shapes += [drawing(each, (left + 108 + n * pitch, middle), 40, 1) for n, each in enumerate(members)]
    sheet = Page(2 * column + 8, rows * pitch + 14, tuple(shapes))
    save(page(render_pdf(Document((sheet,), typeface)), 1, 1.3), "picture-sets.png")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    picture_sets_sheet()
    with tempfile.TemporaryDirectory() as name:
        gallery(Path(name))
        theme_books(Path(name))
        theme_products(Path(name))

"""Draws the pictures in docs/images/ from real builds: python docs/pictures.py"""

import json
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps

import bookgen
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


def pages(folder):
    output, manifest = build("paperback", folder)
    scale = 0.9
    cover = page(output / "cover.pdf", 1, scale)
    width, height, bleed = (round(points * scale) for points in (432, 648, 9))
    front = cover.crop((cover.width - bleed - width, bleed, cover.width - bleed, bleed + height))
    book = pypdfium2.PdfDocument(output / "book.pdf")
    lesson = next(n for n, leaf in enumerate(book, 1) if "\nX-wing" in leaf.get_textpage().get_text_range())
    spots = manifest["puzzles"][84]["placements"]
    shown = [front, *(page(output / "book.pdf", n, scale) for n in (lesson, *(s["page"] for s in spots)))]
    sheet = Image.new("RGB", (4 * (width + 14) + 14, height + 28), "#d9dde3")
    for index, image in enumerate(shown):
        sheet.paste(image, (14 + index * (width + 14), 14))
    save(sheet, "pages.png")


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


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        pages(Path(name))
        gallery(Path(name))

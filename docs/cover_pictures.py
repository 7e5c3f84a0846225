"""Draws docs/images/covers.png from real builds: python docs/cover_pictures.py"""

import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

import bookgen
from bookgen.pages.theme.typeface import default_typeface

KINDS = ("classic", "killer", "jigsaw", "x", "greater")
VARIETY = ", ".join(f"{{kind: {kind}, level: medium, count: 10}}" for kind in KINDS)
#: By caption: what the config has besides its page and its author.
BOOKS = {
    "pencil": "title: Sunday Sudoku\nvolume: 2\npuzzles: {easy: 40, medium: 40, hard: 20}\ncover: true",
    "giant": "title: 300 Sudoku Puzzles\ntheme: bold\npuzzles: {easy: 200, medium: 100}\ncover: true",
    "banner": "title: Sudoku for Seniors\ntheme: clear\nlarge_print: true\npuzzles: {easy: 100}\ncover: true",
    "gift": "title: A Year of Sudoku\ntheme: classic\npuzzles: {easy: 26, medium: 26}\ncover: true",
    "variety": f"title: Sudoku Mix\npuzzles: [{VARIETY}, {{size: 6, level: easy, count: 10}}]\n"
    "cover: {style: variety, colour: '#006d77'}",
    "playful": "title: Sudoku for Kids\ntheme: kids\ncover: {badge: Ages 4 to 7}\n"
    "puzzles: [{size: 4, level: easy, count: 60, pictures: animals}]",
    "wreath": "title: Christmas Sudoku\ntheme: festive\npuzzles: {easy: 50, medium: 50}\ncover: true",
    "giant, colour: gold": "title: Sudoku\npuzzles: {easy: 200}\ncover: {style: giant, colour: gold}",
}
WIDTH, HEIGHT, GAP, CAPTION = 240, 360, 16, 30


def covers(folder):
    sheet = Image.new("RGB", (4 * (WIDTH + GAP) + GAP, 2 * (HEIGHT + CAPTION + GAP) + GAP), "white")
    font = ImageFont.truetype(BytesIO(default_typeface().file("regular").data), 18)
    for index, (caption, settings) in enumerate(BOOKS.items()):
        config = folder / f"cover-{index}.yaml"
        config.write_text(
            f"page: 6x9\nauthor: Your Name\nmagic_squares: false\n{settings}\n", encoding="utf-8"
        )
        output = bookgen.build(config, seed=index).output
        front = pypdfium2.PdfDocument(output / "cover.pdf")[0].render(scale=2).to_pil()
        x, y = GAP + index % 4 * (WIDTH + GAP), GAP + index // 4 * (HEIGHT + CAPTION + GAP)
        sheet.paste(front.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS), (x, y))
        ImageDraw.Draw(sheet).text((x + WIDTH / 2, y + HEIGHT + 6), caption, "black", font, "ma")
    sheet = sheet.quantize(256, dither=Image.Dither.NONE, kmeans=2)
    sheet.save(Path(__file__).with_name("images") / "covers.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        covers(Path(scratch))

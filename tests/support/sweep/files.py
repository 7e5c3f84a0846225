"""The user's own files, which the drawn configs name."""

import shutil

import xlsxwriter
from PIL import Image, ImageDraw
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tests.support.fonts import FONTS
from tests.support.making import line, made
from tests.support.sweep.dice import NAMES, SENTENCE

WORDS = {
    4: ["FISH", "STAR", "BLUE"],
    6: ["PLANET", "GARDEN", "WINTER"],
    9: ["EDUCATION", "HARMONISE", "COMPUTERS"],
}
MARKDOWN = f"""# Welcome

{SENTENCE} **Bold**, *slanted* and a [link](https://example.com).

![A view](art.png){{width=50%}}

## Some advice

1. Look first.
2. {SENTENCE}
   - Then write.

> {SENTENCE}

---

{SENTENCE * 6}
"""
_CLASS = [
    ("Name", "Level", "Team", "Role"),
    (NAMES[0], "", "Owls", "pupil"),
    (NAMES[1], "easier", "Foxes", "pupil"),
    (NAMES[2], "harder", "Owls", "pupil"),
    (NAMES[4], "", "Owls", "helper"),
]


def write_files(folder):
    for weight in ("Light", "Black"):
        shutil.copy(FONTS / f"SourceSansPro-{weight}.ttf", folder / f"{weight.lower()}.ttf")
    shutil.copy(FONTS / "SourceSansPro-Semibold.otf", folder / "semibold.otf")
    for name, mode, size in (("art.png", "RGB", (300, 420)), ("logo.png", "RGBA", (200, 70))):
        picture = Image.new(mode, size)
        ImageDraw.Draw(picture).ellipse((10, 10, size[0] - 10, size[1] - 10), "orange")
        picture.save(folder / name)
    Image.linear_gradient("L").resize((600, 400)).save(folder / "wide.jpg")
    registerFont(TTFont("advert", folder / "light.ttf"))
    advert = Canvas(str(folder / "advert.pdf"), (432, 648), invariant=1, initialFontName="advert")
    for number in (1, 2, 3):
        advert.rect(100, 100, 232, 100 * number, fill=1)
        advert.drawString(100, 500, f"Advert {number}")
        advert.showPage()
    advert.save()
    _write_classes(folder)
    texts = {
        "welcome.md": MARKDOWN,
        "words.txt": "\n".join(WORDS[9]),
        "mine.txt": "\n".join(line(made("easy", slot).givens) for slot in range(3)),
        "old.txt": line(made("easy", 9).givens),
        "mine.toml": 'extends = "classic"\nalign = "left"\n[type]\nheading = { capitals = true }\n',
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")


def _write_classes(folder):
    rows = [",".join(row) for row in _CLASS]
    (folder / "class.csv").write_text("\n".join(rows), encoding="utf-8")
    (folder / "later.csv").write_text("\n".join([*rows[:2], *rows[3:], "Bo Ng,,Foxes,pupil"]), "utf-8")
    (folder / "names.txt").write_text("\n".join(NAMES[:2]), encoding="utf-8")
    with xlsxwriter.Workbook(folder / "class.xlsx") as workbook:
        tab = workbook.add_worksheet("Year 4")
        for number, row in enumerate(_CLASS):
            tab.write_row(number, 0, row)

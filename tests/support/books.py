"""Building books in a test, and reading them back with poppler, which shares no code with us."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from bookgen.api.build import build
from tests.support.programs import need


@dataclass
class Project:
    """A folder with book.yaml in it."""

    root: Path
    name: str = "book"

    @property
    def config(self):
        return self.root / f"{self.name}.yaml"

    @property
    def folder(self):
        return self.root / "output" / self.name

    @property
    def pdf(self):
        return self.folder / "book.pdf"

    @property
    def manifest(self):
        return json.loads((self.folder / "puzzles.json").read_text(encoding="utf-8"))

    @property
    def ids(self):
        return [record["id"] for record in self.manifest["puzzles"]]

    def write(self, puzzles, more="", title="Test"):
        magic = "" if "magic_squares" in more else "magic_squares: false\n"
        self.config.write_text(f"title: {title}\npuzzles: {puzzles}\n{magic}{more}\n", encoding="utf-8")
        return self

    def build(self, puzzles=None, more="", **flags):
        if puzzles:
            self.write(puzzles, more)
        if not (self.folder / "puzzles.json").exists() and "seed" not in more:
            flags.setdefault("seed", sum(self.name.encode()))
        return build(self.config, **{"jobs": 1, **flags})

    def snapshot(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


def run(program, *arguments):
    return subprocess.run(
        [need(program), *map(str, arguments)], capture_output=True, check=True
    ).stdout.decode()


def page_texts(pdf):
    return [" ".join(page.split()) for page in run("pdftotext", "-layout", pdf, "-").split("\f")[:-1]]


def page_words(pdf):
    """For each page, every word as (text, left, top, right, bottom), from the page's bottom left."""
    pages = []
    for page in ElementTree.fromstring(run("pdftotext", "-bbox", pdf, "-")).iterfind(".//{*}page"):
        height = float(page.get("height"))
        sides = [(w.text, *(float(w.get(key)) for key in ("xMin", "yMin", "xMax", "yMax"))) for w in page]
        pages.append([(text, x0, height - y0, x1, height - y1) for text, x0, y0, x1, y1 in sides])
    return pages


def read_grid(words, box, size):
    x, y, width, height = box
    grid = [None] * size**2
    for text, left, top, right, bottom in words:
        column, row = (
            ((left + right) / 2 - x) / width * size,
            (y + height - (top + bottom) / 2) / height * size,
        )
        if 0 < column < size and 0 < row < size:
            assert grid[int(row) * size + int(column)] is None
            grid[int(row) * size + int(column)] = int(text) if text.isdigit() else int(text, 36)
    return grid


def ink_boxes(pdf):
    """For each page, the left, bottom, right and top of its ink, by Ghostscript; None for a blank."""
    command = [need("gs"), "-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", "-r288", "-sDEVICE=bbox", str(pdf)]
    lines = subprocess.run(command, capture_output=True, check=True, text=True).stderr.splitlines()
    boxes = [tuple(map(float, line.split()[1:])) for line in lines if line.startswith("%%HiRes")]
    return [box if any(box) else None for box in boxes]

"""A newspaper's desk: it edits one config, builds, and reads the files back with PDFium."""

import json
from collections import defaultdict

import yaml
from pypdfium2 import PdfDocument

from bookgen.api.build import build

WEEK = {"mon-fri": "easy", "sat": "medium"}
#: Quick to make, where the kind of puzzle does not matter.
SMALL_WEEK = {"mon-sat": {"size": 6, "level": "easy"}}


class Desk:
    def __init__(self, folder, **settings):
        folder.mkdir(exist_ok=True)
        self.config, self.output = folder / "paper.yaml", folder / "output" / "paper"
        self.settings = {"product": "daily", "seed": 7, "week": SMALL_WEEK, **settings}

    def build(self, dates=None, **flags):
        text = yaml.safe_dump(self.settings, sort_keys=False, allow_unicode=True)
        self.config.write_text(text, encoding="utf-8")
        return build(self.config, dates=dates, jobs=1, **flags)

    @property
    def manifest(self):
        return json.loads((self.output / "puzzles.json").read_text(encoding="utf-8"))

    def by_date(self, key="id"):
        found = defaultdict(list)
        for record in self.manifest["puzzles"]:
            found[record["date"]].append(record[key])
        return dict(found)

    def files(self, pattern="*"):
        return {path.name: path.read_bytes() for path in sorted(self.output.glob(pattern)) if path.is_file()}

    def text(self, name):
        with PdfDocument(self.output / name) as pdf:
            return " ".join(word for page in pdf for word in page.get_textpage().get_text_bounded().split())

    def size(self, name):
        with PdfDocument(self.output / name) as pdf:
            return pdf.get_page_size(0)

    def grids(self):
        """For each PDF and role, the characters that stand in the cells of its square grids."""
        found = defaultdict(list)
        for record in self.manifest["puzzles"]:
            for spot in record["placements"]:
                found[spot["file"], spot["role"]].append(self.read(spot, record["size"]))
        return dict(found)

    def read(self, spot, size):
        left, bottom, width, height = spot["box"]
        cells = ["."] * size**2
        with PdfDocument(self.output / spot["file"]) as pdf:
            page = pdf[spot["page"] - 1].get_textpage()
            for index, letter in enumerate(page.get_text_range()):
                x0, y0, x1, y1 = page.get_charbox(index)
                across, down = ((x0 + x1) / 2 - left) / width, 1 - ((y0 + y1) / 2 - bottom) / height
                if letter.strip() and 0 < across < 1 and 0 < down < 1:
                    cells[int(down * size) * size + int(across * size)] = letter
        return "".join(cells)


def line(values):
    return "".join(str(value or ".") for value in values)


def solves(answer, puzzle):
    """Whether the answer keeps the givens, and has no repeat in a row or a column."""
    size = round(len(answer) ** 0.5)
    lines = [answer[n * size : (n + 1) * size] for n in range(size)] + [answer[n::size] for n in range(size)]
    kept = all(given in (".", cell) for given, cell in zip(puzzle, answer, strict=True))
    return kept and "." not in answer and all(len(set(each)) == size for each in lines)


def check_chain(desk):
    """As a reader sees it: each issue solves the puzzles of the one before. Returns those by date."""
    grids, printed, previous = desk.grids(), {}, []
    for name in desk.files("2*.pdf"):
        answers = grids.get((name, "answer"), [])
        assert len(answers) == len(previous), name
        assert all(map(solves, answers, previous)), name
        previous = printed[name.removesuffix(".pdf")] = grids[name, "puzzle"]
    assert printed == {day: list(map(line, each)) for day, each in desk.by_date("givens").items()}
    assert sorted([*desk.manifest["files"], "puzzles.json"]) == list(desk.files())
    return printed


def said(built):
    return "\n".join((*built.summary, *built.warnings))

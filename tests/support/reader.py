"""A newspaper's reader, who knows nothing of puzzles.json and shares no code with bookgen.

PDFium gives the words and the lines of each block. The reader finds each grid by its outline, reads its
digits, and holds the paper to what it says."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache

from pypdfium2 import PdfDocument

from tests.support.desk import solves

_MONTHS = ["ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic"]
_DATE = r"\w+, (\w+ \d+, \d{4}|\d+ de \w+ de \d{4})"


@dataclass(frozen=True)
class Block:
    size: tuple[float, float]
    text: str
    #: Each as a line of digits, with a dot for an empty cell.
    puzzles: tuple[str, ...]
    solutions: tuple[str, ...]

    def date_after(self, words):
        found = re.search(f"(?:{words}) {_DATE}", self.text)
        if found and " de " in found[1]:
            day, month, year = found[1].split(" de ")
            return date(int(year), _MONTHS.index(month[:3]) + 1, int(day))
        return found and datetime.strptime(found[1], "%B %d, %Y").date()

    @property
    def due(self):
        return self.date_after("will appear on|publicarán? el")

    @property
    def closes(self):
        return self.date_after("Entries close on|El plazo acaba el")

    @property
    def has_own(self):
        return bool(re.search("in this issue|en esta edición", self.text))


@lru_cache(maxsize=4096)
def read_block(data, size):
    """Every grid has `size` cells a side. Grids are the largest squares that are drawn."""
    with PdfDocument(data) as pdf:
        page = pdf[0]
        text = page.get_textpage()
        boxes = [each.get_bounds() for each in page.get_objects(max_depth=1) if each.type != 1]
        squares = {tuple(round(n) for n in b) for b in boxes if b[2] - b[0] > 50 > 100 * abs(_slant(b))}
        outer = [a for a in squares if not any(a != b and _holds(b, a) for b in squares)]
        letters = [
            (each, text.get_charbox(n)) for n, each in enumerate(text.get_text_range()) if each.isdigit()
        ]
        grids = [_digits(box, letters, size) for box in sorted(outer)]
        return Block(
            tuple(round(side / 72 * 25.4, 1) for side in page.get_size()),
            " ".join(text.get_text_range().split()),
            tuple(grid for grid in grids if "." in grid and grid.strip(".")),
            tuple(grid for grid in grids if "." not in grid),
        )


def _slant(box):
    return (box[2] - box[0]) - (box[3] - box[1])


def _holds(outer, inner):
    return outer[0] <= inner[0] and outer[1] <= inner[1] and outer[2] >= inner[2] and outer[3] >= inner[3]


def _digits(box, letters, size):
    left, bottom, right, top = box
    cells = ["."] * size**2
    for letter, (x0, y0, x1, y1) in letters:
        across, down = ((x0 + x1) / 2 - left) / (right - left), (top - (y0 + y1) / 2) / (top - bottom)
        if 0 < across < 1 and 0 < down < 1:
            cells[int(down * size) * size + int(across * size)] = letter
    return "".join(cells)


def read_paper(folder, size=6):
    paths = sorted(folder.glob("????-??-??.pdf"))
    return {date.fromisoformat(path.stem): read_block(path.read_bytes(), size) for path in paths}


def check_paper(paper, sent=date.min):
    """Every solution is of a puzzle of this paper, and is printed once, where its block said. Only a sent
    block may name a date that has no issue. Returns each date's carrier, or None while that is to come."""
    days, carriers, used = list(paper), {}, 0
    for turn, (day, block) in enumerate(paper.items()):
        assert block.puzzles, day
        found = [
            [each for each in days for answer in paper[each].solutions if solves(answer, puzzle)]
            for puzzle in block.puzzles
        ]
        assert all(each == found[0] and len(each) < 2 for each in found), (day, found)
        carriers[day] = carrier = next(iter(found[0]), None)
        used += len(found) * len(found[0])
        if block.closes and carrier:
            assert carrier > block.closes, day
        if block.has_own:
            assert carrier == day
        elif block.due is None:
            assert not re.search("later issue|más adelante", block.text), day
            assert carrier == next(iter(days[turn + 1 :]), None), day
        elif block.due in paper or block.due > days[-1]:
            assert carrier == (block.due if block.due in paper else None), day
        else:
            assert day <= sent, f"{day} names {block.due}, which has no issue"
            assert carrier > block.due if carrier else (days[-1] - block.due).days < 70, day
    assert used == sum(len(block.solutions) for block in paper.values()), "a solution of no puzzle"
    return carriers

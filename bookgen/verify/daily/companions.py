"""The files that go with a date's block: its picture, its ipuz and its rows in the index."""

import csv
import json
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO
from operator import sub

from bookgen.exchange.ipuz_reader import problem_from_ipuz
from bookgen.locales import Words
from bookgen.model.diagnostics import say
from bookgen.model.units import INCH
from bookgen.verify.daily.issues import ListedIssue
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.pixels import rasterise, read_png
from bookgen.verify.report import PrintPlace, UnreadableError, damage_as

_INDEX = "index.csv"
#: Two pictures are compared in squares of a point, and may differ in each by less than this much grey, of
#: 255. That lets edges be smoothed another way, and no stroke of a digit be missing.
_MOST_DIFFERENCE = 100


def check_png(folder: FinishedFolder, issue: ListedIssue, name: str) -> None:
    """A picture has no digits to read, so it is compared with its PDF, which has."""
    report, place, twin = folder.report, issue.puzzles[0].at(name), f"{name.removesuffix('.png')}.pdf"
    (width, height, pixels), scale = read_png(folder.read(name)), (issue.look.dpi or 0) / INCH
    across, down = (side * scale for side in issue.presses[issue.files[name]].page)
    if max(abs(width - across), abs(height - down)) > 1:
        report.fault(place, say("verify.png.size", width=width, height=height, across=across, down=down))
    elif pixels is None:
        report.fault(place, say("verify.png.colour"))
    elif twin not in issue.files:
        report.warn(place, say("verify.png.unchecked"))
    else:
        with suppress(UnreadableError):  # the PDF has a fault of its own
            if _differ(pixels, rasterise(folder.read(twin), width, height), width, max(1, round(scale))):
                report.fault(place, say("verify.png.differs", pdf=twin))


def _differ(one: bytes, other: bytes, width: int, side: int) -> bool:
    """A row of squares at a time. Nearly always the two rows are the very same."""
    for top in range(0, len(one), side * width):
        rows = one[top : top + side * width], other[top : top + side * width]
        if rows[0] != rows[1]:
            changes = list(map(sub, *rows))
            means = [sum(changes[x::width]) * width / len(changes) for x in range(width)]
            squares = (means[left : left + side] for left in range(0, width, side))
            if any(abs(sum(square)) >= _MOST_DIFFERENCE * len(square) for square in squares):
                return True
    return False


def check_ipuz(folder: FinishedFolder, issue: ListedIssue, name: str) -> None:
    """On a day of several puzzles, the name ends with the puzzle's place among them."""
    text, several = folder.read(name), len(issue.puzzles) > 1
    with damage_as(lambda _: say("verify.file.ipuz")):
        listed = issue.puzzles[int(name.removesuffix(".ipuz").rpartition("-")[2]) - 1 if several else 0]
        data = json.loads(text)
        problem, solved = problem_from_ipuz(data), problem_from_ipuz({**data, "puzzle": data["solution"]})
    if problem.id != listed.puzzle.id or solved.givens != listed.puzzle.solution:
        folder.report.fault(listed.at(name), say("verify.web.digits"))


def check_index(folder: FinishedFolder, issues: Sequence[ListedIssue], words: Words) -> None:
    report, wanted = folder.report, [(issue, listed) for issue in issues for listed in issue.puzzles]
    with folder.reading(_INDEX), damage_as(lambda _: say("verify.file.csv")):
        text = StringIO(folder.read(_INDEX).decode("utf-8-sig"), newline="")
        _, *rows = csv.reader(text, delimiter=";" if words("daily.index.separator") == ";" else ",")
        if len(rows) != len(wanted):
            report.fault(PrintPlace(_INDEX), say("verify.daily.rows", rows=len(rows), puzzles=len(wanted)))
            return
        for row, (issue, listed) in zip(rows, wanted, strict=True):
            level = words(f"level.{listed.puzzle.level}")
            previous = issue.previous[0].record.date if issue.previous else ""
            for column, fact in {
                1: issue.date,
                3: listed.number,
                5: level,
                7: listed.puzzle.id,
                8: previous,
            }.items():
                if row[column - 1 : column] not in ([f"{fact}"], [f"'{fact}"]):
                    report.fault(listed.at(_INDEX), say("verify.daily.column", column=column, fact=fact))

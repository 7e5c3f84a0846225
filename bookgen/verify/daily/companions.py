"""The files that go with a date's block: its picture, its ipuz and its rows in the index."""

import csv
import json
from collections.abc import Sequence
from contextlib import suppress
from html import unescape
from io import StringIO
from operator import sub

from bookgen.exchange.ipuz_reader import problem_from_ipuz
from bookgen.locales import Words
from bookgen.model.diagnostics import say
from bookgen.model.units import INCH, MM
from bookgen.verify.daily.issues import ListedIssue, ListedRun
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.pixels import rasterise, read_png
from bookgen.verify.report import PrintPlace, UnreadableError, damage_as

_COLUMNS = "date weekday number kind level rating id previous width height files"
#: Those that say what the puzzle is, which its reader has judged.
_IPUZ_KEYS = {
    "version",
    "kind",
    "title",
    "charset",
    "empty",
    "boxes",
    "showoperators",
    "cageborder",
    "zones",
    "cages",
    "puzzle",
    "solution",
}
#: Two pictures are compared in squares of a point, and may differ in each by less than this much grey, of
#: 255. That lets edges be smoothed another way, and no stroke of a digit be missing.
_MOST_DIFFERENCE = 100


def check_png(folder: FinishedFolder, issue: ListedIssue, name: str) -> None:
    """A picture has no digits to read, so it is compared with its PDF, which has."""
    report, place, twin = folder.report, issue.puzzles[0].at(name), f"{name.removesuffix('.png')}.pdf"
    (width, height, pixels, dpi), scale = read_png(folder.read(name)), (issue.look.dpi or 0) / INCH
    across, down = (side * scale for side in issue.presses[issue.files[name]].page)
    if max(abs(width - across), abs(height - down)) > 1:
        report.fault(place, say("verify.png.size", width=width, height=height, across=across, down=down))
    elif pixels is None:
        report.fault(place, say("verify.png.colour"))
    elif dpi is None or round(dpi) != issue.look.dpi:
        report.fault(place, say("verify.png.dpi", dpi=issue.look.dpi))
    elif twin in issue.files and not (folder.path / twin).exists():
        report.warn(place, say("verify.png.alone", pdf=twin))
    elif twin not in issue.files:
        report.warn(place, say("verify.png.unchecked"))
    else:
        with suppress(UnreadableError):  # the PDF has a fault of its own
            drawn = (rasterise(folder.read(twin), width, height, hinted=each) for each in (False, True))
            if all(_differ(pixels, each, width, max(1, round(scale))) for each in drawn):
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
        problem, is_prize = problem_from_ipuz(data), listed is issue.prize_puzzle
        size, wanted = listed.puzzle.size, [data["charset"][digit - 1] for digit in listed.puzzle.solution]
        rows = [wanted[start : start + size] for start in range(0, len(wanted), size)]
        is_solved = is_prize or [list(map(str, row)) for row in data["solution"]] == rows
    if is_prize and "solution" in data:
        folder.report.fault(listed.at(name), say("newsroom.verify.secret"))
    if problem.id != listed.puzzle.id or not is_solved:
        folder.report.fault(listed.at(name), say("verify.web.digits"))
    words, puzzle, day = issue.look.words, listed.puzzle, issue.date
    facts = {
        "uniqueid": puzzle.id,
        "difficulty": words(f"level.{puzzle.level}") or puzzle.level.value,
        "date": f"{day.month:02}/{day.day:02}/{day.year:04}",
        "publisher": issue.look.credit or "",
    }
    for key, fact in facts.items():
        if unescape(str(data.get(key, ""))) != fact:
            folder.report.fault(listed.at(name), say("verify.daily.key", key=key, fact=fact))
    if not unescape(title := str(data.get("title", ""))).endswith(
        " " + words("daily.number", number=listed.number)
    ):
        folder.report.fault(listed.at(name), say("verify.label.number", text=title))
    if others := sorted(data.keys() - facts.keys() - _IPUZ_KEYS):
        folder.report.fault(listed.at(name), say("verify.file.key", which=others[0]))


def check_index(folder: FinishedFolder, run: ListedRun, issues: Sequence[ListedIssue]) -> None:
    name, words = f"{run.folder}index.csv", run.words
    report, wanted = folder.report, [(issue, listed) for issue in issues for listed in issue.puzzles]
    with folder.reading(name), damage_as(lambda _: say("verify.file.csv")):
        text = StringIO(folder.read(name).decode("utf-8-sig"), newline="")
        semicolons = words("daily.index.separator") == ";"
        heads, *rows = csv.reader(text, delimiter=";" if semicolons else ",", strict=True)
        names = [words(f"daily.index.{column}") for column in _COLUMNS.split()]
        if len(heads) != len(names) or not all(map(_is_cell, heads, names)):
            report.fault(PrintPlace(name), say("verify.daily.heads", heads=names))
        if len(rows) != len(wanted):
            report.fault(PrintPlace(name), say("verify.daily.rows", rows=len(rows), puzzles=len(wanted)))
            return
        for row, (issue, listed) in zip(rows, wanted, strict=True):
            facts = [_cell(fact, "," if semicolons else ".") for fact in _facts(issue, listed, words)]
            if len(row) != len(facts):
                report.fault(listed.at(name), say("verify.daily.columns", count=len(row), wanted=len(facts)))
                continue
            for column, (cell, fact) in enumerate(zip(row, facts, strict=True), 1):
                if not _is_cell(cell, fact):
                    report.fault(listed.at(name), say("verify.daily.column", column=column, fact=fact))


def _facts(issue: ListedIssue, listed: ListedPuzzle, words: Words) -> list[object]:
    """In the order of `_COLUMNS`. The size is that of the date's first block."""
    puzzle, board = listed.puzzle, words(f"kind.{listed.puzzle.kind}.name")
    if puzzle.size != listed.kind.default_size:
        board = words("board_name", name=board, size=puzzle.size)
    block = next((issue.presses[holds] for holds in issue.files.values() if holds in issue.presses), None)
    return [
        issue.date,
        words.date(issue.date, "EEEE"),
        listed.number,
        board,
        words(f"level.{puzzle.level}"),
        puzzle.rating,
        puzzle.id,
        " | ".join(dict.fromkeys(str(each.record.date) for each in issue.solved)),
        *((side / MM for side in block.page) if block else (None, None)),
        " | ".join(name.rpartition("/")[2] for name in issue.files),
    ]


def _cell(fact: object, point: str) -> str:
    if isinstance(fact, float):
        return f"{fact:.1f}".replace(".", point)
    return "" if fact is None else str(fact)


def _is_cell(cell: str, fact: str) -> bool:
    """An apostrophe keeps a spreadsheet from taking a text for a formula."""
    return cell in (fact, f"'{fact}")

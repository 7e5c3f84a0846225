"""The files that go with a date's block: its picture, its ipuz and its rows in the index."""

import csv
import json
from collections.abc import Sequence
from io import BytesIO, StringIO
from typing import Any

from bookgen.exchange.ipuz import problem_from_ipuz
from bookgen.locales import Words
from bookgen.model.errors import BookgenError
from bookgen.verify.daily.issues import Issue
from bookgen.verify.folder import Folder
from bookgen.verify.page import INCH, UnreadableError
from bookgen.verify.report import Where

_INDEX = "index.csv"
#: Two pictures are compared in squares of this many points, and may differ in each by this much grey, of
#: 255. That lets edges be smoothed another way, and no stroke of a digit be missing.
_SQUARE, _MOST_DIFFERENCE = 1.0, 100


def check_png(folder: Folder, issue: Issue, name: str) -> None:
    """A picture has no digits to read, so it is compared with its PDF, which has."""
    place, twin = Where(name, None, issue.subjects[0].name), f"{name.removesuffix('.png')}.pdf"
    image = _open_png(folder.read(name))
    width, height = (side * (issue.look.dpi or 0) / INCH for side in issue.presses[issue.files[name]].page)
    if max(abs(image.width - width), abs(image.height - height)) > 1:
        wanted = f"{width:.0f} x {height:.0f}"
        folder.report.fault(place, f"has {image.width} x {image.height} pixels, not {wanted}")
    elif image.mode not in ("L", "1"):
        folder.report.fault(place, "is not in black and grey alone")
    elif twin not in issue.files:
        folder.report.warn(place, "its digits were not checked. Add pdf to formats: for that")
    elif _differs(image.convert("L"), folder, twin, (issue.look.dpi or 0)):
        folder.report.fault(place, f"is not a picture of {twin}")


def _open_png(data: bytes) -> Any:
    from PIL import PngImagePlugin

    from bookgen.pages.render.png import MOST_PIXELS

    try:
        image = PngImagePlugin.PngImageFile(BytesIO(data))
        if image.width * image.height > MOST_PIXELS:
            raise ValueError("it is too large")
        image.load()
    except (OSError, SyntaxError, ValueError) as error:
        raise UnreadableError(f"cannot be read as a PNG ({error!s:.80})") from error
    return image


def _differs(image: Any, folder: Folder, twin: str, dpi: float) -> bool:
    from PIL import ImageChops
    from pypdfium2 import PdfDocument, PdfiumError

    from bookgen.pages.render.png import rasterise

    try:
        with PdfDocument(folder.read(twin)) as pdf:
            drawn = rasterise(pdf, 0, *image.size, grey=True)
    except (UnreadableError, PdfiumError):
        return False  # the PDF has a fault of its own
    factor = max(1, round(_SQUARE * dpi / INCH))
    difference = ImageChops.difference(image.reduce(factor), drawn.reduce(factor))
    return any(difference.histogram()[_MOST_DIFFERENCE:])


def check_ipuz(folder: Folder, issue: Issue, name: str) -> None:
    """On a day of several puzzles, the name ends with the puzzle's place among them."""
    text, several = folder.read(name), len(issue.subjects) > 1
    try:
        subject = issue.subjects[int(name.removesuffix(".ipuz").rpartition("-")[2]) - 1 if several else 0]
        data = json.loads(text)
        problem, solved = problem_from_ipuz(data), problem_from_ipuz({**data, "puzzle": data["solution"]})
    except (BookgenError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableError("cannot be read as an ipuz sudoku") from error
    if problem.id != subject.puzzle.id or solved.givens != subject.puzzle.solution:
        folder.report.fault(
            Where(name, None, subject.name), "its givens or its solution are not those in print"
        )


def check_index(folder: Folder, issues: Sequence[Issue], words: Words) -> None:
    with folder.reading(_INDEX):
        try:
            text = StringIO(folder.read(_INDEX).decode("utf-8-sig"), newline="")
            _, *rows = csv.reader(text, delimiter=";" if words("daily.index.separator") == ";" else ",")
        except (ValueError, csv.Error) as error:
            raise UnreadableError("cannot be read as CSV") from error
        wanted = [(issue, subject) for issue in issues for subject in issue.subjects]
        if len(rows) != len(wanted):
            folder.report.fault(Where(_INDEX), f"has {len(rows)} rows for {len(wanted)} puzzles")
            return
        for row, (issue, subject) in zip(rows, wanted, strict=True):
            level = words(f"level.{subject.puzzle.level}")
            facts = {
                0: issue.date,
                2: subject.record.number,
                4: level,
                6: subject.puzzle.id,
                7: issue.previous_date,
            }
            for column, fact in (
                (column, "" if fact is None else str(fact)) for column, fact in facts.items()
            ):
                if row[column : column + 1] not in ([fact], [f"'{fact}"]):
                    cause = f'column {column + 1} of its row should be "{fact}"'
                    folder.report.fault(Where(_INDEX, None, subject.name), cause)

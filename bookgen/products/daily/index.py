"""index.csv: a row for each puzzle that the folder has issued."""

import csv
import io
from collections.abc import Iterator

from bookgen.figures import board_name
from bookgen.model.units import MM
from bookgen.products.daily.issues import Issue, Issues
from bookgen.products.daily.wording import Wording
from bookgen.store.daily_ledger import IssueFiles, Ledger

_COLUMNS = (
    "date",
    "weekday",
    "number",
    "kind",
    "level",
    "rating",
    "id",
    "previous",
    "width",
    "height",
    "files",
)


def index_bytes(wording: Wording, issues: Issues, ledger: Ledger) -> bytes:
    """Excel needs the byte order mark to read accents. Where it wants semicolons, it wants decimal commas."""
    semicolons = wording.words("daily.index.separator") == ";"
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    heads: list[object] = [wording.words(f"daily.index.{column}") for column in _COLUMNS]
    rows = (row for day, issue in issues.items() for row in _rows(wording, issue, ledger.get(day)))
    writer.writerows([_cell(value, "," if semicolons else ".") for value in row] for row in (heads, *rows))
    return text.getvalue().encode("utf-8-sig")


def _rows(wording: Wording, issue: Issue, entry: IssueFiles | None) -> Iterator[list[object]]:
    height = next(iter(entry.heights.values()), None) if entry else None
    size = (entry.look["width"] / MM, height / MM) if entry and height else (None, None)
    for record in issue.records:
        puzzle = record.puzzle
        yield [
            issue.date,
            wording.weekdays[issue.date.weekday()],
            record.number,
            board_name(puzzle.kind, puzzle.size, wording.words),
            wording.level(record),
            puzzle.rating,
            puzzle.id,
            " | ".join(map(str, issue.carries)),
            *size,
            " | ".join(entry.files if entry else ()),
        ]


def _cell(value: object, point: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a label or a file's name as a formula."""
    if isinstance(value, float):
        return f"{value:.1f}".replace(".", point)
    text = "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text

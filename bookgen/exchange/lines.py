"""Tells what each line of a text file is: a row of a grid, whole puzzles, a rule or prose."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bookgen.exchange.cells import BLANKS, DIGITS, is_cell
from bookgen.exchange.separators import find_separator, split_row

#: Far longer than a 25x25 with its solution and separators.
LONGEST_LINE = 4000

#: With Markdown's fences, but without a spreadsheet's error values, such as #REF!.
COMMENT = re.compile(r"[ \t]*(#(?!N/A|[A-Z/0]+[!?])|//|%|```)")
_DATE = re.compile(r"\s*(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?([-./])\d\d?\2(19|20)\d\d)\s*")
_RULE = re.compile(r"[-=_+*.:'|!~\s\u2500-\u257f]*")
_STROKE = re.compile(r"--|==|__|~~|[+─━═]")
_HEXADECIMAL = re.compile(r"([-\d]*[a-fA-F]){3,}[-\d]*")
#: A long number as a spreadsheet shows it.
ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")
_WHOLE = re.compile(r"^(\d\d?)[.,]0+$")
_BARS = re.compile(r"[|!│┃║]")
_BETWEEN_CELLS = re.compile(r"""[\s|!│┃║/\[\](),;"']+""")
_BETWEEN_FIELDS = re.compile(r"""[\s|,;:=#&"'“”‘’\[\]()]+""")
# What word processors and web pages put in place of a dot or a hyphen; None deletes.
_LOOKALIKES = str.maketrans({"·": ".", "•": ".", "–": "-", "−": "-", "—": "-", "\u200b": None})
_PLAIN = frozenset("123456789.0-_*")


class LineRole(Enum):
    BLANK = auto()
    PROSE = auto()
    RULE = auto()
    #: A row of a drawn grid, and one of a spreadsheet.
    ROW = auto()
    SHEET = auto()
    PUZZLES = auto()


class TextLine(NamedTuple):
    number: int
    text: str
    role: LineRole
    #: A row's cells. A rule has them too if it could be a row with nothing in it.
    cells: Sequence[str] = ()
    puzzles: Sequence[Sequence[str]] = ()


def classify(text: str) -> list[TextLine]:
    texts = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).split("\n")
    separator = _separator(texts)
    return [
        _classify(number, line, separator) for number, line in enumerate(texts, 1) if not COMMENT.match(line)
    ]


def fields(text: str, separator: str) -> list[str]:
    """A spreadsheet's row."""
    return _whole_numbers(split_row(text[:LONGEST_LINE], separator))


def _whole_numbers(row: list[str]) -> list[str]:
    """A column with an empty cell often has its numbers saved as "5.0"."""
    return [_WHOLE.sub(r"\1", field) if len(field) > 2 else field for field in row]


def _separator(texts: list[str]) -> str | None:
    """What parts the cells, if the file holds a grid from a spreadsheet."""

    def rows_of_cells(rows: list[list[str]]) -> int:
        return sum(len(row) > 2 and any(row) and all(map(is_cell, _whole_numbers(row))) for row in rows)

    top = [text[:LONGEST_LINE] for text in texts[:1000]]
    found = find_separator(top, rows_of_cells)
    if found or any(re.search(r"[\d._*-]{3}|\d \d", text) for text in top):
        return found
    empty_grid = [text for text in top if re.fullmatch(r"[,;\t]{3,}", text)]
    return find_separator(empty_grid, lambda rows: sum(len(row) > 1 for row in rows))


def _classify(number: int, text: str, separator: str | None) -> TextLine:
    if not text.strip(" "):
        return TextLine(number, text, LineRole.BLANK)
    if len(text) > LONGEST_LINE or _DATE.fullmatch(text) or ROUNDED.match(text):
        return TextLine(number, text, LineRole.PROSE)
    if separator and _is_sheet_row(row := fields(text, separator)):
        return TextLine(number, text, LineRole.SHEET, row)
    if not text.strip(" \t,;"):
        return TextLine(number, text, LineRole.BLANK)
    return _unparted(number, text)


def _is_sheet_row(row: list[str]) -> bool:
    """A mistyped cell must not turn a row into a title, nor a title's number turn it into a row."""
    filled = [field for field in row if field]
    is_header = len(filled) > 3 and filled == list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: len(filled)])
    longest = max(map(len, filled), default=0)
    mostly_cells = 2 * sum(map(is_cell, filled)) > len(filled)
    return (
        not is_header and (longest <= 3 or (mostly_cells and longest < 16)) and (len(row) > 1 or longest < 3)
    )


def _unparted(number: int, text: str) -> TextLine:
    cells = _cells(text)
    if _RULE.fullmatch(text) and _STROKE.search(text):
        return TextLine(number, text, LineRole.RULE, cells if set(cells) in ({"-"}, {"_"}) else ())
    words = [word for word in _BETWEEN_FIELDS.split(text) if word]
    if len(words) > 1 and (puzzles := _puzzles(words)) and not _is_rows(words):
        return TextLine(number, text, LineRole.PUZZLES, puzzles=puzzles)
    if len(cells) < 3 or not _looks_like_cells(cells):
        return TextLine(number, text, LineRole.PROSE)
    groups = _groups(text)
    if len(cells) > len(DIGITS) and cells != groups and len(set(map(len, groups))) > 1:
        # Uneven groups could add up to a board by chance: a puzzle one short, and a one-digit field.
        cells = max(groups, key=len)
    return TextLine(number, text, LineRole.ROW, cells)


def _is_rows(words: list[str]) -> bool:
    """Whether a large grid's rows stand side by side on one line."""
    return all(len(word) == len(words) for word in words)


def _groups(text: str) -> list[str]:
    return [group for group in _BETWEEN_CELLS.split(text) if group]


def _cells(text: str) -> Sequence[str]:
    """Each character is a cell, unless a bar or a space stands between every two."""
    barred = [field.strip() for field in _BARS.split(text.strip())]
    if len(barred) > 5 and not barred[0] and not barred[-1] and all(map(is_cell, barred)):
        return barred[1:-1]
    groups = _groups(text)
    return groups if len(groups) > 9 and all(len(group) <= 2 for group in groups) else "".join(groups)


def _looks_like_cells(cells: Sequence[str]) -> bool:
    """Mostly digits and blanks, or else a well-filled part of a large grid. Typing errors are let in,
    so that they can be reported."""
    plain = sum(cell in _PLAIN or cell in BLANKS or cell == "" or cell.isdigit() for cell in cells)
    if 3 * plain >= 2 * len(cells):
        return True
    letters = "".join(cells)
    one_case = letters.isupper() or letters.islower()
    return len(cells) >= 12 and plain > 0 and one_case and all(map(is_cell, cells))


def _puzzles(words: list[str]) -> list[str]:
    """The puzzles among a line's fields. A full grid beside one is its solution, and hexadecimal too
    short for a large grid is some program's id."""
    long = [word for word in words if len(word) >= 16 and _looks_like_cells(word)]
    long = [word for word in long if len(word) > 100 or not _HEXADECIMAL.fullmatch(word)]
    unsolved = [word for word in long if not BLANKS.isdisjoint(word)]
    longest = max(map(len, unsolved), default=0)
    return [word for word in unsolved if 3 * len(word) > 2 * longest] or long[:1]

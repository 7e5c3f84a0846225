"""CSV with a column headed "puzzle", as QQWing and bookgen write it. A column headed "kind" is obeyed."""

import re
from collections.abc import Iterator
from itertools import takewhile

from bookgen.exchange.cells import ExpectedBoards, expect
from bookgen.exchange.entry import PuzzleEntry, read_entry
from bookgen.exchange.lines import LONGEST_LINE, LineRole, TextLine, fields
from bookgen.exchange.notations import with_its_boxes
from bookgen.exchange.separators import find_separator
from bookgen.locales import fold
from bookgen.model.diagnostics import Place, say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Problem

_FIRST_LINES = 20
_RULE_COLUMNS = ("regions", "cages", "constraints", "inequalities", "signs", "rules")
_CELLS = re.compile(r"[-\d.*_]{9,}|[-\w.*]{100,}")


def read_table(lines: list[TextLine], name: str, expected: ExpectedBoards) -> Iterator[PuzzleEntry] | None:
    """None unless there is such a column, and it does hold puzzles: elsewhere it numbers them."""
    for header in takewhile(lambda line: line.role is not LineRole.PUZZLES, lines[:_FIRST_LINES]):
        if separator := find_separator([header.text[:LONGEST_LINE]], _heads_puzzles):
            heads = _folded(header, separator)
            top = (fields(line.text, separator) for line in lines[: 2 * _FIRST_LINES])
            if any(_CELLS.fullmatch(dict(zip(heads, row, strict=False)).get("puzzle", "")) for row in top):
                return (
                    read_entry(Place(name, line.number), _problem, heads, row, expected)
                    for line in lines
                    if line.number > header.number and any(row := _folded(line, separator)) and row != heads
                )
    return None


def _heads_puzzles(rows: list[list[str]]) -> bool:
    return len(rows[0]) > 1 and "puzzle" in map(fold, rows[0])


def _folded(line: TextLine, separator: str) -> list[str]:
    return [fold(field) for field in fields(line.text, separator)]


def _problem(heads: list[str], values: list[str], expected: ExpectedBoards) -> Problem:
    row = dict(zip(heads, values, strict=False))
    for column in ("puzzle", "kind"):
        if column in heads and not row.get(column):
            raise BookgenError(say("exchange.text.empty_column", column=column))
    for column in _RULE_COLUMNS:
        if row.get(column):
            raise BookgenError(say("exchange.text.rule_column", column=column))
    return with_its_boxes(
        (expect(row["kind"]) if "kind" in row else expected).problem(row["puzzle"].lstrip("'"))
    )

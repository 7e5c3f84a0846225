"""CSV with a column headed "puzzle", as QQWing and bookgen write it. A column headed "kind" is obeyed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bookgen.exchange.cells import Expected, expect
from bookgen.exchange.lines import Line, Role, fields
from bookgen.exchange.read_puzzle import ReadPuzzle, attempt
from bookgen.locales import fold
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Problem

_FIRST_LINES = 20
_CELLS = re.compile(r"[-\d.*_]{9,}|[-\w.*]{100,}")


class Header(NamedTuple):
    number: int
    delimiter: str
    names: list[str]


def find_header(lines: list[Line]) -> Header | None:
    """Only if the column does hold puzzles: elsewhere it numbers them."""
    for line in lines[:_FIRST_LINES]:
        if line.role is Role.PUZZLES:
            break
        for delimiter in ",;\t":
            names = _names(line, delimiter)
            if len(names) > 1 and "puzzle" in names:
                rows = (
                    dict(zip(names, fields(o.text, delimiter), strict=False))
                    for o in lines[: 2 * _FIRST_LINES]
                )
                if any(_CELLS.fullmatch(row.get("puzzle", "")) for row in rows):
                    return Header(line.number, delimiter, names)
    return None


def _names(line: Line, delimiter: str) -> list[str]:
    return [fold(field) for field in fields(line.text, delimiter)]


def read_table(lines: list[Line], header: Header, name: str, expected: Expected) -> Iterator[ReadPuzzle]:
    for line in lines:
        row = _names(line, header.delimiter)
        if line.number > header.number and any(row) and row != header.names:
            yield attempt(
                f"{name}:{line.number}",
                _problem,
                dict(zip(header.names, row, strict=False)),
                header,
                expected,
            )


def _problem(row: dict[str, str], header: Header, expected: Expected) -> Problem:
    for column in ("puzzle", "kind"):
        if column in header.names and not row.get(column):
            raise BookgenError(f"this row has no {column}. Mend it, or start the line with # to skip it.")
    return (expect(row["kind"]) if "kind" in row else expected).problem(row["puzzle"].lstrip("'"))

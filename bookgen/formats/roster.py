"""A class list, as a school's spreadsheet saves it or a teacher types it."""

import csv
import hashlib
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from bookgen import limits
from bookgen.errors import BookgenError, unknown
from bookgen.formats.roster_columns import (
    EASIER,
    HARDER,
    Columns,
    UnclearError,
    by_content,
    by_heads,
    level_words,
    role_of,
)
from bookgen.formats.text import read_text
from bookgen.locales import fold
from bookgen.model.level import Level

#: The header is looked for among this many rows. Columns beyond the last hold marks, not names.
_TOP_ROWS, _COLUMNS = 20, 60
_BULLET = re.compile(r"^(\d{1,4}(\.-|[.):]| -)? +|\d{1,4}[.)]|[-–•*·] +)(?=[^\W\d_])")
_TITLE = re.compile(
    r"^(class|clase|curso|grupo|group|year|grade|room|aula|list|lista|listado|roster|teacher|profesora?|school"
    r"|colegio|total|exported|generated|printed)\b|\b(class|list|roster|register|school|report|export)$|:"
)
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Pupil:
    name: str
    #: A level, "easier", "harder", or "" for the level that the config gives.
    level: str = ""
    line: int = 0
    #: Digests of the row's other cells, which tell two pupils of one name apart without storing their data.
    traits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    #: Lines that were left out by guesswork, which the teacher should hear of.
    warnings: tuple[str, ...] = ()


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def read_roster(path: Path) -> Roster:
    return parse_roster(read_text(path, limits.ROSTER_BYTES, "roster"), str(path))


def parse_roster(text: str, name: str) -> Roster:
    delimiter, text = _delimiter(text)
    heads, rows = _under_header(_rows(text, delimiter, name))
    if not rows:
        raise BookgenError(f"{name}: this roster has no pupils. Put one name on each line.")
    try:
        rows, passed = _without_titles(rows, _columns(heads, rows, trial=True), headed=bool(heads))
        columns = _columns(heads, rows)
    except UnclearError as error:
        raise BookgenError(f"{name}:{rows[0].line}: {error}.") from None
    # A typed list says "Surname, Name" with a space; a spreadsheet puts none between its columns.
    typed = (
        not heads
        and delimiter == ","
        and len(columns.name) == 2
        and ", " in text.split("\n")[_second(rows, columns)]
    )
    others = _telling_columns(rows, columns)
    pupils = tuple(
        pupil for row in rows if (pupil := _pupil(row, columns, others, ", " if typed else " ", name))
    )
    if len(pupils) > limits.SHEETS:
        raise _too_long(name)
    warnings = (
        f'warning: {name}:{row.line}: "{" ".join(filter(None, row.cells))[:60]}" does not look like a pupil, '
        "and gets no sheet."
        for row in passed
    )
    return Roster(pupils, tuple(warnings))


def _second(rows: Sequence[_Row], columns: Columns) -> int:
    """The index of a line that has the name's second part."""
    return next(row.line for row in rows if row.cell(columns.name[1])) - 1


def _too_long(name: str) -> BookgenError:
    return BookgenError(
        f"{name}: this roster is over the limit of {limits.SHEETS:,} pupils. Split it by class."
    )


def _delimiter(text: str) -> tuple[str, str]:
    """The comma comes last, because names have commas in them. Excel's `sep=` line is obeyed, and blanked."""
    if stated := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?=\n)', text):
        return stated[1], text[stated.end() :]
    lines = [re.sub(r'"[^"]*"', "x", line[:2000]) for line in text.split("\n") if line.strip(" \t,;|")][:200]
    for mark in "\t;|":
        split = [line.strip(f" {mark}").split(mark) for line in lines]
        tails = [cell for cells in split for cell in cells[1:]]
        if 2 * sum(len(cells) > 1 for cells in split) > len(lines) or any(
            fold(cell) in level_words() or role_of(cell) for cell in tails
        ):
            return mark, text
    return ",", text


def _rows(text: str, delimiter: str, name: str) -> list[_Row]:
    """The rows that are neither blank nor comments, each with the line on which it starts."""
    trimmed = re.sub(r'(?m)" +(?=[,;\t|]|$)', '"', text)
    reader = csv.reader(io.StringIO(trimmed), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            row = _Row(line, [_clean(cell) for cell in cells[:_COLUMNS]])
            if any(row.cells) and not re.match(r"# ?[^\W\d]", row.cells[0]):
                rows.append(row)
            if len(rows) > 2 * limits.SHEETS:
                raise _too_long(name)
            line = reader.line_num + 1
    except csv.Error:
        raise BookgenError(
            f"{name}:{line}: this line has a stray quotation mark, or is far too long. Mend it, or save the "
            "list again from its spreadsheet."
        ) from None
    return rows


def _clean(cell: str) -> str:
    """Without the invisible marks that come with pasted text. A cell with no letter or digit is empty."""
    seen = "".join(c for c in cell if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    text = "\n".join(" ".join(line.split()) for line in seen.strip().split("\n")).strip(" ,;|")
    return "" if re.fullmatch(r"[-–—_=.]*", text) else unicodedata.normalize("NFC", text)


def _under_header(rows: list[_Row]) -> tuple[list[str], list[_Row]]:
    """The heads and the rows below them. A title such as "Pupils" can pass for a header, so the row with
    the most heads wins. A header of one cell says nothing about columns."""
    scores = [sum(bool(role_of(cell)) for cell in row.cells) for row in rows[:_TOP_ROWS]]
    if not any(scores):
        return [], rows
    best = [index for index, score in enumerate(scores) if score == max(scores)]
    header = next(row for row in rows if row.cells == rows[best[-1]].cells)
    below = [row for row in rows if row.line > header.line and row.cells != header.cells]
    return header.cells if len(header.cells) > 1 else [], below


def _columns(heads: Sequence[str], rows: Sequence[_Row], *, trial: bool = False) -> Columns:
    """On trial, the rows at either end are left out where there are enough: they may be titles."""
    rows = rows[len(rows) // 2 :] if trial and not heads else rows
    width = max(len(heads), *(len(row.cells) for row in rows))
    cells = [[row.cell(index) for row in rows if row.cell(index)] for index in range(width)]
    return by_heads(heads, cells) if heads else by_content(cells)


def _without_titles(rows: list[_Row], columns: Columns, *, headed: bool) -> tuple[list[_Row], list[_Row]]:
    """The pupils' rows, and the titles above and totals below them: rows whose text is unlike the rest's."""

    def name(row: _Row) -> str:
        return _BULLET.sub("", " ".join(map(row.cell, columns.name)).strip())

    def signs(row: _Row) -> set[str]:
        text = name(row)
        alone = not text and sum(map(bool, row.cells)) == 1 and bool(re.search(r"[^\W\d]", row.cell(0)))
        found = {"digit": re.search(r"\d\d|\d[^\W\d]|\b\d\W+\w", text), "word": _TITLE.search(fold(text))}
        return {sign for sign, present in {**found, "alone": alone}.items() if present}

    usual = signs(rows[len(rows) // 2]) & signs(rows[len(rows) // 2 - (len(rows) > 2)])
    usual |= {"digit"} if 2 * sum(bool(re.search(r"\d", name(row))) for row in rows) > len(rows) else set()
    inside = [index for index, row in enumerate(rows) if not signs(row) - usual] or [0, len(rows) - 1]
    start, end = 0 if headed else inside[0], inside[-1] + 1
    return rows[start:end], rows[:start] + rows[end:]


def _telling_columns(rows: Sequence[_Row], columns: Columns) -> list[int]:
    """The other columns, but for one that only counts the rows: it changes when a pupil joins."""
    counting = {str(number) for number in range(1, len(rows) + 1)}
    others = set(range(max(len(row.cells) for row in rows))) - {*columns.name, columns.level}
    return [index for index in sorted(others) if {row.cell(index).rstrip(".") for row in rows} != counting]


def _pupil(row: _Row, columns: Columns, others: Sequence[int], joint: str, file: str) -> Pupil | None:
    """None for a row that was numbered and never filled in."""
    place = f"{file}:{row.line}"
    written = _BULLET.sub("", joint.join(filter(None, map(row.cell, columns.name))))
    if not written and all(cell.rstrip(".").isdecimal() for cell in row.cells if cell):
        return None
    if not any(map(str.isalpha, written)):
        raise BookgenError(f"{place}: this row has no name. Add the pupil's name, or delete the row.")
    if len(written) > limits.NAME_LENGTH or written.count("\n") > 1:
        raise BookgenError(
            f'{place}: "{written.splitlines()[0][:30]}..." is too long for a name. Put one pupil on each '
            f"line, in up to {limits.NAME_LENGTH} characters, and check for a stray quotation mark."
        )
    level = " ".join(fold(row.cell(columns.level)).split())
    if level and level not in level_words():
        known = (EASIER, HARDER, *(each.value for each in Level))
        raise BookgenError(
            f"{place}: {unknown('level', row.cell(columns.level), known)} If this column is not about the "
            "puzzles, give it another head."
        )
    traits = tuple(_digests(row.cell(index) for index in others))
    return Pupil(_as_spoken(written), level_words().get(level, ""), row.line, traits)


def _digests(cells: Iterator[str]) -> list[str]:
    return sorted({hashlib.sha256(fold(cell).encode()).hexdigest()[:4] for cell in cells if cell})


def _as_spoken(written: str) -> str:
    """ "Surname, Name" as "Name Surname"."""
    parts = [" ".join(part.split()) for part in written.split(",")]
    if len(parts) == 2 and not _SUFFIX.fullmatch(parts[1]):
        return f"{parts[1]} {parts[0]}".strip()
    return " ".join(written.split())

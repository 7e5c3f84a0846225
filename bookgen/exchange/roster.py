"""A class list, as a school's spreadsheet saves it or a teacher types it."""

import csv
import hashlib
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from bookgen.exchange.roster_columns import (
    EASIER,
    HARDER,
    Columns,
    by_content,
    by_heads,
    level_words,
    role_of,
)
from bookgen.exchange.separators import find_separator
from bookgen.host.files import Files
from bookgen.host.text import read_text
from bookgen.locales import fold
from bookgen.locales.messages import translated
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Place, say, unknown, warning
from bookgen.model.errors import BookgenError
from bookgen.model.level import Level

#: The header is looked for among this many rows. Columns beyond the last hold marks, not names.
_TOP_ROWS, _COLUMNS = 20, 60
_MOST_FAULTS = 20
_TOO_LONG = say("roster.too_long", most=limits.SHEETS)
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
    warnings: tuple[Diagnostic, ...] = ()


class TableGuess(NamedTuple):
    """A roster's cells, and how they would be read. Rows and columns count from 0."""

    heads: list[str]
    rows: list[list[str]]
    name: tuple[int, ...]
    level: int | None
    left_out: list[int]


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


class _Shift(str):
    """Easier or harder, which a message names in its own language, as it does a level."""

    def worded(self, language: str) -> str:
        return translated("level", self, language)


def read_roster(path: Path, files: Files) -> Roster:
    return parse_roster(read_text(files, path, limits.ROSTER_BYTES, say("files.what.roster")), str(path))


def parse_roster(text: str, name: str) -> Roster:
    separator, text = _separator(text)
    heads, rows = _under_header(_rows(text, separator, name))
    if not rows:
        raise BookgenError(say("roster.empty"), at=name)
    try:
        rows, passed = _without_titles(rows, heads)
        columns = _columns(heads, rows)
    except BookgenError as error:
        raise BookgenError(error.message, at=Place(name, rows[0].line)) from None
    joint = ", " if len(heads) < 2 and separator == "," and _surname_first(text, rows, columns) else " "
    others = _telling_columns(rows, columns)
    pupils, faults = list[Pupil](), list[Diagnostic]()
    for row in rows:
        try:
            pupils += filter(None, [_pupil(row, columns, others, joint)])
        except BookgenError as error:
            faults.append(Diagnostic("error", error.message, place=Place(name, row.line)))
    if faults:
        raise BookgenError(*faults[:_MOST_FAULTS])
    if not pupils:
        raise BookgenError(say("roster.empty"), at=name)
    if len(pupils) > limits.SHEETS:
        raise BookgenError(_TOO_LONG, at=name)
    warnings = [
        warning("roster.no_pupil", about=Place(name, row.line), text=" ".join(filter(None, row.cells)))
        for row in passed
    ]
    warnings += (warning("roster.unused_column", about=Place(name), head=head) for head in columns.passed)
    return Roster(tuple(pupils), tuple(warnings))


def guess_table(text: str, name: str) -> TableGuess:
    """For a teacher to correct, so what is unclear is no error here."""
    separator, text = _separator(text)
    heads, rows = _under_header(_rows(text, separator, name))
    if not rows:
        raise BookgenError(say("roster.empty"), at=name)
    pupils, passed = _without_titles(rows, heads)
    try:
        columns = _columns(heads, pupils)
    except BookgenError:
        columns = Columns((0,), None)
    order = columns.name
    if len(heads) < 2 and separator == "," and _surname_first(text, pupils, columns):
        order = order[::-1]
    left_out = [index for index, row in enumerate(rows) if row in passed]
    return TableGuess(heads, [row.cells for row in rows], order, columns.level, left_out)


def _surname_first(text: str, rows: Sequence[_Row], columns: Columns) -> bool:
    """A typed list says "Surname, Name" with a space; a spreadsheet puts none between its columns."""
    if len(columns.name) != 2:
        return False
    return ", " in text.split("\n")[next(row.line for row in rows if row.cell(columns.name[1])) - 1]


def _separator(text: str) -> tuple[str, str]:
    """The comma comes last, because names have commas in them. Excel's `sep=` line is obeyed, and blanked."""
    if stated := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?=\n)', text):
        return stated[1], text[stated.end() :]

    def is_table(rows: list[list[str]]) -> bool:
        tails = [list(filter(None, row))[1:] for row in rows]
        return 2 * sum(map(bool, tails)) > len(rows) or any(
            fold(cell) in level_words() or role_of(cell) for tail in tails for cell in tail
        )

    lines = [re.sub(r'"[^"]*"', "x", line[:2000]) for line in text.split("\n") if line.strip(" \t,;|")]
    return find_separator(lines[:200], is_table, "\t;|") or ",", text


def _rows(text: str, separator: str, name: str) -> list[_Row]:
    """The rows that are neither blank nor comments, each with the line on which it starts."""
    trimmed = re.sub(r'(?m)" +(?=[,;\t|]|$)', '"', text)
    reader = csv.reader(io.StringIO(trimmed), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            row = _Row(line, [_clean(cell) for cell in cells[:_COLUMNS]])
            if any(row.cells) and not re.match(r"# ?[^\W\d]", row.cells[0]):
                rows.append(row)
            if len(rows) > 2 * limits.SHEETS:
                raise BookgenError(_TOO_LONG, at=name)
            line = reader.line_num + 1
    except csv.Error:
        raise BookgenError(say("roster.stray_quote"), at=Place(name, line)) from None
    return rows


#: Invisible marks that are part of an emoji: a joiner between two, and the tags of a flag.
_JOINED_EMOJI = re.compile(
    "((?<=[^\\w\\s])\u200d(?=[\u2190-\u2bff\U0001f000-\U0001faff])|(?<=🏴)[\U000e0020-\U000e007f]+)"
)


def _clean(cell: str) -> str:
    """Without the invisible marks that come with pasted text. A cell with no letter or digit is empty."""
    parts = _JOINED_EMOJI.split(cell)
    parts[::2] = (
        "".join(c for c in part if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
        for part in parts[::2]
    )
    seen = "".join(parts)
    text = "\n".join(" ".join(line.split()) for line in seen.strip().split("\n")).strip(" ,;|")
    return "" if re.fullmatch(r"[-–—_=.]*", text) else unicodedata.normalize("NFC", text)


def _under_header(rows: list[_Row]) -> tuple[list[str], list[_Row]]:
    """The heads and the rows below them. A title such as "Pupils" can pass for a header, so the rows with
    the most heads win: a long list may repeat its header, too."""

    def score(row: _Row) -> int:
        heads = [fold(cell) for cell in row.cells if role_of(cell)]
        return 0 if heads in (["first"], ["middle"], ["last"]) else len(heads)  # alone, these are surnames

    best = max(map(score, rows[:_TOP_ROWS]), default=0)
    headers = [row for row in rows[:_TOP_ROWS] if score(row) == best]
    if not best:
        return [], rows
    header = max(headers, key=lambda row: sum(map(bool, row.cells)))
    below = [row for row in rows if row.line > headers[0].line and row not in headers]
    return header.cells, [row for row in below if row.cells != header.cells]


def _columns(heads: Sequence[str], rows: Sequence[_Row]) -> Columns:
    """A header of one cell says nothing about columns: "Surname, Name" may stand under it, unquoted."""
    width = max(len(heads), *(len(row.cells) for row in rows))
    cells = [[row.cell(index) for row in rows if row.cell(index)] for index in range(width)]
    return by_heads(heads, cells) if len(heads) > 1 else by_content(cells)


def _without_titles(rows: list[_Row], heads: Sequence[str]) -> tuple[list[_Row], list[_Row]]:
    """The pupils' rows, and the titles above and totals below them. Those have what most rows lack: a
    number or a word such as "class" in place of the name, or text in the first column alone."""
    try:
        parts = _columns(heads, rows if heads else rows[len(rows) // 2 :]).name
    except BookgenError:
        parts = (0,)

    def signs(row: _Row) -> list[object]:
        name = _BULLET.sub("", " ".join(map(row.cell, parts)).strip())
        alone = not name and not any(row.cells[2:]) and re.search(r"[^\W\d]", row.cell(0))
        # "Ana 2" is a second Ana.
        return [re.search(r"\d", re.sub(r" \(?\d{1,3}\)?$", "", name)), _TITLE.search(fold(name)), alone]

    table = [signs(row) for row in rows]
    rare = [
        index for index, sign in enumerate(zip(*table, strict=True)) if 2 * sum(map(bool, sign)) <= len(rows)
    ]
    inside = [index for index, found in enumerate(table) if not any(found[sign] for sign in rare)]
    start, end = inside[0] if inside and not heads else 0, inside[-1] + 1 if inside else len(rows)
    return rows[start:end], rows[:start] + rows[end:]


def _telling_columns(rows: Sequence[_Row], columns: Columns) -> list[int]:
    """The other columns, but for one that only counts the rows: it changes when a pupil joins."""
    counting = {str(number) for number in range(1, len(rows) + 1)}
    others = set(range(max(len(row.cells) for row in rows))) - {*columns.name, columns.level}
    return [index for index in sorted(others) if {row.cell(index).rstrip(".") for row in rows} != counting]


def _pupil(row: _Row, columns: Columns, others: Sequence[int], joint: str) -> Pupil | None:
    """None for a row that was numbered and never filled in."""
    written = _BULLET.sub("", joint.join(filter(None, map(row.cell, columns.name))))
    if not written and all(cell.rstrip(".").isdecimal() for cell in row.cells if cell):
        return None
    if not any(map(str.isalpha, written)):
        raise BookgenError(say("roster.no_name"))
    if len(written) > limits.NAME_LENGTH or written.count("\n") > 1:
        raise BookgenError(say("roster.long_name", start=written.splitlines()[0], most=limits.NAME_LENGTH))
    level = " ".join(fold(row.cell(columns.level)).split())
    if level and level not in level_words():
        known = (_Shift(EASIER), _Shift(HARDER), *Level)
        fault = unknown(say("common.what.level"), row.cell(columns.level), known)
        raise BookgenError(say("roster.unknown_level", unknown=fault))
    cells = (fold(row.cell(index)) for index in others)
    traits = tuple(sorted({hashlib.sha256(cell.encode()).hexdigest()[:4] for cell in cells if cell}))
    return Pupil(_as_spoken(written), level_words().get(level, ""), row.line, traits)


def _as_spoken(written: str) -> str:
    """ "Surname, Name" as "Name Surname"."""
    parts = [" ".join(part.split()) for part in written.split(",")]
    if len(parts) == 2 and not _SUFFIX.fullmatch(parts[1]):
        return f"{parts[1]} {parts[0]}".strip()
    return " ".join(written.split())

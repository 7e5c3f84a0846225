"""A class list as pupils. Every row of it becomes one, or is named to the teacher."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bookgen.exchange.roster_choice import Stated, about_columns, choose_columns
from bookgen.exchange.roster_columns import Columns
from bookgen.exchange.roster_heads import one_under_another, with_heads
from bookgen.exchange.roster_rows import titles
from bookgen.exchange.roster_table import ERROR, TOO_LONG, RosterRow, RosterTable, table_in
from bookgen.exchange.roster_verdicts import Verdicts
from bookgen.exchange.roster_words import EASIER, HARDER, plain
from bookgen.host.files import Files
from bookgen.host.text import read_bytes
from bookgen.locales import fold
from bookgen.locales.messages import translated
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Place, say, unknown, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.level import Level

_MOST_FAULTS = 20


@dataclass(frozen=True)
class Pupil:
    name: str
    #: A level, "easier", "harder", or "" for the level that the config gives.
    level: str = ""
    line: int = 0
    #: Digests of the row's other cells, which tell two pupils of one name apart without storing their data.
    traits: tuple[str, ...] = ()
    #: One of the teacher's groups, as the config spells it. It stands in place of a level.
    group: str = ""
    #: The row's cells: those of the name, and the others. An earlier reading made its name of some of them.
    own_cells: tuple[str, ...] = field(default=(), repr=False)
    other_cells: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    #: How it was read, and every row that was left out.
    said: tuple[Diagnostic, ...] = ()


class _Shift(str):
    """Easier or harder, which a message names in its own language, as it does a level."""

    def worded(self, language: str) -> str:
        return translated("level", self, language)


def read_roster(path: Path, files: Files, stated: Stated) -> Roster:
    data = read_bytes(files, path, limits.ROSTER_BYTES, say("files.what.roster"))
    return roster_of(table_in(data, str(path), stated.tab, stated.language), stated)


def roster_of(whole: RosterTable, stated: Stated) -> Roster:
    table = headed(whole, stated)
    verdicts = Verdicts(table, columns_of(table, stated), stated)
    columns, rows = verdicts.columns, [table.rows[index] for index in verdicts.pupils]
    others = _telling_columns(rows, columns)
    pupils, faults = list[Pupil](), list[Diagnostic]()
    for row in rows:
        try:
            pupils.append(_pupil(row, verdicts, others))
        except BookgenError as error:
            faults.append(Diagnostic("error", error.message, place=Place(table.name, row.line)))
    if faults:
        raise BookgenError(*faults[:_MOST_FAULTS])
    if not pupils:
        if stated.only:
            raise SettingError("roster.only", say("roster.none_pass", values=verdicts.values_found))
        raise BookgenError(say("roster.empty"), *verdicts.told(), at=table.name)
    if len(pupils) > limits.SHEETS:
        raise BookgenError(TOO_LONG, at=table.name)
    failed = [
        warning("roster.error_level", about=Place(table.name, row.line), text=row.cell(columns.level))
        for row in rows
        if ERROR.fullmatch(row.cell(columns.level))
    ]
    said = (*about_columns(table, rows, verdicts.as_spoken, stated), *table.said, *verdicts.told(), *failed)
    return Roster(tuple(pupils), said)


def headed(whole: RosterTable, stated: Stated) -> RosterTable:
    table = with_heads(whole, stated.heads)
    if not table.rows:
        raise BookgenError(say("roster.empty"), at=table.name)
    return table if stated.name and all(map(str.isdecimal, stated.name)) else one_under_another(table)


def columns_of(table: RosterTable, stated: Stated) -> Columns:
    """Titles and totals would mislead the guess, so a first one finds them."""
    rows, parts = table.rows, tuple[int, ...]((0,))
    with suppress(BookgenError):
        parts = choose_columns(table, rows if table.heads else rows[len(rows) // 2 :], stated).name
    out = {
        index
        for index, doubt in titles(table.words, rows, parts, has_heads=bool(table.heads))
        if doubt.is_out
    }
    rest = [row for at, row in enumerate(rows) if at not in out and any(map(row.cell, parts))] or rows
    try:
        return choose_columns(table, rest, stated)
    except SettingError:
        raise
    except BookgenError as error:
        raise BookgenError(error.message, at=Place(table.name, rest[0].line)) from None


def _telling_columns(rows: Sequence[RosterRow], columns: Columns) -> list[int]:
    """The other columns, but for one that only counts the rows: it changes when a pupil joins."""
    counting = {str(number) for number in range(1, len(rows) + 1)}
    others = set(range(max((len(row.cells) for row in rows), default=0))) - {*columns.name, columns.level}
    return [index for index in sorted(others) if {row.cell(index).rstrip(".") for row in rows} != counting]


def _pupil(row: RosterRow, verdicts: Verdicts, others: Sequence[int]) -> Pupil:
    columns, written = verdicts.columns, verdicts.written(row)
    if len(written) > limits.NAME_LENGTH or written.count("\n") > 1:
        raise BookgenError(say("roster.long_name", start=written.splitlines()[0], most=limits.NAME_LENGTH))
    cell, groups = row.cell(columns.level), {plain(name): name for name in verdicts.stated.groups}
    word = "" if ERROR.fullmatch(cell) and plain(cell) not in groups else plain(cell)
    if word and word not in groups and word not in verdicts.table.words.levels:
        if groups:
            raise BookgenError(say("roster.unknown_group", group=cell, groups=list(groups.values())))
        fault = unknown(say("common.what.level"), cell, (_Shift(EASIER), _Shift(HARDER), *Level))
        raise BookgenError(
            say("roster.unknown_level", unknown=fault, line=verdicts.stated.line(level="none"))
        )
    cells = tuple(filter(None, map(row.cell, others)))
    return Pupil(
        verdicts.name(row),
        "" if word in groups else verdicts.table.words.levels.get(word, ""),
        row.line,
        tuple(sorted({hashlib.sha256(fold(each).encode()).hexdigest()[:4] for each in cells})),
        groups.get(word, ""),
        tuple(filter(None, map(row.cell, columns.name))),
        cells,
    )

"""The columns that a roster is read by: those that the teacher names, and a guess at the rest."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bookgen.exchange.roster_columns import (
    Columns,
    by_content,
    holds_names,
    level_by_heads,
    name_by_heads,
    of_groups,
)
from bookgen.exchange.roster_table import ERROR, RosterRow, RosterTable
from bookgen.exchange.roster_words import plain
from bookgen.model.diagnostics import Diagnostic, Message, Place, note, say, unknown, warning
from bookgen.model.errors import SettingError

#: For `level`: no column.
NO_LEVEL = ("none", "ninguno", "ninguna")
_OR = re.compile(r" (?:or|o) ")


@dataclass(frozen=True)
class Stated:
    """What the config says outright. A column goes by its head, or by its number from 1."""

    name: Sequence[str] = ()
    level: str | None = None
    only: Mapping[str, Sequence[str]] = field(default_factory=dict)
    groups: Sequence[str] = ()
    #: The file as the config has it, for a line that the teacher can copy.
    file: str = ""
    tab: str | None = None
    language: str = "en"

    @property
    def heads(self) -> list[str]:
        named = [*self.name, *_OR.split("".join(self.name[:1])), self.level or "", *self.only]
        return [each for each in named if each and not each.isdecimal() and plain(each) not in NO_LEVEL]

    def line(self, **changes: object) -> str:
        """The setting `roster`, with these changes."""
        now = {"file": self.file, "tab": self.tab, "name": self.name, "level": self.level, "only": self.only}
        return f"roster: {_yaml({key: value for key, value in (now | changes).items() if value})}"


def _yaml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_yaml(key)}: {_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return _yaml(value[0]) if len(value) == 1 else f"[{', '.join(map(_yaml, value))}]"
    is_bare = re.fullmatch(r"\w([\w ./'-]*\w)?", str(value)) and str(value).lower() != "null"
    return str(value) if is_bare else json.dumps(value, ensure_ascii=False)


def column_called(table: RosterTable, written: str, setting: str) -> int:
    if plain(written) in (heads := list(map(plain, table.heads))):
        return heads.index(plain(written))
    if written.isdecimal() and len(written) < 4 and 1 <= int(written) <= table.width:
        return int(written) - 1
    known = [table.called(column) for column in range(table.width)]
    raise SettingError(setting, unknown(say("roster.what.column"), written, known))


def choose_columns(table: RosterTable, rows: Sequence[RosterRow], stated: Stated) -> Columns:
    """A head of one cell says nothing about columns: "Surname, Name" may stand under it, unquoted."""
    cells, has_heads = _cells(table, rows), len(table.heads) > 1
    found = _stated_name(table, stated.name) if stated.name else Columns()
    level = None
    if stated.level is None and stated.groups:
        level = of_groups(table.words, table.heads, cells, stated.groups)
    elif stated.level is not None and (plain(stated.level) not in NO_LEVEL or stated.level in table.heads):
        level = column_called(table, stated.level, "roster.level")
    is_settled = level is not None or stated.level is not None
    if not has_heads and not stated.name:
        found = by_content(table.words, [[] if at == level else each for at, each in enumerate(cells)])
        return replace(found, level=level) if is_settled else found
    rest = [[] if at in found.name else each for at, each in enumerate(cells)]
    levels = (
        Columns(level=level)
        if is_settled
        else level_by_heads(table.words, table.heads if has_heads else (), rest)
    )
    if not stated.name:
        guessed = table.heads_guessed and not any(map(table.words.role_of, table.heads))
        without = [[] if at == levels.level else each for at, each in enumerate(cells)]
        found = (
            by_content(table.words, without)
            if guessed
            else name_by_heads(table.words, table.heads, cells, levels.level)
        )
    return replace(found, level=levels.level, passed=levels.passed)


def _cells(table: RosterTable, rows: Sequence[RosterRow]) -> list[list[str]]:
    columns = ((row.cell(at) for row in rows) for at in range(table.width))
    return [[cell for cell in column if cell and not ERROR.fullmatch(cell)] for column in columns]


def _stated_name(table: RosterTable, parts: Sequence[str]) -> Columns:
    """The first part may be "Nickname or First name"."""
    is_head = plain(parts[0]) in map(plain, table.heads)
    *preferred, first = [parts[0]] if is_head else _OR.split(parts[0], 1)
    columns = [column_called(table, part, "roster.name") for part in (*preferred, first, *parts[1:])]
    return Columns(tuple(columns[len(preferred) :]), preferred=columns[0] if preferred else None)


def name_setting(table: RosterTable, columns: Columns) -> list[str]:
    first, *rest = map(table.called, columns.name)
    return [first if columns.preferred is None else f"{table.called(columns.preferred)} or {first}", *rest]


def about_columns(
    table: RosterTable, rows: Sequence[RosterRow], columns: Columns, stated: Stated
) -> Iterator[Diagnostic]:
    """Which were taken, and where that is a doubtful guess, how to settle it."""

    def named(column: int) -> Message:
        if table.head(column):
            return say("roster.headed", head=table.head(column))
        return say("roster.numbered", number=column + 1)

    parts, place = list(map(named, columns.name)), Place(table.name)
    if columns.preferred is not None:
        parts[0] = say("roster.preferred", preferred=named(columns.preferred), first=parts[0])
    if columns.level is None:
        yield note("roster.columns_no_level", name=parts)
    else:
        yield note("roster.columns", name=parts, level=named(columns.level))
    for column in columns.passed:
        line = stated.line(level=table.called(column))
        yield warning("roster.unused_column", about=place, head=table.head(column), line=line)
    if stated.name:
        return
    line, first = stated.line(name=name_setting(table, columns)), rows[0]
    numbers = stated.line(name=[str(column + 1) for column in columns.name])
    if table.lists > 1:
        yield warning("roster.side_by_side", about=place, lists=table.lists, line=line, first=numbers)
    if table.heads_guessed:
        yield warning("roster.guessed_heads", about=place, heads=list(filter(None, table.heads)), line=line)
    elif not table.heads and _may_be_heads(table, first):
        heads = stated.line(name=[first.cell(column) for column in columns.name])
        text = " ".join(filter(None, first.cells))
        yield warning(
            "roster.maybe_heads", about=Place(table.name, first.line), text=text, heads=heads, line=line
        )
    used = {plain(table.head(column)) for column in columns.name}
    for column, cells in enumerate(_cells(table, rows)):
        is_other = column not in (*columns.name, columns.level, columns.preferred)
        if is_other and plain(table.head(column)) in (*used, "") and holds_names(cells):
            yield warning("roster.more_names", about=place, column=column + 1, name=cells[0], line=line)


def _may_be_heads(table: RosterTable, row: RosterRow) -> bool:
    cells = list(filter(None, row.cells))
    is_data = any(re.search(r"^\d|@", cell) or plain(cell) in table.words.levels for cell in cells)
    return len(cells) > 1 and row.line not in table.typed and not is_data

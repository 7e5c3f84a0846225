"""Which rows of a roster get a sheet, and the reason for each that does not."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from bookgen.exchange.roster_choice import Stated, column_called
from bookgen.exchange.roster_columns import Columns
from bookgen.exchange.roster_rows import BULLET, Doubt, doubts, identity_column, titles
from bookgen.exchange.roster_table import ERROR, RosterRow, RosterTable
from bookgen.exchange.roster_words import head_words, plain
from bookgen.model.diagnostics import Diagnostic, Message, Place, note, say, warning

_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


class Verdicts:
    """Where the config has `only`, no row with a name is left out by guesswork."""

    def __init__(self, table: RosterTable, columns: Columns, stated: Stated) -> None:
        self.table, self.columns, self.stated = table, columns, stated
        self.only = {
            column_called(table, head, "roster.only"): values for head, values in stated.only.items()
        }
        second = next(
            (row for row in table.rows if len(columns.name) == 2 and row.cell(columns.name[1])), None
        )
        self.is_surname_first = len(table.heads) < 2 and second is not None and second.line in table.typed
        self.is_surname_first &= not stated.name
        #: The indexes of the rows that get a sheet.
        self.pupils: list[int] = []
        self._certain: dict[Message, list[RosterRow]] = defaultdict(list)
        self._warnings: list[Diagnostic] = []
        self._identity = identity_column(table, columns)
        self._by_name: dict[str, list[RosterRow]] = defaultdict(list)
        self._doubts = doubts(table, columns, self.written)
        for index, row in enumerate(table.rows):
            if self._is_named(row) and self._passes(row, self._doubts.get(index)) and self._is_new(row):
                self.pupils.append(index)

    @property
    def as_spoken(self) -> Columns:
        """With the name's parts in the order in which a config must give them."""
        return replace(self.columns, name=self.columns.name[::-1]) if self.is_surname_first else self.columns

    def written(self, row: RosterRow) -> str:
        def cell(column: int | None) -> str:
            return "" if ERROR.fullmatch(row.cell(column)) else row.cell(column)

        parts = list(map(cell, self.columns.name))
        if preferred := cell(self.columns.preferred):
            has_surname = len(parts) > 1 and f" {plain(preferred)}".endswith(f" {plain(parts[-1])}")
            parts = [preferred] if has_surname else [preferred, *parts[1:]]
        elif len(parts) == 2 and self.table.heads and plain(parts[0]).endswith(f" {plain(parts[1])}"):
            parts.pop()  # "Name" is the whole name, and "Surname" is there to sort by
        return BULLET.sub("", (", " if self.is_surname_first else " ").join(filter(None, parts)))

    def name(self, row: RosterRow) -> str:
        """ "Surname, Name" as "Name Surname"."""
        written = self.written(row)
        parts = [" ".join(part.split()) for part in written.split(",")]
        if len(parts) == 2 and not _SUFFIX.fullmatch(parts[1]):
            return f"{parts[1]} {parts[0]}".strip()
        return " ".join(written.split())

    @property
    def values_found(self) -> list[str]:
        found = dict.fromkeys(row.cell(column) for column in self.only for row in self.table.rows)
        return list(filter(None, found))[:12]

    def told(self) -> Iterator[Diagnostic]:
        table, over = self.table, list[RosterRow]()
        for row in table.above:
            if self._could_be_a_pupil(row):
                yield warning("roster.above_heads", self._at(row), text=self._text(row))
            else:
                over.append(row)
        reasons = {say("roster.why.above"): over, say("roster.why.comment"): table.comments} | self._certain
        for why, rows in reasons.items():
            if rows:
                named = [say("roster.on_line", text=self._text(row), line=row.line) for row in rows]
                yield note("roster.left_out", why=why, rows=named)
        yield from self._warnings

    def _could_be_a_pupil(self, row: RosterRow) -> bool:
        is_full = sum(map(bool, row.cells)) >= sum(map(bool, self.table.heads))
        is_title = 0 in dict(
            titles(self.table.words, [row, *self.table.rows], self.columns.name, has_heads=False)
        )
        return is_full and not is_title and not any(map(self.table.words.role_of, row.cells))

    def _text(self, row: RosterRow) -> str:
        has_name = row.line >= self.table.rows[0].line and any(map(str.isalpha, self.name(row)))
        return self.name(row) if has_name else " ".join(" ".join(row.cells).split())

    def _at(self, row: RosterRow) -> Place:
        return Place(self.table.name, row.line)

    def _is_named(self, row: RosterRow) -> bool:
        heads = [plain(self.table.head(at)) for at in self.columns.name[: len(self.table.heads)]]
        if any(heads) and heads == [plain(row.cell(at)) for at in self.columns.name[: len(heads)]]:
            self._certain[say("roster.why.heads")].append(row)
        elif any(map(str.isalpha, self.written(row))):
            return True
        elif (
            not self.written(row)
            and sum(map(bool, row.cells)) == 1
            and "".join(row.cells).rstrip(".").isdecimal()
        ):
            self._certain[say("roster.why.number")].append(row)
        elif self._meets_only(row):
            self._warnings.append(warning("roster.no_name", self._at(row), text=self._text(row)))
        return False

    def _meets_only(self, row: RosterRow) -> bool:
        for column, values in self.only.items():
            if plain(row.cell(column)) not in map(plain, values):
                self._certain[say("roster.why.only")].append(row)
                return False
        return True

    def _passes(self, row: RosterRow, doubt: Doubt | None) -> bool:
        if not self._meets_only(row):
            return False
        if doubt is None or doubt.column in self.only:
            return True
        is_out = doubt.is_out and not self.only
        if doubt.column is None:
            self._warnings.append(
                warning(
                    "roster.no_pupil" if is_out else "roster.odd_pupil", self._at(row), text=self._text(row)
                )
            )
            return not is_out
        head, cell = self.table.called(doubt.column), row.cell(doubt.column)
        sound = (
            each
            for at, each in enumerate(self.table.rows)
            if self._doubts.get(at, (0, None))[1] != doubt.column
        )
        values = list(dict.fromkeys(each.cell(doubt.column) for each in sound))
        line = self.stated.line(only={**self.stated.only, head: values[:12]})
        self._warnings.append(
            warning(
                "roster.marked_out" if is_out else "roster.marked_odd",
                self._at(row),
                text=self._text(row),
                cell=cell,
                line=line,
            )
        )
        return not is_out

    def _is_new(self, row: RosterRow) -> bool:
        """A list may have a row for each of a pupil's classes, or parents."""
        namesakes = self._by_name[plain(self.name(row))]
        for first in namesakes:
            is_same = row.cell(self._identity) and plain(row.cell(self._identity)) == plain(
                first.cell(self._identity)
            )
            if is_same and plain(row.cell(self.columns.level)) in ("", plain(first.cell(self.columns.level))):
                self._certain[say("roster.why.again")].append(row)
                return False
            if is_same or self._differ_in_parents(row, first):
                self._warnings.append(
                    warning("roster.twice", self._at(row), text=self._text(row), first=first.line)
                )
                return False
        namesakes.append(row)
        return True

    def _differ_in_parents(self, row: RosterRow, other: RosterRow) -> bool:
        heads = [
            head_words(head) for at, head in enumerate(self.table.heads) if row.cell(at) != other.cell(at)
        ]
        return bool(heads) and all(map(self.table.words["head.parent"].search, heads))

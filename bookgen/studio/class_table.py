"""A roster as the studio's table shows it, what each correction makes of it, and the settings that say so."""

import csv
import io
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from bookgen.exchange.roster_choice import NO_LEVEL, Stated, name_setting
from bookgen.exchange.roster_columns import Columns
from bookgen.exchange.roster_table import ERROR, RosterRow, RosterTable
from bookgen.exchange.roster_verdicts import Verdicts
from bookgen.exchange.roster_words import level_meant, plain
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.projects import ProjectStore, version_of
from bookgen.studio.words import Json

#: The head of a copy's last column, which says "yes" or "no". The table shows it as ticks.
TICKS = "Gets a sheet"


def is_corrected_copy(path: Path) -> bool:
    """One that `ClassList.copied` wrote. Its name comes from its contents, so no other ever has it."""
    return bool(re.fullmatch(r".*-corrected-[0-9a-f]{6}\.csv", path.name))


@dataclass(frozen=True)
class ClassList:
    table: RosterTable
    columns: Columns
    stated: Stated
    #: As the config has them written.
    groups: Json

    @cached_property
    def verdicts(self) -> Verdicts:
        return Verdicts(self.table, self.columns, self.stated)

    @property
    def width(self) -> int:
        return self.table.width - (TICKS in self.table.heads[-1:])

    @property
    def group_names(self) -> list[str]:
        """In the roster's first spelling, unless the config has another."""
        cells = (self.table.rows[index].cell(self.columns.level) for index in self.verdicts.pupils)
        found = {
            plain(cell): " ".join(cell.split()) for cell in reversed(list(cells)) if not ERROR.fullmatch(cell)
        }
        spelt = {plain(name): name for name in self.groups}
        return sorted((spelt.get(key, cell) for key, cell in found.items() if key), key=plain)

    def shown(self) -> Json:
        """`roles` has "name", "preferred", "surname", "group", "only" or "" for each column."""
        table, columns, only = self.table, self.columns, self.verdicts.only
        roles = dict.fromkeys(only, "only") | {columns.level: "group", columns.preferred: "preferred"}
        for place, column in enumerate(self.verdicts.as_spoken.name):
            roles[column] = (
                "surname" if place and table.words.role_of(table.head(column)) != "middle" else "name"
            )
        filters = [
            {
                "column": column,
                "values": [{"value": v, "on": plain(v) in map(plain, values)} for v in self._values(column)],
            }
            for column, values in only.items()
            if column < self.width
        ]
        return {
            "file": Path(self.stated.file).name,
            "heads": [table.head(column) for column in range(self.width)],
            "rows": [[row.cell(column) for column in range(self.width)] for row in table.rows],
            "names": list(map(self.verdicts.name, table.rows)),
            "roles": [roles.get(column, "") for column in range(self.width)],
            "left_out": sorted({*range(len(table.rows))} - {*self.verdicts.pupils}),
            "filters": filters,
            "groups": [{"name": name, "level": self._level_of(name)} for name in self.group_names],
        }

    def _values(self, column: int) -> list[str]:
        return sorted({plain(row.cell(column)): row.cell(column) for row in self.table.rows}.values())

    def _level_of(self, name: str) -> str:
        written = self.groups.get(name, name)
        if isinstance(written, dict) and "puzzles" in written:
            return "own"
        return level_meant(str(written.get("level") if isinstance(written, dict) else written)) or "usual"

    def settings(self) -> list[Json]:
        """The changes that make a config read the list so."""
        table, columns = self.table, self.verdicts.as_spoken
        name = name_setting(table, columns)
        only = {table.called(column): list(values) for column, values in self.verdicts.only.items()}
        roster = {
            "file": self.stated.file,
            "tab": self.stated.tab,
            "name": name if name[1:] else name[0],
            "level": NO_LEVEL[0] if columns.level is None else table.called(columns.level),
            "only": {head: values if values[1:] else values[0] for head, values in only.items()} or None,
        }
        names = self.group_names
        # A group that nobody is in goes, unless that would lose puzzles that the teacher has chosen.
        spare = [name for name in self.groups if name not in names and self._level_of(name) != "own"]
        needed = self.groups or any(plain(name) not in self.table.words.levels for name in names)
        return [
            {"path": ["sheets"], "value": None},
            *({"path": ["roster", key], "value": value} for key, value in roster.items()),
            *({"path": ["groups", name], "value": None} for name in spare),
            *(
                {"path": ["groups", n], "value": {"level": self._level_of(n)}}
                for n in names
                if needed and n not in self.groups
            ),
        ]

    def with_role(self, column: int, role: str) -> Self:
        """Only one column has the groups, and one the preferred names."""
        is_single = role in ("group", "preferred")
        roles = ["" if is_single and each == role else each for each in self.shown()["roles"]]
        roles[column] = role

        def having(*wanted: str) -> list[int]:
            return [at for one in wanted for at, each in enumerate(roles) if each == one]

        if not (name := having("name", "surname")):
            raise BookgenError(say("classroom.no_name_column"))
        level, preferred = (next(iter(having(each)), None) for each in ("group", "preferred"))
        columns = Columns(tuple(name), level, preferred)
        named = replace(
            self, columns=columns, stated=replace(self.stated, name=name_setting(self.table, columns))
        )
        if role != "only":
            return named.with_only(column, None)
        cells = {plain(self.table.rows[index].cell(column)) for index in self.verdicts.pupils}
        return named.with_only(
            column, [value for value in self._values(column) if plain(value) in cells] or None
        )

    def with_only(self, column: int, values: list[str] | None) -> Self:
        if values == []:
            raise BookgenError(say("studio.no_pupils"))
        only = {
            self.table.called(at): each
            for at, each in (self.verdicts.only | {column: values}).items()
            if each
        }
        return replace(self, stated=replace(self.stated, only=only))

    def with_cell(self, index: int, column: int, text: str) -> Self:
        """One past the last row adds a pupil, who has what the filters ask for."""
        rows, only = list(self.table.rows), self.verdicts.only
        if index >= len(rows):
            index = len(rows)
            rows.append(
                RosterRow(rows[-1].line + 1, [only.get(at, [""])[0] for at in range(self.table.width)])
            )
        cells = [
            " ".join(text.split()) if at == column else rows[index].cell(at) for at in range(self.table.width)
        ]
        rows[index] = RosterRow(rows[index].line, cells)
        return replace(self, table=replace(self.table, rows=rows))

    def with_tick(self, index: int, has_sheet: bool) -> Self:
        """From now on the ticks alone say who gets a sheet."""
        pupils = {*self.verdicts.pupils} - {index} | ({index} if has_sheet else set())
        if not pupils:
            raise BookgenError(say("studio.no_pupils"))
        rows = [
            RosterRow(row.line, [*map(row.cell, range(self.width)), "yes" if at in pupils else "no"])
            for at, row in enumerate(self.table.rows)
        ]
        name = name_setting(self.table, self.verdicts.as_spoken)
        return replace(
            self,
            table=replace(self.table, heads=[*map(self.table.head, range(self.width)), TICKS], rows=rows),
            columns=self.verdicts.as_spoken,
            stated=replace(self.stated, name=name, only={TICKS: ["yes"]}),
        )

    def copied(self, store: ProjectStore, project: str) -> Self:
        """Every column of the copy has a head of its own, so that no row is taken for the heads."""
        called = map(self.table.called, range(self.table.width))
        heads = [f"Column {head}" if head.isdecimal() else head for head in called]
        heads = [head.lstrip("# ") or "No." for head in heads]
        target = io.StringIO()
        writer = csv.writer(target, lineterminator="\n", quoting=csv.QUOTE_ALL)
        writer.writerows([heads, *(map(row.cell, range(len(heads))) for row in self.table.rows)])
        stem = Path(self.stated.file).stem.partition("-corrected")[0]
        name = f"{stem}-corrected-{version_of(target.getvalue())[:6]}.csv"
        file = store.add_file(project, name, target.getvalue().encode("utf-8-sig"))
        columns, table = self.verdicts.as_spoken, replace(self.table, heads=heads)
        only = {heads[column]: values for column, values in self.verdicts.only.items()}
        stated = replace(self.stated, file=file, tab=None, only=only, name=name_setting(table, columns))
        return replace(self, table=table, columns=columns, stated=stated)

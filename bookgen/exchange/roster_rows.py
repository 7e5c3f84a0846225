"""Which rows of a roster are no pupils. A guess here is always told to the teacher."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bookgen.exchange.roster_columns import Columns
from bookgen.exchange.roster_table import ERROR, RosterRow, RosterTable
from bookgen.exchange.roster_words import RosterWords, head_words, plain

BULLET = re.compile(r"^(\d{1,4}(\.-|[.):]| -)? +|\d{1,4}[.)]|[-–•*·] +)(?=[^\W\d_])")


class Doubt(NamedTuple):
    #: Whether the row is thought to be no pupil, or is only odd.
    is_out: bool
    #: The column that says so, unless it is the name.
    column: int | None = None


def _is_anothers(table: RosterTable, head: str) -> bool:
    return any(table.words[f"head.{whose}"].search(head) for whose in ("parent", "other"))


def identity_column(table: RosterTable, columns: Columns) -> int | None:
    """The one that tells one person from another: a number if there is one, or else an address."""
    others = [at for at in range(table.width) if at not in (*columns.name, columns.level)]
    own = [at for at in others if not _is_anothers(table, head_words(table.head(at)))]
    filled = [at for at in own if 3 * sum(bool(row.cell(at)) for row in table.rows) >= len(table.rows)]
    found = [at for at in filled if table.words["head.id"].search(head_words(table.head(at)))]
    found += [at for at in filled if table.words["head.email"].search(head_words(table.head(at)))]
    found += [at for at in filled if not table.head(at) and any("@" in row.cell(at) for row in table.rows)]
    return found[0] if found else None


def doubts(table: RosterTable, columns: Columns, written: Callable[[RosterRow], str]) -> dict[int, Doubt]:
    """By the row's index. Of several about one row, the first that leaves it out."""
    found: dict[int, Doubt] = {}
    for index, doubt in (
        *_by_values(table, columns),
        *_summaries(table, columns, written),
        *titles(table.words, table.rows, columns.name, has_heads=bool(table.heads)),
    ):
        if index not in found or doubt.is_out > found[index].is_out:
            found[index] = doubt
    return found


def _by_values(table: RosterTable, columns: Columns) -> Iterator[tuple[int, Doubt]]:
    """Staff, and pupils who have left."""
    for at in sorted({*range(table.width)} - {*columns.name, columns.level, columns.preferred}):
        head, values = head_words(table.head(at)), [plain(row.cell(at)[:80]) for row in table.rows]
        has_roles = bool(
            table.words["head.role"].fullmatch(head) or any(map(table.words.names_a_pupil, values))
        )
        has_states = bool(
            table.words["head.status"].fullmatch(head) or any(map(table.words["here"].fullmatch, values))
        )
        usual = Counter(values).most_common(1)[0][0]
        for index, value in enumerate(values):
            is_staff = table.words["staff"].fullmatch(value) and (
                has_roles or (value != usual and not _is_anothers(table, head))
            )
            is_gone = table.words["gone"].fullmatch(value) or (
                has_states and table.words["maybe_gone"].fullmatch(value)
            )
            is_known = (
                not value
                or value == usual
                or table.words.names_a_pupil(value)
                or table.words["here"].fullmatch(value)
            )
            if is_staff or is_gone:
                yield index, Doubt(has_roles if is_staff else has_states, at)
            elif (has_roles or has_states) and not is_known:
                yield index, Doubt(False, at)


def _is_summary(known: RosterWords, name: str) -> bool:
    words = {word for word in head_words(name).split() if not word.isdecimal()}
    summary = known.listed("summary")
    is_known = words & summary and words <= summary | known.listed("beside_summary")
    return bool(is_known) and words != {"maximo"}  # which is a name


def _summaries(
    table: RosterTable, columns: Columns, written: Callable[[RosterRow], str]
) -> Iterator[tuple[int, Doubt]]:
    """In any language, such a row has marks, but lacks the surname or the address that the pupils have."""
    known = {index for index, row in enumerate(table.rows) if _is_summary(table.words, written(row))}
    yield from ((index, Doubt(True)) for index in known)
    rows = {index: row for index, row in enumerate(table.rows) if index not in known}
    identity = identity_column(table, columns)
    expected = [*columns.name[:1], *columns.name[1:][-1:], *([] if identity is None else [identity])]
    usual = [at for at in expected if 2 * sum(bool(row.cell(at)) for row in rows.values()) >= len(rows)]
    for index, row in rows.items():
        lacks = [at for at in usual if not row.cell(at)] if len(table.heads) > 1 else []
        marks = (cell for at, cell in enumerate(row.cells) if at > max(expected) and at != columns.level)
        if lacks and any(cell[:1].isdecimal() for cell in marks):
            yield index, Doubt(len(lacks) > 1)
        elif any(ERROR.fullmatch(row.cell(at)) for at in columns.name):
            yield index, Doubt(False)


def titles(
    words: RosterWords, rows: Sequence[RosterRow], parts: Sequence[int], *, has_heads: bool
) -> Iterator[tuple[int, Doubt]]:
    """Titles above the pupils and totals below them have what most rows lack: a number or a word such as
    "class" in place of the name. Among the pupils, such a row is only odd, unless it has both."""
    title = re.compile(f"^{words['title_start'].pattern}|{words['title_end'].pattern}$|:")

    def signs(row: RosterRow) -> list[object]:
        name = BULLET.sub("", " ".join(map(row.cell, parts)).strip())
        # "Ana 2" is a second Ana.
        return [re.search(r"\d", re.sub(r" \(?\d{1,3}\)?$", "", name)), title.search(plain(name))]

    table = [signs(row) for row in rows]
    rare = [at for at, sign in enumerate(zip(*table, strict=True)) if 2 * sum(map(bool, sign)) <= len(rows)]
    counts = [sum(bool(found[sign]) for sign in rare) for found in table]
    inside = [index for index, row in enumerate(rows) if not counts[index] and any(map(row.cell, parts))]
    start, end = inside[0] if inside and not has_heads else 0, inside[-1] + 1 if inside else len(rows)
    for index, count in enumerate(counts):
        if count:
            yield index, Doubt(count > 1 or not start <= index < end)

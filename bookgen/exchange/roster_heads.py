"""Which row of a roster holds the heads, and whether several lists stand side by side under them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bookgen.exchange.roster_columns import is_wordy
from bookgen.exchange.roster_table import RosterRow, RosterTable
from bookgen.exchange.roster_words import plain

#: The heads are looked for among this many rows.
_TOP_ROWS = 20


def with_heads(table: RosterTable, stated: Sequence[str]) -> RosterTable:
    """`stated` are the heads that the teacher has named."""
    rows, wanted = table.rows, set(map(plain, stated))
    # A column that says "student" beside one name after another holds roles, and no head.
    different = {tuple(map(plain, row.cells)) for row in rows if sum(map(bool, row.cells)) > 1}
    roles = Counter(
        (at, cell) for row in different for at, cell in enumerate(row) if table.words.names_a_pupil(cell)
    )

    def score(row: RosterRow) -> tuple[int, int]:
        cells = list(map(plain, row.cells))
        heads = [c for at, c in enumerate(cells) if table.words.role_of(row.cells[at]) and roles[at, c] < 2]
        is_data = heads in (["first"], ["middle"], ["last"]) or any("@" in cell for cell in cells)
        return len(wanted & {*cells}), 0 if is_data and len(heads) < 2 else len(heads)

    # A title such as "Pupils" can pass for a head, so the fullest of the best rows wins.
    best = max(rows[:_TOP_ROWS], key=lambda row: (score(row), sum(map(bool, row.cells)) > 1), default=None)
    if best and any(score(best)):
        at = rows.index(best)
        while (
            len(rows) > at + 1 and score(rows[at + 1]) == score(best) and _is_only_heads(table, rows[at + 1])
        ):
            at += 1
        return replace(table, heads=rows[at].cells, rows=rows[at + 1 :], above=rows[:at])
    top = next((at for at, row in enumerate(rows[:_TOP_ROWS]) if sum(map(bool, row.cells)) > 1), None)
    if top is not None and _stands_out(table, rows[top], rows[top + 1 :]):
        return replace(
            table, heads=rows[top].cells, rows=rows[top + 1 :], above=rows[:top], heads_guessed=True
        )
    return table


def _is_only_heads(table: RosterTable, row: RosterRow) -> bool:
    return all(table.words.role_of(cell) for cell in row.cells if cell)


def _stands_out(table: RosterTable, first: RosterRow, rest: Sequence[RosterRow]) -> bool:
    """Whether it is all words, with one over a column that has only numbers, codes or addresses."""
    cells = list(filter(None, first.cells))
    if len(rest) < 2 or not all(is_wordy(cell) and plain(cell) not in table.words.levels for cell in cells):
        return False
    return any(
        head and all(row.cell(at) and not is_wordy(row.cell(at)) for row in rest)
        for at, head in enumerate(first.cells)
    )


def one_under_another(table: RosterTable) -> RosterTable:
    """Lists stand side by side if the same heads, a name's among them, come again and again."""
    heads = list(map(plain, table.heads))
    first = next((at for at, head in enumerate(heads) if head and head in heads[at + 1 :]), None)
    if first is None or any(heads[:first]):
        return table
    spans = list(pairwise([*(at for at, head in enumerate(heads) if head == heads[first]), table.width]))
    # Any further columns belong to no list.
    spans[-1] = spans[-1][0], spans[-1][0] + len("\n".join(heads[slice(*spans[0])]).rstrip().split("\n"))
    own = {"\n".join(heads[start:end]).rstrip() for start, end in spans}
    if len(own) > 1 or not any(table.words.role_of(head) not in (None, "level") for head in table.heads):
        return table
    rows = [RosterRow(row.line, row.cells[start:end]) for start, end in spans for row in table.rows]
    return replace(
        table,
        heads=table.heads[slice(*spans[0])],
        rows=[row for row in rows if any(row.cells)],
        lists=len(spans),
    )

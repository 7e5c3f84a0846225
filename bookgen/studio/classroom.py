"""A class list as a table that the teacher can correct.

The table and the corrections are noted beside the project. The config gets a plain roster, with one column
of names and one of levels, which the command reads without guessing.
"""

import csv
import io
from collections import Counter
from pathlib import Path

from bookgen.exchange.roster import columns_of, headed
from bookgen.exchange.roster_choice import Stated
from bookgen.exchange.roster_columns import Columns, level_words
from bookgen.exchange.roster_table import table_of_text
from bookgen.exchange.roster_verdicts import Verdicts
from bookgen.host.text import decode, read_text
from bookgen.locales import fold
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.projects import ProjectStore, version_of
from bookgen.studio.words import Json


def table_from(data: bytes, name: str) -> Json:
    if len(data) > limits.ROSTER_BYTES:
        raise BookgenError(say("studio.upload_size", name=name, most=limits.ROSTER_BYTES / 1e6))
    return _guessed(decode(data, name), name)


def _guessed(text: str, name: str) -> Json:
    """`roles` has "name", "surname", "group" or "" for each column; `levels` what each group is given."""
    table = headed(table_of_text(text, name), Stated())
    try:
        columns = columns_of(table, Stated())
    except BookgenError:
        columns = Columns((0,))
    verdicts, width = Verdicts(table, columns, Stated()), table.width
    order = columns.name[::-1] if verdicts.is_surname_first else columns.name
    roles = [""] * width
    for column in order:
        roles[column] = "surname" if order[1:] and column == order[-1] else "name"
    if columns.level is not None:
        roles[columns.level] = "group"
    cells = {cell for row in table.rows for cell in row.cells}
    return {
        "heads": list(map(table.head, range(width))),
        "rows": [list(map(row.cell, range(width))) for row in table.rows],
        "roles": roles,
        "left_out": sorted({*range(len(table.rows))} - {*verdicts.pupils}),
        "levels": {cell: level_words()[fold(cell)] for cell in sorted(cells) if fold(cell) in level_words()},
    }


def table_of(store: ProjectStore, project: str, path: Path) -> Json:
    """As the teacher left it, unless the roster has been changed in another program since."""
    text = read_text(store.files, path, limits.ROSTER_BYTES, say("files.what.roster"))
    noted = store.recall(project, f"class-{version_of(text)}")
    return noted or _guessed(text, path.name)


def save_table(store: ProjectStore, project: str, table: Json) -> str:
    """Each state of the roster has a file of its own, so that Undo can go back to it. Returns its path."""
    roles, levels = table["roles"], table["levels"]

    def cells(row: list[str], *wanted: str) -> str:
        found = (cell for role in wanted for cell, its in zip(row, roles, strict=True) if its == role)
        return " ".join(" ".join(found).split())

    rows = [row for index, row in enumerate(table["rows"]) if index not in table["left_out"]]
    pupils = [(name, row) for row in rows if (name := cells(row, "name", "surname"))]
    if not pupils:
        raise BookgenError(say("studio.no_pupils"))
    uses, target = Counter(name for name, _ in pupils), io.StringIO()
    writer = csv.writer(target, lineterminator="\n")
    writer.writerow(("Name", "Level", "Note"))
    for name, row in pupils:  # the other cells are what tells two pupils of one name apart
        writer.writerow((name, levels.get(cells(row, "group"), ""), cells(row, "") if uses[name] > 1 else ""))
    store.remember(project, f"class-{version_of(target.getvalue())}", table)
    return store.add_file(project, "class.csv", target.getvalue().encode())

"""A class list as a table that the teacher can correct.

The table is read from the config and the teacher's own file, and a correction becomes settings: `roster` and
`groups`. Only what no setting can say, an edited cell or a single row, makes a corrected copy of the file.
Each copy takes the place of the one before, which only the open page then holds, for Undo.
"""

from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from bookgen.config.common import parse_language
from bookgen.config.pupils import RosterSetting
from bookgen.exchange.roster import columns_of, headed
from bookgen.exchange.roster_choice import NO_LEVEL, Stated
from bookgen.exchange.roster_columns import Columns
from bookgen.exchange.roster_table import table_in
from bookgen.exchange.roster_words import plain
from bookgen.host.text import read_bytes
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.arguments import file_in
from bookgen.studio.class_table import TICKS, ClassList, is_corrected_copy
from bookgen.studio.projects import ProjectStore
from bookgen.studio.words import Json
from bookgen.studio.yaml_text import read_data


def class_list(store: ProjectStore, data: Json, dropped: str = "") -> ClassList:
    """As the config has it. Of a file that has just been `dropped`, as far as the config's settings fit."""
    written: Any = (
        data.get("roster") if isinstance(data.get("roster"), dict) else {"file": data.get("roster")}
    )
    written = written | {"file": dropped} if dropped else written
    groups: Any = data.get("groups") if isinstance(data.get("groups"), dict) else {}
    try:
        given = TypeAdapter(RosterSetting).validate_python(
            written, context={"folder": store.root, "files": store.files}
        )
        language = parse_language(data.get("language") or "en")
    except ValueError:
        raise BookgenError(say("studio.mend_first")) from None
    stated = Stated(given.name, given.level, given.only, tuple(groups), written["file"], given.tab, language)
    if dropped:  # numbers fit any file, and ticks no other
        level = (
            None if plain(given.level or "") in NO_LEVEL or (given.level or "").isdecimal() else given.level
        )
        name = () if any(map(str.isdecimal, given.name)) else given.name
        only = {head: values for head, values in given.only.items() if head != TICKS and not head.isdecimal()}
        stated = replace(stated, name=name, level=level, only=only)
    contents = read_bytes(store.files, given.file, limits.ROSTER_BYTES, say("files.what.roster"))
    bare = Stated(groups=stated.groups, file=stated.file)
    for each in (stated, replace(bare, tab=stated.tab), bare):
        with suppress(BookgenError):
            table = headed(table_in(contents, given.file.name, each.tab, language), each)
            found = ClassList(table, columns_of(table, each), each, groups)
            if found.verdicts.pupils or not dropped:
                return found
    # What is unclear is no error here: it is for the teacher to correct.
    table = headed(table_in(contents, given.file.name, language=language), bare)
    return ClassList(table, Columns((0,)), bare, groups)


def corrected(store: ProjectStore, project: str, data: Json, change: Json) -> Json:
    """The `changes` to the config; and if a pupil's name is another now, `renamed`: the old and the new."""
    if isinstance(name := change.get("name"), str) and isinstance(packed := change.get("data"), str):
        contents = file_in(packed, name, limits.ROSTER_BYTES)
        headed(table_in(contents, name), Stated())  # what is no list is not kept
        return {"changes": class_list(store, data, store.add_file(project, name, contents)).settings()}
    now, renamed = class_list(store, data), None
    match change:
        case {"column": int(column), "role": str(role)} if 0 <= column < now.width:
            new = now.with_role(column, role)
        case {"column": int(column), "only": list(values)} if 0 <= column < now.width:
            new = now.with_only(column, list(map(str, values)))
        case {"row": int(row), "sheet": bool(has_sheet)} if 0 <= row < len(now.table.rows):
            new = now.with_tick(row, has_sheet).copied(store, project)
        case {"row": int(row), "column": int(column), "text": str(text)} if row >= 0:
            new = now.with_cell(row, column, text).copied(store, project)
            if row in now.verdicts.pupils and row in new.verdicts.pupils:
                names = [each.verdicts.name(each.table.rows[row]) for each in (now, new)]
                renamed = names if names[0] != names[1] else None
        case _:
            raise BookgenError(say("studio.bad_message"))
    return {"changes": new.settings(), "renamed": renamed}


def put_away(store: ProjectStore, project: str, before: str, after: str) -> Json | None:
    """If the config has gone from one corrected copy to another, removes the first, unless another project
    uses it. Returns its `name` and `data`, to be uploaded again if Undo leads back to it."""
    with suppress(BookgenError, OSError):
        old, new = (_copy_in(store, project, text) for text in (before, after))
        if old and new and not any(old.name in (store.read(each) or "") for each in store.names()):
            data = store.files.read(old)
            store.inside(old).unlink()
            return {"name": old.name, "data": b64encode(data).decode()}
    return None


def _copy_in(store: ProjectStore, project: str, text: str) -> Path | None:
    roster = read_data(text).get("roster")
    path = store.root / str(roster.get("file") if isinstance(roster, dict) else roster)
    is_own = path.parent == store.own_files(project) and is_corrected_copy(path)
    return path if is_own and store.files.is_file(path) else None

"""Other people's puzzle files. The format is told from the contents, never from the file's name."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from bookgen.exchange.cells import USUAL_KIND, ExpectedBoards, expect
from bookgen.exchange.entry import PuzzleEntry
from bookgen.exchange.json_puzzles import read_json
from bookgen.exchange.plain import read_plain
from bookgen.host.files import Files
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError


def read_puzzles(
    path: Path | str, files: Files, *, kind: str = USUAL_KIND, size: int | None = None
) -> list[PuzzleEntry]:
    text = read_text(files, path, limits.IMPORT_BYTES, say("files.what.puzzles"))
    return parse_puzzles(text, str(path), kind=kind, size=size)


def parse_puzzles(
    text: str, name: str, *, kind: str = USUAL_KIND, size: int | None = None
) -> list[PuzzleEntry]:
    """An entry for each puzzle, sound or not, in order; a BookgenError if there is none. `kind` and `size`
    are for bare cells: a record, or a table with a column of kinds, says what it is."""
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))  # text from an argument has not been through `decode`
    if len(text) > limits.IMPORT_BYTES or text.count("\n") > limits.IMPORT_LINES:
        megabytes = limits.IMPORT_BYTES // 10**6
        raise BookgenError(say("exchange.too_long", lines=limits.IMPORT_LINES, megabytes=megabytes), at=name)
    entries = list(islice(_entries(text, name, expect(kind, size)), limits.IMPORT_PUZZLES + 1))
    if len(entries) > limits.IMPORT_PUZZLES:
        raise BookgenError(say("exchange.too_many", most=limits.IMPORT_PUZZLES), at=name)
    if not entries:
        raise BookgenError(say("exchange.none_found"), at=name)
    return entries


def _entries(text: str, name: str, expected: ExpectedBoards) -> Iterable[PuzzleEntry]:
    if re.match(r"\s*<[?!a-zA-Z]", text):
        from bookgen.exchange.opensudoku import read_opensudoku

        return read_opensudoku(text, name, expected)
    return read_json(text, name, expected) or read_plain(text, name, expected)

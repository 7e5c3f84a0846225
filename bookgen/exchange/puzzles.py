"""Other people's puzzle files. The format is told from the contents, never from the file's name."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from bookgen.exchange.cells import USUAL_KIND, Expected, expect
from bookgen.exchange.plain import read_plain
from bookgen.exchange.read_puzzle import ReadPuzzle
from bookgen.exchange.structured import read_json
from bookgen.host.files import Files
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

__all__ = ["ReadPuzzle", "parse_puzzles", "read_puzzles"]


def read_puzzles(
    path: Path | str, files: Files, *, kind: str = USUAL_KIND, size: int | None = None
) -> list[ReadPuzzle]:
    return parse_puzzles(
        read_text(files, path, limits.IMPORT_BYTES, say("files.what.puzzles")),
        str(path),
        kind=kind,
        size=size,
    )


def parse_puzzles(
    text: str, name: str, *, kind: str = USUAL_KIND, size: int | None = None
) -> list[ReadPuzzle]:
    """An entry for each puzzle, sound or not, in order; a BookgenError if there is none. `kind` and `size`
    are for bare cells: a record, or a table with a column of kinds, says what it is."""
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    if len(text) > limits.IMPORT_BYTES or text.count("\n") > limits.IMPORT_LINES:
        raise BookgenError(
            f"{name}: a puzzle file may have {limits.IMPORT_LINES:,} lines and "
            f"{limits.IMPORT_BYTES // 10**6} MB. Split it."
        )
    entries = list(islice(_entries(text, name, expect(kind, size)), limits.IMPORT_PUZZLES + 1))
    if len(entries) > limits.IMPORT_PUZZLES:
        raise BookgenError(f"{name}: a file may have {limits.IMPORT_PUZZLES:,} puzzles. Split it.")
    if not entries:
        raise BookgenError(
            f'{name}: found no puzzle. Write one as a line of 81 digits, or as 9 rows, with "." for each '
            "empty cell."
        )
    return entries


def _entries(text: str, name: str, expected: Expected) -> Iterable[ReadPuzzle]:
    if re.match(r"\s*<[?!a-zA-Z]", text):
        from bookgen.exchange.opensudoku import read_opensudoku

        return read_opensudoku(text, name, expected)
    return read_json(text, name, expected) or read_plain(text, name, expected)

"""The one place where users' text files are read, however their editor or spreadsheet saved them."""

import re
import unicodedata
from pathlib import Path
from typing import Any, BinaryIO

from bookgen.host.files import Files
from bookgen.model.diagnostics import Message, Place, say
from bookgen.model.errors import BookgenError

# Puzzles and short lists of names look like noise to charset_normalizer. So it is given no sample to judge,
# and takes the encoding of the byte order mark, or else the first in which all the bytes are valid.
_USUAL: dict[str, Any] = {
    "cp_isolation": ["utf_8", "utf_16", "utf_32", "cp1252"],
    "steps": 1,
    "chunk_size": 0,
}
# Nearly any bytes are valid UTF-16, so without a mark it is a choice only for a file that has a zero byte.
_WIDE = {"cp_isolation": [*_USUAL["cp_isolation"], "utf_16_le", "utf_16_be"], "threshold": 100}
_OTHER_FORMATS = {
    b"PK\x03\x04": say("files.format.zip"),
    b"\xd0\xcf\x11\xe0": say("files.format.office"),
    b"%PDF-": say("files.format.pdf"),
    b"{\\rtf": say("files.format.rtf"),
    b"\x89PNG": say("files.format.picture"),
    b"\xff\xd8\xff": say("files.format.picture"),
}
_ADVICE = say("files.save_as_text")
# An accented letter or a curly quote in UTF-8. Damaged UTF-8 would pass for Windows-1252, with these garbled.
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# No writing piles so many accents on a letter, and composing them takes time as the square of their number.
_SIGNS = re.compile(r"[^\w\s\0-\x7f]{100}")
_LINE_END = re.compile("(?<!\r)\r+\n|[\r\x85\u2028\u2029]")


def read_text(files: Files, path: Path | str, most: int, what: Message) -> str:
    """The file's text, if it has at most `most` bytes. `what` names it, with no article: "roster"."""
    return decode(read_bytes(files, Path(path), most, what), str(Path(path)))


def read_bytes(files: Files, path: Path, most: int, what: Message) -> bytes:
    try:
        if files.is_folder(path):
            raise BookgenError(say("files.folder", what=what), at=path)
        return _within(files.read(path, most + 1), str(path), most, what)
    except FileNotFoundError:
        raise BookgenError(say("files.missing", what=what), at=path) from None
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        cause = getattr(error, "strerror", None) or str(error)
        raise BookgenError(say("files.unreadable", what=what, cause=cause), at=path) from None


def read_stream(file: BinaryIO, name: str, most: int, what: Message) -> str:
    """As `read_text`, for an open file. It never reads far past the limit, so an endless pipe is refused."""
    return decode(_within(file.read(most + 1), name, most, what), name)


def _within(data: bytes, name: str, most: int, what: Message) -> bytes:
    if len(data) > most:
        limit = f"{most / 1e6:g} MB" if most >= 1e6 else f"{most / 1e3:g} kB"
        raise BookgenError(say("files.too_large", what=what, limit=limit), at=name)
    return data


def decode(data: bytes, name: str) -> str:
    """The text, with composed accents, no BOM, and "\\n" for every line end."""
    for start, other in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise BookgenError(say("files.other_format", format=other, advice=_ADVICE), at=name)
    if (text := characters(data)) is None:
        raise BookgenError(say("files.no_encoding", advice=_ADVICE), at=name)
    # Files that were joined keep a BOM at each seam, and DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if any(end in text for end in "\r\x85\u2028\u2029"):  # far quicker than the pattern on a large file
        text = _LINE_END.sub("\n", text)
    if odd := _CONTROL.search(text) or _piled_accents(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise BookgenError(say("files.not_text", advice=_ADVICE), at=Place(name, line))
    return unicodedata.normalize("NFC", text)


def _piled_accents(text: str) -> re.Match[str] | None:
    runs = () if text.isascii() else _SIGNS.finditer(text)
    return next((run for run in runs if all(map(unicodedata.combining, run[0]))), None)


def characters(data: bytes) -> str | None:
    """None if no encoding fits. One that the text names for itself is not obeyed, as it may be stale."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, preemptive_behaviour=False, **(_WIDE if 0 in data else _USUAL)).best()
    return None if match is None or (match.encoding == "cp1252" and _UTF8_LETTER.search(data)) else str(match)

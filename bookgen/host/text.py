"""The one place where users' text files are read, however their editor or spreadsheet saved them."""

import codecs
import io
import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

from bookgen.host.files import Files
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet, a word processor's document or a zip file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_WAY_OUT = 'Save it as plain text in UTF-8 (from a spreadsheet, as "CSV UTF-8").'
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
# An accented Latin letter or a curly quote in UTF-8: pairs that no real Windows-1252 text holds.
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def read_text(files: Files, path: Path | str, most: int, what: Message) -> str:
    """The file's text, if it has at most `most` bytes. `what` names it, with no article: "roster"."""
    path = Path(path)
    try:
        if files.is_folder(path):
            raise BookgenError(say("files.folder", what=what), at=path)
        return read_stream(io.BytesIO(files.read(path, most + 1)), str(path), most, what)
    except FileNotFoundError:
        raise BookgenError(say("files.missing", what=what), at=path) from None
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        cause = getattr(error, "strerror", None) or str(error)
        raise BookgenError(say("files.unreadable", what=what, cause=cause), at=path) from None


def read_stream(file: BinaryIO, name: str, most: int, what: Message) -> str:
    """As `read_text`, for an open file. It never reads far past the limit, so an endless pipe is refused."""
    data = file.read(most + 1)
    if len(data) > most:
        limit = f"{most / 1e6:g} MB" if most >= 1e6 else f"{most / 1e3:g} kB"
        raise BookgenError(say("files.too_large", what=what, limit=limit), at=name)
    return decode(data, name)


def decode(data: bytes, name: Path | str) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text with composed accents, no BOM, and "\\n" for every line end."""
    for start, other in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise BookgenError(f"{name}: this is {other}, not plain text. {_WAY_OUT}")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise BookgenError(
            f"{name}:{line}: this is not a text file, or it is damaged or mixes encodings. {_WAY_OUT}"
        ) from None
    # Files that were joined keep a BOM at each seam, and DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if any(end in text for end in "\r\x85\u2028\u2029"):  # far quicker than the pattern on a large file
        text = _LINE_END.sub("\n", text)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BookgenError(f"{name}:{line}: this is not a text file, or it is damaged. {_WAY_OUT}")
    return unicodedata.normalize("NFC", text)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Only UTF-16 text has zero bytes: the high half of each Latin letter, digit, space and line end.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if even + odd > len(data) // 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Damaged UTF-8 would pass for Windows-1252, with every accent garbled: let it fail as UTF-8.
        return "utf-8" if _UTF8_LETTER.search(data) else "cp1252"
    return "utf-8"

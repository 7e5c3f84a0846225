"""The one place where users' text files are read, however their editor or spreadsheet saved them."""

import codecs
import io
import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

from bookgen.host.files import Files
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


def read_text(files: Files, path: Path | str, most_bytes: int, what: str) -> str:
    """The file's text, as `decode` gives it. `what` names it in messages, with no article: "roster"."""
    path = Path(path)
    try:
        if files.is_folder(path):
            raise BookgenError(f"{path}: this is a folder. Name the {what} itself.")
        return read_stream(io.BytesIO(files.read(path, most_bytes + 1)), str(path), most_bytes, what)
    except FileNotFoundError:
        raise BookgenError(f"{path}: cannot find this {what}. Check its name and folder.") from None
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        cause = getattr(error, "strerror", None) or error
        raise BookgenError(
            f"{path}: cannot read this {what}: {cause}. Check its name, and that you may open it."
        ) from None


def read_stream(file: BinaryIO, name: str, most_bytes: int, what: str) -> str:
    """As `read_text`, for an open file. It never reads far past the limit, so an endless pipe is refused."""
    data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        limit = f"{most_bytes / 1e6:g} MB" if most_bytes >= 1e6 else f"{most_bytes / 1e3:g} kB"
        raise BookgenError(
            f"{name}: this {what} is over the limit of {limit}. Check that it is the right file, or split it."
        )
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

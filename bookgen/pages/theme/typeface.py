"""The book's one typeface: its files, which characters it has, and how wide they are."""

import hashlib
import unicodedata
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from io import BytesIO
from math import fsum
from pathlib import Path
from typing import Literal

from bookgen.host.files import DISK, Files
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError

Face = Literal["regular", "bold"]

_OTHER_FORMATS = {
    b"OTTO": say("common.font.cff"),
    b"wOFF": say("common.font.woff"),
    b"wOF2": say("common.font.woff2"),
    b"ttcf": say("common.font.collection"),
}


@dataclass(frozen=True)
class Metrics:
    """Measures as shares of the type size."""

    widths: dict[str, float]
    digit_height: float
    #: A variable font prints in its default weight only.
    variable: bool


@dataclass(frozen=True)
class FontFile:
    """Compared by its contents, so that nothing worked out from it outlives a change to the file."""

    name: str
    digest: str
    data: bytes = field(compare=False, repr=False)

    @cached_property
    def metrics(self) -> Metrics:
        return _metrics(self)


def read_font(files: Files, path: Path) -> FontFile:
    """A SettingError says why the file cannot be used."""
    try:
        data = files.read(path, limits.FONT_BYTES + 1)
    except OSError as error:
        raise SettingError("font", say("common.font.unreadable", path=path, cause=error.strerror)) from error
    if other := _OTHER_FORMATS.get(data[:4]):
        raise SettingError("font", say("common.font.other_format", name=path.name, format=other))
    if len(data) > limits.FONT_BYTES:
        raise SettingError("font", say("common.font.too_large", name=path.name))
    font = FontFile(path.name, hashlib.sha256(data).hexdigest(), data)
    _metrics(font)
    return font


@lru_cache(maxsize=8)
def _metrics(file: FontFile) -> Metrics:
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(BytesIO(file.data), lazy=True)
        em, names, advances = font["head"].unitsPerEm, font.getBestCmap(), font["hmtx"]
        widths = {chr(code): advances[name][0] / em for code, name in names.items()}
        one = font["glyf"][names[ord("1")]] if ord("1") in names else None
        return Metrics(widths, one.yMax / em if one else 0.7, "fvar" in font)
    except Exception as error:  # fontTools meets a damaged file with errors of every type
        raise SettingError("font", say("common.font.damaged", name=file.name)) from error


@dataclass(frozen=True)
class Typeface:
    regular: FontFile
    bold: FontFile

    def file(self, face: Face) -> FontFile:
        file: FontFile = getattr(self, face)
        return file

    def metrics(self, face: Face) -> Metrics:
        return self.file(face).metrics

    def width(self, text: str, face: Face, size: float) -> float:
        """Everything printed is measured first, so here a character that the font lacks is refused."""
        file = self.file(face)
        try:
            return size * fsum(map(file.metrics.widths.__getitem__, text))
        except KeyError as error:
            letter = error.args[0]
            code = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            message = say("common.font.no_letter", name=file.name, letter=letter, code=code, text=text)
            raise SettingError("font", message) from None


@cache
def default_typeface() -> Typeface:
    """Source Sans Pro. Nothing is set in italics: large print forbids them, and its own lack Cyrillic."""
    spec = find_spec("font_source_sans_pro")
    if spec is None or spec.origin is None:
        raise BookgenError(say("common.font.not_installed"))
    folder = Path(spec.origin).parent / "files"
    return Typeface(
        *(read_font(DISK, folder / f"SourceSansPro-{cut}.ttf") for cut in ("Regular", "Semibold"))
    )

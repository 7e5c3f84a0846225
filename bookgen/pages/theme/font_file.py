"""One font at one weight: which letters it has, how wide they are, and their outlines."""

import hashlib
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from bookgen.host.files import Files
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError

_OTHER_FORMATS = {
    b"wOFF": say("common.font.woff"),
    b"wOF2": say("common.font.woff2"),
    b"ttcf": say("common.font.collection"),
}


@dataclass(frozen=True)
class FontFile:
    """Compared by its contents, so that nothing worked out from it outlives a change to the file."""

    name: str
    digest: str
    data: bytes = field(compare=False, repr=False)
    #: What is asked of a variable font: 400 is regular, and 700 bold. Any other font has only its own.
    weight: int = 400

    @cached_property
    def metrics(self) -> "Metrics":
        return _metrics(self)

    def damaged(self) -> SettingError:
        return SettingError("font", say("common.font.damaged", name=self.name))


class Metrics(dict[str, float]):
    """Each letter's width, found when it is first wanted. Measures are shares of the type size."""

    def __init__(self, file: FontFile) -> None:
        from fontTools.ttLib import TTFont

        self.file = file
        self.font = font = TTFont(BytesIO(file.data), lazy=True)
        self.em: int = font["head"].unitsPerEm
        axes = {axis.axisTag: axis for axis in font["fvar"].axes} if "fvar" in font else {}
        #: Whether the file can be embedded as it is.
        self.is_static_truetype = "glyf" in font and not axes
        self.weight: int = font["OS/2"].usWeightClass if "OS/2" in font else 400
        self._location = None
        if axis := axes.get("wght"):
            self.weight = round(min(max(file.weight, axis.minValue), axis.maxValue))
            self._location = {"wght": self.weight}
        #: The name of each letter's glyph.
        self.names: dict[str, str] = {chr(code): name for code, name in font.getBestCmap().items()}

    def __missing__(self, letter: str) -> float:
        name = self.names[letter]
        if self._location:
            from fontTools.pens.basePen import NullPen

            # A variable glyph may know its width only once it is drawn.
            width = self.draw(letter, NullPen())
        else:
            width = self.font["hmtx"][name][0]
        self[letter] = width / self.em
        return self[letter]

    @property
    def postscript_name(self) -> str:
        """A variable font's own is that of its default weight."""
        names = self.font["name"]
        name = f"{names.getBestFamilyName()}-{self.weight}" if self._location else names.getDebugName(6)
        return re.sub(r"[^A-Za-z0-9-]", "", name or "")[:60] or "Font"

    @cached_property
    def glyphs(self) -> Any:
        return self.font.getGlyphSet(location=self._location)

    def draw(self, letter: str, pen: Any) -> float:
        """Draws with one of fontTools' pens, and gives the letter's width, in the font's own units."""
        try:
            glyph = self.glyphs[self.names[letter]]
            glyph.draw(pen)
        except Exception as error:  # fontTools meets a damaged file with errors of every type
            raise self.file.damaged() from error
        return float(glyph.width)

    @cached_property
    def digit_height(self) -> float:
        from fontTools.pens.boundsPen import ControlBoundsPen

        pen = ControlBoundsPen(self.glyphs)
        if "1" in self.names:
            self.draw("1", pen)
        return float(pen.bounds[3] / self.em) if pen.bounds else 0.7


@lru_cache(maxsize=32)
def _metrics(file: FontFile) -> Metrics:
    try:
        return Metrics(file)
    except Exception as error:  # fontTools meets a damaged file with errors of every type
        raise file.damaged() from error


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

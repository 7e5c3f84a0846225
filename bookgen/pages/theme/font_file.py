"""One font at one weight: which letters it has, how wide they are, and their outlines."""

import hashlib
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from string import digits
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
_NEEDED = ("hhea", "hmtx", "maxp", "name", "post")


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

    def __getstate__(self) -> dict[str, Any]:
        """A worker reads the metrics for itself."""
        return {key: value for key, value in vars(self).items() if key != "metrics"}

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
        self.weight: int = font["OS/2"].usWeightClass if "OS/2" in font else 400
        self.forbids_embedding = "OS/2" in font and font["OS/2"].fsType & 0xF == 2
        self._location = None
        if axis := axes.get("wght"):
            self.weight = round(min(max(file.weight, axis.minValue), axis.maxValue))
            self._location = {"wght": self.weight}
        #: The name of each letter's glyph.
        self.names: dict[str, str] = {chr(code): name for code, name in font.getBestCmap().items()}
        lining = self._lining_digits() if self.has_old_style_digits else {}
        self.names |= lining
        #: Whether the file can be embedded as it is.
        self.is_static_truetype = "glyf" in font and not axes and not lining

    @property
    def has_old_style_digits(self) -> bool:
        """Those rise and fall like small letters, and look askew in a grid."""
        return self._ink("1")[3] < 0.92 * self._ink("8")[3] and self._ink("9")[1] < -0.05

    def _lining_digits(self) -> dict[str, str]:
        """The glyphs that the font's feature "lnum" puts in their place."""
        table = self.font["GSUB"].table if "GSUB" in self.font else None
        features = table.FeatureList.FeatureRecord if table and table.FeatureList else []
        swaps = {
            old: new
            for feature in features
            if table and feature.FeatureTag == "lnum"
            for index in feature.Feature.LookupListIndex
            for part in table.LookupList.Lookup[index].SubTable
            for old, new in getattr(getattr(part, "ExtSubTable", part), "mapping", {}).items()
        }
        return {digit: swaps[self.names[digit]] for digit in digits if self.names.get(digit) in swaps}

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

    def _ink(self, letter: str) -> list[float]:
        """Left, bottom, right and top; for a letter that the font lacks, those of a usual digit."""
        from fontTools.pens.boundsPen import ControlBoundsPen

        pen = ControlBoundsPen(self.glyphs)
        if letter in self.names:
            self.draw(letter, pen)
        return [edge / self.em for edge in pen.bounds] if pen.bounds else [0, 0, 0.5, 0.65]

    @cached_property
    def digit_height(self) -> float:
        return self._ink("8" if self.has_old_style_digits else "1")[3]


@lru_cache(maxsize=16)
def _metrics(file: FontFile) -> Metrics:
    try:
        metrics = Metrics(file)
        for table in _NEEDED:
            metrics.font[table]
        if any(entry.offset + entry.length > len(file.data) for entry in metrics.font.reader.tables.values()):
            raise EOFError
        return metrics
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
    if font.metrics.forbids_embedding:
        raise SettingError("font", say("theme.font.restricted", name=path.name))
    return font

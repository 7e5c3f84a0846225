"""One font at one weight: which letters it has, how wide they are, and their outlines."""

import hashlib
import logging
import re
import struct
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from string import digits
from typing import Any

from bookgen.host.files import Files, read_whole
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, SettingError
from bookgen.pages.theme.glyph_points import TooManyPointsError, count_points

_OTHER_FORMATS = {
    b"wOFF": say("common.font.woff"),
    b"wOF2": say("common.font.woff2"),
    b"ttcf": say("common.font.collection"),
}
_NEEDED = ("hhea", "hmtx", "maxp", "name", "post")
#: What the format allows: units to the type size, and units across a letter.
_EMS, _MOST_UNITS = range(16, 16_385), 32_767
#: In type sizes: a digit's height, and how far any letter may reach.
_DIGIT_HEIGHTS, _REACH = (0.1, 2), 16

# What fontTools says of a damaged font would be printed among bookgen's own messages.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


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
        self._boxes: dict[str, tuple[float, ...]] = {}
        if axis := axes.get("wght"):
            self.weight = round(min(max(file.weight, axis.minValue), axis.maxValue))
            self._location = {"wght": self.weight}
        if any(_claimed_characters(table) > limits.FONT_CHARACTERS for table in font["cmap"].tables):
            raise file.damaged()
        #: The name of each letter's glyph.
        self.names: dict[str, str] = {chr(code): name for code, name in font.getBestCmap().items()}
        lining = self._lining_digits() if self.has_old_style_digits else {}
        self.names |= lining
        self.clear()
        # A trial font may have blanks for digits. They are borrowed, like any letter that it lacks.
        for digit in digits:
            if digit in self.names and not (self[digit] and any(self._boxes[digit])):
                del self.names[digit]
                del self[digit]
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
        """It is drawn, so that damage shows before it is printed."""
        from fontTools.pens.boundsPen import ControlBoundsPen

        if letter not in self.names:
            raise KeyError(letter)
        width = self.draw(letter, pen := ControlBoundsPen(self.glyphs))
        left, bottom, right, top = self._boxes[letter] = pen.bounds or (0, 0, 0, 0)
        spans = max(right, 0) - min(left, 0), max(top, 0) - min(bottom, 0)
        if width < 0 or max(width, *spans) > min(_REACH * self.em, _MOST_UNITS):
            raise self.file.damaged()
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
            count_points(self.font, self.names[letter])
            glyph = self.glyphs[self.names[letter]]
            glyph.draw(pen)
            return float(glyph.width)
        except TooManyPointsError as error:
            message = say(
                "common.font.intricate", name=self.file.name, letter=letter, most=limits.GLYPH_POINTS
            )
            raise SettingError("font", message) from error
        except Exception as error:  # fontTools meets a damaged file with errors of every type
            raise self.file.damaged() from error

    def _ink(self, letter: str) -> list[float]:
        """Left, bottom, right and top; for a letter that the font lacks, those of a usual digit."""
        is_drawn = letter in self.names and self[letter] and any(self._boxes[letter])
        return [edge / self.em for edge in self._boxes[letter]] if is_drawn else [0, 0, 0.5, 0.65]

    @cached_property
    def digit_height(self) -> float:
        return self._ink("8" if self.has_old_style_digits else "1")[3]


def _claimed_characters(table: Any) -> int:
    """Of a character map that fontTools has not yet spelt out. One wrong byte in a range claims a million."""
    ranges = struct.iter_unpack(">LLL", table.data or b"") if table.format in (12, 13) else ()
    return sum(max(0, last + 1 - first) for first, last, _ in ranges)


@lru_cache(maxsize=16)
def _metrics(file: FontFile) -> Metrics:
    try:
        metrics = Metrics(file)
        for table in _NEEDED:
            metrics.font[table]
        if any(entry.offset + entry.length > len(file.data) for entry in metrics.font.reader.tables.values()):
            raise EOFError
        if metrics.em not in _EMS or not _DIGIT_HEIGHTS[0] < metrics.digit_height < _DIGIT_HEIGHTS[1]:
            raise file.damaged()
        return metrics
    except SettingError:
        raise
    except Exception as error:  # fontTools meets a damaged file with errors of every type
        raise file.damaged() from error


def font_in(files: Files, path: Path) -> FontFile:
    too_large = say("common.font.too_large", name=path.name, most=limits.FONT_BYTES // 10**6)
    try:
        data = read_whole(files, path, limits.FONT_BYTES, too_large)
    except BookgenError as error:
        raise SettingError("font", error.message) from error
    return FontFile(path.name, hashlib.sha256(data).hexdigest(), data)


def read_font(files: Files, path: Path) -> FontFile:
    """A user's own. A SettingError says why the file cannot be used."""
    font = font_in(files, path)
    if other := _OTHER_FORMATS.get(font.data[:4]):
        raise SettingError("font", say("common.font.other_format", name=path.name, format=other))
    if font.metrics.forbids_embedding:
        raise SettingError("font", say("theme.font.restricted", name=path.name))
    # ReportLab embeds all of ASCII, whether or not it is printed.
    for letter in filter(str.isascii, font.metrics.names):
        font.metrics[letter]
    return font

"""The book's one typeface: its files, which characters it has, and how wide they are."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from bookgen import limits
from bookgen.errors import BookgenError, SettingError
from bookgen.layout.shapes import Face

_OTHER_FORMATS = {
    b"OTTO": "an OpenType font with PostScript (CFF) outlines",
    b"wOFF": "a WOFF web font",
    b"wOF2": "a WOFF2 web font",
    b"ttcf": "a collection of fonts",
}


@dataclass(frozen=True)
class Metrics:
    """Measures as shares of the type size."""

    widths: dict[str, float]
    digit_height: float
    #: A variable font prints in its default weight only.
    variable: bool


@cache
def read_metrics(path: Path) -> Metrics:
    """A SettingError says why the file cannot be used."""
    from fontTools.ttLib import TTFont

    way_out = "Use a TrueType (.ttf) file."
    try:
        with path.open("rb") as file:
            if other := _OTHER_FORMATS.get(file.read(4)):
                raise SettingError("font", f"{path.name} is {other}, which cannot be embedded. {way_out}")
            if path.stat().st_size > limits.FONT_BYTES:
                raise SettingError("font", f"{path.name} is over 50 MB. Use a smaller font.")
            font = TTFont(file, lazy=True)
            em, names, advances = font["head"].unitsPerEm, font.getBestCmap(), font["hmtx"]
            widths = {chr(code): advances[name][0] / em for code, name in names.items()}
            one = font["glyf"][names[ord("1")]] if ord("1") in names else None
            return Metrics(widths, one.yMax / em if one else 0.7, "fvar" in font)
    except BookgenError:
        raise
    except OSError as error:
        raise SettingError("font", f"cannot read {path}: {error.strerror}. Check the path.") from error
    except Exception as error:  # fontTools meets a damaged file with errors of every type
        raise SettingError("font", f"{path.name} is damaged, or not a font. {way_out}") from error


@dataclass(frozen=True)
class Typeface:
    regular: Path
    bold: Path

    def file(self, face: Face) -> Path:
        path: Path = getattr(self, face)
        return path

    def metrics(self, face: Face) -> Metrics:
        return read_metrics(self.file(face))

    def width(self, text: str, face: Face, size: float) -> float:
        """Everything printed is measured first, so here a character that the font lacks is refused."""
        widths = self.metrics(face).widths
        try:
            return size * sum(map(widths.__getitem__, text))
        except KeyError as error:
            letter = error.args[0]
            name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            raise SettingError(
                "font",
                f'the font {self.file(face).name} has no "{letter}" ({name}), needed for "{text[:60]}". '
                "Change the text, or set font: to a TrueType file that has it.",
            ) from None


@cache
def default_typeface() -> Typeface:
    """Source Sans Pro. Nothing is set in italics: large print forbids them, and its own lack Cyrillic."""
    spec = find_spec("font_source_sans_pro")
    if spec is None or spec.origin is None:
        raise BookgenError("the package font-source-sans-pro is missing. Install bookgen again.")
    folder = Path(spec.origin).parent / "files"
    return Typeface(*(folder / f"SourceSansPro-{cut}.ttf" for cut in ("Regular", "Semibold")))

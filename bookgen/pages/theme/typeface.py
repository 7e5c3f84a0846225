"""A publication's fonts: which of them sets each letter of a face, and how wide text is."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from math import fsum
from typing import cast

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.theme.emoji_font import clusters, emoji_letters
from bookgen.pages.theme.families import FAMILIES, SOURCE_SANS, WEIGHTS, BuiltInFamily, Family, Weight
from bookgen.pages.theme.font_file import FontFile, Metrics

#: A weight of the text's font: "bold". Or that of another use, or of a built-in family, which is named first:
#: "heading black", "digit regular", "fredoka bold".
Face = str
FACES = (*WEIGHTS, *(f"{font} {weight}" for font in ("heading", "digit", *FAMILIES) for weight in WEIGHTS))


def weight_of(face: Face) -> Weight:
    return cast(Weight, face.rpartition(" ")[2])


def is_heavy(face: Face) -> bool:
    return weight_of(face) in ("bold", "black")


def in_weight(face: Face, weight: Weight) -> Face:
    """Another face of the same font."""
    return face.removesuffix(weight_of(face)) + weight


@dataclass(frozen=True)
class Typeface:
    text: Family = SOURCE_SANS
    #: None for the text's.
    heading: Family | None = None
    digit: Family | None = None
    _metrics: dict[Face, Metrics] = field(default_factory=dict, init=False, compare=False, repr=False)

    def file(self, face: Face) -> FontFile:
        font = face.rpartition(" ")[0]
        uses = {"": self.text, "heading": self.heading or self.text, "digit": self.digit or self.text}
        return (uses.get(font) or BuiltInFamily(font)).file(weight_of(face))

    def metrics(self, face: Face) -> Metrics:
        if face not in self._metrics:
            self._metrics[face] = self.file(face).metrics
        return self._metrics[face]

    def width(self, text: str, face: Face, size: float) -> float:
        """Everything printed is measured first, so here a character that no font has is refused."""
        try:
            return size * fsum(map(self.metrics(face).__getitem__, text))
        except KeyError:
            return size * fsum(font[letter] for font, letter in self.letters(text, face))

    def tracked_width(self, text: str, face: Face, size: float, tracking: float) -> float:
        """With `tracking`, as a share of the size, between each letter and the next."""
        gaps = max(0, len(list(self.letters(text, face))) - 1) if tracking else 0
        return self.width(text, face, size) + tracking * size * gaps

    def letters(self, text: str, face: Face) -> Iterator[tuple[Metrics, str]]:
        """Each letter or emoji, and the font that sets it."""
        own = self.metrics(face)
        if all(map(own.names.__contains__, text)):
            yield from ((own, letter) for letter in text)
            return
        for cluster in clusters(text):
            font = next((f for f in self._choices(face) if all(map(f.names.__contains__, cluster))), None)
            if font is not None:
                yield from ((font, letter) for letter in cluster)
            elif emoji := list(emoji_letters(cluster, is_heavy(face))):
                yield from emoji
            else:
                code = f"U+{ord(cluster[0]):04X} {unicodedata.name(cluster[0], '')}".strip()
                message = say(
                    "common.font.no_letter", name=own.file.name, letter=cluster, code=code, text=text
                )
                raise SettingError("font", message)

    def _choices(self, face: Face) -> Iterator[Metrics]:
        """Source Sans has the most letters, but its italics lack Greek and Cyrillic."""
        yield self.metrics(face)
        yield SOURCE_SANS.file(weight_of(face)).metrics
        yield SOURCE_SANS.file("regular").metrics


@cache
def default_typeface() -> Typeface:
    return Typeface()

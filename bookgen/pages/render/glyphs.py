"""Type as outlines, for formats that cannot be trusted with a font."""

from collections.abc import Iterator
from functools import lru_cache

from bookgen.pages.layout.shapes import Segment, Text
from bookgen.pages.theme.font_file import FontFile
from bookgen.pages.theme.typeface import Typeface, is_heavy

#: Outlines are for type of this size, so that their coordinates can be whole numbers.
EM = 2000


@lru_cache(maxsize=4096)
def glyph_outline(file: FontFile, letter: str) -> tuple[Segment, ...]:
    """From the left end of the baseline, with y running down as on a page."""
    from fontTools.pens.basePen import BasePen

    scale = EM / file.metrics.em
    segments: list[Segment] = []

    def add(command: str, *points: tuple[float, float]) -> None:
        segments.append((command, *(round(scale * value) for x, y in points for value in (x, -y))))

    # The base pen takes composite letters apart and turns TrueType's quadratic curves into cubic ones.
    pen = BasePen(file.metrics.glyphs)
    pen._moveTo = lambda point: add("M", point)
    pen._lineTo = lambda point: add("L", point)
    pen._curveToOne = lambda *points: add("C", *points)
    pen._closePath = lambda: add("Z")
    file.metrics.draw(letter, pen)
    return tuple(segments)


class Glyphs:
    """The glyphs of one file, each stored once under a name."""

    def __init__(self, typeface: Typeface) -> None:
        self._typeface = typeface
        self._prefixes: dict[tuple[str, FontFile], str] = {}
        self.outlines: dict[str, tuple[Segment, ...]] = {}

    def spell(self, text: Text) -> Iterator[tuple[str, int]]:
        """The name of each visible glyph, and how far along the line it starts, at size EM."""
        along, initial = 0.0, "b" if is_heavy(text.face) else "r"
        for font, letter in self._typeface.letters(text.text, text.face):
            if outline := glyph_outline(font.file, letter):
                name = self._prefix(initial, font.file) + "_".join(str(ord(part)) for part in letter)
                self.outlines[name] = outline
                yield name, round(along)
            along += EM * font[letter] + text.tracking * EM

    def _prefix(self, initial: str, file: FontFile) -> str:
        """b for bold or r for regular, and an x for each such font that came before."""
        if (initial, file) not in self._prefixes:
            self._prefixes[initial, file] = initial + "x" * sum(
                other == initial for other, _ in self._prefixes
            )
        return self._prefixes[initial, file]

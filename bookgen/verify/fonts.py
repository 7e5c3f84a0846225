"""A PDF's font: which letters its codes stand for, and where their ink lies."""

import re
import struct
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from bookgen.verify.geometry import Rect, around
from bookgen.verify.objects import data_of, value_of

_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
#: For a font that gives no outlines or no widths, in ems.
_USUAL_BOX, _USUAL_WIDTH = Rect(0, 0, 0.5, 0.7), 0.5


class ReadLetters(NamedTuple):
    """Lengths are in ems."""

    text: str
    advance: float
    #: None for spaces.
    box: Rect | None


class ReadFont:
    def __init__(self, entry: Any) -> None:
        described = entry["/DescendantFonts"][0].get_object() if "/DescendantFonts" in entry else entry
        descriptor = value_of(described, "/FontDescriptor", {})
        self.name = str(entry.get("/BaseFont", "/?"))[1:].rpartition("+")[2]
        self.embedded = any(key in descriptor for key in _FILES)
        self.weight = float(descriptor.get("/StemV", 0))
        widths = value_of(entry, "/Widths", ())
        self._widths = {code: float(w) / 1000 for code, w in enumerate(widths, entry.get("/FirstChar", 0))}
        self._letters = _letters(data_of(entry["/ToUnicode"])) if "/ToUnicode" in entry else {}
        self._boxes = _boxes(data_of(descriptor["/FontFile2"])) if "/FontFile2" in descriptor else None
        self._runs: dict[tuple[bytes, float], ReadLetters] = {}

    def read(self, codes: bytes, spacing: float) -> ReadLetters:
        if not (run := self._runs.get((codes, spacing))):
            along, corners = 0.0, []
            for code in codes:
                if box := _USUAL_BOX if self._boxes is None else self._boxes.get(code):
                    corners += [(along + box.left, box.bottom), (along + box.right, box.top)]
                along += self._widths.get(code, _USUAL_WIDTH) + spacing
            text = "".join(self._letters.get(code, chr(code)) for code in codes)
            run = self._runs[codes, spacing] = ReadLetters(text, along, around(corners) if corners else None)
        return run


def _letters(cmap: bytes) -> dict[int, str]:
    """Every code is listed singly in our files."""
    lists = b"".join(re.findall(rb"(?s)beginbfchar(.*?)endbfchar", cmap))
    pairs = re.findall(r"<(\w+)>\s*<(\w+)>", lists.decode("latin-1"))
    return {
        int(code, 16): chr(int(h, 16)) if len(h) < 8 else bytes.fromhex(h).decode("utf-16-be")
        for code, h in pairs
    }


@lru_cache(maxsize=16)
def _boxes(truetype: bytes) -> dict[int, Rect]:
    """By code, for the glyphs that have ink. A year of dailies embeds the same few subsets."""
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(truetype))
    # Naming the glyphs and unpacking their outlines would take ten times as long as reading their headers.
    font.setGlyphOrder([str(index) for index in range(font["maxp"].numGlyphs)])
    glyphs, starts, em, boxes = font.getTableData("glyf"), font["loca"], font["head"].unitsPerEm, {}
    for code, name in font["cmap"].tables[0].cmap.items():
        if starts[int(name)] < starts[int(name) + 1]:
            contours, *edges = struct.unpack_from(">5h", glyphs, starts[int(name)])
            if contours:
                boxes[code] = Rect(*(edge / em for edge in edges))
    return boxes

"""A font that ReportLab cannot embed (CFF, variable, or the emoji), as TrueType of the letters in use."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfdoc

from bookgen.pages.theme.font_file import FontFile

#: The codes that letters may have in one subset. 32 is kept for the space, which PDF readers look for.
_CODES = (*range(33, 256), *range(1, 32))
_SYMBOLIC = 4
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class RedrawnFont:
    """For one PDF file, which calls `addObjects` as it is saved."""

    def __init__(self, source: FontFile, pdf: Any) -> None:
        self._source = source
        self._key = f"R{len(pdf.delayedFonts) + 1}"
        self._codes: dict[str, tuple[int, int]] = {}
        pdf.delayedFonts.append(self)

    def split(self, letters: Sequence[str]) -> Iterator[tuple[str, bytes]]:
        """The name of each subset that the letters need in turn, and their codes in it."""
        for letter in letters:
            if letter not in self._codes:
                subset, turn = divmod(len(self._codes), len(_CODES))
                self._codes[letter] = (0, 32) if letter == " " else (subset, _CODES[turn])
        for subset, codes in groupby((self._codes[letter] for letter in letters), lambda pair: pair[0]):
            yield f"/{self._key}+{subset}", bytes(code for _, code in codes)

    def addObjects(self, pdf: Any) -> None:
        for subset in sorted({subset for subset, _ in self._codes.values()}):
            letters = {code: letter for letter, (where, code) in self._codes.items() if where == subset}
            key = f"{self._key}+{subset}"
            font = self._font(pdf, key, dict(sorted(letters.items())))
            pdf.Reference(font, key)
            pdf.idToObject["BasicFonts"].dict[key] = font

    def _font(self, pdf: Any, key: str, letters: dict[int, str]) -> Any:
        metrics = self._source.metrics
        tag = "".join(chr(ord("A") + int(digit)) for digit in key[1:].replace("+", "").zfill(6))
        name = f"{tag}+{metrics.postscript_name}"
        data, box = _truetype(self._source, tuple(letters.items()))
        pairs = (f"<{code:02X}> <{text.encode('utf-16-be').hex().upper()}>" for code, text in letters.items())
        to_unicode = _TO_UNICODE.format("\n".join(f"1 beginbfchar {pair} endbfchar" for pair in pairs))
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": pdfdoc.PDFName(name),
            "Flags": _SYMBOLIC,
            "FontBBox": pdfdoc.PDFArray(box),
            "Ascent": box[3],
            "Descent": box[1],
            "CapHeight": round(1000 * metrics.digit_height),
            "ItalicAngle": 0,
            "StemV": 50 + int((metrics.weight / 65) ** 2),  # as ReportLab reckons it
            "FontFile2": _stream(pdf, data, {"Length1": len(data)}),
        }
        font: Any = pdfdoc.PDFTrueTypeFont()
        font.Name, font.BaseFont, font.FirstChar, font.LastChar = key, name, min(letters), max(letters)
        codes = range(min(letters), max(letters) + 1)
        font.Widths = pdfdoc.PDFArray([1000 * metrics[letters[c]] if c in letters else 0 for c in codes])
        font.ToUnicode = _stream(pdf, to_unicode.encode(), {})
        font.FontDescriptor = pdf.Reference(pdfdoc.PDFDictionary(descriptor))
        return font


def _stream(pdf: Any, content: bytes, entries: dict[str, Any]) -> Any:
    return pdf.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, [pdfdoc.PDFZCompress]))


@lru_cache(maxsize=4096)
def _glyph(source: FontFile, letter: str) -> tuple[Any, tuple[int, ...]]:
    """As TrueType stores it, and its box."""
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    metrics, pen = source.metrics, TTGlyphPen(None)
    outline = DecomposingRecordingPen(metrics.glyphs)
    metrics.draw(letter, outline)
    # PostScript's outlines are cubic, and run the other way round.
    outline.replay(
        pen if "glyf" in metrics.font else Cu2QuPen(pen, metrics.em / 2000, reverse_direction=True)
    )
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph, (glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax)


@lru_cache(maxsize=64)
def _truetype(source: FontFile, letters: tuple[tuple[int, str], ...]) -> tuple[bytes, list[int]]:
    """A font with each letter at its code, and the box round them all, in thousandths of the type size."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import newTable
    from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
    from fontTools.ttLib.tables._g_l_y_f import Glyph

    metrics = source.metrics
    drawn = {str(code): _glyph(source, letter) for code, letter in letters}
    boxes = [box for _, box in drawn.values()]
    box = [pick(each[side] for each in boxes) for side, pick in enumerate((min, min, max, max))]
    builder = FontBuilder(metrics.em)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder([".notdef", *drawn])
    glyphs = {".notdef": Glyph(), **{name: glyph for name, (glyph, _) in drawn.items()}}
    builder.setupGlyf(glyphs, calcGlyphBounds=False)
    widths = {
        str(code): (round(metrics[letter] * metrics.em), drawn[str(code)][1][0]) for code, letter in letters
    }
    builder.setupHorizontalMetrics({".notdef": (0, 0), **widths})
    builder.setupHorizontalHeader(ascent=box[3], descent=box[1])
    builder.setupNameTable({"psName": metrics.postscript_name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    codes = CmapSubtable.newSubtable(6)
    codes.platformID, codes.platEncID, codes.language = 1, 0, 0
    codes.cmap = {code: str(code) for code, _ in letters}
    table = builder.font["cmap"] = newTable("cmap")
    table.tableVersion, table.tables = 0, [codes]
    builder.save(file := BytesIO())
    return file.getvalue(), [round(1000 * edge / metrics.em) for edge in box]

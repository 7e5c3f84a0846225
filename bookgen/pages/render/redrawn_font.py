"""A font that ReportLab cannot embed (CFF, variable, or the emoji), as TrueType of the letters in use."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfdoc

from bookgen.pages.theme.font_file import FontFile
from bookgen.pages.theme.truetype import box_round, truetype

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
        data = truetype(self._source, tuple(letters.items()), unicode=False)
        box = [round(1000 * edge / metrics.em) for edge in box_round(self._source, tuple(letters.items()))]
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

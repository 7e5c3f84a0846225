"""What ReportLab has no public call for: text as operators, and the keys that each profile has or lacks.

Only this module reaches into ReportLab's document. A second pass with a PDF library could do the same from
outside, but would cost more than writing the file did.
"""

import hashlib
import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFInfo,
    PDFName,
    PDFStream,
    PDFStreamFilterZCompress,
    PDFString,
    PDFTrueTypeFont,
)
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.page import Document
from bookgen.pages.render.redrawn_font import RedrawnFont
from bookgen.pages.theme.font_file import FontFile
from bookgen.pages.theme.typeface import Face, Typeface, default_typeface

_ESCAPES = {code: f"\\{code:03o}" for code in range(256) if not 32 <= code < 127 or chr(code) in "()\\"}


@lru_cache(maxsize=16)
def _font(source: FontFile) -> Any:
    """A font is parsed once a process, and its subsets are remembered: dailies embed the same ones."""
    try:
        font: Any = TTFont(f"bookgen {source.digest} {source.name}", BytesIO(source.data))
    except Exception as error:  # ReportLab meets a damaged file with errors of every type
        raise SettingError("font", say("pages.not_embedded", name=source.name, cause=error)) from error
    make_subset = lru_cache(maxsize=32)(font.face.makeSubset)
    font.face.makeSubset = lambda codes: make_subset(tuple(codes))
    font.addObjects = partial(_add_subsets, font.addObjects)
    font.own_name = font.face.name
    return font


def _add_subsets(add_objects: Callable[[Any], None], file: Any) -> None:
    """Packing a subset and spelling out its widths would take a third of a small file's time."""
    known = len(file.idToObject)
    add_objects(file)
    for added in list(file.idToObject.values())[known:]:
        if isinstance(added, PDFStream) and added.filters:
            added.filters = [_RememberedPacking()]
        elif isinstance(added, PDFTrueTypeFont):
            vars(added)["Widths"] = _spelt_widths(tuple(vars(added)["Widths"].sequence))


class _RememberedPacking(PDFStreamFilterZCompress):
    def encode(self, text: Any) -> Any:
        return _packed(text)


_packed = lru_cache(maxsize=64)(PDFStreamFilterZCompress().encode)


@lru_cache(maxsize=64)
def _spelt_widths(widths: tuple[float, ...]) -> Any:
    return PDFArray(widths).format(None)


def initial_font() -> str:
    """A font for a canvas to start with, or it would list Helvetica, unembedded, in every file. It is never
    the user's, because ReportLab keeps a registered font for good."""
    font = _font(default_typeface().file("regular"))
    pdfmetrics.registerFont(font)
    return str(font.fontName)


class Fonts:
    """The fonts of one file."""

    def __init__(self, canvas: Canvas, typeface: Typeface) -> None:
        self._file = _file_of(canvas)
        self._typeface = typeface
        self._runs: dict[tuple[str, Face], list[tuple[str, str]]] = {}
        self._used: dict[FontFile, Any] = {}
        self._redrawn: dict[FontFile, RedrawnFont] = {}

    def runs(self, text: str, face: Face) -> list[tuple[str, str]]:
        """The text as pairs of a font subset's name and the operator that shows its part."""
        if (text, face) not in self._runs:
            self._runs[text, face] = [
                (subset, f"({codes.decode('latin-1').translate(_ESCAPES)})Tj")
                for source, run in groupby(self._typeface.letters(text, face), lambda pair: pair[0].file)
                for subset, codes in self._split(source, [letter for _, letter in run])
            ]
        return self._runs[text, face]

    def _split(self, source: FontFile, letters: list[str]) -> Iterator[tuple[str, bytes]]:
        if source.metrics.is_static_truetype:
            font = self._use(source)
            for subset, codes in font.splitString("".join(letters), self._file):
                yield font.getSubsetInternalName(subset, self._file), codes
        else:
            if source not in self._redrawn:
                self._redrawn[source] = RedrawnFont(source, self._file)
            yield from self._redrawn[source].split(letters)

    def _use(self, source: FontFile) -> Any:
        if source not in self._used:
            # Two files may claim one name, which ReportLab would take for one font.
            font = _font(source)
            twins = sum(other.own_name == font.own_name for other in self._used.values())
            font.face.name = font.own_name + b"-%d" % twins if twins else font.own_name
            self._used[source] = font
        return self._used[source]


def finish(canvas: Any, document: Document) -> bytes:
    """The file's bytes, with what the document's profile demands and without what it forbids."""
    file = _file_of(canvas)
    file.info = _Info(_info_entries(document))
    if document.profile == "x1a":
        file.Catalog.__NoDefault__ = [*file.Catalog.__NoDefault__, "OutputIntents"]
        file.Catalog.OutputIntents = PDFArray([_output_intent()])

    # The trailer follows everything that has an offset, so it can be edited freely. ReportLab's invariant
    # identifier would be the same for every file; this one follows from the content.
    body, keyword, trailer = bytes(canvas.getpdfdata()).rpartition(b"trailer\n")
    digest = hashlib.sha256(body).hexdigest()[:32].encode()
    trailer = re.sub(rb"(?s)/ID\s*\[.*?\]\s*(%[^\n]*\s*)?", b"/ID [<%s><%s>]\n" % (digest, digest), trailer)
    if document.profile == "bare":
        trailer = re.sub(rb"/Info \d+ 0 R\s*", b"", trailer)
    return body + keyword + trailer


def _file_of(canvas: Any) -> Any:
    return canvas._doc


class _Info(PDFInfo):
    def __init__(self, entries: dict[str, object]) -> None:
        self.entries = entries

    def format(self, document: Any) -> Any:
        return PDFDictionary(self.entries).format(document)


def _info_entries(document: Document) -> dict[str, object]:
    if document.profile == "bare":
        return {}
    texts = {"Title": document.title, "Author": document.author, "Creator": "bookgen"}
    names: dict[str, object] = {}
    if document.profile == "x1a":
        date = f"D:{document.year:04}0101000000Z"
        texts |= {
            "Title": document.title or "Untitled",
            "CreationDate": date,
            "ModDate": date,
            "GTS_PDFXVersion": "PDF/X-1:2001",
            "GTS_PDFXConformance": "PDF/X-1a:2001",
        }
        names = {"Trapped": PDFName("False")}
    return names | {key: PDFString(text) for key, text in texts.items() if text}


def _output_intent() -> PDFDictionary:
    """A registered printing condition needs no ICC profile, and Ingram wants none."""
    return PDFDictionary(
        {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": PDFString("CGATS TR 001"),
            "OutputCondition": PDFString("SWOP (Publication) printing in the USA"),
            "Info": PDFString("CGATS TR 001 (SWOP)"),
            "RegistryName": PDFString("http://www.color.org"),
        }
    )

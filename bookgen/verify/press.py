"""The rules of printing, for a page and for a file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from pydantic import FiniteFloat

from bookgen.model.diagnostics import Message, say
from bookgen.model.units import INCH
from bookgen.verify.page import ReadInk, ReadPage
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.report import PrintPlace, Report

#: Files give their numbers to a thousandth.
_ROUNDING = 0.006
#: In points: a fiftieth of a millimetre either way is the same size.
SAME_SIZE = 0.06
#: The most ink on one spot, all four plates together.
_MOST_INK = 2.4
_PDFX = {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}


@dataclass(frozen=True)
class Press:
    """Lengths are points."""

    page: tuple[FiniteFloat, FiniteFloat]
    least_type: FiniteFloat
    least_line: FiniteFloat
    least_grey: FiniteFloat = 0
    colour: bool = False
    #: What is kept clear on the bound side and on the other three; None where ink may run off the sheet.
    margins: tuple[float, float] | None = None
    #: Whether colours must be sRGB. Otherwise none may be.
    rgb: bool = False

    def at_least(self, type: float, line: float, grey: float) -> Self:
        """A manifest may tighten bookgen's own limits, and never loosen them."""
        return replace(
            self,
            least_type=max(self.least_type, type),
            least_line=max(self.least_line, line),
            least_grey=max(self.least_grey, grey),
        )


def check_page(report: Report, place: PrintPlace, page: ReadPage, press: Press) -> None:
    faults = (*_size_faults(page, press), *_ink_faults(page, press), *_margin_faults(page, press))
    for cause in (*dict.fromkeys(page.flaws), *faults):
        # Each font, and each edge, counts as a rule of its own.
        report.fault(place, cause, (cause.key, cause.values.get("which")))


def has_colour(page: ReadPage) -> bool:
    return any(ink.total > ink.black for ink in (*_drawn_inks(page), *(each.ink for each in page.pictures)))


def _drawn_inks(page: ReadPage) -> set[ReadInk]:
    inks = {ink for path in page.paths for ink in (path.fill, path.stroke) if ink is not None}
    return inks | {each.ink for each in page.texts}


def inches(*sides: float) -> Message:
    return say("verify.inches", sides=[f"{side / INCH:.3f}".rstrip("0").rstrip(".") for side in sides])


def _size_faults(page: ReadPage, press: Press) -> Iterator[Message]:
    if max(abs(page.width - press.page[0]), abs(page.height - press.page[1])) > SAME_SIZE:
        yield say("verify.press.size", size=inches(page.width, page.height), wanted=inches(*press.page))
    text = min(page.texts, key=lambda text: text.size, default=None)
    if text and text.size < press.least_type - _ROUNDING:
        yield say("verify.press.type", text=text.text, size=text.size, least=press.least_type)
    strokes = (path.width for path in page.paths if path.stroke)
    width = min((*strokes, *page.drawn_lines), default=press.least_line)
    if width < press.least_line - _ROUNDING:
        yield say("verify.press.line", width=width, least=press.least_line)


def _ink_faults(page: ReadPage, press: Press) -> Iterator[Message]:
    inks = _drawn_inks(page)
    if press.rgb and any(ink.total > ink.black and not ink.rgb for ink in inks):
        yield say("bindings.verify.not_rgb")
    inks |= {each.ink for each in page.pictures}
    greys = {ink for ink in inks if ink.total <= ink.black}
    if not press.rgb and any(ink.rgb for ink in inks):
        yield say("verify.press.rgb")
    elif not press.colour and inks != greys:
        yield say("verify.press.colour")
    if (most := max((ink.total for ink in inks), default=0)) > _MOST_INK + _ROUNDING:
        yield say("verify.press.ink", ink=most, most=_MOST_INK)
    if (
        lightest := min((ink.black for ink in greys if ink.black > 0), default=1)
    ) < press.least_grey - _ROUNDING:
        yield say("verify.press.grey", grey=lightest, least=press.least_grey)


def _margin_faults(page: ReadPage, press: Press) -> Iterator[Message]:
    boxes = [path.inked for path in page.paths if path.stroke or (path.fill and path.fill.total)]
    boxes += [*(text.box for text in page.texts), *(picture.box for picture in page.pictures)]
    if press.margins is None:
        return
    if page.clipped:
        yield say("verify.press.clipped")
    if page.bleed:
        yield say("verify.press.trim")
    if not boxes:
        return
    inner, outer = press.margins
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    for edge, clear, least in (
        (say("verify.edge.left"), min(lefts), inner if page.number % 2 else outer),
        (say("verify.edge.right"), page.width - max(rights), outer if page.number % 2 else inner),
        (say("verify.edge.top"), page.height - max(tops), outer),
        (say("verify.edge.bottom"), min(bottoms), outer),
    ):
        if clear < least - SAME_SIZE and least > 0:
            yield say("verify.press.margin", which=edge, clear=inches(clear), least=inches(least))
        elif clear < least - SAME_SIZE:
            yield say("verify.press.runs_off", which=edge)


def check_profile(report: Report, name: str, pdf: ReadPdf, profile: str) -> None:
    """`profile` is a printer's: "screen" has no rules."""
    place = PrintPlace(name)
    for page in pdf.annotated if profile != "screen" else ():
        report.fault(PrintPlace(name, page=page), say("verify.press.links"), "links")
    if profile == "bare":
        if pdf.has_bookmarks:
            report.fault(place, say("verify.press.bookmarks"))
        if pdf.has_xmp or pdf.info.keys() - {"/Producer"}:
            report.fault(place, say("verify.press.metadata"))
        elif pdf.info:
            report.warn(place, say("verify.press.saved"))
    if profile == "x1a" and (lacking := [what for what, there in _pdfx_needs(pdf) if not there]):
        report.fault(place, say("verify.pdfx.lacks", needs=lacking))
    if profile == "x1a" and not pdf.has_intent_info:  # not a fault, since earlier releases left it out
        report.warn(place, say("printers.no_intent_info"), once=True)


def _pdfx_needs(pdf: ReadPdf) -> Iterator[tuple[Message | str, bool]]:
    yield say("verify.pdfx.version"), pdf.version <= "1.3"
    yield from ((key[1:], pdf.info.get(key) == value) for key, value in _PDFX.items())
    yield from ((key, bool(pdf.info.get(f"/{key}"))) for key in ("Title", "CreationDate", "ModDate"))
    yield "Trapped", pdf.info.get("/Trapped") in ("/True", "/False")
    yield say("verify.pdfx.intent"), "/GTS_PDFX" in pdf.intents
    yield say("verify.pdfx.id"), pdf.has_id
    yield say("verify.pdfx.trim"), pdf.trimmed

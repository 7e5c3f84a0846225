"""The rules of printing, for a page and for a file."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import FiniteFloat

from bookgen.verify.page import INCH, Ink, Page, Rect
from bookgen.verify.pdf import Pdf
from bookgen.verify.report import Report, Where

#: Files give their numbers to a thousandth.
_ROUNDING = 0.006
#: In points: a fiftieth of a millimetre either way is the same size.
SAME_SIZE = 0.06
#: The most ink on one spot, all four plates together.
_MOST_INK = 2.4
_PDFX = {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}


@dataclass(frozen=True, kw_only=True)
class Press:
    """Lengths are points."""

    page: tuple[FiniteFloat, FiniteFloat]
    least_type: FiniteFloat
    least_line: FiniteFloat
    least_grey: FiniteFloat = 0
    colour: bool = False
    #: What is kept clear on the bound side and on the other three; None where ink may run off the sheet.
    margins: tuple[float, float] | None = None


def check_page(report: Report, place: Where, page: Page, press: Press) -> None:
    faults = [
        *_size_faults(page, press),
        *_ink_faults(page, press),
        *_margin_faults(page, press, place.page or 1),
    ]
    for rule, cause in (*((flaw, flaw) for flaw in dict.fromkeys(page.flaws)), *faults):
        report.fault(place, cause, rule)


def inches(*sides: float) -> str:
    return " x ".join(f"{side / INCH:.3f}".rstrip("0").rstrip(".") for side in sides) + " in"


def _size_faults(page: Page, press: Press) -> Iterator[tuple[str, str]]:
    if max(abs(page.width - press.page[0]), abs(page.height - press.page[1])) > SAME_SIZE:
        yield "size", f"measures {inches(page.width, page.height)}, not {inches(*press.page)}"
    text = min(page.texts, key=lambda text: text.size, default=None)
    if text and text.size < press.least_type - _ROUNDING:
        yield (
            "type",
            f'"{text.text:.30}" is in {text.size:.3g} pt type, and the least is {press.least_type:g} pt',
        )
    width = min((path.width for path in page.paths if path.stroke), default=press.least_line)
    if width < press.least_line - _ROUNDING:
        yield "line", f"has a line of {width:.3g} pt, and the least is {press.least_line:g} pt"


def _ink_faults(page: Page, press: Press) -> Iterator[tuple[str, str]]:
    painted = {ink for path in page.paths for ink in (path.fill, path.stroke) if ink is not None}
    inks: set[Ink] = {*painted, *(each.ink for each in page.texts), *(each.ink for each in page.pictures)}
    if any(ink.rgb for ink in inks):
        yield "rgb", "has RGB colour, which prints on all four plates"
    elif not press.colour and any(ink.coloured for ink in inks):
        yield "colour", "has coloured ink, where only black and grey are allowed"
    if (most := max((ink.total for ink in inks), default=0)) > _MOST_INK + _ROUNDING:
        yield "ink", f"has {most:.0%} ink on one spot, and the most is {_MOST_INK:.0%}"
    lightest = min((ink.black for ink in inks if ink.black > 0 and not ink.coloured), default=1)
    if lightest < press.least_grey - _ROUNDING:
        yield "grey", f"has a grey of {lightest:.0%}, and the least is {press.least_grey:.0%}"


def _margin_faults(page: Page, press: Press, number: int) -> Iterator[tuple[str, str]]:
    boxes: list[Rect] = [path.inked for path in page.paths if path.stroke or (path.fill and path.fill.total)]
    boxes += [*(text.box for text in page.texts), *(picture.box for picture in page.pictures)]
    if press.margins is None or not boxes:
        return
    inner, outer = press.margins
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    sides = (
        ("left", min(lefts), inner if number % 2 else outer),
        ("right", page.width - max(rights), outer if number % 2 else inner),
        ("top", page.height - max(tops), outer),
        ("bottom", min(bottoms), outer),
    )
    for side, clear, least in sides:
        if clear < least - SAME_SIZE:
            cause = f"ink is {inches(clear)} from the {side} edge, inside the margin of {inches(least)}"
            yield f"{side} margin", cause if least > 0 else f"ink runs off the {side} edge"


def check_profile(report: Report, name: str, pdf: Pdf, profile: str) -> None:
    """`profile` is a printer's: "screen" has no rules."""
    if profile != "screen":
        for page in pdf.annotated:
            report.fault(Where(name, page), "has links or annotations, which the printer forbids", "links")
    if profile == "bare":
        if pdf.has_bookmarks:
            report.fault(Where(name), "has bookmarks, which the printer forbids")
        if pdf.has_xmp or pdf.info.keys() - {"/Producer"}:
            report.fault(Where(name), "has metadata, which the printer forbids")
        elif pdf.info:
            report.warn(Where(name), "another program has saved it and left its name in it")
    if profile == "x1a" and (lacking := [what for what, there in _pdfx_needs(pdf) if not there]):
        report.fault(Where(name), f"is not PDF/X-1a: it needs {', '.join(lacking)}")


def _pdfx_needs(pdf: Pdf) -> Iterator[tuple[str, bool]]:
    yield "PDF version 1.3", pdf.version <= "1.3"
    yield from ((key[1:], pdf.info.get(key) == value) for key, value in _PDFX.items())
    yield from ((key, bool(pdf.info.get(f"/{key}"))) for key in ("Title", "CreationDate", "ModDate"))
    yield "Trapped", pdf.info.get("/Trapped") in ("/True", "/False")
    yield "an output intent", pdf.has_intent
    yield "an ID", pdf.has_id
    yield "a TrimBox on every page", None not in pdf.trims

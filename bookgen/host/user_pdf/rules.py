"""Which of a printer's rules a user's page breaks."""

from collections.abc import Iterator
from typing import NamedTuple

from bookgen.host.user_pdf.page import UserPage
from bookgen.model.diagnostics import Message, say
from bookgen.model.printers import LARGE_PRINT, Printer
from bookgen.model.units import INCH

#: What printers ask of a picture.
FINE_DPI = 300
_MOST_INK = 2.4
# In points. A4 is 595.28 or 595 wide, and ink is measured to a pixel.
_SLACK = 1.0


class Breach(NamedTuple):
    cause: Message
    #: Whether the printer may refuse the file for it. If not, the page will only print less well.
    refused: bool


def breaches(
    page: UserPage,
    printer: Printer,
    size: tuple[float, float],
    *,
    margins: tuple[float, float, float, float] | None = None,
    colour: bool = False,
    scale: float = 1,
    large_print: bool = False,
) -> list[Breach]:
    """`size` is what the page should measure, in points. `margins` must be bare: left, top, right and bottom;
    a cover has none. `colour` is whether it prints in colour, and `scale` how much it is enlarged."""
    found = []
    if not has_size(page, size):
        found.append(
            Breach(say("user_pdf.size", size=_inches(page.width, page.height), wanted=_inches(*size)), False)
        )
    found += _of_drawing(page, printer, scale)
    if large_print and (least := round((page.survey.least_type or 0) * scale, 1)) and least < LARGE_PRINT:
        found.append(Breach(say("own.small_type", size=least, least=LARGE_PRINT), False))
    if page.inked and page.inked.colour and printer.bound and not (colour or printer.colour):
        found.append(Breach(say("user_pdf.colour"), False))
    if page.inked and margins:
        edges = (
            say("verify.edge.left"),
            say("verify.edge.top"),
            say("verify.edge.right"),
            say("verify.edge.bottom"),
        )
        for edge, clear, least in zip(edges, page.inked[:4], margins, strict=True):
            if clear < least - _SLACK:
                cause = say("user_pdf.margin", edge=edge, clear=_inches(clear), least=_inches(least))
                found.append(Breach(cause, printer.bound))
    return found


def has_size(page: UserPage, size: tuple[float, float]) -> bool:
    return max(abs(page.width - size[0]), abs(page.height - size[1])) <= _SLACK


def _inches(*sides: float) -> Message:
    return say("verify.inches", sides=[f"{round(side / INCH, 3):g}" for side in sides])


def _of_drawing(page: UserPage, printer: Printer, scale: float) -> Iterator[Breach]:
    survey, strict = page.survey, printer.profile == "x1a"
    if survey.missing_fonts:
        names = sorted(survey.missing_fonts)
        yield Breach(say("user_pdf.fonts", names=names, count=len(names)), printer.bound)
    if survey.comments:
        yield Breach(say("user_pdf.comments"), False)
    if survey.layers:
        yield Breach(say("user_pdf.layers"), strict)
    if not printer.bound:
        return
    if survey.rgb and strict:
        yield Breach(say("user_pdf.rgb", printer=printer.name), True)
    if survey.transparency:
        yield Breach(say("user_pdf.transparency", printer=printer.name), strict)
    if survey.most_ink > _MOST_INK + 0.01:
        yield Breach(say("user_pdf.ink", ink=survey.most_ink, most=_MOST_INK), strict)
    if survey.least_dpi and round(survey.least_dpi / scale) < FINE_DPI:
        yield Breach(say("user_pdf.resolution", dpi=round(survey.least_dpi / scale), least=FINE_DPI), False)
    if survey.least_type and round(survey.least_type * scale, 1) < printer.least_type:
        yield Breach(say("user_pdf.type", size=survey.least_type * scale, least=printer.least_type), False)

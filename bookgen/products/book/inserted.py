"""Pages of the user's own PDF in a book: where each lies, and which of the printer's rules it breaks."""

from collections import defaultdict
from collections.abc import Iterator

from bookgen.config.book import BookConfig
from bookgen.host.user_pdf import UserPage, breaches, has_size
from bookgen.model.diagnostics import Diagnostic, Message, say, warning
from bookgen.model.units import INCH
from bookgen.pages.layout.flow import Anchors, Frame, Row
from bookgen.pages.layout.shapes import Box, Inserted


def _box(page: UserPage, config: BookConfig) -> Box:
    """One of another size is centred. It is never enlarged, and shrinks until its ink clears any margin."""
    (width, height), printer = config.page, config.printer_rules
    if has_size(page, config.page):
        return Box(0, 0, width, height)
    scale = min(1, width / page.width, height / page.height)
    if ink := page.inked:
        across = width - 2 * INCH * printer.inner_margins[-1][1]
        down = height - 2 * INCH * printer.outer_margin
        inked = page.width - 2 * min(ink.left, ink.right), page.height - 2 * min(ink.top, ink.bottom)
        scale = min(scale, across / inked[0], down / inked[1])
    wide, tall = scale * page.width, scale * page.height
    return Box((width - wide) / 2, (height - tall) / 2, wide, tall)


def inserted_row(page: UserPage, config: BookConfig, frame: Frame) -> Row:
    """It takes the whole sheet, wherever the frame is."""
    return Row(frame.height, lambda *_: [Inserted(_box(page, config), page)])


def pdf_warnings(config: BookConfig, anchors: Anchors, count: int) -> Iterator[Diagnostic]:
    """Each rule is told once for a file, by the first page that breaks it. The book has `count` pages."""
    for index, own in enumerate(config.pages):
        alike, setting = defaultdict(list), f"pages.{index}.pdf"
        for printed, page in enumerate(own.inserted, anchors.get(f"own {index}", 0)):
            for rule, cause in dict(_causes(page, config, printed, count)).items():
                alike[rule].append(
                    say("own.pdf_page", number=page.number, name=page.name, printed=printed, cause=cause)
                )
        for first, *rest in alike.values():
            cause = say("own.pdf_pages", first=first, count=len(rest)) if rest else first
            yield warning("common.text", about=setting, text=cause)


def _causes(page: UserPage, config: BookConfig, printed: int, count: int) -> Iterator[tuple[str, Message]]:
    printer, scale = config.printer_rules, _box(page, config).width / page.width
    inner, outer = printer.inner_margin(count) * INCH, printer.outer_margin * INCH
    left, right = (inner, outer) if printed % 2 else (outer, inner)
    margins = (left, outer, right, outer) if has_size(page, config.page) else None
    found = breaches(page, printer, config.page, margins=margins, scale=scale, large_print=config.large_print)
    for cause, refused in found:
        if refused:
            yield cause.key, say("own.refused", cause=cause, printer=printer.name)
        else:
            yield (
                cause.key,
                say("own.centred", cause=cause, scale=scale) if cause.key == "user_pdf.size" else cause,
            )

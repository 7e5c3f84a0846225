"""The cover's sheet at its exact size, with its folds and safe areas, for a designer to work over."""

from collections.abc import Iterable, Iterator

from bookgen.config.book import BookConfig
from bookgen.locales import Words
from bookgen.model.units import INCH, MM
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Box, Path, Shape, rectangle, trace
from bookgen.pages.layout.text import Pen
from bookgen.pages.theme.inks import BLACK, WHITE, Ink
from bookgen.products.book.cover.design import CoverSheet, barcode_box

_LOST, _UNSAFE, _HINGE = Ink(0, 0.38, 0.22, 0), Ink(0, 0.12, 0.07, 0), Ink(0.25, 0.04, 0, 0)
_BARCODE, _FOLD = Ink(0, 0.06, 0.6, 0), Ink(1, 0.5, 0, 0)
_LINE = 0.75


def template(config: BookConfig, sheet: CoverSheet, pages: int) -> Page:
    printer, whole, spine = config.printer_rules, sheet.whole, sheet.spine or 0
    edges = whole.inset(sheet.bleed)
    middle = edges._replace(x=sheet.back.right + sheet.hinge, width=spine)
    back, front = (panel.inset(printer.outer_margin * INCH) for panel in (sheet.back, sheet.front))
    shapes: list[Shape] = [rectangle(whole, fill=_LOST), rectangle(edges, fill=_UNSAFE)]
    for left in (sheet.back.right, middle.right) if sheet.hinge else ():
        shapes.append(rectangle(edges._replace(x=left, width=sheet.hinge), fill=_HINGE))
    clear = printer.spine_clearance(spine / INCH) * INCH
    has_words = pages >= printer.spine_text_from and spine > 2 * clear
    lettered = [Box(middle.x + clear, back.y, spine - 2 * clear, back.height)] if has_words else []
    shapes += (rectangle(safe, fill=WHITE) for safe in (back, front, *lettered))
    size, margins = ((x * INCH, y * INCH) for x, y in (printer.barcode, printer.barcode_margins))
    barcode = barcode_box(sheet, size, margins)
    shapes += (rectangle(barcode, fill=_BARCODE), rectangle(edges, stroke=BLACK, width=_LINE))
    for x in dict.fromkeys((middle.x, middle.right)):
        shapes.append(Path(trace(((x, 0), (x, whole.height))), _FOLD, _LINE, dash=(6, 4)))

    words, pen = config.words, Pen(config.typeface, "regular", min(13, back.width / 30))
    heading = Pen(config.typeface, "bold", 2.2 * pen.size)
    shapes.append(pen.write(words("template.barcode"), barcode.centre[0], barcode.centre[1] + 4, "centre"))
    for name, panel, lines in (
        ("template.back", back, _key(config, sheet, has_words=has_words)),
        ("template.front", front, [(None, text) for text in _sizes(config, sheet, pages)]),
    ):
        box = panel.inset(1.5 * pen.size)
        shapes += heading.write_lines([words(name)], box.x, box.y)
        shapes += _listed(pen, lines, box._replace(y=box.y + 1.3 * heading.leading))
    return Page(whole.width, whole.height, tuple(shapes), bleed=sheet.bleed)


def _listed(pen: Pen, lines: Iterable[tuple[Ink | None, str]], box: Box) -> Iterator[Shape]:
    """Each after a swatch of its ink, if it has one."""
    top = box.y
    for ink, text in lines:
        indent = 2 * pen.size if ink else 0
        if ink:
            yield rectangle(
                Box(box.x, top, 1.3 * pen.size, 1.3 * pen.size), stroke=BLACK, width=0.5, fill=ink
            )
        wrapped = pen.wrap(text, box.width - indent)
        yield from pen.write_lines(wrapped, box.x + indent, top)
        top += (len(wrapped) + 0.5) * pen.leading


def _key(config: BookConfig, sheet: CoverSheet, *, has_words: bool) -> Iterator[tuple[Ink | None, str]]:
    words, lost = config.words, "wrap" if config.binding == "hardcover" else "bleed"
    yield WHITE, words("template.safe")
    yield _UNSAFE, words("template.unsafe")
    yield _LOST, words(f"template.{lost}", length=_length(words, sheet.bleed))
    if sheet.hinge:
        yield _HINGE, words(f"template.{config.binding}", length=_length(words, sheet.hinge))
    yield _FOLD, words("template.fold" if sheet.spine else "template.cut")
    if sheet.spine and not has_words:
        yield None, words("template.bare_spine")


def _sizes(config: BookConfig, sheet: CoverSheet, pages: int) -> Iterator[str]:
    words, whole = config.words, sheet.whole
    yield config.title
    yield words("template.sheet", width=_length(words, whole.width), height=_length(words, whole.height))
    yield words(
        "template.pixels", across=round(300 * whole.width / INCH), down=round(300 * whole.height / INCH)
    )
    if sheet.spine:
        yield words("template.spine", length=_length(words, sheet.spine), pages=pages)
    yield words("template.hide")


def _length(words: Words, points: float) -> str:
    inches, millimetres = (
        words.decimal(round(points / INCH, 3), "g"),
        words.decimal(round(points / MM, 1), "g"),
    )
    return f"{inches}\xa0in ({millimetres}\xa0mm)"

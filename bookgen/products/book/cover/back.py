"""The back: the title again, the blurb, the puzzle where there is room, the publisher and the barcode."""

from dataclasses import replace

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.barcodes import ean13
from bookgen.pages.layout.shapes import Box, Shape, rectangle
from bookgen.pages.theme.inks import WHITE
from bookgen.products.book.cover.art import puzzle_card
from bookgen.products.book.cover.design import MARGIN, CoverDesign
from bookgen.products.book.cover.lettering import fitted


def back(design: CoverDesign) -> list[Shape]:
    safe, barcode, gap = design.back.inset(MARGIN), design.barcode_box, 14 * design.unit
    whole = Box(safe.x + gap, safe.y + gap, safe.width - 2 * gap, barcode.y - safe.y - 2 * gap)
    try:
        shapes = _copy_and_card(design, whole, gap, beside=design.wide)
    except SettingError:  # a long blurb may yet fit with every bit of the width and height
        roomy = Box(safe.x, safe.y, safe.width, whole.bottom - safe.y)
        shapes, whole = _copy_and_card(design, roomy, gap, beside=False), roomy

    width, height = barcode.x - gap - whole.x, safe.bottom - barcode.y + gap
    publisher = fitted(design, "publisher", design.publisher, design.pen("publisher"), width, height)
    shapes += publisher.at(whole.x, safe.bottom - publisher.height, "left")
    if design.isbn13:
        return [*shapes, *ean13(design.isbn13, barcode, design.style)]
    return [*shapes, rectangle(barcode, fill=WHITE)]


def _copy_and_card(design: CoverDesign, box: Box, gap: float, *, beside: bool) -> list[Shape]:
    column = box._replace(width=0.54 * box.width) if beside else box
    pen = design.pen("back_title", design.palette.accent)
    height = max(0.2 * column.height, 9 * design.style.least_type)
    title = fitted(design, "title", design.title, pen, column.width, height)
    top = column.y + title.height + gap
    blurb, bottom = _blurb(design, column._replace(y=top, height=column.bottom - top))
    shapes = [*title.at(column.x, column.y, "left"), *blurb]

    if beside:
        room = box._replace(x=column.right + gap, width=box.right - column.right - gap)
    else:
        room = Box(box.x + 0.16 * box.width, bottom + gap, 0.68 * box.width, box.bottom - bottom - 2 * gap)
    return [*shapes, *puzzle_card(design, room, in_hand=False)]


def _blurb(design: CoverDesign, box: Box) -> tuple[list[Shape], float]:
    """The shapes, and where they end. The type shrinks until it fits."""
    texts = [text for text in design.blurb or (design.subtitle, design.tagline) if text.strip()]
    pen, least = design.pen("blurb"), design.least_type
    while True:
        paragraphs = [pen.wrap(text, box.width) for text in texts]
        height = (sum(map(len, paragraphs)) + 0.5 * len(paragraphs)) * pen.leading
        if height - 0.5 * pen.leading <= box.height:
            break
        if pen.size <= least:
            words = sum(len(text.split()) for text in texts)
            most = int(0.9 * words * box.height / height)
            raise SettingError("cover", say("cover.long_blurb", words=words, least=least, most=most))
        pen = replace(pen, size=max(least, pen.size - 0.5))
    shapes: list[Shape] = []
    top = box.y
    for lines in paragraphs:
        shapes += pen.write_lines(lines, box.x, top)
        top += (len(lines) + 0.5) * pen.leading
    return shapes, top

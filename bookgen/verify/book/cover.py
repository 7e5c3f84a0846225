"""The cover against the book that it is to go round."""

from collections.abc import Iterator
from dataclasses import replace

from bookgen.model.diagnostics import Message, say
from bookgen.model.units import INCH
from bookgen.verify.book.settings import COVER, ListedBook
from bookgen.verify.codes import read_ean
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.geometry import Rect
from bookgen.verify.page import ReadPage
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.press import SAME_SIZE, Press, check_page, check_profile, inches
from bookgen.verify.wording import joined, squash

#: Ink runs this far beyond the trim, and type stays as far inside it.
_BLEED = 0.125 * INCH
#: From the barcode's space to the spine and to the foot.
_BARCODE_MARGIN = 0.25 * INCH


def check_cover(folder: FinishedFolder, book: ListedBook, pages: int) -> None:
    """`pages` is the count in the book's own file."""
    pdf, report, printer = ReadPdf(folder.read(COVER)), folder.report, book.rules
    spine = book.spine or (printer.spine(pages, book.paper) or 0) * INCH
    back = Rect(_BLEED, _BLEED, _BLEED + book.page[0], _BLEED + book.page[1])
    width, height = 2 * back.right + spine, back.top + _BLEED
    check_profile(report, COVER, pdf, printer.profile)
    for place, page in folder.pages(COVER, pdf, 1):
        if abs(page.width - width) > SAME_SIZE:
            need = say("verify.cover.need", pages=pages, paper=book.paper, width=inches(width))
            report.fault(place, say("verify.cover.width", width=inches(page.width), need=need))
        press = Press((page.width, height), book.least_type, printer.least_line, colour=True)
        # Large print is for the reader, and the barcode's figures are for the bookseller.
        coded = [
            t
            for t in page.texts
            if _barcode_space(book, back).encloses(t.box) and t.size >= printer.least_type
        ]
        check_page(report, place, replace(page, texts=[t for t in page.texts if t not in coded]), press)
        report.add(place, (*_type_faults(book, page, back, pages), *_barcode_faults(book, page, back)))


def _type_faults(book: ListedBook, page: ReadPage, back: Rect, pages: int) -> Iterator[Message]:
    printer, spine = book.rules, Rect(back.right, 0, page.width - back.right, page.height)
    if squash(book.title or "") not in joined(text for text in page.texts if text.box.left > spine.right):
        yield say("verify.cover.title", title=book.title)
    safe = Rect(0, 0, page.width, page.height).grown(-2 * _BLEED)
    if outside := [text for text in page.texts if not safe.encloses(text.box)]:
        yield say("verify.cover.edge", text=outside[0].text, clear=inches(_BLEED))
    lettered = [text for text in page.texts if spine.meets(text.box)]
    clearance = printer.spine_clearance(spine.width / INCH)
    clear = spine.grown(SAME_SIZE - clearance * INCH)
    if lettered and pages < printer.spine_text_from:
        yield say("verify.cover.spine", printer=printer.name, pages=printer.spine_text_from)
    elif not all(clear.encloses(text.box) for text in lettered):
        yield say("verify.cover.fold", clear=clearance)


def _barcode_space(book: ListedBook, back: Rect) -> Rect:
    right, bottom = back.right - _BARCODE_MARGIN, back.bottom + _BARCODE_MARGIN
    width, height = (side * INCH for side in book.rules.barcode)
    return Rect(right - width, bottom, right, bottom + height)


def _barcode_faults(book: ListedBook, page: ReadPage, back: Rect) -> Iterator[Message]:
    whole = _barcode_space(book, back)
    space = whole.grown(-SAME_SIZE)
    whites = (p for p in page.paths if p.fill and not p.fill.total and p.box.encloses(space))
    ground = max((path.order for path in whites if all(map(path.covers, space.corners))), default=-1)
    paths = [path for path in page.paths if path.order > ground and path.touches(space)]
    texts = [text for text in page.texts if text.order > ground and text.box.meets(space)]
    pictured = any(picture.order > ground and picture.box.meets(space) for picture in page.pictures)
    if pictured or len(paths) > bool(book.isbn) or (texts and not book.isbn):
        yield say("verify.cover.space", size=inches(whole.width, whole.height))
    elif book.isbn and not (paths and _is_isbn(read_ean(paths[0]), book.isbn)):
        yield say("verify.cover.barcode", isbn=book.isbn)


def _is_isbn(ean: str | None, number: str) -> bool:
    from stdnum import isbn

    return isbn.is_valid(number) and ean == isbn.compact(number, convert=True)

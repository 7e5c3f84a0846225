"""The cover against the book that it is to go round."""

import re
from collections.abc import Iterator

from bookgen.verify.book.settings import COVER, ListedBook
from bookgen.verify.codes import read_ean
from bookgen.verify.folder import Folder
from bookgen.verify.page import INCH, Page, Rect
from bookgen.verify.pdf import Pdf
from bookgen.verify.press import SAME_SIZE, Press, check_page, check_profile, inches
from bookgen.verify.report import Where
from bookgen.verify.wording import joined, squash

#: Ink runs this far beyond the trim, and type stays as far inside it.
_BLEED = 0.125 * INCH
#: From the barcode's space to the spine and to the foot.
_BARCODE_MARGIN = 0.25 * INCH


def check_cover(folder: Folder, book: ListedBook, pages: int) -> None:
    """`pages` is the count in the book's own file."""
    pdf, place, printer = Pdf(folder.read(COVER)), Where(COVER, 1), book.rules
    spine = book.spine or (printer.spine(pages, book.paper) or 0) * INCH
    size = 2 * (book.page[0] + _BLEED) + spine, book.page[1] + 2 * _BLEED
    check_profile(folder.report, COVER, pdf, printer.profile)
    for _, page in folder.pages(COVER, pdf, 1):
        if abs(page.width - size[0]) > SAME_SIZE:
            need = f"{pages} pages of {book.paper} paper need {inches(size[0])}"
            folder.report.fault(place, f"is {inches(page.width)} wide, and {need}")
        press = Press(
            page=(page.width, size[1]), least_type=book.least_type, least_line=printer.least_line, colour=True
        )
        check_page(folder.report, place, page, press)
        back = Rect(_BLEED, _BLEED, _BLEED + book.page[0], _BLEED + book.page[1])
        folder.faults(place, _type_faults(book, page, back, pages))
        folder.faults(place, _barcode_faults(book, page, back))


def _type_faults(book: ListedBook, page: Page, back: Rect, pages: int) -> Iterator[str]:
    printer, spine = book.rules, Rect(back.right, 0, page.width - back.right, page.height)
    front = [text for text in page.texts if text.box.left > spine.right]
    if squash(book.title or "") not in joined(front):
        yield f'does not have the title "{book.title}" on its front'
    safe = Rect(0, 0, page.width, page.height).grown(-2 * _BLEED)
    if outside := [text for text in page.texts if not safe.encloses(text.box)]:
        yield f'"{outside[0].text:.30}" is within {inches(_BLEED)} of the trimmed edge'
    lettered = [text for text in page.texts if spine.meets(text.box)]
    clear = spine.grown(SAME_SIZE - printer.spine_clearance * INCH)
    if lettered and pages < printer.spine_text_from:
        yield f"has type on the spine, which {printer.name} allows from {printer.spine_text_from} pages"
    elif not all(clear.encloses(text.box) for text in lettered):
        yield f"has type within {printer.spine_clearance:g} in of a fold of the spine"


def _barcode_faults(book: ListedBook, page: Page, back: Rect) -> Iterator[str]:
    right, bottom = back.right - _BARCODE_MARGIN, back.bottom + _BARCODE_MARGIN
    width, height = (side * INCH for side in book.rules.barcode)
    space = Rect(right - width, bottom, right, bottom + height).grown(-SAME_SIZE)
    whites = (p for p in page.paths if p.fill and not p.fill.total and p.is_outline and p.box.encloses(space))
    ground = max((path.order for path in whites), default=-1)
    paths = [path for path in page.paths if path.order > ground and path.inked.meets(space)]
    texts = [text for text in page.texts if text.order > ground and text.box.meets(space)]
    pictured = any(picture.order > ground and picture.box.meets(space) for picture in page.pictures)
    if pictured or len(paths) > bool(book.isbn) or (texts and not book.isbn):
        yield f"the barcode's space, {inches(width, height)} at the lower right of the back, is not clear"
    elif book.isbn and not (paths and _is_isbn(read_ean(paths[0]) or "", book.isbn)):
        yield f"does not have the barcode of ISBN {book.isbn}"


def _is_isbn(ean: str, isbn: str) -> bool:
    """A ten-digit ISBN gains 978 and another check digit."""
    digits = re.sub(r"[^0-9X]", "", isbn.upper())
    checks = len(ean) == 13 and not sum(int(d) * (3 if n % 2 else 1) for n, d in enumerate(ean)) % 10
    return checks and ean[:12] == (f"978{digits[:9]}" if len(digits) == 10 else digits[:12])

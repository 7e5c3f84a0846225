"""The cover against the book that it is to go round."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from bookgen.host.stored import checked
from bookgen.host.user_pdf import breaches, pages_of
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.units import INCH
from bookgen.verify.book.settings import ListedBook
from bookgen.verify.codes import read_ean
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.geometry import Rect
from bookgen.verify.listed import COVER
from bookgen.verify.page import ReadPage
from bookgen.verify.press import SAME_SIZE, Press, check_page, check_profile, inches
from bookgen.verify.report import PrintPlace, Report
from bookgen.verify.wording import joined, says, squash

#: Type stays this far inside the trim, or a board's edge.
_CLEAR = 0.125 * INCH


@dataclass(frozen=True)
class _ListedCover:
    front_only: bool = False
    #: What the user's finished art fills.
    finished: Literal["front", "wrap"] | None = None


@dataclass(frozen=True)
class _ListedExtras:
    """Earlier releases recorded neither, and always made a wrap."""

    cover: _ListedCover | None = None
    volume: int | None = None


def wrap_of(book: ListedBook, pages: int) -> tuple[Rect, tuple[float, float]]:
    """The back with its hinge, and the size of the whole sheet."""
    printer = book.rules
    spine = book.spine or (printer.spine(pages, book.paper) or 0) * INCH
    bleed, (wider, higher) = printer.cover_bleed * INCH, (side * INCH for side in printer.overhang)
    back = Rect(bleed, bleed, bleed + book.page[0] + wider, bleed + book.page[1] + higher)
    return back, (2 * back.right + spine, back.top + bleed)


def check_cover(folder: FinishedFolder, book: ListedBook, pages: int) -> ReadPage | None:
    """Returns its page, if that can be read. `pages` is the count in the book's own file."""
    with folder.trusting():
        extras = checked(_ListedExtras, folder.settings)
    cover, page = extras.cover or _ListedCover(), None
    pdf, report, printer = folder.pdf(COVER), folder.report, book.rules
    is_wrap = printer.bound or not cover.front_only
    back, size = wrap_of(book, pages)
    width, height = size if is_wrap else book.page
    check_profile(report, COVER, pdf, printer.profile)
    for place, page in folder.pages(COVER, 1):
        if is_wrap and abs(page.width - width) > SAME_SIZE:
            need = say("verify.cover.need", pages=pages, paper=book.paper, width=inches(width))
            report.fault(place, say("verify.cover.width", width=inches(page.width), need=need))
        sheet = Rect(0, 0, page.width, page.height)
        front = sheet._replace(left=page.width - back.right) if is_wrap else sheet
        press = Press(
            (page.width if is_wrap else width, height), book.least_type, printer.least_line, colour=True
        )
        check_page(report, place, _for_readers(book, page, back) if is_wrap else page, press)
        if cover.finished:
            is_front = cover.finished == "front"
            report.add(place, _finished_faults(page, front if is_front else sheet, has_ground=is_front))
        else:
            report.add(place, _front_faults(book, page, front, extras.volume))
        if page.inserted:
            _check_inserted(report, place, book, pdf.data)
        if is_wrap and cover.finished != "wrap":
            report.add(place, _type_faults(book, page, back, pages, extras.volume))
            report.add(place, _barcode_faults(book, page, back))
    return page


def _for_readers(book: ListedBook, page: ReadPage, back: Rect) -> ReadPage:
    """Without the type that large print spares: the barcode is for a shop, and the spine for a shelf."""
    areas = _barcode_space(book, back), Rect(back.right, 0, page.width - back.right, page.height)
    spared = [text for text in page.texts if any(area.encloses(text.box) for area in areas)]
    return replace(page, texts=[t for t in page.texts if t not in spared or t.size < book.rules.least_type])


def _front_faults(book: ListedBook, page: ReadPage, front: Rect, volume: int | None) -> Iterator[Message]:
    texts = [text for text in page.texts if text.box.left > front.left]
    if squash(book.title or "") not in joined(texts):
        yield say("verify.cover.title", title=book.title)
    if volume and not says(texts, named := book.words("book.volume", number=volume)):
        yield say("cover.verify.volume", volume=named)


def _finished_faults(page: ReadPage, area: Rect, *, has_ground: bool) -> Iterator[Message]:
    """The art fills its area. Only the ground, which is painted first, may reach there too."""
    inner = area.grown(-SAME_SIZE)
    arts = [*(each.box for each in page.pictures), *(each.box for each in page.inserted)]
    paths = page.paths[1:] if has_ground else page.paths
    others = [*(text.box for text in page.texts), *(path.box for path in paths)]
    if not any(box.encloses(inner) for box in arts):
        yield say("cover.verify.no_art")
    elif sum(box.meets(inner) for box in (*arts, *others)) > 1:
        yield say("cover.verify.over_art")


def _check_inserted(report: Report, place: PrintPlace, book: ListedBook, data: bytes) -> None:
    """The user's PDF is surveyed as it stands in the cover. Whatever the printer may refuse is a fault."""
    try:
        [page] = pages_of(data, COVER, [1], trimmed=False)
    except BookgenError as error:
        report.fault(place, error.message)
        return
    for cause, refused in breaches(page, book.rules, (page.width, page.height), colour=True):
        if refused:
            report.fault(place, cause)
        else:
            report.warn(place, cause)


def _type_faults(
    book: ListedBook, page: ReadPage, back: Rect, pages: int, volume: int | None
) -> Iterator[Message]:
    printer, spine = book.rules, Rect(back.right, 0, page.width - back.right, page.height)
    safe = Rect(0, 0, page.width, page.height).grown(-back.left - _CLEAR)
    if outside := [text for text in page.texts if not safe.encloses(text.box)]:
        yield say("verify.cover.edge", text=outside[0].text, clear=inches(_CLEAR))
    hinge = printer.hinge * INCH
    hinges = [spine._replace(left=x, right=x + hinge) for x in (spine.left - hinge, spine.right) if hinge]
    if creased := [text for text in page.texts if any(each.meets(text.box) for each in hinges)]:
        yield say("bindings.verify.hinge", text=creased[0].text, clear=inches(hinge))
    lettered = [text for text in page.texts if spine.meets(text.box)]
    clearance = printer.spine_clearance(spine.width / INCH)
    clear = spine.grown(SAME_SIZE - clearance * INCH)
    if lettered and pages < printer.spine_text_from:
        yield say("verify.cover.spine", printer=printer.name, pages=printer.spine_text_from)
    elif not all(clear.encloses(text.box) for text in lettered):
        yield say("verify.cover.fold", clear=clearance)
    elif lettered and volume and str(volume) not in (text.text for text in lettered):
        yield say("cover.verify.spine_volume", volume=volume)


def _barcode_space(book: ListedBook, back: Rect) -> Rect:
    beside, below = book.rules.barcode_margins
    right, bottom = back.right - (book.rules.hinge + beside) * INCH, back.bottom + below * INCH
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

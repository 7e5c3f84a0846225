"""Verifies a book: every page of it, its cover and its playable page."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from bookgen.host.stored import checked
from bookgen.model.diagnostics import Message, say
from bookgen.model.units import INCH
from bookgen.verify.book.contents import check_contents
from bookgen.verify.book.cover import check_cover
from bookgen.verify.book.hints import check_hints
from bookgen.verify.book.identity import Lines, check_cover_is_own, check_front
from bookgen.verify.book.inserted import check_inserted
from bookgen.verify.book.listing import check_listing
from bookgen.verify.book.promises import check_promises
from bookgen.verify.book.references import folio_faults, folio_of, label_faults
from bookgen.verify.book.settings import BOOK, WEB, ListedBook, book_page
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import COVER
from bookgen.verify.page import ReadPage, ReadText
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.press import Press, check_page, check_profile, has_colour, inches
from bookgen.verify.records import check_records, grade_again
from bookgen.verify.report import PrintPlace
from bookgen.verify.web import check_web


class _PageFacts(NamedTuple):
    """What the checks of the whole book need to know of a page."""

    #: Its phrases, without its number; None if it is from the user's own PDF.
    body: list[ReadText] | None
    #: Its lines of type, unless it has grids.
    lines: list[str]
    is_blank: bool
    is_coloured: bool
    has_cut_outs: bool


def check(folder: FinishedFolder) -> None:
    with folder.trusting():
        book = checked(ListedBook, folder.settings)
    puzzles, report, pages = folder.puzzles, folder.report, book.pages
    lines: Lines = {}
    if not puzzles:
        raise folder.damaged(say("verify.manifest.no_puzzles"))
    folder.require(puzzles, BOOK, "puzzle")
    folder.require(puzzles if book.has("answers") else (), BOOK, "answer")
    for place in (place for place, count in Counter(each.at(BOOK) for each in puzzles).items() if count > 1):
        report.fault(place, say("verify.book.same_number"))
    grade_again(folder)
    with folder.reading(BOOK):
        pdf = folder.pdf(BOOK)
        pages = pdf.count
        lines = _check_inside(folder, book, pdf)
    files = [name for name in (BOOK, COVER, WEB) if name in folder.manifest.files]
    if COVER in files:
        with folder.reading(COVER):
            if cover := check_cover(folder, book, pages):
                check_cover_is_own(folder, book, cover, pages, lines)
    if WEB in files:
        check_web(folder, WEB, puzzles, book.words)
    check_listing(folder, book, pages)
    if book.export:
        from bookgen.verify.book.export import check_export  # with a parser of XML

        check_export(folder, book)
    files += [name for name, is_there in (("listing/", book.listing), ("export/", book.export)) if is_there]
    check_records(folder, lambda _: False)
    extent, printer = say("verify.count.pages", count=pages), book.rules.name
    report.checked = say("verify.report.book", puzzles=folder.count, pages=extent, by=printer, files=files)


def _check_inside(folder: FinishedFolder, book: ListedBook, pdf: ReadPdf) -> Lines:
    printer, report = book.rules, folder.report
    colour = printer.colour or (not printer.bound and any(each.symbols.has_colour for each in folder.puzzles))
    margins = printer.inner_margin(pdf.count) * INCH, printer.outer_margin * INCH
    press = Press(book.page, book.least_type, printer.least_line, printer.least_grey, colour, margins)
    checked_pages = folder.check_pages(BOOK, book.pages, partial(_check_page, book, press))
    facts = {place.page or 0: each for place, each in checked_pages}
    bodies = {number: each.body for number, each in facts.items() if each.body is not None}
    lines = {number: each.lines for number, each in facts.items()}
    blanks = [number for number, each in facts.items() if each.is_blank]
    backs = [number + 1 if number % 2 else number - 1 for number, each in facts.items() if each.has_cut_outs]
    for back in (back for back in backs if back not in blanks and back <= pdf.count):
        report.fault(book_page(back), say("cell_pictures.verify.backed"))
    check_inserted(folder, book, pdf.data, facts.keys() - bodies.keys())
    check_profile(report, BOOK, pdf, printer.profile)
    report.add(book_page(None), _binding_faults(book, pdf.count))
    for doubt in _doubts(book, pdf.count, is_coloured=any(each.is_coloured for each in facts.values())):
        report.warn(book_page(None), doubt)
    if printer.last_page_blank and pdf.count not in blanks:
        report.fault(book_page(pdf.count), say("verify.book.last_page", printer=printer.name))
    for _, run in groupby(enumerate(blanks), lambda pair: pair[1] - pair[0]):
        pages, most = [page for _, page in run], printer.most_blanks_in_a_row
        if len(pages) > most:
            report.fault(book_page(pages[0]), say("verify.book.blanks", run=len(pages), most=most))
    check_contents(folder, book, bodies)
    check_hints(folder, book, bodies)
    check_promises(folder, book, bodies)
    check_front(folder, book, lines, blanks)
    return lines


def _check_page(
    book: ListedBook, press: Press, folder: FinishedFolder, place: PrintPlace, page: ReadPage
) -> _PageFacts:
    printer, report, numbered = book.rules, folder.report, book.has("page_numbers")
    grids = folder.check_grids(place, page, book)
    for grid in grids:
        report.add(grid.place, label_faults(grid, numbered=numbered))
    folio = folio_of(page, grids, numbered=numbered)
    # The user's own words are held to the record of them, the page's number with the rest.
    is_own = page.number in book.own_pages and BOOK in folder.printed and not grids
    for cause in () if is_own else folio_faults(page, folio, needed=numbered and bool(grids)):
        report.fault(place, cause, "page number")
    may_colour = press.colour or (bool(page.pictures) and not printer.bound)
    check_page(report, place, page, replace(press, colour=may_colour, rgb=printer.rgb))
    return _PageFacts(
        body=None if page.inserted else [text for text in page.phrases if text is not folio],
        lines=[] if grids else [text.text for text in page.texts],
        is_blank=page.is_blank,
        is_coloured=has_colour(page),
        has_cut_outs=any(grid.cut_outs for grid in grids),
    )


def _doubts(book: ListedBook, pages: int, *, is_coloured: bool) -> Iterator[Message]:
    yield from book.rules.doubts((book.page[0] / INCH, book.page[1] / INCH), book.paper, pages)
    if book.rules.colour and not is_coloured:
        yield say("bindings.verify.no_colour", ink=book.ink)


def _binding_faults(book: ListedBook, pages: int) -> Iterator[Message]:
    printer, trim = book.rules, (book.page[0] / INCH, book.page[1] / INCH)
    if not printer.prints(trim):
        yield say("verify.book.trim", printer=printer.name, size=inches(*book.page))
    least, most = printer.least_pages, printer.page_limit(trim, book.paper)
    if not least <= pages <= most:
        yield say("verify.book.pages", pages=pages, printer=printer.name, least=least, most=most)
    if printer.bound and pages % 2:
        yield say("verify.book.odd", pages=pages, printer=printer.name)

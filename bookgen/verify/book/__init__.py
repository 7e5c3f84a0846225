"""Verifies a book: every page of it, its cover and its playable page."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from bookgen.host.stored import checked
from bookgen.model.errors import BookgenError
from bookgen.verify.book.contents import check_contents
from bookgen.verify.book.cover import check_cover
from bookgen.verify.book.hints import check_hints
from bookgen.verify.book.references import folio_faults, label_faults
from bookgen.verify.book.settings import BOOK, COVER, WEB, ListedBook
from bookgen.verify.folder import Folder
from bookgen.verify.page import INCH
from bookgen.verify.pdf import Pdf
from bookgen.verify.press import Press, check_page, check_profile, inches
from bookgen.verify.records import check_records
from bookgen.verify.report import Where, counted
from bookgen.verify.web import check_web


def check(folder: Folder) -> None:
    with folder.trusting():
        book = checked(ListedBook, folder.settings)
        if not folder.subjects:
            raise BookgenError("it has no puzzles")
    subjects, report = folder.subjects, folder.report
    folder.require(subjects, BOOK, "puzzle")
    folder.require(subjects if book.has("answers") else (), BOOK, "answer")
    for name in (name for name, count in Counter(each.name for each in subjects).items() if count > 1):
        report.fault(Where(BOOK, None, name), "two puzzles have this number")
    pages = book.pages
    with folder.reading(BOOK):
        pdf = Pdf(folder.read(BOOK))
        pages = pdf.count
        _check_inside(folder, book, pdf)
    if COVER in folder.manifest.files:
        with folder.reading(COVER):
            check_cover(folder, book, pages)
    if WEB in folder.manifest.files:
        check_web(folder, WEB, subjects, book.words)
    check_records(report, subjects, lambda _: False)
    files = ", ".join(name for name in (BOOK, COVER, WEB) if name in folder.manifest.files)
    report.checked.append(
        f"Checked {counted(len(subjects), 'puzzle')} on {counted(pages, 'page')}, "
        f"by the rules of {book.rules.name}: {files}."
    )


def _check_inside(folder: Folder, book: ListedBook, pdf: Pdf) -> None:
    printer, report = book.rules, folder.report
    press = Press(
        page=book.page,
        least_type=book.least_type,
        least_line=printer.least_line,
        least_grey=printer.least_grey,
        colour=not printer.bound and any(each.symbols.type == "colours" for each in folder.subjects),
        margins=(printer.inner_margin(pdf.count) * INCH, printer.outer_margin * INCH),
    )
    blanks = []
    for number, page in folder.pages(BOOK, pdf, book.pages):
        printed = folder.check_grids(BOOK, number, page, book)
        for each in printed:
            folder.faults(each.place, label_faults(book, each))
        for cause in folio_faults(page, number, needed=bool(printed) and book.has("page_numbers")):
            report.fault(Where(BOOK, number), cause, "page number")
        check_page(report, Where(BOOK, number), page, press)
        blanks += [number] * page.blank
    check_profile(report, BOOK, pdf, printer.profile)
    for at, cause in _binding_faults(book, pdf.count, blanks):
        report.fault(Where(BOOK, at), cause)
    check_contents(folder, book, pdf)
    check_hints(folder, book, pdf)


def _binding_faults(book: ListedBook, count: int, blanks: list[int]) -> Iterator[tuple[int | None, str]]:
    printer, trim = book.rules, (book.page[0] / INCH, book.page[1] / INCH)
    if not printer.prints(trim):
        yield None, f"{printer.name} does not print pages of {inches(*book.page)}"
    most = printer.page_limit(trim, book.paper)
    if not printer.least_pages <= count <= most:
        yield None, f"has {count} pages, and {printer.name} takes {printer.least_pages} to {most}"
    if printer.bound and count % 2:
        yield None, f"has {count} pages, and {printer.name} needs an even number"
    if printer.last_page_blank and count not in blanks:
        yield count, f"{printer.name} needs the last page blank"
    for _, run in groupby(enumerate(blanks), lambda pair: pair[1] - pair[0]):
        pages = [page for _, page in run]
        if len(pages) > printer.most_blanks_in_a_row:
            yield (
                pages[0],
                f"starts {len(pages)} blank pages in a row, and the most is {printer.most_blanks_in_a_row}",
            )

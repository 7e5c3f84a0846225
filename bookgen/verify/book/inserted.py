"""The printer's rules, on the pages that came from the user's own PDFs."""

from collections import defaultdict
from collections.abc import Container, Mapping

from bookgen.host.user_pdf import breaches, pages_of
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.units import INCH
from bookgen.verify.book.settings import BOOK, ListedBook, book_page
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.report import Report


def check_inserted(folder: FinishedFolder, book: ListedBook, data: bytes, found: Container[int]) -> None:
    """`found` has the pages that hold one. Any that the manifest does not list has a fault already."""
    files: dict[str, dict[int, int]] = defaultdict(dict)
    for number, listed in enumerate(folder.printed.get(BOOK, ()), 1):
        if listed and listed.inserted and number in found:
            files[listed.inserted[0].name][number] = listed.inserted[0].page
    for name, numbers in files.items():
        try:
            _check_file(folder.report, book, data, name, numbers)
        except BookgenError as error:
            folder.report.fault(book_page(min(numbers)), error.message)


def _check_file(report: Report, book: ListedBook, data: bytes, name: str, numbers: Mapping[int, int]) -> None:
    """`numbers` gives the file's page for the book's. Each is surveyed as it stands in the book, and whatever
    the printer may refuse is a fault."""
    printer, told = book.rules, set()
    inner, outer = printer.inner_margin(book.pages) * INCH, printer.outer_margin * INCH
    for page in pages_of(data, BOOK, list(numbers)):
        margins = (inner, outer, outer, outer) if page.number % 2 else (outer, outer, inner, outer)
        found = breaches(page, printer, book.page, margins=margins, large_print=book.large_print)
        for cause, refused in found:
            named = say("own.verify.inserted", number=numbers[page.number], name=name, cause=cause)
            if refused:
                report.fault(book_page(page.number), named, (name, cause.key))
            elif cause.key not in told:
                report.warn(book_page(page.number), named)
            told.add(cause.key)

"""The printer's rules, on a page that holds one of the user's PDF."""

from bookgen.host.user_pdf import breaches, pages_of
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.units import INCH
from bookgen.verify.book.settings import BOOK, ListedBook, book_page
from bookgen.verify.folder import FinishedFolder


def check_inserted(folder: FinishedFolder, book: ListedBook, data: bytes, numbers: list[int]) -> None:
    """They are surveyed as they stand in the book. Whatever the printer may refuse is a fault."""
    report, printer, listed = folder.report, book.rules, folder.printed.get(BOOK, ())
    inner, outer = printer.inner_margin(book.pages) * INCH, printer.outer_margin * INCH
    told = set()
    for number in numbers:
        place, record = book_page(number), listed[number - 1] if number <= len(listed) else None
        if not record or not record.inserted:
            continue  # which is a fault of its own
        source = record.inserted[0]
        left, right = (inner, outer) if number % 2 else (outer, inner)
        try:
            [page] = pages_of(data, BOOK, [number])
        except BookgenError as error:
            report.fault(place, error.message)
            continue
        margins = left, outer, right, outer
        for cause, refused in breaches(
            page, printer, book.page, margins=margins, large_print=book.large_print
        ):
            named, rule = (
                say("own.verify.inserted", number=source.page, name=source.name, cause=cause),
                (source.name, cause.key),
            )
            if refused:
                report.fault(place, named, rule)
            elif rule not in told:
                report.warn(place, named)
            told.add(rule)

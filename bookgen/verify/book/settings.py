"""What the manifest's `settings` say of a book."""

from collections.abc import Mapping
from dataclasses import dataclass

from bookgen.exchange.record import field
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.printers import LARGE_PRINT, PAPERS, PRINTERS, Printer
from bookgen.verify.folder import length, look_of, page_size
from bookgen.verify.grids import Look

BOOK, COVER, WEB = "book.pdf", "cover.pdf", "play.html"


@dataclass(frozen=True, kw_only=True)
class Book:
    title: str
    look: Look
    size: tuple[float, float]
    pages: int
    printer: Printer
    paper: str
    least_type: float
    #: The user's own figure, or 0.
    spine: float
    isbn: str
    url: str
    parts: Mapping[str, object]
    #: The pages on which these start, or 0.
    hints_page: int
    contents_page: int
    contents: tuple[str, ...]

    def has(self, part: str) -> bool:
        return bool(self.parts.get(part))


def read_book(settings: FrozenMap) -> Book:
    printer, paper = PRINTERS.get(field(settings, "printer", str)), field(settings, "paper", str)
    if printer is None or paper not in PAPERS:
        raise BookgenError("its printer or its paper is unknown")
    return Book(
        title=field(settings, "title", str, ""),
        look=look_of(settings),
        size=page_size(settings),
        pages=field(settings, "pages", int),
        printer=printer,
        paper=paper,
        least_type=LARGE_PRINT if field(settings, "large_print", bool, False) else printer.least_type,
        spine=length(settings, "spine", 0),
        isbn=field(settings, "isbn", str, ""),
        url=field(settings, "url", str, ""),
        parts=field(settings, "parts", FrozenMap),
        hints_page=field(settings, "hints", int, 0),
        contents_page=field(settings, "contents_page", int, 0),
        contents=tuple(field(line, "title", str) for line in field(settings, "contents", tuple, ())),
    )

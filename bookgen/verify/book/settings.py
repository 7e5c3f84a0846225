"""What the manifest's `settings` say of a book."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import FiniteFloat

from bookgen.model.bindings import OFFERED, BookBinding, BookInk, rules_of
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.printers import LARGE_PRINT, PAPERS, Printer
from bookgen.model.shop_files import ExportFormat
from bookgen.verify.listed import ListedSettings
from bookgen.verify.report import PrintPlace

BOOK, WEB = "book.pdf", "play.html"


def book_page(number: int | None) -> PrintPlace:
    return PrintPlace(BOOK, page=number)


@dataclass(frozen=True)
class _ListedPart:
    title: str


@dataclass(frozen=True)
class ShownPage:
    """Where a page lies in a picture: its left, top, width and height, in pixels."""

    page: int
    box: tuple[int, int, int, int]


@dataclass(frozen=True, kw_only=True)
class ListedBook(ListedSettings):
    number_key = "book.number"

    printer: str
    paper: str
    page: tuple[FiniteFloat, FiniteFloat]
    pages: int
    parts: Mapping[str, object]
    binding: BookBinding = "paperback"
    ink: BookInk = "black"
    title: str | None = None
    large_print: bool = False
    #: The user's own figure.
    spine: FiniteFloat | None = None
    isbn: str | None = None
    #: The pages on which these start.
    hints: int | None = None
    #: The most pages from a section's heading to its first puzzle. Earlier releases had at most two.
    opener_pages: int = 2
    contents_page: int | None = None
    contents: tuple[_ListedPart, ...] = ()
    #: The pages that the user wrote, where a number need be no page number.
    own_pages: tuple[int, ...] = ()
    export: tuple[ExportFormat, ...] = ()
    #: By the name of each of the listing's pictures.
    listing: Mapping[str, tuple[ShownPage, ...]] | None = None

    def __post_init__(self) -> None:
        if self.ink not in OFFERED.get(self.printer, {}).get(self.binding, ()) or self.paper not in PAPERS:
            raise BookgenError(say("verify.manifest.printer"))
        super().__post_init__()

    @property
    def rules(self) -> Printer:
        return rules_of(self.printer, self.binding, self.ink)

    @property
    def least_type(self) -> float:
        return LARGE_PRINT if self.large_print else self.rules.least_type

    def has(self, part: str) -> bool:
        return bool(self.parts.get(part))

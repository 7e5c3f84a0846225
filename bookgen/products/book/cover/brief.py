"""A book's cover, from its config and its page count."""

from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.config.book import isbn13
from bookgen.config.cover import Cover
from bookgen.figures import is_standard, puzzle_figure
from bookgen.model.diagnostics import Diagnostic, note, warning
from bookgen.model.units import INCH
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Text
from bookgen.pages.layout.text import paragraphs_of
from bookgen.products.book.cover import CoverDesign, CoverImage, cover_page
from bookgen.products.book.outline import Outline
from bookgen.products.book.pages import style_of

LEAST_DPI = 300
#: In inches: a page of the thinnest and of the thickest book paper, and what a cover may add.
_PAGE_THICKNESS, _COVER_THICKNESS = (0.0015, 0.004), 0.08


@dataclass(frozen=True)
class BookCover:
    #: None for a book without a cover.
    page: Page | None = None
    notes: tuple[Diagnostic, ...] = ()


def set_cover(book: Outline, image: CoverImage | None, pages: int) -> BookCover:
    if book.config.cover is None:
        return BookCover()
    design = _design(book, book.config.cover, image, pages)
    page = cover_page(design)
    return BookCover(page, tuple(_spine_notes(book, design, page, pages)))


def _design(book: Outline, cover: Cover, image: CoverImage | None, pages: int) -> CoverDesign:
    config, printer, style = book.config, book.config.printer_rules, style_of(book.config)
    tagline = f"{book.tagline} · {book.words('book.large_print')}" if style.is_large_print else book.tagline
    shown = min(
        book.puzzles, key=lambda e: (not is_standard(e.model.kind, e.model.size), len(e.model.givens) > 81)
    )
    return CoverDesign(
        width=config.page[0],
        height=config.page[1],
        spine=(spine := config.spine or (printer.spine(pages, config.paper) or 0) * INCH),
        spine_text=pages >= printer.spine_text_from,
        spine_clearance=printer.spine_clearance(spine / INCH) * INCH,
        barcode=(printer.barcode[0] * INCH, printer.barcode[1] * INCH),
        title=config.title,
        subtitle=config.subtitle or "",
        author=config.author or "",
        publisher=config.publisher or "",
        blurb=tuple(paragraphs_of(cover.blurb or book.blurb)),
        tagline=tagline,
        isbn13=config.isbn and isbn13(config.isbn),
        colour=cover.colour,
        image=image and image.jpeg,
        figure=puzzle_figure(shown.puzzle, shown.symbols, book.words),
        style=style,
    )


def _spine_notes(book: Outline, design: CoverDesign, page: Page, pages: int) -> Iterator[Diagnostic]:
    inches, (thinnest, thickest) = design.spine / INCH, (pages * each for each in _PAGE_THICKNESS)
    if book.config.spine and not thinnest <= inches <= thickest + _COVER_THICKNESS:
        yield warning("cover.odd_spine", about="spine", spine=inches, pages=pages, likely=pages * 0.0024)
    if not any(isinstance(shape, Text) and shape.angle == 90 for shape in page.shapes):
        yield note("cover.thin_spine", spine=inches)

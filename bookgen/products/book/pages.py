"""Fits a book to its printer: the margins, and the page count that they depend on."""

from collections.abc import Sequence
from dataclasses import dataclass

from bookgen.config.book import BookConfig
from bookgen.model.diagnostics import Diagnostic, say
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH
from bookgen.pages.layout.binding import Binding, Leaf
from bookgen.pages.layout.lists import ContentsLine
from bookgen.pages.layout.style import Style
from bookgen.products.book.outline import Outline
from bookgen.products.book.parts import Composer
from bookgen.products.book.tutorial import Topic


@dataclass(frozen=True)
class BoundBook:
    """A book laid out, and not yet drawn."""

    binding: Binding
    leaves: Sequence[Leaf]
    contents: Sequence[ContentsLine]
    notes: Sequence[Diagnostic]


def style_of(config: BookConfig) -> Style:
    printer = config.printer_rules
    limits = printer.least_type, printer.least_line, printer.least_grey
    style = Style(config.typeface, config.theme, *limits, colour=not printer.bound)
    return style.in_large_print() if config.large_print else style


def set_book(book: Outline, topics: Sequence[Topic]) -> BoundBook:
    """A thicker book needs a wider inner margin, which can make it thicker still. So each of the printer's
    margins is tried in turn, until the book that it gives is thin enough for it."""
    printer, pages = book.config.printer_rules, 0
    for most, margin in printer.inner_margins:
        if pages > most and most != printer.inner_margins[-1][0]:
            continue
        binding = _binding(book, margin * INCH)
        composer = Composer(book, binding.frame, topics)
        leaves = binding.leaves(composer.parts())
        if printer.last_page_blank:
            leaves.append(Leaf())
        if printer.bound and len(leaves) % 2:
            leaves.append(Leaf())
        if (pages := len(leaves)) <= most:
            break
    return BoundBook(binding, leaves, composer.contents, list(composer.notes.values()))


def _binding(book: Outline, least_inner: float) -> Binding:
    """The outer margin grows with the page, and the inner one is wider by what the binding takes."""
    config, style = book.config, style_of(book.config)
    side = min(config.page)
    outer = max(config.printer_rules.outer_margin * INCH + 2, style.theme.margin.of(side, INCH))
    inner = outer + least_inner - 0.25 * INCH
    page = "small" if side < 5.7 * INCH else "medium" if side < 7.2 * INCH else "large"
    heads, numbers = book.has("running_heads"), book.has("page_numbers")
    scale = style.scale(style.theme.book_text[page])
    return Binding(*config.page, inner, outer, scale, config.title, heads, numbers)


def check_page_count(config: BookConfig, least: int, most: int) -> None:
    """Before the puzzles are made the count may be known only within bounds, and both must be allowed."""
    printer, limit = config.printer_rules, config.printer_rules.page_limit(config.trim, config.paper)
    if least < printer.least_pages:
        spread = None if config.puzzles_per_page == 1 else say("pages.book.spread")
        name, needed = printer.name, printer.least_pages
        message = say("pages.book.too_thin", pages=least, printer=name, least=needed, spread=spread)
        raise SettingError("puzzles", message)
    if most > limit:
        pages = say("pages.book.up_to", pages=most) if least < most else most
        raise SettingError(
            "puzzles", say("pages.book.too_thick", pages=pages, printer=printer.name, most=limit)
        )

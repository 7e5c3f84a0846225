"""Fits a book to its printer: the margins, and the page count that they depend on."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bookgen.config.book import BookConfig
from bookgen.model.diagnostics import Diagnostic, note, say
from bookgen.model.errors import SettingError
from bookgen.model.units import INCH
from bookgen.pages.layout.binding import Binding, Leaf
from bookgen.pages.layout.lists import ContentsLine
from bookgen.pages.layout.style import Style
from bookgen.products.book.colours import main_colour
from bookgen.products.book.margins import binding_of
from bookgen.products.book.notes_pages import notes_page
from bookgen.products.book.outline import Outline
from bookgen.products.book.parts import Composer
from bookgen.products.book.spacing import Spacing
from bookgen.products.book.tutorial import Topic

#: What a heading has taken from every page, in points; and how many pages longer an appendix has been.
_HEADING_ROOM = 72
_APPENDIX_SLACK, _LARGE_APPENDIX_SLACK = 2, 8


@dataclass(frozen=True)
class BoundBook:
    """A book laid out, and not yet drawn."""

    binding: Binding
    leaves: Sequence[Leaf]
    contents: Sequence[ContentsLine]
    notes: Sequence[Diagnostic]
    #: The anchors of the sections whose promise is printed.
    promised: Collection[str]
    #: Whether the answers name their hidden words.
    names_words: bool


def style_of(config: BookConfig) -> Style:
    printer = config.printer_rules
    limits = printer.least_type, printer.least_line, printer.least_grey
    colour = printer.colour or not printer.bound
    style = Style(config.typeface, config.theme, *limits, colour=colour, language=config.language)
    style = style.in_large_print() if config.large_print else style
    return style.in_colour(main_colour(config)) if printer.colour else style


def set_book(book: Outline, topics: Sequence[Topic]) -> BoundBook:
    """Pages for notes make up what close setting has taken from the printer's least count. A book that is
    too thin however loosely it is set is left so, to be refused."""
    bound, printer = bind(book, topics), book.config.printer_rules
    if len(bound.leaves) >= printer.least_pages or _loosest_pages(book, topics) < printer.least_pages:
        return bound
    return bind(book, topics, printer.least_pages)


def _loosest_pages(book: Outline, topics: Sequence[Topic]) -> int:
    """No fewer than any release gave it: with every blank page, the full appendix, and room on each page
    for a heading."""
    config = book.config
    squares = config.magic_squares and config.magic_squares.model_copy(update={"lesson": "full"})
    spacing = Spacing(rectos=True, openers=book.has_long_sections, roomy_answers=True)
    slack = _LARGE_APPENDIX_SLACK if config.large_print else _APPENDIX_SLACK
    for lost in (_HEADING_ROOM, 0):
        changes = {"page": (config.page[0], config.page[1] - lost), "magic_squares": squares}
        with suppress(SettingError):  # its grids need more of the page
            loose = replace(book, config=config.model_copy(update=changes), spacing=spacing)
            return len(bind(loose, topics).leaves) + (slack if squares else 0)
    return 0


def bind(book: Outline, topics: Sequence[Topic], least: int = 0) -> BoundBook:
    """A thicker book needs a wider inner margin, which can make it thicker still. So each of the printer's
    margins is tried in turn, until the book that it gives is thin enough for it."""
    printer, style, pages = book.config.printer_rules, style_of(book.config), 0
    for most, margin in printer.inner_margins:
        if pages > most and most != printer.inner_margins[-1][0]:
            continue
        binding = binding_of(book, style, margin * INCH)
        composer = Composer(book, binding, topics)
        leaves, notes = binding.leaves(composer.parts()), list(composer.notes.values())
        if (short := least - len(leaves) - printer.last_page_blank) > 0:
            leaves += binding.leaves([notes_page(book, binding.frame)]) * short
            notes.append(note("spacing.filled", count=short, printer=printer.name, least=least))
        if printer.last_page_blank:
            leaves.append(Leaf())
        if printer.bound and len(leaves) % 2:
            leaves.append(Leaf())
        if (pages := len(leaves)) <= most:
            break
    grids = composer.grid_pages
    return BoundBook(binding, leaves, composer.contents, notes, grids.promised, grids.names_words)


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
    for fault in config.margins.faults(printer, most):
        raise fault

"""A book's cover, from its config and its page count."""

from dataclasses import replace

from bookgen.config.book import Cover, isbn13
from bookgen.figures import is_standard, puzzle_figure
from bookgen.layout.shapes import INCH
from bookgen.products.book.edition import Edition
from bookgen.products.book.pages import style_of
from bookgen.products.cover import CoverDesign, CoverImage

LEAST_DPI = 300


def spine_width(edition: Edition, pages: int) -> float:
    config = edition.config
    return config.spine or (config.rules.spine(pages, config.paper) or 0) * INCH


def cover_design(edition: Edition, cover: Cover, image: CoverImage | None, pages: int) -> CoverDesign:
    config, printer = edition.config, edition.config.rules
    shown = min(
        edition.entries, key=lambda e: (not is_standard(e.model.kind, e.model.size), len(e.model.givens) > 81)
    )
    return CoverDesign(
        width=config.page[0],
        height=config.page[1],
        spine=spine_width(edition, pages),
        spine_text=pages >= printer.spine_text_from,
        spine_clearance=printer.spine_clearance * INCH,
        barcode=(printer.barcode[0] * INCH, printer.barcode[1] * INCH),
        title=config.title,
        subtitle=config.subtitle or "",
        author=config.author or "",
        publisher=config.publisher or "",
        blurb=tuple(filter(str.strip, (cover.blurb or edition.words("book.blurb")).split("\n"))),
        tagline=" · ".join([edition.tagline, *[edition.words("book.large_print")] * config.large_print]),
        isbn13=config.isbn and isbn13(config.isbn),
        colour=cover.colour,
        image=image and image.jpeg,
        figure=puzzle_figure(shown.puzzle, shown.symbols, edition.words),
        style=replace(style_of(config), colour=True),
    )

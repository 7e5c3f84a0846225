"""For a shop's page: the front cover, sample spreads and a description. And a template of the cover."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bookgen.config.book import BookConfig
from bookgen.model.diagnostics import Diagnostic, note, warning
from bookgen.model.shop_files import DESCRIPTION, FRONT, TEMPLATE, spread_name
from bookgen.pages.layout.page import Document
from bookgen.pages.layout.shapes import Box
from bookgen.products.book.cover.brief import sheet_of
from bookgen.products.book.listing.description import description
from bookgen.products.book.listing.spreads import sample_pages, table
from bookgen.products.book.listing.template import template
from bookgen.products.book.outline import Outline
from bookgen.products.book.pages import BoundBook

#: Along the front's longer side, as Amazon asks.
_FRONT_PIXELS = 2560


class ShopListing(NamedTuple):
    files: dict[str, bytes]
    #: For the manifest: by the name of each picture, the pages that it shows and where, in pixels.
    record: dict[str, Any]


def listing_notes(config: BookConfig) -> Iterator[Diagnostic]:
    if not config.listing:
        return
    if not config.cover:
        yield note("listing.no_cover")
    if config.printer_rules.bound and not _has_wrap(config):
        yield warning("listing.no_spine", about="listing", printer=config.printer_rules.name)


def _has_wrap(config: BookConfig) -> bool:
    printer = config.printer_rules
    return bool(config.spine or (printer.bound and printer.page_thickness))


def listing_of(book: Outline, bound: BoundBook, interior: bytes, cover: bytes | None) -> ShopListing:
    """The pictures are of the finished PDFs."""
    from bookgen.pages.render.pdf import render_pdf
    from bookgen.pages.render.png import encode_png, laid_over, render_jpeg

    config, pages = book.config, len(bound.leaves)
    sheet, record = sheet_of(config, pages), {}
    files = {DESCRIPTION: description(book, pages).encode()}
    if cover:
        front = sheet.hinged_front
        scale = _FRONT_PIXELS / max(front.width, front.height)
        whole = Box(*(side * scale for side in (-front.x, -front.y, *sheet.whole[2:])))
        files[FRONT] = render_jpeg(cover, round(front.width * scale), round(front.height * scale), whole)
        record[FRONT] = _shown({1: whole})
    for number, shown in enumerate(sample_pages(book, bound), 1):
        ground, boxes = table(config, len(shown))
        places = dict(zip(shown, boxes, strict=True))
        files[spread_name(number)] = encode_png(
            laid_over(render_pdf(Document([ground], config.typeface)), interior, places)
        )
        record[spread_name(number)] = _shown(places)
    if _has_wrap(config):
        files[TEMPLATE] = render_pdf(Document([template(config, sheet, pages)], config.typeface, "bare"))
    return ShopListing(files, record)


def _shown(places: dict[int, Box]) -> list[dict[str, Any]]:
    return [{"page": page, "box": list(map(round, box))} for page, box in places.items()]

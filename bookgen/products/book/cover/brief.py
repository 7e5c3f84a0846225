"""A book's cover, from its config and its page count."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from bookgen.config.book import BookConfig, isbn13
from bookgen.config.cover import Cover
from bookgen.host.files import Files
from bookgen.model.covers import CoverStyle
from bookgen.model.diagnostics import Diagnostic, note, warning
from bookgen.model.picture_sets import picture_sets
from bookgen.model.units import INCH
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.page import Page
from bookgen.pages.theme.inks import BLACK
from bookgen.products.book.cover.design import CoverDesign, CoverSheet
from bookgen.products.book.cover.own_art import load_art, place_front, place_logo
from bookgen.products.book.cover.page import cover_page
from bookgen.products.book.cover.samples import samples_of
from bookgen.products.book.cover.spine import spine_type_size
from bookgen.products.book.cover.words import cover_words
from bookgen.products.book.cover.wrap import place_wrap
from bookgen.products.book.outline import Outline
from bookgen.products.book.pages import style_of

#: In inches: a page of the thinnest and of the thickest book paper, and what a cover may add.
_PAGE_THICKNESS, _COVER_THICKNESS = (0.0015, 0.004), 0.08


@dataclass(frozen=True)
class BookCover:
    #: None for a book without a cover.
    page: Page | None = None
    notes: tuple[Diagnostic, ...] = ()
    #: For the manifest: what `verify` should find.
    record: dict[str, Any] | None = field(default=None)


def set_cover(book: Outline, files: Files, least: int, most: int) -> BookCover:
    """The book has from `least` to `most` pages. Once its puzzles are made, the two are the same."""
    config, cover = book.config, book.config.cover
    if cover is None:
        return BookCover()
    sheet, printer = sheet_of(config, least), config.printer_rules
    notes = list(_unused(config, cover, sheet))
    record = {
        "front_only": sheet.spine is None,
        "finished": "wrap" if cover.wrap else "front" if cover.front else None,
    }
    if cover.wrap:
        art = load_art(files, "cover.wrap", cover.wrap)
        shape, said = place_wrap(art, sheet, sheet_of(config, most), least, printer)
        return BookCover(Page(*sheet.whole[2:], (shape,), bleed=sheet.bleed), (*notes, *said), record)

    design = _design(book, cover, sheet, least)
    if path := cover.front or cover.image:
        art = load_art(files, "cover.front" if cover.front else "cover.image", path)
        shape, said = place_front(art, sheet, printer)
        design = replace(design, finished_front=shape) if cover.front else replace(design, image=shape)
        notes += said
    if cover.logo:
        logo, said = place_logo(load_art(files, "cover.logo", cover.logo, may_be_pdf=False), design.unit)
        design = replace(design, logo=logo)
        notes += said
    if least == most:
        notes += _spine_notes(config, design, least)
    return BookCover(cover_page(design), tuple(notes), record)


def sheet_of(config: BookConfig, pages: int) -> CoverSheet:
    """A home printer gets the front alone, unless a spine is given: that is for a copy shop to bind."""
    printer = config.printer_rules
    spine = config.spine or ((printer.spine(pages, config.paper) or 0) * INCH if printer.bound else None)
    (width, height), hinge = (side * INCH for side in printer.overhang), printer.hinge * INCH
    width, height = config.page[0] + width - hinge, config.page[1] + height
    return CoverSheet(width=width, height=height, spine=spine, hinge=hinge, beyond=printer.cover_bleed * INCH)


def _design(book: Outline, cover: Cover, sheet: CoverSheet, pages: int) -> CoverDesign:
    config, printer, style = book.config, book.config.printer_rules, style_of(book.config)
    look = cover.style or style.theme.cover.style
    samples, back_figure = samples_of(book, look)
    return CoverDesign(
        **asdict(sheet),
        look=look,
        words=cover_words(book, cover, look),
        spine_text=pages >= printer.spine_text_from,
        spine_clearance=printer.spine_clearance((sheet.spine or 0) / INCH) * INCH,
        least_spine_type=printer.least_type,
        barcode=(printer.barcode[0] * INCH, printer.barcode[1] * INCH),
        barcode_margins=(printer.barcode_margins[0] * INCH, printer.barcode_margins[1] * INCH),
        isbn13=config.isbn and isbn13(config.isbn),
        colour=cover.colour,
        samples=samples,
        back_figure=back_figure,
        pictures=_pictures(look, samples[0].figure, style.theme.pictures),
        style=replace(style, accent=BLACK),
    )


def _pictures(look: CoverStyle, figure: Figure, name: str) -> tuple[str, ...]:
    """The theme's set. Round a puzzle that is in emoji, they are those, with the rest of their own set."""
    if look != "playful":
        return picture_sets()[name] if look == "wreath" else ()
    own = tuple(picture.label for picture in figure.symbols.pictures if not picture.grey)
    return (
        next((each for each in picture_sets().values() if each[: len(own)] == own), own)
        if own
        else picture_sets()[name]
    )


def _unused(config: BookConfig, cover: Cover, sheet: CoverSheet) -> Iterator[Diagnostic]:
    """Settings that have nowhere to print."""
    given = [key for key in type(cover).model_fields if getattr(cover, key) not in (None, True, False)]
    unused = ["headline", "badge"] if cover.front or cover.wrap else []
    if cover.wrap or (cover.front and sheet.spine is None):
        unused += ["style", "colour", "logo", "blurb"]
    for key in (key for key in given if key in unused):
        yield warning(
            "cover.unused", about=f"cover.{key}", setting=key, art="wrap" if cover.wrap else "front"
        )
    if sheet.spine is None and "blurb" in given and "blurb" not in unused:
        yield warning("cover.no_back", about="cover.blurb")
    if cover.wrap and config.isbn and sheet.spine is not None:
        yield note("cover.no_barcode")


def _spine_notes(config: BookConfig, design: CoverDesign, pages: int) -> Iterator[Diagnostic]:
    if not design.spine:
        return
    inches, (thinnest, thickest) = design.spine / INCH, (pages * each for each in _PAGE_THICKNESS)
    if config.spine and not thinnest <= inches <= thickest + _COVER_THICKNESS:
        yield warning("cover.odd_spine", about="spine", spine=inches, pages=pages, likely=pages * 0.0024)
    if spine_type_size(design) is None:
        yield note("cover.thin_spine", spine=inches)

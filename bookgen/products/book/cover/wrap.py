"""A finished wrap, which fits only a book of one thickness."""

from dataclasses import replace

from bookgen.host.user_pdf import UserPage
from bookgen.model.diagnostics import Message, note, say
from bookgen.model.errors import SettingError
from bookgen.model.printers import Printer
from bookgen.model.units import INCH
from bookgen.pages.layout.shapes import Box
from bookgen.products.book.cover.design import BLEED, CoverSheet
from bookgen.products.book.cover.own_art import OwnArt, PlacedArt, place, size_of

#: In points. Design programs round a sheet's size to a hundredth of an inch.
_SLACK = 0.4
_THICKEST_SPINE = 3.5 * INCH


def place_wrap(
    art: OwnArt, sheet: CoverSheet, thickest: CoverSheet, pages: int, printer: Printer
) -> PlacedArt:
    """Until the puzzles are made, the book may turn out anywhere from `sheet` to `thickest`."""
    if sheet.spine is None:
        return _front_of(art, sheet, printer)
    whole, is_pdf = sheet.whole, isinstance(art.source, UserPage)
    scale = 1 if is_pdf else whole.height / art.height
    # A picture's sides are whole pixels, and its height sets its scale.
    slack = _SLACK + (0 if is_pdf else min(1.5 * scale, 0.5))
    fits = whole.width - slack <= art.width * scale <= thickest.whole.width + slack
    if not fits or abs(art.height * scale - whole.height) > slack:
        spine = round(sheet.spine / INCH, 3)
        cause = say(
            "cover.wrap_size", name=art.name, has=_size(art), pages=pages, needs=size_of(whole), spine=spine
        )
        if sheet != thickest:
            raise SettingError(art.key, say("cover.wrap_too_soon", cause=cause))
        raise SettingError(art.key, say("cover.wrap_again", cause=cause))
    return place(art, whole, whole, printer)


def _front_of(art: OwnArt, sheet: CoverSheet, printer: Printer) -> PlacedArt:
    height = sheet.height + 2 * BLEED
    width, least = art.width * height / art.height, replace(sheet, spine=0).whole.width
    if not least - 1 <= width <= least + _THICKEST_SPINE:
        raise SettingError(art.key, say("cover.wrap_at_home", name=art.name, needs=size_of(sheet.whole)))
    placed = place(art, Box(sheet.width + BLEED - width, -BLEED, width, height), sheet.whole, printer)
    return placed._replace(notes=[*placed.notes, note("cover.front_of_wrap", name=art.name)])


def _size(art: OwnArt) -> Message:
    if isinstance(art.source, UserPage):
        return say("verify.inches", sides=[f"{round(side / INCH, 3):g}" for side in (art.width, art.height)])
    return say("cover.pixels", across=int(art.width), down=int(art.height))

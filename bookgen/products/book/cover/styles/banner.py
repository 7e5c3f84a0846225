"""A corner of a puzzle, far larger than life, over the title. The badge is a broad band between them."""

from bookgen.pages.layout.shapes import Box, Shape
from bookgen.products.book.cover.cards import card
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.lettering import fitted
from bookgen.products.book.cover.pieces import badge_words, band, between, foot, title_height, titles


def ground(design: CoverDesign) -> list[Shape]:
    return []


def front(design: CoverDesign) -> list[Shape]:
    palette, safe, gap, words = design.palette, design.safe, design.gap, design.words
    last, bottom = foot(design, safe, palette.ground)
    badge = badge_words(design, design.text_pen(27, palette.accent), safe.width)
    title = titles(
        design,
        design.display_pen(palette.type),
        safe.width,
        title_height(design, safe, 0.25) / (1.6 if design.wide else 1),
    )
    lower = title.over(badge, 1.3 * gap)
    pen = design.display_pen(palette.type_on(palette.accent), capitals=True)
    text = f"{words.headline} {words.counted}"
    promise = fitted(design, "cover.headline", text, pen, safe.width, 0.12 * safe.height)

    height = promise.height + 2.6 * gap if promise else 0.7 * gap
    under = between(safe, safe.y + height, bottom - lower.height - 2.6 * gap).bottom
    under = max(min(under, safe.y + 0.62 * safe.height), safe.y + height)
    strip = Box(safe.x, under - height, safe.width, height)
    # Its top left corner shows, and the rest runs off the edge and behind the band.
    side = 1.5 * design.width
    room = Box(design.front.x + 0.02 * design.width, design.front.y - 0.02 * design.width, side, side)
    return [
        *card(design, design.samples[0].figure, room, -4, is_cropped=True),
        band(design, strip.y + 1, design.whole.bottom - strip.y, palette.ground),
        band(design, strip.y, height, palette.accent),
        *promise.centred(strip),
        *lower.centred(between(safe, under + 0.6 * gap, bottom)),
        *last,
    ]

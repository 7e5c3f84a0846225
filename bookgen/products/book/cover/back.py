"""The back: the title again and the blurb; where there is room, what the book has and a puzzle to try; the
publisher and the barcode."""

from dataclasses import replace

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.barcodes import ean13
from bookgen.pages.layout.grid import extent, least_cell
from bookgen.pages.layout.shapes import Box, Shape, rectangle
from bookgen.pages.theme.inks import WHITE
from bookgen.products.book.cover.cards import card
from bookgen.products.book.cover.design import MARGIN, CoverDesign
from bookgen.products.book.cover.lettering import fitted
from bookgen.products.book.cover.ornaments import tick
from bookgen.products.book.cover.palette import GRASS
from bookgen.products.book.cover.pieces import logo, logo_box
from bookgen.products.book.cover.stickers import sticker


def back(design: CoverDesign) -> list[Shape]:
    safe, barcode, gap = design.back.inset(MARGIN), design.barcode_box, design.gap
    whole = Box(safe.x + gap, safe.y + gap, safe.width - 2 * gap, barcode.y - safe.y - 2.5 * gap)
    try:
        shapes, bottom = _copy(design, whole, 36)
    except SettingError:  # a long blurb may yet fit with every bit of the width and height
        whole = safe._replace(height=barcode.y - gap / 2 - safe.y)
        shapes, bottom = _copy(design, whole, 16)
    shapes += _extras(design, whole._replace(y=bottom + gap, height=whole.bottom - bottom - gap))
    shapes += _imprint(design, Box(whole.x, barcode.y, barcode.x - gap - whole.x, safe.bottom - barcode.y))
    if design.isbn13:
        return [*shapes, *ean13(design.isbn13, barcode, design.style)]
    return [*shapes, rectangle(barcode, fill=WHITE)]


def _size(design: CoverDesign) -> float:
    """A condensed font needs more."""
    return 17 if design.look == "giant" else 14


def _copy(design: CoverDesign, box: Box, title_size: float) -> tuple[list[Shape], float]:
    """The shapes, and where they end. The blurb's type shrinks until it fits."""
    least, capitals = design.least_type, design.look in ("giant", "variety")
    pen = replace(
        design.display_pen(design.palette.accent, capitals=capitals),
        size=max(least, title_size * design.unit),
    )
    title = fitted(
        design,
        "title",
        design.words.title,
        pen,
        box.width,
        max(0.17 * box.height, 9 * design.style.least_type),
    )
    shapes: list[Shape] = [*title.at(box.x, box.y, "left")]
    top, texts = box.y + title.height + 1.2 * design.gap, design.words.blurb
    pen, room = (
        replace(design.text_pen(_size(design), design.palette.type, "regular"), spacing=1.34),
        box.bottom - top,
    )
    while True:
        paragraphs = [pen.wrap(text, box.width) for text in texts]
        height = (sum(map(len, paragraphs)) + 0.5 * len(paragraphs)) * pen.leading
        if height - 0.5 * pen.leading <= room:
            break
        if pen.size <= least:
            words = sum(len(text.split()) for text in texts)
            most = int(0.9 * words * room / height)
            raise SettingError("cover", say("cover.long_blurb", words=words, least=least, most=most))
        pen = replace(pen, size=max(least, pen.size - 0.5))
    for lines in paragraphs:
        shapes += pen.write_lines(lines, box.x, top)
        top += (len(lines) + 0.5) * pen.leading
    return shapes, top - 0.5 * pen.leading


def _extras(design: CoverDesign, box: Box) -> list[Shape]:
    """The list, with the puzzle under it or beside it, whichever leaves that larger. One to try must be
    large enough to read."""
    gap, figure = design.gap, design.back_figure
    above, bottom = _features(design, box)
    narrow = box._replace(width=0.44 * box.width)
    beside, _ = _features(design, narrow) if not design.style.is_large_print else ([], 0)
    ways = [(above, box._replace(y=bottom + gap, height=box.bottom - bottom - gap))]
    if beside:
        ways.append((beside, box._replace(x=narrow.right + gap, width=box.right - narrow.right - gap)))
    features, room = max(ways, key=lambda way: min(way[1].width, way[1].height))
    side = min(room.width, room.height, 0.8 * box.width)
    if figure is None or side < max(
        0.3 * box.width, 1.1 * extent(figure)[0] * least_cell(figure, design.style)
    ):
        return above
    place = Box(
        room.centre[0] - side / 2, room.y if features is beside else room.centre[1] - side / 2, side, side
    )
    shapes = [*features, *card(design, figure, place)]
    if (spare := (room.width - side) / 2) > 3.5 * gap:
        for index, emoji in enumerate(design.pictures[::-1][:4]):
            way, size = 1 if index % 2 else -1, min(0.8 * spare, 0.33 * side)
            centre = (
                place.centre[0] + way * (side + spare + gap) / 2,
                place.y + (0.25 + index // 2 / 2) * side,
            )
            shapes += sticker(design, emoji, centre, size, 9 * way)
    return shapes


def _features(design: CoverDesign, box: Box) -> tuple[list[Shape], float]:
    """All of them or none, and where they end."""
    pen, top = design.text_pen(_size(design), design.palette.type), box.y
    indent = 1.5 * pen.size
    shapes: list[Shape] = []
    for text in design.words.features:
        lines = pen.wrap(text, box.width - indent)
        shapes.append(
            tick(Box(box.x, top + 0.1 * pen.size, 0.95 * pen.size, 0.95 * pen.size), design.palette.accent)
        )
        shapes += pen.write_lines(lines, box.x + indent, top)
        top += (len(lines) + 0.35) * pen.leading
    return (shapes, top) if top <= box.bottom else ([], box.y)


def _imprint(design: CoverDesign, box: Box) -> list[Shape]:
    palette, gap = design.palette, design.gap / 2
    pen = design.text_pen(12, palette.type_on(GRASS) if design.has_hills else palette.type)
    room = box.height / 2 if design.logo else box.height + gap
    name = fitted(design, "publisher", design.words.publisher, pen, box.width, room)
    top = box.bottom - name.height
    bottom = top - gap if name else top
    mark = logo_box(design, box.width, max(bottom - box.y, 3 * gap))
    return [*logo(design, mark._replace(x=box.x, y=bottom - mark.height)), *name.at(box.x, top, "left")]

"""The front: title and subtitle, the puzzle or the user's image, then the tagline and the author."""

from bookgen.model.diagnostics import say
from bookgen.model.errors import SettingError
from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.shapes import Box, Path, Picture, Shape, rounded_box
from bookgen.products.book.cover.art import puzzle_card
from bookgen.products.book.cover.design import BLEED, MARGIN, CoverDesign
from bookgen.products.book.cover.lettering import fitted, two_tone


def front(design: CoverDesign) -> list[Shape]:
    """On a page wider than it is tall, the words stand beside the puzzle and not around it."""
    safe, gap = design.front.inset(MARGIN), 13 * design.unit
    if design.image is not None:
        column, title_share = safe.inset(gap), 0.17
    elif design.wide:
        column, title_share = safe._replace(width=0.47 * safe.width), 0.46
    else:
        column, title_share = safe, 0.27
    head, head_bottom = _head(design, column, title_share * column.height)
    foot, foot_top = _foot(design, column)
    if head_bottom + gap > foot_top:
        raise SettingError("title", say("cover.crowded"))

    if design.image is not None:
        picture = Picture(Box(design.front.x, 0, design.width + BLEED, design.sheet.height), design.image)
        panels = [bounds(words, design.style.typeface).inset(-gap) for words in (head, foot) if words]
        # Type could be lost on the picture, so it stands on panels of the cover's colour.
        grounds = (Path(rounded_box(box, gap), fill=design.palette.ground) for box in panels)
        return [picture, *grounds, *head, *foot]
    if design.wide:
        room = Box(column.right + gap, safe.y, safe.right - column.right - gap, safe.height)
    else:
        room = Box(safe.x, head_bottom + gap, safe.width, foot_top - head_bottom - 1.8 * gap)
    return [*puzzle_card(design, room, in_hand=True), *head, *foot]


def _head(design: CoverDesign, box: Box, title_height: float) -> tuple[list[Shape], float]:
    """The shapes, and where they end."""
    least = design.style.least_type
    height = max(title_height, 5.3 * least)
    title = fitted(design, "title", design.title, design.pen("front_title"), box.width, height)
    pen = design.pen("front_subtitle", most=0.62 * title.pen.size)
    subtitle = fitted(design, "subtitle", design.subtitle, pen, box.width, max(0.11 * box.height, 4 * least))
    # The title's lines are set close, so an accent on the first may rise above its line's space.
    middle, top = box.centre[0], box.y + 0.05 * title.pen.size
    below = top + title.height + 0.12 * title.pen.size
    shapes = [*two_tone(title.at(middle, top), design.palette.accent), *subtitle.at(middle, below)]
    return list(shapes), below + subtitle.height


def _foot(design: CoverDesign, box: Box) -> tuple[list[Shape], float]:
    """The shapes, and where they start."""
    middle, least, pen = box.centre[0], design.style.least_type, design.pen("front_author")
    author = fitted(design, "author", design.author, pen, box.width, max(2 * pen.leading, 2.5 * least))
    top = box.bottom - author.height
    shapes: list[Shape] = list(author.at(middle, top))

    pen = design.pen("badge", design.palette.on_accent)
    padding, tallest = 0.38 * pen.size, max(pen.leading, 3.7 * least)
    tagline = fitted(design, "cover", design.tagline, pen, box.width - 5 * padding, tallest)
    if tagline.lines:
        width, height = tagline.width + 5 * padding, tagline.height + 2 * padding
        top -= height + (12 * design.unit if author.lines else 0)
        badge = rounded_box(Box(middle - width / 2, top, width, height), tagline.pen.leading / 2 + padding)
        shapes += [Path(badge, fill=design.palette.accent), *tagline.at(middle, top + padding)]
    return shapes, top

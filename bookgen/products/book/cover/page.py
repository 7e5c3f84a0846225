"""The whole sheet."""

from bookgen.pages.layout.bounds import bounds
from bookgen.pages.layout.page import Page
from bookgen.pages.layout.shapes import Path, Shape, rectangle, rounded_box
from bookgen.products.book.cover.back import back
from bookgen.products.book.cover.design import CoverDesign
from bookgen.products.book.cover.lettering import fitted
from bookgen.products.book.cover.pieces import between, foot, pill, titles
from bookgen.products.book.cover.spine import spine
from bookgen.products.book.cover.styles import STYLES


def cover_page(design: CoverDesign) -> Page:
    """A SettingError names any text that cannot be made to fit."""
    whole, drawing = design.whole, STYLES[design.look]
    shapes: list[Shape] = [rectangle(whole.inset(-1), fill=design.palette.ground)]
    front: list[Shape] = []
    if design.finished_front:
        # Before any type, which would leave its font set for a user's PDF to inherit.
        shapes.append(design.finished_front)
    elif design.image:
        front = [design.image, *_panels(design)]
    else:
        shapes += drawing.ground(design)
        front = drawing.front(design)
    if design.spine is not None:
        shapes += (*back(design), *spine(design))
    return Page(whole.width, whole.height, (*shapes, *front), bleed=design.bleed)


def _panels(design: CoverDesign) -> list[Shape]:
    """Type could be lost on the user's picture, so it stands on panels of the cover's colour."""
    palette, words, gap = design.palette, design.words, design.gap
    box = design.safe.inset(gap)
    title = titles(design, design.display_pen(palette.type), box.width, 0.17 * box.height, palette.accent)
    last, bottom = foot(design, box, palette.ground)
    badge, bottom = pill(design, between(box, box.y, bottom), palette.accent, 16)
    pen = design.display_pen(palette.type, capitals=True)
    count = fitted(
        design, "cover.headline", f"{words.headline} {words.counted}", pen, box.width, 0.05 * box.height
    )
    between(box, box.y + title.height + 2 * gap, bottom - count.height)
    head, tail = (
        title.at(box.centre[0], box.y),
        [*count.at(box.centre[0], bottom - count.height), *badge, *last],
    )
    panels = [bounds(shapes, design.style.typeface).inset(-0.9 * gap) for shapes in (head, tail) if shapes]
    return [*(Path(rounded_box(panel, gap), fill=palette.ground) for panel in panels), *head, *tail]

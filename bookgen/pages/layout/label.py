"""The label over a grid: its number and level on the left, where to turn on the right."""

from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.pages.layout.barcodes import qr_code, qr_least_side
from bookgen.pages.layout.flow import Item
from bookgen.pages.layout.page import Link, Role
from bookgen.pages.layout.shapes import Box
from bookgen.pages.layout.style import Scale
from bookgen.pages.layout.text import Pen


@dataclass(frozen=True)
class Label:
    title: str
    detail: str = ""
    #: "Answer on page 40", and the same in brief for a narrow grid.
    reference: str = ""
    brief: str = ""
    #: The page that the reference leads to.
    page: int = 0
    #: An address to print as a QR code.
    url: str = ""


@dataclass(frozen=True)
class LabelForm:
    """How labels of one kind are set at one width."""

    width: float
    height: float
    pens: tuple[Pen, Pen, Pen]
    #: The line, from 0, on which the detail and the reference stand.
    lines: tuple[int, int]
    brief: bool
    qr_side: float


def label_form(
    label: Label, scale: Scale, role: Role, grid_width: float, most_width: float
) -> LabelForm | None:
    """The shortest form that is no wider than the grid; else one that overhangs it; else None."""
    roles = ("label", "level") if role == "puzzle" else ("answer_label", "small")
    pens = scale.pen(roles[0]), scale.pen(roles[1]), scale.pen("small")
    qr_side = qr_least_side(label.url) if label.url else 0
    space = 0.5 * pens[0].size
    title, detail = pens[0].width(label.title) + space, pens[1].width(label.detail)
    forms = []
    lines: tuple[int, int]
    # Beside a QR code there is height for two lines, and no room on the right.
    for lines in ((0, 1), (1, 2)) if qr_side else ((0, 0), (1, 0), (0, 1), (1, 2)):
        for brief in (False, True):
            widths = [title, 0.0, 0.0]
            widths[lines[0]] += detail + (space if lines[0] == lines[1] else 0)
            widths[lines[1]] += pens[2].width(label.brief if brief else label.reference)
            needed = max(widths) + qr_side
            text_height = pens[0].size * 1.3 + max(lines) * pens[1].size * 1.25
            height = max(text_height, qr_side)
            forms.append((needed, LabelForm(max(needed, grid_width), height, pens, lines, brief, qr_side)))
    fitting = (form for limit in (grid_width, most_width) for needed, form in forms if needed <= limit)
    return next(fitting, None)


def draw_label(label: Label, form: LabelForm, x: float, y: float) -> Iterator[Item]:
    title, detail, reference = form.pens
    last = y + form.height - 0.4 * title.size

    def baseline(line: int) -> float:
        return last - (max(form.lines) - line) * detail.size * 1.25

    yield title.write(label.title, x, baseline(0))
    if label.detail:
        indent = 0 if form.lines[0] else title.width(label.title) + 0.5 * title.size
        yield detail.write(label.detail, x + indent, baseline(form.lines[0]))
    if text := label.brief if form.brief else label.reference:
        width = reference.width(text)
        left, foot = x if form.lines[1] else x + form.width - width, baseline(form.lines[1])
        yield reference.write(text, left, foot)
        yield Link(Box(left, foot - reference.size, width, 1.3 * reference.size), label.page)
    if label.url:
        yield from qr_code(label.url, Box(x + form.width - form.qr_side, y, form.qr_side, form.qr_side))

"""The label over a grid: its number and level on the left, where to turn on the right."""

from collections.abc import Iterator
from dataclasses import dataclass

from bookgen.pages.layout.barcodes import qr_code, qr_least_side
from bookgen.pages.layout.flow import Item
from bookgen.pages.layout.numbers import NumberPen
from bookgen.pages.layout.ornaments import LevelStep, level_marks, star_to_colour
from bookgen.pages.layout.page import Link, Role
from bookgen.pages.layout.shapes import Box, Group
from bookgen.pages.layout.style import Scale, Style
from bookgen.pages.layout.text import Pen

#: What an answer's label leaves free after the longer form of its reference, in sizes of its type.
_CLEARANCE = 0.5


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
    step: LevelStep | None = None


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
    style: Style
    #: The side of the star to colour, and the height of the level's marks; 0 for none.
    star: float
    marks: float
    #: Whether the reference follows the number. At the far end it could be taken for a close neighbour's.
    runs_on: bool
    #: Whether its two lines both stand beside the number, which a badge is tall enough for.
    stacked: bool


def _number(pen: Pen, style: Style) -> NumberPen:
    return NumberPen(pen, style.theme.label_style, style.rule, style.accent)


def label_form(
    label: Label, scale: Scale, role: Role, grid_width: float, most_width: float, *, tight: bool = False
) -> LabelForm | None:
    """The shortest form that is no wider than the grid; else one that overhangs it; else None."""
    roles = ("label", "level") if role == "puzzle" else ("answer_label", "small")
    pens = scale.pen(roles[0]), scale.pen(roles[1]), scale.pen("small")
    qr_side = qr_least_side(label.url) if label.url else 0
    space = 0.5 * pens[0].size
    style, number = scale.style, _number(pens[0], scale.style)
    marks = 1.35 * pens[1].figure_height if style.theme.label_marks and label.step else 0
    title, detail = number.width(label.title) + space, pens[1].width(label.detail)
    if label.step and marks:
        detail += level_marks(style, label.step, marks)[0] + space
    first = number.height + 0.3 * pens[0].size if number.margin else pens[0].size * 1.3
    star = style.theme.done_star * min(scale.size, 15) if role == "puzzle" else 0
    star = min(star, first / 1.1) if tight else star
    runs_on = role == "answer"
    # Beside a QR code there is height for two lines, and no room on the right.
    shapes = [((0, 1), False), ((1, 2), False)]
    shapes = shapes if qr_side else [((0, 0), False), ((1, 0), False), *shapes]
    if number.margin and label.detail and label.reference:
        shapes.insert(0 if qr_side else 1, ((0, 1), True))
    forms = []
    for lines, stacked in shapes:
        for brief in (False, True):
            widths = [title, title if stacked else 0, 0]
            widths[lines[0]] += detail + (space if lines[0] == lines[1] else 0)
            widths[lines[1]] += pens[2].width(label.brief if brief else label.reference)
            needed = max(widths) + qr_side + 1.15 * star
            needed += _CLEARANCE * pens[2].size if runs_on and label.reference and not brief else 0
            lower = max(lines) * pens[1].size * 1.25
            text_height = max(first, lower + pens[1].size + 0.45 * pens[0].size) if stacked else first + lower
            height = max(text_height, qr_side, 1.1 * star)
            width = max(needed, grid_width)
            form = LabelForm(width, height, pens, lines, brief, qr_side, style, star, marks, runs_on, stacked)
            forms.append((needed, form))
    fitting = (form for limit in (grid_width, most_width) for needed, form in forms if needed <= limit)
    return next(fitting, None)


def draw_label(label: Label, form: LabelForm, x: float, y: float) -> Iterator[Item]:
    title, detail, reference = form.pens
    number, space = _number(title, form.style), 0.5 * title.size
    right, beside = x + form.width - form.qr_side, x + number.width(label.title) + space
    first, baselines = _baselines(form, y)
    yield from number.draw(label.title, x, first)
    if label.detail:
        left, foot = x if form.lines[0] else beside, baselines[form.lines[0]]
        yield detail.write(label.detail, left, foot)
        if label.step and form.marks:
            shapes = level_marks(form.style, label.step, form.marks)[1]
            yield Group(left + detail.width(label.detail) + space, foot - form.marks, shapes)
    if side := form.star:
        yield star_to_colour(form.style, Box(right - side, y + form.height - 1.1 * side, side, side))
    if text := label.brief if form.brief else label.reference:
        width, foot = reference.width(text), baselines[form.lines[1]]
        if form.lines[1]:
            left = beside if form.stacked else x
        elif form.runs_on:
            left = beside + (
                detail.width(label.detail) + 1.5 * space if label.detail and not form.lines[0] else 0
            )
        else:
            left = right - 1.15 * form.star - width
        yield reference.write(text, left, foot)
        yield Link(Box(left, foot - reference.size, width, 1.3 * reference.size), label.page)
    if label.url:
        yield from qr_code(label.url, Box(right, y, form.qr_side, form.qr_side))


def _baselines(form: LabelForm, top: float) -> tuple[float, list[float]]:
    """The number's, and each line's. Beside a tab or a badge, words are level with its middle."""
    title, detail, _ = form.pens
    margin, pitch, count = _number(title, form.style).margin, 1.25 * detail.size, max(form.lines)
    last = top + form.height - (0.3 if margin and not count else 0.4) * title.size
    lines = [last - (count - line) * pitch for line in range(count + 1)]
    if form.stacked:
        middle = min((lines[0] - detail.figure_height + last) / 2, last - margin - 0.35 * title.figure_height)
        return middle + title.figure_height / 2, lines
    first = lines[0] - margin + (0.1 * title.size if margin and count else 0)
    return first, [first - (title.figure_height - detail.figure_height) / 2 if margin else first, *lines[1:]]

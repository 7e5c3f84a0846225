"""What a kind prints on its board besides digits, as a few primitives.

A kind names the *form* of each. Forms are drawn in `pages/layout/grid/marks.py`, read back in
`verify/read_marks.py`, and spoken by the phrases `web.mark.<form>`. None of these knows a kind.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeGuard, get_args, get_type_hints


@dataclass(frozen=True, slots=True)
class Shade:
    """Cells on a grey ground: a diagonal, a window."""

    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Enclosure:
    """An outline around cells, which are in reading order. A label stands in a corner of the first.

    frame  heavier than a box's line, around one of several overlapping grids
    wall   as heavy as a box's line, and labelled
    cage   dashed, just inside its cells, and labelled
    tile   a domino's, just inside its two cells"""

    form: Literal["frame", "wall", "cage", "tile"]
    cells: tuple[int, ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class Badge:
    """A small mark in one cell, or on the edge between two, which are in reading order.

    circle, square              grey, in a cell
    bar, white-dot, black-dot   on an edge
    plus, equals                on an edge within a row
    sign                        greater-than, on an edge or in a gap: here the larger cell is first"""

    form: Literal["circle", "square", "bar", "white-dot", "black-dot", "plus", "equals", "sign"]
    cells: tuple[int, ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class Line:
    """A grey line through cells, each beside the one before. A thermometer's bulb is in the first."""

    form: Literal["thermometer"]
    cells: tuple[int, ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class RunSum:
    """A run's label, in one half of the split square before its first cell. The board's other squares that
    are no cells are dark."""

    form: Literal["across", "down"]
    cells: tuple[int, ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class Tray:
    """Dominoes laid out under the grid, each as its two digits."""

    pairs: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Note:
    """A line under the grid: the phrase `key` of the locale, with `numbers` in place of {numbers}."""

    key: str
    numbers: tuple[int, ...]


#: The marks that have a form, cells and a label.
Formed = Enclosure | Badge | Line | RunSum
Mark = Shade | Formed | Tray | Note


def of_form(marks: Iterable[Mark], *forms: str) -> list[Formed]:
    return [mark for mark in marks if isinstance(mark, Formed) and mark.form in forms]


def without_form(marks: Iterable[Mark], form: str) -> list[Mark]:
    return [mark for mark in marks if not (isinstance(mark, Formed) and mark.form == form)]


def is_spoken(mark: Mark) -> TypeGuard[Formed]:
    """Whether a screen reader is told of it. Frames and shades are spoken from the board's houses."""
    return isinstance(mark, Formed) and mark.form != "frame"


_PRIMITIVES: dict[str, Any] = {
    form: primitive for primitive in get_args(Formed) for form in get_args(get_type_hints(primitive)["form"])
}


def formed(form: str, cells: tuple[int, ...], label: str = "") -> Formed:
    """The mark of this form; a KeyError if there is no such form."""
    mark: Formed = _PRIMITIVES[form](form, cells, label)
    return mark

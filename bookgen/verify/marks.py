"""Printed marks against a puzzle's own, and the rules that printed marks add up to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Cage, GridOutline, Mark, Note, Operator, Shade, Sign, Tile, Tray
from bookgen.verify.subject import Subject


def differences(subject: Subject, printed: Iterable[Mark], wanted: Iterable[Mark]) -> Iterator[str]:
    have, want = (Counter(name for m in marks for name in _names(subject, m)) for marks in (printed, wanted))
    if missing := list((want - have).elements()):
        yield f"lacks {some(missing)}"
    if extra := list((have - want).elements()):
        yield f"should not have {some(extra)}"


def some(items: Sequence[str]) -> str:
    return " and ".join(items) if len(items) <= 2 else f"{items[0]}, {items[1]} and {len(items) - 2} more"


def _names(subject: Subject, mark: Mark) -> Iterator[str]:
    """Names that are equal just when a reader would take the marks for the same."""

    def listed(cells: Iterable[int]) -> str:
        return " ".join(map(subject.cell_name, sorted(cells)))

    match mark:
        case Shade():
            yield from (f"the shading of {subject.cell_name(cell)}" for cell in set(mark.cells))
        case GridOutline():
            ends = sorted(mark.cells)[:1] + sorted(mark.cells)[-1:]
            yield f"the frame of {len(mark.cells)} cells with the corners {listed(ends)}"
        case Cage():
            yield f"the cage of {mark.total} on {listed(mark.cells)}"
        case Sign():
            yield f"the sign {subject.cell_name(mark.larger)} > {subject.cell_name(mark.smaller)}"
        case Operator():
            yield f"the {mark.symbol} between {listed((mark.left, mark.right))}"
        case Tile():
            yield f"the tile on {listed(mark.cells)}"
        case Tray():
            yield from (f"the domino {min(pair)}-{max(pair)}" for pair in mark.pairs)
        case Note():
            numbers = ", ".join(map(str, sorted(mark.numbers)))
            yield f"the note of its {mark.key.rpartition('.')[2]} ({numbers})"


def printed_rules(subject: Subject, marks: Sequence[Mark], regions: Sequence[tuple[int, ...]]) -> FrozenMap:
    """The manifest's rules with each one that is printed replaced by what was read, so that the proof does
    not rest on the kind's own account of what it prints. A rule that the board's shape gives is kept."""
    board, notes = subject.board, {mark.key: mark.numbers for mark in marks if isinstance(mark, Note)}
    region = {cell: number for number, cells in enumerate(regions) for cell in cells}
    readers: dict[str, Callable[[], Any]] = {
        "regions": lambda: [region.get(cell, -1) for cell in board.cells],
        "cages": lambda: [{"cells": m.cells, "sum": m.total} for m in marks if isinstance(m, Cage)],
        "greater": lambda: [(m.larger, m.smaller) for m in marks if isinstance(m, Sign)],
        "sum_rows": lambda: sorted({board.places[m.left][0] for m in marks if isinstance(m, Operator)}),
        "dominoes": lambda: [pair for m in marks if isinstance(m, Tray) for pair in m.pairs],
        "slots": lambda: [m.cells for m in marks if isinstance(m, Tile)],
        "sum": lambda: notes.get("note.sum", (None,))[0],
        "numbers": lambda: notes.get("note.numbers"),
    }
    rules = {key: readers[key]() if key in readers else rule for key, rule in subject.puzzle.rules.items()}
    return FrozenMap({key: rule for key, rule in rules.items() if rule is not None})

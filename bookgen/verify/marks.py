"""Printed marks against a puzzle's own, and the rules that printed marks add up to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from bookgen.model.diagnostics import Message, say
from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Cage, GridOutline, Mark, Note, Operator, Shade, Sign, Tile, Tray
from bookgen.model.notation import Notation
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.report import some


def differences(listed: ListedPuzzle, printed: Iterable[Mark], wanted: Iterable[Mark]) -> Iterator[Message]:
    # Messages hash by their keys alone, which is too slow for a hundred signs.
    have, want = (
        Counter((name.key, tuple(name.values.items())) for mark in marks for name in _names(listed, mark))
        for marks in (printed, wanted)
    )
    for lacking, surplus in ((True, want - have), (False, have - want)):
        if names := [Message(key, dict(values)) for key, values in surplus.elements()]:
            yield say("verify.mark.lacks" if lacking else "verify.mark.extra", marks=some(names))


def _names(listed: ListedPuzzle, mark: Mark) -> Iterator[Message]:
    """Names that are equal just when a reader would take the marks for the same."""
    named = listed.cell_name
    match mark:
        case Shade():
            yield from (say("verify.mark.shade", cell=named(cell)) for cell in set(mark.cells))
        case GridOutline(cells=cells):
            yield say("verify.mark.frame", size=len(cells), corners=named(min(cells), max(cells)))
        case Cage():
            yield say("verify.mark.cage", total=mark.total, cells=named(*mark.cells))
        case Sign():
            yield say("verify.mark.sign", larger=named(mark.larger), smaller=named(mark.smaller))
        case Operator():
            yield say("verify.mark.operator", symbol=mark.symbol, cells=named(mark.left, mark.right))
        case Tile():
            yield say("verify.mark.tile", cells=named(*mark.cells))
        case Tray():
            yield from (say("verify.mark.domino", low=min(pair), high=max(pair)) for pair in mark.pairs)
        case Note():
            numbers = Notation(listed.puzzle.rules.get("denominator", 1)).listed(sorted(mark.numbers))
            yield say("verify.mark.sum" if mark.key == "note.sum" else "verify.mark.numbers", numbers=numbers)


def printed_rules(listed: ListedPuzzle, marks: Sequence[Mark], regions: list[tuple[int, ...]]) -> FrozenMap:
    """The manifest's rules with each one that is printed replaced by what was read, so that the proof does
    not rest on the kind's own account of what it prints. Only `grids` is kept, which the cell lines
    have shown. A rule that cannot be read is left out, and so proves nothing."""
    board, notes = listed.board, {mark.key: mark.numbers for mark in marks if isinstance(mark, Note)}
    region = {cell: number for number, cells in enumerate(regions) for cell in cells}
    readers: dict[str, Callable[[], Any]] = {
        "grids": lambda: listed.puzzle.rules["grids"],
        "denominator": lambda: listed.puzzle.rules["denominator"],  # what was read has been multiplied by it
        "regions": lambda: [region.get(cell, -1) for cell in board.cells],
        "cages": lambda: [{"cells": m.cells, "sum": m.total} for m in marks if isinstance(m, Cage)],
        "greater": lambda: [(m.larger, m.smaller) for m in marks if isinstance(m, Sign)],
        "sum_rows": lambda: sorted({board.places[m.left][0] for m in marks if isinstance(m, Operator)}),
        "dominoes": lambda: [pair for m in marks if isinstance(m, Tray) for pair in m.pairs],
        "slots": lambda: [m.cells for m in marks if isinstance(m, Tile)],
        "sum": lambda: notes.get("note.sum", (None,))[0],
        "numbers": lambda: notes.get("note.numbers"),
    }
    rules = {key: readers[key]() for key in listed.puzzle.rules if key in readers}
    return FrozenMap({key: rule for key, rule in rules.items() if rule is not None})

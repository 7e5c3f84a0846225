"""Printed marks against a puzzle's own, and the rules that printed marks add up to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from bookgen.model.diagnostics import Message, say
from bookgen.model.frozen import FrozenMap
from bookgen.model.marks import Badge, Enclosure, Line, Mark, Note, RunSum, Shade, Tray
from bookgen.model.notation import Notation
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.report import CellNames, some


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
        case Enclosure(form="frame", cells=cells):
            yield say("verify.mark.frame", size=len(cells), corners=named(min(cells), max(cells)))
        case Enclosure(form="cage" | "wall"):  # the form is not said, but tells one from the other
            yield say("verify.mark.cage", total=mark.label, cells=named(*mark.cells), form=mark.form)
        case Enclosure():
            yield say("verify.mark.tile", cells=named(*mark.cells))
        case Badge(form="sign", cells=(larger, smaller)):
            yield say("verify.mark.sign", larger=named(larger), smaller=named(smaller))
        case Badge(form="plus" | "equals"):
            yield say(
                "verify.mark.operator", symbol="+" if mark.form == "plus" else "=", cells=named(*mark.cells)
            )
        case Badge():
            yield say("marks.verify.badge", form=mark.form.replace("-", " "), cells=named(*mark.cells))
        case Line():
            yield say(
                "marks.verify.line",
                form=mark.form,
                cells=CellNames(tuple(listed.board.places[cell] for cell in mark.cells)),
            )
        case RunSum():
            yield say("marks.verify.run", total=mark.label, cells=named(*mark.cells))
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
        "sum": lambda: notes.get("note.sum", (None,))[0],
        "numbers": lambda: notes.get("note.numbers"),
    }
    shown = listed.kind.rules_shown(board, marks)
    rules = {key: readers[key]() if key in readers else shown.get(key) for key in listed.puzzle.rules}
    return FrozenMap({key: rule for key, rule in rules.items() if rule is not None})

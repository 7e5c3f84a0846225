"""A solving path as the page's hints.

A step is stored as its wording and its items: the cells, digits and houses that it is about. The wording
says {0}, {1} and so on in their place, so a few wordings serve thousands of steps, and the page can name
and light up the items however it has mirrored and relabelled the puzzle.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from bookgen.locales import Words
from bookgen.model.board import Board, House
from bookgen.model.puzzle import Puzzle
from bookgen.model.step import Step
from bookgen.puzzles.grader.explain import Narrator, technique_name
from bookgen.puzzles.grader.technique import Basis
from bookgen.puzzles.kinds import kind_named

#: "c" with a cell, "d" with a digit, or "h" with a house.
Item = tuple[str, Any]
#: A step's wording, and its items.
Told = tuple[dict[str, Any], list[Item]]


@dataclass(frozen=True)
class _Placeholders(Narrator):
    items: dict[Item, int] = field(default_factory=dict)

    def _name(self, item: Item) -> str:
        return f"{{{self.items.setdefault(item, len(self.items))}}}"

    def digit(self, digit: int) -> str:
        return self._name(("d", digit))

    def cell(self, cell: int) -> str:
        return self._name(("c", cell))

    def house(self, house: House) -> str:
        return self._name(("h", house))


@lru_cache(maxsize=64)
def path_of(puzzle: Puzzle) -> tuple[Step, ...]:
    """A newspaper's pages hold the same puzzles again, and so may a class's sheets."""
    return kind_named(puzzle.kind).path(puzzle)


def tell(step: Step, basis: Basis, board: Board, languages: Sequence[Words]) -> Told:
    """The items of the step's pattern come first, then any others that its sentences name."""
    items = {item: place for place, item in enumerate(dict.fromkeys(_pattern(step)))}
    pattern = len(items)
    text = [_Placeholders(board, words, items=items).explain(step) for words in languages]
    placed = [items.setdefault(("c", cell), len(items)) for cell, _ in step.placements]
    wording = {
        "name": [technique_name(step.technique, words) for words in languages],
        "text": text,
        "types": "".join(letter for letter, _ in items),
        "pattern": pattern,
        "placed": placed,
        "basis": basis,
    }
    return wording, list(items)


def _pattern(step: Step) -> Iterator[Item]:
    cells = (*step.cells, *step.other_cells, *step.set_cells, *(cell for cell, _ in step.chain))
    digits = (*step.digits, *step.other_digits, *step.set_digits)
    yield from (("c", cell) for cell in cells)
    yield from (("d", digit) for digit in (*digits, *(d for _, d in (*step.chain, *step.placements))))
    yield from (("h", house) for house in step.houses)
    for consequence in step.trail:
        yield from _pattern(consequence)

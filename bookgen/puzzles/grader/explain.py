"""Steps put into words.

A step's sentence is the phrase `technique.<technique>.<variant>`, so a new technique needs no code here.
The phrase may use:

    {cells} {digits} {houses} {numbers}    that field of the step, as "1, 2 and 3"; {other_cells},
                                           {other_digits}, {set_cells} and {set_digits} likewise
    {cells_or} {digits_or} ...             the same, as "1, 2 or 3"
    {cell1} {digit2} {number1} ...         one item of it, counting from 1; {cell} is {cell1}
    {placed_cell} {placed_digit}           the placements, in all those forms; {removed_cell} and so on too
    {bases} {covers}                       the first and the second half of the houses
    {result}                               whole sentences that say what to write in and what to strike
    {chain} {trail}                        a chain's links; what follows from a supposition
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bookgen.locales import Words
from bookgen.model.board import Board, House
from bookgen.model.step import Candidate, Step
from bookgen.model.symbols import Symbols

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ITEMS = re.compile(r"(\w*?)(cell|digit|house|number)(s|s_or|\d*)")


def explain(step: Step, board: Board, words: Words, symbols: Symbols) -> str:
    """The step and its reason, in plain sentences."""
    return Narrator(board, words, symbols).explain(step)


def technique_name(technique: str, words: Words) -> str:
    return words(f"technique.{technique}.name")


def cell_name(cell: int, board: Board, words: Words) -> str:
    row, column = board.places[cell]
    return words("explain.cell", row=row + 1, column=column + 1)


def house_name(house: House, board: Board, words: Words) -> str:
    """The house as it is named within a sentence. One that cannot be counted off goes by its cells."""
    first, last = (cell_name(cell, board, words) for cell in _ends(house, board))
    rectangular = len(board.polygons[house.cells[0]]) == 4
    key = "region" if house.outlined and not rectangular else house.type
    name = words(f"explain.house.{key}", number=house.number, first=first, last=last)
    return words("explain.in_grid", house=name, grid=house.grid) if house.grid else name


def strong_links(step: Step) -> Iterator[tuple[Candidate, Candidate, House | None]]:
    """Of a chain: a candidate that is false, the one that is then true, and their house if they need one."""
    houses = iter(step.houses)
    for off, on in zip(step.chain[::2], step.chain[1::2], strict=True):
        yield off, on, None if on[0] == off[0] else next(houses)


def _ends(house: House, board: Board) -> tuple[int, int]:
    """Two cells, far apart, that tell a house from the others of its type. The ends will not always do: a
    star's tip and the far end of one of its lines can lie on another line too."""
    if house.type != "line":
        return min(house.cells), max(house.cells)
    others = [other.cells for other in board.houses if other.type == house.type and other != house]
    cells = sorted(house.cells)
    pairs = ((first, last) for first in cells for last in reversed(cells))
    return next(pair for pair in pairs if not any(pair[0] in other and pair[1] in other for other in others))


@dataclass(frozen=True)
class Narrator:
    """Explains steps. Override `digit`, `number`, `cell` and `house` to name those another way."""

    board: Board
    words: Words
    symbols: Symbols = Symbols()  # noqa: RUF009 (it is frozen)

    def digit(self, digit: int) -> str:
        return self.symbols.label(digit)

    def number(self, number: int) -> str:
        return str(number)

    def cell(self, cell: int) -> str:
        return cell_name(cell, self.board, self.words)

    def house(self, house: House) -> str:
        return house_name(house, self.board, self.words)

    def explain(self, step: Step) -> str:
        return self.words.contracted(self._fill(f"technique.{step.technique}.{step.variant}", step))

    def _fill(self, key: str, step: Step) -> str:
        values = {name: self._value(name, step) for name in _PLACEHOLDER.findall(self.words(key))}
        return self.words(key, **{name: value for name, value in values.items() if value is not None})

    def _value(self, name: str, step: Step) -> str | None:
        half = len(step.houses) // 2
        match name:
            case "result":
                return self._result(step)
            case "chain":
                return self._chain(step)
            case "trail":
                return " ".join(map(self._consequence, step.trail))
            case "bases":
                return self.words.series(map(self.house, step.houses[:half]))
            case "covers":
                return self.words.series(map(self.house, step.houses[half:]))
        return self._items(name, step)

    def _items(self, name: str, step: Step) -> str | None:
        """None for a name that is no placeholder: it is then the user's own text."""
        parts = _ITEMS.fullmatch(name)
        if not parts:
            return None
        prefix, noun, ending = parts.groups()
        items: Sequence[Any] = getattr(step, f"{prefix}{noun}s", ())
        if prefix in ("placed_", "removed_"):
            changes = step.placements if prefix == "placed_" else step.removals
            items = list(dict.fromkeys(digit if noun == "digit" else cell for cell, digit in changes))
        if not ending.startswith("s"):
            items = items[int(ending or 1) - 1 :][:1]
        if not items:
            return None
        *most, last = map(getattr(self, noun), items)
        if ending == "s_or" and most:
            return self.words("explain.either", most=", ".join(most), last=last)
        return self.words.series([*most, last])

    def _result(self, step: Step) -> str:
        words = self.words
        lost: dict[int, list[int]] = {}
        for cell, digit in sorted(step.removals):
            lost.setdefault(cell, []).append(digit)
        losers: dict[tuple[int, ...], list[int]] = {}
        for cell, digits in lost.items():
            losers.setdefault(tuple(digits), []).append(cell)
        strikes = [
            words(
                "explain.from",
                digits=words.series(map(self.digit, ds)),
                cells=words.series(map(self.cell, cs)),
            )
            for ds, cs in losers.items()
        ]
        sentences = [words("explain.strike", strikes=words("semicolon").join(strikes))] if strikes else []
        if step.placements:
            placed = (words("explain.is", cell=self.cell(c), digit=self.digit(d)) for c, d in step.placements)
            sentences.append(words("explain.place", placements=words.series(placed)))
        return " ".join(sentences)

    def _chain(self, step: Step) -> str:
        """Each strong link as a clause with its reason. The weak links between them need none."""
        return " ".join(self.link(*each, first=not place) for place, each in enumerate(strong_links(step)))

    def link(self, off: Candidate, on: Candidate, house: House | None, *, first: bool) -> str:
        names = {"cell": self.cell(on[0]), "digit": self.digit(on[1])}
        names |= {"off_cell": self.cell(off[0]), "off_digit": self.digit(off[1])}
        if house:
            link = self.words("explain.link.house", house=self.house(house), **names)
        else:
            link = self.words("explain.link.cell", **names)
        return self.words("explain.link.first" if first else "explain.link.next", link=link, **names)

    def _consequence(self, step: Step) -> str:
        """A step within a supposition, in its technique's short form where there is one."""
        short = f"technique.{step.technique}.{step.variant}-supposed"
        return self._fill(short, step) if short in self.words else self.explain(step)

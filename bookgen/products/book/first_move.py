"""A first move in the example, for a reader who has never played."""

from dataclasses import replace
from typing import NamedTuple

from bookgen.locales import Words
from bookgen.model.board import House
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block
from bookgen.products.worked_steps import sample_houses


class Move(NamedTuple):
    box: House
    digit: int
    cell: int
    #: The rows and columns that cross the box's other empty cells, and already have the digit.
    lines: list[House]
    ruled_out: int


def first_move(puzzle: Figure) -> Move | None:
    """Of the digits that rows and columns leave one place in a box, that with the most places ruled out."""
    board, givens, moves = puzzle.board, puzzle.givens, []
    lines = [house for house in board.houses if house.type in ("row", "column")]
    for box in (house for house in board.houses if house.type == "box" and sample_houses(board)):
        empty = {cell for cell in box.cells if givens[cell] is None}
        for digit in sorted(set(range(1, board.size + 1)) - {givens[cell] for cell in box.cells}):
            barring = [h for h in lines if digit in (givens[c] for c in h.cells) and empty & {*h.cells}]
            left = empty.difference(*(house.cells for house in barring))
            if len(left) == 1 and barring:
                moves.append(Move(box, digit, left.pop(), barring, len(empty) - 1))
    return max(moves, key=lambda move: (move.ruled_out, -len(move.lines)), default=None)


def where_to_begin(puzzle: Figure, words: Words) -> list[Block]:
    """Nothing where marks would confuse the shading, or the symbols cannot stand in a sentence."""
    if puzzle.marks or puzzle.symbols.type != "text" or (move := first_move(puzzle)) is None:
        return []
    shaded = tuple(sorted({cell for house in move.lines for cell in house.cells}))
    text = words("guide.begin.text", digit=puzzle.symbols.label(move.digit))
    beside: list[Block] = [Heading(words("guide.begin.title"), depth=1), Paragraph(text)]
    figure = replace(puzzle, tinted=shaded, picked=(move.cell,))
    return [Illustrated(beside, figure, min(2.4, 12.5 / puzzle.board.size))]

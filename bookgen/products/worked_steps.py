"""For children: a puzzle finished in three steps, by a row, a column and a box."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.locales import Words
from bookgen.model.board import Board, House
from bookgen.model.marks import Shade
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Frame, Item, Row
from bookgen.pages.layout.grid.symbols import draw_symbols
from bookgen.pages.layout.plates import Centred, Plate, Plates
from bookgen.pages.layout.shapes import Box, Path, rounded_box
from bookgen.pages.layout.signposts import QuestionMark
from bookgen.pages.theme.inks import BLACK


def sample_houses(board: Board) -> list[House]:
    """A row, a column and perhaps a box that overlap as little as they can; none unless the board is one
    square grid. The box reaches the grid's foot."""
    rows, columns = ([h for h in board.houses if h.type == type] for type in ("row", "column"))
    if not len(rows) == len(columns) == board.size:
        return []
    row, column = rows[1 if board.size > 4 else 0], columns[-2 if board.size > 4 else -1]
    corner = rows[-1].cells[0]
    return [row, column, *(house for house in board.houses if house.outlined and corner in house.cells)]


@dataclass(frozen=True)
class WorkedStep:
    """The house has one empty cell, which takes this digit."""

    house: House
    cell: int
    digit: int
    #: The grid before the step.
    figure: Figure


def worked_steps(solved: Figure) -> list[WorkedStep]:
    """A row, a column and a box each lack one cell, which lies in neither of the others and, as far as can
    be, takes another digit. None on a board with marks that the steps would have to heed."""
    houses = sample_houses(solved.board) if all(isinstance(mark, Shade) for mark in solved.marks) else []
    digits, gaps = list(solved.found), dict[int, House]()
    for house in houses:
        own = [cell for cell in house.cells if not any(cell in h.cells for h in houses if h is not house)]
        if own:
            gaps[min(own[::-1], key=lambda cell: digits[cell] in [digits[gap] for gap in gaps])] = house
    steps, empty = [], set(gaps)
    for cell, house in gaps.items():
        givens = tuple(None if each in empty else digit for each, digit in enumerate(digits))
        # With `found`, even of nothing, a figure has no row of symbols under it.
        figure = Figure(solved.board, givens, solved.symbols, found=givens, marks=(Shade(house.cells),))
        steps.append(WorkedStep(house, cell, digits[cell] or 0, figure))
        empty.remove(cell)
    return steps


def step_plates(words: Words, steps: Sequence[WorkedStep]) -> Plates:
    plates = []
    for number, step in enumerate(steps, 1):
        look = Centred(words(f"guide.children.look.{step.house.type}", number=number), "strong")
        ask = Centred(words("guide.children.missing"), "body")
        answer = Answer(words("guide.children.answer"), step.figure.symbols, step.digit)
        plates.append(Plate(step.figure, [ask, answer], [look], QuestionMark(step.cell)))
    return Plates(plates, min(3.2, 20 / steps[0].figure.board.size))


@dataclass(frozen=True)
class Answer:
    """A word or two, and a symbol in a frame."""

    text: str
    symbols: Symbols
    digit: int

    def rows(self, frame: Frame) -> list[Row]:
        pen, style, size = frame.scale.pen("strong"), frame.scale.style, frame.scale.size
        side, text = 2.8 * size, pen.shorten(self.text, frame.width - 3.2 * size)
        indent = (frame.width - pen.width(text) - 0.4 * size - side) / 2

        def draw(x: float, y: float, anchors: Anchors) -> Iterator[Item]:
            box = Box(x + frame.width - indent - side, y, side, side).inset(1)
            yield pen.write(text, x + indent, box.centre[1] + 0.33 * size)
            yield Path(rounded_box(box, 0.2 * side), BLACK, max(1, style.rule))
            yield from draw_symbols(self.symbols, [(*box.centre, self.digit)], "given", 0.7 * side, style)

        return [Row(side, draw, 0.3 * size)]

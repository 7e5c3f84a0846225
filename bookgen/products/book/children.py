"""How to play, for children: a few lines to read aloud, and a puzzle finished in three steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.figures import brief_rules
from bookgen.model.board import House
from bookgen.model.marks import Shade
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Anchors, Block, Frame, Item, Row
from bookgen.pages.layout.grid import extent
from bookgen.pages.layout.grid.symbols import draw_symbols
from bookgen.pages.layout.plates import Centred, Plate, Plates
from bookgen.pages.layout.shapes import Box, Path, rounded_box
from bookgen.pages.layout.signposts import QuestionMark
from bookgen.pages.theme.inks import BLACK
from bookgen.products.book.examples import Showpiece, sample_houses, showpiece, sizes_by_kind
from bookgen.products.book.how_to_play import illustrated, options
from bookgen.products.book.outline import Outline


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


def how_children_play(book: Outline, frame: Frame, zoom: float) -> Iterator[Block]:
    """The book's first board comes first: it is the one that a child will try."""
    words, kinds = book.words, sizes_by_kind(book, standard_first=False)
    sets = {showpiece(book, *board).symbol_set for board in book.boards}
    for index, (name, (size, *others)) in enumerate(kinds.items()):
        shown = showpiece(book, name, size)
        heading = [Heading(words(f"kind.{name}.name"), depth=1)] if len(kinds) > 1 else []
        text = [*heading, *_read_aloud(book, shown, zoom)]
        steps = [] if index else worked_steps(shown.solved)
        if steps and (plates := _step_plates(book, shown, steps)).fits(frame):
            yield Illustrated(
                text, shown.unsolved, min(zoom, 1.1) * min(2.7, 13 / extent(shown.unsolved)[0]), grow=True
            )
            yield Heading(words("guide.children.together"), depth=1)
            yield plates
        else:
            yield from illustrated(book, text, shown, frame, zoom, first=not index)
        yield from () if index else options(book, sets)
        for other in others:
            shown = showpiece(book, name, other)
            title = words("guide.children.bigger" if other > size else "guide.children.smaller", size=other)
            same = Paragraph(words("guide.children.same", size=other), "promise", keep_with_next=True)
            yield from illustrated(book, [Heading(title, depth=1), same], shown, frame, zoom, first=True)


def _read_aloud(book: Outline, shown: Showpiece, zoom: float) -> list[Block]:
    """Where room is short, the lines close up."""
    rules = brief_rules(shown.puzzle.kind, shown.puzzle.size, shown.symbols, book.words)
    return [
        Paragraph(line, "promise", keep_with_next=True)
        for line in (rules.split("\n") if zoom >= 1 else [rules])
    ]


def _step_plates(book: Outline, shown: Showpiece, steps: Sequence[WorkedStep]) -> Plates:
    plates = []
    for number, step in enumerate(steps, 1):
        look = Centred(book.words(f"guide.children.look.{step.house.type}", number=number), "strong")
        ask = Centred(book.words("guide.children.missing"), "body")
        answer = Answer(book.words("guide.children.answer"), step.figure.symbols, step.digit)
        plates.append(Plate(step.figure, [ask, answer], [look], QuestionMark(step.cell)))
    return Plates(plates, min(3.2, 20 / shown.puzzle.size))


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

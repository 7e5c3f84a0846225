"""The lesson on magic squares, as blocks for a page flow. Every number and figure in it is computed.

As a worksheet it has blanks in its sentences and empty cells in its squares; the teacher's copy has
both filled in.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from bookgen.figures import for_marking
from bookgen.locales import Words
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.blanks import BLANK, FillIn, answered
from bookgen.pages.layout.blocks import Heading, Illustrated
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block
from bookgen.pages.layout.plates import Centred, Plate, Plates, captioned
from bookgen.pages.layout.signposts import LineSums
from bookgen.puzzles.kinds.magic import methods
from bookgen.puzzles.kinds.magic.square import (
    Square,
    arrangements,
    board,
    line_sum,
    lines,
    order_of,
    usual_sum,
)

#: The square of 1 to 9, turned so that 9 is at the top with its smaller neighbour on the left.
FIRST = min(square for square in arrangements(methods.construct(3)) if square[1] == 9)
_CENTRE = 4
#: From the engraving Melencolia I.
_DURER = (16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1)


def lesson(
    words: Words, orders: Iterable[int], zoom: float = 1, *, worksheet: bool = False, reveal: bool = False
) -> list[Block]:
    """Everything under the title, which is the phrase `magic.title`. Each of `orders` is built in steps.
    `zoom` enlarges the diagrams."""
    pen = _Writer(words, zoom, worksheet, reveal)
    return [
        *_challenge(pen),
        *_reasoning(pen),
        *_completing(pen),
        *_arrangements(pen),
        *_other_numbers(pen),
        *_larger(pen, sorted(set(orders))),
        *_latin(pen),
    ]


def short_lesson(words: Words, orders: Iterable[int], zoom: float = 1) -> list[Block]:
    """The square of 1 to 9, and nothing that takes algebra."""
    pen = _Writer(words, zoom)
    return [*_challenge(pen), *_reasoning(pen), *_completing(pen), *building(words, orders, zoom)]


def building(words: Words, orders: Iterable[int], zoom: float) -> list[Block]:
    """Only the methods that build squares of these orders."""
    return list(_methods(_Writer(words, zoom), sorted(set(orders))))


def every_square(words: Words) -> list[Block]:
    """The pattern that all 3x3 squares follow."""
    return list(_every_square(_Writer(words, 1)))


@dataclass(frozen=True)
class _Writer:
    words: Words
    zoom: float
    worksheet: bool = False
    reveal: bool = False

    def say(self, key: str, /, **values: object) -> str:
        """The phrase, or on a worksheet its `-task` form where it has one."""
        key = f"magic.lesson.{key}"
        return self.words(f"{key}-task" if self.worksheet and f"{key}-task" in self.words else key, **values)

    def heading(self, key: str) -> Heading:
        return Heading(self.say(f"{key}.title"), depth=1)

    def text(self, key: str, /, **values: object) -> FillIn:
        return FillIn(self.say(key, **values))

    def lead_in(self, key: str, /, **values: object) -> FillIn:
        return FillIn(self.say(key, **values), keep_with_next=True)

    def ask(self, number: int) -> str:
        """A number that a pupil can work out."""
        if not self.worksheet:
            return str(number)
        return answered(number) if self.reveal else BLANK

    def task(self, square: Square, shown: Container[int]) -> Figure:
        """A whole square, of which a pupil gets only the cells `shown`."""
        if not self.worksheet:
            return square_figure(square)
        figure = square_figure(square, shown)
        return for_marking(replace(figure, found=square)) if self.reveal else figure

    def row(self, figures: list[Figure], captions: Sequence[str] = ()) -> Plates:
        """Larger squares get smaller cells, so that three steps share a line. Handwriting needs more room."""
        cell = min(2.0, max(1.5, 8.5 / figures[0].board.size))
        return captioned(figures, captions, self.zoom * cell * (1.3 if self.worksheet else 1))

    def beside(self, text: Sequence[Block], figure: Figure, cell: float = 2.0) -> Illustrated:
        return Illustrated(text, figure, min(self.zoom, 1.25) * cell)


def square_figure(square: Square, shown: Container[int] | None = None, tinted: Iterable[int] = ()) -> Figure:
    givens = tuple(number if shown is None or cell in shown else None for cell, number in enumerate(square))
    return Figure(board(order_of(square)), givens, Symbols(), tinted=tuple(tinted))


def _cells(square: Square, wanted: Callable[[int], bool]) -> tuple[int, ...]:
    return tuple(cell for cell, number in enumerate(square) if wanted(number))


def _challenge(pen: _Writer) -> Iterator[Block]:
    if pen.worksheet:
        yield pen.beside([pen.text("rule"), pen.text("challenge")], square_figure(FIRST, ()), 2.5)
        return
    total = line_sum(_DURER)
    caption = Centred(pen.say("durer", sum=total))
    famous = Plate(square_figure(_DURER, tinted=(13, 14)), [caption], signposts=LineSums(total))
    yield pen.lead_in("rule")
    yield Plates([famous], 2.2 * pen.zoom)
    yield pen.beside([pen.heading("turn"), pen.text("challenge")], square_figure(FIRST, ()), 2.5)


def _reasoning(pen: _Writer) -> Iterator[Block]:
    whole, line, centre = sum(FIRST), line_sum(FIRST), FIRST[_CENTRE]
    yield pen.heading("sum")
    yield pen.text("sum.text", whole=pen.ask(whole), sum=pen.ask(line))

    through = [line.cells for line in lines(3) if _CENTRE in line.cells]
    four = len(through) * line
    yield pen.heading("centre")
    yield pen.lead_in(
        "centre.text", four=pen.ask(four), whole=whole, extra=pen.ask(four - whole), centre=pen.ask(centre)
    )
    shown = () if pen.worksheet else (_CENTRE,)
    yield captioned([square_figure(FIRST, shown, cells) for cells in through], cell=1.6 * pen.zoom)

    rest = line - 9
    ((low, high),) = (pair for pair in combinations(sorted({*FIRST} - {centre}), 2) if sum(pair) == rest)
    supposed = square_figure((9, *FIRST[1:]), (0, *shown), {*lines(3)[0].cells, *lines(3)[3].cells})
    text = pen.text("corner.text", rest=pen.ask(rest), low=pen.ask(low), high=pen.ask(high))
    yield pen.heading("corner")
    yield pen.beside([text], supposed)


def _completing(pen: _Writer) -> Iterator[Block]:
    yield pen.heading("finish")
    if pen.worksheet:
        yield pen.beside([pen.text("finish.text")], pen.task(FIRST, (1,)), cell=2.5)
        return
    rows, columns = lines(3)[:3], lines(3)[3:6]
    figures: list[Figure] = []
    known: set[int] = set()
    for line in (columns[1], rows[0], rows[2], rows[1]):
        figures.append(square_figure(FIRST, known | {*line.cells}, {*line.cells} - known))
        known.update(line.cells)
    yield pen.lead_in("finish.text", **dict(zip("abcdefghi", FIRST, strict=True)))
    yield pen.row(figures)


def _arrangements(pen: _Writer) -> Iterator[Block]:
    squares = arrangements(FIRST)
    # 9 and 8 fix an arrangement, and neither is the answer to an earlier blank.
    figures = [pen.task(square, _cells(square, lambda number: number >= 8)) for square in squares]
    yield pen.heading("arrangements")
    yield pen.lead_in("arrangements.text", count=len(squares))
    yield pen.row(figures[:4])
    yield pen.row(figures[4:])


def _other_numbers(pen: _Writer) -> Iterator[Block]:
    first, step = 4, 3
    spaced = methods.progression(FIRST, first, step)
    text = pen.text("other.progression", numbers=pen.words.series(sorted(spaced)), first=first,
                    second=first + step, sum=pen.ask(line_sum(spaced)))  # fmt: skip
    yield pen.heading("other")
    yield pen.beside([text], pen.task(spaced, _cells(FIRST, lambda number: number <= 2)), cell=2.5)
    yield from _every_square(pen)


def _every_square(pen: _Writer) -> Iterator[Block]:
    centre, a, b = 12, 2, 7
    example = methods.general(centre, a, b)
    yield pen.lead_in("other.general", c=centre, a=a, b=b, sum=pen.ask(3 * centre))
    yield captioned(
        [_general_form(), pen.task(example, (0, _CENTRE))],
        (pen.say("other.form"), pen.say("other.example", c=centre, a=a, b=b)),
        cell=3.6,
    )


def _general_form() -> Figure:
    """Each cell's formula, read off the squares that a = 1 and b = 1 give alone."""
    signs = {1: "+", -1: "−"}
    labels = tuple(
        "c" + "".join(signs[times] + letter for letter, times in zip("ab", pair, strict=True) if times)
        for pair in zip(methods.general(0, 1, 0), methods.general(0, 0, 1), strict=True)
    )
    # With `found` it counts as an answer, which gets no legend of symbols.
    cells = tuple(range(1, len(labels) + 1))
    return Figure(board(3), cells, Symbols(labels=labels), found=cells)


def _larger(pen: _Writer, orders: list[int]) -> Iterator[Block]:
    examples = [
        pen.say("larger.sum", order=order, sum=pen.ask(usual_sum(order)))
        for order in [order for order in orders if order > 3] or [4]
    ]
    yield pen.heading("larger")
    yield pen.text("larger.text", sums=pen.words.series(examples))
    yield pen.text("larger.two")
    yield from _methods(pen, orders)


def _methods(pen: _Writer, orders: list[int]) -> Iterator[Block]:
    for name, remainders, steps in (
        ("odd", (1, 3), _staircase_steps),
        ("fours", (0,), _counting_steps),
        ("even", (2,), _quarter_steps),
    ):
        if chosen := [order for order in orders if order % 4 in remainders]:
            yield pen.heading(name)
            yield pen.lead_in(f"{name}.text")
            yield from (steps(pen, order) for order in chosen)


def _finished(pen: _Writer, order: int) -> str:
    return pen.say("larger.finished", sum=usual_sum(order))


def _staircase_steps(pen: _Writer, order: int) -> Plates:
    square = methods.construct(order)
    climb, drop = _cells(square, lambda n: n <= order), _cells(square, lambda n: n == order + 1)
    # On a worksheet, the second climb of order 3 would give the centre away.
    last = order + 1 if pen.worksheet and order == 3 else 2 * order
    second = _cells(square, lambda n: n <= last)
    return pen.row(
        [
            square_figure(square, climb, [square.index(1)]),
            square_figure(square, second, drop),
            pen.task(square, second),
        ],
        (
            pen.say("odd.climb", last=order),
            pen.say("odd.drop", last=order, next=order + 1),
            _finished(pen, order),
        ),
    )


def _counting_steps(pen: _Writer, order: int) -> Plates:
    square, marked = methods.construct(order), methods.block_diagonals(order)
    plain = set(range(order**2)).difference(marked)
    finished = replace(pen.task(square, {0, *plain}), tinted=marked)
    return pen.row(
        [square_figure(square, (), marked), square_figure(square, plain, marked), finished],
        (
            pen.say("fours.shade"),
            pen.say("fours.forwards"),
            f"{pen.say('fours.backwards', last=order**2)} {_finished(pen, order)}",
        ),
    )


def _quarter_steps(pen: _Writer, order: int) -> Plates:
    before, top = methods.quarters(order), methods.exchanged_cells(order)
    moved = (*top, *(cell + order**2 // 2 for cell in top))
    quarter = _cells(before, lambda number: number <= order**2 // 4)
    after = pen.task(methods.construct(order), set(range(order**2)).difference(moved))
    return pen.row(
        [
            square_figure(before, tinted=quarter),
            square_figure(before, tinted=moved),
            replace(after, tinted=moved),
        ],
        (pen.say("even.quarters", last=len(quarter)), pen.say("even.exchange"), _finished(pen, order)),
    )


def _latin(pen: _Writer) -> Iterator[Block]:
    order = 4
    square = tuple((row + column) % order + 1 for row in range(order) for column in range(order))
    figure = pen.task(square, [cell for cell in range(order**2) if cell % (order + 1)])
    yield pen.heading("latin")
    yield pen.beside([pen.text("latin.text"), pen.text("latin.sudoku")], figure, 2.5 if pen.worksheet else 2)

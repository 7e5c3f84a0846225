"""The square of 1 to 9, found by counting for primary pupils and by equations for secondary ones."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from bookgen.figures import for_marking
from bookgen.locales import Words
from bookgen.model.lessons import MagicCourse
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.blanks import FillIn
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph, Space
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block
from bookgen.pages.layout.plates import Plate, Plates, captioned
from bookgen.products.handout.lessons.copies import Copy
from bookgen.products.handout.lessons.parts import CentredBlank, CountBoxes, LinesThrough, ShortSums
from bookgen.products.magic_lesson import FIRST, building, every_square, lesson, square_figure
from bookgen.puzzles.kinds.magic.square import arrangements, board, line_sum, lines

_LETTERS = "abcdefghi"
_CORNER, _SIDE, _CENTRE = 0, 1, 4
_SUM = line_sum(FIRST)
_APART = Space(6)
_EMPTY = square_figure(FIRST, ())


@dataclass(frozen=True)
class _Teacher:
    words: Words
    copy: Copy

    def step(self, key: str, /, **answers: int) -> list[Block]:
        """A heading, and a paragraph for each line of its text, with a blank for each of the answers."""
        text = self.words(
            f"lesson.{key}.text", **{name: self.copy.ask(each) for name, each in answers.items()}
        )
        return [Heading(self.words(f"lesson.{key}.title"), depth=1), *map(FillIn, text.split("\n"))]

    def lead_in(self, key: str) -> list[Block]:
        heading, *_ = self.step(key)
        return [heading, FillIn(self.words(f"lesson.{key}.text"), keep_with_next=True)]

    def to_finish(self, *shown: int) -> Figure:
        figure = square_figure(FIRST, shown)
        return for_marking(replace(figure, found=FIRST)) if self.copy.is_filled else figure


def magic_lesson(words: Words, course: MagicCourse, copy: Copy) -> list[Block]:
    if course.age is None:
        return lesson(words, course.orders, worksheet=True, reveal=copy.is_filled)
    teacher = _Teacher(words, copy)
    heading, *challenge = teacher.step("magic.challenge")
    return [
        Illustrated([heading, Paragraph(words("magic.lesson.rule")), *challenge], _EMPTY, 3),
        *(_by_counting(teacher) if course.age == "primary" else _by_equations(teacher)),
        Heading(words("lesson.magic.open.title"), depth=1),
        *(_open_answers(words, course) if copy is Copy.KEY else _open_questions(words)),
    ]


def _by_counting(teacher: _Teacher) -> Iterator[Block]:
    ways = [way for way in combinations(sorted(FIRST), 3) if sum(way) == _SUM]
    step = teacher.step("primary.sum", whole=sum(FIRST), sum=_SUM)
    yield from [Illustrated(step, square_figure(FIRST, (), range(3)))] if teacher.copy.is_slides else step
    yield from teacher.lead_in("primary.ways")
    yield ShortSums([f"{first} + {second} + {teacher.copy.ask(third)}" for first, second, third in ways])
    yield from teacher.lead_in("primary.tally")
    if teacher.copy.is_slides:
        yield ShortSums([" + ".join(map(str, way)) for way in ways])
    yield CountBoxes(
        [sum(n in way for way in ways) if teacher.copy.is_filled else None for n in sorted(FIRST)]
    )

    plates = []
    for name, cell in (("centre", _CENTRE), ("corner", _CORNER), ("side", _SIDE)):
        count = teacher.copy.ask(sum(cell in line.cells for line in lines(3)))
        caption = CentredBlank(teacher.words(f"lesson.primary.lines.{name}", count=count))
        plates.append(Plate(_EMPTY, [caption], signposts=LinesThrough(cell, teacher.copy.is_filled)))
    yield from teacher.lead_in("primary.lines")
    yield Plates(plates, 2.2)

    corners = dict(zip("abcd", sorted(FIRST[cell] for cell in (0, 2, 6, 8)), strict=True))
    step = teacher.step("primary.match", centre=FIRST[_CENTRE], **corners)
    yield Illustrated(step, teacher.to_finish(_SIDE, 3), 3)


def _lettered(*tinted: int, first: str = "a") -> Figure:
    cells = tuple(range(1, 10))
    return Figure(board(3), cells, Symbols(labels=(first, *_LETTERS[1:])), found=cells, tinted=tinted)


def _by_equations(teacher: _Teacher) -> Iterator[Block]:
    whole, centre, rest = sum(FIRST), FIRST[_CENTRE], _SUM - 9
    named = ([_LETTERS[cell] for cell in line.cells] for line in lines(3))
    yield Illustrated(teacher.step("secondary.letters"), _lettered(), 2)
    yield ShortSums([f"{first} + {second} + {teacher.copy.ask(third)} = X" for first, second, third in named])
    step = teacher.step("secondary.rows", whole=whole, sum=_SUM)
    yield from [Illustrated(step, _lettered())] if teacher.copy.is_slides else step
    step = teacher.step("secondary.centre", whole=whole, four=4 * _SUM, centre=centre)
    yield Illustrated(step, _lettered(_CENTRE), 2)
    yield Illustrated(teacher.step("secondary.opposite", pair=_SUM - centre), _lettered(0, 8), 2)
    ((low, high),) = (pair for pair in combinations(sorted({*FIRST} - {centre}), 2) if sum(pair) == rest)
    step = teacher.step("secondary.corner", rest=rest, low=low, high=high)
    yield Illustrated(step, _lettered(1, 2, 3, 6, first="9"), 2)
    yield Illustrated(teacher.step("secondary.finish", h=FIRST[7], rest=rest), teacher.to_finish(_SIDE), 3)


def _question(words: Words, number: int, role: str = "body") -> Paragraph:
    name = ("turning", "numbers", "larger")[number - 1]
    return Paragraph(f"{number}. {words(f'lesson.magic.open.{name}')}", role, keep_with_next=True)


def _open_questions(words: Words) -> Iterator[Block]:
    """The grids are for trying things out. Their number gives no answer away."""
    yield _question(words, 1)
    yield captioned([_EMPTY] * 5, cell=2.2)
    yield from (_APART, _question(words, 2))
    yield captioned([_EMPTY] * 3, cell=2.6)
    yield from (_APART, _question(words, 3))
    yield captioned([Figure(board(4), (None,) * 16, Symbols())] * 2, cell=2.4)


def _open_answers(words: Words, course: MagicCourse) -> Iterator[Block]:
    def answer(name: str, **values: int) -> Paragraph:
        return Paragraph(words(f"lesson.magic.answer.{name}", **values), keep_with_next=True)

    squares = arrangements(FIRST)
    yield from (_question(words, 1, "strong"), answer("turning", count=len(squares)))
    yield from (captioned([*map(square_figure, some)], cell=1.8) for some in (squares[:4], squares[4:]))

    added, doubled = tuple(number + 10 for number in FIRST), tuple(2 * number for number in FIRST)
    captions = (
        words("lesson.magic.answer.added", by=10, sum=line_sum(added)),
        words("lesson.magic.answer.doubled", sum=line_sum(doubled)),
    )
    yield from (_APART, _question(words, 2, "strong"), answer("numbers"))
    yield captioned([square_figure(added), square_figure(doubled)], captions, 2.2)
    yield from every_square(words) if course.age == "secondary" else ()

    yield from (_APART, _question(words, 3, "strong"), answer("larger"))
    yield from building(words, [order for order in course.orders if order > 3] or [4], 1)

"""The four methods of the book's tutorial, each with a worked example and an exercise."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from bookgen.figures import open_candidates
from bookgen.locales import Words
from bookgen.model.symbols import Symbols
from bookgen.pages.layout.blanks import FillIn
from bookgen.pages.layout.blocks import Heading, Illustrated, Paragraph, diagram_fits
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.flow import Block, Frame
from bookgen.products.handout.lessons.candidates import EXAMPLE, exercises, simplified
from bookgen.products.handout.lessons.copies import Copy
from bookgen.products.handout.lessons.parts import Strip
from bookgen.products.teaching import step_diagram, without_pencil_marks
from bookgen.puzzles.grader.explain import cell_name, explain
from bookgen.puzzles.grader.teach import Example, example_of, method_examples

#: Their stored puzzles are practised on, since no worked example gives their digits away.
_PRACTICE = ("pointing", "claiming", "x-wing", "hidden-pair", "naked-triple")
#: A cell's side in text sizes: with pencil marks, without them, and without them in the key.
_PENCILLED, _PLAIN, _IN_KEY = 2.35, 2.15, 1.55


@dataclass(frozen=True)
class Exercise:
    figure: Figure
    cell: int
    digit: int


@cache
def _practice() -> list[tuple[Figure, dict[int, list[int]]]]:
    """Puzzles, each with the candidates of its empty cells."""
    puzzles = []
    for example in filter(None, map(example_of, _PRACTICE)):
        candidates: dict[int, list[int]] = {}
        for cell, digit in open_candidates(example.board, example.givens):
            candidates.setdefault(cell, []).append(digit)
        puzzles.append((Figure(example.board, example.givens, Symbols(), numbered=True), candidates))
    return puzzles


def forced_cells() -> Iterator[Exercise]:
    for figure, candidates in _practice():
        for cell, (digit, *others) in candidates.items():
            if not others:
                seen = sorted({each for h in figure.board.houses if cell in h.cells for each in h.cells})
                yield Exercise(replace(figure, tinted=tuple(seen), picked=(cell,)), cell, digit)


def forced_digits() -> Iterator[Exercise]:
    """Only where the cell itself seems to have a choice."""
    for figure, candidates in _practice():
        for box in (house for house in figure.board.houses if house.type == "box"):
            for digit in range(1, 10):
                places = [cell for cell in box.cells if digit in candidates.get(cell, ())]
                if len(places) == 1 and len(candidates[places[0]]) > 1:
                    yield Exercise(replace(figure, tinted=box.cells), places[0], digit)


@dataclass(frozen=True)
class SudokuLesson:
    words: Words
    frame: Frame
    #: Each set of a folder has exercises of its own.
    series: int
    copy: Copy

    def blocks(self) -> list[Block]:
        words, examples, rng = self.words, method_examples(), Random(self.series)
        cell, digit = rng.choice([*forced_cells()]), rng.choice([*forced_digits()])
        row, column = (self.copy.ask(index + 1) for index in digit.figure.board.places[digit.cell])
        return [
            *self._rules(examples[0]),
            self._method(1, examples[0]),
            self._turn(cell, words("lesson.sudoku.cell", digit=self.copy.ask(cell.digit))),
            self._method(2, examples[1]),
            self._turn(digit, words("lesson.sudoku.digit", digit=digit.digit, row=row, column=column)),
            self._method(3, examples[2]),
            *self._strips(rng),
            self._method(4, examples[3]),
            *self._supposition(rng),
        ]

    @property
    def _plain(self) -> float:
        return _IN_KEY if self.copy is Copy.KEY else _PLAIN

    def _rules(self, example: Example) -> list[Block]:
        words, named = self.words, example.board.places.index((1, 4))
        text = words("lesson.sudoku.rules.text", cell=cell_name(named, example.board, words))
        blocks: list[Block] = [Heading(words("lesson.sudoku.rules.title"), depth=1), Paragraph(text)]
        figure = Figure(example.board, example.givens, Symbols(), picked=(named,), numbered=True)
        return [Illustrated(blocks, figure)] if self.copy.is_slides else blocks

    def _method(self, number: int, example: Example) -> Block:
        words = self.words
        title = words("lesson.sudoku.method", number=number, name=words(f"method.{number}.name"))
        worked = words("tutorial.worked", step=explain(example.step, example.board, words, Symbols()))
        text: list[Block] = [
            Heading(title, depth=1),
            Paragraph(words(f"method.{number}.lesson")),
            Paragraph(worked),
        ]
        figure = step_diagram(example, Figure(example.board, example.givens, Symbols()))
        # Large print has no room for pencil marks in every cell of a whole grid.
        if figure.candidates and not diagram_fits(figure, self.frame):
            figure = without_pencil_marks(figure)
        if figure.ringed:
            text.append(Paragraph(words("lesson.sudoku.marks"), "small"))
        return Illustrated(text, figure, _PENCILLED if figure.candidates else self._plain)

    def _turn(self, exercise: Exercise, question: str) -> Block:
        figure = exercise.figure
        if self.copy.is_filled:
            found = tuple(exercise.digit if cell == exercise.cell else None for cell in figure.board.cells)
            figure = replace(figure, found=found, picked=(exercise.cell,))
        return Illustrated(
            [Heading(self.words("lesson.turn"), depth=1), FillIn(question)], figure, self._plain
        )

    def _strips(self, rng: Random) -> Iterator[Block]:
        words = self.words
        yield Heading(words("lesson.sudoku.strike.title"), depth=1)
        yield Paragraph(words("lesson.sudoku.strike.text"), keep_with_next=True)
        yield Strip(EXAMPLE, words("lesson.example"), simplified(EXAMPLE), keep_with_next=True)
        yield Paragraph(words("lesson.sudoku.strike.example"))
        yield Heading(words("lesson.turn"), depth=1)
        for number, cells in enumerate(exercises(rng), 1):
            yield Strip(cells, f"{number}.", simplified(cells) if self.copy.is_filled else ())

    def _supposition(self, rng: Random) -> Iterator[Block]:
        wrong, right, second, third = rng.sample(range(1, 10), 4)
        pairs = (wrong, right), (wrong, second), (second, third), (wrong, third)
        answers: dict[str, int | str] = {"second": second, "third": third, "stuck": "D", "answer": right}
        text = self.words(
            "lesson.sudoku.suppose.text",
            supposed=wrong,
            **{n: self.copy.ask(each) for n, each in answers.items()},
        )
        first, *rest = text.split("\n")
        yield Heading(self.words("lesson.sudoku.suppose.title"), depth=1)
        yield FillIn(first, keep_with_next=True)
        yield Strip([sorted(pair) for pair in pairs], names="ABCD", keep_with_next=True)
        yield from (FillIn(each, keep_with_next=each != rest[-1]) for each in rest)

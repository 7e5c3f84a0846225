"""Magic squares: every row, column and both diagonals have one sum, and no number repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from random import Random

from bookgen.model.board import Board
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, CheckError, SettingError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.level import Level
from bookgen.model.marks import Mark, Note
from bookgen.model.notation import PLACES, Notation
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.request import Request
from bookgen.model.step import Step
from bookgen.puzzles.kind import Kind
from bookgen.puzzles.kinds.magic.grade import CLAIMS, graded, path
from bookgen.puzzles.kinds.magic.ladder import Work, climb, full_line, last_in_line
from bookgen.puzzles.kinds.magic.make import BLANKS_WITH_SET, make
from bookgen.puzzles.kinds.magic.methods import construct
from bookgen.puzzles.kinds.magic.proof import completions
from bookgen.puzzles.kinds.magic.square import Square, board, is_magic, line_sum, usual_sum
from bookgen.puzzles.promise import Promise

#: The largest number, either side of zero, that a cell has room for.
LARGEST = 999
#: Small enough to add in one's head, with enough numbers to spare that squares differ.
_DEFAULT_NUMBERS = {3: (1, 20), 4: (1, 30), 5: (1, 40), 6: (1, 50)}


class Magic(Kind):
    name = "magic"
    sizes = (3, 4, 5, 6)
    default_size = 3
    relabels = False

    def levels(self, size: int) -> tuple[Level, ...]:
        return Level.EASY, Level.MEDIUM, Level.HARD

    def promise(self, size: int, level: Level) -> Promise:
        return Promise(f"magic.promise.{level}", (CLAIMS[level],))

    def level_due(self, puzzle: Puzzle) -> Level | None:
        """There is no rating, but a square is quick to grade again."""
        return graded(puzzle, puzzle.solution).level if puzzle.rating is None else None

    def normalise(self, request: Request) -> Request:
        size = self.default_size if request.size is None else request.size
        level = request.level or Level.EASY
        if size not in self.sizes:
            raise SettingError("size", say("puzzles.magic.no_size", size=size))
        if level not in self.levels(size):
            raise SettingError("level", say("puzzles.magic.no_level", level=level))
        for key in ("rating", "givens", "minutes", "needs"):
            if getattr(request, key) is not None:
                raise SettingError(key, say("puzzles.magic.no_condition", setting=key))
        if request.symmetry not in (None, "none"):
            raise SettingError("symmetry", say("puzzles.magic.no_symmetry"))
        numbers = request.numbers or _DEFAULT_NUMBERS[size]
        request = replace(request, size=size, level=level, symmetry="none", numbers=numbers)
        _check_range(size, _numbers_of(request), Notation(request.denominator or 1))
        return request

    def make(self, request: Request, rng: Random, turn: int) -> Puzzle:
        assert request.size and request.level
        return make(request.size, request.level, _numbers_of(request), request.denominator, rng, turn)

    def check(self, problem: Problem) -> None:
        cells, rules = problem.size**2, problem.rules
        if problem.size not in self.sizes or len(problem.givens) != cells:
            raise BookgenError(say("puzzles.magic.bad_size"))
        if not all(number is None or _is_number(number, LARGEST) for number in problem.givens):
            raise BookgenError(say("puzzles.magic.bad_given", largest=LARGEST))
        if others := sorted(set(rules) - {"sum", "numbers", "denominator"}):
            raise BookgenError(say("puzzles.magic.unknown_rule", key=others[0]))
        if not _is_number(denominator := rules.get("denominator", 2), max(PLACES)) or denominator < 2:
            raise BookgenError(say("arithmetic.bad_denominator", most=max(PLACES)))
        if not _is_number(rules.get("sum", 0), LARGEST * problem.size):
            raise BookgenError(say("puzzles.magic.bad_sum"))
        numbers = rules.get("numbers", tuple(range(cells)))
        whole = isinstance(numbers, tuple) and all(_is_number(number, LARGEST) for number in numbers)
        if not (whole and len(numbers) == len(set(numbers)) == cells):
            raise BookgenError(say("puzzles.magic.bad_numbers", cells=cells))

    def solutions(self, problem: Problem, limit: int = 2) -> list[Square]:
        """The ladder finishes every square that we make, so for those `prove` is a second opinion."""
        work = Work.of(problem)
        climb(work)
        if None in work.values:
            return completions(problem, limit)
        square = tuple(number or 0 for number in work.values)
        has_sum = problem.rules.get("sum", line_sum(square)) == line_sum(square)
        has_numbers = set(problem.rules.get("numbers", square)) == set(square)
        return [square] if is_magic(square) and has_sum and has_numbers else []

    def prove(self, problem: Problem) -> list[Square]:
        return completions(problem)

    def grade(self, problem: Problem) -> Puzzle:
        return graded(problem, self._solution(problem))

    def path(self, problem: Problem) -> tuple[Step, ...]:
        return path(problem, self._solution(problem))

    def plain_steps(self, puzzle: Puzzle, values: Sequence[int | None]) -> Iterator[Step]:
        work = replace(Work.of(puzzle), values=list(values))
        yield from full_line(work)
        yield from last_in_line(replace(work, total=line_sum(puzzle.solution)))

    def _solution(self, problem: Problem) -> Square:
        if len(found := self.solutions(problem)) != 1:
            raise CheckError(say("puzzles.magic.no_single_solution"))
        return found[0]

    def board(self, size: int, rules: FrozenMap = EMPTY) -> Board:
        return board(size)

    def blank(self, request: Request) -> Problem:
        assert request.size and request.numbers
        size, (low, high) = request.size, request.numbers
        widest, total = (_longest(times * low, times * high, request) for times in (1, size))
        rules: dict[str, object] = {}
        if request.level is Level.EASY:
            rules = {"sum": total}
        elif request.level is Level.HARD and size in BLANKS_WITH_SET:
            rules = {"sum": total, "numbers": [widest] * size**2}
        rules |= {"denominator": request.denominator} if request.denominator else {}
        return Problem(kind=self.name, size=size, givens=(widest,) * size**2, rules=FrozenMap(rules))

    def example(self, size: int) -> Puzzle:
        solution = construct(size)
        givens = tuple(None if cell % (size + 1) == 0 else number for cell, number in enumerate(solution))
        rules = FrozenMap({"sum": usual_sum(size)})
        return graded(Problem(kind=self.name, size=size, givens=givens, rules=rules), solution)

    def marks(self, problem: Problem) -> tuple[Mark, ...]:
        numbers = problem.rules.get("numbers")
        return (*_sum_note(problem), Note("note.numbers", numbers)) if numbers else _sum_note(problem)

    def answer_marks(self, puzzle: Puzzle) -> tuple[Mark, ...]:
        """The sum, even where finding it was part of the puzzle."""
        return (Note("note.sum", (line_sum(puzzle.solution),)),)


def _sum_note(problem: Problem) -> tuple[Note, ...]:
    return (Note("note.sum", (problem.rules["sum"],)),) if "sum" in problem.rules else ()


def _is_number(value: object, largest: int) -> bool:
    return type(value) is int and abs(value) <= largest


def _numbers_of(request: Request) -> range:
    assert request.numbers
    return range(request.numbers[0], request.numbers[1] + 1, request.step or 1)


def _longest(low: int, high: int, request: Request) -> int:
    """As it is written. With fractions that need not be one of the ends."""
    notation = Notation(request.denominator or 1)
    between = range(low, high, request.step or 1) if notation.has_fractions else ()
    return max(low, high, *between, key=lambda number: len(notation.write(number)))


def _check_range(size: int, numbers: range, notation: Notation) -> None:
    lowest, highest, cells = numbers.start, numbers.stop - 1, size**2
    reach = (cells - 1) * numbers.step
    if max(abs(lowest), abs(highest)) > LARGEST:
        raise SettingError("numbers", say("puzzles.magic.too_long", largest=notation.write(LARGEST)))
    if len(numbers) < cells:
        low, high = (notation.write(end).replace("−", "-") for end in (lowest, highest))
        cause = say("puzzles.magic.too_few", size=size, cells=cells, low=low, high=high, has=len(numbers))
        start = lowest - max(0, ceil((lowest + reach - LARGEST) / numbers.step)) * numbers.step
        if start < -LARGEST:
            raise SettingError("numbers", say("arithmetic.smaller_steps", cause=cause))
        low, high = (notation.write(end).replace("−", "-") for end in (start, start + reach))
        raise SettingError("numbers", say("puzzles.magic.widen", cause=cause, low=low, high=high))


KIND = Magic()

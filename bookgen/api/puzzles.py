"""`bookgen.generate`, `bookgen.solve` and `bookgen.grade`, and what their commands share with them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bookgen.exchange.cells import DIGITS, USUAL_KIND, expect
from bookgen.exchange.diagnose import diagnose
from bookgen.exchange.entry import read_entry
from bookgen.locales import Words
from bookgen.model import limits
from bookgen.model.diagnostics import Message, Place, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY
from bookgen.model.level import Level, level_named
from bookgen.model.notation import notation_of
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.model.symbols import Symbols
from bookgen.pipeline.arguments import check_jobs, check_number, name_of, seed_or_new, words_in
from bookgen.puzzles.kinds import kind_named

__all__ = ["Graded", "Puzzle", "Solved", "generate", "grade", "solve"]

#: Text in any format that we read, a sequence of cells or of rows, a manifest record, or a Puzzle.
AnyPuzzle = str | Sequence[Any] | Mapping[str, Any] | Problem


@dataclass(frozen=True)
class Solved:
    #: 0, 1, or 2 for several.
    solutions: int
    #: The cells in reading order, if there is exactly one solution. `rules.denominator` divides them.
    solution: tuple[int, ...] | None = None
    #: A sentence or two for each step, if they were asked for.
    steps: tuple[str, ...] = ()
    #: Why there is no single solution, and the cells to look at, counted from 0.
    fault: str | None = None
    cells: tuple[int, ...] = ()


@dataclass(frozen=True)
class Graded:
    #: 0, 1, or 2 for several. Only a puzzle with one solution has a grade.
    solutions: int
    level: Level | None = None
    rating: float | None = None
    effort: float | None = None
    techniques: Mapping[str, int] = EMPTY
    fault: str | None = None
    cells: tuple[int, ...] = ()


def solve(
    puzzle: AnyPuzzle,
    *,
    explain: bool = False,
    language: str = "en",
    kind: str = USUAL_KIND,
    size: int | None = None,
    messages: str = "en",
) -> Solved:
    """Solves one puzzle. Having no single solution is a result; being unreadable is a BookgenError.

    `language` is that of the steps, and `messages` that of the fault.
    """
    spoken = words_in(messages).language
    words, problem = words_in(language), _problem(puzzle, kind, size)
    if isinstance(problem, Message):
        return Solved(0, fault=problem.worded(spoken))
    solutions, fault, cells = diagnose(problem)
    if fault:
        return Solved(len(solutions), fault=fault.worded(spoken), cells=cells)
    return Solved(1, solutions[0], _sentences(problem, words) if explain else ())


def grade(
    puzzle: AnyPuzzle, *, kind: str = USUAL_KIND, size: int | None = None, messages: str = "en"
) -> Graded:
    """Grades one puzzle afresh, whatever grade it carries. Errors are as for `solve`."""
    spoken, problem = words_in(messages).language, _problem(puzzle, kind, size)
    if isinstance(problem, Message):
        return Graded(0, fault=problem.worded(spoken))
    solutions, fault, cells = diagnose(problem)
    if fault:
        return Graded(len(solutions), fault=fault.worded(spoken), cells=cells)
    graded = kind_named(problem.kind).grade(problem)
    return Graded(1, graded.level, graded.rating, graded.effort, graded.techniques)


def generate(
    level: Level | str,
    count: int = 1,
    *,
    kind: str = USUAL_KIND,
    size: int | None = None,
    seed: int | None = None,
    symmetry: str | None = None,
    jobs: int | None = 1,
) -> list[Puzzle]:
    """Different puzzles, each proved to have one solution. The same seed gives the same ones.

    `jobs=None` uses all cores.
    """
    request = request_for(level, kind, size, symmetry)
    return [record.puzzle for record in make_records(request, count, seed_or_new(seed), jobs)]


def request_for(level: Level | str, kind: str, size: int | None, symmetry: str | None) -> Request:
    check_number("size", size, 1, 99)
    request = Request(
        kind=name_of("kind", kind),
        size=size,
        level=level_named(name_of("level", level)),
        symmetry=None if symmetry is None else name_of("symmetry", symmetry),
    )
    return kind_named(request.kind).normalise(request)


def make_records(
    request: Request, count: int, seed: int, jobs: int | None, on_made: Callable[[], None] = lambda: None
) -> list[Record]:
    from bookgen.puzzles.making.batch import Order, make_all
    from bookgen.puzzles.making.repeats import Seen

    check_number("count", 0 if count is None else count, 1, limits.PUZZLES)
    check_jobs(jobs)
    orders = [Order(seed, request, slot, turn=slot) for slot in range(count)]
    made = make_all(orders, Seen(), jobs=jobs, on_made=on_made)
    return [
        Record(puzzle, Origin(request, order.slot, order.attempt), number=number)
        for number, (order, puzzle) in enumerate(made, 1)
    ]


def _problem(puzzle: AnyPuzzle, kind: str, size: int | None) -> Problem | Message:
    """A message if reading it has already shown that it has no solution."""
    from bookgen.exchange.json_puzzles import problem_from_value  # `generate` needs none of the readers
    from bookgen.exchange.puzzles import parse_puzzles

    check_number("size", size, 1, 99)
    if isinstance(puzzle, str):
        entry, *others = parse_puzzles(puzzle, "puzzle", kind=name_of("kind", kind), size=size)
        if others and not entry.error:
            raise BookgenError(say("exchange.only_one"), at=others[0].place)
    elif isinstance(puzzle, Problem):
        entry = read_entry(Place("puzzle"), lambda: puzzle)
    else:
        entry = read_entry(Place("puzzle"), problem_from_value, puzzle, expect(name_of("kind", kind), size))
    if entry.impossible and entry.error:
        return entry.error
    if entry.problem is None:
        raise BookgenError(say("common.text", text=entry.error), at=entry.place)
    return entry.problem


def _sentences(problem: Problem, words: Words) -> tuple[str, ...]:
    from bookgen.puzzles.grader.explain import explain

    kind = kind_named(problem.kind)
    board = kind.board(problem.size, problem.rules)
    symbols = (
        Symbols(labels=tuple(DIGITS)) if board.groups else Symbols(notation=notation_of(problem.rules, words))
    )
    return tuple(explain(step, board, words, symbols) for step in kind.path(problem))

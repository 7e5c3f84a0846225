"""Puzzles as figures and names, the same in every product."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache

from bookgen.locales import Words
from bookgen.model.board import Board
from bookgen.model.frozen import EMPTY
from bookgen.model.level import Level
from bookgen.model.marks import Mark, Note
from bookgen.model.notation import notation_of
from bookgen.model.puzzle import Givens, Puzzle
from bookgen.model.request import Request
from bookgen.model.step import Candidate
from bookgen.model.symbols import Symbols, check_symbols, hides_word, symbols_for
from bookgen.pages.layout.figure import Figure
from bookgen.pages.layout.page import Role
from bookgen.puzzles.kinds import kind_named

#: In minutes: the widest par time that a label has room for.
LONGEST_TIME = 888
_LENDER: ContextVar[Callable[[Puzzle], Puzzle] | None] = ContextVar("lender", default=None)


@lru_cache(maxsize=256)
def stand_in(request: Request) -> Puzzle:
    """Takes the place of any puzzle of this request until that is made. No file is ever written with it."""
    blank = kind_named(request.kind).blank(request)
    return Puzzle(
        kind=blank.kind,
        size=blank.size,
        givens=blank.givens,
        rules=blank.rules,
        solution=tuple(blank.size if given is None else given for given in blank.givens),
        level=request.level or Level.DIABOLICAL,
        rating=None,
        effort=0,
        techniques=EMPTY,
    )


def is_stand_in(puzzle: Puzzle) -> bool:
    return not (puzzle.techniques or puzzle.effort)


@contextmanager
def lending(sample_for: Callable[[Puzzle], Puzzle] | None) -> Iterator[None]:
    """Inside, a stand-in's figure shows a sample's digits. This is for a screen, and never for a file."""
    token = _LENDER.set(sample_for)
    try:
        yield
    finally:
        _LENDER.reset(token)


def _shown(puzzle: Puzzle) -> Puzzle:
    sample_for = _LENDER.get()
    return sample_for(puzzle) if sample_for and is_stand_in(puzzle) else puzzle


def symbols_of(puzzle: Puzzle, choice: str | None) -> Symbols:
    kind = kind_named(puzzle.kind)
    solution = () if is_stand_in(puzzle) else puzzle.solution
    board = kind.board(puzzle.size, puzzle.rules)
    return symbols_for(choice, puzzle.size, kind.relabels, board, solution, puzzle.id)


def figure_of(puzzle: Puzzle, role: Role, symbols: str | None, words: Words, pencil_marks: bool) -> Figure:
    if role == "answer":
        return answer_figure(puzzle, symbols, words)
    return puzzle_figure(puzzle, symbols, words, pencil_marks)


def puzzle_figure(puzzle: Puzzle, symbols: str | None, words: Words, pencil_marks: bool = False) -> Figure:
    puzzle = _shown(puzzle)
    figure = _figure(puzzle, symbols, words, kind_named(puzzle.kind).marks(puzzle))
    return (
        replace(figure, candidates=open_candidates(figure.board, puzzle.givens)) if pencil_marks else figure
    )


def answer_figure(puzzle: Puzzle, symbols: str | None, words: Words) -> Figure:
    puzzle = _shown(puzzle)
    figure = _figure(puzzle, symbols, words, kind_named(puzzle.kind).answer_marks(puzzle))
    return replace(figure, found=puzzle.solution)


def for_marking(answer: Figure) -> Figure:
    """For a teacher: what the pupil writes stands out, and the givens are light."""
    written = (
        found if given is None else None for given, found in zip(answer.givens, answer.found, strict=True)
    )
    return replace(answer, givens=tuple(written))


def written_symbols(puzzle: Puzzle, choice: str | None, words: Words) -> Symbols:
    """With fractions and decimals as the language writes them."""
    return replace(symbols_of(puzzle, choice), notation=notation_of(puzzle.rules, words))


def _figure(puzzle: Puzzle, symbols: str | None, words: Words, marks: tuple[Mark, ...]) -> Figure:
    own = written_symbols(puzzle, symbols, words)
    notes = tuple(words(m.key, numbers=own.notation.listed(m.numbers)) for m in marks if isinstance(m, Note))
    board = kind_named(puzzle.kind).board(puzzle.size, puzzle.rules)
    return Figure(board, puzzle.givens, own, marks=marks, notes=notes)


def open_candidates(board: Board, givens: Givens) -> tuple[Candidate, ...]:
    """For each empty cell that lies in a house or a run, the digits that none of those has yet."""
    taken: dict[int, set[int | None]] = {}
    for house in board.groups:
        present = {givens[cell] for cell in house.cells}
        for cell in house.cells:
            taken.setdefault(cell, set()).update(present)
    digits = range(1, board.size + 1)
    return tuple((c, d) for c in sorted(taken) if givens[c] is None for d in digits if d not in taken[c])


def is_standard(kind: str, size: int) -> bool:
    """Whether this is the board that a config gets by default: the one that needs no name, and the only
    one for which effort is known in minutes."""
    return kind == Request().kind and size == kind_named(kind).default_size


def board_name(kind: str, size: int, words: Words) -> str:
    """The kind's name, with the size where that is not its usual one."""
    name = words(f"kind.{kind}.name")
    return name if size == kind_named(kind).default_size else words("board_name", name=name, size=size)


def brief_rules(kind: str, size: int, symbols: str | None, words: Words, *, one_line: bool = False) -> str:
    """For a pupil or a child. A kind without such words has its rules from the book. `one_line` is for
    beside a worked example, and gives way to the user's own words."""
    choice = check_symbols(symbols, size, kind_named(kind).relabels)
    each = "letters" if hides_word(symbols) else "symbols" if choice == "digits" and size > 9 else choice
    key = f"handout.rules.{kind}" if f"handout.rules.{kind}" in words else f"kind.{kind}.rules"
    if one_line and f"lesson.short.{kind}" in words and not {key, f"children.{key}"} & words.labels.keys():
        key = f"lesson.short.{kind}"
    return words(key, each=words(f"handout.each.{each}", size=size), size=size)


def par_time(effort: float) -> int:
    """Effort is a rough guide, so longer times are rounded to five minutes."""
    return max(1, round(effort)) if effort < 12.5 else min(5 * round(effort / 5), LONGEST_TIME)

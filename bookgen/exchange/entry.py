"""What every reader of puzzle files gives back: a puzzle's place, and the puzzle or what is wrong with it."""

from collections.abc import Callable
from dataclasses import dataclass

from bookgen.model.diagnostics import Message, Place
from bookgen.model.errors import BookgenError, CheckError
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import kind_named


@dataclass(frozen=True, slots=True)
class PuzzleEntry:
    """Exactly one of `problem` and `error` is set. A problem is well formed, but may have no solution."""

    place: Place
    problem: Problem | None = None
    error: Message | None = None
    #: With an error: whether it was read, and has no solution under rules that no kind of ours has.
    impossible: bool = False


def read_entry(place: Place, read: Callable[..., Problem], *arguments: object) -> PuzzleEntry:
    """Keeps one puzzle's fault to itself, so that it cannot hide the rest of the file."""
    try:
        problem = read(*arguments)
        kind_named(problem.kind).check(problem)
    except BookgenError as error:
        return PuzzleEntry(place, error=error.message, impossible=isinstance(error, CheckError))
    return PuzzleEntry(place, problem)

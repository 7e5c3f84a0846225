"""Whether a stored grade hangs together. Grading again would slow every rebuild, and is left to `verify`."""

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Origin
from bookgen.model.version import VERSION
from bookgen.puzzles.grader.singles import LAST_CELL
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.sudoku.bands import VARYING_FROM

#: No step on any ladder comes near this.
_HIGHEST = 20


def check_level(puzzle: Puzzle) -> None:
    """For a puzzle that is known to be well formed and to have its solution."""
    due = kind_named(puzzle.kind).level_due(puzzle)
    if due is None or not (puzzle.rating is None or LAST_CELL <= puzzle.rating <= _HIGHEST):
        raise BookgenError(say("grades.no_such_rating"))
    if due != puzzle.level and puzzle.rating is None:
        raise BookgenError(say("grades.not_its_grade", level=puzzle.level, due=due))
    if due != puzzle.level:
        raise BookgenError(say("grades.not_its_level", level=puzzle.level, rating=puzzle.rating, due=due))


def check_techniques(puzzle: Puzzle) -> None:
    """The rating is that of the hardest technique. Another version may have known or rated them otherwise."""
    ladder = kind_named(puzzle.kind).ladder(puzzle)
    if ladder is None or puzzle.rating is None or not puzzle.techniques:
        return
    used = [technique for technique in ladder.techniques if technique.name in puzzle.techniques]
    if unknown := sorted(set(puzzle.techniques) - {technique.name for technique in used}):
        raise BookgenError(say("grades.unknown_technique", name=unknown[0]))
    least = max(technique.rating for technique in used)
    most = _HIGHEST if least >= VARYING_FROM else max(least, *(technique.highest for technique in used))
    if not least <= puzzle.rating <= most:
        raise BookgenError(say("grades.not_its_rating", rating=puzzle.rating))


def check_request(puzzle: Puzzle, origin: Origin) -> None:
    """A kept puzzle goes wherever its request is made, under that request's heading and promise."""
    request, givens = origin.request, len(puzzle.givens) - puzzle.givens.count(None)
    met = {
        "kind": request.size is None or request.kind == puzzle.kind,
        "size": request.size in (None, puzzle.size),
        "level": request.level in (None, puzzle.level),
        "rating": _within(request.rating, puzzle.rating),
        "givens": _within(request.givens, givens),
        "minutes": _within(request.minutes, puzzle.effort),
        "numbers": all(_within(request.numbers, end(puzzle.solution)) for end in (min, max)),
        "denominator": not request.numbers or request.denominator == puzzle.rules.get("denominator"),
        "needs": origin.version != VERSION or request.needs in (None, *puzzle.techniques),
    }
    for key, is_met in met.items():
        if not is_met:
            raise BookgenError(say("grades.not_as_asked", key=key))


def _within(ends: object, value: float | None) -> bool:
    """`ends` is as the file had it."""
    match ends:
        case (int() | float() as low, int() | float() as high):
            return value is not None and low <= value <= high
    return ends is None

"""Refusing at once what a board cannot offer, and saying how near a search came."""

from collections.abc import Sequence
from dataclasses import replace

from bookgen.model.diagnostics import Message, say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.puzzles.kind import Kind
from bookgen.puzzles.sudoku.bands import Band, board_name, span, span_of_minutes
from bookgen.puzzles.sudoku.symmetry import SYMMETRIES, Group


def check_size(kind: Kind, size: int) -> None:
    if size not in kind.sizes:
        raise _refusal("size", say("puzzles.no_size", kind=kind.name, size=size), kind.sizes)


def with_defaults(request: Request, kind: Kind, symmetries: Sequence[str]) -> Request:
    """The request with its size and symmetry, and each name in its one spelling."""
    size = kind.default_size if request.size is None else request.size
    check_size(kind, size)
    symmetry = (request.symmetry or symmetries[0]).strip().lower()
    needs = "-".join(request.needs.lower().replace("_", " ").split()) if request.needs else None
    rating = (float(request.rating[0]), float(request.rating[1])) if request.rating else None
    request = replace(request, kind=kind.name, size=size, symmetry=symmetry, needs=needs, rating=rating)
    if request.minutes:
        request = replace(request, minutes=(float(request.minutes[0]), float(request.minutes[1])))
    if symmetry not in SYMMETRIES:
        raise SettingError("symmetry", unknown(say("puzzles.what.symmetry"), symmetry, symmetries))
    if symmetry not in symmetries:
        raise _refusal("symmetry", say("puzzles.no_symmetry", kind=kind.name, symmetry=symmetry), symmetries)
    if request.numbers:
        raise SettingError("numbers", say("puzzles.no_numbers", kind=kind.name, size=size))
    board, levels = board_name(request), kind.levels(size)
    if not (request.level or request.rating or request.givens or request.needs or request.minutes):
        raise _refusal("level", say("puzzles.nothing_asked"), levels)
    if request.level and request.level not in levels:
        raise _refusal("level", say("puzzles.no_level", board=board, level=request.level), levels)
    for key, ends in (("rating", request.rating), ("givens", request.givens), ("minutes", request.minutes)):
        if ends and ends[0] > ends[1]:
            raise SettingError(key, say("puzzles.backwards", range=span(ends)))
    return request


def check_symmetry(request: Request, bands: Sequence[Band], symmetries: Sequence[str]) -> None:
    for band in bands:
        if band.level == request.level and request.symmetry in band.lacks:
            board, asked = board_name(request), request.symmetry
            cause = say("puzzles.no_symmetry_at_level", level=band.level, board=board, symmetry=asked)
            raise _refusal("symmetry", cause, [each for each in symmetries if each not in band.lacks])


def check_givens(request: Request, groups: Sequence[Group], least: int) -> None:
    """Refuses a number of givens that is too small, too large, or that no choice of groups adds up to."""
    assert request.givens
    low, high = request.givens
    most, asked = sum(map(len, groups)) - 1, span(request.givens)
    if high < least or low > most:
        message = say("puzzles.givens.beyond", board=board_name(request), givens=asked, low=least, high=most)
        raise SettingError("givens", message)
    totals = {0}
    for group in groups:
        totals |= {total + len(group) for total in totals}
    if not any(max(low, least) <= total <= min(high, most) for total in totals):
        raise SettingError("givens", say("puzzles.givens.no_layout", givens=asked, symmetry=request.symmetry))


def shortfall(request: Request, tries: int, nearest: Puzzle | None) -> Message:
    asked = [
        say("puzzles.search.condition", setting=key, value=value)
        for key, value in {
            "level": request.level,
            "rating": request.rating and span(request.rating),
            "givens": request.givens and span(request.givens),
            "minutes": request.minutes and span_of_minutes(request.minutes),
            "needs": request.needs,
            "symmetry": request.symmetry,
        }.items()
        if getattr(request, key)
    ]
    cause = say("puzzles.search.in_vain", tries=tries, board=board_name(request), conditions=asked)
    if nearest:
        givens = len(nearest.givens) - nearest.givens.count(None)
        cause = say(
            "puzzles.search.nearest_without" if request.needs else "puzzles.search.nearest",
            cause=cause,
            level=nearest.level,
            rating=nearest.rating,
            givens=givens,
            needs=request.needs,
        )
        if request.minutes:
            cause = say("puzzles.search.nearest_takes", cause=cause, minutes=round(nearest.effort, 1))
    return say("puzzles.search.widen", cause=cause)


def _refusal(setting: str, cause: Message, choices: Sequence[object]) -> SettingError:
    message = say(
        "puzzles.use_one_of" if len(choices) > 1 else "puzzles.use", cause=cause, choices=[*choices]
    )
    return SettingError(setting, message)

"""Refusing at once what a board cannot offer, and saying how near a search came."""

from collections.abc import Sequence
from dataclasses import replace

from bookgen.model.diagnostics import unknown
from bookgen.model.errors import SettingError
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.puzzles.kind import Kind
from bookgen.puzzles.sudoku.bands import Band, board_name, span
from bookgen.puzzles.sudoku.symmetry import SYMMETRIES, Group


def check_size(kind: Kind, size: int) -> None:
    if size not in kind.sizes:
        raise SettingError("size", f"{kind.name} has no size {size}. {_use(kind.sizes)}")


def settle(request: Request, kind: Kind, symmetries: Sequence[str]) -> Request:
    """The request with its size and symmetry, and each name in its one spelling."""
    size = kind.default_size if request.size is None else request.size
    check_size(kind, size)
    symmetry = (request.symmetry or symmetries[0]).strip().lower()
    needs = "-".join(request.needs.lower().replace("_", " ").split()) if request.needs else None
    rating = (float(request.rating[0]), float(request.rating[1])) if request.rating else None
    request = replace(request, kind=kind.name, size=size, symmetry=symmetry, needs=needs, rating=rating)
    if symmetry not in SYMMETRIES:
        raise SettingError("symmetry", unknown("symmetry", symmetry, symmetries))
    if symmetry not in symmetries:
        raise SettingError("symmetry", f"{kind.name} has no {symmetry} symmetry. {_use(symmetries)}")
    if request.numbers:
        raise SettingError(
            "numbers", f"{kind.name} always uses 1 to {size}. Remove numbers, or use kind: magic."
        )
    levels = _use(kind.levels(size))
    if not (request.level or request.rating or request.givens or request.needs):
        raise SettingError("level", f"no level, rating, givens or needs is set. Add a level. {levels}")
    if request.level and request.level not in kind.levels(size):
        raise SettingError("level", f"{board_name(request)} has no {request.level} level. {levels}")
    for key, ends in (("rating", request.rating), ("givens", request.givens)):
        if ends and ends[0] > ends[1]:
            raise SettingError(key, f"the range {span(ends)} runs backwards. Put the smaller number first.")
    return request


def check_symmetry(request: Request, bands: Sequence[Band], symmetries: Sequence[str]) -> None:
    for band in bands:
        if band.level == request.level and request.symmetry in band.lacks:
            others = _use([symmetry for symmetry in symmetries if symmetry not in band.lacks])
            raise SettingError(
                "symmetry", f"{band.level} {board_name(request)} has no {request.symmetry} symmetry. {others}"
            )


def check_givens(request: Request, groups: Sequence[Group], least: int) -> None:
    """Refuses a number of givens that is too small, too large, or that no choice of groups adds up to."""
    assert request.givens
    low, high = request.givens
    most = sum(map(len, groups)) - 1
    if high < least or low > most:
        raise SettingError(
            "givens",
            f"{board_name(request)} cannot be made with {span(request.givens)} givens. "
            f"Use {least} to {most}.",
        )
    totals = {0}
    for group in groups:
        totals |= {total + len(group) for total in totals}
    if not any(max(low, least) <= total <= min(high, most) for total in totals):
        raise SettingError(
            "givens",
            f"{span(request.givens)} givens cannot be laid out with {request.symmetry} symmetry. "
            "Widen the range, or use symmetry: none.",
        )


def shortfall(request: Request, tries: int, nearest: Puzzle | None) -> str:
    asked = [
        f"{key} {span(value) if isinstance(value, tuple) else value}"
        for key in ("level", "rating", "givens", "needs", "symmetry")
        if (value := getattr(request, key))
    ]
    message = f"{tries:,} tries found no {board_name(request)} with {', '.join(asked)}."
    if nearest:
        givens = len(nearest.givens) - nearest.givens.count(None)
        without = f", and did not need {request.needs}" if request.needs else ""
        message += f" The nearest was {nearest.level}, rated {nearest.rating}, with {givens} givens{without}."
    return f"{message} Widen or remove one of these conditions."


def _use(choices: Sequence[object]) -> str:
    return f"Use {'one of: ' if len(choices) > 1 else ''}{', '.join(map(str, choices))}."

"""A board's table of levels, and what a request means against it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf, nextafter

from bookgen.model.diagnostics import Message, say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.level import Level
from bookgen.model.request import Request
from bookgen.puzzles.grader.ladder import Technique
from bookgen.puzzles.promise import Promise
from bookgen.puzzles.sudoku.target import Target

# From the rectangles up, steps vary in rating with their size; chains, by about this much.
VARYING_FROM, _CHAINS_FROM, _VARIATION = 4.5, 6.5, 0.4
#: Trial and error is rated by its shortest refutation, and hardly any is so short or so long.
_UNMET = (8.0, 8.1), (8.6, 9.0)
#: Hardly any puzzle is quicker or slower, by this factor, than those made at its level.
_LEEWAY = 1.75


@dataclass(frozen=True)
class Band:
    """One level on one board. Ranges include both ends."""

    level: Level
    rating: tuple[float, float]
    givens: tuple[int, int]
    promise: Promise
    #: Dig until no group of givens can go, rather than to a number drawn from `givens`.
    fewest: bool = False
    #: With `fewest`: a group stays only if the single solution needs it, not merely the level's techniques.
    exact: bool = False
    #: Singles alone must finish a puzzle made at this level.
    singles: bool = False
    #: A puzzle with fewer givens belongs to a harder level, whatever its rating: for small boards.
    counted: bool = False
    #: A puzzle is made with more effort than the first and at most the second, so that each level takes
    #: longer than the last. Grading ignores this, so that a better estimate of effort cannot change a level.
    effort: tuple[float, float] = (0, inf)
    #: Where singles leave fewer cells empty, a puzzle is so seldom slow enough that it is not worth rating.
    stall: int = 0
    #: A request's `rating` may reach this, past what the level is made at.
    furthest: float = 0
    #: Symmetries that so few givens cannot have.
    lacks: tuple[str, ...] = ()
    #: Parts of `rating` that a section's puzzles take in turn, where chance alone would not spread them.
    spread: tuple[tuple[float, float], ...] = ()


def band_of(bands: Sequence[Band], rating: float, givens: int) -> Band:
    """The band that a puzzle falls in."""
    fitting = (b for b in bands if rating <= b.rating[1] and not (b.counted and givens < b.givens[0]))
    return next(fitting, bands[-1])


def aim(request: Request, bands: Sequence[Band], techniques: Sequence[Technique], turn: int = 0) -> Target:
    """The target for a request whose size and symmetry are settled; a SettingError if there can be none."""
    assert request.size and request.symmetry
    bands_open = [band for band in bands if request.level in (None, band.level)]
    if request.rating:
        bands_open = [replace(b, rating=(b.rating[0], max(b.rating[1], b.furthest))) for b in bands_open]
    level, conditioned = request.level, bool(request.rating or request.needs or request.givens)
    if request.minutes:
        _check_minutes(request, bands)
        if not conditioned:
            choices = bands_taking(request, bands)
            bands_open = [choices[turn % len(choices)]]
            level = bands_open[0].level
    low, high = _ratings(request, bands_open, techniques)
    overlapping = [band for band in bands_open if band.rating[0] <= high and low <= band.rating[1]]
    # A small board's bands share their ratings; elsewhere the hardest band has the givens to reach them all.
    band = next((band for band in overlapping if high <= band.rating[1]), overlapping[-1])
    if band.spread and request.level and not (conditioned or request.minutes):
        low, high = band.spread[turn % len(band.spread)]
    quickest, slowest = (0, inf) if conditioned else band.effort
    if request.minutes:
        quickest, slowest = max(quickest, nextafter(request.minutes[0], 0)), min(slowest, request.minutes[1])
        if conditioned:
            _check_reach(request, overlapping, extreme=high > bands[-1].rating[1])
    return Target(
        size=request.size,
        level=level,
        rating=(low, high),
        givens=_givens(request, bands, band),
        symmetry=request.symmetry,
        needs=request.needs,
        fewest=band.fewest and not request.givens,
        exact=band.exact,
        effort=(quickest, slowest),
        stall=0 if conditioned else band.stall,
        narrow=bool(request.rating or request.needs),
    )


def bands_taking(request: Request, bands: Sequence[Band]) -> list[Band]:
    """The bands that a request's minutes choose. One that they barely touch gives way to the others."""
    assert request.minutes
    low, high = request.minutes
    bands = [band for band in bands if request.level in (None, band.level)]
    shares = [(min(high, b.effort[1]) - max(low, b.effort[0])) / (b.effort[1] - b.effort[0]) for b in bands]
    if max(shares) > 0:
        return [band for band, share in zip(bands, shares, strict=True) if share >= max(shares) / 4]
    spans = [bands[0].effort]
    for quickest, slowest in (band.effort for band in bands[1:]):
        spans[-1:] = (
            [(spans[-1][0], slowest)] if quickest <= spans[-1][1] else [spans[-1], (quickest, slowest)]
        )
    message = say(
        "puzzles.minutes.beyond_level" if request.level else "puzzles.minutes.beyond",
        board=board_name(request),
        level=request.level,
        minutes=span_of_minutes(request.minutes),
        spans=[span_of_minutes(each) for each in spans],
    )
    raise SettingError("minutes", message)


def _check_minutes(request: Request, bands: Sequence[Band]) -> None:
    if any(band.effort[1] == inf for band in bands):
        raise SettingError("minutes", say("puzzles.minutes.untimed", board=board_name(request)))


def _check_reach(request: Request, bands: Sequence[Band], *, extreme: bool) -> None:
    """Other conditions free a puzzle from its level's minutes, but take it only so far from them."""
    assert request.minutes
    quickest, slowest = bands[0].effort[0] / _LEEWAY, bands[-1].effort[1] * _LEEWAY ** (1 + extreme)
    if request.minutes[1] < quickest or request.minutes[0] > slowest:
        minutes, reach = span_of_minutes(request.minutes), span((round(quickest), round(slowest)))
        message = say("puzzles.minutes.out_of_reach", board=board_name(request), minutes=minutes, reach=reach)
        raise SettingError("minutes", message)


def _ratings(request: Request, bands: Sequence[Band], techniques: Sequence[Technique]) -> tuple[float, float]:
    board, low, high = board_name(request), bands[0].rating[0], bands[-1].rating[1]
    if request.rating:
        low, high = max(low, request.rating[0]), min(high, request.rating[1])
        steps = [1.5, *(technique.rating for technique in techniques)]
        in_band = any(band.rating[0] <= high and low <= band.rating[1] for band in bands)
        if low > high or not in_band or not (high >= VARYING_FROM or any(low <= s <= high for s in steps)):
            message = say(
                "puzzles.no_rating_at_level" if request.level else "puzzles.no_rating",
                board=board,
                rating=span(request.rating),
                level=request.level,
                low=bands[0].rating[0],
                high=bands[-1].rating[1],
            )
            raise SettingError("rating", message)
        if any(least <= low and high <= most for least, most in _UNMET):
            raise SettingError("rating", say("puzzles.rare_rating", board=board, rating=span(request.rating)))
    if request.needs:
        least, most = _technique_ratings(request.needs, techniques)
        if least > high:
            easier = [technique.name for technique in techniques if technique.rating <= high]
            cause = say("puzzles.needs_too_hard", needs=request.needs, rating=least, board=board, most=high)
            raise SettingError("needs", say("puzzles.use_one_of", cause=cause, choices=easier))
        if not request.rating and low <= most:
            high = min(high, max(most, bands[0].rating[1] if least <= bands[0].rating[0] else most))
        low = max(low, least)
    return low, high


def _technique_ratings(name: str, techniques: Sequence[Technique]) -> tuple[float, float]:
    """The ratings of puzzles whose hardest step is of this technique."""
    ratings = {technique.name: technique.rating for technique in reversed(techniques)}
    if name not in ratings:
        raise SettingError("needs", unknown(say("puzzles.what.technique"), name, reversed(ratings)))
    least = ratings[name]
    if least >= _CHAINS_FROM:
        return least, round(least + _VARIATION, 1)
    return least, round(min(rating for rating in ratings.values() if rating > least) - 0.1, 1)


def _givens(request: Request, bands: Sequence[Band], band: Band) -> tuple[int, int]:
    if not request.givens:
        return band.givens
    low, high = request.givens
    if request.level:
        if band.counted:
            low = max(low, band.givens[0])
        for easier in (each for each in bands if each.level.rank < band.level.rank):
            if easier.counted and band.rating[0] <= easier.rating[1]:
                high = min(high, easier.givens[0] - 1)
    if low > high:
        board, level, usual = board_name(request), band.level, span(band.givens)
        raise SettingError("givens", say("puzzles.givens.set_level", board=board, level=level, givens=usual))
    return low, high


def board_name(request: Request) -> Message:
    return say("puzzles.board", kind=request.kind, size=request.size)


def span_of_minutes(ends: tuple[float, float]) -> Message | float:
    low, high = (int(end) if end % 1 == 0 else end for end in ends)
    return span((low, high))


def span(ends: tuple[float, float]) -> Message | float:
    return ends[0] if ends[0] == ends[1] else say("puzzles.range", low=ends[0], high=ends[1])

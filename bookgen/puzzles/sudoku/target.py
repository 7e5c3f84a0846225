"""What the search for a puzzle aims at, and how far a set of givens is from it."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf, log

from bookgen.model.level import BANDS, Level
from bookgen.model.puzzle import Givens
from bookgen.puzzles.grader.effort import effort
from bookgen.puzzles.grader.ladder import Climb, Ladder
from bookgen.puzzles.grader.singles import NAKED_SINGLE

#: Up to the wings, steps may come in any order and none assumes a single solution.
_WINGS = 4.4
#: Most puzzles that are too easy for chains need no more than this, which is quick to tell.
_PAIRS = 3.0
_CHAINS = BANDS[Level.DIABOLICAL]


@dataclass(frozen=True, kw_only=True)
class Target:
    """A request and its level's band, merged. Ranges include both ends."""

    size: int
    #: None where the request names no level.
    level: Level | None
    rating: tuple[float, float]
    givens: tuple[int, int]
    symmetry: str
    needs: str | None = None
    #: Whether to dig until no group of givens can go, rather than to a number drawn from `givens`.
    fewest: bool = False
    #: Whether a group stays only if the single solution needs it, rather than the level's techniques.
    exact: bool = False
    #: More than the first, and at most the second.
    effort: tuple[float, float] = (0, inf)
    #: Singles must leave this many cells empty.
    stall: int = 0
    #: Whether the request names a rating or a technique, which may be far rarer than a level.
    narrow: bool = False

    @property
    def extreme(self) -> bool:
        """Whether it reaches past the chains, into trial and error."""
        return self.rating[1] > _CHAINS[1]


#: What `miss` counts for a puzzle that the target's techniques do not finish.
TOO_HARD = 1.0
#: The least and the most that it counts for the effort alone.
_MISTIMED = 0.001, 0.09


@lru_cache(maxsize=4)
def miss(ladder: Ladder, target: Target, givens: Givens) -> float:
    """0 if givens with one solution meet the target; otherwise the smaller, the nearer they come."""
    climb, (low, high) = quick_climb(ladder, target, givens), target.rating
    count = len(givens) - givens.count(None)
    distance = max(0, low - climb.rating) if climb.solved and climb.rating <= high else TOO_HARD
    distance += max(0, target.givens[0] - count, count - target.givens[1]) / 2
    if not distance and target.needs and not ladder.needs(givens, target.needs):
        return 0.05
    if distance or target.effort == (0, inf):
        return distance
    minutes, (quickest, slowest) = minutes_of(ladder, givens), target.effort
    if quickest < minutes <= slowest:
        return 0
    off = abs(log(max(minutes, 0.01) / (slowest if minutes > slowest else quickest or slowest)))
    return min(_MISTIMED[0] + off / 10, _MISTIMED[1])


@lru_cache(maxsize=2)
def minutes_of(ladder: Ladder, givens: Givens) -> float:
    return effort(ladder, givens, full_climb(ladder, givens))


@lru_cache(maxsize=2)
def quick_climb(ladder: Ladder, target: Target, givens: Givens) -> Climb:
    """Enough of a climb to tell whether the rating is the target's, by whichever way is cheapest there."""
    low, high = target.rating
    if low >= _CHAINS[0] and high >= _CHAINS[1]:
        if target.exact and not target.narrow and ladder.finishes(givens, _PAIRS):
            return Climb((), True, _PAIRS)
        return full_climb(ladder, givens) if target.extreme else climb_to_chains(ladder, givens)
    if target.narrow:
        # This may well fail, and must then say which puzzle came nearest.
        return ladder.skim(givens, high)
    if high <= NAKED_SINGLE:
        # Nearly every dig for such a level succeeds, so the climb for its grade may as well be made now.
        return climb_to_chains(ladder, givens)
    if target.exact and high <= _WINGS and not ladder.finishes(givens, high):
        return Climb((), False, high)
    return ladder.skim(givens, high, floor=low - 0.05)


@lru_cache(maxsize=2)
def climb_to_chains(ladder: Ladder, givens: Givens) -> Climb:
    """Chains are dear, so the climb that finds a puzzle is kept for its grade."""
    return ladder.climb(givens, _CHAINS[1])


@lru_cache(maxsize=2)
def full_climb(ladder: Ladder, givens: Givens) -> Climb:
    """The path that a puzzle is graded by."""
    climb = climb_to_chains(ladder, givens)
    return climb if climb.solved else ladder.climb(givens)

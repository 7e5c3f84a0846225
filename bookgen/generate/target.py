"""What the generator aims at, and how far a set of givens is from it."""

from dataclasses import dataclass
from functools import lru_cache

from bookgen.grade.ladder import Ladder
from bookgen.model.level import Level
from bookgen.model.puzzle import Givens

#: The ratings of a hidden single in a box, one in a line, and a naked single.
BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = 1.2, 1.5, 2.3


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
    #: Whether the request names a rating or a technique, which may be far rarer than a level.
    narrow: bool = False


#: What `miss` counts for a puzzle that the target's techniques do not finish.
TOO_HARD = 1.0


@lru_cache(maxsize=4)
def miss(ladder: Ladder, target: Target, givens: Givens) -> float:
    """0 if givens with one solution meet the target; otherwise the smaller, the nearer they come."""
    rating = ladder.rate(givens, target.rating[1])
    count = len(givens) - givens.count(None)
    distance = TOO_HARD if rating is None else max(0, target.rating[0] - rating)
    distance += max(0, target.givens[0] - count, count - target.givens[1]) / 2
    if not distance and target.needs and not ladder.needs(givens, target.needs):
        return 0.05
    return distance

"""What the ladder asks of a technique."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from bookgen.grader.candidates import Candidates
from bookgen.model.step import Step


@dataclass(frozen=True)
class Technique:
    name: str
    #: The least rating of its steps.
    rating: float
    #: Every step open in a position, which it must leave unchanged. What a step gains must still be within
    #: reach, at no higher rating, after other steps: then the order of steps cannot change a rating.
    find: Callable[[Candidates], Iterator[Step]]
    #: Whether it assumes a single solution, and so proves nothing about one.
    assumes_unique: bool = False
    #: The rating from which other techniques do all that it does, so that a quick pass may skip it.
    covered_from: float = inf


class Contradiction(Exception):
    """Raised by a technique that finds a rule can no longer be met. `step` says why, and changes nothing."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.step = step

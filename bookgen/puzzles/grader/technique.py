"""What the ladder asks of a technique."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any, Literal

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates

#: Which candidates a step needs to be gone. From this the playable page tells which earlier strikes a hint
#: must show. Too wide a basis only makes a hint longer.
Basis = Literal[
    "values",  # none: it reasons from filled cells alone
    "filled",  # none: the other cells of its house are filled
    "place",  # its digit, elsewhere in its house
    "cell",  # the other digits of its cell
    "houses",  # its digits, in its houses
    "pattern",  # those, and any digit of its cells
    "grid",  # any at all
]
#: `Step`, with a technique's name and rating filled in.
Maker = Callable[..., Step]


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
    basis: Basis = "pattern"
    #: For a kind's own: whether trial and error follows it. A slow one would run for every supposition.
    followed: bool = True
    #: The highest rating of its steps, where they differ. From the rectangles up, size adds to it.
    highest: float = 0


def make_technique(
    name: str, rating: float, find: Callable[..., Iterator[Step]], *about: object, **traits: Any
) -> Technique:
    """The technique whose steps are `find(*about, maker, grid)`, so that it is named and rated once."""
    maker = partial(Step, technique=name, rating=rating)
    return Technique(name, rating, partial(find, *about, maker), **traits)


def placing(step: Maker, cell: int, digit: int, **more: Any) -> Step:
    """A step that writes in one digit, and is about just that."""
    return step(placements=((cell, digit),), cells=(cell,), digits=(digit,), **more)


class Contradiction(Exception):
    """Raised by a technique that finds a rule can no longer be met. `step` says why, and changes nothing."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.step = step

"""What a level promises the reader: a sentence, and the claims that make it true of a puzzle.

A level follows from a rating, which cannot vouch for every word of the level's promise. So a promise is
printed only over puzzles that keep it, and others get the first of `PLAINER` that is true of them all.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from bookgen.locales import Words
from bookgen.model.level import BANDS, Level
from bookgen.model.puzzle import Problem, Puzzle
from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import DIRECT, Ladder
from bookgen.puzzles.grader.singles import BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE


class Grader(Protocol):
    """What a claim may ask of a puzzle's kind."""

    def ladder(self, problem: Problem) -> Ladder | None: ...

    def path(self, problem: Problem) -> tuple[Step, ...]: ...


Claim = Callable[[Grader, Puzzle], bool]


@dataclass(frozen=True)
class Promise:
    #: The locale key of the sentence.
    key: str
    claims: tuple[Claim, ...] = ()
    #: The key of a more usual sentence that this one stands in for: the user's label for that still shows.
    instead_of: str | None = None

    def holds(self, kind: Grader, puzzle: Puzzle) -> bool:
        return all(claim(kind, puzzle) for claim in self.claims)

    def worded(self, words: Words) -> str:
        return words.instead_of(self.instead_of or self.key, self.key)


def enough(cap: float, without: Collection[str] = ()) -> Claim:
    """Steps rated up to `cap` finish the puzzle, even without the named techniques."""

    def claim(kind: Grader, puzzle: Puzzle) -> bool:
        if puzzle.rating is None or puzzle.rating > cap:
            return False
        if not any(name in puzzle.techniques for name in without):
            return True
        ladder = kind.ladder(puzzle)
        return ladder is not None and ladder.finishes(puzzle.givens, cap, without=without)

    return claim


def not_enough(cap: float) -> Claim:
    """Steps rated up to `cap` get stuck."""
    return lambda _, puzzle: puzzle.rating is not None and puzzle.rating > cap


def scanning(cap: float = BOX_SINGLE) -> Claim:
    """The boxes are enough. The last empty cell of a line is rated lower, but is no scan of a box."""
    return enough(cap, without=("last-empty-cell",))


def given(least: int = 0, most: int | None = None) -> Claim:
    def claim(_: Grader, puzzle: Puzzle) -> bool:
        count = len(puzzle.givens) - puzzle.givens.count(None)
        return least <= count and (most is None or count <= most)

    return claim


def _each_step_places(kind: Grader, puzzle: Puzzle) -> bool:
    return all(step.placements for step in kind.path(puzzle))


#: Singles finish it, with the kind's own steps that are rated as low.
SINGLES = enough(NAKED_SINGLE, without=DIRECT)
#: What the usual sentence of each level says of the reasoning.
REASONING: dict[Level, tuple[Claim, ...]] = {
    Level.EASY: (scanning(),),
    Level.MEDIUM: (SINGLES,),
    Level.HARD: (not_enough(NAKED_SINGLE), enough(BANDS[Level.HARD][1])),
    Level.EXPERT: (not_enough(BANDS[Level.HARD][1]), enough(BANDS[Level.EXPERT][1])),
    Level.DIABOLICAL: (not_enough(BANDS[Level.EXPERT][1]),),
}
#: These suit any kind. The last is true of every puzzle.
PLAINER = (
    Promise("promise.any.simple", (enough(LINE_SINGLE), _each_step_places)),
    Promise("promise.any.direct", (enough(NAKED_SINGLE), _each_step_places)),
    Promise("promise.any.marks", (not_enough(NAKED_SINGLE),)),
    Promise("promise.any.logic"),
)

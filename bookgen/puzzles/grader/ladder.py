"""The ladder: take the easiest step there is, and start again from the top. The hardest is the rating."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from bookgen.model.board import Board
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.step import Step
from bookgen.puzzles.grader import bug, chains, locked, loops, singles, subsets, trial, wings
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.technique import Contradiction, Technique, make_technique

__all__ = ["DIRECT", "TECHNIQUES", "Candidates", "Climb", "Contradiction", "Givens", "Ladder", "Technique"]

Givens = Sequence[int | None]


TECHNIQUES = (
    Technique("last-empty-cell", 1.0, singles.last_empty_cell, covered_from=1.5, basis="filled"),
    Technique("hidden-single", 1.2, singles.hidden_single, covered_from=1.5, basis="place", highest=1.5),
    make_technique("direct-pointing", 1.7, locked.direct_pointing, covered_from=2.6, basis="houses"),
    make_technique("direct-claiming", 1.9, locked.direct_claiming, covered_from=2.8, basis="houses"),
    make_technique("direct-hidden-pair", 2.0, subsets.direct_set, 2, covered_from=3.4, basis="houses"),
    Technique("naked-single", 2.3, singles.naked_single, covered_from=2.3, basis="cell"),
    make_technique("direct-hidden-triple", 2.5, subsets.direct_set, 3, covered_from=4.0, basis="houses"),
    make_technique("pointing", 2.6, locked.pointing, basis="houses"),
    make_technique("claiming", 2.8, locked.claiming, basis="houses"),
    make_technique("naked-pair", 3.0, subsets.naked_set, 2),
    make_technique("x-wing", 3.2, subsets.fish, 2, basis="houses"),
    make_technique("hidden-pair", 3.4, subsets.hidden_set, 2, basis="houses"),
    make_technique("naked-triple", 3.6, subsets.naked_set, 3),
    make_technique("swordfish", 3.8, subsets.fish, 3, basis="houses"),
    make_technique("hidden-triple", 4.0, subsets.hidden_set, 3, basis="houses"),
    make_technique("xy-wing", 4.2, wings.xy_wing),
    make_technique("xyz-wing", 4.4, wings.xyz_wing),
    Technique("unique-rectangle", 4.5, loops.unique_rectangle, assumes_unique=True),
    Technique("unique-loop", 4.6, loops.unique_loop, assumes_unique=True),
    make_technique("naked-quad", 5.0, subsets.naked_set, 4),
    make_technique("jellyfish", 5.2, subsets.fish, 4, basis="houses"),
    make_technique("hidden-quad", 5.4, subsets.hidden_set, 4, basis="houses"),
    Technique("bug", 5.6, bug.bug, assumes_unique=True, basis="grid"),
    make_technique("aligned-pair-exclusion", 6.2, wings.aligned_pair_exclusion),
    make_technique("one-digit-cycle", 6.5, chains.cycles, chains.one_digit_links, basis="houses"),
    make_technique("two-candidate-cycle", 6.5, chains.cycles, chains.two_candidate_links),
    make_technique("one-digit-chain", 6.6, chains.chains, chains.one_digit_links, basis="houses"),
    make_technique("mixed-chain", 7.0, chains.chains, chains.mixed_links),
    make_technique("mixed-cycle", 7.0, chains.cycles, chains.mixed_links),
    Technique(trial.NAME, trial.ONE_DIGIT, partial(trial.trial_and_error, ()), basis="grid"),
)

#: What `singles.scan` takes.
_SCANS = list(TECHNIQUES[:2])

#: Shortcuts: wherever one applies, singles alone may finish the puzzle all the same.
DIRECT = tuple(technique.name for technique in TECHNIQUES if technique.name.startswith("direct-"))

#: Up to this rating no step spoils another, so their order cannot matter. Above it one can: a rectangle is
#: gone once a corner loses a candidate. There, all the steps that tie for easiest are found in the same
#: position and all are taken, so that the rating never depends on how the grid is turned or labelled.
_ANY_ORDER = 4.4


@dataclass(frozen=True)
class Climb:
    steps: tuple[Step, ...]
    solved: bool
    #: The rating of the hardest step taken.
    rating: float


class Ladder:
    """The standard techniques and a kind's `extra` ones, on one board.

    `uniqueness=False` leaves out those that assume a single solution: a kind's rule can make them unsound.
    """

    def __init__(self, board: Board, extra: Sequence[Technique] = (), *, uniqueness: bool = True) -> None:
        self.board = board
        standard = [technique for technique in TECHNIQUES if uniqueness or not technique.assumes_unique]
        if extra:
            followed = [each for each in extra if each.followed and not each.assumes_unique]

            standard[-1] = replace(standard[-1], find=partial(trial.trial_and_error, followed))
        self.techniques = tuple(sorted([*standard, *extra], key=lambda technique: technique.rating))
        self.extra = extra
        #: Without the direct steps, which a reader who was promised singles would not find.
        self.indirect = [technique for technique in self.techniques if technique.covered_from == inf]

    def for_givens(self, givens: Givens) -> "Ladder":
        """The ladder whose techniques can be asked directly. Some rules depend on the givens."""
        return self

    def climb(self, givens: Givens, cap: float | None = None, without: Collection[str] = ()) -> Climb:
        """The path as far as steps rated up to `cap` go, leaving out the techniques named in `without`."""
        grid = Candidates(self.board, givens)
        techniques = [technique for technique in self.techniques if technique.name not in without]
        top = inf if cap is None else cap
        steps: list[Step] = []
        tied: list[Step] = []
        # Up to the rating of the next technique, nothing can come before the first two.
        scanned = min([top, *(each.rating for each in techniques[2:3])]) if techniques[:2] == _SCANS else 0
        while True:
            steps += singles.scan(grid, scanned)
            if grid.solved:
                break
            if tied:
                tied = [live for step in tied if (live := grid.remainder(step))]
            found = _easiest(grid, techniques, _ANY_ORDER if tied else top, one=True)
            if found and found[0].rating > _ANY_ORDER:
                found, tied = [], found
            elif tied and not found:
                tied[0] = _requoted(tied[0], grid, techniques)
            if not (found or tied):
                break
            steps.append((found or tied)[0])
            grid.apply(steps[-1])
        rating = max((step.rating for step in steps), default=singles.LAST_CELL)
        return Climb(tuple(steps), grid.solved, rating)

    def skim(self, givens: Givens, cap: float, floor: float = 0) -> Climb:
        """A quick `climb`, which keeps no steps. Ratings below `floor` may come back as any up to it."""
        grid = Candidates(self.board, givens)
        if floor > singles.NAKED_SINGLE:
            return self._skim_from(grid, min(floor, _ANY_ORDER), cap)
        if cap > singles.NAKED_SINGLE:
            # Telling the lowest ratings apart is slow, and is wasted on a puzzle that passes them all.
            climb = self._skim_from(grid.copy(), singles.NAKED_SINGLE, cap)
            if climb.rating > singles.NAKED_SINGLE or not climb.solved:
                return climb
        return self._skim_from(grid, singles.LAST_CELL, cap)

    def _skim_from(self, grid: Candidates, rating: float, cap: float) -> Climb:
        """The higher of `rating` and the position's own. Steps below the rating so far go in any order."""
        techniques = _quick_order(self.techniques, rating)
        while True:
            grid.fill_singles(singles.single_fields(grid.packing, rating))
            found = [] if grid.solved else _easiest(grid, techniques, cap, enough=min(rating, _ANY_ORDER))
            if not found:
                return Climb((), grid.solved, rating)
            if found[0].rating > rating:
                rating = found[0].rating
                techniques = _quick_order(techniques, rating)
            for step in found:
                grid.apply(step)

    def finishes(
        self, givens: Givens, cap: float, cells: Sequence[int] = (), without: Collection[str] = ()
    ) -> bool:
        """Whether steps up to `cap` fill the grid, or just these `cells`, without assuming a single
        solution, which proves it. Of the singles, `without` can leave out only the last empty cell."""
        grid = Candidates(self.board, givens)
        fields = singles.single_fields(grid.packing, cap)
        grid.fill_singles(fields)
        if grid.solved:
            return True
        allowed = [t for t in self.techniques if not t.assumes_unique and t.name not in without]
        techniques = _quick_order(allowed, cap)
        while not (all(map(grid.value, cells)) if cells else grid.solved):
            found = _easiest(grid, techniques, cap, enough=cap)
            if not found:
                return False
            for step in found:
                grid.apply(step)
            grid.fill_singles(fields)
        return True

    def needs(self, givens: Givens, technique: str) -> bool:
        """Whether the path uses the technique, and without it the ladder, capped at its rating, sticks."""
        names = [known.name for known in self.techniques]
        if technique not in names:
            raise SettingError("needs", unknown(say("puzzles.what.technique"), technique, names))
        ratings = [step.rating for step in self.climb(givens).steps if step.technique == technique]
        return bool(ratings) and not self.climb(givens, max(ratings), without=[technique]).solved


def _requoted(step: Step, grid: Candidates, techniques: Sequence[Technique]) -> Step:
    """A step that has waited its turn, quoting the position as it is now: of the four sums that fitted a
    row, two may be left. What it strikes stays the same."""
    if not step.numbers:
        return step
    find = next(technique.find for technique in techniques if technique.name == step.technique)
    with suppress(Contradiction):
        for now in find(grid):
            if (now.houses, now.cells, now.other_cells) == (step.houses, step.cells, step.other_cells):
                return replace(step, numbers=now.numbers, variant=now.variant)
    return step


def _quick_order(techniques: Sequence[Technique], reached: float) -> list[Technique]:
    """Drops those that others cover at the rating `reached`, and puts the slow direct ones off until it."""
    useful = (technique for technique in techniques if technique.covered_from > reached)
    return sorted(
        useful, key=lambda t: (t.rating, 0) if t.covered_from == inf else (max(t.rating, reached), 1)
    )


def _easiest(
    grid: Candidates, techniques: Sequence[Technique], cap: float, enough: float = 0, one: bool = False
) -> list[Step]:
    """The steps of lowest rating up to `cap`, all of one technique, or the first that are low `enough`.

    With `one`, a single step will do wherever the order cannot matter.
    """
    best: list[Step] = []
    if grid.empty_fields():
        return best
    grid.ceiling, grid.sifted = cap, True
    try:
        for technique in techniques:
            if technique.rating > grid.ceiling:
                break
            for step in technique.find(grid):
                if one and step.rating == technique.rating <= _ANY_ORDER:
                    return [step]
                if step.rating <= grid.ceiling:
                    best = [*best, step] if best and step.rating == best[0].rating else [step]
                    grid.ceiling = step.rating
            if best:
                if best[0].rating <= enough:
                    break
                # A later technique must do better than tie.
                grid.ceiling = best[0].rating - 0.001
    except Contradiction:
        return []
    return best

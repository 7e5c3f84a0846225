"""What greater and domino share: a rule about neighbouring cells, which even an easy puzzle needs."""

from dataclasses import replace
from typing import Any

from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap, thaw
from bookgen.model.puzzle import Givens
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.ladder import TECHNIQUES, Ladder
from bookgen.puzzles.grader.singles import NAKED_SINGLE, single_fields
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.levels import Range, standard

Pair = tuple[int, int]

#: The rating of the rule's simplest use: a little harder than a scan of the boxes.
GLANCE = 1.3
#: Every two cells of a 9x9 that share a side, in reading order.
EDGES: tuple[Pair, ...] = tuple(
    (cell, other)
    for cell in range(81)
    for other in (cell + 1, cell + 9)
    if other < 81 and (other % 9 or other == cell + 9)
)


def paired_bands(name: str, easy: Range, medium: Range, most: int) -> tuple[Band, ...]:
    """The classic ratings, but singles alone finish no level, and the promises are the kind's own."""
    first, *rest = standard(easy, medium, most, exact=False)
    bands = (replace(first, rating=(GLANCE, GLANCE)), *rest)
    return tuple(replace(band, singles=False, promise=f"promise.{name}.{band.level}") for band in bands)


def breaks_promise(ladder: Ladder, givens: Givens) -> bool:
    """Whether a puzzle rated easy or medium needs more than it promises: singles (at easy, in boxes only)
    and the rule's own direct steps. The ladder has other steps that are rated as low."""
    return any(
        not _forced(ladder, givens, cap) and ladder.finishes(givens, cap) for cap in (GLANCE, NAKED_SINGLE)
    )


def _forced(ladder: Ladder, givens: Givens, cap: float) -> bool:
    own = [t for t in ladder.techniques if t not in TECHNIQUES and t.rating <= cap]
    grid = Candidates(ladder.board, givens)
    while True:
        grid.fill_singles(single_fields(grid.packing, cap))
        step = next((step for technique in own for step in technique.find(grid) if step.rating <= cap), None)
        if step is None:
            return grid.solved
        grid.apply(step)


def masks_of(grid: Candidates) -> list[int]:
    """Each cell's candidates as bits; a filled cell has its own digit."""
    return [1 << value - 1 if value else mask for value, mask in zip(grid.values, grid.fields, strict=False)]


def check_keys(rules: FrozenMap, name: str, needed: str, *optional: str) -> None:
    if needed not in rules:
        raise BookgenError(f"a {name} puzzle needs rules.{needed}. Add it, or check the kind.")
    for key in rules:
        if key != needed and key not in optional:
            raise BookgenError(f"a {name} puzzle has no {key!s:.20}. Remove it, or check the kind.")


def checked_pairs(rules: FrozenMap, key: str, noun: str, allowed: range) -> tuple[Pair, ...]:
    """The pairs under a key of rules from a file: two different numbers each, and no pair twice."""
    pairs: Any = rules.get(key, ())
    way_out = f"Give a list of pairs, each of two different {noun} from {allowed[0]} to {allowed[-1]}."
    if not isinstance(pairs, tuple):
        raise BookgenError(f"rules.{key} is not a list. {way_out}")
    seen = set()
    for pair in pairs:
        good = isinstance(pair, tuple) and all(type(item) is int and item in allowed for item in pair)
        if not good or len(pair) != 2 or pair[0] == pair[1]:
            raise BookgenError(f"rules.{key} has {thaw(pair)!r:.30}. {way_out}")
        if frozenset(pair) in seen:
            raise BookgenError(f"rules.{key} pairs {pair[0]} with {pair[1]} twice. Remove one of the two.")
        seen.add(frozenset(pair))
    return pairs

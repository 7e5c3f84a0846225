"""What greater and domino share: a rule about neighbouring cells, which even an easy puzzle needs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from bookgen.model.boards import neighbours
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap, thaw
from bookgen.model.level import Level
from bookgen.model.puzzle import Givens
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.ladder import Ladder
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.promise import REASONING, Claim, Promise, scanning
from bookgen.puzzles.sudoku.bands import Band
from bookgen.puzzles.sudoku.levels import Range, standard
from bookgen.puzzles.sudoku.stuck import solve_until_stuck

Pair = tuple[int, int]

#: The rating of the rule's simplest use: a little harder than a scan of the boxes.
GLANCE = 1.3
#: Every two cells of a 9x9 that share a side, in reading order.
EDGES: tuple[Pair, ...] = neighbours(9)


def pair_bands(
    name: str, easy: Range, medium: Range, most: int, claims: Mapping[Level, Claim]
) -> tuple[Band, ...]:
    """The classic ratings, but singles alone finish no level, and the promises are the kind's own.
    `claims` has what they say besides the reasoning."""
    first, *rest = standard(easy, medium, most, exact=False)
    reasoning = REASONING | {Level.EASY: (scanning(GLANCE),)}
    bands = []
    for band in (replace(first, rating=(GLANCE, GLANCE)), *rest):
        more = [claims[band.level]] if band.level in claims else []
        promise = Promise(f"promise.{name}.{band.level}", (*reasoning[band.level], *more))
        bands.append(replace(band, singles=False, promise=promise))
    return tuple(bands)


def breaks_promise(ladder: Ladder, givens: Givens) -> bool:
    """Whether a puzzle rated easy or medium needs more than it promises: singles (at easy, in boxes only)
    and the rule's own direct steps. The ladder has other steps that are rated as low."""
    return any(
        solve_until_stuck(Candidates(ladder.board, givens), ladder.extra, cap)
        and ladder.finishes(givens, cap)
        for cap in (GLANCE, NAKED_SINGLE)
    )


def masks_of(grid: Candidates) -> list[int]:
    """Each cell's candidates as bits; a filled cell has its own digit."""
    return [1 << value - 1 if value else mask for value, mask in zip(grid.values, grid.fields, strict=False)]


def check_keys(rules: FrozenMap, name: str, needed: str, *optional: str) -> None:
    if needed not in rules:
        raise BookgenError(say("puzzles.rules.missing", kind=name, key=needed))
    for key in rules:
        if key != needed and key not in optional:
            raise BookgenError(say("puzzles.rules.unknown", kind=name, key=key))


def checked_pairs(rules: FrozenMap, key: str, noun: Literal["cells", "digits"]) -> tuple[Pair, ...]:
    """The pairs under a key of rules from a file: two different numbers each, and no pair twice."""
    pairs: Any = rules.get(key, ())
    allowed = range(81) if noun == "cells" else range(1, 10)
    way_out = say("puzzles.rules.pair_cells" if noun == "cells" else "puzzles.rules.pair_digits")
    if not isinstance(pairs, tuple):
        raise BookgenError(say("puzzles.rules.not_a_list", key=key, way_out=way_out))
    seen = set()
    for pair in pairs:
        good = isinstance(pair, tuple) and all(type(item) is int and item in allowed for item in pair)
        if not good or len(pair) != 2 or pair[0] == pair[1]:
            raise BookgenError(say("puzzles.rules.bad_pair", key=key, pair=thaw(pair), way_out=way_out))
        if frozenset(pair) in seen:
            raise BookgenError(say("puzzles.rules.pair_twice", key=key, first=pair[0], second=pair[1]))
        seen.add(frozenset(pair))
    return pairs

"""The tables of levels that several kinds share. Each kind gives its own numbers of givens."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf

from bookgen.model.level import BANDS, Level
from bookgen.puzzles.promise import REASONING, SINGLES, Claim, Promise, enough, given
from bookgen.puzzles.sudoku.bands import Band

Range = tuple[int, int]


def usual(level: Level, table: str = "promise", *more: Claim) -> Promise:
    """The level's sentence in a table of phrases, which claims the usual reasoning and perhaps more."""
    return Promise(f"{table}.{level}", (*REASONING[level], *more))


def standard(
    easy: Range, medium: Range, most: int, *, exact: bool = True, hardest: Level = Level.DIABOLICAL
) -> tuple[Band, ...]:
    """The classic ratings. From hard up a puzzle has the fewest givens, and at hard no more than `most`."""
    spread = ((1.7, 2.3), (1.5, 1.5))
    bands = [
        Band(Level.EASY, BANDS[Level.EASY], easy, usual(Level.EASY), singles=True),
        Band(Level.MEDIUM, BANDS[Level.MEDIUM], medium, usual(Level.MEDIUM), singles=True, spread=spread),
    ]
    for level in list(Level)[Level.HARD.rank : hardest.rank + 1]:
        bands.append(Band(level, BANDS[level], (0, most), usual(level), fewest=True, exact=exact))
    return tuple(bands)


def timed(bands: Sequence[Band], *efforts: tuple[float, float]) -> tuple[Band, ...]:
    """The table, with the minutes that each level is made within. benchmarks/levels.py shows how well they
    part the levels. A higher floor costs more tries; a lower ceiling few, unless the band is `exact`."""
    return tuple(replace(band, effort=effort) for band, effort in zip(bands, efforts, strict=True))


def lacking(bands: tuple[Band, ...], **symmetries: list[str]) -> tuple[Band, ...]:
    """The table, with the symmetries that each named level cannot have."""
    return tuple(replace(band, lacks=tuple(symmetries.get(band.level, ()))) for band in bands)


def small(
    easy: Range,
    medium: Range,
    hard: Range,
    efforts: tuple[float, float] | None = None,
    *,
    easy_top: float = 1.2,
    hard_from: float = 1.0,
) -> tuple[Band, ...]:
    """Small boards seldom need more than singles, so the givens set the level, and the two `efforts` part
    medium from its neighbours."""
    plenty = Promise("promise.small.easy", (given(least=easy[0]), enough(easy_top)))
    fewer = Promise("promise.small.medium", (given(most=easy[0] - 1), SINGLES))
    very_few = Promise("promise.small.hard", (given(most=medium[0] - 1), enough(BANDS[Level.EXPERT][1])))
    bands = (
        Band(Level.EASY, (1.0, easy_top), easy, plenty, singles=True, counted=True),
        Band(Level.MEDIUM, (1.0, 2.3), medium, fewer, singles=True, counted=True),
        Band(Level.HARD, (hard_from, 2.3), hard, very_few, singles=True),
    )
    return timed(bands, *pairwise((0, *efforts, inf))) if efforts else bands

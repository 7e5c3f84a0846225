"""Digits for the stand-ins, so that a page looks as it will before its puzzles are made."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import count
from random import Random

from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named

#: Boards up to this many cells are quick enough to make several of, so that a page does not repeat one.
_SMALL, _SMALL_WITH_RULES, _SEVERAL = 81, 36, 6


def for_drawing(first_turn: int, page: int) -> Callable[[Puzzle], Puzzle]:
    """Odd and even pages have different samples, so that facing pages share none."""
    turns = (turn % _SEVERAL + (0 if page % 2 else _SEVERAL) for turn in count(first_turn + page // 2))

    def lend(stand_in: Puzzle) -> Puzzle:
        several = len(stand_in.givens) <= (_SMALL_WITH_RULES if stand_in.rules else _SMALL)
        sample = _made(stand_in.kind, stand_in.size, next(turns)) if several else None
        sample = sample or kind_named(stand_in.kind).example(stand_in.size)
        if "denominator" in stand_in.rules:
            sample = replace(
                sample, rules=FrozenMap({**sample.rules, "denominator": stand_in.rules["denominator"]})
            )
        return sample if sample.size == stand_in.size else stand_in

    return lend


def for_measuring(stand_in: Puzzle) -> Puzzle:
    """A cover is drawn while its book is measured. Only a bare board takes the same room with digits."""
    bare = len(stand_in.givens) <= _SMALL and not stand_in.rules and not any(stand_in.givens)
    return (_made(stand_in.kind, stand_in.size, 0) if bare else None) or stand_in


@lru_cache(maxsize=128)
def _made(name: str, size: int, turn: int) -> Puzzle | None:
    kind = kind_named(name)
    try:
        return kind.make(
            kind.normalise(Request(kind=name, size=size, level=kind.levels(size)[0])), Random(turn), 0
        )
    except BookgenError:
        return None

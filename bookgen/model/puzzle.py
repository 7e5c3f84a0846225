"""A problem is what is printed; a puzzle is a problem proved to have one solution, and graded."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property

from bookgen.model.frozen import EMPTY, FrozenMap, thaw
from bookgen.model.level import Level

#: A value for each cell in reading order; None where the cell is empty.
Givens = tuple[int | None, ...]

# Crockford's base 32: no I, L, O or U, so that an id can be read out and typed.
_ID_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@dataclass(frozen=True, kw_only=True)
class Problem:
    """Givens and rules. It may have no solution, or many."""

    kind: str
    size: int
    givens: Givens
    #: What the kind and size do not imply: regions, cages, signs and so on, as in the manifest.
    rules: FrozenMap = EMPTY

    @cached_property
    def id(self) -> str:
        """Ten characters made from the givens and rules. Stored by users: the recipe cannot change."""
        text = json.dumps([self.kind, self.size, self.givens, thaw(self.rules)], sort_keys=True)
        bits = int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
        return "".join(_ID_ALPHABET[bits >> shift & 31] for shift in range(0, 50, 5))


@dataclass(frozen=True, kw_only=True)
class Grade:
    level: Level
    #: The hardest step on Sudoku Explainer's scale; None for a magic square.
    rating: float | None
    #: The expected solving time in minutes.
    effort: float
    #: How many steps of each technique the solving path takes.
    techniques: FrozenMap


@dataclass(frozen=True, kw_only=True)
class Puzzle(Problem, Grade):
    solution: tuple[int, ...]
    #: What the answer shows besides digits, by its manifest key: a domino puzzle's `tiling`.
    extras: FrozenMap = EMPTY

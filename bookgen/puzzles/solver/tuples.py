"""The general rule: these cells hold one of these tuples. A small new rule is a list of such clues."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bookgen.puzzles.solver.formula import Formula
from bookgen.puzzles.solver.tuple_clauses import encode_tuples

Masks = tuple[int, ...]


class Tuples:
    """The ways to fill some cells. Make one for all the clues of a sort: it remembers its answers."""

    def __init__(self, rows: Iterable[tuple[int, ...]]) -> None:
        self.rows = tuple(rows)
        #: By place and digit: a bit for each row that has the digit there.
        self._having: dict[tuple[int, int], int] = {}
        for number, row in enumerate(self.rows):
            for key in enumerate(row):
                self._having[key] = self._having.get(key, 0) | 1 << number
        #: Each cell's candidates, less those that are in no row that fits all the cells'.
        self.fit: Callable[[Masks], Masks] = lru_cache(maxsize=1 << 14)(self._fit)

    def _fit(self, masks: Masks) -> Masks:
        open_ = [(key, rows) for key, rows in self._having.items() if masks[key[0]] >> key[1] - 1 & 1]
        reached = [0] * len(masks)
        for (place, _), rows in open_:
            reached[place] |= rows
        fitting = -1
        for rows in reached:
            fitting &= rows
        kept = [0] * len(masks)
        for (place, digit), rows in open_:
            if rows & fitting:
                kept[place] |= 1 << digit - 1
        return tuple(kept)


def tuples_where(test: Callable[..., bool], cells: int, size: int = 9) -> Tuples:
    return Tuples(row for row in product(range(1, size + 1), repeat=cells) if test(*row))


class Clue(NamedTuple):
    cells: tuple[int, ...]
    tuples: Tuples
    #: Which of its kind's sentences explains it.
    sort: str = "step"


class TupleRule:
    def __init__(self, clues: Sequence[Clue]) -> None:
        self.clues = tuple(clues)
        # Most clues are pairs, which are twice as quick without a loop over their cells.
        self.pairs = [(*clue.cells, clue.tuples.fit) for clue in clues if len(clue.cells) == 2]
        self.others = [clue for clue in clues if len(clue.cells) != 2]

    def narrow(self, masks: list[int]) -> bool:
        for one, other, fit in self.pairs:
            masks[one], masks[other] = kept = fit((masks[one], masks[other]))
            if not kept[0]:
                return False
        for cells, tuples, _ in self.others:
            kept = tuples.fit(tuple([masks[cell] for cell in cells]))
            if not kept[0]:
                return False
            for cell, mask in zip(cells, kept, strict=True):
                masks[cell] = mask
        return True

    def encode(self, formula: Formula) -> Iterable[int]:
        for clue in self.clues:
            encode_tuples(formula, clue.cells, clue.tuples.rows)
        return ()

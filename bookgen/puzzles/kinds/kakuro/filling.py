"""Choosing a pattern's digits so that their sums alone lead a reader to them.

A random filling has thousands of rivals. So digits are changed, one at a time, where the level's steps leave
doubt, and a change stays unless it leaves more.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from bookgen.model.board import Board
from bookgen.puzzles.grader.packing import DIGITS
from bookgen.puzzles.kinds.kakuro.runs import FITTING, PAIR, still_open
from bookgen.puzzles.sudoku.totals import ALL, fit, summing_to

#: Changes that are tried for each cell before a pattern is given up.
_CHANGES = 25
#: The chance that a change which leaves a little more doubt stays all the same, and how much more that is.
_WANDER, _A_LITTLE = 0.1, 6


class Filling:
    def __init__(self, board: Board, rng: Random) -> None:
        self._rng = rng
        self._runs = [run.cells for run in board.runs]
        self._homes = [[at for at, run in enumerate(self._runs) if cell in run] for cell in board.cells]
        self._peers = [[c for at in homes for c in self._runs[at]] for homes in self._homes]
        self.digits = [0] * len(board.cells)

    def sums(self) -> list[int]:
        return [sum([self.digits[cell] for cell in run]) for run in self._runs]

    def search(self, cap: float) -> bool:
        """Whether it found digits that steps rated up to `cap` arrive at."""
        rng, digits = self._rng, self.digits
        for cell in range(len(digits)):
            if not (options := self._options(cell)):
                return False
            digits[cell] = self._choose(cell, options)
        masks = self.left(cap)
        for _ in range(_CHANGES * len(digits)):
            if not (unsure := [cell for cell, mask in enumerate(masks) if mask & mask - 1]):
                return True
            cell = rng.choice(unsure)
            if options := self._options(cell):
                was, digits[cell] = digits[cell], self._choose(cell, options)
                after = self.left(cap)
                if _doubt(after) - _doubt(masks) <= (_A_LITTLE if rng.random() < _WANDER else 0):
                    masks = after
                else:
                    digits[cell] = was
        return False

    def left(self, cap: float) -> list[int]:
        """Each cell's candidates when steps rated up to `cap` have done all they can."""
        runs, homes, sums = self._runs, self._homes, self.sums()
        fitted = 9 if cap >= FITTING else 2 if cap >= PAIR else 0
        masks, waiting = [ALL] * len(self.digits), dict.fromkeys(range(len(runs)))
        while waiting:
            del waiting[at := next(iter(waiting))]
            before = tuple([masks[cell] for cell in runs[at]])
            if (after := _narrowed(before, sums[at], fitted)) != before:
                for cell, old, new in zip(runs[at], before, after, strict=True):
                    if old != new:
                        masks[cell] = new
                        waiting[sum(homes[cell]) - at] = None
        return masks

    def _options(self, cell: int) -> list[int]:
        taken = {self.digits[peer] for peer in self._peers[cell]}
        return [digit for digit in DIGITS[ALL] if digit not in taken]

    def _choose(self, cell: int, options: Sequence[int]) -> int:
        """Very low and very high sums have few combinations, so a digit like its runs' others is likelier."""
        lean = sum(digit - 5 for peer in self._peers[cell] if peer != cell and (digit := self.digits[peer]))
        one, other = self._rng.choice(options), self._rng.choice(options)
        return one if lean * one >= lean * other else other


def _doubt(masks: Sequence[int]) -> int:
    return sum([mask.bit_count() + 1 for mask in masks if mask & mask - 1])


@lru_cache(maxsize=1 << 16)
def _narrowed(masks: tuple[int, ...], total: int, fitted: int) -> tuple[int, ...]:
    """A run with up to `fitted` empty cells is fitted to their candidates. Any other keeps its combinations."""
    filled = [mask for mask in masks if not mask & mask - 1]
    if len(masks) - len(filled) <= fitted:
        return fit(masks, summing_to(total, len(masks))).masks
    digits = still_open(total, len(masks), sum(filled))
    after = tuple([mask & digits if mask & mask - 1 else mask for mask in masks])
    return after if after == masks else _narrowed(after, total, fitted)

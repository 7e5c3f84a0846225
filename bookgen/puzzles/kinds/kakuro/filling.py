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
_CHANGES = 40
#: The chance that a change is made beside a doubtful cell and not in it.
_NEARBY = 0.25
#: The most doubt that a change may add and, by luck, stay all the same.
_LEEWAY = 8


class RunFilling:
    def __init__(self, board: Board, rng: Random) -> None:
        self._rng = rng
        self._runs = [run.cells for run in board.runs]
        self._homes = [[at for at, run in enumerate(self._runs) if cell in run] for cell in board.cells]
        self._peers = [
            [c for at in self._homes[cell] for c in self._runs[at] if c != cell] for cell in board.cells
        ]
        self.digits = [0] * len(board.cells)

    def sums(self) -> list[int]:
        return [sum([self.digits[cell] for cell in run]) for run in self._runs]

    def search(self, cap: float) -> bool:
        """Whether it found digits that steps rated up to `cap` arrive at."""
        rng, digits = self._rng, self.digits
        for cell in range(len(digits)):
            digits[cell] = self._choose(cell, self._options(cell))
        if 0 in digits:
            return False
        masks = self.left(cap)
        for _ in range(_CHANGES * len(digits)):
            if not (unsure := [cell for cell, mask in enumerate(masks) if mask & mask - 1]):
                return True
            cell, before = rng.choice(unsure), digits.copy()
            self._change(rng.choice(self._peers[cell]) if rng.random() < _NEARBY else cell)
            if 0 in digits:
                digits[:] = before
                continue
            after = self.left(cap)
            if _doubt(after) - _doubt(masks) <= _LEEWAY * rng.random() ** 4:
                masks = after
            else:
                digits[:] = before
        return False

    def _change(self, cell: int) -> None:
        """Gives the cell another digit, and likewise any cell of its runs that held that one."""
        digits = self.digits
        digits[cell] = self._choose(cell, [digit for digit in DIGITS[ALL] if digit != digits[cell]])
        for peer in self._peers[cell]:
            if digits[peer] == digits[cell]:
                digits[peer] = self._choose(peer, self._options(peer))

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
        """Very low and very high sums have few combinations, so a digit like its runs' others is likelier.
        With no options it is 0."""
        if not options:
            return 0
        lean = sum(digit - 5 for peer in self._peers[cell] if (digit := self.digits[peer]))
        one, other = self._rng.choice(options), self._rng.choice(options)
        return one if lean * one >= lean * other else other


def _doubt(masks: Sequence[int]) -> int:
    return sum([mask.bit_count() + 1 for mask in masks if mask & mask - 1])


@lru_cache(maxsize=1 << 16)
def _narrowed(masks: tuple[int, ...], total: int, fitted: int) -> tuple[int, ...]:
    """A run with up to `fitted` empty cells is fitted to their candidates. Others use combinations."""
    filled = [mask for mask in masks if not mask & mask - 1]
    if len(masks) - len(filled) <= fitted:
        return fit(masks, summing_to(total, len(masks))).masks
    digits = still_open(total, len(masks), sum(filled))
    after = tuple([mask & digits if mask & mask - 1 else mask for mask in masks])
    return after if after == masks else _narrowed(after, total, fitted)

"""The ladder and the digger for a rule that depends on the givens: the dominoes cover what is not given."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from random import Random
from typing import Self

from bookgen.model.boards import classic_board
from bookgen.puzzles.grader.ladder import Climb, Givens, Ladder
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.domino.cover import Piece, face
from bookgen.puzzles.kinds.domino.tray import Dominoes
from bookgen.puzzles.sudoku.dig import Digger, Test
from bookgen.puzzles.sudoku.neighbours import Pair
from bookgen.puzzles.sudoku.pool import Solving, gather
from bookgen.puzzles.sudoku.sweeping import SweepingLadder
from bookgen.puzzles.sudoku.symmetry import Group
from bookgen.puzzles.sudoku.target import Target

#: With no more dominoes given, hardly any grid can be solved, so a pool starts with as many.
_FIRST_TILES = 6
#: How many pools are tried on one tiling, which is dear to find.
_POOLS = 3


class DominoLadder(Ladder):
    """Each call takes the givens as printed, and climbs a ladder made for them."""

    def __init__(self, rule_for: Callable[[Givens], Dominoes]) -> None:
        self._rule_for = rule_for
        super().__init__(classic_board(9), Dominoes((), (), ()).techniques(), uniqueness=False)

    def for_givens(self, givens: Givens) -> SweepingLadder:
        return SweepingLadder(self.board, self._rule_for(givens))

    def climb(self, givens: Givens, cap: float | None = None, without: Collection[str] = ()) -> Climb:
        rule = self._rule_for(givens)
        return _climb(tuple(rule.tray), tuple(rule.slots), tuple(givens), cap, tuple(without))

    def skim(self, givens: Givens, cap: float, floor: float = 0) -> Climb:
        return self.for_givens(givens).skim(givens, cap, floor)

    def finishes(
        self, givens: Givens, cap: float, cells: Sequence[int] = (), without: Collection[str] = ()
    ) -> bool:
        return self.for_givens(givens).finishes(givens, cap, cells, without)


@lru_cache(maxsize=2)
def _climb(
    tray: tuple[Pair, ...],
    slots: tuple[Pair, ...],
    givens: Givens,
    cap: float | None,
    without: Collection[str],
) -> Climb:
    """Kept apart from any one ladder, so that the climb that finds a puzzle serves for its grade."""
    return SweepingLadder(classic_board(9), Dominoes(tray, slots, givens)).climb(givens, cap, without)


class _TileSolving(Solving):
    """A domino that is given is outlined too, so each copy has its own sweep, the first of its techniques."""

    def __init__(self, rule: Dominoes, givens: Givens) -> None:
        self._sweeper = rule.sweeper()
        super().__init__(Ladder(classic_board(9), [self._sweeper.technique()], uniqueness=False), givens)

    def giving(self, group: Group, solution: Sequence[int]) -> Self:
        twin = super().giving(group, solution)
        twin._sweeper = self._sweeper.giving(group)
        twin.techniques = [twin._sweeper.technique(), *self.techniques[1:]]
        return twin


class TileDigger(Digger):
    """Moves whole dominoes from the grid to the tray. The single cells are always given."""

    def __init__(self, solution: Sequence[int], pieces: Sequence[Piece], *, outlined: bool) -> None:
        super().__init__(DominoLadder(self.dominoes), solution, pieces)
        self._faces = {piece: face(solution, piece) for piece in pieces}
        self._outlined = outlined
        self._masks = [1 << digit - 1 for digit in solution]

    def dominoes(self, givens: Givens) -> Dominoes:
        tiles = [piece for piece in self._faces if not givens[piece[0]]]
        return Dominoes(map(self._faces.__getitem__, tiles), tiles if self._outlined else (), givens)

    def keep_to_pool(self, target: Target, rng: Random) -> bool:
        """Narrows the groups to a pool for the target, if one is found."""
        singles = [piece for piece in self.groups if len(piece) == 1]
        start = _TileSolving(self.dominoes(self.givens(singles)), self.givens(singles))
        pools = (gather(self, start, target, rng, singles, _FIRST_TILES) for _ in range(_POOLS))
        pool = next(filter(None, pools), None)
        if pool is None or not self._outlines_follow(self.givens(pool)):
            return False
        self.groups = tuple(pool)
        return True

    def finishing(self, cap: float) -> Test:
        """The ladder ends with the digits, so the outlines must then follow too, and without a guess."""

        def test(state: int, group: Group) -> bool:
            if len(group) == 1:
                return False
            givens = self.engine.placed(state)
            by_singles = cap >= NAKED_SINGLE and self.engine.solved(self.engine.propagate(state))
            if not (by_singles or self.ladder.finishes(givens, cap)):
                return False
            return self._outlines_follow(givens)

        return test

    def _outlines_follow(self, givens: Givens) -> bool:
        return self._outlined or self.dominoes(givens).options_left(self._masks).complete

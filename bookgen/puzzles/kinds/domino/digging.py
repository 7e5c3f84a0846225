"""The ladder and the digger for a rule that depends on the givens: the dominoes cover what is not given."""

from collections.abc import Callable, Collection, Sequence

from bookgen.model.boards import classic_board
from bookgen.puzzles.grader.ladder import Climb, Givens, Ladder
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.kinds.domino.cover import Piece, face
from bookgen.puzzles.kinds.domino.tray import Dominoes
from bookgen.puzzles.sudoku.dig import Digger, Test
from bookgen.puzzles.sudoku.symmetry import Group


class DominoLadder(Ladder):
    """Each call takes the givens as printed, and climbs a ladder made for them."""

    def __init__(self, rule_for: Callable[[Givens], Dominoes]) -> None:
        self._rule_for = rule_for
        super().__init__(classic_board(9), Dominoes((), (), ()).techniques(), uniqueness=False)

    def for_givens(self, givens: Givens) -> Ladder:
        return Ladder(self.board, self._rule_for(givens).techniques(), uniqueness=False)

    def climb(self, givens: Givens, cap: float | None = None, without: Collection[str] = ()) -> Climb:
        return self.for_givens(givens).climb(givens, cap, without)

    def skim(self, givens: Givens, cap: float, floor: float = 0) -> Climb:
        return self.for_givens(givens).skim(givens, cap, floor)

    def finishes(
        self, givens: Givens, cap: float, cells: Sequence[int] = (), without: Collection[str] = ()
    ) -> bool:
        return self.for_givens(givens).finishes(givens, cap, cells, without)


class TileDigger(Digger):
    """Moves whole dominoes from the grid to the tray. The single cells are always given."""

    def __init__(self, solution: Sequence[int], pieces: Sequence[Piece], *, outlined: bool) -> None:
        super().__init__(DominoLadder(self.dominoes), solution, pieces)
        self._outlined = outlined
        self._masks = [1 << digit - 1 for digit in solution]

    def dominoes(self, givens: Givens) -> Dominoes:
        tiles = [piece for piece in self.groups if not givens[piece[0]]]
        return Dominoes([face(self.solution, t) for t in tiles], tiles if self._outlined else (), givens)

    def finishing(self, cap: float) -> Test:
        """The ladder ends with the digits, so the outlines must then follow too, and without a guess."""

        def test(state: int, group: Group) -> bool:
            if len(group) == 1:
                return False
            givens = self.engine.placed(state)
            by_singles = cap >= NAKED_SINGLE and self.engine.solved(self.engine.propagate(state))
            if not (by_singles or self.ladder.finishes(givens, cap)):
                return False
            return self._outlined or self.dominoes(givens).options_left(self._masks).complete

        return test

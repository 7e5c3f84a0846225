"""The rule of the cages: each holds different digits that add up to its total."""

from collections.abc import Iterable, Sequence
from itertools import combinations as subsets

from bookgen.model.marks import Enclosure, Mark
from bookgen.puzzles.grader.ladder import Technique
from bookgen.puzzles.kinds.killer import chain, combinations, forty_five
from bookgen.puzzles.kinds.killer.cage import Cage
from bookgen.puzzles.kinds.killer.survey import Cages
from bookgen.puzzles.solver.formula import Formula
from bookgen.puzzles.sudoku.totals import fit, summing_to


class CageRule:
    def __init__(self, cages: Sequence[Cage], size: int) -> None:
        self._cages, self._size = tuple(cages), size

    def narrow(self, masks: list[int]) -> bool:
        for cage in self._cages:
            kept, family = fit(
                tuple([masks[cell] for cell in cage.cells]), summing_to(cage.total, len(cage.cells))
            )
            if not family:
                return False
            for cell, mask in zip(cage.cells, kept, strict=True):
                masks[cell] = mask
        return True

    def encode(self, formula: Formula) -> Iterable[int]:
        for cage in self._cages:
            _encode_cage(formula, cage)
        return ()

    def techniques(self) -> Sequence[Technique]:
        cages = Cages(self._cages, self._size)
        return [*combinations.techniques(cages), *forty_five.techniques(cages), chain.technique(cages)]

    def sweeping(self) -> Sequence[Technique]:
        cages = Cages(self._cages, self._size)
        return [*combinations.sweeping(cages), *forty_five.techniques(cages), chain.technique(cages)]

    def marks(self) -> tuple[Mark, ...]:
        return tuple(Enclosure("cage", cage.cells, str(cage.total)) for cage in self._cages)


def _encode_cage(formula: Formula, cage: Cage) -> None:
    """One set of digits with the right total is chosen, and the cage holds those once each and no others."""
    every = range(1, formula.board.size + 1)
    sets = {formula.fresh(): s for s in subsets(every, len(cage.cells)) if sum(s) == cage.total}
    formula.exactly_one(list(sets))
    for digit in every:
        places = [formula.holds(cell, digit) for cell in cage.cells]
        having = [chosen for chosen, digits in sets.items() if digit in digits]
        formula.at_most_one(places)
        for place in places:
            formula.add([-place, *having])
        for chosen in having:
            formula.add([-chosen, *places])

"""The runs and their sums as a rule: for the search, the proof, the reader and the page."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from bookgen.model.board import Board, House
from bookgen.model.marks import Mark, formed
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS
from bookgen.puzzles.grader.technique import Contradiction, Maker, Technique, make_technique
from bookgen.puzzles.solver.formula import Formula
from bookgen.puzzles.sudoku.neighbours import masks_of
from bookgen.puzzles.sudoku.totals import fit, in_any, including, ruled_out, summing_to

LAST, CROSSING, COMBINATIONS, PAIR, FITTING = 1.1, 1.5, 1.7, 2.3, 2.6


@lru_cache(maxsize=16384)
def still_open(total: int, count: int, filled: int) -> int:
    """The digits that can complete a run which already holds the `filled` ones."""
    return in_any(including(summing_to(total, count), filled)) & ~filled


class Runs:
    def __init__(self, board: Board, sums: Sequence[int]) -> None:
        self.runs = list(zip(board.runs, sums, strict=True))

    def narrow(self, masks: list[int]) -> bool:
        for run, total in self.runs:
            kept = fit(tuple([masks[cell] for cell in run.cells]), summing_to(total, len(run.cells)))
            if not kept.family:
                return False
            for cell, mask in zip(run.cells, kept.masks, strict=True):
                masks[cell] = mask
        return True

    def encode(self, formula: Formula) -> Iterable[int]:
        """Each run has one set of different digits that make its sum, and holds each of them once."""
        for run, total in self.runs:
            sets = (each for each in combinations(range(1, 10), len(run.cells)) if sum(each) == total)
            chosen = {formula.fresh(): digits for digits in sets}
            formula.add(chosen)
            for digit in range(1, 10):
                places = [formula.holds(cell, digit) for cell in run.cells]
                having = [variable for variable, digits in chosen.items() if digit in digits]
                formula.at_most_one(places)
                formula.clauses += [(-variable, *places) for variable in having]
                formula.clauses += [(-place, *having) for place in places]
        return ()

    def marks(self) -> tuple[Mark, ...]:
        return tuple(formed(run.type, run.cells, str(total)) for run, total in self.runs)

    def techniques(self) -> Sequence[Technique]:
        return (
            make_technique("run-last", LAST, self._last, basis="values"),
            make_technique("run-crossing", CROSSING, self._crossing, basis="values"),
            make_technique("run-combinations", COMBINATIONS, self._combinations, basis="values"),
            make_technique("run-pair", PAIR, self._fitting, range(3)),
            make_technique("run-fitting", FITTING, self._fitting, range(3, 10)),
        )

    def _open(self, grid: Candidates) -> list[tuple[House, int, list[int], int]]:
        """Each unfinished run, with its sum, its empty cells, and the digits that its filled ones leave."""
        found = []
        for run, total in self.runs:
            if empty := [cell for cell in run.cells if not grid.values[cell]]:
                filled = sum({1 << value - 1 for cell in run.cells if (value := grid.values[cell])})
                found.append((run, total, empty, still_open(total, len(run.cells), filled)))
        return found

    def _last(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        for run, total, (cell, *others), digits in grid.shared(self._open):
            if not others and digits.bit_count() == 1 and digits & grid.mask(cell):
                placed = cell, digits.bit_length()
                numbers = total, total - placed[1]
                yield step(placements=(placed,), cells=run.cells, houses=(run,), numbers=numbers)

    def _crossing(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """A cell's two runs have only one digit in common. Those with least to compare come first."""
        crossings: dict[int, list[tuple[House, int, int]]] = {}
        for run, total, empty, digits in grid.shared(self._open):
            for cell in empty:
                crossings.setdefault(cell, []).append((run, total, digits))
        forced = [
            (one[2].bit_count() + other[2].bit_count(), cell, both)
            for cell, (one, other) in crossings.items()
            if (both := one[2] & other[2]).bit_count() == 1 and both & grid.mask(cell)
        ]
        for _, cell, both in sorted(forced):
            runs, sums, (across, down) = zip(*crossings[cell], strict=True)
            yield step(
                placements=((cell, both.bit_length()),),
                cells=tuple(dict.fromkeys((cell, *runs[0].cells, *runs[1].cells))),
                houses=runs,
                numbers=sums,
                digits=DIGITS[across],
                other_digits=DIGITS[down],
            )

    def _combinations(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """A digit that is in no combination of a run leaves its cells. The tightest runs come first."""
        for run, total, empty, digits in sorted(grid.shared(self._open), key=lambda run: run[3].bit_count()):
            if digits and (removals := ruled_out(grid, empty, [digits] * len(empty))):
                about = {"cells": run.cells, "houses": (run,), "numbers": (total,)}
                yield step(removals=removals, digits=DIGITS[digits], **about)

    def _fitting(self, empties: range, step: Maker, grid: Candidates) -> Iterator[Step]:
        """A candidate that the run's other cells cannot complete is struck."""
        masks = grid.shared(masks_of)
        for run, total in self.runs:
            empty = sum(not grid.values[cell] for cell in run.cells)
            if empty in empties:
                kept = fit(tuple([masks[cell] for cell in run.cells]), summing_to(total, len(run.cells)))
                about = {"cells": run.cells, "houses": (run,), "numbers": (total,)}
                if not kept.family:
                    raise Contradiction(step(variant="broken", **about))
                # A last cell is `_last`'s to fill.
                if empty > 1 and (removals := ruled_out(grid, run.cells, kept.masks)):
                    yield step(removals=removals, **about)

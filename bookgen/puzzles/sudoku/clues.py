"""What a reader deduces from clues of the general rule. A kind names these techniques, and words them.

The sentences of `narrow` and `needed` are chosen by the clue's sort, and so is `<sort>-broken`.
"""

from collections.abc import Iterator, Sequence

from bookgen.model.marks import Mark
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, union
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.grader.technique import Contradiction, Maker, Technique, make_technique, placing
from bookgen.puzzles.solver.tuples import Clue, TupleRule
from bookgen.puzzles.sudoku.neighbours import GLANCE, masks_of
from bookgen.puzzles.sudoku.totals import ruled_out

LINE_SCAN, NARROWING, NEEDED = 1.6, 2.6, 2.9
#: The standard techniques that never apply where there are only rows and columns.
NEED_BOXES = ("direct-pointing", "direct-claiming", "pointing", "claiming", "xyz-wing")


class PrintedClues(TupleRule):
    """A `PrintedRule`. Its techniques are `<noun>-scan`, `<noun>-single`, `<noun>-marks` and the `more`."""

    def __init__(
        self,
        noun: str,
        clues: Sequence[Clue],
        marks: Sequence[Mark],
        more: Sequence[Technique] = (),
        narrowing: float = NARROWING,
        single: float = NAKED_SINGLE,
    ) -> None:
        super().__init__(clues)
        self._single_rating = single
        self._noun, self._marks, self._more, self._narrowing = noun, tuple(marks), more, narrowing

    def marks(self) -> tuple[Mark, ...]:
        return self._marks

    def techniques(self) -> Sequence[Technique]:
        noun, narrowing = self._noun, self._narrowing
        return (
            make_technique(
                f"{noun}-scan", GLANCE, self._scan, covered_from=narrowing, basis="houses", highest=LINE_SCAN
            ),
            make_technique(f"{noun}-single", self._single_rating, self._single, covered_from=narrowing),
            make_technique(f"{noun}-marks", narrowing, narrow, self.clues),
            *self._more,
        )

    def _scan(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """A digit has one place in a house, once the cells whose own clues bar it are left out."""
        allowed = grid.shared(self._at_a_glance)
        for house in sorted(grid.board.houses, key=lambda house: not house.outlined):
            rating = GLANCE if house.outlined else LINE_SCAN
            if rating > grid.ceiling:
                return
            once = twice = 0
            for cell in house.cells:
                twice |= once & allowed[cell]
                once |= allowed[cell]
            for digit in DIGITS[once ^ twice]:
                places = grid.places(house, digit)
                if barred := tuple(cell for cell in places if not allowed[cell] >> digit - 1 & 1):
                    (cell,) = set(places).difference(barred)
                    yield placing(step, cell, digit, rating=rating, other_cells=barred, houses=(house,))

    def _single(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """Only one of a cell's candidates suits its own clues."""
        for cell, mask in enumerate(grid.shared(self._at_a_glance)):
            if mask.bit_count() == 1 and mask != grid.mask(cell):
                yield placing(step, cell, mask.bit_length(), other_digits=DIGITS[grid.mask(cell) ^ mask])

    def _at_a_glance(self, grid: Candidates) -> list[int]:
        """The candidates that suit each cell's own clues, to a reader without pencil marks: any other
        empty cell may hold any digit."""
        allowed, anything = list(grid.fields[: len(grid.values)]), (1 << grid.board.size) - 1
        seen = [1 << value - 1 if value else anything for value in grid.values]
        for one, other, fit in self.pairs:
            if allowed[one] or allowed[other]:
                kept = fit((seen[one], seen[other]))
                allowed[one] &= kept[0]
                allowed[other] &= kept[1]
        for cells, tuples, _ in self.others:
            for cell, mask in zip(cells, tuples.fit(tuple([seen[cell] for cell in cells])), strict=True):
                allowed[cell] &= mask
        return allowed


def narrow(clues: Sequence[Clue], step: Maker, grid: Candidates) -> Iterator[Step]:
    """A candidate that is in no way of meeting a clue is struck. Those that strike most come first."""
    masks, found = grid.shared(masks_of), []
    for cells, tuples, sort in clues:
        own = tuple([masks[cell] for cell in cells])
        if (kept := tuples.fit(own)) != own:
            if not kept[0]:
                raise Contradiction(step(variant=f"{sort}-broken", cells=cells))
            found.append((ruled_out(grid, cells, kept), cells, sort))
    for removals, cells, sort in sorted(found, key=lambda each: -len(each[0])):
        yield step(variant=sort, removals=removals, cells=cells)


def needed(clues: Sequence[Clue], step: Maker, grid: Candidates) -> Iterator[Step]:
    """A digit that is in every way of meeting a clue leaves the cells that see all its places there."""
    masks = grid.shared(masks_of)
    for cells, tuples, sort in clues:
        own = tuple([masks[cell] for cell in cells])
        for digit in DIGITS[union(map(grid.mask, cells))] if tuples.fit(own)[0] else ():
            bit = 1 << digit - 1
            if not tuples.fit(tuple([mask & ~bit for mask in own]))[0]:
                places = tuple(cell for cell in cells if masks[cell] & bit)
                if len(places) > 1 and (removals := grid.seen_by_all(places, digit)):
                    yield step(
                        variant=sort, removals=removals, cells=cells, other_cells=places, digits=(digit,)
                    )

"""The dominoes as a rule: for the search, for the proof and for the ladder."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.marks import Enclosure, Mark, Tray
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.ladder import Givens
from bookgen.puzzles.grader.packing import DIGITS
from bookgen.puzzles.grader.technique import Contradiction, Maker, Technique, make_technique
from bookgen.puzzles.kinds.domino.clauses import encode_dominoes
from bookgen.puzzles.kinds.domino.cover import Piece, covers
from bookgen.puzzles.kinds.domino.options import DeadEndError, Finding, TileOptions, starting_options
from bookgen.puzzles.kinds.domino.sweeper import Sweeper
from bookgen.puzzles.solver.engine import OutOfNodesError
from bookgen.puzzles.solver.formula import Formula
from bookgen.puzzles.sudoku.neighbours import EDGES, GLANCE, Pair, masks_of
from bookgen.puzzles.sudoku.totals import ALL

CROWDED_HALF, LEFT, HOME = 2.1, 2.7, 3.5
#: With up to this many dominoes left that bear a digit, a reader tries them at a glance.
_FEW = 2
_NODES = 100_000
#: One link of the argument for a step.
_ARGUMENT = partial(Step, technique="dominoes-left", rating=LEFT)


class Dominoes:
    """The tray's dominoes, each used once and either way round, cover the cells that are not given."""

    def __init__(self, tray: Iterable[Sequence[int]], slots: Iterable[Sequence[int]], givens: Givens) -> None:
        self.tray = sorted((min(pair), max(pair)) for pair in tray)
        self.slots = sorted((min(slot), max(slot)) for slot in slots)
        self.cells = [cell for cell, given in enumerate(givens) if not given]
        self._options = starting_options(self.tray, self.slots, self.cells)

    def options_left(self, masks: Sequence[int]) -> TileOptions:
        return TileOptions(self._options, self.slots, self.cells, masks).settle(self.tray)

    def tilings(self, solution: Sequence[int], limit: int) -> list[list[Piece]]:
        """Up to `limit` ways to lay the tray on a full grid."""
        outlined = {cell for slot in self.slots for cell in slot}
        pieces = [*self.slots, *(edge for edge in EDGES if outlined.isdisjoint(edge))]
        try:
            return list(islice(covers(solution, pieces, [*self.cells, *self.tray], _NODES), limit))
        except OutOfNodesError:
            raise BookgenError(say("puzzles.domino.too_hard")) from None

    def narrow(self, masks: list[int]) -> bool:
        if all(mask.bit_count() == 1 for mask in masks):
            return bool(self.tilings([mask.bit_length() for mask in masks], 1))
        try:
            left = self.options_left(masks)
        except DeadEndError:
            return False
        for cell in self.cells:
            masks[cell] = left.digits(cell, masks[cell])
        return True

    def encode(self, formula: Formula) -> Iterable[int]:
        return encode_dominoes(formula, self.tray, self.slots)

    def marks(self) -> tuple[Mark, ...]:
        return (*(Enclosure("tile", slot) for slot in self.slots), Tray(tuple(self.tray)))

    def techniques(self) -> Sequence[Technique]:
        return (
            make_technique("domino-half", GLANCE, self._other_half, covered_from=LEFT, highest=CROWDED_HALF),
            make_technique("dominoes-left", LEFT, self._unsupported, False, basis="grid"),
            make_technique("domino-home", HOME, self._unsupported, True, basis="grid"),
        )

    def sweeper(self) -> Sweeper:
        return Sweeper(TileOptions(self._options, self.slots, self.cells, [ALL] * 81), self.tray)

    def sweeping(self) -> Sequence[Technique]:
        return (self.sweeper().technique(),)

    def _other_half(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """Half of a printed slot is filled, and of the dominoes left with that digit only one fits."""
        values = grid.values
        used = {frozenset((values[a], values[b])) for a, b in self.slots}
        for slot in self.slots:
            for cell, other in (slot, slot[::-1]):
                if (known := values[other]) and not values[cell]:
                    pairs = (pair for pair in self.tray if known in pair and frozenset(pair) not in used)
                    left = tuple(sum(pair) - known for pair in pairs)
                    if len(fitting := grid.present([cell], left)) == 1:
                        yield step(
                            rating=GLANCE if len(left) <= _FEW else CROWDED_HALF,
                            variant="step" if len(left) > 1 else "last",
                            placements=fitting,
                            cells=(cell, other),
                            digits=(fitting[0][1], known),
                            other_digits=left,
                        )

    def _without_homes(self, grid: Candidates) -> TileOptions:
        return TileOptions(self._options, self.slots, self.cells, masks_of(grid)).settle()

    def _unsupported(self, with_homes: bool, step: Maker, grid: Candidates) -> Iterator[Step]:
        """A candidate goes if no domino that is left can put it in its cell. The shortest argument first."""
        try:
            left = grid.shared(self._without_homes)
            if with_homes:
                left = left.copy().settle(self.tray)
        except DeadEndError as end:
            variant = "no-place" if end.domino else "no-domino"
            raise Contradiction(step(variant=variant, cells=end.cells, digits=end.domino)) from None
        if grid.solved and not self.narrow(masks_of(grid)):
            raise Contradiction(step(variant="no-tiling"))
        losses = [
            (left.causes(cell, lost), cell, lost)
            for cell in self.cells
            if (mask := grid.mask(cell)) and (lost := mask ^ left.digits(cell, mask))
        ]
        for causes, cell, lost in sorted(losses, key=lambda loss: len(loss[0])):
            reason = _reason(grid, cell, DIGITS[lost], left.tiles.get(cell), causes)
            told = (_ARGUMENT(variant=each.type, cells=each.cells, digits=each.domino) for each in causes)
            yield step(
                removals=tuple((cell, digit) for digit in DIGITS[lost]),
                cells=reason.cells,
                other_cells=next((cause.cells for cause in causes if cause.type == "home"), ()),
                trail=(*told, reason),
            )


def _reason(
    grid: Candidates, cell: int, lost: tuple[int, ...], tile: Pair | None, causes: list[Finding]
) -> Step:
    """The last link of an argument: why the cell loses these digits."""
    reason = _ARGUMENT(variant="loose", cells=(cell,), digits=lost)
    if tile is None:
        return reason
    other = sum(tile) - cell
    for cause in causes:
        if cause.type == "home" and cause.cells == tile:
            return replace(reason, variant="taken", cells=(cell, other), other_digits=cause.domino)
    if known := grid.value(other):
        return replace(reason, variant="half", cells=(cell, other), other_digits=(known,))
    return replace(reason, variant="tile", cells=(cell, other))

"""What a reader deduces from the signs. Each argument runs upwards or, mirrored, downwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bookgen.model.boards import classic_board
from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.packing import DIGITS, POSITIONS
from bookgen.puzzles.grader.singles import NAKED_SINGLE
from bookgen.puzzles.grader.technique import Contradiction, Maker, Technique, make_technique, placing
from bookgen.puzzles.sudoku.neighbours import GLANCE, Pair, masks_of
from bookgen.puzzles.sudoku.sweeping import SWEEP
from bookgen.puzzles.sudoku.totals import ruled_out

LINE_SCAN, CHAIN, COUNT = 1.6, 2.6, 2.9

_ALL = 511
_HOUSES = sorted(classic_board(9).houses, key=lambda house: not house.outlined)
_BOXES = [house for house in _HOUSES if house.outlined]
_BOX_OF = {cell: index for index, box in enumerate(_BOXES) for cell in box.cells}


@dataclass(frozen=True)
class _Direction:
    """Up the signs, where a larger cell comes after a smaller, or down them."""

    name: str
    #: By mask: its digits, in this direction.
    digits: Sequence[tuple[int, ...]]
    #: By mask: every digit that comes after its first.
    past: Sequence[int]


_UP = _Direction("up", [DIGITS[m] for m in range(512)], [_ALL & -2 * (m & -m) for m in range(512)])
_DOWN = _Direction(
    "down",
    [DIGITS[m][::-1] for m in range(512)],
    [max(0, (1 << m.bit_length()) // 2 - 1) for m in range(512)],
)


class _Ranking:
    """The signs as seen in one direction, from pairs of the later cell and the earlier."""

    def __init__(self, direction: _Direction, pairs: Sequence[Pair]) -> None:
        self.direction, self.pairs = direction, pairs

    @cached_property
    def before(self) -> dict[int, tuple[int, ...]]:
        """All the cells that a chain puts before each, for those with any. Earlier cells come first."""
        found, known = dict.fromkeys(_BOX_OF, 0), None
        while found != known:
            known = found.copy()
            for later, earlier in self.pairs:
                found[later] |= found[earlier] | 1 << earlier
        cells = sorted(found, key=lambda cell: found[cell].bit_count())
        return {cell: POSITIONS[found[cell]] for cell in cells if found[cell]}

    @cached_property
    def links(self) -> list[Pair]:
        """The pairs, so sorted that one pass carries a bound along every chain."""
        return sorted(self.pairs, key=lambda pair: len(self.before[pair[0]]))


class Reasons:
    def __init__(self, signs: Sequence[Pair]) -> None:
        self._signs = signs
        self._rankings = _Ranking(_UP, signs), _Ranking(_DOWN, [(b, a) for a, b in signs])

    def techniques(self) -> tuple[Technique, ...]:
        return (
            make_technique(
                "sign-scan", GLANCE, self.scan, covered_from=CHAIN, basis="houses", highest=LINE_SCAN
            ),
            make_technique("sign-single", NAKED_SINGLE, self.single, covered_from=CHAIN),
            make_technique("sign-chain", CHAIN, self.chain),
            make_technique("sign-count", COUNT, self.count),
        )

    def sweeping(self) -> tuple[Technique, ...]:
        """All that `techniques` find, with the chains taken at once."""
        return make_technique("sign-chain", SWEEP, self.sweep), self.techniques()[-1]

    def sweep(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        masks = grid.shared(masks_of)
        left = masks.copy()
        for ranking in self._rankings:
            past = ranking.direction.past
            for later, earlier in ranking.links:
                left[later] &= past[left[earlier]]
        if left != masks:
            yield step(removals=ruled_out(grid, range(81), left))

    def scan(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """A digit has one place in a house, once the cells whose own signs bar it are left out."""
        allowed = grid.shared(self._at_a_glance)
        for house in _HOUSES:
            rating = GLANCE if house.outlined else LINE_SCAN
            if rating > grid.ceiling:
                return
            once = twice = 0
            for cell in house.cells:
                twice |= once & allowed[cell]
                once |= allowed[cell]
            for digit in DIGITS[once ^ twice]:
                places = grid.places(house, digit)
                barred = tuple(cell for cell in places if not allowed[cell] >> digit - 1 & 1)
                if barred:
                    (cell,) = set(places).difference(barred)
                    yield placing(step, cell, digit, rating=rating, other_cells=barred, houses=(house,))

    def single(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """Only one of a cell's candidates suits its own signs."""
        for cell, mask in enumerate(grid.shared(self._at_a_glance)):
            if mask.bit_count() == 1 and mask != grid.mask(cell):
                yield placing(step, cell, mask.bit_length(), other_digits=DIGITS[grid.mask(cell) ^ mask])

    def chain(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """Along a chain of signs, each cell is beyond the least that the one before can be. Longest first."""
        masks = grid.shared(masks_of)
        for larger, smaller in self._signs:
            if not masks[larger] & _UP.past[masks[smaller]]:
                raise Contradiction(step(variant="broken", cells=(larger, smaller)))
        chains = [chain for ranking in self._rankings for chain in _chains(ranking, masks)]
        for direction, cells, left in sorted(chains, key=lambda chain: -len(chain[1])):
            length = "" if len(cells) > 2 else "-filled" if grid.value(cells[0]) else "-once"
            yield step(
                variant=direction.name + length,
                removals=tuple((cell, digit) for cell in cells for digit in DIGITS[masks[cell] ^ left[cell]]),
                cells=cells,
                numbers=tuple(direction.digits[left[cell]][0] for cell in cells),
                houses=(_BOXES[_BOX_OF[cells[0]]],),
            )

    def count(self, step: Maker, grid: Candidates) -> Iterator[Step]:
        """A cell that is larger than n others of its box is larger than the n least digits open to them."""
        masks = grid.shared(masks_of)
        for ranking in self._rankings:
            direction = ranking.direction
            for cell, others in ranking.before.items():
                if len(others) < 2 or grid.values[cell]:
                    continue
                pooled = 0
                for other in others:
                    pooled |= masks[other]
                first = direction.digits[pooled][: len(others)]
                if len(first) == len(others) and (lost := masks[cell] & ~direction.past[1 << first[-1] - 1]):
                    yield step(
                        variant=direction.name,
                        removals=tuple((cell, digit) for digit in DIGITS[lost]),
                        cells=others,
                        other_cells=(cell,),
                        numbers=first,
                        houses=(_BOXES[_BOX_OF[cell]],),
                    )

    def _at_a_glance(self, grid: Candidates) -> list[int]:
        """The candidates that suit each cell's own signs, to a reader without pencil marks: an empty
        neighbour may be anything that the box still lacks."""
        allowed, lacking = list(grid.fields[:81]), [_ALL] * 9
        for cell, value in enumerate(grid.values):
            if value:
                lacking[_BOX_OF[cell]] ^= 1 << value - 1
        seen = [1 << value - 1 if value else lacking[_BOX_OF[cell]] for cell, value in enumerate(grid.values)]
        above, below = _UP.past, _DOWN.past
        for larger, smaller in self._signs:
            allowed[larger] &= above[seen[smaller]]
            allowed[smaller] &= below[seen[larger]]
        return allowed


def _chains(ranking: _Ranking, masks: list[int]) -> Iterator[tuple[_Direction, tuple[int, ...], list[int]]]:
    """Each chain along which every cell but the first loses a candidate, with the candidates left.

    A cell that would lose them all is passed over: its sign shows as broken once the chain is applied.
    """
    left, past = masks.copy(), ranking.direction.past
    chains: dict[int, tuple[int, ...]] = {}
    for later, earlier in ranking.links:
        fewer = left[later] & past[left[earlier]]
        if fewer and fewer != left[later]:
            left[later] = fewer
            chains[later] = (*chains.get(earlier, (earlier,)), later)
    passed = {chain[-2] for chain in chains.values()}
    return ((ranking.direction, chain, left) for last, chain in chains.items() if last not in passed)

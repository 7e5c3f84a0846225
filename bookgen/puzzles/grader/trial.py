"""Trial and error: suppose a candidate, follow what it forces, and strike it on a contradiction.

The ratings only approximate Sudoku Explainer's, which tells apart many sorts of search up here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.model.step import Step
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.grader.chains import with_length
from bookgen.puzzles.grader.packing import Packing, set_bits
from bookgen.puzzles.grader.singles import single_step
from bookgen.puzzles.grader.technique import Contradiction, Technique

NAME = "trial-and-error"
#: The least ratings: following one digit, following them all, and supposing within a supposition.
ONE_DIGIT, ALL_DIGITS, NESTED = 7.5, 8.0, 9.0

#: How many suppositions are compared, if one of them is refuted, in search of a short refutation.
_COMPARED, _COMPARED_NESTED = 300, 16
#: The suppositions allowed within one, raised while none is refuted. The hardest 9x9s need under 1,000.
_BUDGETS = (8, 64, 1_000, 20_000)

#: A single as its bit, or any other step; and the bits that it took from the state.
Event = tuple[int | Step, int]


def trial_and_error(extra: Sequence[Technique], grid: Candidates) -> Iterator[Step]:
    """The shortest refutation of the simplest sort. It follows singles and the `extra` techniques."""
    packing = grid.packing
    nodes = _tightest_first(grid)
    digit_fields = [_fields_of_digit(packing, digit) for digit in range(packing.size)]
    best = _shortest(_Trial(grid, node, digit_fields[node % packing.width], ()) for node in nodes)
    if best:
        yield best.step(ONE_DIGIT)
        return
    if grid.ceiling < ALL_DIGITS:
        return
    best = _shortest(_Trial(grid, node, packing.bodies, extra) for node in nodes)
    if best:
        yield best.step(ALL_DIGITS)
    elif grid.ceiling >= NESTED and (best := _shortest_nested(grid, nodes[:_COMPARED_NESTED], extra)):
        yield best.step(NESTED)


@dataclass
class _Budget:
    left: int


class _Trial:
    """One supposition, followed in the given fields as far as it goes."""

    def __init__(self, grid: Candidates, node: int, fields: int, extra: Sequence[Technique]) -> None:
        self.node, self.fields, self.extra = node, fields, extra
        self.grid = grid.copy()
        self.grid.place(*grid.packing.candidate(node))
        self.events: list[Event] = []
        #: Once refuted: the empty field or the broken rule, and the events that lead to it.
        self.fault: int | Step | None = None
        self.trail: list[int | Step] = []
        self._follow()

    @property
    def length(self) -> int:
        return 1 + sum(1 if isinstance(event, int) else _length(event) for event in self.trail)

    def deepen(self, budget: _Budget) -> bool:
        """Refutes further suppositions within this one; whether that refutes it within the budget."""
        while self.fault is None:
            budget.left -= 1
            if self.grid.solved or budget.left < 0:
                return False
            inner = _Trial(self.grid, _tightest(self.grid), self.fields, self.extra)
            if not inner.deepen(budget):
                return False
            self._apply(inner.step(NESTED))
            self._follow()
        return True

    def step(self, least: float) -> Step:
        packing = self.grid.packing
        trail = [single_step(packing, event) if isinstance(event, int) else event for event in self.trail]
        assert self.fault is not None
        last = _dead_end(packing, self.fault) if isinstance(self.fault, int) else self.fault
        cell, digit = packing.candidate(self.node)
        return Step(
            technique=NAME,
            # Each step of the trail stands for about three nodes of a chain: itself, and what it rules out.
            rating=with_length(least, 3 * self.length),
            removals=((cell, digit),),
            cells=(cell,),
            digits=(digit,),
            trail=(*trail, last),
        )

    def _follow(self) -> None:
        grid, packing = self.grid, self.grid.packing
        while not (empty := grid.empty_fields() >> 1 & self.fields):
            singles = packing.singles(grid.state) & self.fields
            try:
                if not singles and not self._apply_extra():
                    return
            except Contradiction as broken:
                self.fault, self.trail = broken.step, self._causes(packing.everything)
                return
            while singles:
                bit, before = singles.bit_length() - 1, grid.state
                grid.place(*packing.candidate(bit))
                self.events.append((bit, before ^ grid.state))
                singles &= grid.state
        trails = {bit // packing.width: self._causes(_field_at(packing, bit)) for bit in set_bits(empty)}
        self.fault, self.trail = min(trails.items(), key=lambda item: len(item[1]))

    def _apply_extra(self) -> bool:
        for technique in self.extra:
            for step in technique.find(self.grid):
                self._apply(step)
                return True
        return False

    def _apply(self, step: Step) -> None:
        before = self.grid.state
        self.grid.apply(step)
        self.events.append((step, before ^ self.grid.state))

    def _causes(self, needed: int) -> list[int | Step]:
        """The events without which the `needed` bits would not all have gone.

        A single rests on the loss of its field's other bits. Any other step may rest on all before it.
        """
        packing, causes = self.grid.packing, []
        for event, gone in reversed(self.events):
            if gone & needed:
                causes.append(event)
                needed |= _field_at(packing, event) if isinstance(event, int) else packing.everything
        return causes[::-1]


def _shortest(trials: Iterator[_Trial]) -> _Trial | None:
    best = None
    for count, trial in enumerate(trials, 1):
        if trial.fault is not None and (not best or trial.length < best.length):
            best = trial
        if best and count >= _COMPARED:
            break
    return best


def _shortest_nested(grid: Candidates, nodes: list[int], extra: Sequence[Technique]) -> _Trial | None:
    for allowed in _BUDGETS:
        refuted = []
        for node in nodes:
            trial, budget = _Trial(grid, node, grid.packing.bodies, extra), _Budget(allowed)
            if trial.deepen(budget):
                refuted.append(trial)
                allowed -= budget.left
        if refuted:
            return min(refuted, key=lambda trial: trial.length)
    return None


def _length(step: Step) -> int:
    return sum(map(_length, step.trail)) or 1


def _dead_end(packing: Packing, field: int) -> Step:
    if field < packing.cell_count:
        return Step(technique=NAME, rating=ONE_DIGIT, variant="no-candidate", cells=(field,))
    house, digit = packing.subject(field)
    return Step(technique=NAME, rating=ONE_DIGIT, variant="no-place", digits=(digit,), houses=(house,))


def _field_at(packing: Packing, bit: int) -> int:
    return (1 << packing.size) - 1 << bit - bit % packing.width


def _fields_of_digit(packing: Packing, digit: int) -> int:
    fields = [0] * packing.field_count
    for start in packing.starts:
        fields[start + digit] = (1 << packing.width - 1) - 1
    return packing.pack(fields)


def _tightest_first(grid: Candidates) -> list[int]:
    """Every node, those with the fewest rivals in some field first."""
    packing = grid.packing
    fields = sorted((mask.bit_count(), field, mask) for field, mask in enumerate(grid.fields) if mask)
    bits = (field * packing.width + position for _, field, mask in fields for position in set_bits(mask))
    return list(dict.fromkeys(packing.nodes[bit] for bit in bits))


def _tightest(grid: Candidates) -> int:
    """A node of a smallest field."""
    counts = [mask.bit_count() or grid.packing.width for mask in grid.fields]
    field = counts.index(min(counts))
    return grid.packing.nodes[field * grid.packing.width + grid.fields[field].bit_length() - 1]

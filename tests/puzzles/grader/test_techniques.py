"""Single techniques, against a plain model of candidates that shares nothing with the packed one."""

import pytest

from bookgen.model.boards import classic_board
from bookgen.model.step import Step
from bookgen.puzzles.grader.ladder import TECHNIQUES, Candidates, Contradiction, Ladder, Technique
from tests.support.grading import (
    CLASSIC,
    assert_sound,
    odd_board,
    parse,
    random_puzzle,
    rate,
    rated,
    solution_of,
)

LADDER = Ladder(CLASSIC)
PEERS = [
    {peer for house in CLASSIC.houses if cell in house.cells for peer in house.cells} - {cell}
    for cell in CLASSIC.cells
]
# Arto Inkala's puzzle of 2012: no single supposition gets anywhere.
INKALA = parse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")


class Pencil:
    """Each empty cell's candidates as a set."""

    def __init__(self, givens):
        self.marks = {cell: set(range(1, 10)) for cell in CLASSIC.cells}
        for cell, digit in enumerate(givens):
            if digit:
                self.place(cell, digit)

    def supposing(self, cell, digit):
        twin = Pencil(())
        twin.marks = {cell: set(marks) for cell, marks in self.marks.items()}
        twin.place(cell, digit)
        return twin

    def place(self, cell, digit):
        assert digit in self.marks.pop(cell)
        for peer in PEERS[cell] & self.marks.keys():
            self.marks[peer].discard(digit)

    def apply(self, step):
        for cell, digit in step.removals:
            self.marks[cell].remove(digit)
        for placed in step.placements:
            self.place(*placed)

    def places(self, house, digit):
        return {cell for cell in house.cells if digit in self.marks.get(cell, ())}


def clash(first, second):
    return first != second and (
        first[0] == second[0] or (first[1] == second[1] and first[0] in PEERS[second[0]])
    )


def check_chain(pencil, step):
    chain, houses = step.chain, iter(step.houses)
    for (cell, digit), (other, its_digit) in zip(chain[::2], chain[1::2], strict=True):
        if cell == other:
            assert pencil.marks[cell] == {digit, its_digit}
        else:
            assert digit == its_digit
            assert pencil.places(next(houses), digit) == {cell, other}
    weak = list(zip(chain[1::2], chain[2::2], strict=False))
    pairs = [(chain[0], chain[-1])]
    if step.technique.endswith("cycle"):
        weak = pairs = weak + pairs
    assert all(clash(*link) for link in weak)
    assert all(any(clash(loser, a) and clash(loser, b) for a, b in pairs) for loser in step.removals)


def check(pencil, step):
    """Fails unless the reason that the step gives is true of the position."""
    if step.trail:
        supposed = pencil.supposing(*step.removals[0])
        for consequence in step.trail:
            check(supposed, consequence)
            supposed.apply(consequence)
        assert step.trail[-1].variant in ("no-candidate", "no-place")
    elif step.chain:
        check_chain(pencil, step)
    elif step.variant == "no-candidate":
        assert pencil.marks[step.cells[0]] == set()
    elif step.variant == "no-place":
        assert pencil.places(step.houses[0], step.digits[0]) == set()
    elif step.technique.startswith("naked"):
        assert set().union(*(pencil.marks[cell] for cell in step.cells)) == set(step.digits)
    elif any(word in step.technique for word in ("hidden", "pointing", "claiming", "last")):
        assert set().union(*(pencil.places(step.houses[0], digit) for digit in step.digits)) == set(
            step.cells
        )


@pytest.mark.parametrize(
    "puzzles", [rated(1.2, 6.2)[::8], rated(6.5, 7.4)[::3], rated(7.5, 9.0)[::3], [INKALA]], ids=len
)
def test_each_step_gives_a_true_reason(puzzles):
    for givens in puzzles:
        pencil = Pencil(givens)
        for step in LADDER.climb(givens).steps:
            check(pencil, step)
            pencil.apply(step)
        assert not pencil.marks


def test_the_hardest_puzzles_take_suppositions_within_suppositions():
    path = LADDER.climb(INKALA)
    assert path.rating > 9
    assert any(inner.trail for step in path.steps for inner in step.trail)


def steps_open_along(ladder, givens):
    """All that any technique finds in each position that has no single, not just what the ladder takes."""
    grid = Candidates(ladder.board, givens)
    for taken in ladder.climb(givens, 7.4).steps:
        if not taken.placements:
            for technique in TECHNIQUES[:-1]:
                yield from technique.find(grid)
        grid.apply(taken)


def test_every_technique_is_sound_even_where_an_easier_one_would_do():
    seen = set()
    for givens in rated(4.2, 7.4)[::4]:
        steps = list(steps_open_along(LADDER, givens))
        assert_sound(steps, solution_of(givens))
        seen |= {step.technique for step in steps} | {step.variant for step in steps}
    assert seen >= {technique.name for technique in TECHNIQUES if 2.5 < technique.rating < 7.5}
    assert seen >= {"one-spare", "locked", "naked", "hidden"}


@pytest.mark.parametrize("name", ["latin-7", "jigsaw", "windoku", "star", "twins"])
def test_every_technique_is_sound_on_other_boards(name):
    ladder, count = Ladder(odd_board(name)), 0
    for seed in range(2 if name in ("windoku", "twins") else 12):
        givens, solution = random_puzzle(ladder.board, 100 + seed)
        steps = list(steps_open_along(ladder, givens))
        assert_sound(steps, solution)
        count += len(steps)
    assert count


def test_candidates_match_pencil_marks():
    givens = rated(3.0)[0]
    grid, pencil = Candidates(CLASSIC, givens), Pencil(givens)
    start = grid.copy()
    for step in LADDER.climb(givens).steps:
        assert {
            cell: set(grid.candidates(cell)) for cell in CLASSIC.cells if not grid.value(cell)
        } == pencil.marks
        assert all(set(grid.places(house, 5)) == pencil.places(house, 5) for house in CLASSIC.houses)
        grid.apply(step)
        pencil.apply(step)
    assert grid.solved
    assert tuple(start.values) == givens


# Two solutions, 1 2 over 2 1 and the other way round, until a rule says that cell 0 is less than cell 1.
OPEN_RECTANGLE = (None, None, 3, 4, 3, 4, 1, 2, None, None, 4, 3, 4, 3, 2, 1)


def test_a_kinds_own_technique_takes_its_place_by_rating():
    def less(grid):
        if removals := grid.present([0], [2]):
            yield Step(technique="less", rating=2.7, removals=removals)

    ladder = Ladder(classic_board(4), [Technique("less", 2.7, less)], uniqueness=False)
    assert ladder.climb(OPEN_RECTANGLE).steps[0].technique == "less"
    assert rate(ladder, OPEN_RECTANGLE) == 2.7
    assert ladder.needs(OPEN_RECTANGLE, "less")
    assert ladder.finishes(OPEN_RECTANGLE, 2.7)
    assert not ladder.finishes(OPEN_RECTANGLE, 2.6)


def test_trial_and_error_hears_a_kinds_contradiction():
    broken = Step(technique="less", rating=2.7, variant="broken", cells=(0, 1))

    def less(grid):
        if grid.value(0) == 2:
            raise Contradiction(broken)
        yield from ()

    path = Ladder(classic_board(4), [Technique("less", 2.7, less)], uniqueness=False).climb(OPEN_RECTANGLE)
    assert path.solved
    assert path.steps[0].removals == ((0, 2),)
    assert path.steps[0].trail[-1] == broken

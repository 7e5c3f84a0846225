import pytest

from bookgen.puzzles.grader.ladder import TECHNIQUES, Ladder
from bookgen.puzzles.grader.teach import example_of, hint, method_examples, position_before
from tests.support.grading import CLASSIC, assert_sound, rated, solution_of

LADDER = Ladder(CLASSIC)


@pytest.mark.parametrize("name", [technique.name for technique in TECHNIQUES])
def test_each_technique_has_an_example_from_a_real_puzzle(name):
    example = example_of(name)
    step, solution = example.step, solution_of(example.givens)
    assert step.technique == name
    assert_sound([step], solution)
    assert all(value in (None, digit) for value, digit in zip(example.values, solution, strict=True))
    assert all(
        digit in example.candidates[cell] for cell, digit in step.removals + step.placements + step.chain
    )


def test_a_kinds_own_technique_has_no_example():
    assert example_of("leftovers") is None


def test_each_method_is_shown_by_a_case_that_no_other_explains_better():
    cell, digit, pair, trial = method_examples()
    assert len(cell.candidates[cell.step.cells[0]]) == 1
    assert len(digit.candidates[digit.step.cells[0]]) > 1
    assert {pair.candidates[cell] for cell in pair.step.cells} == {pair.step.digits}
    assert len(trial.candidates[trial.step.cells[0]]) == 2
    assert 2 <= len(trial.step.trail) <= 5


def test_position_before_replays_the_path():
    givens = rated(3.0)[0]
    steps = LADDER.climb(givens).steps
    index = next(index for index, step in enumerate(steps) if step.removals)
    cell, digit = steps[index].removals[0]
    assert position_before(CLASSIC, givens, steps, 0).values == givens
    assert digit in position_before(CLASSIC, givens, steps, index).candidates[cell]
    assert digit not in position_before(CLASSIC, givens, steps, index + 1).candidates[cell]
    assert position_before(CLASSIC, givens, steps, len(steps)) == (solution_of(givens), ((),) * 81)


def test_a_hint_is_at_the_hardest_step_and_yields_the_next_digit():
    for givens in rated(1.2, 7.4)[::8]:
        path = LADDER.climb(givens)
        found = hint(CLASSIC, givens, path.steps)
        step = path.steps[found.index]
        assert (step.rating, step.technique) == (path.rating, found.technique)
        assert set(found.house.cells) & {*step.cells, *step.other_cells}
        following = next(step for step in path.steps[found.index :] if step.placements)
        assert following.placements[0] == (found.cell, found.digit)
        assert solution_of(givens)[found.cell] == found.digit


def test_with_box_singles_alone_the_hint_is_where_they_are_scarcest():
    givens = rated(1.2)[0]
    steps = LADDER.climb(givens).steps

    def share_open(index):
        values, candidates = position_before(CLASSIC, givens, steps, index)
        places = (
            [cell for cell in box.cells if digit in candidates[cell]]
            for box in CLASSIC.houses[18:]
            for digit in range(1, 10)
        )
        return len({cells[0] for cells in places if len(cells) == 1}) / values.count(None)

    scans = [index for index, step in enumerate(steps) if step.rating == 1.2]
    assert hint(CLASSIC, givens, steps).index == min(scans, key=share_open)

from functools import cache
from random import Random

import pytest

from bookgen.model.boards import classic_board
from bookgen.model.errors import SettingError
from bookgen.model.level import level_of
from bookgen.puzzles.grader.ladder import TECHNIQUES, Ladder
from bookgen.puzzles.solver.proof import prove
from tests.support.grading import (
    CLASSIC,
    ODD_BOARDS,
    RATED,
    assert_sound,
    odd_board,
    parse,
    random_puzzle,
    rate,
    rated,
    read_rated,
    solution_of,
)
from tests.support.programs import public_data

LADDER = Ladder(CLASSIC)
TWO_SOLUTIONS = parse("..3456789456789123789123456..4398567865271394937645812341862975572914638698537241")

climb = cache(LADDER.climb)


def assert_agrees(puzzles):
    pairs = [(climb(givens).rating, reference) for givens, reference in puzzles]
    for low, high, tolerance, share in (1.0, 4.4, 0, 0.99), (4.5, 6.2, 0.1, 0.97), (6.5, 7.4, 0.1, 0.97):
        near = [round(abs(ours - theirs), 1) <= tolerance for ours, theirs in pairs if low <= theirs <= high]
        assert sum(near) >= share * len(near) > 0
    assert sum(level_of(ours) == level_of(theirs) for ours, theirs in pairs) >= 0.99 * len(pairs)


def test_ratings_agree_with_sudoku_explainer():
    assert_agrees(RATED)


def test_ratings_agree_on_puzzles_rich_in_rare_techniques():
    puzzles = [pair for pair in read_rated(public_data("exchange-rated.txt")) if pair[1] <= 7.4]
    assert_agrees(puzzles)
    for givens, _ in puzzles:
        assert_sound(climb(givens).steps, solution_of(givens))


def test_every_path_is_full_and_never_strikes_the_solution():
    for givens, _ in RATED:
        path = climb(givens)
        assert path.solved
        assert_sound(path.steps, solution_of(givens))
        assert sum(len(step.placements) for step in path.steps) == givens.count(None)


def test_rate_gives_the_rating_of_the_path_or_none_past_the_cap():
    for givens, _ in RATED[::2]:
        rating = climb(givens).rating
        assert rate(LADDER, givens, rating) == rating
        assert rate(LADDER, givens, rating - 0.1) is None
    for givens, _ in RATED[1::6]:
        assert rate(LADDER, givens) == climb(givens).rating


def disguise(givens, rng):
    """Relabelled, with bands, stacks and their lines shuffled, and perhaps mirrored in the diagonal."""
    rows, columns = (
        [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    labels = dict(enumerate(rng.sample(range(1, 10), 9), 1))
    down, across = rng.choice([(9, 1), (1, 9)])
    return tuple(labels.get(givens[row * down + column * across]) for row in rows for column in columns)


def test_a_disguise_never_changes_the_rating():
    rng = Random(1)
    for givens in rated(1.0, 4.4)[::3] + rated(4.5, 7.4):
        assert rate(LADDER, disguise(givens, rng)) == climb(givens).rating


def test_a_capped_climb_stops_at_the_cap():
    path = LADDER.climb(rated(4.2)[0], 4.0)
    assert not path.solved
    assert path.steps
    assert path.rating <= 4.0


def test_finishes_follows_the_cap_and_assumes_no_single_solution():
    for givens in rated(1.2, 4.4)[::3]:
        rating = climb(givens).rating
        assert LADDER.finishes(givens, rating)
        assert not LADDER.finishes(givens, rating - 0.1)
    assert not any(LADDER.finishes(givens, 4.5) for givens in rated(4.5))


def test_without_uniqueness_no_step_assumes_it():
    ladder = Ladder(CLASSIC, uniqueness=False)
    for givens in rated(4.5)[:3] + rated(5.6)[:3]:
        path = ladder.climb(givens)
        assert path.solved
        assert not {step.technique for step in path.steps} & {"unique-rectangle", "unique-loop", "bug"}


def test_needs():
    assert all(LADDER.needs(givens, "x-wing") for givens in rated(3.2))
    assert not any(LADDER.needs(givens, "x-wing") for givens in rated(3.0))
    # A harder puzzle sticks at 3.2 with or without an X-wing, but needs one only if its path has one.
    assert not all(LADDER.needs(givens, "x-wing") for givens in rated(4.2))
    with pytest.raises(SettingError, match='Did you mean "x-wing"'):
        LADDER.needs(RATED[0][0], "xwing")


@pytest.mark.parametrize("givens", [TWO_SOLUTIONS, (None,) * 81, (1, 1, *[None] * 79)])
def test_a_broken_puzzle_is_never_finished(givens):
    assert not LADDER.climb(givens).solved
    assert not LADDER.finishes(givens, 99)
    assert rate(LADDER, givens) is None


def test_a_full_grid_takes_no_step():
    solution = solution_of(RATED[0][0])
    path = LADDER.climb(solution)
    assert (path.steps, path.solved, path.rating) == ((), True, 1.0)
    assert rate(LADDER, solution) == rate(LADDER, (None, *solution[1:])) == 1.0


@pytest.mark.parametrize("name", ODD_BOARDS)
def test_other_boards_get_full_and_sound_paths(name):
    board = odd_board(name)
    ladder = Ladder(board)
    for seed in range(1 if name in ("x", "windoku", "twins") else 15):
        givens, solution = random_puzzle(board, seed)
        path = ladder.climb(givens)
        assert path.solved
        assert_sound(path.steps, solution)
        assert rate(ladder, givens, 7.4) == (path.rating if path.rating <= 7.4 else None)


@pytest.mark.parametrize(("size", "cap"), [(12, 7.4), (16, 4.0)])
def test_what_the_ladder_finishes_has_one_solution(size, cap):
    ladder = Ladder(classic_board(size))
    givens, solution = random_puzzle(ladder.board, 1, lambda givens: ladder.finishes(givens, cap))
    assert prove(ladder.board, givens) == [solution]
    assert_sound(ladder.climb(givens).steps, solution)


def test_techniques_are_in_order_of_rating():
    ratings = [technique.rating for technique in TECHNIQUES]
    assert ratings == sorted(ratings)

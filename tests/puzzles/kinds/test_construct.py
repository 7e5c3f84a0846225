from itertools import permutations
from random import Random

import pytest

from bookgen.model.errors import BookgenError
from bookgen.puzzles.kinds.magic.methods import construct, general, progression
from bookgen.puzzles.kinds.magic.square import arrangements, is_magic, usual_sum
from bookgen.puzzles.kinds.magic.vary import random_square
from tests.support.magic import magic_sum


@pytest.mark.parametrize("order", range(3, 31))
def test_every_order_has_a_square_of_the_numbers_from_one(order):
    square = construct(order)
    assert sorted(square) == list(range(1, order**2 + 1))
    assert magic_sum(square) == usual_sum(order) == order * (order**2 + 1) / 2


def test_order_two_has_none():
    assert not any(map(is_magic, permutations(range(1, 5))))
    with pytest.raises(BookgenError, match="begin at order 3"):
        construct(2)


def test_the_eight_arrangements_are_all_the_squares_of_one_to_nine():
    found = {square for square in permutations(range(1, 10)) if sum(square[:3]) == 15 and magic_sum(square)}
    assert len(found) == 8
    assert set(arrangements(construct(3))) == found


def test_squares_of_other_numbers():
    assert magic_sum(progression(construct(4), -7, 3)) == 4 * -7 + 3 * (34 - 4)
    assert general(5, 1, 3) == (8, 1, 6, 3, 5, 7, 4, 9, 2)
    for a in range(1, 9):
        for b in range(a + 1, 12):
            assert magic_sum(general(20, a, b)) == (None if b == 2 * a else 60)


@pytest.mark.parametrize("order", [3, 4, 5, 6])
@pytest.mark.parametrize(("lowest", "spare"), [(1, 0), (-20, 25), (-999, 1900)])
def test_random_squares_are_magic_within_their_range_and_vary(order, lowest, spare):
    highest = lowest + order**2 - 1 + spare
    squares = [random_square(order, lowest, highest, Random(seed)) for seed in range(15)]
    assert all(magic_sum(s) is not None and lowest <= min(s) and max(s) <= highest for s in squares)
    assert len({min(arrangements(square)) for square in squares}) >= (8 if spare or order > 3 else 1)

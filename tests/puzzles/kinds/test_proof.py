from random import Random

import pytest

from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds.magic import KIND, proof
from bookgen.puzzles.kinds.magic.methods import construct, general
from bookgen.puzzles.kinds.magic.proof import completions
from bookgen.puzzles.kinds.magic.square import arrangements
from tests.support.magic import magic_sum


def problem(size, givens, **rules):
    cells = tuple(givens.get(cell) for cell in range(size**2))
    return Problem(kind="magic", size=size, givens=cells, rules=FrozenMap(rules))


def test_one_to_nine_has_eight_squares():
    assert len(completions(problem(3, {}, numbers=list(range(1, 10))), 100)) == 8


def test_one_to_sixteen_has_7040_squares_and_880_up_to_symmetry(monkeypatch):
    """Some arrangement of every square has its 1 in one of three cells."""
    monkeypatch.setattr(proof, "MOST_TRIES", 10**7)
    problems = [problem(4, {cell: 1}, numbers=list(range(1, 17))) for cell in (0, 1, 5)]
    classes = {frozenset(arrangements(square)) for each in problems for square in completions(each, 10**4)}
    assert (len(classes), len(frozenset().union(*classes))) == (880, 7040)


def test_what_is_unique_with_the_set_printed_is_not_without_it():
    givens = {0: 8, 1: 1}
    assert completions(problem(3, givens, numbers=list(range(1, 10)))) == [construct(3)]
    assert completions(problem(3, givens, sum=15)) == [construct(3)]
    assert len(completions(problem(3, givens))) == 2


@pytest.mark.parametrize(
    ("givens", "rules"),
    [
        ({}, {"sum": 16}),  # the centre would be a third of 16
        ({0: 5}, {"sum": 15}),  # the centre would be 5 as well
        ({0: 9}, {"numbers": list(range(1, 10))}),
        ({0: 1, 1: 2, 2: 3}, {"sum": 15}),
        ({0: 4, 5: 4}, {}),
        ({0: 8, 1: 1, 2: 6}, {"numbers": [1, 2, 3, 4, 5, 6, 7, 8, 10]}),
    ],
)
def test_squares_that_cannot_be_finished(givens, rules):
    assert completions(problem(3, givens, **rules)) == KIND.solutions(problem(3, givens, **rules)) == []


@pytest.mark.parametrize(("order", "most"), [(3, 7), (4, 9), (5, 11), (6, 13)])
def test_the_lines_fix_no_more_blanks_than_their_rank(order, most):
    rng, square = Random(order), construct(order)

    def counts(blanks, tries):
        for _ in range(tries):
            kept = rng.sample(range(order**2), order**2 - blanks)
            found = completions(problem(order, {cell: square[cell] for cell in kept}, sum=magic_sum(square)))
            assert all(magic_sum(each) == magic_sum(square) for each in found)
            assert all(each[cell] == square[cell] for each in found for cell in kept)
            yield len(set(found))

    assert 1 in counts(most, 500)
    assert set(counts(most + 1, 30)) == {2}


def test_both_solvers_agree_with_a_list_of_all_small_squares():
    steps = range(-12, 13)
    every = [general(c, a, b) for c in steps for a in steps for b in steps]
    every = [square for square in every if len(set(square)) == 9]
    rng = Random(1)
    for _ in range(150):
        square = general(rng.randint(-2, 2), *rng.choice([(1, 3), (2, 3), (-1, 4)]))
        givens = {cell: square[cell] for cell in rng.sample(range(9), rng.randint(3, 8))}
        givens[min(givens)] += rng.choice([0, 0, 1])
        fits = [each for each in every if all(each[cell] == number for cell, number in givens.items())]
        for found in (KIND.prove(problem(3, givens)), KIND.solutions(problem(3, givens))):
            assert len(found) == 2 if len(fits) > 1 else found == fits


def test_a_search_through_a_set_is_bounded(monkeypatch):
    monkeypatch.setattr(proof, "MOST_TRIES", 50)
    with pytest.raises(BookgenError, match="too few givens"):
        completions(problem(6, {}, numbers=list(range(1, 37))))

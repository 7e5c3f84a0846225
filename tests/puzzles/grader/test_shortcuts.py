"""What only saves time must change no step."""

from itertools import combinations
from random import Random

import pytest

from bookgen.puzzles.grader import singles
from bookgen.puzzles.grader.packing import union
from bookgen.puzzles.grader.sieve import may_have_set
from bookgen.puzzles.kinds import kind_named
from tests.support.making import made


def has_set(table):
    rows = [marks for marks in table if marks]
    sets = ((size, union(some)) for size in range(1, 8) for some in combinations(rows, size))
    return any(
        columns.bit_count() == size and sum(bool(marks & columns) for marks in rows) > size
        for size, columns in sets
    )


def test_the_sieve_stops_just_the_tables_without_a_set():
    rng, answers = Random(1), []
    for _ in range(400):
        columns = rng.sample(range(9), rng.randint(3, 9))
        rows = [
            union(
                1 << each for each in [own, *rng.sample([c for c in columns if c != own], rng.randint(1, 2))]
            )
            for own in columns
        ]
        table = tuple(rng.sample(rows + [0] * (9 - len(rows)), 9))
        answers.append(has_set(table))
        assert may_have_set(table) == answers[-1]
    assert 50 < sum(answers) < 350


@pytest.mark.parametrize(
    ("name", "size", "level"),
    [("classic", 9, "expert"), ("classic", 16, "medium"), ("latin", 7, "hard"), ("thermo", 9, "medium")],
)
def test_a_run_of_singles_is_the_path_that_the_ladder_would_take(name, size, level, monkeypatch):
    puzzle = made(level, kind=name, size=size)
    ladder, caps = kind_named(name).ladder(puzzle), (1.0, 1.2, 1.5, None)
    quick = [ladder.climb(puzzle.givens, cap) for cap in caps]
    monkeypatch.setattr(singles, "scan", lambda *_: [])
    assert quick == [ladder.climb(puzzle.givens, cap) for cap in caps]

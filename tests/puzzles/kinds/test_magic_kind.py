import re
from dataclasses import replace
from random import Random

import pytest

from bookgen.locales import Words, languages
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.model.marks import Note
from bookgen.model.puzzle import Problem
from bookgen.model.request import Request
from bookgen.model.symbols import Symbols
from bookgen.puzzles.grader.explain import explain
from bookgen.puzzles.kinds.magic import KIND
from tests.support.magic import lines_of, magic_sum

EVERY = [(size, level) for size in KIND.sizes for level in KIND.levels(size)]


def made(size, level, numbers=None, count=8):
    request = KIND.normalise(Request(kind="magic", size=size, level=level, numbers=numbers))
    return request, [KIND.make(request, Random(turn), turn) for turn in range(count)]


def falls_one_line_at_a_time(puzzle):
    known = {cell for cell, given in enumerate(puzzle.givens) if given is not None}
    lines = [set(line) for line in lines_of(range(puzzle.size**2))]
    if "sum" not in puzzle.rules and not any(line <= known for line in lines):
        return False
    while nearly := [line for line in lines if len(line - known) == 1]:
        known |= nearly[0]
    return len(known) == puzzle.size**2


@pytest.mark.parametrize("numbers", [None, (-18, 17)])
@pytest.mark.parametrize(("size", "level"), EVERY)
def test_each_square_has_one_completion_and_keeps_its_levels_promise(size, level, numbers):
    request, puzzles = made(size, level, numbers)
    for puzzle in puzzles:
        printed = Problem(kind="magic", size=size, givens=puzzle.givens, rules=puzzle.rules)
        KIND.check(printed)
        assert magic_sum(puzzle.solution) == puzzle.rules.get("sum", sum(puzzle.solution[:size]))
        assert request.numbers[0] <= min(puzzle.solution) < max(puzzle.solution) <= request.numbers[1]
        assert numbers is None or min(puzzle.solution) < 0
        assert KIND.prove(printed) == KIND.solutions(printed) == [puzzle.solution]
        assert KIND.grade(printed) == puzzle
        assert (puzzle.level, puzzle.rating) == (level, None)
        assert falls_one_line_at_a_time(puzzle) == (level is not Level.HARD)
        assert level is Level.HARD or ("sum" in puzzle.rules) == (level is Level.EASY)
        assert "magic-algebra" not in puzzle.techniques
        placed = dict(placement for step in KIND.path(printed) for placement in step.placements)
        assert tuple(placed.get(cell, given) for cell, given in enumerate(puzzle.givens)) == puzzle.solution
        assert set(puzzle.rules) <= set(KIND.blank(request).rules)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)


@pytest.mark.parametrize("size", KIND.sizes)
def test_each_level_takes_longer_than_the_last(size):
    easy, medium, hard = (sum(p.effort for p in made(size, level)[1]) for level in KIND.levels(size))
    assert easy < medium < hard


def test_all_that_a_square_relies_on_is_printed():
    crossing, listed = made(3, Level.HARD, count=2)[1]
    assert KIND.marks(crossing) == ()
    assert KIND.marks(listed) == (
        Note("note.sum", (magic_sum(listed.solution),)),
        Note("note.numbers", tuple(sorted(listed.solution))),
    )


def test_a_square_beyond_the_ladder_still_has_a_path():
    puzzle = KIND.grade(Problem(kind="magic", size=3, givens=(8, None, 6, *[None] * 5, 2)))
    assert (puzzle.solution, puzzle.level) == ((8, 1, 6, 3, 5, 7, 4, 9, 2), Level.HARD)
    puzzle = KIND.grade(Problem(kind="magic", size=3, givens=(8, None, None, None, None, 7, None, 9, 2)))
    assert puzzle.solution == (8, 1, 6, 3, 5, 7, 4, 9, 2)
    puzzle = KIND.grade(Problem(kind="magic", size=3, givens=(8, 1, *[None] * 3, 7, *[None] * 3)))
    assert "magic-algebra" in puzzle.techniques


@pytest.mark.parametrize("size", KIND.sizes)
def test_the_example_is_a_puzzle(size):
    assert KIND.prove(KIND.example(size)) == [KIND.example(size).solution]


@pytest.mark.parametrize(
    ("settings", "key", "message"),
    [
        ({"size": 4, "numbers": (1, 15)}, "numbers", "needs 16 different numbers.* at least 1 to 16"),
        ({"numbers": (9, 1)}, "numbers", "has 0"),
        ({"numbers": (1, 5000)}, "numbers", "-999 to 999"),
        ({"size": 2}, "size", "3, 4, 5 or 6"),
        ({"level": Level.EXPERT}, "level", "easy, medium or hard"),
        ({"rating": (1.0, 2.0)}, "rating", "Use level"),
        ({"symmetry": "mirror"}, "symmetry", "no symmetry"),
    ],
)
def test_what_cannot_be_made_is_refused_at_once(settings, key, message):
    with pytest.raises(SettingError, match=message) as caught:
        KIND.normalise(Request(kind="magic", **settings))
    assert caught.value.setting == key


@pytest.mark.parametrize(
    "change",
    [
        {"size": 4},
        {"givens": ("1",) * 9},
        {"rules": FrozenMap({"sum": "15"})},
        {"rules": FrozenMap({"numbers": [1] * 9})},
        {"rules": FrozenMap({"numbers": 9})},
        {"rules": FrozenMap({"cages": []})},
    ],
)
def test_a_malformed_record_is_refused(change):
    with pytest.raises(BookgenError):
        KIND.check(replace(KIND.example(3), **change))


@pytest.mark.parametrize("language", languages())
def test_every_level_has_its_promise(language):
    assert all(KIND.promise(size, level).key in Words(language) for size, level in EVERY)


@pytest.mark.parametrize("language", languages())
def test_every_technique_is_put_into_words(language):
    lone = Problem(
        kind="magic", size=3, givens=(8, 1, *[None] * 7), rules=FrozenMap({"numbers": [*range(1, 10)]})
    )
    steps = [step for problem in (lone, *made(3, Level.HARD)[1]) for step in KIND.path(problem)]
    steps += KIND.path(Problem(kind="magic", size=3, givens=(8, 1, *[None] * 3, 7, *[None] * 3)))
    said = {
        step.technique: explain(step, KIND.board(3), Words(language), Symbols()) for step in reversed(steps)
    }
    assert len(said) == 6
    assert not any("{" in sentence for sentence in said.values())
    assert re.findall(r"\d+", said["magic-share"]) == ["45", "15"]
    assert re.findall(r"\b\d+", said["magic-line"]) == ["1", "9", "15", "6"]

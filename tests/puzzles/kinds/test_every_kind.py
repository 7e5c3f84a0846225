"""Every kind, size and level against checkers/<kind>.py, whose `check(puzzle)` knows only the rules."""

from importlib import import_module

import pytest

from bookgen.locales import languages, phrases
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import NAMES, kind_named
from tests.support.making import made, request
from tests.support.programs import ROOT

KINDS = [kind_named(name) for name in NAMES]
BOARDS = [(kind.name, size) for kind in KINDS for size in kind.sizes]
CASES = [(name, size, str(level)) for name, size in BOARDS for level in kind_named(name).levels(size)]


def check(puzzle):
    import_module(f"tests.puzzles.kinds.checkers.{puzzle.kind.replace('-', '_')}").check(puzzle)


def test_every_kind_has_a_checker():
    assert {
        path.stem.replace("_", "-") for path in (ROOT / "tests/puzzles/kinds/checkers").glob("*.py")
    } == set(NAMES)


@pytest.mark.parametrize(("name", "size", "level"), CASES)
def test_a_puzzle_keeps_its_rules_and_its_level(name, size, level):
    kind, puzzle = kind_named(name), made(level, kind=name, size=size)
    check(puzzle)
    assert (puzzle.kind, puzzle.size, puzzle.level) == (name, size, level)
    assert all(given in (None, digit) for given, digit in zip(puzzle.givens, puzzle.solution, strict=True))

    printed = Problem(kind=name, size=size, givens=puzzle.givens, rules=puzzle.rules)
    kind.check(printed)
    assert kind.solutions(printed) == [puzzle.solution]
    assert kind.grade(printed) == puzzle
    for step in kind.path(printed):
        assert all(puzzle.solution[cell] == digit for cell, digit in step.placements)
        assert all(puzzle.solution[cell] != digit for cell, digit in step.removals)


@pytest.mark.parametrize(("name", "size"), BOARDS)
def test_a_board_has_its_words_example_and_stand_in(name, size):
    kind = kind_named(name)
    levels = kind.levels(size)
    assert levels[:3] == ("easy", "medium", "hard")
    for language in languages():
        keys = {
            f"kind.{name}.name",
            f"kind.{name}.rules",
            *(kind.promise(size, level).key for level in levels),
        }
        assert keys <= phrases(language).keys()
    check(kind.example(size))
    blank = kind.blank(kind.normalise(request("easy", kind=name, size=size)))
    assert len(blank.givens) == len(kind.board(size, blank.rules).cells)

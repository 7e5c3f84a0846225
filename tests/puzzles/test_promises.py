"""Each level's promise is true of the puzzles that are made at it, and says something of them."""

from dataclasses import replace
from functools import cache

import pytest

from bookgen.locales import Words, languages, phrases
from bookgen.model.frozen import FrozenMap
from bookgen.model.level import Level
from bookgen.model.puzzle import Problem
from bookgen.model.record import Origin
from bookgen.puzzles.kinds import NAMES, kind_named
from bookgen.store.grades import check_level, check_request, check_techniques
from tests.support.making import made, problem, request
from tests.support.sentences import Reader

EVERY = [
    (name, size, level)
    for name in NAMES
    for size in kind_named(name).sizes
    for level in kind_named(name).levels(size)
]
made_once = cache(made)


def is_quick(name, size, level):
    return size <= 6 or (size == 9 and (level.rank < 2 or name == "classic"))


def singles_finish(puzzle, types=None, naked=True):
    """By the rules alone: a digit with one place in a house of these types, or a cell with one digit."""
    board = kind_named(puzzle.kind).board(puzzle.size, puzzle.rules)
    grid = Reader(puzzle, board, "en", [])
    houses = [house.cells for house in board.houses if types is None or house.type in types]
    while empty := grid.empty(board.cells):
        places = (
            (grid.places(house, digit), digit) for house in houses for digit in grid.pooled(grid.empty(house))
        )
        singles = {(min(cells), digit) for cells, digit in places if len(cells) == 1}
        singles |= {(cell, min(grid.can[cell])) for cell in empty if naked and len(grid.can[cell]) == 1}
        if not singles:
            return False
        for single in singles:
            grid.place(*single)
    return True


#: What the sentences say, where houses are the only rule.
SAYS = {
    "promise.easy": lambda p: singles_finish(p, ["box"], naked=False),
    "promise.star.easy": lambda p: singles_finish(p, ["box"], naked=False),
    "promise.jigsaw.easy": lambda p: singles_finish(p, ["region"], naked=False),
    "promise.latin.easy": lambda p: singles_finish(p, naked=False),
    "promise.small.easy": lambda p: (
        singles_finish(p, naked=False) and p.givens.count(None) <= 0.52 * len(p.givens)
    ),
    "promise.small.medium": singles_finish,
    "promise.small.hard": lambda p: singles_finish(p) and p.givens.count(None) >= 0.6 * len(p.givens),
    "promise.medium": singles_finish,
}


@pytest.mark.parametrize(
    ("name", "size", "level"),
    [each if is_quick(*each) else pytest.param(*each, marks=pytest.mark.thorough) for each in EVERY],
)
def test_a_made_puzzle_keeps_its_promise_and_is_kept(name, size, level):
    kind, puzzle = kind_named(name), made_once(level, kind=name, size=size)
    promise = kind.promise(size, level)
    assert kind.promise_over(size, level, [puzzle]) == promise
    if promise.key in SAYS:
        assert SAYS[promise.key](puzzle)
    elif level.rank >= Level.HARD.rank and name != "magic":
        assert not singles_finish(puzzle)
    if level.rank >= Level.HARD.rank:
        assert not promise.holds(kind, made_once(Level.EASY, kind=name, size=size))
    if level is not Level.EASY:
        assert not kind.promise(size, Level.EASY).holds(kind, puzzle)
    check_level(puzzle)
    check_techniques(puzzle)
    check_request(puzzle, Origin(kind.normalise(request(level, kind=name, size=size))))


def test_the_claims_agree_with_the_rules_on_puzzles_that_nobody_chose():
    kind, verdicts = kind_named("classic"), set()
    for slot in range(8):
        hard = made("hard", slot)
        for extra in (0, 3, 6, 9, 12):
            filled = [cell for cell, given in enumerate(hard.givens) if given is None][::3][:extra]
            givens = tuple(hard.solution[c] if c in filled else given for c, given in enumerate(hard.givens))
            puzzle = kind.grade(replace(hard, givens=givens))
            for level in (Level.EASY, Level.MEDIUM):
                promise = kind.promise(9, level)
                assert promise.holds(kind, puzzle) == SAYS[promise.key](puzzle)
                verdicts.add((level, promise.holds(kind, puzzle)))
    assert len(verdicts) == 4


def plainer(name, stated):
    kind = kind_named(name)
    puzzle = kind.grade(stated)
    return puzzle.level, kind.promise_over(puzzle.size, puzzle.level, [puzzle]).key


def test_other_peoples_puzzles_get_words_that_are_true_of_them():
    pair = problem(".8271....5...9...2......6...2.67.4...4.5...61......7........8.5..1..8......26.1.7")
    assert plainer("classic", pair) == ("medium", "promise.any.direct")
    killer = made("easy", kind="killer")
    assert not kind_named("killer").promise(9, Level.MEDIUM).holds(kind_named("killer"), killer)
    square = Problem(kind="magic", size=3, givens=(2, 7, *[None] * 7), rules=FrozenMap({"sum": 15}))
    assert plainer("magic", square) == ("hard", "promise.any.logic")


@pytest.mark.parametrize("language", languages())
def test_every_sentence_that_is_a_levels_promise_has_a_predicate(language):
    promises = {each for name, size, level in EVERY for each in kind_named(name).promises(size, level)}
    sentences = {key for key in phrases(language) if "promise." in key and not key.startswith("book.")}
    assert {promise.key for promise in promises} == {key.removeprefix("children.") for key in sentences}
    assert {promise.key for promise in promises if not promise.claims} == {"promise.any.logic"}
    assert all(promise.worded(Words(language)) for promise in promises)

"""Hints. Their reasoning is replayed with nothing but what the player can see and has been told."""

import json
import re
from collections import Counter

import pytest

from bookgen.locales import Words
from bookgen.model.puzzle import Problem
from bookgen.puzzles.kinds import NAMES, kind_named
from tests.play.hint_reading import PLAY, Follower
from tests.support.browser import puzzle, record

#: Published by Arto Inkala in 2012. It takes suppositions within suppositions.
EXTREME = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"


def follow(show, made, games, language="en", seed=1):
    """Each game is how many right entries the player starts with, and the chance of one more after a hint."""
    player = show([record(made)], words=Words(language))
    keys = [str(number) for number in made.solution]
    counts = Counter()
    for game in json.loads(player.page.evaluate(PLAY, {"games": games, "solution": keys, "seed": seed})):
        assert game["solved"]
        found = Follower(made, language).follow(game["hints"])
        longest = max(counts.pop("longest", 0), found.pop("longest", 0))
        counts += found + Counter(longest=longest)
    return counts


def hardest(name):
    """A hard samurai is slow to make, and has no sort of step that the classic lacks."""
    return "easy" if name == "samurai" else "hard"


@pytest.mark.parametrize("name", NAMES)
def test_every_hint_is_true_of_the_board_as_shown(show, name):
    made = puzzle(name, hardest(name))
    assert follow(show, made, [[min(5, made.size // 2), 0.3]])["hints"]


@pytest.mark.thorough
@pytest.mark.parametrize("name", NAMES)
def test_hints_alone_never_set_anything_aside(show, name):
    counts = follow(show, puzzle(name, hardest(name)), [[0, 0]], "es")
    assert counts["hints"] > 0 == counts["aside"]


def test_a_spanish_hint_contracts_the_article_of_a_box(show):
    made = puzzle("classic", "hard")
    player = show([record(made)], words=Words("es"))
    keys = [str(number) for number in made.solution]
    (game,) = json.loads(player.page.evaluate(PLAY, {"games": [[0, 0]], "solution": keys, "seed": 1}))
    said = " ".join(hint["text"] for hint in game["hints"])
    assert "del recuadro" in said and not re.search(r"\bde el\b", said)


@pytest.mark.parametrize("slot", [0, *(pytest.param(slot, marks=pytest.mark.thorough) for slot in (1, 2, 3))])
def test_the_hardest_hints_are_true_whatever_has_been_entered(show, slot):
    assert follow(show, puzzle("classic", "diabolical", slot), [[0, 0], [1, 0.1], [3, 0], [5, 0]])["hard"]


@pytest.mark.thorough
def test_a_long_argument_comes_a_link_at_a_time(show):
    givens = tuple(int(digit) or None for digit in EXTREME)
    counts = follow(
        show, kind_named("classic").grade(Problem(kind="classic", size=9, givens=givens)), [[0, 0]]
    )
    assert counts["long"] > 0
    assert counts["longest"] < 400


def test_a_line_that_lacks_one_number_comes_first(show):
    made = puzzle("magic", "easy", size=4)
    for line in (range(0, 16, 5), range(3, 13, 3), *(range(column, 16, 4) for column in range(4))):
        player = show([record(made)])
        for cell in [cell for cell in line if made.givens[cell] is None][1:]:
            player.type(cell, made.solution[cell])
        player.press("Hint")
        assert "The other numbers in" in player.status


def test_a_mistake_comes_first(show):
    made = puzzle()
    player = show([record(made)])
    cell = player.empty()[-1]
    player.type(cell, made.solution[cell] % 9 + 1)
    player.keys("?")
    assert player.status.startswith("A mistake. The")
    assert f"row {cell // 9 + 1}, column {cell % 9 + 1} is wrong" in player.status
    assert player.dashed() == [cell]
    player.press("Remove it")
    assert player.numbers() == list(made.givens)


def test_a_hint_gives_a_reason_and_moves_on_once_it_is_used(show):
    made = puzzle()
    player = show([record(made)])
    for _ in range(2):
        player.press("Hint")
        row, column = map(int, re.search(r"R(\d)C(\d)", player.status).groups())
        cell = row * 9 + column - 10
        assert player.numbers()[cell] is None
        player.keys(str(made.solution[cell]))
        assert player.numbers()[cell] == made.solution[cell]


def test_strikes_outlast_a_hint_and_go_with_the_answers(show):
    player = show([record(puzzle("killer", "hard"))])
    while "Strike" not in player.status:
        player.press("Write it in" if "Write" in player.page.inner_text("#hint") else "Hint")
    said = player.status
    player.press("Check")
    struck = [name for name in player.names if "struck out" in name]
    assert len(struck) == player.page.locator(".marks:has(.kept)").count() > 0
    player.press("Clear my answers")
    assert not any("struck out" in name for name in player.names)
    player.press("Undo")
    assert [name for name in player.names if "struck out" in name] == struck
    player.press("Hint")
    assert player.status != said

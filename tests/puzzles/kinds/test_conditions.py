import pytest

from bookgen.model.errors import SettingError
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.kinds.classic import Classic
from bookgen.puzzles.making.batch import OrderError
from tests.support.making import count_givens, made, request


@pytest.mark.parametrize(
    ("conditions", "key", "message"),
    [
        ({}, "level", "no level, rating, givens, minutes or needs"),
        ({"level": "easy", "size": 10}, "size", "4, 6, 8, 9, 12, 16, 25"),
        ({"level": "expert", "size": 25}, "level", "easy, medium, hard"),
        ({"level": "easy", "kind": "star", "symmetry": "mirror"}, "symmetry", "rotate180, none"),
        ({"level": "easy", "symmetry": "miror"}, "symmetry", 'Did you mean "mirror"'),
        ({"level": "easy", "numbers": (1, 9)}, "numbers", "kind: magic"),
        ({"level": "easy", "rating": (3.0, 3.4)}, "rating", "1.0 to 1.2"),
        ({"rating": (1.3, 1.4)}, "rating", "no such puzzle"),
        ({"rating": (2.1, 2.2)}, "rating", "no such puzzle"),
        ({"rating": (9.1, 9.5)}, "rating", "1.0 to 9.0"),
        ({"rating": (8.8, 9.0)}, "rating", "such as to 8.0-9.0"),
        ({"kind": "x", "rating": (8.0, 9.0)}, "rating", "1.0 to 7.4"),
        ({"minutes": (60, 90)}, "minutes", "within 2.4 to 30"),
        ({"kind": "killer", "minutes": (20, 25)}, "minutes", "within 11 to 15, 30 to 64"),
        ({"level": "easy", "minutes": (12, 18)}, "minutes", "2.4 to 4.2 minutes, not 12 to 18"),
        ({"rating": (8.0, 9.0), "minutes": (2, 5)}, "minutes", "remove another condition"),
        ({"size": 4, "minutes": (1, 2)}, "minutes", "Use level"),
        ({"kind": "magic", "minutes": (1, 2)}, "minutes", "Use level"),
        ({"rating": (3.4, 3.0)}, "rating", "backwards"),
        ({"needs": "xwing"}, "needs", 'Did you mean "x-wing"'),
        ({"needs": "leftovers"}, "needs", "unknown technique"),
        ({"needs": "pointing", "kind": "latin"}, "needs", "unknown technique"),
        ({"needs": "x-wing", "level": "medium"}, "needs", "naked-single"),
        ({"needs": "x-wing", "size": 4}, "needs", "go up to 2.3"),
        ({"needs": "trial-and-error"}, "needs", "go up to 7.4"),
        ({"givens": (10, 16)}, "givens", "17 to 80"),
        ({"givens": (81, 90)}, "givens", "17 to 80"),
        ({"givens": (38, 39), "symmetry": "rotate90"}, "givens", "rotate90"),
        ({"givens": (20, 22), "size": 6, "level": "hard"}, "givens", "givens set the level"),
        ({"givens": (10, 12), "size": 6, "level": "easy"}, "givens", "givens set the level"),
    ],
)
def test_what_cannot_be_is_refused_at_once(conditions, key, message):
    asked = request(**conditions)
    with pytest.raises(SettingError, match=message) as caught:
        kind_named(asked.kind).normalise(asked)
    assert caught.value.setting == key


def test_normalising_fills_in_defaults_and_then_changes_nothing():
    normal = Classic().normalise(request(needs="Naked Pair", rating=(3, 4)))
    assert normal == request(size=9, symmetry="rotate180", needs="naked-pair", rating=(3.0, 4.0))
    assert Classic().normalise(normal) == normal


@pytest.mark.parametrize("rating", [(1.5, 1.5), (2.0, 2.0), (2.3, 2.6), (3.0, 3.4), (4.4, 4.5), (7.0, 7.4)])
def test_by_rating(rating):
    assert all(rating[0] <= made(rating=rating, slot=slot).rating <= rating[1] for slot in range(2))


@pytest.mark.parametrize(
    ("level", "givens"), [(None, (21, 22)), (None, (60, 60)), ("easy", (30, 31)), ("hard", (34, 36))]
)
def test_by_givens(level, givens):
    puzzle = made(level, givens=givens)
    assert givens[0] <= count_givens(puzzle) <= givens[1]
    assert level in (None, puzzle.level)


@pytest.mark.parametrize(("technique", "rating"), [("naked-pair", 3.0), ("x-wing", 3.2), ("xy-wing", 4.2)])
def test_by_technique(technique, rating):
    puzzle = made(needs=technique)
    ladder, _ = Classic().ladder_and_rule(9, puzzle.rules)
    assert (puzzle.rating, technique in puzzle.techniques) == (rating, True)
    assert not ladder.climb(puzzle.givens, rating, without=[technique]).solved


def test_a_hopeless_request_ends_and_says_how_near_it_came(monkeypatch):
    monkeypatch.setattr(Classic, "tries", lambda self, target: 3)
    with pytest.raises(OrderError, match=r"3 tries .* givens 17 to 18.* nearest was .* with \d+ givens"):
        made("hard", givens=(17, 18))


@pytest.mark.parametrize(("name", "size"), [("classic", 4), ("latin", 3), ("latin", 4), ("jigsaw", 5)])
def test_a_small_board_has_every_symmetry_that_it_does_not_refuse(name, size):
    kind = kind_named(name)
    for band in kind.bands(size):
        for symmetry in kind.symmetries:
            if symmetry in band.lacks:
                with pytest.raises(OrderError, match=f"has no {symmetry} symmetry. Use one of: rotate180"):
                    made(band.level, kind=name, size=size, symmetry=symmetry)
            else:
                assert made(band.level, kind=name, size=size, symmetry=symmetry).level == band.level

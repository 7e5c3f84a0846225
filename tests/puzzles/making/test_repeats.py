from dataclasses import replace
from random import Random

from bookgen.model.diagnostics import Place, say
from bookgen.puzzles.kinds.classic import disguise
from bookgen.puzzles.making.repeats import Seen
from tests.support.making import made


def disguised(puzzle, rng):
    rows, columns = (
        [third * 3 + line for third in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
        for _ in "rc"
    )
    across, down = rng.choice([(1, 9), (9, 1)])
    cells = [row * down + column * across for row in rows for column in columns]
    label = {None: None, **dict(enumerate(rng.sample(range(1, 10), 9), 1))}
    givens, solution = (
        tuple(label[grid[cell]] for cell in cells) for grid in (puzzle.givens, puzzle.solution)
    )
    return replace(puzzle, givens=givens, solution=solution)


def seen(*puzzles):
    known = Seen()
    for number, puzzle in enumerate(puzzles):
        known.add(puzzle, f"puzzle {number}")
    return known


def one_more_given(puzzle):
    cell = puzzle.givens.index(None)
    return replace(puzzle, givens=(*puzzle.givens[:cell], puzzle.solution[cell], *puzzle.givens[cell + 1 :]))


def test_a_disguise_is_seen_through():
    puzzles = [made(level, slot) for level in ("easy", "hard") for slot in range(5)]
    known, rng = seen(*puzzles), Random(1)
    for number, puzzle in list(enumerate(puzzles)) * 5:
        assert known.clash(disguised(puzzle, rng)) == f"puzzle {number}"
    assert known.clash(made("easy", 99)) is None
    assert known.clash(disguised(one_more_given(puzzles[0]), rng)) is None


def test_a_shared_silhouette_is_not_a_repeat(monkeypatch):
    monkeypatch.setattr(disguise, "silhouette", lambda givens: 0)
    first, second = made("easy", 0), made("easy", 1)
    pattern = tuple(given and digit for given, digit in zip(first.givens, second.solution, strict=True))
    assert seen(first).clash(replace(second, givens=pattern)) is None


def test_the_same_solution_repeats_on_large_boards_only():
    large, small = made("easy", size=8), made("easy", size=6)
    assert seen(large).clash(one_more_given(large)) == "puzzle 0"
    assert seen(small).clash(one_more_given(small)) is None
    assert seen(large, small).clash(small) == "puzzle 1"


def test_an_empty_label_is_still_a_clash():
    known = Seen()
    known.add(made("easy", kind="magic"))
    assert known.clash(made("easy", kind="magic")) == ""


def test_a_copy_is_added_to_alone_and_labels_come_back_as_given(monkeypatch):
    monkeypatch.setattr(disguise, "silhouette", lambda givens: 0)
    first, second, rng = made("easy", 0), made("easy", 1), Random(1)
    place, message = Place("old.txt", 3), say("common.what.level")
    avoided = Seen()
    avoided.add(first, place)
    build = avoided.copy()
    build.add(second, message)
    assert (build.clash(disguised(first, rng)), build.clash(disguised(second, rng))) == (place, message)
    assert avoided.clash(second) is avoided.clash(disguised(second, rng)) is None

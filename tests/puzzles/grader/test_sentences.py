"""Every technique's sentences are read back, in each language, and are true of the board and the answer."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bookgen.locales import Words, phrases
from bookgen.model.frozen import FrozenMap
from bookgen.model.puzzle import Problem
from bookgen.model.symbols import Symbols
from bookgen.puzzles.grader.explain import explain, house_name
from bookgen.puzzles.grader.ladder import Candidates, Contradiction
from bookgen.puzzles.kinds import NAMES, kind_named
from tests.support.making import made, problem
from tests.support.sentences import CLAIMS, READ, Reader
from tests.support.sentences.walk import Walk

#: Puzzles that between them call for every phrase, each with the walk that does so.
CORPUS = Path(__file__).parents[2] / "data" / "every-sentence.jsonl"
TWO_SPARES = "...6.8.71....5..2.......4.6...5..61..25...73..74..9...3.9.......5..1....81.3.2..."
#: Its rows have steps that tie, and the first leaves fewer sums for the second.
TIED_SUMS = ".8.....2...7.2.........9..........5....8.1....9..........2.........8.2...3.....9."


def corpus():
    for row in map(json.loads, CORPUS.read_text(encoding="utf-8").splitlines()):
        givens = problem(row["givens"]).givens if isinstance(row["givens"], str) else tuple(row["givens"])
        stated = Problem(kind=row["kind"], size=row["size"], givens=givens, rules=FrozenMap(row["rules"]))
        yield kind_named(row["kind"]).grade(stated), row["walk"]


def walk_to_no_tiling():
    """Any two neighbours of four cells take the 1–2, but the tray has only one."""
    kind, classic = kind_named("domino"), kind_named("classic")
    square = {20: 1, 21: 2, 29: 2, 30: 1}
    values, *_ = classic.solutions(Problem(kind="classic", size=9, givens=tuple(map(square.get, range(81)))))
    givens = tuple(None if cell in square else digit for cell, digit in enumerate(values))
    full = classic.grade(Problem(kind="classic", size=9, givens=givens))
    rules = FrozenMap({"dominoes": [(1, 2), (3, 4)]})
    walk = Walk(replace(full, kind="domino", givens=givens, rules=rules), READ)
    ladder = kind.ladder(walk.puzzle).for_givens(givens)
    find = next(each.find for each in ladder.techniques if each.name == "dominoes-left")
    with pytest.raises(Contradiction) as broken:
        list(find(Candidates(walk.board, values)))
    readers = walk.readers()
    for reader in readers:
        reader.suppose(20, 1)
        reader.values, reader.can = list(values), [{digit} for digit in values]
    walk.tell(readers, broken.value.step)
    return walk


def test_every_phrase_is_read_and_found_true():
    walks = [getattr(Walk(puzzle, READ), how)() for puzzle, how in corpus()]
    read = {key for walk in (*walks, walk_to_no_tiling()) for key in walk.phrases}
    told = {
        key
        for key in phrases("en")
        if key.startswith("technique.") and not key.endswith((".name", ".lesson"))
    }
    assert read == told
    assert problem(TIED_SUMS).givens in [walk.puzzle.givens for walk in walks]


@pytest.mark.parametrize("name", NAMES)
def test_made_puzzles_are_explained_truly(name):
    Walk(made("medium", kind=name), READ).path()


@pytest.mark.thorough
@pytest.mark.parametrize("name", NAMES)
def test_harder_puzzles_are_explained_truly(name):
    for level in kind_named(name).levels(kind_named(name).default_size)[2:]:
        Walk(made(level, kind=name), READ).path()


def test_a_cell_with_two_spare_candidates_is_said_to_hold_either():
    kind = kind_named("classic")
    puzzle = kind.grade(problem(TWO_SPARES))
    text = explain(kind.path(puzzle)[32], kind.board(9), Words(), Symbols())
    assert puzzle.solution[79] == 6
    assert text.startswith("Without 5 and 6 in R9C8,")
    assert "So that cell is 5 or 6." in text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("R1C1 must be 4: every other digit is ruled out there.", "untrue"),
        ("Strike 6 from R9C8.", "untrue"),
        ("So R9C8 is 5.", "untrue"),
        ("But now no digit fits R1C1.", "untrue"),
        ("R1C1 is surely 4.", "unknown claim"),
        ("Suppose that R9C8 is 5.", "left open"),
        ("Suppose that R9C8 is 5. So the supposition was wrong.", "not been refuted"),
    ],
)
def test_the_reader_believes_nothing(text, complaint):
    kind = kind_named("classic")
    with pytest.raises(AssertionError, match=complaint):
        Reader(kind.grade(problem(TWO_SPARES)), kind.board(9), "en", CLAIMS).read(text)


@pytest.mark.parametrize("name", NAMES)
def test_a_houses_name_means_that_house_and_no_other(name):
    puzzle = kind_named(name).example(kind_named(name).default_size)
    walk = Walk(puzzle, READ)
    for reader in walk.readers():
        for house in walk.board.houses:
            text = house_name(house, walk.board, Words(reader.language))
            assert reader.parse("{house}", "{house}", text).house == set(house.cells)

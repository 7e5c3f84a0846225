import re
from dataclasses import replace

import pytest

from bookgen.locales import Words, languages, phrases
from bookgen.model.step import Step
from bookgen.model.symbols import Symbols
from bookgen.puzzles.grader.explain import Narrator, cell_name, explain, house_name
from bookgen.puzzles.grader.ladder import TECHNIQUES, Ladder
from tests.support.grading import CLASSIC, odd_board, rated

ENGLISH, SPANISH = Words("en"), Words("es")
ROW_1, ROW_2, BOX_1 = CLASSIC.houses[0], CLASSIC.houses[1], CLASSIC.houses[18]
POINTING = Step(
    technique="pointing",
    rating=2.6,
    removals=((4, 7), (8, 7)),
    cells=(0, 2),
    digits=(7,),
    houses=(BOX_1, ROW_1),
)


def say(step, words=ENGLISH, labels=()):
    return explain(step, CLASSIC, words, Symbols("text", labels))


def test_a_step_gives_its_reason_and_its_result():
    assert say(POINTING) == (
        "The 7 of box 1 must go in R1C1 or R1C3, so it is nowhere else in row 1. Strike 7 from R1C5 and R1C9."
    )
    assert say(POINTING, SPANISH) == (
        "En el recuadro 1, el 7 tiene que ir en F1C1 o F1C3, así que no puede estar en el resto "
        "de la fila 1. Tacha 7 en F1C5 y F1C9."
    )


def test_a_chain_is_told_link_by_link():
    chain = ((0, 1), (0, 2), (9, 2), (13, 2))
    step = Step(technique="mixed-chain", rating=7.0, removals=((4, 1),), houses=(ROW_2,), chain=chain)
    assert say(step).startswith(
        "If R1C1 is not 1, it is 2. Then R2C1 is not 2, so the 2 of row 2 is in R2C5."
    )


def test_trial_and_error_shows_the_contradiction():
    forced = Step(technique="naked-single", rating=2.3, placements=((1, 2),), cells=(1,), digits=(2,))
    end = Step(technique="trial-and-error", rating=7.5, variant="no-place", digits=(3,), houses=(ROW_1,))
    step = replace(end, variant="step", removals=((0, 1),), cells=(0,), digits=(1,), trail=(forced, end))
    assert say(step) == (
        "Suppose that R1C1 is 1. Then R1C2 can only be 2. But now 3 has no place in row 1. "
        "So the supposition was wrong. Strike 1 from R1C1."
    )


def test_a_phrase_can_quote_numbers_which_are_never_symbols():
    words = Words("en", {"technique.cage.sum": "{cells_or} {cell2} {number} {digits} {mine} {cell9}"})
    step = Step(technique="cage", rating=2, variant="sum", cells=(0, 1), digits=(1, 2), numbers=(3,))
    assert say(step, words, tuple("ABCDEFGHI")) == "R1C1 or R1C2 R1C2 3 A and B {mine} {cell9}"


class Hidden(Narrator):
    def digit(self, digit):
        return "D"

    def cell(self, cell):
        return "C"

    def house(self, house):
        return "H"


@pytest.fixture(scope="module")
def steps():
    ladder = Ladder(CLASSIC)
    puzzles = rated(1.7, 4.4)[::6] + rated(4.5, 6.5) + rated(6.6, 8.3)[::8]
    found = (step for givens in puzzles for step in ladder.climb(givens).steps)
    return list({(step.technique, step.variant, step.rating): step for step in found}.values())


@pytest.mark.parametrize("language", languages())
def test_every_name_in_every_sentence_is_the_callers(steps, language):
    narrator = Hidden(CLASSIC, Words(language))
    for step in steps:
        assert not re.search(r"[\d{}]", narrator.explain(step)), step


def test_every_technique_has_its_phrases_with_the_same_placeholders_in_each_language():
    for technique in TECHNIQUES:
        prefix = f"technique.{technique.name}."
        keys = {key for key in phrases("en") if key.startswith(prefix)}
        assert keys >= {prefix + part for part in ("name", "step", "lesson")}
        for key in keys:
            wanted = {frozenset(re.findall(r"{\w+}", phrases(code)[key])) for code in languages()}
            assert len(wanted) == 1, key


def test_houses_are_named_so_that_a_reader_can_find_them():
    twins, x, jigsaw = odd_board("twins"), odd_board("x"), odd_board("jigsaw")
    assert cell_name(twins.cells[-1], twins, ENGLISH) == "R12C12"
    assert house_name(twins.houses[-1], twins, ENGLISH) == "box 9 of grid 2"
    assert house_name(x.houses[-1], x, SPANISH) == "la diagonal de F1C9 a F9C1"
    assert house_name(jigsaw.houses[15], jigsaw, ENGLISH) == "the region that holds R1C4"

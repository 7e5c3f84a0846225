"""Hints. Their reasoning is replayed with nothing but what the player can see and has been told."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from bookgen import play as web
from bookgen.locales import Words
from bookgen.model.step import Step
from bookgen.play.page import build_page
from bookgen.puzzles.grader.candidates import Candidates
from bookgen.puzzles.kinds import NAMES, kind_named
from bookgen.puzzles.kinds.domino.digging import DominoLadder
from tests.support.browser import puzzle, record

SUDOKUS = [name for name in NAMES if name != "magic"]
CASES = [
    *((name, "hard", 0) for name in SUDOKUS if name != "samurai"),
    *(("classic", level, slot) for level in ("expert", "diabolical") for slot in range(4)),
]


@pytest.fixture(scope="module")
def hints_for(browser):
    """For each position, the places in the path of the steps that the page's own script would show."""
    folder = Path(web.__file__).parent / "scripts"
    source = "".join((folder / name).read_text(encoding="utf-8") for name in ("puzzle.js", "hint.js"))
    page = browser.new_page()

    def ask(made, positions):
        data = re.search(r'id="data">(.*?)</script>', build_page([record(made)], "", Words()).decode())[1]
        script = f"""positions => {{
            const DATA = {data};
            {source}
            const puzzle = readPuzzle(DATA.puzzles[0]);
            const places = values => nextSteps({{puzzle, values}}).map(step => puzzle.steps.indexOf(step));
            return JSON.stringify(JSON.parse(positions).map(places));
        }}"""
        return json.loads(page.evaluate(script, json.dumps(positions)))

    yield ask
    page.close()


def positions_along(made, path):
    values = list(made.givens)
    for step in path:
        if step.placements:
            yield list(values)
        for cell, digit in step.placements:
            values[cell] = digit


def strike(grid, step):
    grid.apply(Step(technique=step.technique, rating=step.rating, removals=step.removals))


def beaten_by_singles(grid, step):
    """Later steps may have narrowed a pattern to one cell. Its argument holds, but no finder reports it."""
    for house in grid.board.houses:
        for digit in range(1, 10):
            if len(places := grid.places(house, digit)) == 1:
                yield from grid.seen_by_all(places, digit)
    for cell in step.cells:
        if len(digits := grid.candidates(cell)) == 1 and digits[0] in step.digits:
            yield from grid.seen_by_all([cell], digits[0])


@pytest.mark.parametrize(("kind", "level", "slot"), CASES)
def test_each_step_follows_from_the_board_and_the_steps_shown(hints_for, kind, level, slot):
    made = puzzle(kind, level, slot)
    path, (ladder, _) = kind_named(kind).path(made), kind_named(kind).ladder_and_rule(made.size, made.rules)
    if isinstance(ladder, DominoLadder):
        ladder = ladder.for_givens(made.givens)
    finders = {technique.name: technique.find for technique in ladder.techniques}
    positions = list(positions_along(made, path))
    for values, hint in zip(positions, hints_for(made, positions), strict=True):
        grid = Candidates(ladder.board, values)
        for step in (path[place] for place in hint):
            gains = {(c, d) for c, d in (*step.placements, *step.removals) if d in grid.candidates(c)}
            assert gains, "the step has been overtaken"
            for found in finders[step.technique](grid):
                gains -= {*found.placements, *found.removals}
                if not gains:
                    break
            assert not gains - set(beaten_by_singles(grid, step)), step
            strike(grid, step)
        assert path[hint[-1]].placements


def test_a_player_off_the_path_gets_a_digit_that_is_forced(hints_for):
    rng, lengths = Random(1), set()
    for slot in range(4):
        made = puzzle("classic", "diabolical", slot)
        path, board = kind_named(made.kind).path(made), kind_named(made.kind).board(9)
        positions = [
            [
                value or (made.solution[cell] if rng.random() < 0.05 else None)
                for cell, value in enumerate(values)
            ]
            for values in list(positions_along(made, path))[:30] * 2
        ]
        for values, hint in zip(positions, hints_for(made, positions), strict=True):
            *strikes, last = (path[place] for place in hint)
            grid = Candidates(board, values)
            for step in strikes:
                assert any(digit in grid.candidates(cell) for cell, digit in step.removals)
                strike(grid, step)
            ((cell, digit),) = last.placements
            assert values[cell] is None
            if not last.technique.startswith("direct"):
                only_place = any(grid.places(house, digit) == (cell,) for house in last.houses)
                assert only_place or grid.candidates(cell) == (digit,)
            lengths.add(len(hint))
    assert min(lengths) == 1 < max(lengths)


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
    first, second = kind_named(made.kind).path(made)[:2]
    player = show([record(made)])
    for step in (first, second):
        ((cell, digit),) = step.placements
        player.press("Hint")
        assert player.status.startswith(Words()(f"technique.{step.technique}.name"))
        assert f"R{cell // 9 + 1}C{cell % 9 + 1}" in player.status
        assert f"{step.houses[0].type} {step.houses[0].number}" in player.status
        assert player.numbers()[cell] is None
        player.keys(str(digit))
        assert player.numbers()[cell] == digit


def test_a_strike_is_followed_through_to_a_digit(show):
    said = show([record(puzzle("classic", "expert"))]).follow_hints()
    start = next(place for place, text in enumerate(said) if "(step 1 of" in text)
    count = int(re.search(r"step 1 of (\d+)", said[start])[1])
    assert "Strike" in said[start]
    assert f"(step {count} of {count})" in said[start + count - 1]
    assert re.match(r"\d in row", said[start + count])

import subprocess
import sys
from random import Random
from statistics import median

from bookgen.model.boards import classic_board
from bookgen.puzzles.grader.effort import FACTOR, SCARCITY_POWER, STRAIN_POWER, effort
from bookgen.puzzles.grader.ladder import Ladder
from tests.support.grading import CLASSIC, random_puzzle, rated, solution_of
from tests.support.programs import ROOT, public_data


def minutes(givens, board=CLASSIC):
    ladder = Ladder(board)
    return effort(ladder, givens, ladder.climb(givens))


def filled_to(givens, count):
    solution, empty = solution_of(givens), [cell for cell in CLASSIC.cells if not givens[cell]]
    more = Random(1).sample(empty, count - (81 - len(empty)))
    return tuple(solution[cell] if cell in more else givens[cell] for cell in CLASSIC.cells)


def test_an_easy_puzzle_never_outlasts_a_hard_one():
    easy = [minutes(filled_to(givens, 38)) for givens in rated(1.2)]
    assert 2 < min(easy) <= max(easy) < min(map(minutes, rated(2.5, 4.0)))


def test_effort_rises_with_the_level_and_stays_believable():
    bands = [(1.2, 1.2), (1.5, 2.3), (2.5, 6.2), (6.5, 7.4), (8.0, 9.0)]
    medians = [median(map(minutes, rated(*band)[::4])) for band in bands]
    assert medians == sorted(medians)
    assert 12 < medians[3] < 30
    assert medians[4] < 60


def test_smaller_boards_take_less_and_a_full_grid_nothing():
    small = [minutes(random_puzzle(classic_board(size), 1)[0], classic_board(size)) for size in (4, 6, 9)]
    assert 0 == minutes(solution_of(rated(1.2)[0])) < small[0] < small[1] < small[2]


def test_the_constants_are_the_fit_and_predict_peoples_times():
    script = (
        "import sys, pathlib, fit_effort as f; s = f.read_samples(pathlib.Path(sys.argv[1]));"
        "print(*f.fit(s), f.spearman(f.held_out(s), [x.minutes for x in s]))"
    )
    command = [sys.executable, "-c", script, str(public_data("human-times.csv").resolve().parent)]
    done = subprocess.run(command, cwd=ROOT / "benchmarks", capture_output=True, encoding="utf-8", check=True)
    *fitted, agreement = map(float, done.stdout.split())
    for found, stored in zip(fitted, (FACTOR, SCARCITY_POWER, STRAIN_POWER), strict=True):
        assert abs(found / stored - 1) < 0.02
    assert agreement >= 0.69

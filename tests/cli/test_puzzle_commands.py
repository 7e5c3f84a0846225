import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bookgen.cli.main import cli
from tests.support.programs import need
from tests.support.puzzle_files import CLASH, FORMS, SEVENTEEN, SIXTEEN


def run(*arguments, text=None):
    return CliRunner().invoke(cli, arguments, input=text, catch_exceptions=False)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_solve_agrees_with_qqwing():
    command = [need("qqwing"), "--solve", "--one-line"]
    theirs = subprocess.run(command, input=SEVENTEEN + "\n", capture_output=True, text=True, check=True)
    assert run("solve", SEVENTEEN).stdout == theirs.stdout


def test_a_puzzle_comes_from_the_argument_a_file_or_standard_input(tmp_path):
    (tmp_path / "a.txt").write_text(FORMS["bars"](SEVENTEEN), encoding="utf-16")
    results = [
        run("solve", SEVENTEEN),
        run("solve", SEVENTEEN.replace(".", "-")),
        run("solve", str(tmp_path / "a.txt")),
        run("solve", "-", text=FORMS["tabs"](SEVENTEEN)),
    ]
    assert {(result.exit_code, result.stdout, result.stderr) for result in results} == {
        (0, results[0].stdout, "")
    }
    assert re.fullmatch(SEVENTEEN + "\n", results[0].stdout)


def test_explain_numbers_the_steps():
    lines = run("solve", SEVENTEEN, "--explain", "--language", "es").stdout.splitlines()
    assert "casilla" in lines[0]
    assert lines[1].startswith("1. En el recuadro")
    assert re.fullmatch(SEVENTEEN, lines[-2])


@pytest.mark.parametrize("command", ["solve", "grade"])
def test_every_puzzle_gets_its_line_and_the_worst_sets_the_status(command):
    result = run(command, "-", "--json", text="\n".join([CLASH, SIXTEEN, SEVENTEEN]))
    assert (result.exit_code, [each["solutions"] for each in objects(result)]) == (1, [0, 2, 1])
    assert result.stderr.startswith("stdin:1: no solution, because givens clash")
    text = "\n".join([SEVENTEEN[1:], SIXTEEN, SEVENTEEN])
    result = run(command, "-", "--json", text=text)
    assert (result.exit_code, [each["solutions"] for each in objects(result)]) == (2, [None, 2, 1])
    assert len({tuple(each) for each in objects(result)}) == 1
    assert run(command, "-", text=text).stdout.splitlines()[:2] == ["unreadable", "several solutions"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["grade", "2027-01-04.sdm"], "cannot find this puzzle file"),
        (["solve", SEVENTEEN[1:]], "80 cells"),
        (["solve", "." * 700], "700 cells"),
        (["solve", SEVENTEEN, "--kind", "killer"], "manifest record"),
        (["generate", "--kind", "magic"], "Use --format json"),
        (["generate", "--format", "jsno"], 'Did you mean "json"'),
        (["generate", "--count", "10001"], "10,000"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_what_generate_writes_grade_confirms():
    made = run(
        "generate", "--level", "hard", "--count", "2", "--seed", "1", "--jobs", "1", "--format", "json"
    )
    graded = run("grade", "-", "--json", text=made.stdout)
    assert (made.stderr, graded.exit_code, len(objects(made))) == ("", 0, 2)
    for record, grade in zip(objects(made), objects(graded), strict=True):
        assert all(record[key] == grade[key] for key in ("level", "rating", "effort", "techniques"))
    assert run("grade", "-", text=made.stdout).stdout.startswith("hard ")


def test_a_drawn_seed_is_told_and_repeats_the_puzzle():
    first = run("generate", "--level", "easy", "--jobs", "1")
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert run("generate", "--level", "easy", "--jobs", "1", "--seed", seed).stdout == first.stdout


@pytest.mark.parametrize("arguments", [("generate", "--jobs", "1"), ("solve", "-"), ("grade", "-")])
def test_plain_puzzles_load_no_heavy_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "bookgen", *arguments]
    loaded = subprocess.run(command, input=SEVENTEEN, capture_output=True, text=True, check=True).stderr
    assert "bookgen.exchange" in loaded
    assert not re.search("reportlab|pydantic", loaded)

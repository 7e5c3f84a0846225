"""`bookgen solve`."""

import sys
from typing import TYPE_CHECKING

import click

from bookgen.cli.each_puzzle import SETTINGS, puzzle_options, read_source, report
from bookgen.cli.language import language

if TYPE_CHECKING:
    from bookgen.model.puzzle import Problem


@click.command("solve", context_settings=SETTINGS)
@puzzle_options
@click.option("--explain", is_flag=True, help="Give every step and its reason.")
@click.option("--language", "steps_in", metavar="CODE", help="The language of the steps: en or es.")
def command(
    source: str, as_json: bool, kind: str, size: int | None, explain: bool, steps_in: str | None
) -> None:
    """Solve puzzles, or say what is wrong with them.

    Give one puzzle as a line of digits with "." for each empty cell, or a file of puzzles, or - to read
    standard input.
    """
    from bookgen.api.puzzles import Solved, solve
    from bookgen.exchange.cells import solution_text
    from bookgen.pipeline.arguments import words_in

    words = words_in(language() if steps_in is None else steps_in)

    def describe(problem: "Problem", solved: Solved) -> str:
        text = solution_text(problem, solved.solution or (), as_rows=sys.stdout.isatty())
        if not solved.steps:
            return text
        steps = (f"{number}. {step}" for number, step in enumerate(solved.steps, 1))
        return "\n".join((words("solve.notation"), *steps, text, ""))

    def work(problem: "Problem") -> Solved:
        return solve(problem, explain=explain, language=words.language, messages=language())

    report(read_source(source, kind, size), work, describe, Solved(0), as_json)

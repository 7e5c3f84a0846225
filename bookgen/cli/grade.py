"""`bookgen grade`."""

from functools import partial
from typing import TYPE_CHECKING

import click

from bookgen.cli.each_puzzle import SETTINGS, puzzle_options, read_source, report
from bookgen.cli.language import language
from bookgen.model.diagnostics import say

if TYPE_CHECKING:
    from bookgen.api.puzzles import Graded
    from bookgen.model.puzzle import Problem


@click.command("grade", context_settings=SETTINGS)
@puzzle_options
def command(source: str, as_json: bool, kind: str, size: int | None) -> None:
    """Grade puzzles by the reasoning that they need.

    Give one puzzle as a line of digits with "." for each empty cell, or a file of puzzles, or - to read
    standard input.
    """
    from bookgen.api.puzzles import Graded, grade

    report(
        read_source(source, kind, size), partial(grade, messages=language()), _describe, Graded(0), as_json
    )


def _describe(problem: "Problem", graded: "Graded") -> str:
    from bookgen.model.level import BANDS

    parts = [say("usage.grade.level", level=graded.level)]
    if graded.rating is not None:
        # Past the chains the rating is that of our own trial and error, which only follows the scale roughly.
        rough = graded.rating > max(top for _, top in BANDS.values())
        parts.append(
            say("exchange.result.rough_rating" if rough else "exchange.result.rating", rating=graded.rating)
        )
    used = [say("usage.grade.uses", technique=name, times=n) for name, n in graded.techniques.items()]
    parts.append(say("exchange.result.effort", effort=graded.effort))
    return say("usage.grade.line", parts=parts, techniques=used).worded(language()).rstrip()

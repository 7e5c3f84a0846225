"""What `solve` and `grade` share: their argument and options, and a report for every puzzle in it."""

import json
import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

import click

from bookgen.cli.language import language, tell
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError, CheckError

if TYPE_CHECKING:
    from bookgen.api.puzzles import Graded, Solved
    from bookgen.exchange.entry import PuzzleEntry
    from bookgen.model.puzzle import Problem

Result = TypeVar("Result", "Solved", "Graded")

# A puzzle whose blanks are dashes may begin with one, and must not be taken for an option.
SETTINGS = {"ignore_unknown_options": True}
_NO_SINGLE_SOLUTION = {0: say("exchange.result.none"), 2: say("exchange.result.several")}


def puzzle_options(function: Callable[..., None]) -> Callable[..., None]:
    for decorate in (
        click.option("--size", type=int, metavar="N", help="Their size, where the cells leave it unclear."),
        click.option(
            "--kind", default="classic", metavar="K", help="The kind of puzzles given as digits alone."
        ),
        click.option("--json", "as_json", is_flag=True, help="A line of JSON for each puzzle."),
        click.argument("source", metavar="PUZZLE|FILE|-"),
    ):
        function = decorate(function)
    return function


def read_source(source: str, kind: str, size: int | None) -> list["PuzzleEntry"]:
    from bookgen.exchange.puzzles import parse_puzzles, read_puzzles
    from bookgen.host.files import DISK
    from bookgen.host.text import read_stream
    from bookgen.locales import fold

    if source == "-":
        text = read_stream(sys.stdin.buffer, "stdin", limits.IMPORT_BYTES, say("files.what.input"))
        return parse_puzzles(text, "stdin", kind=fold(kind), size=size)
    # Not Path.is_file, which raises an error for a name as long as a large puzzle.
    if not os.path.isfile(source) and _is_a_puzzle(source):  # noqa: PTH113
        return parse_puzzles(source, say("usage.puzzle").worded(language()), kind=fold(kind), size=size)
    return read_puzzles(source, DISK, kind=fold(kind), size=size)


def _is_a_puzzle(source: str) -> bool:
    """Whether what names no file was meant as a puzzle, and not as a file's name mistyped."""
    if source.lstrip().startswith(("{", "[")) or "\n" in source:
        return True
    has_ending = re.search(r"\.[a-z]{2,10}$", source) and len(source) < 100
    return not has_ending and 3 * len(re.findall(r"[-\d.*_]", source)) >= len(source) >= 9


def report(
    entries: list["PuzzleEntry"],
    work: Callable[["Problem"], Result],
    describe: Callable[["Problem", Result], str],
    nothing: Result,
    as_json: bool,
) -> None:
    """Prints a result for every entry in order, then exits with the status of the worst. `nothing` lends
    its keys to the line of an entry that could not be read."""
    status = 0
    for entry in entries:
        try:
            fault = say("common.text", text=entry.error)
            if entry.problem is None and not entry.impossible:
                raise BookgenError(fault)
            result = (
                work(entry.problem) if entry.problem else replace(nothing, fault=fault.worded(language()))
            )
        except BookgenError as error:
            status = BookgenError.exit_status
            fields: dict[str, Any] = {**vars(nothing), "solutions": None, "fault": error.worded(language())}
            line = say("exchange.result.unreadable").worded(language())
        else:
            status = max(status, CheckError.exit_status if result.fault else 0)
            fields = vars(result)
            line = (
                describe(entry.problem, result)
                if entry.problem and result.solutions == 1
                else _NO_SINGLE_SOLUTION[result.solutions].worded(language())
            )
        if fields["fault"]:
            tell(say("common.placed", place=entry.place, text=fields["fault"]), err=True)
        if fields["solutions"] is not None or len(entries) > 1:
            click.echo(json.dumps({**fields, "place": str(entry.place)}, default=dict) if as_json else line)
    click.get_current_context().exit(status)

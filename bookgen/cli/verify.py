"""`bookgen verify`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bookgen.cli.language import language
from bookgen.model.diagnostics import say
from bookgen.model.errors import CheckError
from bookgen.model.progress import Progress, unwatched


@click.command("verify")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Worker processes.  [default: all cores]")
def command(folder: Path, jobs: int | None) -> None:
    """Read the finished files back, and check every puzzle, answer and printer's rule."""
    from bookgen.verify.run import verify

    with _checking_bar() as progress:
        report = verify(folder, progress, jobs)
    for line in report.lines(language()):
        click.echo(line)
    if report.faults:
        click.get_current_context().exit(CheckError.exit_status)


@contextmanager
def _checking_bar() -> Iterator[Progress]:
    """On a terminal. It fills once for the puzzles, and once for each run of pages or dates."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    from rich import progress
    from rich.console import Console

    label = say("verify.report.checking").worded(language())
    columns = label, progress.BarColumn(), progress.MofNCompleteColumn()
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda _, done, total: bar.update(task, completed=done, total=total)

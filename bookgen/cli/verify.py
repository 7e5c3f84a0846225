"""`bookgen verify`."""

from pathlib import Path

import click

from bookgen.cli.language import language
from bookgen.cli.progress import stage_bar
from bookgen.model.diagnostics import say
from bookgen.model.errors import CheckError


@click.command("verify")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Worker processes.  [default: all cores]")
def command(folder: Path, jobs: int | None) -> None:
    """Read the finished files back, and check every puzzle, answer and printer's rule."""
    from bookgen.verify.run import verify

    with stage_bar("verify", say("verify.report.checking")) as progress:
        report = verify(folder, progress, jobs)
    for line in report.lines(language()):
        click.echo(line)
    if report.faults:
        click.get_current_context().exit(CheckError.exit_status)

"""`bookgen verify`."""

from pathlib import Path

import click

from bookgen.cli.language import language
from bookgen.model.errors import CheckError


@click.command("verify")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Read the finished files back, and check every puzzle, answer and printer's rule."""
    from bookgen.verify.run import verify

    report = verify(folder)
    for line in report.lines(language()):
        click.echo(line)
    if report.faults:
        click.get_current_context().exit(CheckError.exit_status)

"""`python run.py site`."""

from pathlib import Path

import click

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.site.writing import write_site


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("folder", default="output/site", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the studio to FOLDER as files that any web host can serve."""
    click.echo(say("site.writing"), err=True)
    try:
        size = write_site(folder)
    except (BookgenError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(say("site.written", folder=folder, size=size / 1e6))


command(prog_name="python run.py site")

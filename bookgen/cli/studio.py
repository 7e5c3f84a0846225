"""`bookgen studio`."""

from pathlib import Path

import click

from bookgen.cli.language import tell
from bookgen.model.diagnostics import say


@click.command("studio")
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port; 0 takes any free one.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
def command(folder: Path, port: int | None, no_open: bool) -> None:
    """Make books, dailies and handouts in your browser, from the configs in FOLDER."""
    import webbrowser

    from bookgen.host.threads import in_background
    from bookgen.studio.server import StudioServer

    folder.mkdir(parents=True, exist_ok=True)
    server = StudioServer(folder, port)
    click.echo(server.address)
    tell(say("studio.running", folder=folder.resolve()))
    if not no_open:
        in_background(lambda: webbrowser.open(server.ticket()))
    server.run()

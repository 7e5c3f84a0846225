"""`bookgen build`."""

import os
from pathlib import Path
from typing import Any

import click

from bookgen.cli.language import tell
from bookgen.cli.progress import making_bar
from bookgen.model.diagnostics import say

_MOST_NAMES = 8


@click.command("build")
@click.argument("config", type=click.Path(path_type=Path))
@click.option("-o", "--output", metavar="DIR", type=click.Path(path_type=Path), help="The output folder.")
@click.option("--seed", type=int, metavar="N", help="The seed of a first build.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Worker processes.  [default: all cores]")
@click.option("--fresh", is_flag=True, help="Replace every puzzle.")
@click.option("--redo", multiple=True, metavar="WHICH", help="Replace one puzzle: a number, an id or a date.")
@click.option("--undo", is_flag=True, help="Take back the last --redo or --fresh.")
@click.option("--locked", is_flag=True, help="Refuse to make, drop or renumber any puzzle.")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")
@click.option("--dates", metavar="RANGE", help="Dailies: 2027-08, 2027-08-14 or 2027-08-01..2027-08-15.")
@click.option("--set", metavar="LABEL", help="Handouts: the set to make, or to print again.")
@click.option("--sets", multiple=True, metavar="RANGE", help="Handouts: several sets, as week-1..week-12.")
@click.option("--update", is_flag=True, help="Handouts: bring these sets up to date with roster and config.")
@click.option("--rename", nargs=2, multiple=True, metavar="OLD NEW", help="Handouts: correct a pupil's name.")
@click.option("--volume", type=int, metavar="N", help="A series: the one volume to build, or to redo in.")
def command(config: Path, output: Path | None, **flags: Any) -> None:
    """Make a book, dailies or handouts from a config.

    A rebuild keeps the puzzles that are already in the output folder's puzzles.json.
    """
    from bookgen.pipeline.run import run_build
    from bookgen.products.job import Options

    options = Options(**flags)
    with making_bar() as progress:
        built = run_build(
            config, output, options, progress, lambda said: tell(said, err=said.severity != "note")
        )
    names = sorted(path.relative_to(built.output).as_posix() for path in built.files)
    folder = os.path.normpath(built.output)
    if options.dry_run:
        tell(say("build.dry_run"))
    elif len(names) <= _MOST_NAMES:
        tell(say("build.written", folder=folder, names=names))
    else:
        tell(say("build.written_many", folder=folder, count=len(names)))

"""`bookgen play`."""

from pathlib import Path

import click

from bookgen.cli.language import tell
from bookgen.cli.progress import progress_bar
from bookgen.model import limits
from bookgen.model.diagnostics import note, say
from bookgen.model.errors import BookgenError


@click.command("play")
@click.option("-o", "--output", default="sudoku.html", metavar="FILE", show_default=True, help="The page.")
@click.option("--no-open", is_flag=True, help="Write the page without opening it.")
@click.option("--language", default="en", metavar="L", show_default=True, help="The one it opens in.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzles.")
@click.option(
    "--jobs", type=click.IntRange(1, limits.JOBS), metavar="N", help="Worker processes.  [default: all cores]"
)
def command(output: str, no_open: bool, language: str, seed: int | None, jobs: int | None) -> None:
    """Write a page of fresh puzzles, and open it in your browser."""
    import webbrowser

    from bookgen.model.level import Level
    from bookgen.pipeline.arguments import seed_or_new, words_in
    from bookgen.play.pool import PER_LEVEL, make_pool, pool_page
    from bookgen.store.folder import sole_build, write_files

    path, words, used = Path(output), words_in(language), seed_or_new(seed)
    _check_target(path)
    with progress_bar(PER_LEVEL * len(Level)) as tick:
        page = pool_page(make_pool(used, jobs, tick), words, jobs)
    with sole_build(path.parent):
        write_files(path.parent, {path.name: page})
    tell(note("puzzles.play.wrote", path=path, puzzles=PER_LEVEL, seed=used), err=True)
    if not no_open and not webbrowser.open(path.resolve().as_uri()):
        tell(note("puzzles.play.no_browser"), err=True)


def _check_target(path: Path) -> None:
    from bookgen.host.files import DISK, is_plain_name
    from bookgen.play.document import is_pool_page
    from bookgen.store.folder import check_writable

    if path.is_dir() or not is_plain_name(path.name):
        raise BookgenError(say("puzzles.play.bad_name"), at=path)
    if path.exists() and not (path.is_file() and is_pool_page(DISK.read(path, 1000))):
        raise BookgenError(say("puzzles.play.not_ours"), at=path)
    check_writable(path.parent)

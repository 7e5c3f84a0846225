"""`bookgen generate`."""

import click

from bookgen.cli.language import tell
from bookgen.cli.progress import progress_bar
from bookgen.model.diagnostics import say


@click.command("generate")
@click.option("--kind", default="classic", metavar="K", show_default=True, help="The kind of puzzle.")
@click.option("--size", type=int, metavar="N", help="The number of digits.  [default: the kind's usual]")
@click.option("--level", default="medium", metavar="L", show_default=True, help="From easy to diabolical.")
@click.option("--count", type=int, default=1, metavar="N", show_default=True, help="How many puzzles.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzles.")
@click.option("--symmetry", metavar="S", help="rotate180, rotate90, mirror, diagonal or none.")
@click.option("--jobs", type=int, metavar="N", help="Worker processes.  [default: all cores]")
@click.option(
    "--format", "form", default="line", metavar="F", show_default=True, help="line, json, ipuz, sdm or csv."
)
def command(
    kind: str,
    size: int | None,
    level: str,
    count: int,
    seed: int | None,
    symmetry: str | None,
    jobs: int | None,
    form: str,
) -> None:
    """Write new puzzles to standard output, one a line."""
    from bookgen.api.puzzles import make_records, request_for
    from bookgen.exchange.writers import check_format, write_puzzles
    from bookgen.pipeline.arguments import seed_or_new
    from bookgen.puzzles.kinds import kind_named

    request, used = request_for(level, kind, size, symmetry), seed_or_new(seed)
    check_format(form.lower(), kind_named(request.kind).blank(request))
    with progress_bar(count) as tick:
        records = make_records(request, count, used, jobs, tick)
    if seed is None:
        tell(say("exchange.seed", seed=used), err=True)
    click.echo("\n".join(write_puzzles(form.lower(), records)))

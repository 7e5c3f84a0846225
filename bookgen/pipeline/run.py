"""`bookgen build`: every stage in turn, on the disk."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from bookgen.config.load import load_config
from bookgen.host.files import DISK, Files
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, say, warning
from bookgen.model.errors import BookgenError
from bookgen.model.progress import Progress, unwatched
from bookgen.pipeline import stages
from bookgen.pipeline.arguments import check_jobs, check_number
from bookgen.products.job import Options
from bookgen.store.folder import finish_pending, is_half_written, reported, sole_build
from bookgen.store.manifest import FILE_NAME


@dataclass(frozen=True, kw_only=True)
class Built:
    """What a build did or, after a dry run, would do."""

    output: Path
    #: Every file of this build, the manifest first. Empty after a dry run.
    files: tuple[Path, ...]
    kept: int
    made: int
    dropped: int
    #: The page count of the book or the handouts.
    pages: int | None
    #: The report that the command prints, a line each.
    summary: tuple[str, ...]
    warnings: tuple[str, ...]


def run_build(
    path: Path,
    output: Path | None,
    options: Options,
    progress: Progress = unwatched,
    on_told: Callable[[Diagnostic], None] = lambda said: None,
    files: Files = DISK,
) -> Built:
    """`on_told` gets each warning at once, and the notes when the files are written."""
    progress("load", 0, 1)
    loaded = load_config(path, files)
    folder = output or loaded.config.output or path.parent / "output" / path.stem
    _check_options(options, loaded.product)
    told: list[Diagnostic] = []

    def tell(*diagnostics: Diagnostic) -> None:
        for each in diagnostics:
            told.append(each)
            on_told(each)

    tell(*stages.config_warnings(loaded))
    with nullcontext() if options.dry_run else sole_build(folder):
        if not options.dry_run:
            tell(*finish_pending(folder))
        elif is_half_written(folder):
            tell(warning("build.half_written", folder=folder))
        stamp, names = _stamp(folder), list[str]()
        plan = stages.plan(loaded, files, folder, options, progress)
        layout = stages.lay_out(plan, progress)
        if not (options.dry_run or plan.is_made):
            layout = stages.lay_out(stages.make(plan, progress), progress)
        rendered = None if options.dry_run else stages.render(layout, progress)
        report = stages.report(layout)
        tell(*(each for each in report if each.severity == "warning"))
        if _stamp(folder) != stamp:  # a lock does not reach across a network drive
            raise BookgenError(say("build.overtaken"), at=folder)
        if rendered:
            tell(*stages.write(rendered, progress, report))
            names = [FILE_NAME, *rendered.files]
        tell(*(each for each in report if each.severity == "note"))
        if rendered:
            reported(folder)
    return Built(
        output=folder,
        files=tuple(folder / name for name in names),
        kept=plan.tally.kept,
        made=plan.tally.made,
        dropped=plan.tally.dropped,
        pages=layout.pages,
        summary=tuple(str(each) for each in told if each.severity == "note"),
        warnings=tuple(str(each) for each in told if each.severity == "warning"),
    )


def _check_options(options: Options, product: str) -> None:
    for flag, owner in (("dates", "daily"), ("set", "handout")):
        if getattr(options, flag) is not None and product != owner:
            raise BookgenError(say("build.flag_of_other", flag=flag, owner=owner, product=product))
    if options.locked and (options.fresh or options.redo):
        raise BookgenError(say("build.locked_and_redo"))
    if options.undo and (options.fresh or options.redo or options.locked):
        raise BookgenError(say("build.undo_alone"))
    check_number("seed", options.seed, 0, limits.SEED)
    check_jobs(options.jobs)


def _stamp(folder: Path) -> tuple[int, int] | None:
    path = folder / FILE_NAME
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None

"""`bookgen build`: every stage in turn, on the disk."""

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bookgen.config.load import Loaded, load_config
from bookgen.host.files import DISK, Files
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, say, warning
from bookgen.model.errors import BookgenError
from bookgen.model.progress import Progress, unwatched
from bookgen.pipeline import stages
from bookgen.pipeline.arguments import check_jobs, check_number
from bookgen.pipeline.editions import Repeats
from bookgen.products.job import Options
from bookgen.products.stages import Layout, Plan, Tally
from bookgen.store.folder import finish_pending, is_half_written, is_within, reported, sole_build
from bookgen.store.manifest import FILE_NAME
from bookgen.store.series import SERIES, volume_folders


@dataclass(frozen=True, kw_only=True)
class Built:
    """What a build did or, after a dry run, would do."""

    output: Path
    #: Every file of this build, the manifest first. Empty after a dry run.
    files: tuple[Path, ...]
    kept: int
    made: int
    dropped: int
    #: The page count of the book or the handouts; of a series, that of the first volume built.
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
    _check_options(options, loaded)
    run = _Run(options, progress, on_told)
    run.tell(*stages.config_warnings(loaded))
    with run.locks:
        run.enter(folder)
        if loaded.volumes:
            _build_series(run, loaded, files, folder)
        else:
            run.finish(stages.lay_out(stages.plan(loaded, files, folder, options, progress), progress))
    return Built(
        output=folder,
        files=tuple(run.written),
        kept=sum(tally.kept for tally in run.tallies),
        made=sum(tally.made for tally in run.tallies),
        dropped=sum(tally.dropped for tally in run.tallies),
        pages=run.pages,
        summary=tuple(str(each) for each in run.told if each.severity == "note"),
        warnings=tuple(str(each) for each in run.told if each.severity == "warning"),
    )


class _Run:
    """One build, of one folder or of a series' several."""

    def __init__(self, options: Options, progress: Progress, on_told: Callable[[Diagnostic], None]) -> None:
        self.options, self.progress, self._on_told = options, progress, on_told
        self.locks, self._repeats = ExitStack(), Repeats()
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self.told: list[Diagnostic] = []
        self.written: list[Path] = []
        self.tallies: list[Tally] = []
        self.pages: int | None = None

    def tell(self, *diagnostics: Diagnostic) -> None:
        for each in diagnostics:
            self.told.append(each)
            self._on_told(each)

    def enter(self, folder: Path) -> None:
        """Takes the folder's lock, and finishes a build that was killed there."""
        if not self.options.dry_run:
            self.locks.enter_context(sole_build(folder))
            self.tell(*finish_pending(folder))
        elif is_half_written(folder):
            self.tell(warning("build.half_written", folder=folder))
        self._stamps[folder] = _stamp(folder)

    def finish(self, layout: Layout) -> tuple[Plan[Any], stages.Rendered | None]:
        """From a layout that may have stand-ins, to the files. The plan comes back with its puzzles."""
        plan, progress, folder = layout.plan, self.progress, layout.plan.job.folder
        if not (self.options.dry_run or plan.is_made):
            layout = stages.lay_out(stages.make(plan, progress), progress)
        rendered = None if self.options.dry_run else stages.render(layout, progress)
        report = list(self._repeats.without(stages.report(layout)))
        self.tell(*(each for each in report if each.severity == "warning"))
        if _stamp(folder) != self._stamps[folder]:  # a lock does not reach across a network drive
            raise BookgenError(say("build.overtaken"), at=folder)
        if rendered:
            self.tell(*stages.write(rendered, progress, report))
            self.written += (folder / name for name in (FILE_NAME, *rendered.files))
        self.tell(*(each for each in report if each.severity == "note"))
        if rendered:
            reported(folder)
        self.tallies.append(plan.tally)
        self.pages = self.pages or layout.pages
        return layout.plan, rendered


def _build_series(run: _Run, loaded: Loaded, files: Files, folder: Path) -> None:
    """Whatever can be refused is refused before the first puzzle is made. Then each volume is written as
    soon as it is ready, so a build that is stopped keeps those."""
    from bookgen.pipeline.series import Shelf

    for name in dict.fromkeys(
        (
            *(each.source.variant for each in loaded.volumes),
            *(each.name for each in volume_folders(folder, files)),
        )
    ):
        if not is_within(folder, f"{name}/{FILE_NAME}"):
            raise BookgenError(say("store.linked_folder"), at=folder / name)
        run.enter(folder / name)
    shelf = Shelf(loaded, files, folder, run.options)
    layouts = deque(stages.lay_out(plan, run.progress) for plan in shelf.plans(run.progress))
    notes = list(shelf.notes())
    run.written += () if run.options.dry_run else (folder / SERIES,)
    while layouts:
        layout = layouts.popleft()
        made, rendered = run.finish(replace(layout, plan=shelf.apart(layout.plan)))
        shelf.hold(made)
        if rendered:
            shelf.record(rendered)
    run.tell(*notes)


def _check_options(options: Options, loaded: Loaded) -> None:
    product = loaded.product
    if options.volume is not None and not loaded.volumes:
        raise BookgenError(say("editions.not_a_series"))
    check_number("volume", options.volume, 1, limits.VOLUMES)
    for flag, owner in (("dates", "daily"), ("set", "handout")):
        if getattr(options, flag) is not None and product != owner:
            raise BookgenError(say("build.flag_of_other", flag=flag, owner=owner, product=product))
    for flag in ("sets", "update", "rename"):
        if getattr(options, flag) and product != "handout":
            raise BookgenError(say("build.flag_of_other", flag=flag, owner="handout", product=product))
    if options.locked and (options.fresh or options.redo):
        raise BookgenError(say("build.locked_and_redo"))
    if options.undo and (options.fresh or options.redo or options.locked):
        raise BookgenError(say("build.undo_alone"))
    check_number("seed", options.seed, 0, limits.SEED)
    check_jobs(options.jobs)


def _stamp(folder: Path) -> tuple[int, int] | None:
    path = folder / FILE_NAME
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None

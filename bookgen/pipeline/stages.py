"""A build in stages. Each is a function on plain values, and reads the user's files through `Files`.

    text -> load -> plan -> make -> lay_out -> render -> write

`make` may be left out: `lay_out` then uses stand-ins, and `page_svg` shows any one page.
"""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bookgen.config.font_warnings import font_warnings
from bookgen.config.hidden_words import hidden_word_notes
from bookgen.config.load import Loaded, parse_config
from bookgen.host.files import Files
from bookgen.model.diagnostics import Diagnostic, Place, note, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.progress import Progress, unwatched
from bookgen.pipeline.arguments import seed_or_new
from bookgen.pipeline.editions import (
    Repeats,
    edition_plan,
    every_book,
    joined,
    removal_notes,
    sameness_warnings,
)
from bookgen.pipeline.picture_warnings import picture_warnings
from bookgen.pipeline.products import plan_product
from bookgen.products.job import Job, Options
from bookgen.products.printed import printed_setting
from bookgen.products.stages import Layout, Outcome, Plan, Tally
from bookgen.store.avoid import read_avoided
from bookgen.store.earlier import check_whole, neighbours_with_seed, orphans, read_earlier, relative
from bookgen.store.editions import editions_in
from bookgen.store.folder import write_files
from bookgen.store.manifest import FILE_NAME, Manifest, manifest_bytes
from bookgen.store.ownership import Ownership
from bookgen.store.series import SERIES, volume_folders
from bookgen.store.undo import undo_note, undone


@dataclass(frozen=True)
class Rendered:
    """Everything that a build puts in its folder, and the manifest that it was planned from."""

    folder: Path
    earlier: Manifest
    manifest: Manifest
    files: Mapping[str, bytes]


def load(text: str, path: Path, files: Files, progress: Progress = unwatched) -> Loaded:
    progress("load", 0, 1)
    return parse_config(text, path, files)


def plan(
    loaded: Loaded,
    files: Files,
    folder: Path,
    options: Options,
    progress: Progress = unwatched,
    start: Manifest | None = None,
) -> Plan[Any]:
    """`start` is what a folder with no manifest goes on from. A series is planned by `series.py`."""
    progress("plan", 0, 1)
    with loaded.source.locating():
        planned = plan_product(_job(loaded, files, folder, options, progress, start))
    if options.undo:
        planned = replace(planned, tally=_tally_of_undo(planned))
    if options.locked and planned.tally != Tally(kept=planned.tally.kept):
        message = say("build.locked", tally=planned.tally.message)
        raise BookgenError(Diagnostic("error", message, None, Place("--locked"), loaded.source.variant))
    return planned


def make(planned: Plan[Any], progress: Progress = unwatched) -> Plan[Any]:
    with planned.job.loaded.source.locating():
        return planned if planned.is_made else planned.make(progress)


def lay_out(
    planned: Plan[Any], progress: Progress = unwatched, editions: Sequence[str] | None = None
) -> Layout:
    """With all of a book's other editions, unless `editions` says which."""
    progress("lay out", 0, 1)
    with planned.job.loaded.source.locating():
        layout = planned.lay_out(progress)
        names = (name for name in planned.job.loaded.editions if editions is None or name in editions)
        plans = {name: edition_plan(planned, name) for name in names}
    return replace(layout, editions={name: lay_out(each, progress) for name, each in plans.items()})


def page_svg(layout: Layout, file: str, number: int) -> bytes:
    """A page, counted from 1, of one of `layout.documents`."""
    from bookgen.pages.render.svg import render_svg

    document = layout.documents[file]
    with layout.plan.job.loaded.source.locating():
        return render_svg(document.pages[number - 1], document.typeface)


def render(layout: Layout, progress: Progress = unwatched) -> Rendered:
    job = layout.plan.job
    if not layout.plan.is_made:
        raise ValueError("stand-ins are never rendered: make the puzzles first")
    outcome = _outcome(layout, progress)
    if layout.editions or editions_in(job.earlier):
        editions = {name: _outcome(each, progress) for name, each in layout.editions.items()}
        outcome = joined(outcome, editions, job.earlier)
    settings = {
        **job.earlier.settings,
        "config": relative(job.loaded.path, job.folder, job.files),
        **_common_settings(job),
        "avoid": sorted({relative(path, job.folder, job.files) for path in job.avoided.named}),
        **outcome.settings,
        "printed": printed_setting(job.earlier, outcome.untouched, outcome.printed),
        "digests": Ownership(job.folder, job.earlier).digests(outcome.untouched, outcome.files),
    }
    if (job.options.fresh or job.options.redo) and job.stored.puzzles:
        settings["undo"] = undo_note(job.stored, outcome.puzzles, outcome.retired, outcome.label)
    manifest = replace(
        job.earlier,
        settings=FrozenMap(settings),
        files=tuple(sorted({*outcome.untouched, *outcome.files})),
        puzzles=tuple(outcome.puzzles),
        retired=tuple(outcome.retired),
    )
    return Rendered(job.folder, job.earlier, manifest, outcome.files)


def _outcome(layout: Layout, progress: Progress) -> Outcome:
    job = layout.plan.job
    with job.loaded.source.locating():
        outcome = layout.render(progress)
    return replace(outcome, settings={**_common_settings(job), **outcome.settings})


def _common_settings(job: Job[Any]) -> dict[str, Any]:
    return {
        "title": job.config.title,
        "language": job.config.language,
        "year": job.year,
        "labels": job.config.labels,
        "readers": job.config.words.readers,
        "pencil_marks": job.config.pencil_marks,
    }


def write(
    rendered: Rendered, progress: Progress = unwatched, report: Sequence[Diagnostic] = ()
) -> list[Diagnostic]:
    """The one stage that changes the disk. `report` is kept on record until `reported` is called."""
    ownership = Ownership(rendered.folder, rendered.earlier)
    files = {FILE_NAME: manifest_bytes(rendered.manifest), **rendered.files}
    copies, said = ownership.copies(rendered.files), []
    if copies:
        more = say("build.and_more", count=len(copies) - 1) if len(copies) > 1 else None
        said.append(warning("build.saved", folder=rendered.folder, name=next(iter(copies)), more=more))
    write_files(
        rendered.folder, copies | files, ownership.stale(rendered.manifest.files), progress, [*report, *said]
    )
    return said


def config_warnings(loaded: Loaded) -> Iterator[Diagnostic]:
    yield from loaded.warnings
    repeats = Repeats()
    for book in every_book(loaded):
        said = (*hidden_word_notes(book.config), *font_warnings(book.config))
        yield from repeats.without(map(book.source.placed, said))
    yield from sameness_warnings(loaded)


def report(layout: Layout) -> list[Diagnostic]:
    """The notes and warnings of a build that is laid out."""
    job = layout.plan.job
    known = job.avoided.files | set(map(job.files.resolve, layout.plan.imported))
    twins = (
        warning("build.same_seed", about="seed", folder=path.parent)
        for path in neighbours_with_seed(_whole_folder(job), job.files, job.earlier.seed)
        if job.files.resolve(path) not in known
    )
    tally = note("build.puzzles", tally=layout.plan.tally.message)
    said = [*map(job.loaded.source.placed, (tally, *_start_notes(job), *_page_notes(layout), *twins))]
    for edition in layout.editions.values():
        # Its squares are the first edition's, whatever its own lesson.
        own = (each for each in _page_notes(edition) if not each.message.key.startswith("appendix.kept_for"))
        said += map(edition.plan.job.loaded.source.placed, own)
    return list(Repeats().without(said))


def _page_notes(layout: Layout) -> list[Diagnostic]:
    return [*layout.notes, *picture_warnings(layout.plan.job.config, layout.documents)]


def _whole_folder(job: Job[Any]) -> Path:
    """The config's output folder, which for a volume is its series'."""
    return job.folder.parent if job.loaded.source.variant else job.folder


def _start_notes(job: Job[Any]) -> Iterator[Diagnostic]:
    yield from job.avoided.warnings
    if job.options.undo:
        yield note("build.undone", count=len(_ids(job.earlier) - _ids(job.stored)))
    yield from removal_notes(job)
    whole = _whole_folder(job)
    is_new = not (job.stored.files or job.stored.puzzles or job.files.is_file(whole / SERIES))
    for folder, config in orphans(whole, job.files, job.loaded.product, job.loaded.path) if is_new else ():
        output = relative(folder, job.loaded.path.parent, job.files)
        yield warning("build.orphan", about="output", folder=folder, config=config.name, output=output)


def _ids(manifest: Manifest) -> set[str]:
    return {record.puzzle.id for record in manifest.puzzles}


def _tally_of_undo(planned: Plan[Any]) -> Tally:
    """The product counts from the manifest with the puzzles already back; the user, from the one before."""
    tally, stored, earlier = planned.tally, _ids(planned.job.stored), _ids(planned.job.earlier)
    back = min(len(earlier - stored), tally.kept)
    return replace(
        tally, kept=tally.kept - back, added=tally.added + back, dropped=tally.dropped + len(stored - earlier)
    )


def _job(
    loaded: Loaded, files: Files, folder: Path, options: Options, progress: Progress, start: Manifest | None
) -> Job[Any]:
    config = loaded.config
    if loaded.volumes:
        raise ValueError("a series is planned one volume at a time")
    if files.is_file(folder / SERIES) and volume_folders(folder, files):
        raise SettingError("volumes", say("editions.holds_series", folder=folder))
    stored = read_earlier(folder, files, loaded.product, loaded.path, getattr(config, "title", None))
    seed = options.seed if options.seed is not None else config.seed
    stored = stored or start or Manifest(loaded.product, seed_or_new(seed))
    earlier = undone(stored, folder) if options.undo else stored
    if seed not in (None, earlier.seed) and not options.fresh:
        message = say("build.other_seed", folder=folder, stored=earlier.seed, seed=seed)
        raise SettingError("seed", message) if options.seed is None else BookgenError(message)
    check_whole(earlier, folder, progress)
    first_year = earlier.settings.get("year")
    year = getattr(config, "year", None) or (
        first_year if type(first_year) is int else datetime.date.today().year
    )
    earlier = earlier if seed is None else replace(earlier, seed=seed)
    avoided = read_avoided(config.avoid, folder, files, progress, is_volume=bool(loaded.source.variant))
    return Job(config, loaded, options, files, folder, stored, earlier, year, avoided)

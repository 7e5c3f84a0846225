"""A build from end to end: the steps that every product shares."""

import datetime
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any

from bookgen.config.common import Common
from bookgen.config.load import Loaded, load_config
from bookgen.model import limits
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.pipeline.arguments import check_jobs, check_number, seed_or_new
from bookgen.products.job import Job, Options, Outcome, Progress
from bookgen.store.avoid import read_avoided
from bookgen.store.earlier import check_whole, neighbours_with_seed, read_earlier, relative
from bookgen.store.folder import check_writable, sole_build, write_files
from bookgen.store.manifest import FILE_NAME, Manifest, manifest_bytes
from bookgen.store.ownership import Ownership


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
    progress: Progress = lambda total: nullcontext(lambda: None),
    on_warning: Callable[[str], None] = lambda message: None,
) -> Built:
    loaded = load_config(path)
    folder = output or loaded.config.output or path.parent / "output" / path.stem
    product = import_module(f"bookgen.products.{loaded.product}")
    _check_options(options, loaded.product)
    warnings: list[str] = []

    def warn(*messages: str) -> None:
        for message in messages:
            warnings.append(message)
            on_warning(message)

    warn(*map(str, loaded.warnings), *_font_warnings(loaded.config))
    if not options.dry_run:
        check_writable(folder)
    with nullcontext() if options.dry_run else sole_build(folder), loaded.source.locating():
        stamp = _stamp(folder)
        job = _start(loaded, folder, options, progress)
        warn(*job.avoided.warnings)
        outcome: Outcome = product.build(job)
        warn(*(note for note in outcome.notes if note.startswith("warning:")), *_seed_warnings(job, outcome))
        if _stamp(folder) != stamp:  # a lock does not reach across a network drive
            raise BookgenError(f"{folder}: another build wrote to this folder meanwhile. Build again.")
        names = [] if options.dry_run else _write(loaded, job, outcome, warn)
    tally = outcome.tally
    return Built(
        output=folder,
        files=tuple(folder / name for name in names),
        kept=tally.kept,
        made=tally.made,
        dropped=tally.dropped,
        pages=outcome.pages,
        summary=(
            f"Puzzles: {tally}.",
            *(note for note in outcome.notes if not note.startswith("warning:")),
        ),
        warnings=tuple(warnings),
    )


def _check_options(options: Options, product: str) -> None:
    for name, owner in (("dates", "daily"), ("set", "handout")):
        if getattr(options, name) is not None and product != owner:
            raise BookgenError(
                f"--{name} is for product: {owner}, and this config is a {product}. Leave it out."
            )
    if options.locked and (options.fresh or options.redo):
        raise BookgenError(
            "--locked keeps every puzzle, and --fresh and --redo replace some. Use one or the other."
        )
    check_number("seed", options.seed, 0, limits.SEED)
    check_jobs(options.jobs)


def _stamp(folder: Path) -> tuple[int, int] | None:
    path = folder / FILE_NAME
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


def _start(loaded: Loaded, folder: Path, options: Options, progress: Progress) -> Job[Any]:
    config = loaded.config
    earlier = read_earlier(folder, loaded.product, loaded.path, getattr(config, "title", None))
    seed = options.seed if options.seed is not None else config.seed
    if earlier is None:
        earlier = Manifest(loaded.product, seed_or_new(seed))
    elif seed not in (None, earlier.seed) and not options.fresh:
        message = (
            f"the puzzles in {folder} come from seed {earlier.seed}, not {seed}. To keep them, leave the "
            "seed out; to replace them, add --fresh; to have both, choose another folder with -o."
        )
        raise BookgenError(message) if options.seed is not None else SettingError("seed", message)
    check_whole(earlier, folder)
    first_year = earlier.settings.get("year")
    year = getattr(config, "year", None) or (
        first_year if type(first_year) is int else datetime.date.today().year
    )
    earlier = earlier if seed is None else replace(earlier, seed=seed)
    return Job(config, options, folder, earlier, year, read_avoided(config.avoid, folder), progress)


def _font_warnings(config: Common) -> Iterator[str]:
    if config.font is None:
        return
    typeface = config.typeface
    if typeface.bold == typeface.regular:
        yield "warning: the font has no bold file, so nothing is bold. Add bold: under font:."
    if typeface.metrics("regular").variable or typeface.metrics("bold").variable:
        yield "warning: a variable font prints in its default weight only. Use its static .ttf files."


def _seed_warnings(job: Job[Any], outcome: Outcome) -> Iterator[str]:
    known = job.avoided.files | {path.resolve() for path in outcome.imported}
    for path in neighbours_with_seed(job.folder, job.earlier.seed):
        if path.resolve() not in known:
            yield (
                f"warning: {path.parent} has the same seed, so the two may share puzzles. "
                "Leave the seed out, or list that folder under avoid:."
            )


def _write(loaded: Loaded, job: Job[Any], outcome: Outcome, warn: Callable[[str], None]) -> list[str]:
    config, earlier = loaded.config, job.earlier
    ownership = Ownership(job.folder, earlier)
    settings = {
        **earlier.settings,
        "config": relative(loaded.path, job.folder),
        "title": getattr(config, "title", None),
        "language": config.language,
        "year": job.year,
        "labels": config.labels,
        "pencil_marks": config.pencil_marks,
        "avoid": sorted({relative(path, job.folder) for path in job.avoided.named}),
        **outcome.settings,
        "digests": ownership.digests(outcome.untouched, outcome.files),
    }
    manifest = replace(
        earlier,
        settings=FrozenMap(settings),
        files=tuple(sorted({*outcome.untouched, *outcome.files})),
        puzzles=tuple(outcome.puzzles),
        retired=tuple(outcome.retired),
    )
    # The manifest goes first. If the power fails part way, no printed puzzle is missing from it, and
    # the next build mends the other files.
    files = {FILE_NAME: manifest_bytes(manifest), **outcome.files}
    copies = ownership.copies(outcome.files)
    write_files(job.folder, copies | files, ownership.stale(manifest.files))
    if copies:
        saved = next(iter(copies)) + f" and {len(copies) - 1} more" * (len(copies) > 1)
        warn(
            f"warning: what stood in this build's way in {job.folder} is saved as {saved}. It had been "
            f"changed, or {FILE_NAME} had no record of it and of its puzzles."
        )
    return list(files)

"""A series: one build for each volume, in a folder of its own, with no puzzle in two of them."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from bookgen.config.load import Loaded
from bookgen.host.files import Files
from bookgen.model.diagnostics import Diagnostic, note, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.progress import Progress, unwatched
from bookgen.model.record import Record
from bookgen.model.series import volume_name, volume_seed
from bookgen.pipeline import stages
from bookgen.products.book import BookPlan
from bookgen.products.job import Options
from bookgen.products.stages import Plan
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.earlier import read_earlier, relative
from bookgen.store.folder import write_files
from bookgen.store.manifest import FILE_NAME, Manifest, read_manifest
from bookgen.store.ownership import Ownership
from bookgen.store.series import SERIES, ListedVolume, Series, manifest_digest, read_series, volume_folders

_FIRST = volume_name(1)


def single_book(loaded: Loaded, files: Files, folder: Path) -> Manifest | None:
    """What the folder held before its config had volumes."""
    return read_earlier(folder, files, loaded.product, loaded.path, loaded.config.title)  # type: ignore[attr-defined]


def plan_volume(
    loaded: Loaded,
    number: int,
    files: Files,
    folder: Path,
    options: Options,
    progress: Progress = unwatched,
    first_seed: int | None = None,
) -> Plan[Any]:
    """By itself, with no regard for the others. A single book that the folder held becomes the first."""
    volume, start = loaded.volumes[number - 1], None
    if options.seed is not None:
        options = replace(options, seed=volume_seed(options.seed, number))
    elif first_seed is not None and volume.config.seed is None:
        start = Manifest(loaded.product, volume_seed(first_seed, number))
    if number == 1 and (single := single_book(loaded, files, folder)):
        kept = {key: value for key, value in single.settings.items() if key not in ("editions", "digests")}
        start = replace(single, files=(), settings=FrozenMap(kept))
    return stages.plan(volume, files, folder / volume_name(number), options, progress, start)


class Shelf:
    """The puzzles of every volume that is in the folder or planned for it, and the record of the series."""

    def __init__(self, loaded: Loaded, files: Files, folder: Path, options: Options) -> None:
        self._loaded, self._files, self._folder, self._options = loaded, files, folder, options
        self._volumes = {volume.source.variant: volume for volume in loaded.volumes}
        self._series = read_series(folder, files) or Series()
        self._to_undo = self._series.undo
        self._replaced: tuple[str, ...] = ()
        stored = {each.name: self._read(each) for each in volume_folders(folder, files)}
        self._single = single_book(loaded, files, folder)
        if self._single and not _ids(self._single) <= _ids(stored.setdefault(_FIRST, self._single)):
            raise BookgenError(say("editions.holds_book", folder=folder))
        self._stored = stored
        #: By volume: what it prints, and with that what it once did.
        self._printed: dict[str, Seen] = {}
        self._ever: dict[str, Seen] = {}
        for name, manifest in stored.items():
            self._hold(name, manifest.puzzles, manifest.retired)

    def _read(self, folder: Path) -> Manifest:
        title = getattr(self._volumes.get(folder.name, self._loaded).config, "title", None)
        own = folder.name in self._volumes and read_earlier(
            folder, self._files, "book", self._loaded.path, title
        )
        return own or read_manifest(folder / FILE_NAME, self._files)

    def _hold(self, name: str, puzzles: Sequence[Record], retired: Sequence[Record]) -> None:
        seen = self._printed[name] = Seen()
        for record in puzzles:
            seen.add(record.puzzle, say("store.puzzle_of", number=record.number, path=name))
        self._ever[name] = seen.copy()
        for record in retired:
            self._ever[name].add(record.puzzle)

    def chosen(self) -> dict[int, Options]:
        """The volumes to build, each with its share of the flags."""
        options, numbers = self._options, range(1, len(self._volumes) + 1)
        if options.volume is not None:
            if options.volume not in numbers:
                message = say("editions.no_volume", number=options.volume, count=len(numbers))
                raise BookgenError(message, at="--volume")
            return {options.volume: options}
        undone = [n for n in numbers if options.undo and volume_name(n) in self._to_undo]
        if options.undo and not undone:
            raise BookgenError(say("build.nothing_to_undo", folder=self._folder), at="--undo")
        holders = {which: self._holder(which) for which in options.redo}
        return {
            n: replace(options, undo=n in undone, redo=tuple(w for w in holders if holders[w] == n))
            for n in numbers
        }

    def _holder(self, which: str) -> int:
        """An id says which volume its puzzle is in. A number does not."""
        for number in range(len(self._volumes), 0, -1):
            if len(self._volumes) == 1 or which.strip().upper() in _ids(
                self._stored.get(volume_name(number))
            ):
                return number
        raise BookgenError(say("editions.which_volume"), at=f"--redo {which}")

    def plans(self, progress: Progress = unwatched) -> list[Plan[Any]]:
        """No puzzle that a volume keeps or imports may be in another."""
        plans, seed = [], self._stored[_FIRST].seed if _FIRST in self._stored else None
        for number, options in self.chosen().items():
            plans.append(
                plan_volume(self._loaded, number, self._files, self._folder, options, progress, seed)
            )
            seed = plans[0].job.earlier.seed if number == 1 else seed
            self.hold(plans[-1])
        for plan in reversed(plans):
            others = _together(self._printed, plan.job.folder.name)
            for record in _records(plan):
                if (clash := others.clash(record.puzzle)) is not None:
                    puzzle = say("store.puzzle_of", number=record.number, path=plan.job.folder.name)
                    if source := record.origin.place:
                        raise BookgenError(say("editions.import_repeats", source=source, clash=clash))
                    raise BookgenError(
                        say("editions.repeats", puzzle=puzzle, clash=clash, id=record.puzzle.id)
                    )
        return plans

    def hold(self, plan: Plan[Any]) -> None:
        assert isinstance(plan, BookPlan)
        self._hold(plan.job.folder.name, list(_records(plan)), plan.stock.retired)

    def apart(self, plan: Plan[Any]) -> Plan[Any]:
        """The plan, set to make no puzzle that another volume has or ever had."""
        seen = _together(self._ever, plan.job.folder.name)
        seen.update(plan.job.avoided.seen)
        return replace(plan, job=replace(plan.job, avoided=replace(plan.job.avoided, seen=seen)))

    def notes(self) -> Iterator[Diagnostic]:
        if self._single and 1 in self.chosen():
            yield note("editions.now_first", name=_FIRST)
        yield from (note("editions.left_over", name=n) for n in self._stored if n not in self._volumes)

    @cached_property
    def _stamps(self) -> dict[str, str]:
        """By volume. Each changes with its settings, and with what is in any file that they name."""
        digest = cache(lambda path: hashlib.sha256(self._files.read(path)).hexdigest())
        stamps = {}
        for name, volume in self._volumes.items():
            paths = (path for each in (volume, *volume.editions.values()) for path in _own_files(each))
            parts = " ".join([volume.stamp, *sorted(set(map(digest, filter(self._files.is_file, paths))))])
            stamps[name] = hashlib.sha256(parts.encode()).hexdigest()[:12]
        return stamps

    def record(self, rendered: stages.Rendered) -> None:
        """Once a volume is written. Only then do the files of the single book that it was go."""
        name, series = rendered.folder.name, self._series
        options = self.chosen()[list(self._volumes).index(name) + 1]
        volumes = {
            each: replace(series.volumes.get(each, ListedVolume("")), settings=stamp)
            for each, stamp in self._stamps.items()
        }
        digest = manifest_digest(self._files.read(rendered.folder / FILE_NAME))
        volumes[name] = ListedVolume(volumes[name].settings, volumes[name].settings, digest)
        undo = tuple(each for each in series.undo if "undo" in rendered.manifest.settings or each != name)
        if (options.fresh or options.redo) and rendered.earlier.puzzles:
            undo = self._replaced = (*self._replaced, name)
        self._series = Series(
            seed=rendered.manifest.seed if name == _FIRST else series.seed,
            config=relative(self._loaded.path, self._folder, self._files),
            volumes=volumes,
            undo=undo,
        )
        single = self._single if name == _FIRST else None
        stale = [*Ownership(self._folder, single).stale(()), FILE_NAME] if single else []
        write_files(self._folder, {SERIES: self._series.as_bytes}, stale)


def _own_files(loaded: Loaded) -> list[Path]:
    """A cover's pictures are not read until it is laid out."""
    cover = getattr(loaded.config, "cover", None) or ()
    return [*loaded.own_files, *(value for _, value in cover if isinstance(value, Path))]


def _together(volumes: dict[str, Seen], without: str) -> Seen:
    seen = Seen()
    for name, each in volumes.items():
        if name != without:
            seen.update(each)
    return seen


def _ids(manifest: Manifest | None) -> set[str]:
    return {record.puzzle.id for record in (*manifest.puzzles, *manifest.retired)} if manifest else set()


def _records(plan: Plan[Any]) -> Iterator[Record]:
    assert isinstance(plan, BookPlan)
    for section in plan.stock.sections:
        for number, each in zip(section.numbers, section.puzzles, strict=True):
            if isinstance(each, Record):
                yield replace(each, number=number)

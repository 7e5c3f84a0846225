"""The puzzles of earlier publications, which a build must keep out."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from bookgen.host.files import Files
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.progress import Progress, steps
from bookgen.model.record import Record
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.earlier import stored_paths
from bookgen.store.imports import is_manifest, read_ungraded
from bookgen.store.manifest import FILE_NAME, read_manifest
from bookgen.store.series import SERIES, volume_folders


@dataclass
class Avoided:
    #: The files that the config names, and with them those that these avoid in their turn.
    named: list[Path] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    #: What they print, and what they no longer do. New puzzles keep clear of both, kept ones of the first.
    seen: Seen = field(default_factory=Seen)
    retired: list[Record] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)


@contextmanager
def _no_collection() -> Iterator[None]:
    """With 50,000 puzzles, half the time would go on searching them for garbage, of which they make none."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_no_collection()
def read_avoided(
    patterns: Iterable[Path], folder: Path, files: Files, progress: Progress, *, is_volume: bool = False
) -> Avoided:
    """A volume passes over its own series, which keeps its volumes apart by itself."""
    avoided = Avoided()
    series = (folder.parent, *volume_folders(folder.parent, files)) if is_volume else ()
    own = {files.resolve(each / FILE_NAME) for each in (folder, *series)}
    for index, pattern in enumerate(patterns):
        key = f"avoid.{index}"
        try:
            matches = list(_matches(pattern, files))
            if not matches:
                avoided.warnings.append(warning("store.nothing_to_avoid", about=key, pattern=pattern))
            for path in steps(matches, "plan", progress):
                if path not in own:
                    avoided.named.append(path)
                    _follow(path, own, avoided, files)
        except BookgenError as error:
            raise SettingError(key, error.message) from error
    return avoided


def _matches(pattern: Path, files: Files) -> Iterator[Path]:
    """A folder stands for its manifest, and so does a series, from which `_follow` goes to the volumes."""
    wild = any(sign in str(pattern) for sign in "*?")
    for path in files.matching(pattern) if wild else [pattern]:
        if not files.is_folder(path):
            yield files.resolve(path.with_name(FILE_NAME) if _volumes(path, files) else path)
        elif files.is_file(path / FILE_NAME) or _volumes(path / FILE_NAME, files) or not wild:
            yield files.resolve(path / FILE_NAME)


def _volumes(path: Path, files: Files) -> list[Path]:
    """The manifests of a series' volumes, if the path stands for the series."""
    is_series = path.name in (FILE_NAME, SERIES) and files.is_file(path.with_name(SERIES))
    return (
        [files.resolve(each / FILE_NAME) for each in volume_folders(path.parent, files)] if is_series else []
    )


def _follow(first: Path, own: set[Path], avoided: Avoided, files: Files) -> None:
    waiting = [first]
    while waiting:
        path = waiting.pop()
        if path in own or path in avoided.files:
            continue
        if len(avoided.files) >= limits.AVOIDED_FILES:
            raise BookgenError(say("store.too_many_avoided", most=limits.AVOIDED_FILES))
        avoided.files.add(path)
        waiting += (volumes := _volumes(path, files))
        if volumes and not files.is_file(path):
            continue
        if not is_manifest(path, files):
            for puzzle, place in read_ungraded(path, files):
                avoided.seen.add(puzzle, place)
            continue
        manifest = read_manifest(path, files)
        for record in manifest.puzzles:
            avoided.seen.add(record.puzzle, say("store.puzzle_of", number=record.number, path=path))
        avoided.retired += manifest.retired
        for further in stored_paths(manifest.settings, "avoid", path.parent, files):
            if not (files.is_file(further) or further in own or _volumes(further, files)):
                raise BookgenError(
                    say("store.avoided_missing", path=path, further=further, folder=path.parent.name)
                )
            waiting.append(files.resolve(further))

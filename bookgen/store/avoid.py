"""The puzzles of earlier publications, which a build must keep out."""

import gc
import glob
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from bookgen.host.files import DISK
from bookgen.model import limits
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.record import Record
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.earlier import stored_paths
from bookgen.store.imports import is_manifest, read_ungraded
from bookgen.store.manifest import FILE_NAME, read_manifest


@dataclass
class Avoided:
    #: The files that the config names, and with them those that these avoid in their turn.
    named: list[Path] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    #: What they print, and what they no longer do. New puzzles keep clear of both, kept ones of the first.
    seen: Seen = field(default_factory=Seen)
    retired: list[Record] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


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
def read_avoided(patterns: Iterable[Path], folder: Path) -> Avoided:
    avoided = Avoided()
    own = (folder / FILE_NAME).resolve()
    for index, pattern in enumerate(patterns):
        key = f"avoid.{index}"
        try:
            matches = list(_matches(pattern))
            if not matches:
                avoided.warnings.append(f"warning: avoid: {pattern} matches no file yet.")
            for path in matches:
                if path != own:
                    avoided.named.append(path)
                    _follow(path, own, avoided)
        except BookgenError as error:
            raise SettingError(key, str(error)) from error
    return avoided


def _matches(pattern: Path) -> Iterator[Path]:
    """A folder stands for its manifest. Only * and ? are wild: brackets are common in folders' names."""
    wild = any(sign in str(pattern) for sign in "*?")
    names = sorted(glob.glob(str(pattern).replace("[", "[[]"), recursive=True)) if wild else [str(pattern)]  # noqa: PTH207
    for path in map(Path, names):
        if not path.is_dir():
            yield path.resolve()
        elif (path / FILE_NAME).exists() or not wild:
            yield (path / FILE_NAME).resolve()


def _follow(first: Path, own: Path, avoided: Avoided) -> None:
    waiting = [first]
    while waiting:
        path = waiting.pop()
        if path == own or path in avoided.files:
            continue
        if len(avoided.files) >= limits.AVOIDED_FILES:
            raise BookgenError(f"more than {limits.AVOIDED_FILES:,} files to avoid. Narrow the pattern.")
        avoided.files.add(path)
        if not is_manifest(path, DISK):
            for puzzle, place in read_ungraded(path, DISK):
                avoided.seen.add(puzzle, place)
            continue
        manifest = read_manifest(path)
        for record in manifest.puzzles:
            avoided.seen.add(record.puzzle, f"puzzle {record.number} of {path}")
        avoided.retired += manifest.retired
        for further in stored_paths(manifest.settings, "avoid", path.parent):
            if not further.exists() and further != own:
                raise BookgenError(
                    f"{path} avoids {further}, which is not there. Put that file back, or mend avoid: in "
                    f"the config that made {path.parent.name} and build it again."
                )
            waiting.append(further.resolve())

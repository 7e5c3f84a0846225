"""The manifest that an earlier build left, and whether this build may carry on from it."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from bookgen.host.files import Files
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.progress import Progress, steps
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Record
from bookgen.model.version import VERSION
from bookgen.puzzles.kinds import kind_named
from bookgen.store.grades import check_level, check_request, check_techniques
from bookgen.store.manifest import FILE_NAME, Manifest, damaged, read_manifest
from bookgen.store.series import SERIES

# A manifest is written with these on its first lines.
_SEED = re.compile(rb'"seed": *(\d+)')
_OWNER = re.compile(rb'"product": *"(\w+)".*?"config": *("(?:[^"\\]|\\.)*")', re.DOTALL)


def relative(path: Path, folder: Path, files: Files) -> str:
    """The path as a manifest in `folder` stores it, so that a project can be moved whole."""
    try:
        return Path(os.path.relpath(files.resolve(path), files.resolve(folder))).as_posix()
    except ValueError:  # on another Windows drive
        return files.resolve(path).as_posix()


def stored_paths(settings: FrozenMap, key: str, folder: Path, files: Files) -> list[Path]:
    value = settings.get(key, ())
    names = value if isinstance(value, tuple) else (value,)
    return [Path(os.path.normpath(files.resolve(folder) / name)) for name in names if isinstance(name, str)]


def read_earlier(
    folder: Path, files: Files, product: str, config: Path, title: str | None
) -> Manifest | None:
    """None for a new folder; a BookgenError where its manifest is damaged or belongs to something else."""
    path = folder / FILE_NAME
    if not (files.is_file(path) or files.is_folder(path)):
        return None
    manifest = read_manifest(path, files)
    if manifest.product != product:
        raise BookgenError(say("store.other_product", holds=manifest.product, product=product), at=path)
    for owner in stored_paths(manifest.settings, "config", folder, files):
        if files.is_file(owner):
            same = files.is_file(config) and files.same(owner, config)
        else:  # moved or renamed since
            same = owner.name == config.name or manifest.settings.get("title") == title
        if not same:
            raise BookgenError(say("store.other_config", owner=owner), at=path)
    return manifest


def check_record(record: Record, path: Path) -> None:
    """A stored puzzle is proved again before it is printed again: the file may have been edited."""
    try:
        _check(record.puzzle, record.stored_id, record.origin.version)
        check_request(record.puzzle, record.origin)
    except BookgenError as error:
        raise damaged(path, say("manifest.in_puzzle", number=record.number, cause=error)) from error


@lru_cache(maxsize=limits.PUZZLES)
def _check(puzzle: Puzzle, stored_id: str | None, version: str) -> None:
    """Remembered by the whole puzzle, so that a preview need not prove a book again at each change."""
    kind = kind_named(puzzle.kind)
    kind.check(puzzle)
    if stored_id not in (None, puzzle.id):
        raise BookgenError(say("store.not_its_id"))
    if kind.prove(puzzle) != [puzzle.solution]:
        raise BookgenError(say("store.not_its_solution"))
    check_level(puzzle)
    if version == VERSION:
        check_techniques(puzzle)


def check_whole(manifest: Manifest, folder: Path, progress: Progress) -> None:
    dropped = (record for record in manifest.retired if record.retired != "replaced")
    for record in steps([*manifest.puzzles, *dropped], "plan", progress):
        check_record(record, folder / FILE_NAME)


def neighbours_with_seed(folder: Path, files: Files, seed: int) -> list[Path]:
    """Manifests in the folders beside this one that have the same seed, and so the same puzzles."""
    starts = _neighbours(folder, files)
    return [path for path, start in starts if (stored := _SEED.search(start)) and int(stored[1]) == seed]


def orphans(folder: Path, files: Files, product: str, config: Path) -> Iterator[tuple[Path, Path]]:
    """Each folder beside this one whose config stood beside this config and is gone, with that config."""
    for path, start in _neighbours(folder, files):
        if (found := _OWNER.search(start)) and found[1].decode() == product:
            with suppress(ValueError):
                owner = Path(os.path.normpath(path.parent / json.loads(found[2])))
                if owner.parent == files.resolve(config).parent and not files.is_file(owner):
                    yield path.parent, owner


def _neighbours(folder: Path, files: Files) -> Iterator[tuple[Path, bytes]]:
    """The manifests in the folders beside this one, and how each starts. A series starts as one does."""
    own = files.resolve(folder)
    for path in (path for name in (FILE_NAME, SERIES) for path in files.matching(own.parent / "*" / name)):
        if path.parent != own:
            with suppress(OSError):
                yield path.with_name(FILE_NAME), files.read(path, 4096)

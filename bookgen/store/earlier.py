"""The manifest that an earlier build left, and whether this build may carry on from it."""

import os
import re
from pathlib import Path

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap
from bookgen.model.record import Record
from bookgen.puzzles.kinds import kind_named
from bookgen.store.manifest import FILE_NAME, Manifest, damaged, read_manifest

# The manifest is written with its seed on the third line.
_SEED = re.compile(rb'"seed": *(\d+)')


def relative(path: Path, folder: Path) -> str:
    """The path as a manifest in `folder` stores it, so that a project can be moved whole."""
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()


def stored_paths(settings: FrozenMap, key: str, folder: Path) -> list[Path]:
    value = settings.get(key, ())
    names = value if isinstance(value, tuple) else (value,)
    return [Path(os.path.normpath(folder.resolve() / name)) for name in names if isinstance(name, str)]


def read_earlier(folder: Path, product: str, config: Path, title: str | None) -> Manifest | None:
    """None for a new folder; a BookgenError where its manifest is damaged or belongs to something else."""
    path = folder / FILE_NAME
    if not path.exists():
        return None
    manifest = read_manifest(path)
    way_out = "Choose another folder with -o or output:"
    if manifest.product != product:
        raise BookgenError(f"{path}: this folder holds a {manifest.product}, not a {product}. {way_out}.")
    for owner in stored_paths(manifest.settings, "config", folder):
        if owner.exists():
            same = owner.samefile(config)
        else:  # moved or renamed since
            same = owner.name == config.name or (
                title is not None and manifest.settings.get("title") == title
            )
        if not same:
            raise BookgenError(
                f"{path}: this folder belongs to another config, {owner}. {way_out}. To carry on with its "
                "puzzles, put your settings in that file."
            )
    return manifest


def check_record(record: Record, path: Path) -> None:
    """A stored puzzle is proved again before it is printed again: the file may have been edited."""
    try:
        _check(record)
    except BookgenError as error:
        raise damaged(path, say("manifest.in_puzzle", number=record.number, cause=error)) from error


def _check(record: Record) -> None:
    puzzle, kind = record.puzzle, kind_named(record.puzzle.kind)
    kind.check(puzzle)
    if record.stored_id not in (None, puzzle.id):
        raise BookgenError("its givens or rules no longer match its id")
    if kind.prove(puzzle) != [puzzle.solution]:
        raise BookgenError("its stored solution is not its only one")


def check_whole(manifest: Manifest, folder: Path) -> None:
    for record in (*manifest.puzzles, *(r for r in manifest.retired if r.retired != "replaced")):
        check_record(record, folder / FILE_NAME)


def neighbours_with_seed(folder: Path, seed: int) -> list[Path]:
    """Manifests in the folders beside this one that have the same seed, and so the same puzzles."""
    found = []
    for path in sorted(folder.resolve().parent.glob(f"*/{FILE_NAME}")):
        try:
            with path.open("rb") as file:
                stored = _SEED.search(file.read(4096))
        except OSError:
            continue
        if stored and int(stored[1]) == seed and path.parent != folder.resolve():
            found.append(path)
    return found

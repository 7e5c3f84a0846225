"""Writes a build's files all together or not at all."""

import contextlib
import errno
import hashlib
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from bookgen.host.files import is_plain_name, link_or_copy
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.progress import Progress, steps, unwatched

_STAGE = ".bookgen-staging"


@contextlib.contextmanager
def sole_build(folder: Path) -> Iterator[None]:
    """Refuses a second build into the folder. The system frees the lock however the first one ends."""
    from filelock import FileLock, Timeout

    identity = os.path.normcase(f"{Path.home()} {folder.resolve()}")
    name = f"bookgen-{hashlib.sha256(os.fsencode(identity)).hexdigest()[:20]}.lock"
    lock = FileLock(Path(tempfile.gettempdir()) / name)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise BookgenError(say("store.busy"), at=folder) from None
    try:
        yield
    finally:
        lock.release()


def check_writable(folder: Path) -> None:
    """Finds out before the puzzles are made, and leaves nothing behind."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not nearest.is_dir():
            raise BookgenError(say("store.not_a_folder"), at=nearest)
        # Not with tempfile, which on Windows tries two billion names in a folder that is closed to it.
        probe = nearest / f".bookgen-{secrets.token_hex(8)}"
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        raise _refusal(folder, error) from error


def write_files(
    folder: Path, files: Mapping[str, bytes], stale: Iterable[str] = (), progress: Progress = unwatched
) -> list[str]:
    """Puts the files in place in the order given, removes the stale ones, and returns the names whose
    contents changed. On any failure the folder is put back as it was."""
    for name in files:
        if not is_plain_name(name):
            raise BookgenError(say("store.bad_name", name=name))
    stage, current = folder / _STAGE, folder
    moved: list[str] = []
    try:
        shutil.rmtree(stage, ignore_errors=True)  # left by a build that was killed
        (stage / "old").mkdir(parents=True)
        (stage / "new").mkdir()
        changed = [name for name, data in files.items() if not _holds(folder / name, data)]
        gone = [name for name in stale if is_plain_name(name) and _is_stale(folder / name, files)]
        for name in steps((*changed, *gone), "write", progress):
            current = folder / name
            _set_aside(current, stage, files.get(name))
        for name in (*changed, *gone):
            current = folder / name
            moved.append(name)
            if name in files:
                (stage / "new" / name).replace(current)
            else:
                current.unlink()
    except BaseException as error:
        if stuck := [name for name in reversed(moved) if not _put_back(folder, stage, name)]:
            raise BookgenError(
                say("store.half_written", name=stuck[0], backup=stage / "old"), at=folder
            ) from error
        shutil.rmtree(stage, ignore_errors=True)
        if isinstance(error, OSError):
            raise _refusal(current, error) from error
        raise
    shutil.rmtree(stage, ignore_errors=True)
    return changed


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _is_stale(path: Path, files: Mapping[str, bytes]) -> bool:
    """On Windows and macOS a name in another case is the same file, which must not then be removed."""
    twins = (path.with_name(name) for name in files if name.casefold() == path.name.casefold())
    return path.is_file() and not any(twin.exists() and twin.samefile(path) for twin in twins)


def _set_aside(target: Path, stage: Path, data: bytes | None) -> None:
    if data is not None:
        with (stage / "new" / target.name).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    if target.is_file():
        link_or_copy(target, stage / "old" / target.name)


def _put_back(folder: Path, stage: Path, name: str) -> bool:
    """Whether the folder has what it had under this name."""
    target, old = folder / name, stage / "old" / name
    try:
        if (stage / "new" / name).exists() or (old.exists() and _holds(target, old.read_bytes())):
            return True  # this is the one that would not move
        if old.exists():
            old.replace(target)
        else:
            target.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def _refusal(path: Path, error: OSError) -> BookgenError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        way_out = say("store.free_space")
    elif isinstance(error, PermissionError) and path.is_file():
        way_out = say("store.close_it")
    else:
        way_out = say("store.check_rights")
    return BookgenError(
        say("store.cannot_write", cause=error.strerror or str(error), way_out=way_out), at=path
    )

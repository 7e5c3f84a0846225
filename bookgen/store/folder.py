"""Writes a build's files all together or not at all."""

import contextlib
import errno
import shutil
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, takewhile
from pathlib import Path

from bookgen.host.files import is_output_name, link_or_copy
from bookgen.model.diagnostics import Diagnostic, say, warning
from bookgen.model.errors import BookgenError
from bookgen.model.progress import Progress, steps, unwatched
from bookgen.store.pending import PENDING, Pending, read_pending, told, write_through

_STAGE, _LOCK = ".bookgen-staging", ".bookgen-lock"


@contextlib.contextmanager
def sole_build(folder: Path) -> Iterator[None]:
    """Refuses a folder that cannot be written, or that another build is writing to. The system frees the
    lock however that one ends."""
    from filelock import FileLock, Timeout

    lock, upwards = FileLock(folder / _LOCK), [folder, *folder.absolute().parents]
    try:
        created = list(takewhile(lambda path: not path.exists(), upwards))
        if not (nearest := upwards[len(created)]).is_dir():
            raise BookgenError(say("store.not_a_folder"), at=nearest)
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise BookgenError(say("store.busy"), at=folder) from None
    except OSError as error:
        raise _refusal(folder, error) from error
    try:
        yield
    finally:
        with contextlib.suppress(OSError):  # Windows refuses, and filelock removes it there
            (folder / _LOCK).unlink()
        lock.release()
        with contextlib.suppress(OSError):  # a build that wrote nothing leaves nothing
            for path in created:
                path.rmdir()


def check_writable(folder: Path) -> None:
    """Finds out before the puzzles are made, and leaves nothing behind."""
    with sole_build(folder):
        pass


def write_files(
    folder: Path,
    files: Mapping[str, bytes],
    stale: Iterable[str] = (),
    progress: Progress = unwatched,
    report: Iterable[Diagnostic] = (),
) -> list[str]:
    """Puts the files in place in the order given, removes the stale ones, and returns the names whose
    contents changed. On any failure the folder is put back as it was. The `report` stays on record, in
    case the process is killed, until `reported` is called."""
    for name in files:
        if not is_output_name(name):
            raise BookgenError(say("store.bad_name", name=name))
        _check_within(folder, name)
    finish_pending(folder)
    stage, current, before = folder / _STAGE, folder, read_pending(folder) or Pending()
    moved: list[str] = []
    try:
        (stage / "old").mkdir(parents=True)
        (stage / "new").mkdir()
        changed = [name for name, data in files.items() if not _holds(folder / name, data)]
        gone = [name for name in stale if is_within(folder, name) and _is_stale(folder, name, files)]
        for name in steps((*changed, *gone), "write", progress):
            current = folder / name
            _set_aside(folder, name, files.get(name))
        Pending(tuple(changed), tuple(gone), (*before.report, *told(report))).save(folder)
        for name in (*changed, *gone):
            current = folder / name
            moved.append(name)
            if name in files:
                (stage / "new" / name).replace(_with_folder(current))
            else:
                current.unlink()
    except BaseException as error:
        if stuck := [name for name in reversed(moved) if not _put_back(folder, stage, name, name in files)]:
            message = say("store.half_written", name=stuck[0], backup=stage / "old")
            raise BookgenError(message, at=folder) from error
        with contextlib.suppress(OSError):
            _settle(folder, before)
        _remove_empty(folder, moved)
        if isinstance(error, OSError):
            raise _refusal(current, error) from error
        raise
    _settle(folder, read_pending(folder) or Pending())
    _remove_empty(folder, gone)
    return changed


def finish_pending(folder: Path) -> list[Diagnostic]:
    """Completes the moves of a build that was killed, and returns what it has not been able to say."""
    stage, pending = folder / _STAGE, read_pending(folder) or Pending()
    said = []
    for name in (*pending.changed, *pending.gone):
        target, new, old = folder / name, stage / "new" / name, stage / "old" / name
        _check_within(folder, name)
        try:
            # Somebody may have put a file of their own there since.
            theirs = target.is_file() and not (old.is_file() and _holds(target, old.read_bytes()))
            if name in pending.gone and not theirs:
                target.unlink(missing_ok=True)
            elif new.is_file():
                if theirs and not _holds(target, new.read_bytes()):
                    spare = target.rename(spare_path(target))
                    said.append(warning("build.saved", folder=folder, name=spare.name, more=None))
                new.replace(_with_folder(target))
        except OSError as error:
            raise _refusal(target, error) from error
    _settle(folder, pending)
    _remove_empty(folder, pending.gone)
    return [*(each.diagnostic for each in pending.report), *said]


def reported(folder: Path) -> None:
    """The user has been told all that was on record."""
    (folder / PENDING).unlink(missing_ok=True)


def is_half_written(folder: Path) -> bool:
    pending = read_pending(folder) or Pending()
    return bool(pending.changed or pending.gone)


def spare_path(path: Path) -> Path:
    spares = (path.with_stem(f"{path.stem}.old{number or ''}") for number in count())
    return next(spare for spare in spares if not spare.exists())


def is_within(folder: Path, name: str) -> bool:
    """Whether the name is one that a build may give, and no link among its sub-folders leads elsewhere."""
    return is_output_name(name) and not any((folder / each).is_symlink() for each in Path(name).parents[:-1])


def _check_within(folder: Path, name: str) -> None:
    if not is_within(folder, name):
        raise BookgenError(say("store.linked_folder"), at=(folder / name).parent)


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _remove_empty(folder: Path, names: Iterable[str]) -> None:
    """The sub-folders that these files have left empty."""
    for each in sorted({each for name in names for each in Path(name).parents[:-1]}, reverse=True):
        with contextlib.suppress(OSError):
            (folder / each).rmdir()


def _settle(folder: Path, pending: Pending) -> None:
    """No move is left to make. That is recorded first, as the staged files are the means to make them."""
    if pending.report:
        Pending(report=pending.report).save(folder)
    else:
        reported(folder)
    shutil.rmtree(folder / _STAGE, ignore_errors=True)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _is_stale(folder: Path, name: str, files: Mapping[str, bytes]) -> bool:
    """On Windows and macOS a name in another case is the same file, which must not then be removed."""
    path, twins = folder / name, (folder / each for each in files if each.casefold() == name.casefold())
    return path.is_file() and not any(twin.exists() and twin.samefile(path) for twin in twins)


def _set_aside(folder: Path, name: str, data: bytes | None) -> None:
    target, stage = folder / name, folder / _STAGE
    if data is not None:
        write_through(_with_folder(stage / "new" / name), data)
    if target.is_file():
        link_or_copy(target, _with_folder(stage / "old" / name))


def _put_back(folder: Path, stage: Path, name: str, was_written: bool) -> bool:
    """Whether the folder has what it had under this name. The new file is staged again, so that a build
    which is killed even now can be finished."""
    target, new, old = folder / name, stage / "new" / name, stage / "old" / name
    try:
        if new.exists() or (old.exists() and _holds(target, old.read_bytes())):
            return True  # this is the one that would not move
        if was_written:
            target.replace(new)
        if old.exists():
            link_or_copy(old, target)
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

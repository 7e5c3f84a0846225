"""Writes a build's files all together or not at all."""

import contextlib
import errno
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path

from bookgen.errors import BookgenError

_STAGE = ".bookgen-staging"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def is_plain_name(name: str) -> bool:
    """Whether the name stays inside its folder, and is allowed on Windows, macOS and Linux alike."""
    odd = re.search(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]|^[. ]|[. ]$', name) or _RESERVED.match(name)
    return bool(name) and not odd and len(name.encode()) <= 200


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
        raise BookgenError(
            f"{folder}: another build is writing to this folder. Let it finish, or choose another with -o."
        ) from None
    try:
        yield
    finally:
        lock.release()


def check_writable(folder: Path) -> None:
    """Finds out before the puzzles are made, and leaves nothing behind."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not nearest.is_dir():
            raise BookgenError(
                f"{nearest}: this is a file, so it cannot hold the output. Choose another with -o."
            )
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise _refusal(folder, error) from error


def write_files(folder: Path, files: Mapping[str, bytes], stale: Iterable[str] = ()) -> list[str]:
    """Puts the files in place in the order given, removes the stale ones, and returns the names whose
    contents changed. On any failure the folder is put back as it was."""
    for name in files:
        if not is_plain_name(name):
            raise BookgenError(f'"{name}" cannot be the name of a file. Use letters, digits and hyphens.')
    stage, current = folder / _STAGE, folder
    moved: list[str] = []
    try:
        shutil.rmtree(stage, ignore_errors=True)  # left by a build that was killed
        (stage / "old").mkdir(parents=True)
        (stage / "new").mkdir()
        changed = [name for name, data in files.items() if not _holds(folder / name, data)]
        gone = [name for name in stale if is_plain_name(name) and _is_stale(folder / name, files)]
        for name in (*changed, *gone):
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
        _put_back(folder, stage, moved)
        if isinstance(error, OSError):
            raise _refusal(current, error) from error
        raise
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    return changed


def copies_of_strangers(folder: Path, files: Mapping[str, bytes], own: Container[str]) -> dict[str, bytes]:
    """The contents, under spare names, of files in the way that no build is known to have written."""
    copies = {}
    for name, data in files.items():
        path = folder / name
        if name not in own and is_plain_name(name) and path.is_file() and not _holds(path, data):
            spares = (path.with_stem(f"{path.stem}.old{number or ''}") for number in count())
            copies[next(spare for spare in spares if not spare.exists()).name] = path.read_bytes()
    return copies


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
        try:
            os.link(target, stage / "old" / target.name)
        except OSError:  # memory sticks and some network drives have no hard links
            shutil.copy2(target, stage / "old" / target.name)


def _put_back(folder: Path, stage: Path, moved: list[str]) -> None:
    for name in reversed(moved):
        with contextlib.suppress(OSError):  # the file that would not move is still the old one
            if (stage / "old" / name).exists():
                (stage / "old" / name).replace(folder / name)
            elif not (stage / "new" / name).exists():
                (folder / name).unlink()


def _refusal(path: Path, error: OSError) -> BookgenError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        way_out = "Free some space on the disk"
    elif isinstance(error, PermissionError) and path.is_file():
        way_out = "If it is open in a viewer, close it"
    else:
        way_out = "Check that you may write there, or choose another folder with -o"
    return BookgenError(
        f"{path}: cannot write: {error.strerror or error}. {way_out}, and build again. Nothing was changed."
    )

"""The user's files, wherever they are kept. Every stage but the last reads through this, and nothing else."""

import errno
import glob
import os
import re
import shutil
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Protocol

from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_DEEPEST = 4


def is_plain_name(name: str) -> bool:
    """Whether the name stays inside its folder, and is allowed on Windows, macOS and Linux alike."""
    odd = re.search(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]|^[. ]|[. ]$', name) or _RESERVED.match(name)
    return bool(name) and not odd and len(name.encode()) <= 200


def is_output_name(name: str) -> bool:
    """Whether a build may give a file this name: a plain one, perhaps in sub-folders, as `large/book.pdf`."""
    parts = name.split("/")
    return len(parts) <= _DEEPEST and all(map(is_plain_name, parts))


def link_or_copy(source: Path, target: Path) -> None:
    """Memory sticks, some network drives and a browser have no hard links."""
    try:
        os.link(source, target)
    except (OSError, AttributeError):
        shutil.copy2(source, target)


class Files(Protocol):
    def read(self, path: Path, most: int = -1) -> bytes:
        """The first `most` bytes, or all. It raises OSError, as the disk does."""

    def is_file(self, path: Path) -> bool: ...

    def is_folder(self, path: Path) -> bool: ...

    def same(self, one: Path, other: Path) -> bool:
        """Whether two files that exist are one."""

    def resolve(self, path: Path) -> Path:
        """The one name that a file has, however it is reached. It need not exist."""

    def matching(self, pattern: Path) -> list[Path]:
        """Files and folders, in order. Only * and ? are wild: brackets are common in folders' names."""


def read_whole(files: Files, path: Path, most: int, too_large: Message) -> bytes:
    """A picture, a PDF or a font of at most `most` bytes."""
    try:
        data = files.read(path, most + 1)
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        cause = getattr(error, "strerror", None) or error
        raise BookgenError(say("pictures.unreadable", path=path, cause=cause)) from error
    if len(data) > most:
        raise BookgenError(too_large)
    return data


class Disk:
    is_file, is_folder = staticmethod(Path.is_file), staticmethod(Path.is_dir)
    resolve = staticmethod(Path.resolve)

    def same(self, one: Path, other: Path) -> bool:
        return one.samefile(other)

    def read(self, path: Path, most: int = -1) -> bytes:
        with path.open("rb") as file:
            return file.read(most)

    def matching(self, pattern: Path) -> list[Path]:
        return list(map(Path, sorted(glob.glob(str(pattern).replace("[", "[[]"), recursive=True))))  # noqa: PTH207


class Noted:
    """Other files, with a note of each one that is read."""

    def __init__(self, files: Files) -> None:
        self._files, self.paths = files, list[Path]()
        self.is_file, self.is_folder, self.same = files.is_file, files.is_folder, files.same
        self.resolve, self.matching = files.resolve, files.matching

    def read(self, path: Path, most: int = -1) -> bytes:
        data = self._files.read(path, most)
        self.paths.append(path)
        return data


class Memory:
    """Files that are on no disk, by their paths from one root."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self._contents = {self.resolve(Path(name)): data for name, data in contents.items()}
        self._folders = {folder for path in self._contents for folder in path.parents}

    def read(self, path: Path, most: int = -1) -> bytes:
        if not self.is_file(path):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        return self._contents[self.resolve(path)][: most if most >= 0 else None]

    def is_file(self, path: Path) -> bool:
        return self.resolve(path) in self._contents

    def is_folder(self, path: Path) -> bool:
        return self.resolve(path) in self._folders

    def same(self, one: Path, other: Path) -> bool:
        return self.resolve(one) == self.resolve(other)

    def resolve(self, path: Path) -> Path:
        return Path(os.path.normpath("/" / path))

    def matching(self, pattern: Path) -> list[Path]:
        wanted = self.resolve(Path(str(pattern).replace("[", "[[]"))).parts
        return sorted(path for path in (*self._contents, *self._folders) if _matches(path.parts, wanted))


def _matches(names: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    if wanted[:1] == ("**",):
        return any(_matches(names[skipped:], wanted[1:]) for skipped in range(len(names) + 1))
    if not (names and wanted):
        return names == wanted
    return fnmatchcase(names[0], wanted[0]) and _matches(names[1:], wanted[1:])


DISK: Files = Disk()

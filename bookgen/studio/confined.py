"""The user's files, as far as one folder reaches."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from bookgen.host.files import DISK
from bookgen.model.diagnostics import say


class ConfinedFiles:
    """`Files` for a config that anyone may have written. A path is judged by where it leads, links and
    all, and what lies outside cannot even be told to exist."""

    def __init__(self, root: Path, on_read: Callable[[Path], None] | None = None) -> None:
        self._on_read = on_read
        self.root = DISK.resolve(root)

    def holds(self, path: Path) -> bool:
        # By its name first: Windows would call on another computer to resolve //host/share.
        if not Path(os.path.normpath(self.root / path)).is_relative_to(self.root):
            return False
        try:
            return DISK.resolve(path).is_relative_to(self.root)
        except (OSError, ValueError, RuntimeError):  # a name that no file can have, or a loop of links
            return False

    def read(self, path: Path, most: int = -1) -> bytes:
        if not self.holds(path):
            raise PermissionError(errno.EACCES, say("studio.outside"), str(path))
        if self._on_read:
            self._on_read(path)
        return DISK.read(path, most)

    def is_file(self, path: Path) -> bool:
        return self.holds(path) and DISK.is_file(path)

    def is_folder(self, path: Path) -> bool:
        return self.holds(path) and DISK.is_folder(path)

    def same(self, one: Path, other: Path) -> bool:
        return self.holds(one) and self.holds(other) and DISK.same(one, other)

    def resolve(self, path: Path) -> Path:
        return DISK.resolve(path) if self.holds(path) else Path(os.path.normpath(self.root / path))

    def matching(self, pattern: Path) -> list[Path]:
        """A part at a time, so that no folder outside is ever listed."""
        whole = Path(os.path.normpath(self.root / pattern))
        if not whole.is_relative_to(self.root):
            return []
        found = [self.root]
        for part in whole.relative_to(self.root).parts:
            folders = filter(self.is_folder, found)
            found = self._below(list(folders)) if part == "**" else self._step(list(folders), part)
        return sorted(found)

    def _step(self, folders: list[Path], part: str) -> list[Path]:
        return [path for each in folders for path in DISK.matching(each / part) if self.holds(path)]

    def _below(self, folders: list[Path]) -> list[Path]:
        found = {self.resolve(each): each for each in folders}
        while folders:
            fresh = {self.resolve(path): path for path in self._step(folders, "*")}
            folders = [path for real, path in fresh.items() if real not in found and self.is_folder(path)]
            found = fresh | found
        return list(found.values())

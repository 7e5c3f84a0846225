"""Which files in the output folder are still as a build left them, and so may be replaced or removed."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from bookgen.model.frozen import FrozenMap
from bookgen.store.folder import is_within, spare_path
from bookgen.store.manifest import FILE_NAME, Manifest


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


@dataclass(frozen=True)
class Ownership:
    folder: Path
    earlier: Manifest

    @property
    def _stored(self) -> Mapping[str, str]:
        stored = self.earlier.settings.get("digests")
        return stored if isinstance(stored, FrozenMap) else {}

    def digests(self, untouched: Iterable[str], written: Mapping[str, bytes]) -> dict[str, str]:
        """The setting `digests`, by which the next build will know its own files."""
        digests = {name: self._stored[name] for name in untouched if name in self._stored}
        return dict(sorted((digests | {name: _digest(data) for name, data in written.items()}).items()))

    def stale(self, wanted: Iterable[str]) -> list[str]:
        unwanted = sorted({*self.earlier.files} - {FILE_NAME, *wanted})
        return [name for name in unwanted if self._foreign_contents(name) is None]

    def copies(self, written: Mapping[str, bytes]) -> dict[str, bytes]:
        """The contents, under spare names, of other people's files that are about to be overwritten."""
        copies = {}
        for name, data in written.items():
            if (theirs := self._foreign_contents(name)) not in (None, data):
                copies[spare_path(self.folder / name).relative_to(self.folder).as_posix()] = theirs or b""
        return copies

    def _foreign_contents(self, name: str) -> bytes | None:
        """What the file holds, if no build is known to have written that."""
        path = self.folder / name
        if not (is_within(self.folder, name) and path.is_file()):
            return None
        data = path.read_bytes()
        digest = _digest(data)
        return None if name in self.earlier.files and self._stored.get(name, digest) == digest else data

"""`series.json`: which volumes a series has, and what each was built from. It holds no puzzle."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from bookgen.host.files import Files
from bookgen.host.stored import checked
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.store.manifest import FILE_NAME

SERIES = "series.json"
_VOLUME = re.compile(r"volume-[1-9]\d*")


@dataclass(frozen=True)
class ListedVolume:
    #: A digest of its settings at the series' last build, and at its own.
    settings: str
    built_with: str | None = None
    #: A digest of its manifest as that was last written.
    manifest: str | None = None


@dataclass(frozen=True, kw_only=True)
class Series:
    format: Literal[1] = 1
    product: Literal["book"] = "book"
    #: The first volume's.
    seed: int | None = None
    config: str = ""
    #: By the names of their folders.
    volumes: Mapping[str, ListedVolume] = field(default_factory=dict)
    #: Those in which the last --redo or --fresh replaced puzzles.
    undo: tuple[str, ...] = ()

    @property
    def as_bytes(self) -> bytes:
        return f"{json.dumps(asdict(self), indent=1)}\n".encode()


def read_series(folder: Path, files: Files) -> Series | None:
    path = folder / SERIES
    if not files.is_file(path):
        return None
    text = read_text(files, path, limits.CONFIG_BYTES, say("files.what.manifest"))
    try:
        series = checked(Series, json.loads(text))
        if not (series.volumes and all(map(_VOLUME.fullmatch, series.volumes))):
            raise BookgenError(say("common.stored.wrong_type", key="volumes"))
    except (BookgenError, ValueError, RecursionError) as error:
        raise BookgenError(
            say("editions.damaged", cause=say("manifest.quoted", cause=error)), at=path
        ) from error
    return series


def volume_folders(folder: Path, files: Files) -> list[Path]:
    """Every volume that has been built there, whether or not the series still has it."""
    found = (path.parent for path in files.matching(folder / "volume-*" / FILE_NAME))
    return sorted(
        (each for each in found if _VOLUME.fullmatch(each.name)), key=lambda p: (len(p.name), p.name)
    )


def manifest_digest(data: bytes) -> str:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:12]

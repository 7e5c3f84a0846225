"""The studio's folder. A project is a config in it, and is named by that file.

my-book.yaml           the project
my-book-files/         what was dropped into it
output/my-book/        what it builds, unless it says otherwise
.studio/               each project's last result, and deleted configs
"""

import hashlib
import json
import re
import secrets
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

from bookgen.host.files import is_plain_name
from bookgen.host.text import decode
from bookgen.locales import fold
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.studio.confined import ConfinedFiles
from bookgen.studio.words import Json

_CONFIGS = (".yaml", ".yml")
#: The most bytes of a file that is dropped in, by its ending.
UPLOADS = {
    ".xlsx": limits.ROSTER_BYTES,
    **dict.fromkeys((".ttf", ".otf"), limits.FONT_BYTES),
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff"), limits.IMAGE_BYTES),
    ".pdf": limits.PDF_BYTES,
    **dict.fromkeys(
        (
            ".txt",
            ".csv",
            ".tsv",
            ".md",
            ".toml",
            ".json",
            ".ipuz",
            ".sdk",
            ".sdm",
            ".ss",
            ".opensudoku",
            ".xml",
        ),
        limits.IMPORT_BYTES,
    ),
    **dict.fromkeys(_CONFIGS, limits.CONFIG_BYTES),
}


def upload_limit(name: str) -> int:
    if (most := UPLOADS.get(Path(name).suffix.lower())) is None:
        raise BookgenError(say("studio.upload_kind", name=name, kinds=list(UPLOADS)))
    return most


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


class ProjectStore:
    def __init__(self, folder: Path, on_read: Callable[[Path], None] | None = None) -> None:
        self.files = ConfinedFiles(folder, on_read)
        self.root = self.files.root

    def names(self) -> list[str]:
        """The one that was changed last comes first."""
        paths = [path for path in self.root.iterdir() if _is_project(path.name) and self.files.is_file(path)]
        return [path.name for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]

    def path(self, name: str) -> Path:
        if not _is_project(name):
            raise BookgenError(say("studio.no_project", name=name))
        return self.inside(self.root / name)

    def inside(self, path: Path) -> Path:
        if not self.files.holds(path):
            raise BookgenError(say("studio.leads_outside", name=path.name))
        return path

    def usual_output(self, name: str) -> Path:
        return self.root / "output" / self.path(name).stem

    def own_files(self, name: str) -> Path:
        return self.root / f"{self.path(name).stem}-files"

    def read(self, name: str) -> str | None:
        if not self.files.is_file(path := self.path(name)):
            return None
        return config_text(self.files.read(path, limits.CONFIG_BYTES + 1), name)

    def save(self, name: str, text: str) -> None:
        """With the line ends that the file has."""
        path, data = self.path(name), text.encode(errors="replace")
        config_text(data, name)
        if self.files.is_file(path) and b"\r\n" in self.files.read(path, 4096):
            data = data.replace(b"\n", b"\r\n")
        self.write(path, data)

    def write(self, path: Path, data: bytes) -> None:
        """Whole, or not at all."""
        path = self.files.resolve(self.inside(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        spare = path.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            spare.write_bytes(data)
            if path.exists():
                spare.chmod(path.stat().st_mode)
            spare.replace(path)
        finally:
            spare.unlink(missing_ok=True)

    def free_name(self, title: str) -> str:
        """One that no project has or has had, so that a new project never inherits an old one's puzzles."""
        stem = "-".join(re.findall("[a-z0-9]+", fold(title)))[:40].strip("-")
        stem = stem if is_plain_name(stem) else "puzzles"
        names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
        return next(filter(self.is_free, names))

    def is_free(self, name: str) -> bool:
        stem = Path(name).stem
        configs = name, f"{stem}.yaml", f"{stem}.yml"
        traces = [self.root / each for each in (*configs, f"output/{stem}", f"{stem}-files")]
        return not any(each.exists() or each.is_symlink() for each in (*traces, *map(self._deleted, configs)))

    def add_file(self, project: str, name: str, data: bytes) -> str:
        """Never over another file. Returns the path as the config should give it."""
        path = self.own_files(project) / re.sub(r'[\x00-\x1f<>:"/\\|?*]', "-", name).strip(". ")
        if not is_plain_name(path.name):
            raise BookgenError(say("studio.upload_kind", name=name, kinds=list(UPLOADS)))
        if len(data) > (most := upload_limit(path.name)):
            raise BookgenError(say("studio.upload_size", name=name, most=most / 1e6))
        choices = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
        path = next(each for each in choices if not self.files.is_file(each) or self.files.read(each) == data)
        self.write(path, data)
        return path.relative_to(self.root).as_posix()

    def delete(self, name: str) -> None:
        """Only the config moves. Its puzzles and files stay, since they may be in print."""
        target = self.inside(self._deleted(name))
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists():
            target.replace(target.with_stem(f"{target.stem}-{secrets.token_hex(3)}"))
        self.path(name).replace(target)

    def deleted(self) -> list[str]:
        return [path.name for path in self.files.matching(self._deleted("*")) if _is_project(path.name)]

    def restore(self, name: str) -> None:
        if (path := self.path(name)).exists():
            raise BookgenError(say("studio.name_taken", name=name))
        self.inside(self._deleted(name)).replace(path)

    def _deleted(self, name: str) -> Path:
        return self.root / ".studio" / "deleted" / name

    def recall(self, project: str, what: str) -> Json | None:
        """Something that the studio noted about a project. A damaged note is as good as none."""
        try:
            noted = json.loads(self.files.read(self.note(project, what)))
        except (OSError, ValueError):
            return None
        return noted if isinstance(noted, dict) else None

    def remember(self, project: str, what: str, noted: Json) -> None:
        self.write(self.note(project, what), json.dumps(noted).encode())

    def note(self, project: str, what: str) -> Path:
        return self.root / ".studio" / f"{self.path(project).name}.{what}.json"

    def stamp(self, paths: Iterable[Path]) -> str:
        """Changes when one of these files does."""
        stats = [(str(path), path.stat()) for path in paths if self.files.is_file(path)]
        return version_of(repr([(name, stat.st_mtime_ns, stat.st_size) for name, stat in stats]))


def config_text(data: bytes, name: str) -> str:
    if len(data) > limits.CONFIG_BYTES:
        raise BookgenError(say("studio.upload_size", name=name, most=limits.CONFIG_BYTES / 1e6))
    return decode(data, name)


def _is_project(name: str) -> bool:
    return is_plain_name(name) and name.lower().endswith(_CONFIGS)

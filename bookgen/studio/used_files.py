"""The files that a project depends on, so that a change to one is noticed and its zip has them all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from bookgen.config.values import parse_path
from bookgen.model.errors import BookgenError
from bookgen.store.manifest import FILE_NAME
from bookgen.store.series import SERIES, volume_folders
from bookgen.studio.projects import ProjectStore
from bookgen.studio.yaml_text import read_data


class UsedFiles:
    def __init__(self, store: ProjectStore) -> None:
        self._store = store
        #: By project, what its last preview read. A theme or some Markdown may name files of its own.
        self._read: dict[str, set[Path]] = {}

    def path(self, written: object) -> Path:
        try:
            return parse_path(written, self._store.root, self._store.files)
        except ValueError as error:
            raise BookgenError(error.args[0]) from None

    def output(self, project: str, text: str) -> Path:
        """Known even while some other setting is wrong. It is only ever read through the confined files."""
        with suppress(BookgenError):
            return self.path(read_data(text).get("output"))
        return self._store.usual_output(project)

    @contextmanager
    def noting(self, project: str) -> Iterator[ProjectStore]:
        """A store that notes what is read from it. Other projects' manifests are only compared with."""
        read: set[Path] = set()
        yield ProjectStore(self._store.root, read.add)
        self._read[project] = {path for path in read if path.name not in (FILE_NAME, SERIES)}

    def inputs(self, project: str, text: str) -> list[Path]:
        return sorted({*self._named(text), *self._read.get(project, ())})

    def manifests(self, project: str, text: str) -> list[Path]:
        """One of them changes with every build."""
        return [self.output(project, text) / name for name in (FILE_NAME, SERIES)]

    def stamp(self, project: str, text: str) -> str:
        return self._store.stamp([*self.manifests(project, text), *self.inputs(project, text)])

    def _named(self, text: str) -> Iterator[Path]:
        """Every value that is the name of a file in the folder, or of a folder that has a manifest."""
        files = self._store.files
        with suppress(BookgenError):
            for value in filter(lambda value: "." in value or "/" in value, _values(read_data(text))):
                with suppress(BookgenError, OSError):
                    for path in files.matching(self.path(value)):
                        yield path / FILE_NAME if files.is_folder(path) else path
                        if files.is_folder(path) and files.is_file(path / SERIES):
                            yield from (path / SERIES, *(v / FILE_NAME for v in volume_folders(path, files)))


def _values(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _values(item)

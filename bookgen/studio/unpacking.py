"""Opens the zip that "Download all" gives, as a new project.

Whatever its names, it is written to just three new places: a config, that config's files, and its output.
"""

import io
import json
import posixpath
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from bookgen.host.files import is_plain_name
from bookgen.model import limits
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.store.manifest import FILE_NAME
from bookgen.store.series import SERIES
from bookgen.studio.projects import UPLOADS, ProjectStore, config_text
from bookgen.studio.yaml_text import read_data, rewritten

_Entries = dict[str, bytes]
#: Where Markdown that is written in the config names a file.
_LINK = re.compile(r"(\]\(|\]: +)(<[^>\n]{1,500}>|[^)\s]{1,500})")
_OWNER = re.compile(rb'("config": *)"(?:[^"\\]|\\.)*"')
_ENTRY_MARK, _END_MARK = b"PK\1\2", b"PK\5\6"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


def unpack(store: ProjectStore, name: str, data: bytes) -> tuple[str, bool]:
    """The new project; and whether it has another name than it had."""
    entries = _without_wrapper(_read(name, data))
    config = _config_among(entries, name)
    text = config_text(entries.pop(config), config)
    project = config if store.is_free(config) else store.free_name(Path(config).stem)
    settings: dict[str, Any] = {}
    with suppress(BookgenError):  # the studio opens it all the same, and shows what is wrong
        settings = read_data(text)
    output = posixpath.normpath(
        str(settings.get("output") or f"output/{Path(config).stem}").replace("\\", "/")
    )
    built = {path: _below(output, path) for path in entries if output == "." or path.startswith(f"{output}/")}
    named_by = _finder({path for path in entries if output == "." or path not in built}, name)
    named = {path for value in set(_texts(settings)) for path in named_by(value)}
    own = {
        path for path in entries if path not in built or (output == "." and (path in named or "/" in path))
    }
    if odd := sorted(path for path in own if Path(path).suffix.lower() not in UPLOADS):
        raise BookgenError(say("studio.upload_kind", name=odd[0], kinds=list(UPLOADS)))
    # They all move alike, so that one file still finds another.
    old, new = f"{Path(config).stem}-files", store.own_files(project).name
    base = old if all(path.startswith(f"{old}/") for path in own) else "."

    def moved(value: str) -> str:
        if base == new or own.isdisjoint(named_by(value)):
            return value
        return f"{new}/{_below(base, _tidy(value))}"

    def relinked(link: re.Match[str]) -> str:
        path = unquote(link[2].strip("<>"))
        return link[0] if moved(path) == path else f"{link[1]}<{moved(path)}>"

    kept = {key: value for key, value in settings.items() if key != "output"}
    changed = _with_texts(kept, lambda value: _LINK.sub(relinked, moved(value)))
    targets = {
        store.own_files(project): {_below(base, path): entries[path] for path in own},
        store.usual_output(project): {
            inner: _owned_by(project, inner, entries[path]) for path, inner in built.items()
        },
    }
    _write(store, project, text if changed == settings else rewritten(text, changed), targets)
    return project, project != config


def _read(name: str, data: bytes) -> _Entries:
    if data.count(_ENTRY_MARK) > limits.ZIP_FILES:  # before they are listed, which takes memory
        raise BookgenError(say("zip.too_many", name=name, most=limits.ZIP_FILES))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            if _stated_count(data) not in (len(packed.infolist()), 0xFFFF):
                raise zipfile.BadZipFile
            wanted, entries = list(_checked(packed.infolist(), name)), {}
            if sum(entry.file_size for _, entry in wanted) > limits.ZIP_UNPACKED_BYTES:
                raise BookgenError(say("zip.too_large", name=name, most=limits.ZIP_UNPACKED_BYTES / 1e6))
            for path, entry in wanted:
                with packed.open(entry) as file:
                    entries[path] = file.read(entry.file_size + 1)
            return entries
    except _DAMAGE as error:
        raise BookgenError(say("zip.damaged", name=name)) from error


def _stated_count(data: bytes) -> int:
    """`zipfile` does not compare this, and would pass over the entries after a damaged one."""
    at = data.rfind(_END_MARK) + 10
    return int.from_bytes(data[at : at + 2], "little")


def _checked(entries: list[zipfile.ZipInfo], name: str) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    seen: set[str] = set()
    for entry in entries:
        path = entry.filename.replace("\\", "/")
        parts = path.removesuffix("/").split("/")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise BookgenError(say("zip.link", name=name, path=path))
        if parts[0] == "__MACOSX" or parts[-1] in (".DS_Store", "Thumbs.db", "desktop.ini"):
            continue  # a Mac or Windows adds these
        if len(parts) > limits.ZIP_DEPTH or not all(map(is_plain_name, parts)) or path.casefold() in seen:
            raise BookgenError(say("zip.bad_name", name=name, path=path[:200]))
        # Nothing bounds what the other methods unpack at one go.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or (
            entry.is_dir() and entry.file_size
        ):
            raise BookgenError(say("zip.damaged", name=name))
        seen.add(path.casefold())
        if not path.endswith("/"):
            yield path, entry


def _without_wrapper(entries: _Entries) -> _Entries:
    """One that was unpacked and packed again has everything in one folder."""
    tops = {path.partition("/")[0] for path in entries}
    if len(tops) > 1 or not tops.isdisjoint(entries):
        return entries
    return {path.partition("/")[2]: data for path, data in entries.items()}


def _config_among(entries: _Entries, name: str) -> str:
    configs = [path for path in entries if "/" not in path and path.lower().endswith((".yaml", ".yml"))]
    if len(configs) != 1:
        raise BookgenError(say("zip.no_project", name=name))
    return configs[0]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _texts(each)


def _with_texts(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_texts(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_texts(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def _finder(paths: set[str], name: str) -> Callable[[str], set[str]]:
    """For the files that a setting's value names: itself, by a pattern, or as their folder."""
    folders = {path[: slash.start()] for path in paths for slash in re.finditer("/", path)}
    searches = count(1)

    @cache
    def named_by(value: str) -> set[str]:
        if not re.search(r"[./\\]", value) or not value.strip(".* \\/") or len(value) > limits.MESSAGE_NAME:
            return set()
        if (path := _tidy(value)) not in folders and not {"*", "?"} & set(path):
            return {path} & paths
        if next(searches) * len(paths) > limits.ZIP_COMPARISONS:
            raise BookgenError(say("zip.too_many_patterns", name=name))
        pattern = path.replace("[", "[[]").replace("**/", "*")
        return {each for each in paths if fnmatchcase(each, pattern) or fnmatchcase(each, f"{pattern}/*")}

    return named_by


def _tidy(value: str) -> str:
    return posixpath.normpath(value.replace("\\", "/"))


def _below(folder: str, path: str) -> str:
    return "" if path == folder else path.removeprefix(f"{folder}/")


def _owned_by(project: str, path: str, data: bytes) -> bytes:
    """A file of the output folder. A manifest says whose it is, and a build refuses another config's."""
    if posixpath.basename(path) not in (FILE_NAME, SERIES):
        return data
    owner = json.dumps("../" * (2 + path.count("/")) + project).encode()
    return _OWNER.sub(lambda found: found[1] + owner, data, count=1)


def _write(store: ProjectStore, project: str, text: str, folders: dict[Path, _Entries]) -> None:
    """The folders are new. The config comes last, so that there is never half a project."""
    try:
        for folder, files in folders.items():
            store.inside(folder)
            for name, data in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
        store.save(project, text)
    except BaseException:
        for folder in folders:
            if store.files.holds(folder):
                shutil.rmtree(folder, ignore_errors=True)
        raise

"""`puzzles.json`, the user's stored data. Every later release must open what this one writes."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bookgen.exchange.record import field, record_from_json, record_to_json
from bookgen.host.files import DISK, Files
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap, thaw
from bookgen.model.record import Record

FILE_NAME = "puzzles.json"
FORMAT = 1

_KNOWN = ("format", "product", "seed", "settings", "files", "retired", "puzzles")


@dataclass(frozen=True)
class Manifest:
    product: str
    seed: int
    #: What `verify` and the next build need in place of the config.
    settings: FrozenMap = EMPTY
    #: What this folder's builds wrote.
    files: tuple[str, ...] = ()
    puzzles: tuple[Record, ...] = ()
    retired: tuple[Record, ...] = ()
    other: FrozenMap = EMPTY


def manifest_bytes(manifest: Manifest) -> bytes:
    """JSON with a line for each puzzle, so that two versions can be compared by eye."""

    def dump(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def lines(records: tuple[Record, ...]) -> str:
        return "[" + ",".join(f"\n  {dump(record_to_json(record))}" for record in records) + "]"

    values = {
        "format": dump(FORMAT),
        "product": dump(manifest.product),
        "seed": dump(manifest.seed),
        # With escapes, since reading composes accents, and the paths here must stay as the system has them.
        "settings": json.dumps(thaw(manifest.settings)),
        "files": dump(manifest.files),
        **{key: dump(value) for key, value in thaw(manifest.other).items()},
        "retired": lines(manifest.retired),
        "puzzles": lines(manifest.puzzles),
    }
    text = "{" + ",\n ".join(f"{dump(key)}: {value}" for key, value in values.items()) + "}\n"
    return text.encode(errors="backslashreplace")


def damaged(path: Path | str, cause: Message | BookgenError) -> BookgenError:
    return BookgenError(say("manifest.damaged", cause=cause), at=path)


def read_manifest(path: Path, files: Files = DISK) -> Manifest:
    return parse_manifest(
        read_text(files, path, limits.MANIFEST_BYTES, say("files.what.manifest")), str(path)
    )


def parse_manifest(text: str, name: str) -> Manifest:
    data = _load(text, name)
    try:
        files = tuple(field(data, "files", list, []))
        if not all(isinstance(file, str) for file in files):
            raise BookgenError('"files" holds something that is not a name')
        return Manifest(
            product=field(data, "product", str),
            seed=field(data, "seed", int),
            settings=FrozenMap(field(data, "settings", dict, {})),
            files=files,
            puzzles=_records(field(data, "puzzles", list), "puzzle"),
            retired=_records(field(data, "retired", list, []), "retired puzzle"),
            other=FrozenMap({key: value for key, value in data.items() if key not in _KNOWN}),
        )
    except (BookgenError, RecursionError) as error:
        raise damaged(name, say("common.text", text=error)) from error


def check_json_size(text: str, name: str) -> None:
    if text.count("[") + text.count("{") > limits.JSON_CONTAINERS:
        raise BookgenError(
            f"{name}: over the limit of {limits.JSON_CONTAINERS:,} lists and objects in one file. "
            "Check that it is the right file, or split it."
        )


def _load(text: str, name: str) -> Any:
    check_json_size(text, name)
    try:
        data = json.loads(text)
        version = field(data, "format", int)
    except (BookgenError, ValueError, RecursionError) as error:
        raise damaged(name, say("common.text", text=error)) from error
    if version > FORMAT:
        raise BookgenError(
            f"{name}: the manifest has format {version}, from a newer bookgen; this one reads format "
            f"{FORMAT}. It was left as it is. Upgrade bookgen."
        )
    if version < 1:
        raise damaged(name, say("manifest.no_format", format=version))
    return data


def _records(items: list[Any], what: str) -> tuple[Record, ...]:
    records = []
    for index, item in enumerate(items):
        try:
            records.append(record_from_json(item))
        except BookgenError as error:
            raise BookgenError(f"in {what} {index + 1}, {error}") from error
        items[index] = None  # a large manifest is not held twice
    return tuple(records)

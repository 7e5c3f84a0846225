"""`puzzles.json`, the user's stored data. Every later release must open what this one writes."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import StrictInt

from bookgen.exchange.record import FORMAT, check_json_size, record_to_json
from bookgen.exchange.record_reader import record_from_json
from bookgen.host.files import DISK, Files
from bookgen.host.stored import Frozen, StoredObject, checked
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap, thaw
from bookgen.model.record import Record
from bookgen.store.pictures import Change, in_settings, packer, unpacker

FILE_NAME = "puzzles.json"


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


class _StoredFormat(StoredObject):
    format: StrictInt


class _StoredManifest(_StoredFormat):
    files: tuple[str, ...] = ()
    product: str
    seed: StrictInt
    settings: Frozen = EMPTY
    pictures: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)
    puzzles: list[Any]
    retired: list[Any] | None = None


def manifest_bytes(manifest: Manifest) -> bytes:
    """JSON with a line for each puzzle, so that two versions can be compared by eye."""
    pictures: dict[str, str] = {}
    pack = packer(pictures)

    def dump(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def lines(records: tuple[Record, ...]) -> str:
        packed = (record_to_json(_changed(record, pack)) for record in records)
        return "[" + ",".join(f"\n  {dump(record)}" for record in packed) + "]"

    values = {
        "format": dump(FORMAT),
        "product": dump(manifest.product),
        "seed": dump(manifest.seed),
        # With escapes, since reading composes accents, and the paths here must stay as the system has them.
        "settings": json.dumps(in_settings(thaw(manifest.settings), pack)),
        "files": dump(manifest.files),
        **{key: dump(value) for key, value in thaw(manifest.other).items()},
        "retired": lines(manifest.retired),
        "puzzles": lines(manifest.puzzles),
    }
    if pictures:
        values["pictures"] = dump(pictures)
    text = "{" + ",\n ".join(f"{dump(key)}: {value}" for key, value in values.items()) + "}\n"
    return text.encode(errors="backslashreplace")


def _changed(record: Record, change: Change) -> Record:
    return replace(record, symbols=change(record.symbols)) if record.symbols else record


def damaged(path: Path | str, cause: Message | BookgenError) -> BookgenError:
    return BookgenError(say("manifest.damaged", cause=cause), at=path)


def read_manifest(path: Path, files: Files = DISK) -> Manifest:
    return parse_manifest(
        read_text(files, path, limits.MANIFEST_BYTES, say("files.what.manifest")), str(path)
    )


def parse_manifest(text: str, name: str) -> Manifest:
    check_json_size(text, name)
    try:
        data = json.loads(text)
        if (version := checked(_StoredFormat, data).format) < 1:
            raise BookgenError(say("manifest.no_format", format=version))
        if version <= FORMAT:
            stored, other = checked(_StoredManifest, data), _StoredManifest.other_keys(data)
            del data  # so that `_records` can let each item go
            unpack = unpacker(stored.pictures)
            puzzles = _records(stored.puzzles, unpack)
            retired = _records(stored.retired or [], unpack, retired=True)
            settings = FrozenMap(in_settings(thaw(stored.settings), unpack))
            return Manifest(stored.product, stored.seed, settings, stored.files, puzzles, retired, other)
    except (BookgenError, ValueError, RecursionError) as error:
        raise damaged(name, say("manifest.quoted", cause=error)) from error
    raise BookgenError(say("manifest.newer", format=version, known=FORMAT), at=name)


def _records(items: list[Any], unpack: Change, *, retired: bool = False) -> tuple[Record, ...]:
    records = []
    for index, item in enumerate(items):
        try:
            records.append(_changed(record_from_json(item), unpack))
        except BookgenError as error:
            where = say(
                "manifest.in_retired" if retired else "manifest.in_puzzle", number=index + 1, cause=error
            )
            raise BookgenError(where) from error
        items[index] = None  # a large manifest is not held twice
    return tuple(records)

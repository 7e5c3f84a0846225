"""The manifest holds each of the user's pictures once, under `pictures`, and names it in `symbols`."""

from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from typing import Any

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.pictures import is_pictures, pictures_in

Change = Callable[[str | None], str | None]


def packer(table: dict[str, str]) -> Change:
    """Moves a `symbols` value's JPEGs to the table, and leaves their key there."""

    def pack(jpegs: str) -> str:
        table[key := _key(jpegs)] = jpegs
        return key

    return cache(lambda symbols: _each_own(symbols, pack))


def unpacker(table: Mapping[str, str]) -> Change:
    def unpack(key: str) -> str:
        if _key(table.get(key, "")) != key:
            raise BookgenError(say("cell_pictures.damaged_record"))
        return table[key]

    def whole(symbols: str | None) -> str | None:
        pictures_in(text := _each_own(symbols, unpack))
        return text

    return cache(whole)


def in_settings(value: Any, change: Change) -> Any:
    """JSON with every `symbols` in it changed: a class's set keeps its plan there."""
    if isinstance(value, list):
        return [in_settings(item, change) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: change(item) if key == "symbols" and isinstance(item, str) else in_settings(item, change)
        for key, item in value.items()
    }


def _key(jpegs: str) -> str:
    return sha256(jpegs.encode(errors="replace")).hexdigest()[:16]


def _each_own(symbols: str | None, change: Callable[[str], str]) -> str | None:
    if symbols is None or not is_pictures(symbols):
        return symbols
    items = (item.partition(":") for item in symbols.split(" "))
    return " ".join(label + colon + (rest and change(rest)) for label, colon, rest in items)

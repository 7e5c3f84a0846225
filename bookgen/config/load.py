"""A config file to validated settings, or to every error in it at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from bookgen.config.base import key_of
from bookgen.config.common import Common
from bookgen.config.document import YamlTree, parse_document
from bookgen.config.source import Address, Position, Source, address_of
from bookgen.config.values import parse_choice
from bookgen.host.files import DISK, Files
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import say, unknown
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.products import PRODUCTS

MOST_ERRORS = 50

_WANTED = {
    "model_type": 'expected "name: value" pairs here. Check the indentation and the brackets.',
    "dict_type": 'expected "name: value" pairs here. Check the indentation and the brackets.',
    "tuple_type": 'expected a list here. Start each item with "- ", or write it in [brackets].',
}


@dataclass(frozen=True)
class Loaded:
    product: str
    config: Common
    path: Path
    source: Source
    warnings: tuple[str, ...]


def settings_of(product: str) -> type[Common]:
    settings: type[Common] = getattr(import_module(f"bookgen.config.{product}"), f"{product.title()}Config")
    return settings


def load_config(path: Path, files: Files = DISK) -> Loaded:
    return parse_config(read_text(files, path, limits.CONFIG_BYTES, say("files.what.config")), path, files)


def parse_config(text: str, path: Path, files: Files) -> Loaded:
    """`path` names the config in messages, and its settings' paths start from its folder."""
    document = parse_document(text, str(path))
    data, source = document.data, document.source
    if not isinstance(data, dict):
        raise source.error(
            (), 'expected settings, one to a line, like "title: Sudoku". `bookgen init` writes some.'
        )
    try:
        product = parse_choice(data.pop("product", PRODUCTS[0]), "product", PRODUCTS)
    except ValueError as error:
        raise source.error(("product",), str(error)) from None
    _add_addresses(document)
    settings, faults = settings_of(product), list(document.errors)
    try:
        config = settings.model_validate(data, context={"folder": path.parent, "files": files})
    except ValidationError as error:
        faults += [fault for item in error.errors() for fault in _explain(item, source, settings)]
    faults += _empty_unknown_keys(document, settings)
    if faults:
        lines = [source.say(position, message) for position, message in sorted(set(faults))]
        more = [f"...and {len(lines) - MOST_ERRORS} more."] if len(lines) > MOST_ERRORS else []
        raise BookgenError("\n".join([*document.warnings, *lines[:MOST_ERRORS], *more]))
    return Loaded(product, config, path, source, tuple(document.warnings))


def _add_addresses(document: YamlTree) -> None:
    """Validation knows a value by its respelt keys, and `{easy: 20}` as `[{level: easy, count: 20}]`."""
    source = document.source
    for table in (source.keys, source.values):
        for address, position in list(table.items()):
            table.setdefault(
                tuple(key_of(part) if isinstance(part, str) else part for part in address), position
            )
    sections = document.data.get("puzzles")
    if isinstance(sections, dict):
        for index, key in enumerate(sections):
            written = ("puzzles", key)
            source.values["puzzles", index] = source.values["puzzles", index, "level"] = source.keys[written]
            source.values["puzzles", index, "count"] = source.values[written]
        for key in sections:  # one section, written without its list
            if key in ("level", "count") or {"level", "count", "from"} & sections.keys():
                source.values["puzzles", 0, key] = source.values["puzzles", key]


def _explain(item: Any, source: Source, settings: type[Common]) -> Iterator[tuple[Position, str]]:
    address: Address = item["loc"]
    if item["type"] == "extra_forbidden":
        yield source.keys.get(address) or source.position(address), _unknown_key(settings, address)
    elif item["type"] == "missing":
        position = source.keys.get(address) or source.position(address)
        yield position, f'"{address[-1]}" is missing. Add it, as in "{address[-1]}: ...".'
    elif item["type"] == "value_error":
        for cause in item["ctx"]["error"].args:
            inside = address_of(cause.setting) if isinstance(cause, SettingError) else ()
            whole = (*address, cause.setting) if inside else address  # a label's name has dots of its own
            yield source.position(whole if whole in source.values else address + inside), str(cause)
    else:
        yield source.position(address), _WANTED.get(item["type"], f"{item['msg']}.")


def _empty_unknown_keys(document: YamlTree, settings: type[Common]) -> Iterator[tuple[Position, str]]:
    """Validation never sees a key without a value. One that is misspelt is still a mistake, and in
    `{level: easy, count 5}` or `{title: Small, round}` it is the only sign of one."""
    source = document.source
    for address, position in source.keys.items():
        group = _group_at(settings, address[:-1])
        known = group is not None and key_of(str(address[-1])) in _keys(group)
        if address not in source.values and not known:
            yield (
                position,
                (
                    f'"{address[-1]}" has no value. Write it as "name: value", with a space after the colon; '
                    "inside brackets, put text that has a comma in quotes."
                ),
            )


def _keys(group: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in group.model_fields.items()]


def _group_at(settings: type[BaseModel], address: Address) -> type[BaseModel] | None:
    """The group of settings that holds the keys under this address."""
    group: type[BaseModel] | None = settings
    for part in address:
        if group and isinstance(part, str) and key_of(part) in group.model_fields:
            group = next(_groups_in(group.model_fields[key_of(part)].annotation), None)
    return group


def _groups_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _groups_in(inner)


def _unknown_key(settings: type[Common], address: Address) -> str:
    key = str(address[-1])
    others = [name for name in PRODUCTS if len(address) == 1 and key in _keys(settings_of(name))]
    if others:
        return f'"{key}" is a setting of another product. Remove it, or write "product: {others[0]}".'
    return str(unknown("setting", key, _keys(_group_at(settings, address[:-1]) or settings)))

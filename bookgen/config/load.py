"""A config file to validated settings, or to every error in it at once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from bookgen.config.base import Settings
from bookgen.config.common import Common
from bookgen.config.document import YamlTree
from bookgen.config.source import Address, Source, UnknownKeyError, address_of, key_of
from bookgen.config.values import parse_choice
from bookgen.host.files import DISK, Files, Noted
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Message, say, unknown
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.frozen import EMPTY
from bookgen.model.products import PRODUCTS

MOST_ERRORS = 50


@dataclass(frozen=True)
class Loaded:
    product: str
    config: Common
    path: Path
    source: Source
    warnings: tuple[Diagnostic, ...]
    text: str
    #: Of a book: its other editions by name, or the volumes of a series, each with its own editions.
    editions: Mapping[str, "Loaded"] = EMPTY
    volumes: tuple["Loaded", ...] = ()
    #: Of a volume: a digest of its settings.
    stamp: str = ""
    #: The user's files that were read with its settings, such as a font or a theme.
    own_files: tuple[Path, ...] = ()


def settings_of(product: str) -> type[Common]:
    """A build needs one product's settings, and the others would slow its start."""
    settings: type[Common]
    match product:
        case "book":
            from bookgen.config.book import BookConfig as settings
        case "daily":
            from bookgen.config.daily import DailyConfig as settings
        case "handout":
            from bookgen.config.handout import HandoutConfig as settings
    return settings


def load_config(path: Path, files: Files = DISK) -> Loaded:
    return parse_config(read_text(files, path, limits.CONFIG_BYTES, say("files.what.config")), path, files)


def parse_config(text: str, path: Path, files: Files) -> Loaded:
    """`path` names the config in messages, and its settings' paths start from its folder."""
    document = YamlTree(text, str(path))
    data, source = document.data, document.source
    if not isinstance(data, dict):
        raise BookgenError(source.error((), say("config.not_settings")))
    try:
        product = parse_choice(data.pop("product", PRODUCTS[0]), say("common.what.product"), PRODUCTS)
    except ValueError as error:
        raise BookgenError(source.error(("product",), error.args[0])) from None
    faults = document.errors

    def read(data: dict[str, Any], source: Source) -> Loaded | None:
        settings, config, noted = settings_of(product), None, Noted(files)
        _add_addresses(source, data.get("puzzles"))
        try:
            config = settings.model_validate(data, context={"folder": path.parent, "files": noted})
        except ValidationError as error:
            faults.extend(fault for item in error.errors() for fault in _explain(item, source, settings))
        faults.extend(_empty_unknown_keys(source, settings))
        if config is None:
            return None
        warnings = () if source.variant else document.warnings
        loaded = Loaded(product, config, path, source, warnings, text, own_files=tuple(noted.paths))
        if product != "book" or not data.keys() & {"editions", "volumes"}:
            return loaded
        from bookgen.config.variants import with_variants

        return with_variants(loaded, data, read, faults)

    loaded = read(data, source)
    if faults or loaded is None:
        raise BookgenError(*document.warnings, *_in_order(faults))
    return loaded


def _in_order(faults: list[Diagnostic]) -> list[Diagnostic]:
    """From the top of the file. What an alias repeats is told once."""
    once = {
        (at.file, at.line, at.column, str(fault.message)): fault
        for fault in faults[::-1]
        if (at := fault.place)
    }
    listed = [once[key] for key in sorted(once)]
    if len(listed) > MOST_ERRORS:
        listed[MOST_ERRORS:] = [Diagnostic("error", say("config.more", count=len(listed) - MOST_ERRORS))]
    return listed


def _add_addresses(source: Source, sections: object) -> None:
    """Validation knows a value by its respelt keys, and `{easy: 20}` as `[{level: easy, count: 20}]`."""
    for table in (source.keys, source.values):
        for address, place in list(table.items()):
            parts = zip(("", *address), address, strict=False)
            respelt = (key_of(p) if isinstance(p, str) and over != "editions" else p for over, p in parts)
            table.setdefault(tuple(respelt), place)
    for table in (source.keys, source.values):  # a newspaper's `sat: [easy]` is `sat: {puzzles: [easy]}`
        for (setting, *within), place in [each for each in table.items() if each[0][2:]]:
            if setting in ("week", "dates") and isinstance(within[1], int):
                table.setdefault((setting, within[0], "puzzles", *within[1:]), place)
    if isinstance(sections, dict):
        for index, key in enumerate(sections):
            written = ("puzzles", key)
            source.values["puzzles", index] = source.values["puzzles", index, "level"] = source.keys[written]
            source.values["puzzles", index, "count"] = source.values[written]
        for key in sections:  # one section, written without its list
            if key in ("level", "count") or {"level", "count", "from"} & sections.keys():
                source.values["puzzles", 0, key] = source.values["puzzles", key]


def _explain(item: Any, source: Source, settings: type[Common]) -> Iterator[Diagnostic]:
    address: Address = item["loc"]
    match item["type"]:
        case "extra_forbidden":
            yield source.error(address, _unknown_key(settings, address), source.keys.get(address))
        case "missing":
            yield source.error(address, say("config.missing", key=address[-1]), source.keys.get(address))
        case "model_type" | "dict_type":
            yield source.error(address, say("config.not_pairs"))
        case "tuple_type":
            yield source.error(address, say("config.not_list"))
        case _:
            for cause in item["ctx"]["error"].args if item["type"] == "value_error" else [f"{item['msg']}."]:
                if isinstance(cause, SettingError):
                    whole = (*address, cause.setting)  # a label's name has dots of its own
                    place = source.values.get(whole) or source.place(address + address_of(cause.setting))
                    if isinstance(cause, UnknownKeyError):
                        place = source.keys.get(address + address_of(cause.setting), place)
                    yield source.error(whole, cause.message, place)
                elif isinstance(cause, Diagnostic):  # in another file
                    yield cause
                elif isinstance(cause, Message):
                    yield source.error(address, cause)
                else:
                    yield source.error(address, say("config.from_library", cause=cause))


def _empty_unknown_keys(source: Source, settings: type[Common]) -> Iterator[Diagnostic]:
    """Validation never sees a key without a value. One that is misspelt is still a mistake, and in
    `{level: easy, count 5}` or `{title: Small, round}` it is the only sign of one."""
    for address, place in source.keys.items():
        if "volumes" in settings.model_fields and address[0] in ("editions", "volumes") and address[2:]:
            continue  # it is read with the rest of its edition or volume
        group = _group_at(settings, address[:-1])
        known = group is not None and key_of(str(address[-1])) in group.key_names()
        if address not in source.values and not known:
            yield source.error(address, say("config.no_value", key=address[-1]), place)


def _group_at(settings: type[Settings], address: Address) -> type[Settings] | None:
    """The group of settings that holds the keys under this address."""
    group: type[Settings] | None = settings
    for part in address:
        if group and isinstance(part, str) and key_of(part) in group.model_fields:
            group = next(_groups_in(group.model_fields[key_of(part)].annotation), None)
    return group


def _groups_in(annotation: Any) -> Iterator[type[Settings]]:
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        yield annotation
    for inner in get_args(annotation):
        yield from _groups_in(inner)


def _unknown_key(settings: type[Common], address: Address) -> Message:
    key = str(address[-1])
    for product in PRODUCTS:
        if len(address) == 1 and key in settings_of(product).key_names():
            return say("config.other_product", key=key, product=product)
    group = _group_at(settings, address[:-1]) or settings
    return unknown(say("config.what.setting"), key, group.key_names())

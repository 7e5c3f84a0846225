"""A variant is an edition or a volume: the book's settings as written, with its own written over them."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from bookgen.config.base import Settings
from bookgen.config.book import BookConfig
from bookgen.config.common import flat_labels
from bookgen.config.cover import Cover
from bookgen.config.editions import OF_THE_BOOK, OF_THE_CONFIG
from bookgen.config.load import Loaded
from bookgen.config.series_covers import with_colours
from bookgen.config.source import Address, Source, key_of
from bookgen.config.spacing import Margins
from bookgen.config.values import parse_switch
from bookgen.model.diagnostics import Diagnostic, say
from bookgen.model.series import volume_name, volume_seed

Data = dict[str, Any]

#: The keys that a group's one value stands for.
_SHORT_FOR = {"theme": ("extends",), "font": ("regular",), "margins": tuple(Margins.model_fields)}
#: What two volumes cannot well have in common.
_NEVER_SHARED = (("isbn",), ("cover", "front"), ("cover", "wrap"), ("web", "url"))
#: In place of a value, these take the book's own away.
_NONE = ("none", "ninguno")


@dataclass(frozen=True)
class _Variant:
    name: str
    data: Data
    source: Source
    #: What it may not change.
    faults: tuple[Diagnostic, ...] = ()

    @property
    def stamp(self) -> str:
        """It changes with any of these settings, and with nothing else in the config."""
        return hashlib.sha256(json.dumps(self.data, sort_keys=True).encode()).hexdigest()[:12]


def with_variants(
    loaded: Loaded, data: Data, read: Callable[[Data, Source], Loaded | None], faults: list[Diagnostic]
) -> Loaded:
    """`read` validates settings, and adds what is wrong with them to `faults`."""
    book, found = loaded.config, {}
    assert isinstance(book, BookConfig)
    for variant in (_volumes if book.volumes else _editions)(book, data, loaded.source):
        faults += variant.faults
        if not variant.faults and (each := read(variant.data, variant.source)):
            found[variant.name] = replace(each, stamp=variant.stamp)
    if book.volumes:
        faults += _same_imports(found.values())
        return replace(loaded, volumes=tuple(with_colours(found.values())))
    return replace(loaded, editions=found)


def _editions(book: BookConfig, data: Data, source: Source) -> Iterator[_Variant]:
    shared = {key: value for key, value in _respelt(data).items() if key not in ("editions", "volumes")}
    own = [(key,) for key in BookConfig.key_names() if key not in OF_THE_BOOK]
    for name in book.editions:
        changes = _respelt(data["editions"][name])
        inner = source.of_variant(name, ("editions", name), own)
        refused = dict.fromkeys(_chosen_squares(book, changes), say("variants.shared_squares"))
        refused |= {(key,): say("variants.shared", key=key) for key in changes if key in OF_THE_BOOK}
        faults = tuple(inner.error(at, message, inner.keys.get(at)) for at, message in refused.items())
        yield _Variant(name, _overlaid(shared, changes, BookConfig), inner, faults)


def _volumes(book: BookConfig, data: Data, source: Source) -> Iterator[_Variant]:
    shared = {key: value for key, value in _respelt(data).items() if key not in OF_THE_CONFIG}
    books: list[Address] = [(), *(("editions", name) for name in book.editions)]
    own = [(*each, *setting) for each in books for setting in _NEVER_SHARED]
    for index in range(book.volumes or 0):
        changes = _respelt((isinstance(data["volumes"], list) and data["volumes"][index]) or {})
        inner = source.of_variant(name := volume_name(index + 1), ("volumes", index), own)
        faults = tuple(
            inner.error((key,), say("variants.of_series", key=key), inner.keys.get((key,)))
            for key in changes
            if key in OF_THE_CONFIG
        )
        counted = {"volume": str((book.volume or 1) + index)}
        if book.seed is not None:
            counted["seed"] = str(volume_seed(book.seed, index + 1))
        merged = _overlaid(shared | counted, changes, BookConfig)
        if "editions" in changes:
            merged["editions"] = _editions_overlaid(shared.get("editions", {}), changes["editions"])
        yield _Variant(name, merged, inner, faults)


def _same_imports(volumes: Iterable[Loaded]) -> Iterator[Diagnostic]:
    first: dict[str, Source] = {}
    for volume in volumes:
        for index, section in enumerate(getattr(volume.config, "puzzles", ())):
            other = first.setdefault(repr(section), volume.source)
            if section.source and section.count != 0 and other is not volume.source:
                message = say("variants.same_file", other=other.variant, file=section.source.name)
                yield volume.source.error(("puzzles", index, "from"), message)


def _chosen_squares(book: BookConfig, changes: Data) -> list[Address]:
    """An edition may leave the appendix out, or have another lesson in it."""
    appendix = changes.get("magic_squares", "false")
    if book.magic_squares is None and _switch(appendix) is not False:
        return [("magic_squares",)]
    keys = map(key_of, appendix) if isinstance(appendix, dict) else ()
    return [("magic_squares", key) for key in keys if key in ("orders", "puzzles")]


def _editions_overlaid(editions: Data, changes: Any) -> Any:
    """A `none` is kept for now: it is the book's value that it takes away."""
    if not isinstance(changes, dict):
        return changes
    return editions | {
        name: _overlaid(editions.get(name, {}), each) if isinstance(each, dict) else each
        for name, each in changes.items()
    }


def _overlaid(data: Data, changes: Data, group: type[Settings] | None = None) -> Data:
    """Groups change key by key. All else is replaced, as are the puzzles, and a theme by another."""
    merged = _respelt(data)
    for key, value in _respelt(changes).items():
        before, field = merged.get(key), group.model_fields.get(key) if group else None
        if field and field.default is None and str(value).casefold() in _NONE:
            merged.pop(key, None)
        elif isinstance(before, dict) and _switch(value):
            pass  # on, as it is
        elif before is None or not isinstance(value, dict) or key == "puzzles" or "extends" in value:
            merged[key] = value
        elif key == "labels" and isinstance(before, dict):
            merged[key] = flat_labels(before) | flat_labels(value)
        else:
            spelt_out = dict.fromkeys(_SHORT_FOR.get(key, ()), before) if isinstance(before, str) else {}
            inner = Cover if group and key == "cover" else None
            merged[key] = _overlaid(before if isinstance(before, dict) else spelt_out, value, inner)
    return merged


def _respelt(data: Data) -> Data:
    """A key that is written in two ways stays so, to be refused when it is read."""
    keys = [key_of(key) for key in data]
    return {key_of(key) if keys.count(key_of(key)) == 1 else key: value for key, value in data.items()}


def _switch(value: object) -> bool | None:
    try:
        return parse_switch(value)
    except ValueError:
        return None

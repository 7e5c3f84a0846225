"""Tells of each `symbols:` that is read as a word to hide: `fruits` may have been meant as pictures."""

from collections.abc import Iterator, Mapping

from pydantic import BaseModel

from bookgen.config.sections import Conditions
from bookgen.model.diagnostics import Diagnostic, note, warning
from bookgen.model.symbols import hides_word


def hidden_word_notes(config: BaseModel) -> Iterator[Diagnostic]:
    """Capitals show that the word was meant."""
    settings: dict[str, str] = {}
    for setting, conditions in conditions_in(config):
        if conditions.symbols and hides_word(conditions.symbols):
            settings.setdefault(conditions.symbols, f"{setting}.symbols")
    for written, setting in settings.items():
        letters = ", ".join(written.upper())
        if written.isupper():
            yield note("promises.word", written=written, letters=letters)
        else:
            yield warning("promises.word_or_pictures", about=setting, written=written, letters=letters)


def conditions_in(value: object, address: tuple[object, ...] = ()) -> Iterator[tuple[str, Conditions]]:
    """Each request within a setting, however a product nests them, with its dotted key."""
    if isinstance(value, Conditions):
        yield ".".join(map(str, address)), value
    elif isinstance(value, BaseModel):
        yield from conditions_in(dict(value), address)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from conditions_in(item, (*address, key))
    elif isinstance(value, tuple | list):
        yield from conditions_in(dict(enumerate(value)), address)

"""What bookgen has to tell its user, as values. They become words last, in the reader's language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from bookgen.locales.messages import word


class Worded:
    def worded(self, language: str) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.worded("en")


@dataclass(frozen=True)
class Message(Worded):
    #: Its name in `locales/messages/`, which says what the values may be.
    key: str
    values: Mapping[str, Any] = field(hash=False)

    def worded(self, language: str) -> str:
        return word(self.key, self.values, language)


@dataclass(frozen=True)
class Place(Worded):
    """A file or a flag, and as much as is known of where in it. Everything counts from 1."""

    file: str
    line: int | None = None
    column: int | None = None
    #: For a list of puzzles that has no lines to tell them by.
    puzzle: int | None = None

    def worded(self, language: str) -> str:
        start = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        return (
            say("common.puzzle_in", file=start, number=self.puzzle).worded(language) if self.puzzle else start
        )


@dataclass(frozen=True)
class Diagnostic(Worded):
    severity: Literal["error", "warning", "note"]
    message: Message
    #: The dotted key of the setting that can mend it, such as `cover.image`.
    setting: str | None = None
    place: Place | None = None
    #: The folder of the volume or the edition that it is about, such as `volume-2/large`.
    variant: str = ""

    def worded(self, language: str) -> str:
        """A warning about a setting names it in its own words, and goes without the line and column."""
        text = say("common.placed", place=self.variant, text=self.message) if self.variant else self.message
        if self.place and (self.severity == "error" or self.setting is None):
            text = say("common.placed", place=self.place, text=text)
        return (say("common.warning", text=text) if self.severity == "warning" else text).worded(language)


def say(key: str, /, **values: object) -> Message:
    return Message(key, values)


def note(key: str, /, **values: object) -> Diagnostic:
    return Diagnostic("note", Message(key, values))


def warning(key: str, /, about: str | Place | None = None, **values: object) -> Diagnostic:
    """`about` is a setting's key, or a place in some other file."""
    setting, place = (None, about) if isinstance(about, Place) else (about, None)
    return Diagnostic("warning", Message(key, values), setting, place)


def unknown(what: Message, word: str, choices: Iterable[str]) -> Message:
    """For a word that is none of `choices`: the nearest one, or else all of them."""
    from difflib import get_close_matches

    names = list(choices)
    if near := get_close_matches(word.lower(), names, n=1):
        return say("common.unknown_near", what=what, word=word, near=near[0])
    return say("common.unknown", what=what, word=word, choices=names)

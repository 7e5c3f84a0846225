"""Every printed word, in one TOML file a language."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Literal

Readers = Literal["adults", "children"]

_FOLDER = Path(__file__).parent
#: A config in any language may use these languages' words. Another's count only in a config in it,
#: so that adding a language never changes what a config means.
ALWAYS_READ = ("en", "es")
#: The phrases in which a number or a digit is what goes in a cell.
_OF_DIGITS = (
    "kind.",
    "promise.",
    "technique.",
    "method.",
    "hints.",
    "book.promise.",
    "guide.levels",
    "guide.marks.",
    "guide.pencil_marks",
    "handout.pencil_marks",
)
#: Those that speak of a book's puzzles, whatever their kind.
_OF_PUZZLES = "book.", "guide.", "hints.", "tutorial.key", "tutorial.from_puzzle"


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("[a-z]*.toml"))


def languages_read(*own: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*own, *ALWAYS_READ)))


@cache
def phrases(language: str) -> dict[str, str]:
    """A language's printed phrases by dotted key."""
    return {key: text for key, text in read_phrases(language).items() if not key.startswith("usage.")}


@cache
def usage(language: str) -> dict[str, str]:
    """How the language is written: its table `[usage]`."""
    everything = read_phrases(language).items()
    return {key.removeprefix("usage."): text for key, text in everything if key.startswith("usage.")}


@cache
def read_phrases(name: str) -> dict[str, str]:
    return dict(_flatten(tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))))


def plural_form(language: str, count: int) -> str:
    from babel import Locale

    return Locale(language).plural_form(count)


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def swaps(language: str, name: str) -> dict[str, str]:
    """From lines such as "digit > picture", the longest first, and each with a capital too."""
    pairs = [line.split(" > ") for line in usage(language)[name].strip().splitlines()]
    pairs += [[each[0].upper() + each[1:] for each in pair] for pair in pairs]
    return dict(sorted(pairs, key=lambda pair: -len(pair[0])))


def _swapped(text: str, language: str, name: str) -> str:
    if not (new := swaps(language, name)):
        return text
    return re.sub(rf"(?<![\w{{])(?:{'|'.join(map(re.escape, new))})(?![\w}}])", lambda old: new[old[0]], text)


@dataclass(frozen=True)
class Words:
    """A language's phrases, with the user's own `labels` laid over them. Children get the phrase
    `children.<key>` where there is one."""

    language: str = "en"
    labels: Mapping[str, str] = field(default_factory=dict, hash=False)
    readers: Readers = "adults"
    #: Whether rules, promises and hints speak of pictures, and not of digits.
    pictures: bool = False
    #: Whether some of the puzzles are no sudokus.
    any_kind: bool = False

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase, with each {name} filled in. Any other brace is the user's text and stays."""
        first, *rest = self._phrase(key).split("{")
        parts = [first]
        for part in rest:
            name, closed, tail = part.partition("}")
            parts.append(f"{values[name]}{tail}" if closed and name in values else "{" + part)
        return "".join(parts)

    def _phrase(self, key: str) -> str:
        simpler = f"children.{key}" if self.readers == "children" else key
        own = self.labels.get(simpler, self.labels.get(key))
        known = phrases(self.language)
        if own is not None:
            return own
        phrase = known.get(simpler, known[key])
        if self.any_kind and key.startswith(_OF_PUZZLES):
            phrase = _swapped(phrase, self.language, "any_kind_words")
        of_pictures = self.pictures and key.startswith(_OF_DIGITS)
        return _swapped(phrase, self.language, "picture_words") if of_pictures else phrase

    def contracted(self, sentence: str) -> str:
        """With "del recuadro" for "de el recuadro"."""
        return _swapped(sentence, self.language, "contractions")

    def decimal(self, number: float, spec: str) -> str:
        return format(number, spec).replace(".", self("decimal_mark"))

    def day_of_month(self, day: int) -> str:
        return self("first_day") if day == 1 else str(day)

    def within(self, name: str) -> str:
        """A name inside a sentence. It loses its capital, unless the language gives its nouns one."""
        return name if usage(self.language)["capitals"] == "nouns" else name.lower()

    def instead_of(self, usual: str, key: str, /, **values: object) -> str:
        """The phrase `key`, for where `usual` would be untrue. The user's own words for that still show."""
        return self(usual if usual in self.labels and key not in self.labels else key, **values)

    def __contains__(self, key: str) -> bool:
        return key in phrases(self.language)

    def plural(self, key: str, count: int, /, **values: object) -> str:
        """The phrase `key.one` or `key.other`, whichever the language uses for {count}."""
        form = f"{key}.{plural_form(self.language, count)}"
        return self(form if form in self else f"{key}.other", count=count, **values)

    def series(self, items: Iterable[object]) -> str:
        """The items as "1, 2 and 3"."""
        *most, last = map(str, items)
        return self("series", most=", ".join(most), last=last) if most else last

    def date(self, day: date, pattern: str = "full") -> str:
        """The date in one of Babel's formats."""
        from babel.dates import format_date

        return format_date(day, pattern, locale=self.language)


def fold(text: str) -> str:
    """Text without case, accents or outer spaces, for matching what people type."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

"""Finding phrases in a page's type. Spaces never count: lines break at them, and outlines have none."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from bookgen.verify.page import ReadText

#: Nor does a hyphen within a word, which may only end a line.
_HYPHEN = re.compile(r"(?<=[^\W\d])-(?![\W\d])")


@lru_cache(maxsize=1024)
def squash(text: str) -> str:
    return _HYPHEN.sub("", "".join(unicodedata.normalize("NFC", text).split())).casefold()


def letters(text: str) -> str:
    """Letters, digits and emoji, without punctuation."""
    return re.sub(r"[^\w−\u2300-\u2bff\U0001f000-\U0001faff]", "", squash(text))


def joined(texts: Iterable[ReadText]) -> str:
    return squash("".join(text.text for text in texts))


def quoted(texts: Iterable[ReadText]) -> str:
    return " ".join(text.text for text in texts)[:100]


def sayings(texts: Sequence[ReadText], phrase: str) -> Iterator[ReadText]:
    """The first of each run of whole texts that spell the phrase: "No. 12" does not say "No. 1"."""
    wanted, parts = squash(phrase), [squash(text.text) for text in texts]
    for start, first in enumerate(texts):
        rest, end = wanted, start
        while rest and end < len(parts) and rest.startswith(parts[end]):
            rest, end = rest[len(parts[end]) :], end + 1
        if not rest:
            yield first


def says(texts: Sequence[ReadText], phrase: str) -> bool:
    return not squash(phrase) or any(sayings(texts, phrase))


@lru_cache(maxsize=64)
def pattern(phrase: str, **groups: str) -> re.Pattern[str]:
    """Matches the phrase with any spacing, and each {name} in it by the expression given for it."""
    parts, named = [], set()
    for part in re.findall(r"\{\w+\}|\S", unicodedata.normalize("NFC", phrase)):
        name = part[1:-1]
        if name in groups:
            parts.append(f"(?P={name})" if name in named else f"(?P<{name}>{groups[name]})")
            named.add(name)
        else:
            parts.append(re.escape(part))
    return re.compile(r"\s*".join(parts), re.IGNORECASE)

"""Finding phrases in a page's type. Spaces never count: lines break at them, and outlines have none."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from bookgen.verify.page import Text


def squash(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text).split()).casefold()


def joined(texts: Iterable[Text]) -> str:
    return squash("".join(text.text for text in texts))


def quoted(texts: Iterable[Text]) -> str:
    return f'"{" ".join(text.text for text in texts):.100}"'


def says(texts: Sequence[Text], phrase: str) -> bool:
    """Whether whole texts in a row spell the phrase, so that "No. 12" does not say "No. 1"."""
    wanted, parts = squash(phrase), [squash(text.text) for text in texts]
    for start in range(len(parts)):
        rest = wanted
        for part in parts[start:]:
            if not rest or not rest.startswith(part):
                break
            rest = rest[len(part) :]
        if not rest:
            return True
    return not wanted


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

"""Where a word may be broken."""

import re
from collections.abc import Iterator

from bookgen.locales import usage

#: Not an address or a code, whose meaning a hyphen would change; and no longer than any real word.
_WORD = re.compile(r"\W{0,3}(?:[^\W\d_]|[-’']){1,60}\W{0,3}")


def hyphenations(word: str, language: str) -> Iterator[tuple[str, str]]:
    """Its start with a hyphen, and the rest, from the longest start. A word's own hyphens come first."""
    if not _WORD.fullmatch(word):
        return
    for own in reversed(list(re.finditer(r"(?<=\w)-(?=\w)", word))):
        yield word[: own.end()], word[own.end() :]
    from pyphen import Pyphen

    if letters := re.search(r"\w{5,}", word):
        cuts = Pyphen(lang=usage(language)["hyphenation"], right=3).positions(letters[0])
        # At the joint of a German compound it gives a second, wrong one: Schwierigkeits-s-tufe.
        for end in (letters.start() + cut for cut in reversed(cuts) if cut - 1 not in cuts):
            yield f"{word[:end]}-", word[end:]

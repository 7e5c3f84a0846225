"""The words by which a roster's heads and rows are known. They are in each language's `[usage.roster]`."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from bookgen.locales import Words, fold, languages, languages_read, usage
from bookgen.model.level import Level

EASIER, HARDER = "easier", "harder"

_MEANINGS = {EASIER: EASIER, HARDER: HARDER, "usual": "", "medium": "medium", "hard": "hard"}
_ROLES = ("first", "preferred", "middle", "last", "name", "whole", "level")


def plain(text: str) -> str:
    """As heads and values are compared."""
    return " ".join(fold(text).split()).rstrip(":")


def head_words(head: str) -> str:
    return re.sub(r"[\W_]+", " ", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", head[:80]))).strip()


@dataclass(frozen=True)
class RosterWords:
    codes: tuple[str, ...]

    def __getitem__(self, name: str) -> re.Pattern[str]:
        """Whatever any of the languages has under this name."""
        return _pattern(self.codes, name)

    def listed(self, name: str) -> frozenset[str]:
        return _listed(self.codes, name)

    @cached_property
    def levels(self) -> dict[str, str]:
        """What a level column may say, folded, and what each means: a level, easier, harder or nothing."""
        words = {word: means for name, means in _MEANINGS.items() for word in self.listed(f"level.{name}")}
        named = {fold(Words(code)(f"level.{each}")): each.value for code in self.codes for each in Level}
        return words | named

    def names_a_pupil(self, cell: str) -> bool:
        """ "Pupil" does, and "Pupil A" is a name."""
        return bool(self["pupil"].fullmatch(re.sub(r"[/(]\w+\)?|:", "", fold(cell[:80])).strip()))

    def role_of(self, head: str) -> str | None:
        """What a column with this head holds, if it is a head that we know. "Pupil's first name" is read as
        "first name"."""
        bare = " ".join(self["filler"].sub(" ", self["pupil"].sub(" ", head_words(head))).split())
        if not bare:
            return "whole" if self.names_a_pupil(head) else None
        return next((role for role in _ROLES if self[f"head.{role}"].fullmatch(bare)), None)


@cache
def roster_words(*own: str) -> RosterWords:
    """For a config in these languages."""
    return RosterWords(languages_read(*own))


def level_meant(word: str) -> str | None:
    """As a config gives it for a group, in any language."""
    known = roster_words().levels
    return (known if plain(word) in known else roster_words(*languages()).levels).get(plain(word))


@cache
def _listed(codes: tuple[str, ...], name: str) -> frozenset[str]:
    return frozenset(fold(word) for code in codes for word in usage(code)[f"roster.{name}"].split(", "))


@cache
def _pattern(codes: tuple[str, ...], name: str) -> re.Pattern[str]:
    lines = (line for code in codes for line in usage(code)[f"roster.{name}"].strip().splitlines())
    return re.compile(rf"\b(?:{'|'.join(lines)})\b")

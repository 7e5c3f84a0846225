"""Which columns of a roster hold the name and the level: by their heads, or else by what is in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from bookgen.locales import Words, fold, languages
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.level import Level

EASIER, HARDER = "easier", "harder"

_LEVEL_WORDS = {
    EASIER: "easier, simpler, lower, support, más fácil, más sencillo, refuerzo, apoyo, low, bajo",
    HARDER: "harder, more difficult, higher, challenge, extension, más difícil, ampliación, reto, high, alto",
    "": "same, normal, usual, standard, core, default, none, n/a, igual, estándar",
    Level.MEDIUM.value: "media, intermediate, intermedio",
    Level.HARD.value: "difficult",
}
# Heads are matched without these words, so that "Pupil's first name" is "first name".
_WHOSE = re.compile(r"\b(pupil|student|child|children|learner|alumn[oa]|alumnado|estudiante)s?\b")
_FILLER = re.compile(r"\b(s|a|as|o|of|the|del?|la|legal|preferred)\b")
_HEADS = {
    "first": r"first( ?names?)?|(given|fore|christian) ?names?|nombre pila",
    "middle": r"middle( ?names?)?|segundo nombre",
    "last": r"last( ?names?)?|(sur|family) ?names?"
    r"|(primer |segundo |1 ?e?r? |2 ?o? )?apellidos?( ?[12]| [pm]aterno)?",
    "name": r"names?|nombres?",
    "whole": r"full ?names?|nombre completo|(last|first|sur)? ?name (and )?(last|first|sur|fore)? ?name"
    r"|apellidos? (y )?nombres?|nombres? (y )?apellidos?|last first|first last",
    "level": r"(puzzle |sudoku )?(level|difficulty)( level)?|nivel|(nivel )?dificultad",
}


@dataclass(frozen=True)
class Columns:
    #: The parts of the name, in the order in which they are printed.
    name: tuple[int, ...]
    level: int | None
    #: The heads of columns that hold words for levels, but are not headed as levels.
    passed: tuple[str, ...] = ()


@cache
def level_words() -> dict[str, str]:
    """What a level column may say, folded, and what each means: a level, easier, harder or nothing."""
    words = {fold(word): meaning for meaning, text in _LEVEL_WORDS.items() for word in text.split(", ")}
    return words | {fold(Words(code)(f"level.{each}")): each.value for code in languages() for each in Level}


def role_of(head: str) -> str | None:
    """What a column with this head holds, if it is a head that we know."""
    spaced = re.sub(r"[\W_]+", " ", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", head[:80])))
    bare = " ".join(_FILLER.sub(" ", _WHOSE.sub(" ", spaced)).split())
    if not bare:
        # "Pupil" is a head, and "Pupil A" a name.
        return "whole" if _WHOSE.fullmatch(re.sub(r"[/(]\w+\)?|:", "", fold(head)).strip()) else None
    return next((role for role, pattern in _HEADS.items() if re.fullmatch(pattern, bare)), None)


def is_wordy(cell: str) -> bool:
    """Whether the cell could be a name, as opposed to a number, a date, a code or an address."""
    words = cell.split()
    return "@" not in cell and any(re.search(r"[^\W\d_]", w) and not re.search(r"\d", w) for w in words)


def by_heads(heads: Sequence[str], columns: Sequence[Sequence[str]]) -> Columns:
    """`columns` holds each column's cells that are not empty."""
    roles = [role_of(head) for head in heads] + [None] * (len(columns) - len(heads))

    def having(role: str | None) -> list[int]:
        return [index for index, each in enumerate(roles) if each == role]

    def names(role: str) -> list[int]:
        return [index for index in having(role) if _mostly_wordy(columns[index])]

    # "Reading: hard" says nothing about puzzles, so under a head that we do not know, levels are only noted,
    # unless they are our own two words.
    alike = [index for index in having(None) if _holds_levels(columns[index], 0.6)]
    levels = having("level") or [
        index
        for index in alike
        if not any(heads[index : index + 1]) or {EASIER, HARDER} & set(map(fold, columns[index]))
    ]
    if len(levels) > 1:
        raise BookgenError(say("roster.two_levels"))
    first, name, whole, last = map(names, ("first", "name", "whole", "last"))
    if last and (first or name):
        parts = [(first or name)[0], *names("middle"), *last]
    else:
        unheaded = [index for index in having(None) if index not in alike and _mostly_wordy(columns[index])]
        parts = (name or whole or first or last or (unheaded if len(unheaded) == 1 else []))[:1]
    if not parts:
        raise BookgenError(say("roster.no_names"))
    passed = () if levels else tuple(heads[index] for index in alike)
    return Columns(tuple(parts), levels[0] if levels else None, passed)


def by_content(columns: Sequence[Sequence[str]]) -> Columns:
    """Without heads, the columns of words are the name, but for one that holds levels."""
    wordy = [index for index, cells in enumerate(columns) if _mostly_wordy(cells)]
    levels = [i for i in wordy if _holds_levels(columns[i], 0.6 if i == wordy[0] else 0.25)]
    parts = [index for index in wordy if index not in levels]
    if parts and not levels:
        levels = [index for index in parts[1:] if _looks_like_levels(columns[index], columns[parts[0]])]
    # A name's parts stand together. Words further along are remarks.
    parts = [index for index in parts if index not in levels]
    parts = [index for place, index in enumerate(parts) if index == parts[0] + place]
    # A few values over and over are a group or a class.
    repeating = any(len(columns[i]) >= max(6, 3 * len(set(columns[i]))) for i in parts[1:])
    if not 1 <= len(parts) <= 3 or len(levels) > 1 or repeating:
        raise BookgenError(say("roster.unclear"))
    return Columns(tuple(parts), levels[0] if levels else None)


def _mostly_wordy(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_wordy, cells)) >= len(cells)


def _holds_levels(cells: Sequence[str], share: float) -> bool:
    known = sum(fold(cell) in level_words() for cell in cells)
    return known > 0 and known >= share * len(cells)


def _looks_like_levels(cells: Sequence[str], names: Sequence[str]) -> bool:
    """Small letters beside capitalised names, or nothing but misspelt levels, are no surnames: as levels,
    they are reported and not printed."""
    small = all(map(str.islower, cells)) and not all(map(str.islower, names))
    return small or all(get_close_matches(fold(cell[:40]), level_words(), 1, 0.8) for cell in cells)

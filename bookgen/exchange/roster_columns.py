"""Which columns of a roster hold the name and the level: by their heads, or else by what is in them."""

import re
from collections.abc import Collection, Sequence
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
_FILLER = re.compile(r"\b(s|a|as|o|of|the|del?|la|legal)\b")
_HEADS = {
    "first": r"first( ?names?)?|(given|fore|christian) ?names?|nombre pila|vornamen?|prenoms?|voornaam|imie",
    "preferred": r"(preferred|chosen) (first |given |fore)?names?|nick ?name|known|goes by"
    r"|nombre preferido",
    "middle": r"middle( ?names?)?|segundo nombre",
    "last": r"last( ?names?)?|(sur|family) ?names?"
    r"|(primer |segundo |1 ?e?r? |2 ?o? )?apellidos?( ?[12]| [pm]aterno)?"
    r"|(nach|familien)name|nom famille|cognome|sobrenome|cognoms?|achternaam|nazwisko"
    r"|preferred (last |sur)name",
    "name": r"names?|nombres?|nom|nome|naam",
    "whole": r"full ?names?|nombre completo|(last|first|sur)? ?name (and )?(last|first|sur|fore)? ?name"
    r"|apellidos? (y )?nombres?|nombres? (y )?apellidos?"
    r"|last first|first last|schuler(in)?|eleves?|alun[oa]s?",
    "level": r"(puzzle |sudoku )?(level|difficulty)( level)?|nivel|(nivel )?dificultad",
}


_GROUP = re.compile(r"(ability |puzzle |maths? )?(group|table|set)|grupo|mesa")


@dataclass(frozen=True)
class Columns:
    #: The parts of the name, in the order in which they are printed.
    name: tuple[int, ...] = ()
    level: int | None = None
    #: Where it is filled in, this stands for the name's first part.
    preferred: int | None = None
    #: Columns that hold words for levels, but are not headed as levels.
    passed: tuple[int, ...] = ()


def plain(text: str) -> str:
    """As heads and values are compared."""
    return " ".join(fold(text).split()).rstrip(":")


def head_words(head: str) -> str:
    return re.sub(r"[\W_]+", " ", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", head[:80]))).strip()


def names_a_pupil(cell: str) -> bool:
    """ "Pupil" does, and "Pupil A" is a name."""
    return bool(_WHOSE.fullmatch(re.sub(r"[/(]\w+\)?|:", "", fold(cell[:80])).strip()))


@cache
def level_words() -> dict[str, str]:
    """What a level column may say, folded, and what each means: a level, easier, harder or nothing."""
    words = {fold(word): meaning for meaning, text in _LEVEL_WORDS.items() for word in text.split(", ")}
    return words | {fold(Words(code)(f"level.{each}")): each.value for code in languages() for each in Level}


def role_of(head: str) -> str | None:
    """What a column with this head holds, if it is a head that we know."""
    bare = " ".join(_FILLER.sub(" ", _WHOSE.sub(" ", head_words(head))).split())
    if not bare:
        return "whole" if names_a_pupil(head) else None
    return next((role for role, pattern in _HEADS.items() if re.fullmatch(pattern, bare)), None)


def is_wordy(cell: str) -> bool:
    """Whether the cell could be a name, as opposed to a number, a date, a code or an address."""
    words = cell.split()
    return "@" not in cell and any(re.search(r"[^\W\d_]", w) and not re.search(r"\d", w) for w in words)


def level_by_heads(heads: Sequence[str], columns: Sequence[Sequence[str]]) -> Columns:
    """`columns` holds each column's cells that are not empty."""
    roles = [role_of(head) for head in heads] + [None] * (len(columns) - len(heads))
    # "Reading: hard" says nothing about puzzles, so under a head that we do not know, levels are only noted,
    # unless they are our own two words.
    alike = [at for at, role in enumerate(roles) if role is None and _holds_levels(columns[at], 0.6)]
    levels = [at for at, role in enumerate(roles) if role == "level"] or [
        at for at in alike if not any(heads[at : at + 1]) or {EASIER, HARDER} & set(map(fold, columns[at]))
    ]
    if len(levels) > 1:
        raise BookgenError(say("roster.two_levels"))
    return Columns(level=levels[0]) if levels else Columns(passed=tuple(alike))


def of_groups(heads: Sequence[str], columns: Sequence[Sequence[str]], groups: Collection[str]) -> int | None:
    """The column that holds the teacher's groups. Where two could, the one that is headed so."""
    wanted = set(map(plain, groups))
    found = [
        at
        for at, cells in enumerate(columns)
        if wanted & set(map(plain, cells))
        and 2 * sum(plain(cell) in wanted or plain(cell) in level_words() for cell in cells) >= len(cells)
    ]
    headed = [
        at
        for at, head in enumerate(heads)
        if (role_of(head) == "level" or _GROUP.fullmatch(plain(head)))
        and wanted & set(map(plain, columns[at]))
    ]
    # Marks and ages can look like groups that are called 1, 2 and 3.
    if len(chosen := headed or found) > 1 or (found and not headed and all(map(str.isdecimal, wanted))):
        raise BookgenError(say("roster.which_groups"))
    return chosen[0] if chosen else None


def name_by_heads(heads: Sequence[str], columns: Sequence[Sequence[str]], level: int | None) -> Columns:
    roles = [role_of(head) for head in heads] + [None] * (len(columns) - len(heads))
    usable = [at for at in range(len(columns)) if at != level and _mostly_wordy(columns[at])]
    # Beside "Student name", a "First name" and a "Last name" are a parent's, unless they say the same.
    own = [at for at in usable if roles[at] and _WHOSE.search(head_words(heads[at]))]
    rest = [at for at in usable if roles[at] and at not in own]
    if own and {"first", "name"} & {roles[at] for at in rest} and "last" in {roles[at] for at in rest}:
        said, others = (
            {w for at in side for c in columns[at] for w in head_words(c).split()} for side in (own, rest)
        )
        usable = usable if others <= said else own

    def having(role: str | None) -> list[int]:
        """Of two columns with one head, the first."""
        return [at for at in usable if roles[at] == role and not (role and heads[at] in heads[:at])]

    first, name, whole, last, preferred = map(having, ("first", "name", "whole", "last", "preferred"))
    if len(name) == 1 and first and not last and plain(heads[name[0]]) in ("nom", "naam"):
        name, last = [], name
    if last and (given := first or name or preferred):
        surnames = [at for at in last if "preferred" not in head_words(heads[at])] or last
        nickname = preferred[0] if preferred and preferred != given else None
        return Columns((given[0], *having("middle"), *surnames), preferred=nickname)
    unheaded = [at for at in having(None) if not _holds_levels(columns[at], 0.6)]
    parts = name or whole or first or preferred or last or (unheaded if len(unheaded) == 1 else [])
    if not parts:
        raise BookgenError(say("roster.no_names"))
    return Columns((parts[0],))


def by_content(columns: Sequence[Sequence[str]]) -> Columns:
    """Without heads, the columns of words are the name, but for one that holds levels."""
    wordy = [at for at, cells in enumerate(columns) if _mostly_wordy(cells) and not _holds_roles(cells)]
    levels = [i for i in wordy if _holds_levels(columns[i], 0.6 if i == wordy[0] else 0.25)]
    parts = [index for index in wordy if index not in levels]
    if parts and not levels:
        levels = [index for index in parts[1:] if _looks_like_levels(columns[index], columns[parts[0]])]
    # A name's parts stand together. Words further along are remarks.
    parts = [index for index in parts if index not in levels]
    parts = [index for place, index in enumerate(parts) if index == parts[0] + place]
    if len(parts) > 2 and all(len(cell) <= 3 and cell.isupper() for cell in columns[parts[-1]]):
        parts.pop()  # a code
    # A few values over and over are a group or a class.
    repeating = any(len(columns[i]) >= max(6, 3 * len(set(columns[i]))) for i in parts[1:])
    if not 1 <= len(parts) <= 3 or len(levels) > 1 or repeating:
        raise BookgenError(say("roster.unclear"))
    return Columns(tuple(parts), levels[0] if levels else None)


def _holds_roles(cells: Sequence[str]) -> bool:
    return len({*cells}) < len(cells) and all(map(str.islower, cells)) and any(map(names_a_pupil, cells))


def holds_names(cells: Sequence[str]) -> bool:
    """Words with capitals, no two alike."""
    return _mostly_wordy(cells) and len({*cells}) == len(cells) and not any(c[0].islower() for c in cells)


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

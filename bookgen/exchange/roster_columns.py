"""Which columns of a roster hold the name and the level: by their heads, or else by what is in them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from bookgen.exchange.roster_words import EASIER, HARDER, RosterWords, head_words, plain
from bookgen.locales import fold
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError


@dataclass(frozen=True)
class Columns:
    #: The parts of the name, in the order in which they are printed.
    name: tuple[int, ...] = ()
    level: int | None = None
    #: Where it is filled in, this stands for the name's first part.
    preferred: int | None = None
    #: Columns that hold words for levels, but are not headed as levels.
    passed: tuple[int, ...] = ()


def is_wordy(cell: str) -> bool:
    """Whether the cell could be a name, as opposed to a number, a date, a code or an address."""
    words = cell.split()
    return "@" not in cell and any(re.search(r"[^\W\d_]", w) and not re.search(r"\d", w) for w in words)


def level_by_heads(words: RosterWords, heads: Sequence[str], columns: Sequence[Sequence[str]]) -> Columns:
    """`columns` holds each column's cells that are not empty."""
    roles = [words.role_of(head) for head in heads] + [None] * (len(columns) - len(heads))
    # "Reading: hard" says nothing about puzzles, so under a head that we do not know, levels are only noted,
    # unless they are our own two words.
    alike = [at for at, role in enumerate(roles) if role is None and _holds_levels(words, columns[at], 0.6)]
    levels = [at for at, role in enumerate(roles) if role == "level"] or [
        at for at in alike if not any(heads[at : at + 1]) or {EASIER, HARDER} & set(map(fold, columns[at]))
    ]
    if len(levels) > 1:
        raise BookgenError(say("roster.two_levels"))
    return Columns(level=levels[0]) if levels else Columns(passed=tuple(alike))


def of_groups(
    words: RosterWords, heads: Sequence[str], columns: Sequence[Sequence[str]], groups: Collection[str]
) -> int | None:
    """The column that holds the teacher's groups. Where two could, the one that is headed so."""
    wanted = set(map(plain, groups))
    found = [
        at
        for at, cells in enumerate(columns)
        if wanted & set(map(plain, cells))
        and 2 * sum(plain(cell) in wanted or plain(cell) in words.levels for cell in cells) >= len(cells)
    ]
    headed = [
        at
        for at, head in enumerate(heads)
        if (words.role_of(head) == "level" or words["head.group"].fullmatch(plain(head)))
        and wanted & set(map(plain, columns[at]))
    ]
    # Marks and ages can look like groups that are called 1, 2 and 3.
    if len(chosen := headed or found) > 1 or (found and not headed and all(map(str.isdecimal, wanted))):
        raise BookgenError(say("roster.which_groups"))
    return chosen[0] if chosen else None


def name_by_heads(
    words: RosterWords, heads: Sequence[str], columns: Sequence[Sequence[str]], level: int | None
) -> Columns:
    roles = [words.role_of(head) for head in heads] + [None] * (len(columns) - len(heads))
    usable = [at for at in range(len(columns)) if at != level and _mostly_wordy(columns[at])]
    # Beside "Student name", a "First name" and a "Last name" are a parent's, unless they say the same.
    own = [at for at in usable if roles[at] and words["pupil"].search(head_words(heads[at]))]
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
    if (
        len(name) == 1
        and first
        and not last
        and words["head.last_beside_first"].fullmatch(plain(heads[name[0]]))
    ):
        name, last = [], name
    if last and (given := first or name or preferred):
        surnames = [at for at in last if "preferred" not in head_words(heads[at])] or last
        nickname = preferred[0] if preferred and preferred != given else None
        return Columns((given[0], *having("middle"), *surnames), preferred=nickname)
    unheaded = [at for at in having(None) if not _holds_levels(words, columns[at], 0.6)]
    parts = name or whole or first or preferred or last or (unheaded if len(unheaded) == 1 else [])
    if not parts:
        raise BookgenError(say("roster.no_names"))
    return Columns((parts[0],))


def by_content(words: RosterWords, columns: Sequence[Sequence[str]]) -> Columns:
    """Without heads, the columns of words are the name, but for one that holds levels."""
    wordy = [
        at for at, cells in enumerate(columns) if _mostly_wordy(cells) and not _holds_roles(words, cells)
    ]
    levels = [i for i in wordy if _holds_levels(words, columns[i], 0.6 if i == wordy[0] else 0.25)]
    parts = [index for index in wordy if index not in levels]
    if parts and not levels:
        levels = [
            index for index in parts[1:] if _looks_like_levels(words, columns[index], columns[parts[0]])
        ]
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


def _holds_roles(words: RosterWords, cells: Sequence[str]) -> bool:
    return (
        len({*cells}) < len(cells) and all(map(str.islower, cells)) and any(map(words.names_a_pupil, cells))
    )


def holds_names(cells: Sequence[str]) -> bool:
    """Words with capitals, no two alike."""
    return _mostly_wordy(cells) and len({*cells}) == len(cells) and not any(c[0].islower() for c in cells)


def _mostly_wordy(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_wordy, cells)) >= len(cells)


def _holds_levels(words: RosterWords, cells: Sequence[str], share: float) -> bool:
    known = sum(fold(cell) in words.levels for cell in cells)
    return known > 0 and known >= share * len(cells)


def _looks_like_levels(words: RosterWords, cells: Sequence[str], names: Sequence[str]) -> bool:
    """Small letters beside capitalised names, or nothing but misspelt levels, are no surnames: as levels,
    they are reported and not printed."""
    small = all(map(str.islower, cells)) and not all(map(str.islower, names))
    # In "Lee, Sam" or "Lee, Harper" among whole names, a surname alone is waiting for the rest.
    completes = len(cells) == sum(" " not in name for name in names) < len(names)
    misspelt = (len(cell) > 3 and get_close_matches(fold(cell[:40]), words.levels, 1, 0.8) for cell in cells)
    return small or (not completes and all(misspelt))

"""Which stored sheet is whose, and a new one for each pupil who has none."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from bookgen.config.pupils import PupilGroup
from bookgen.config.sections import Counted
from bookgen.exchange.roster import Pupil
from bookgen.locales import fold
from bookgen.store.class_sets import Sheet, SheetSection


def plan_of(sections: Sequence[Counted]) -> tuple[SheetSection, ...]:
    return tuple(SheetSection(each.request, each.count, each.printed_in) for each in sections if each.count)


def person(name: str | None) -> str:
    """A name without what changes between two exports of a list: case, accents, the order of its words."""
    return " ".join(sorted(re.findall(r"\w+", fold(name or ""))))


def seat(
    stored: Sequence[Sheet], pupils: Sequence[Pupil], groups: Mapping[str, PupilGroup]
) -> tuple[tuple[Sheet, ...], dict[int, Pupil]]:
    """A sheet for each pupil as the roster and the config now have it, in the roster's order; then those
    whose pupils have left. With them comes each sheet's row, by its ordinal."""
    found = recognise(stored, pupils)
    ordinals = count(max((sheet.ordinal for sheet in stored), default=0) + 1)
    copies, owners = Counter(person(sheet.name) for sheet in stored), {sheet.owner for sheet in stored}
    sheets, rows = [], {}
    for index, pupil in enumerate(pupils):
        if (known := found.get(index)) is None:
            who = person(pupil.name)
            # A sheet that has been renamed still has the owner of its first name.
            known = Sheet(
                next(ordinals), next(o for n in count(copies[who] + 1) if (o := _owner(who, n)) not in owners)
            )
            copies[who] += 1
            owners.add(known.owner)
        own = groups.get(pupil.group)
        sheets.append(
            replace(
                known,
                name=known.name if _is_former(pupil.name, known) else pupil.name or None,
                level=own.level or "" if own else pupil.level,
                group=pupil.group,
                plan=plan_of(own.puzzles or ()) if own else (),
                traits=pupil.traits,
                present=True,
            )
        )
        rows[known.ordinal] = pupil
    return (*sheets, *(replace(s, present=False) for s in stored if s.ordinal not in rows)), rows


def _owner(who: str, copy: int) -> str:
    return hashlib.sha256(f"{who} {copy}".encode()).hexdigest()[:12]


def _is_former(name: str, sheet: Sheet) -> bool:
    return name in sheet.formerly or person(sheet.name) != person(name) in map(person, sheet.formerly)


def recognise(stored: Sequence[Sheet], pupils: Sequence[Pupil]) -> dict[int, Sheet]:
    """The stored sheet of each pupil who has one, by index. Among namesakes the most alike are paired
    first: by the roster's other columns, the exact spelling and the level; failing those, in order."""
    namesakes = defaultdict(list)
    for sheet in stored:
        for who in dict.fromkeys(map(person, (sheet.name, *sheet.formerly))):
            namesakes[who].append(sheet)

    def unlikeness(pair: tuple[int, Sheet]) -> tuple[int, ...]:
        pupil, sheet = pupils[pair[0]], pair[1]
        former, shared = person(sheet.name) != person(pupil.name), len({*pupil.traits} & {*sheet.traits})
        spelt = (sheet.name or "") != pupil.name
        moved = sheet.group != pupil.group if pupil.group else sheet.level != pupil.level
        return former, -shared, spelt, not sheet.present, moved, pair[0], sheet.ordinal

    pairs = [(index, sheet) for index, pupil in enumerate(pupils) for sheet in namesakes[person(pupil.name)]]
    found: dict[int, Sheet] = {}
    taken = set()
    for index, sheet in sorted(pairs, key=unlikeness):
        if index not in found and sheet.ordinal not in taken:
            found[index] = sheet
            taken.add(sheet.ordinal)
    rest = {index: pupil for index, pupil in enumerate(pupils) if index not in found}
    return found | _read_otherwise([sheet for sheet in stored if sheet.ordinal not in taken], rest)


def _read_otherwise(sheets: Sequence[Sheet], pupils: Mapping[int, Pupil]) -> dict[int, Sheet]:
    """Sheets whose names were made of other cells of the pupil's row than are used now. Where two rows or
    two sheets fit equally well, neither is taken."""
    names = [(set(person(sheet.name).split()), sheet) for sheet in sheets if sheet.name]
    fits = []
    for index, pupil in pupils.items() if names else ():
        own, others = (
            [set(person(cell).split()) for cell in cells] for cells in (pupil.own_cells, pupil.other_cells)
        )
        known = set[str]().union(*own, *others)
        for words, sheet in names:
            if words <= known and any(cell and cell <= words for cell in own):
                is_of_cells = words == set[str]().union(*(cell for cell in (*own, *others) if cell <= words))
                fits += [(index, sheet)] if is_of_cells else []
    rows, ordinals = Counter(index for index, _ in fits), Counter(sheet.ordinal for _, sheet in fits)
    return {index: sheet for index, sheet in fits if rows[index] == ordinals[sheet.ordinal] == 1}

"""The sets that a folder holds, as the manifest stores them.

`settings["sets"]` lists them, oldest first. Each was built on its own, so its keys overrule the top-level
ones of the same name, which are those of the last build. Lengths are in points; pages count from 1.

    label           the set's label, or "" for the set without one; each of its records has it as `set`
    series          from 1; as letters (A, B, ... without I and O) it starts each sheet's code
    title           the heading of its sheets
    same_for_all    whether sheets of one level share their puzzles, each sheet with records of its own
    plan            what a sheet holds: [{"request", "count", "symbols"}], before any pupil's own level
    lesson          the orders in its magic-square worksheet, or null; `lesson_age` says for whom, or is null
    sudoku_lesson   whether it has that lesson
    levels          every value of a sheet's `level` so far; with same_for_all each has a run of numbers
    efforts         [{"request", "turn", "effort"}]: what the puzzles in one place on the sheets are matched
                    to, within `tolerance` (a share of it). `turn` ends a record's `origin.slot`
    runs            once a group has puzzles of its own: [[key, size]], the runs of numbers given out
    sheets          in printed order:
        code        printed at the top right of each page of the sheet; its records have it as `sheet`
        pupil       printed on the name line; null for a blank line
        name        only where a name could not be printed: that name
        formerly    only after --rename: the names that it had
        group       only if the pupil is in one of the teacher's groups: its name
        plan        only if that group has puzzles of its own: what the sheet holds, in place of the set's
        level       the roster's word: a level, "easier", "harder" or ""; never printed on the sheet
        pages       its pages in the handouts; none once the pupil has left, when it has no records either
        half        "top" or "bottom" with half_sheets, else null
        versions, version         what it has held, and which it holds: past the first, a letter ends its code
        ordinal, owner, traits    what keeps its code and its puzzles with the pupil

How the set was last printed:

    files           names by role: "handouts" and "key", and if asked for "worksheet", "sudoku_lesson",
                    "slides", "preview" and "web"
    pages           the page count of each PDF, by the same roles
    lesson_page     the page of the key on which the worksheet's answers start, or null
    sudoku_page     likewise for the sudoku lesson
    check_rows      whether the key has a row to check under each answer
    page            width and height
    margin          no ink is nearer than this to the page's edge
    least_type, least_line, half_sheets, large_print, language, labels, pencil_marks
    url             the address that the QR codes open, before its #id; or null
    reused          ids that may be on more than one sheet or in more than one set: the board ran out

A record's `number` is printed over both its grids. It has one placement in the handouts and one in the key,
which sheets with the same puzzles share. The worksheet's diagrams are not records.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StrictBool, StrictInt

from bookgen.exchange.roster_words import roster_words
from bookgen.host.stored import Frozen, Number, StoredObject, checked
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap, thaw
from bookgen.model.lessons import Age, MagicCourse
from bookgen.model.patterns import label_in_files
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named
from bookgen.store.manifest import FILE_NAME, Manifest, damaged

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_FILES = {
    "handouts": "handouts{}.pdf",
    "key": "key{}.pdf",
    "worksheet": "worksheet{}.pdf",
    "sudoku_lesson": "sudoku-lesson{}.pdf",
    "slides": "slides{}.pdf",
    "preview": "preview{}.png",
    "web": "play{}.html",
}


class SheetSection(NamedTuple):
    """One section of a sheet."""

    request: Request
    amount: int
    symbols: str | None


class Run(NamedTuple):
    """Numbers that follow one another. The key is a sheet's ordinal or, with same_for_all, its puzzles."""

    key: str
    size: int


@dataclass(frozen=True)
class Sheet:
    #: From 1, in the order in which the set's sheets were first made. It is never given out again.
    ordinal: int
    #: Stands for the pupil in its puzzles' slots. It comes from the name, not from the row.
    owner: str
    name: str | None = None
    level: str = ""
    traits: tuple[str, ...] = ()
    present: bool = True
    #: A `fingerprint` of each lot of puzzles that it has held, oldest first; and which it holds now, from 0.
    versions: tuple[str, ...] = ()
    version: int = 0
    group: str = ""
    #: Its group's own puzzles, in place of the set's.
    plan: tuple[SheetSection, ...] = ()
    formerly: tuple[str, ...] = ()
    #: Whether the name, or the group's, cannot be printed correctly.
    is_blank: bool = False
    is_group_blank: bool = False

    @property
    def pupil(self) -> str | None:
        """What is printed on the name line."""
        return None if self.is_blank else self.name


@dataclass(frozen=True)
class ClassSet:
    label: str
    series: int
    title: str
    plan: tuple[SheetSection, ...]
    same_for_all: bool
    lesson: MagicCourse | None
    sheets: tuple[Sheet, ...] = ()
    levels: tuple[str, ...] = ()
    efforts: Mapping[tuple[Request, int], float] = field(default_factory=dict)
    #: Its entry in the manifest, as it was read.
    stored: FrozenMap = EMPTY
    runs: tuple[Run, ...] = ()
    sudoku_lesson: bool = field(default=False, kw_only=True)

    @property
    def name(self) -> Message:
        return set_name(self.label)

    @property
    def printed(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.present]

    def code(self, sheet: Sheet) -> str:
        """A7, and once its puzzles have changed A7b, A7c and so on: a code stands for one lot of puzzles."""
        version = _letters(sheet.version + 1).lower() if sheet.version else ""
        return f"{_letters(self.series)}{sheet.ordinal}{version}"

    def sheet_called(self, code: str) -> Sheet | None:
        """By its present code, or any that it has had."""
        for sheet in self.sheets:
            versions = range(max(len(sheet.versions), sheet.version + 1))
            if code.strip().upper() in (self.code(replace(sheet, version=v)).upper() for v in versions):
                return sheet
        return None

    def file(self, role: str) -> str:
        return file_of(self.label, role)


def set_name(label: str) -> Message:
    return say("manifest.labelled_set" if label else "manifest.unlabelled_set", label=label)


def file_of(label: str, role: str) -> str:
    return _FILES[role].format(label and f"-{label_in_files(label)}")


def _letters(number: int) -> str:
    letters = ""
    while number:
        number, last = divmod(number - 1, len(_LETTERS))
        letters = _LETTERS[last] + letters
    return letters


def fingerprint(puzzles: Iterable[tuple[int, str, str | None]]) -> str:
    """Of a sheet's numbers, ids and symbols: all that its part of the key depends on."""
    return hashlib.sha256(repr(sorted(puzzles)).encode()).hexdigest()[:8]


def set_to_json(group: ClassSet, where: Mapping[int, tuple[list[int], str | None]]) -> dict[str, Any]:
    """`where` gives the pages and the half of each printed sheet, by its ordinal."""
    sheets = [
        {
            "code": group.code(sheet),
            **{key: getattr(sheet, key) for key in ("pupil", "level", "ordinal", "owner", "traits")},
            **({"versions": sheet.versions, "version": sheet.version} if sheet.versions else {}),
            **{key: getattr(sheet, key) for key in ("group", "formerly") if getattr(sheet, key)},
            **({"name": sheet.name} if sheet.is_blank else {}),
            **({"plan": _plan_to_json(sheet.plan)} if sheet.plan else {}),
            **dict(zip(("pages", "half"), where.get(sheet.ordinal, ([], None)), strict=True)),
        }
        for sheet in group.sheets
    ]
    return {
        **{key: value for key, value in thaw(group.stored).items() if key != "runs" or group.runs},
        **({"runs": list(map(list, group.runs))} if group.runs else {}),
        **{
            key: getattr(group, key)
            for key in ("label", "series", "title", "same_for_all", "sudoku_lesson", "levels")
        },
        **dict(zip(("lesson", "lesson_age"), group.lesson or (None, None), strict=True)),
        "plan": _plan_to_json(group.plan),
        "efforts": [
            {"request": request.to_json(), "turn": turn, "effort": effort}
            for (request, turn), effort in group.efforts.items()
        ],
        "sheets": sheets,
    }


def _plan_to_json(plan: Iterable[SheetSection]) -> list[dict[str, Any]]:
    return [{"request": p.request.to_json(), "count": p.amount, "symbols": p.symbols} for p in plan]


class _StoredSection(StoredObject):
    request: Frozen
    count: StrictInt
    symbols: str | None = None


class _StoredEffort(StoredObject):
    request: Frozen
    turn: StrictInt
    effort: Number


class _StoredSheet(StoredObject):
    ordinal: StrictInt
    owner: str
    pupil: str | None = None
    level: str
    traits: tuple[Any, ...] = ()
    pages: tuple[Any, ...]
    versions: tuple[str, ...] = ()
    version: Annotated[int, Field(ge=0, le=10_000)] = 0
    name: str | None = None
    group: str = ""
    plan: tuple[_StoredSection, ...] = ()
    formerly: tuple[str, ...] = ()


class _StoredSet(StoredObject):
    lesson: tuple[Any, ...] | None = None
    lesson_age: Age | None = None
    sudoku_lesson: StrictBool = False
    label: str
    series: StrictInt
    title: str
    plan: tuple[_StoredSection, ...]
    same_for_all: StrictBool
    sheets: tuple[_StoredSheet, ...]
    levels: tuple[Any, ...]
    files: Frozen
    reused: tuple[str, ...] = ()
    efforts: tuple[_StoredEffort, ...]
    runs: tuple[tuple[str, Annotated[int, Field(ge=1, le=limits.SHEET_PUZZLES)]], ...] = ()


class _StoredSets(StoredObject):
    sets: tuple[Any, ...] = ()


def read_sets(manifest: Manifest, folder: Path) -> list[ClassSet]:
    sets = sets_in(manifest.settings, folder)
    codes = {(group.label, group.code(sheet)) for group in sets for sheet in group.printed}
    if codes != {(record.set, record.sheet) for record in manifest.puzzles}:
        raise damaged(folder / FILE_NAME, say("manifest.in_sets", cause=say("manifest.bad_sheets")))
    return [_with_versions(group, (*manifest.puzzles, *manifest.retired)) for group in sets]


def _with_versions(group: ClassSet, records: Iterable[Record]) -> ClassSet:
    """Earlier releases stored none, so a sheet's first is worked out from its records."""
    if all(sheet.versions for sheet in group.sheets):
        return group
    held = defaultdict(list)
    for record in records:
        if record.set == group.label:
            held[record.sheet, bool(record.retired)].append((record.number, record.puzzle.id, record.symbols))
    first = {sheet: (fingerprint(held[group.code(sheet), not sheet.present]),) for sheet in group.sheets}
    return replace(group, sheets=tuple(replace(s, versions=s.versions or first[s]) for s in group.sheets))


def sets_in(settings: Mapping[str, Any], folder: Path) -> list[ClassSet]:
    try:
        return list(map(_set_from_json, checked(_StoredSets, settings).sets))
    except (BookgenError, ValueError, TypeError) as error:
        raise damaged(folder / FILE_NAME, say("manifest.in_sets", cause=error)) from error


def _set_from_json(data: FrozenMap) -> ClassSet:
    read = checked(_StoredSet, data)
    if read.series < 1 or not read.plan or not {*read.levels} <= {*roster_words().levels.values()}:
        raise BookgenError(say("manifest.bad_set"))
    plan = _plan(read.plan)
    lesson = None if read.lesson is None else MagicCourse(tuple(map(int, read.lesson)), read.lesson_age)
    sheets = tuple(
        Sheet(
            each.ordinal,
            each.owner,
            each.name or each.pupil,
            each.level,
            tuple(map(str, each.traits)),
            bool(each.pages),
            each.versions,
            each.version,
            each.group,
            _plan(each.plan),
            each.formerly,
            each.name is not None,
        )
        for each in read.sheets
    )
    efforts = {(_request(each.request), each.turn): float(each.effort) for each in read.efforts}
    return ClassSet(
        read.label,
        read.series,
        read.title,
        plan,
        read.same_for_all,
        lesson,
        sheets,
        read.levels,
        efforts,
        data,
        tuple(Run(*each) for each in read.runs),
        sudoku_lesson=read.sudoku_lesson,
    )


def _plan(parts: Iterable[_StoredSection]) -> tuple[SheetSection, ...]:
    return tuple(SheetSection(_request(part.request), part.count, part.symbols) for part in parts)


def _request(data: FrozenMap) -> Request:
    checked(Request, thaw(data))
    request = Request.from_json(data)
    return kind_named(request.kind).normalise(request)

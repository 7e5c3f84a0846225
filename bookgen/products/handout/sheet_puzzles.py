"""The places for puzzles on a set's sheets, each at its pupil's level."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bookgen.exchange.roster_columns import EASIER, HARDER
from bookgen.locales import Words
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Place, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.level import Level
from bookgen.model.request import Request
from bookgen.products.board_names import BoardName
from bookgen.products.handout.register import Register
from bookgen.puzzles.kinds import kind_named
from bookgen.store.class_sets import ClassSet, Sheet, SheetSection

#: A request and a slot: what a puzzle is kept by. Sheets that share one share the puzzle.
Key = tuple[Request, str]


@dataclass(frozen=True)
class SheetPuzzle:
    sheet: Sheet
    number: int
    request: Request
    symbols: str | None
    slot: str
    #: Counts the sheet's places that have this request, from 0.
    turn: int

    @property
    def key(self) -> Key:
        return self.request, self.slot

    @property
    def tag(self) -> str:
        """Names the place on the pages. A puzzle's id would not do: two places may hold one puzzle."""
        return f"{self.sheet.ordinal} {self.number}"

    def in_key(self, group: ClassSet, words: Words) -> str:
        """Its sheet's code, pupil and level. A sheet is called easier or harder only if it is."""
        sheet, level = self.sheet, self.sheet.level
        if level in (EASIER, HARDER):
            is_moved = any(_at_level(part, level) != part for part in group.plan)
            mark = words(f"handout.{level}").lower() if is_moved else ""
        else:
            mark = level and words(f"level.{level}").lower()
        return " ".join(filter(None, (group.code(sheet), sheet.pupil, mark and f"({mark})")))


def sheet_puzzles(
    register: Register, roster: Path | None
) -> tuple[list[list[SheetPuzzle]], list[Diagnostic]]:
    """The places of each printed sheet, and warnings where a level can go no further."""
    group = register.group
    each = sum(part.amount for part in group.plan)
    if (total := each * len(group.printed)) > limits.PUZZLES:
        raise SettingError(
            "puzzles",
            say("handout.too_many", sheets=len(group.printed), each=each, total=total, most=limits.PUZZLES),
        )
    plans: dict[str, tuple[SheetSection, ...]] = {}
    warnings: list[Diagnostic] = []
    for sheet in group.printed:
        if sheet.level not in plans:
            row = register.rows.get(sheet.ordinal)
            place = Place(str(roster), row.line) if row else _SheetPlace(group.code(sheet))
            try:
                plans[sheet.level] = tuple(_at_level(part, sheet.level) for part in group.plan)
            except SettingError as error:
                refusal = say("handout.cannot_have", pupil=sheet.pupil, level=sheet.level, cause=error)
                raise BookgenError(refusal, at=place) from error
            warnings += _stuck(group, plans[sheet.level], sheet.level, place)
    # Numbers run through the set, so that one names a puzzle. Sheets with the same puzzles share a run.
    runs = [plans.get(level) for level in group.levels]
    return [
        list(_places(group, sheet, plans[sheet.level], each * _run(group, sheet, runs, plans[sheet.level])))
        for sheet in group.printed
    ], list(dict.fromkeys(warnings))


class _SheetPlace(Place):
    """A sheet that is on no line of the roster. Its code stands for the file."""

    def worded(self, language: str) -> str:
        return say("handout.sheet", code=self.file).worded(language)


def board_of(request: Request) -> BoardName:
    return BoardName(request.kind, request.size or 0)


def _run(
    group: ClassSet, sheet: Sheet, runs: list[tuple[SheetSection, ...] | None], plan: tuple[SheetSection, ...]
) -> int:
    return runs.index(plan) if group.same_for_all else sheet.ordinal - 1


def _places(
    group: ClassSet, sheet: Sheet, plan: tuple[SheetSection, ...], before: int
) -> Iterator[SheetPuzzle]:
    turns: Counter[Request] = Counter()
    owner = "all" if group.same_for_all else sheet.owner
    parts = (part for part in plan for _ in range(part.amount))
    for number, (request, _, symbols) in enumerate(parts, before + 1):
        yield SheetPuzzle(
            sheet, number, request, symbols, f"{group.label}/{owner}/{turns[request]}", turns[request]
        )
        turns[request] += 1


def _at_level(part: SheetSection, word: str) -> SheetSection:
    """A level by name must exist. Easier and harder are one step, as far as the board goes."""
    request, kind = part.request, kind_named(part.request.kind)
    if not word:
        return part
    if word not in (EASIER, HARDER):
        level = Level(word)
    elif request.level is None:
        raise SettingError("level", say("handout.no_level", board=board_of(request)))
    else:
        levels = kind.levels(request.size or kind.default_size)
        step = levels.index(request.level) + (1 if word == HARDER else -1)
        level = levels[min(max(step, 0), len(levels) - 1)]
    return part._replace(request=kind.normalise(replace(request, level=level)))


def _stuck(group: ClassSet, plan: tuple[SheetSection, ...], word: str, place: Place) -> Iterator[Diagnostic]:
    for usual, own in zip(group.plan, plan, strict=True):
        if word in (EASIER, HARDER) and usual == own:
            yield warning(
                "handout.stuck", about=place, board=board_of(own.request), word=word, level=own.request.level
            )

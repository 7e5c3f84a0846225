"""The places for puzzles on a set's sheets, each at its pupil's level."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bookgen.config.pupils import RosterFile
from bookgen.exchange.roster_words import EASIER, HARDER
from bookgen.locales import Words
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, Place, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.level import Level
from bookgen.model.request import Request
from bookgen.products.board_names import BoardName
from bookgen.products.handout.numbering import digest_of, numbers_before, size_of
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
        """Its sheet's code, pupil, group and level. A sheet is called easier or harder only if it is."""
        sheet, level = self.sheet, self.sheet.level
        if level in (EASIER, HARDER):
            is_moved = any(_at_level(part, level) != part for part in group.plan)
            mark = words(f"handout.{level}").lower() if is_moved else ""
        else:
            mark = level and words(f"level.{level}").lower()
        marks = ", ".join(filter(None, ("" if sheet.is_group_blank else sheet.group, mark)))
        return " ".join(filter(None, (group.code(sheet), sheet.pupil, marks and f"({marks})")))


def sheet_puzzles(
    register: Register, roster: RosterFile | None
) -> tuple[list[list[SheetPuzzle]], list[Diagnostic]]:
    """The places of each printed sheet, and warnings where a level can go no further."""
    group = register.group
    sizes = [size_of(sheet.plan or group.plan) for sheet in group.printed]
    if sum(sizes) > limits.PUZZLES:
        message = say(
            "handout.too_many", sheets=len(sizes), each=max(sizes), total=sum(sizes), most=limits.PUZZLES
        )
        raise SettingError("puzzles", message)
    plans: dict[str, tuple[SheetSection, ...]] = {}
    warnings: list[Diagnostic] = []
    for sheet in group.printed:
        if sheet.level not in plans and not sheet.plan:
            row = register.rows.get(sheet.ordinal)
            place = Place(str(roster.file), row.line) if row and roster else _SheetPlace(group.code(sheet))
            try:
                plan = tuple(_at_level(part, sheet.level) for part in group.plan)
            except SettingError as error:
                refusal = say("handout.cannot_have", pupil=sheet.name, level=sheet.level, cause=error)
                raise BookgenError(refusal, at=place) from error
            warnings += (*_stuck(group, plan, sheet.level, place), *_merged(plans, plan, sheet.level, place))
            plans[sheet.level] = plan
    for level in group.levels:  # one that nobody has any more still has its numbers
        with suppress(SettingError):
            plans[level] = tuple(_at_level(part, level) for part in group.plan)
    before = numbers_before(group, plans)
    return [
        list(_places(group, sheet, sheet.plan or plans[sheet.level], before[sheet.ordinal]))
        for sheet in group.printed
    ], list(dict.fromkeys(warnings))


class _SheetPlace(Place):
    """A sheet that is on no line of the roster. Its code stands for the file."""

    def worded(self, language: str) -> str:
        return say("handout.sheet", code=self.file).worded(language)


def board_of(request: Request) -> BoardName:
    return BoardName(request.kind, request.size or 0)


def _places(
    group: ClassSet, sheet: Sheet, plan: tuple[SheetSection, ...], before: int
) -> Iterator[SheetPuzzle]:
    turns: Counter[Request] = Counter()
    owner = f"all{digest_of(sheet.plan)}" if group.same_for_all else sheet.owner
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


def _merged(
    plans: Mapping[str, tuple[SheetSection, ...]], plan: tuple[SheetSection, ...], word: str, place: Place
) -> Iterator[Diagnostic]:
    """With easy puzzles, "harder" and "medium" are one group, which a roster that has both did not mean."""
    for other in plans:
        if word and other and plans[other] == plan and len({word, other} & {EASIER, HARDER}) == 1:
            yield warning("term.merged", about=place, one=other, other=word)

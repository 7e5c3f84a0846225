"""What the manifest's `settings` say of a set of handouts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import FiniteFloat

from bookgen.model.level import Level
from bookgen.verify.geometry import Rect
from bookgen.verify.listed import ListedSettings
from bookgen.verify.page import ReadPage
from bookgen.verify.press import Press

#: A roster's words for one step from the set's own level.
STEPS = {"easier": -1, "harder": 1}


@dataclass(frozen=True)
class ListedRequest:
    kind: str = "classic"
    size: int | None = None
    level: Level | None = None


@dataclass(frozen=True)
class ListedSection:
    request: ListedRequest
    count: int


@dataclass(frozen=True)
class ListedSheet:
    code: str
    pages: tuple[int, ...]
    pupil: str | None = None
    half: str | None = None
    #: The roster's word for it, and the teacher's name for its group.
    level: str = ""
    group: str = ""
    #: Its group's own puzzles, in place of the set's.
    plan: Sequence[ListedSection] = ()

    def area(self, page: ReadPage) -> Rect:
        bottom = page.height / 2 if self.half == "top" else 0
        return Rect(0, bottom, page.width, page.height / 2 if self.half == "bottom" else page.height)


@dataclass(frozen=True, kw_only=True)
class ListedSet(ListedSettings, Press):
    number_key = "handout.number"
    may_stress_found = True  # they are what the teacher marks

    label: str
    title: str = ""
    plan: Sequence[ListedSection]
    sheets: Sequence[ListedSheet]
    #: File names and page counts, by role.
    files: Mapping[str, str]
    pages: Mapping[str, int]
    margin: FiniteFloat
    same_for_all: bool
    large_print: bool = False
    #: Earlier releases printed none.
    check_rows: bool = False
    reused: frozenset[str] = frozenset()

    @cached_property
    def by_code(self) -> dict[str | None, ListedSheet]:
        return {sheet.code: sheet for sheet in self.sheets if sheet.pages}

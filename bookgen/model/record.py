"""One puzzle as a publication holds it: where it came from, and where it is printed."""

import dataclasses
import datetime
import re
from dataclasses import dataclass
from typing import Literal

from bookgen.model.diagnostics import Place
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.model.version import VERSION


@dataclass(frozen=True)
class Origin:
    """What made a puzzle: with the seed and the version, enough to make it again."""

    request: Request
    slot: int | str = 0
    attempt: int = 0
    version: str = VERSION
    #: For an imported puzzle, its file and its place there.
    source: str | None = None
    other: FrozenMap = EMPTY

    @property
    def place(self) -> Place | None:
        """The source, which is stored in English, as it can be said in any language."""
        if numbered := re.fullmatch(r"(.*): puzzle ([1-9]\d{0,9})", self.source or ""):
            return Place(numbered[1], puzzle=int(numbered[2]))
        return Place(self.source) if self.source else None


@dataclass(frozen=True)
class Spot:
    """A placement in a finished file; `box` is x, y, width and height in points from the bottom left."""

    file: str
    page: int
    role: str
    box: tuple[float, ...]


@dataclass(frozen=True)
class Record:
    puzzle: Puzzle
    origin: Origin
    number: int = 0
    placements: tuple[Spot, ...] = ()
    #: The config's `symbols`, where it is not digits.
    symbols: str | None = None
    #: A book's section, from 0.
    section: int | None = None
    appendix: bool = False
    date: datetime.date | None = None
    set: str | None = None
    sheet: str | None = None
    pupil: str | None = None
    #: A dropped puzzle returns with its request; a replaced one never does.
    retired: Literal["dropped", "replaced"] | None = None
    #: The id as it was read, to tell whether the puzzle has been edited since.
    stored_id: str | None = dataclasses.field(default=None, compare=False)
    #: Keys that this version does not know, which it writes back as they were.
    other: FrozenMap = EMPTY

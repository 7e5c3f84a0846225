"""What each date should carry, from the manifest."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from urllib.parse import quote

from pydantic import FiniteFloat

from bookgen.host.stored import checked
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.patterns import fill, is_folder
from bookgen.verify.listed import ListedPuzzle, ListedSettings, needed
from bookgen.verify.press import Press

#: A letter's ink may reach this far beyond its place in the line, and so beyond the block. In points.
_SIDE_BEARING = 0.5
#: The least type, line and grey of a block, and of the proof.
_NEWSPRINT, _OFFICE = (6, 1, 0.1), (4, 0.25, 0)


@dataclass(frozen=True, kw_only=True)
class _ListedLook(ListedSettings):
    number_key = "daily.number"

    width: FiniteFloat
    stars: bool = False
    credit: str | None = None
    dpi: FiniteFloat | None = None


@dataclass(frozen=True)
class _ListedIssue:
    look: int
    files: Mapping[str, str]
    heights: Mapping[str, FiniteFloat] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ListedRun(ListedSettings):
    issues: Mapping[str, _ListedIssue]
    looks: Sequence[_ListedLook]
    #: A press, but for its page.
    newsprint: Mapping[str, object]
    proof: Press
    #: The first and last dates of the latest build.
    run: tuple[datetime.date, datetime.date]
    stamps: Mapping[str, str] = field(default_factory=dict)

    def stamp(self, day: datetime.date) -> str | None:
        return self.stamps.get(str(day))

    @property
    def proof_press(self) -> Press:
        return replace(self.proof, colour=False, margins=(0, 0)).at_least(*_OFFICE)


class ListedIssue(NamedTuple):
    date: datetime.date
    puzzles: Sequence[ListedPuzzle]
    #: The latest earlier date's: worked out here, not taken from the build's own ledger.
    previous: Sequence[ListedPuzzle]
    #: What each file holds, and the size and limits of each block.
    files: Mapping[str, str]
    presses: Mapping[str, Press]
    look: _ListedLook
    #: The address of its playable page, or "".
    url: str


def read_issues(run: ListedRun, puzzles: Sequence[ListedPuzzle]) -> list[ListedIssue]:
    by_date, issues = defaultdict(list), list[ListedIssue]()
    for listed in puzzles:
        if listed.record.date is None:
            raise BookgenError(say("verify.manifest.no_date", name=listed.name))
        by_date[listed.record.date].append(listed)
    if strays := run.issues.keys() - map(str, by_date):
        raise BookgenError(say("verify.manifest.empty_issue", date=min(strays)))
    for day in sorted(by_date):
        entry, previous = needed(run.issues, str(day)), issues[-1].puzzles if issues else ()
        look, held = run.looks[entry.look], {*entry.files.values()} - {"ipuz", "web"}
        if not held <= {"combined", "puzzle", "solution", "previous"}:
            raise BookgenError(say("verify.manifest.unknown_file", date=day))
        limits = {**run.newsprint, "colour": False, "margins": (-_SIDE_BEARING, -_SIDE_BEARING)}
        sizes = {block: (look.width, needed(entry.heights, block)) for block in held}
        presses = {
            block: checked(Press, {**limits, "page": size}).at_least(*_NEWSPRINT)
            for block, size in sizes.items()
        }
        url = _url(look.url or "", day, by_date[day][0].number, entry.files)
        issues.append(ListedIssue(day, by_date[day], previous, entry.files, presses, look, url))
    return issues


def _url(address: str, day: datetime.date, number: int, files: Mapping[str, str]) -> str:
    page = next((name for name, holds in files.items() if holds == "web"), "")
    filled = fill(address, day, number)
    return f"{filled.rstrip('/')}/{quote(page)}" if address and is_folder(address) else filled

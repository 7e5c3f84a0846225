"""What each date should carry, from the manifest."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from pydantic import FiniteFloat

from bookgen.host.stored import checked
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.patterns import fill, is_folder
from bookgen.verify.folder import Folder
from bookgen.verify.press import Press
from bookgen.verify.settings import ListedSettings
from bookgen.verify.subject import Subject

#: A letter's ink may reach this far beyond its place in the line, and so beyond the block. In points.
_SIDE_BEARING = 0.5


_BLOCKS = ("combined", "puzzle", "solution", "previous")


@dataclass(frozen=True, kw_only=True)
class _ListedLook(ListedSettings):
    width: FiniteFloat
    stars: bool = False
    dpi: FiniteFloat | None = None


@dataclass(frozen=True)
class _ListedFiles:
    look: int
    files: Mapping[str, str]
    heights: Mapping[str, FiniteFloat] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ListedRun(ListedSettings):
    issues: Mapping[str, _ListedFiles]
    looks: Sequence[_ListedLook]
    #: A press, but for its page.
    newsprint: Mapping[str, object]
    proof: Press


@dataclass(frozen=True, kw_only=True)
class Issue:
    date: datetime.date
    subjects: Sequence[Subject]
    #: The latest earlier date and its puzzles: worked out here, not taken from the build's own ledger.
    previous_date: datetime.date | None
    previous: Sequence[Subject]
    #: What each file holds, and the size and limits of each block.
    files: Mapping[str, str]
    presses: Mapping[str, Press]
    look: _ListedLook
    #: The address of its playable page, or "".
    url: str


def read_issues(folder: Folder, run: ListedRun) -> list[Issue]:
    by_date = defaultdict(list)
    for subject in folder.subjects:
        if subject.record.date is None:
            raise BookgenError(f"{subject.name} has no date")
        by_date[subject.record.date].append(subject)
    if strays := sorted(run.issues.keys() - map(str, by_date)):
        raise BookgenError(f"the issue of {strays[0]} has no puzzles")
    issues, days = [], sorted(by_date)
    for before, day in zip([None, *days], days, strict=False):
        if (entry := run.issues.get(str(day))) is None:
            raise BookgenError(say("common.stored.missing", key=day))
        look, files = run.looks[entry.look], entry.files
        if not {*files.values()} <= {*_BLOCKS, "ipuz", "web"}:
            raise BookgenError(f"a file of {day} holds something unknown")
        issue = Issue(
            date=day,
            subjects=by_date[day],
            previous_date=before,
            previous=by_date[before] if before else (),
            files=files,
            presses={b: _press(run, look, entry, b) for b in _BLOCKS if b in files.values()},
            look=look,
            url=_url(look.url or "", day, by_date[day][0].record.number, files),
        )
        issues.append(issue)
    return issues


def _press(run: ListedRun, look: _ListedLook, entry: _ListedFiles, block: str) -> Press:
    if block not in entry.heights:
        raise BookgenError(say("common.stored.missing", key=block))
    page = look.width, entry.heights[block]
    return checked(Press, {**run.newsprint, "page": page, "margins": (-_SIDE_BEARING, -_SIDE_BEARING)})


def _url(address: str, day: datetime.date, number: int, files: Mapping[str, str]) -> str:
    page = next((name for name, holds in files.items() if holds == "web"), "")
    filled = fill(address, day, number)
    return f"{filled.rstrip('/')}/{quote(page)}" if address and is_folder(address) else filled

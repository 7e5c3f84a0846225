"""What each date should carry, from the manifest."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from bookgen.config.daily import BLOCKS
from bookgen.exchange.record import field
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.patterns import fill, is_folder
from bookgen.verify.folder import Folder, length, look_of
from bookgen.verify.grids import Look
from bookgen.verify.press import Press
from bookgen.verify.subject import Subject

#: A letter's ink may reach this far beyond its place in the line, and so beyond the block. In points.
_SIDE_BEARING = 0.5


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
    look: Look
    stars: bool
    dpi: float
    #: The address of its playable page, or "".
    url: str


def read_issues(folder: Folder) -> list[Issue]:
    settings, by_date = folder.settings, defaultdict(list)
    for subject in folder.subjects:
        if subject.record.date is None:
            raise BookgenError(f"{subject.name} has no date")
        by_date[subject.record.date].append(subject)
    ledger, limits = field(settings, "issues", FrozenMap), field(settings, "newsprint", FrozenMap)
    if strays := sorted(ledger.keys() - map(str, by_date)):
        raise BookgenError(f"the issue of {strays[0]} has no puzzles")
    issues, days = [], sorted(by_date)
    for before, day in zip([None, *days], days, strict=False):
        entry = field(ledger, str(day), FrozenMap)
        look = field(settings, "looks", tuple)[field(entry, "look", int)]
        files, heights = field(entry, "files", FrozenMap), field(entry, "heights", FrozenMap, EMPTY)
        if not {*files.values()} <= {*BLOCKS, "ipuz", "web"}:
            raise BookgenError(f"a file of {day} holds something unknown")
        issue = Issue(
            date=day,
            subjects=by_date[day],
            previous_date=before,
            previous=by_date[before] if before else (),
            files=files,
            presses={
                b: _press(limits, length(look, "width"), length(heights, b))
                for b in BLOCKS
                if b in files.values()
            },
            look=look_of(look),
            stars=field(look, "stars", bool, False),
            dpi=length(look, "dpi", 0),
            url=_url(field(look, "url", str, ""), day, by_date[day][0].record.number, files),
        )
        issues.append(issue)
    return issues


def _press(limits: FrozenMap, width: float, height: float) -> Press:
    return Press(
        size=(width, height),
        least_type=length(limits, "least_type"),
        least_line=length(limits, "least_line"),
        least_grey=length(limits, "least_grey"),
        margins=(-_SIDE_BEARING, -_SIDE_BEARING),
    )


def _url(address: str, day: datetime.date, number: int, files: Mapping[str, str]) -> str:
    page = next((name for name, holds in files.items() if holds == "web"), "")
    filled = fill(address, day, number)
    return f"{filled.rstrip('/')}/{quote(page)}" if address and is_folder(address) else filled

"""What each date should carry, from the manifest."""

import datetime
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple
from urllib.parse import quote

from pydantic import FiniteFloat, NonNegativeInt

from bookgen.host.stored import checked
from bookgen.locales import Words
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.patterns import fill, is_folder
from bookgen.model.solutions import Prize, Terms
from bookgen.verify.daily.chain import SolutionChain
from bookgen.verify.listed import ListedPuzzle, ListedSettings, needed
from bookgen.verify.press import Press

#: A letter's ink may reach this far beyond its place in the line, and so beyond the block. In points.
_SIDE_BEARING = 0.5
#: The least type, line and grey of a block, and of the proof.
_NEWSPRINT, _OFFICE = (6, 1, 0.1), (4, 0.25, 0)
_BLOCK = re.compile(r"combined|puzzle|solution|previous|(puzzle|answer)-[1-9]\d{0,3}")


@dataclass(frozen=True)
class _ListedBuild:
    formats: Sequence[str] = ("pdf",)
    blocks: Sequence[str] = ("combined",)


@dataclass(frozen=True, kw_only=True)
class _ListedLook(ListedSettings):
    number_key = "daily.number"

    width: FiniteFloat
    height: FiniteFloat | None = None
    says_where: bool = False
    stars: bool = False
    credit: str | None = None
    dpi: FiniteFloat | None = None
    build: _ListedBuild = field(default_factory=_ListedBuild)

    def needs_files(self, *, carries_solutions: bool) -> bool:
        """An issue may have nothing for a folder of solutions alone, or for ipuz alone."""
        blocks = set(self.build.blocks) - ({"solution"} if carries_solutions else {"solution", "previous"})
        return bool(blocks and set(self.build.formats) - {"ipuz"})


@dataclass(frozen=True)
class _ListedContest:
    place: NonNegativeInt
    marked: Sequence[int]
    closes: datetime.date
    text: str | None = None


@dataclass(frozen=True)
class _ListedIssue:
    look: int
    files: Mapping[str, str]
    heights: Mapping[str, FiniteFloat] = field(default_factory=dict)
    previous: datetime.date | None = None
    carries: Sequence[datetime.date] = ()
    solution: Literal["next-issue", "next-week", "same-issue"] = "next-issue"
    due: datetime.date | None = None
    contest: _ListedContest | None = None

    @property
    def terms(self) -> Terms:
        contest = self.contest
        prize = Prize(contest.place, len(contest.marked), contest.closes, contest.text) if contest else None
        return Terms(self.solution, prize, self.due)


@dataclass(frozen=True, kw_only=True)
class ListedRun(ListedSettings):
    """One paper."""

    #: What starts the name of each of its files.
    folder: str
    issues: Mapping[str, _ListedIssue]
    looks: Sequence[_ListedLook]
    #: A press, but for its page.
    newsprint: Mapping[str, object]
    proof: Press
    #: The first and last dates of the latest build.
    run: tuple[datetime.date, datetime.date]
    stamps: Mapping[str, str] = field(default_factory=dict)
    sent: datetime.date | None = None
    links: Mapping[str, str] = field(default_factory=dict)
    web_index: bool = False
    papers: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def stamp(self, day: datetime.date) -> str | None:
        return self.stamps.get(str(day))

    @property
    def proof_press(self) -> Press:
        return replace(self.proof, colour=False, margins=(0, 0)).at_least(*_OFFICE)


class ListedIssue(NamedTuple):
    date: datetime.date
    puzzles: Sequence[ListedPuzzle]
    #: Those whose solutions it should carry: worked out here, not taken from the build's own ledger.
    solved: Sequence[ListedPuzzle]
    terms: Terms
    #: A contest's cells.
    marked: tuple[int, ...]
    #: What each file holds, by its name from the output folder; and the size and limits of each block.
    files: Mapping[str, str]
    presses: Mapping[str, Press]
    look: _ListedLook
    #: The address of its playable page, or "".
    url: str

    @property
    def prize_puzzle(self) -> ListedPuzzle | None:
        prize = self.terms.prize
        return self.puzzles[min(prize.place, len(self.puzzles) - 1)] if prize else None

    def grids_in(self, holds: str) -> tuple[Sequence[ListedPuzzle], Sequence[ListedPuzzle]]:
        """The puzzles and the solutions that a block should have."""
        name, _, place = holds.partition("-")
        puzzles = self.puzzles if name in ("combined", "puzzle") else ()
        solved = {"puzzle": (), "solution": self.puzzles}.get(name, self.solved)
        chosen = slice(int(place) - 1, int(place)) if place else slice(None)
        return puzzles[chosen], solved[chosen]


def full_date(words: Words, day: datetime.date) -> str:
    weekday, month = words.date(day, "EEEE"), words.date(day, "MMMM")
    return words("daily.date", weekday=weekday, month=month, day=words.day_of_month(day.day), year=day.year)


def read_runs(settings: Mapping[str, Any]) -> list[ListedRun]:
    """The main paper's, then each sister's."""
    main = checked(ListedRun, {**settings, "folder": ""})
    sisters = ({**settings, **own, "folder": f"{name}/"} for name, own in main.papers.items())
    return [main, *(checked(ListedRun, each) for each in sisters)]


def read_chain(run: ListedRun) -> SolutionChain:
    entries = sorted((datetime.date.fromisoformat(day), entry) for day, entry in run.issues.items())
    claimed = {each: day for day, entry in entries for each in (*entry.carries, entry.previous) if each}
    return SolutionChain({day: entry.terms for day, entry in entries}, claimed)


def read_issues(run: ListedRun, puzzles: Sequence[ListedPuzzle]) -> list[ListedIssue]:
    by_date: dict[datetime.date, list[ListedPuzzle]] = defaultdict(list)
    solved: dict[datetime.date | None, list[ListedPuzzle]] = defaultdict(list)
    for listed in puzzles:
        if listed.record.date is None:
            raise BookgenError(say("verify.manifest.no_date", name=listed.name))
        by_date[listed.record.date].append(listed)
    if strays := run.issues.keys() - map(str, by_date):
        raise BookgenError(say("verify.manifest.empty_issue", date=min(strays)))
    for day in () if run.folder else by_date:  # the main paper has every puzzle
        needed(run.issues, str(day))
    carriers = read_chain(run).carriers()
    for day, carrier in carriers.items():
        solved[carrier] += by_date[day]
    return [_issue(run, day, by_date[day], solved[day]) for day in carriers]


def _issue(
    run: ListedRun, day: datetime.date, puzzles: Sequence[ListedPuzzle], solved: Sequence[ListedPuzzle]
) -> ListedIssue:
    entry = run.issues[str(day)]
    look, held = run.looks[entry.look], {*entry.files.values()} - {"ipuz", "web"}
    if not all(map(_BLOCK.fullmatch, held)):
        raise BookgenError(say("verify.manifest.unknown_file", date=day))
    limits = {**run.newsprint, "colour": False, "margins": (-_SIDE_BEARING, -_SIDE_BEARING)}
    sizes = {block: (look.width, look.height or needed(entry.heights, block)) for block in held}
    presses = {
        block: checked(Press, {**limits, "page": size}).at_least(*_NEWSPRINT) for block, size in sizes.items()
    }
    files = {run.folder + name: holds for name, holds in entry.files.items()}
    url = _url(look.url or "", day, puzzles[0].number, entry.files)
    marked = tuple(entry.contest.marked) if entry.contest else ()
    issue = ListedIssue(day, puzzles, solved, entry.terms, marked, files, presses, look, url)
    if issue.prize_puzzle and not (marked and {*marked} <= {*issue.prize_puzzle.board.cells}):
        raise BookgenError(say("newsroom.verify.marked", count=len(marked)))
    return issue


def _url(address: str, day: datetime.date, number: int, files: Mapping[str, str]) -> str:
    page = next((name for name, holds in files.items() if holds == "web"), "")
    filled = fill(address, day, number)
    return f"{filled.rstrip('/')}/{quote(page)}" if address and is_folder(address) else filled

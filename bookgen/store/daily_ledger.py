"""What the manifest's `settings` say of a folder of dailies, for the next build and for `verify`.

Dates keep the files that they were last given, so one folder can hold several widths and languages. Hence
whatever shapes a block is stored with its date; the top-level `language`, `labels` and `pencil_marks` are
those of the last build, and so of the proof. Lengths are points, and dates ISO.

    issues        for each date in `puzzles`:
        previous  the latest date whose solutions it carries, or null
        carries   all of those dates, where there are several
        solution  where its own solutions go, unless that is "next-issue"
        due       the date that its block names for them, with "next-week" or a contest
        contest   {place, marked, closes, text}: which puzzle has the prize, and its cells, all from 0
        look      its place in `looks`
        files     name -> what the file holds:
                      combined   the day's puzzles, and the solutions that it carries
                      puzzle     the day's puzzles
                      solution   the day's own solutions
                      previous   the solutions that it carries
                      puzzle-N, answer-N   one of the day's puzzles, or of the solutions that it carries
                      ipuz       one puzzle; on a day of several, "-2" ends the name of the second
                      web        the playable page
        heights   block -> its height
    looks         each {width, title, language, labels, font, stars, rules, credit, par_times, pencil_marks,
                  url, dpi}, as in the config; `font` is its files' names, and `dpi` null without PNG. Also
                  `height` for a slot; `says_where` if every block tells where its solution is; and `build`,
                  the settings that chose the files, with the width unrounded
    stamps        for each date, the version and the config that its files were last built from
    withdrawn     dates that were issued and later skipped. Their records are in `retired`, as "dropped",
                  and their files are gone
    skip          the config's skipped dates, as [first, last] ranges
    newsprint     the limits of every block: least_type, least_line, least_grey, least_cell (to write in)
    proof         of proof.pdf, which is for an office printer: page, least_type, least_line
    run           [first, last] of the last run, which the proof shows
    width, formats, blocks    those of the last build
    first_number  the value that last took effect
    sent          the config's, at the last build
    links         name in links/ -> the file that it is a copy of
    web_index     whether there is an index.html
    papers        for each sister paper, its own issues, looks, stamps, links, web_index, language and labels.
                  Its files' names start from its folder

In a block, "No. N" stands over each puzzle, and "Solution to No. N" with its date over a solution. Each
solution is an "answer" placement on its own record, in whichever date's file it is printed. A record whose
origin has "reused" repeats, on purpose, the puzzle of the date given there.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Literal

from pydantic import StrictBool, StrictInt

from bookgen.host.files import is_plain_name
from bookgen.host.stored import Frozen, Number, StoredObject, checked, stored_date
from bookgen.locales import languages
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.model.patterns import check_placeholders
from bookgen.model.solutions import NEXT_ISSUE, Prize, Terms
from bookgen.store.manifest import FILE_NAME, Manifest, damaged

#: The name of the paper whose files are in the output folder itself.
MAIN = ""


@dataclass(frozen=True)
class IssueFiles:
    """The files that one date has."""

    carries: tuple[date, ...]
    terms: Terms
    marked: tuple[int, ...]
    look: FrozenMap
    files: Mapping[str, str]
    heights: Mapping[str, float]
    stamp: str | None


Ledger = dict[date, IssueFiles]


class _StoredContest(StoredObject):
    place: StrictInt
    marked: tuple[StrictInt, ...]
    closes: str
    text: str | None = None


class _StoredIssue(StoredObject):
    look: StrictInt
    heights: dict[str, Number]
    previous: str | None = None
    carries: tuple[str, ...] | None = None
    solution: Literal["next-issue", "next-week", "same-issue"] = "next-issue"
    due: str | None = None
    contest: _StoredContest | None = None
    files: Frozen


class _StoredBuild(StoredObject):
    formats: tuple[Literal["pdf", "eps", "svg", "png", "ipuz"], ...]
    blocks: tuple[Literal["combined", "puzzle", "solution", "previous", "each"], ...]
    file_name: str
    web: StrictBool
    width: Number


class _StoredLook(StoredObject):
    width: Number
    height: Number | None = None
    title: str | None = None
    credit: str | None = None
    url: str | None = None
    language: str = "en"
    labels: Mapping[str, str] = EMPTY
    dpi: StrictInt | None = None
    build: _StoredBuild | None = None


class _StoredLedger(StoredObject):
    looks: tuple[Any, ...] = ()
    issues: Mapping[str, _StoredIssue] = EMPTY
    stamps: Mapping[str, str] = EMPTY
    papers: Mapping[str, Any] = EMPTY


def read_ledgers(manifest: Manifest, folder: Path) -> dict[str, Ledger]:
    """By the name of each paper."""
    try:
        sisters = checked(_StoredLedger, manifest.settings).papers
        if odd := [name for name in sisters if not is_plain_name(name)]:
            raise ValueError(say("store.bad_name", name=odd[0]))
        return {name: _ledger(each) for name, each in {MAIN: manifest.settings, **sisters}.items()}
    except (BookgenError, ValueError, IndexError) as error:
        raise damaged(folder / FILE_NAME, say("manifest.in_issues", cause=error)) from error


def _ledger(settings: object) -> Ledger:
    stored, ledger = checked(_StoredLedger, settings), {}
    for look in (checked(_StoredLook, each) for each in stored.looks):
        check_placeholders(f"{look.url} {look.build and look.build.file_name}")
        if look.language not in languages():
            raise ValueError(say("verify.manifest.language"))
    for day, issue in stored.issues.items():
        carries = issue.carries if issue.carries is not None else filter(None, [issue.previous])
        prize, marked = None, issue.contest.marked if issue.contest else ()
        if contest := issue.contest:
            prize = Prize(contest.place, len(marked), stored_date(contest.closes), contest.text)
        ledger[stored_date(day)] = IssueFiles(
            tuple(map(stored_date, carries)),
            Terms(issue.solution, prize, stored_date(issue.due) if issue.due else None),
            marked,
            stored.looks[issue.look],
            issue.files,
            issue.heights,
            stored.stamps.get(day),
        )
    return ledger


def ledger_settings(ledger: Ledger) -> dict[str, Any]:
    looks: dict[FrozenMap, int] = {}
    entries = [(str(day), entry) for day, entry in sorted(ledger.items())]
    issues = {day: _stored(entry, looks.setdefault(entry.look, len(looks))) for day, entry in entries}
    stamps = {day: entry.stamp for day, entry in entries if entry.stamp}
    return {"looks": list(looks), "issues": issues, "stamps": stamps}


def _stored(entry: IssueFiles, look: int) -> dict[str, Any]:
    carries, terms = list(map(str, entry.carries)), entry.terms
    previous = carries[-1] if carries else None
    stored: dict[str, Any] = {
        "previous": previous,
        "look": look,
        "files": entry.files,
        "heights": entry.heights,
    }
    if len(carries) > 1:
        stored["carries"] = carries
    if terms.rule != NEXT_ISSUE:
        stored["solution"] = terms.rule
    if terms.due:
        stored["due"] = str(terms.due)
    if prize := terms.prize:
        closes = str(prize.closes)
        stored["contest"] = {
            "place": prize.place,
            "marked": entry.marked,
            "closes": closes,
            "text": prize.text,
        }
    return stored

"""What the manifest's `settings` say of a folder of dailies, for the next build and for `verify`.

Dates keep the files that they were last given, so one folder can hold several widths and languages. Hence
whatever shapes a block is stored with its date; the top-level `language`, `labels` and `pencil_marks` are
those of the last build, and so of the proof. Lengths are points, and dates ISO.

    issues        for each date in `puzzles`:
        previous  the date whose solutions it carries; null on the first date ever
        look      its place in `looks`
        files     name -> what the file holds:
                      combined   the day's puzzles, and the previous issue's solutions
                      puzzle     the day's puzzles
                      solution   the day's own solutions
                      previous   the previous issue's solutions
                      ipuz       one puzzle; on a day of several, "-2" ends the name of the second
                      web        the playable page
        heights   block -> its height
    looks         each {width, title, language, labels, font, stars, rules, credit, par_times, pencil_marks,
                  url, dpi}, as in the config; `font` is its files' names, and `dpi` null without PNG
    stamps        for each date, the version and the config that its files were last built from
    withdrawn     dates that were issued and later skipped. Their records are in `retired`, as "dropped",
                  and their files are gone
    skip          the config's skipped dates, as [first, last] ranges
    newsprint     the limits of every block: least_type, least_line, least_grey, least_cell (to write in)
    proof         of proof.pdf, which is for an office printer: page, least_type, least_line
    run           [first, last] of the last run, which the proof shows
    width, formats, blocks    those of the last build
    first_number  the value that last took effect

In a block, "No. N" stands over each puzzle, and "Solution to No. N" with its date over a solution. Each
solution is an "answer" placement on its own record, in whichever date's file it is printed. A record whose
origin has "reused" repeats, on purpose, the puzzle of the date given there.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import StrictInt

from bookgen.host.stored import Frozen, Number, StoredObject, checked
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import EMPTY, FrozenMap
from bookgen.store.manifest import FILE_NAME, Manifest, damaged


@dataclass(frozen=True)
class IssueFiles:
    """The files that one date has."""

    previous: str | None
    look: FrozenMap
    files: Mapping[str, str]
    heights: Mapping[str, float]


Ledger = dict[date, IssueFiles]


class _StoredIssue(StoredObject):
    look: StrictInt
    heights: dict[str, Number]
    previous: str | None = None
    files: Frozen


class _StoredLook(StoredObject):
    width: Number


class _StoredLedger(StoredObject):
    looks: tuple[Any, ...] = ()
    issues: Mapping[str, _StoredIssue] = EMPTY


def read_ledger(manifest: Manifest, folder: Path) -> Ledger:
    try:
        stored, ledger = checked(_StoredLedger, manifest.settings), {}
        for day, issue in stored.issues.items():
            checked(_StoredLook, look := stored.looks[issue.look])
            ledger[date.fromisoformat(day)] = IssueFiles(issue.previous, look, issue.files, issue.heights)
    except (BookgenError, ValueError, IndexError) as error:
        raise damaged(folder / FILE_NAME, say("manifest.in_issues", cause=error)) from error
    return ledger


def ledger_settings(ledger: Ledger) -> dict[str, Any]:
    looks: dict[FrozenMap, int] = {}
    issues = {
        str(day): {**vars(entry), "look": looks.setdefault(entry.look, len(looks))}
        for day, entry in sorted(ledger.items())
    }
    return {"looks": list(looks), "issues": issues}

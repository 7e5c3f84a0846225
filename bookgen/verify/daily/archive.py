"""Dates whose files have left the folder, and the command that writes them again."""

import datetime
import os
import re
import shlex
from collections.abc import Iterator, Sequence, Set
from itertools import groupby
from pathlib import Path

from bookgen.host.files import DISK
from bookgen.host.text import read_text
from bookgen.model import limits
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.store.earlier import stored_paths
from bookgen.store.stamps import build_stamp
from bookgen.verify.daily.issues import ListedIssue, ListedRun
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.report import PrintPlace, some


def check_absent(folder: FinishedFolder, run: ListedRun, issues: Sequence[ListedIssue]) -> set[str]:
    """Tells of the files that are not there, and returns their names. A date of the latest run that is still
    to come cannot be taken for sent, so there it is a fault."""
    absent = {
        issue.date: names
        for issue in issues
        if (names := [name for name in issue.files if not (folder.path / name).exists()])
    }
    today, (first, last) = datetime.date.today(), run.run
    due = {day for day in absent if day > max(today, run.sent or today) and first <= day <= last}
    for days, is_due in ((due, True), (absent.keys() - due, False)):
        for span in _spans(run, issues, days):
            names = [name for day in span for name in absent[day]]
            again = _way_back(folder, run, span)
            if run.sent and span[0] <= run.sent:
                again = say("newsroom.verify.sent", again=again, before=span[0] - datetime.timedelta(1))
            if is_due:
                more = say("verify.archive.more", names=some(names[1:])) if names[1:] else None
                folder.report.fault(
                    PrintPlace(names[0]), say("verify.archive.missing", more=more, again=again)
                )
            else:
                message = say("verify.archive.moved", count=len(names), names=some(names), again=again)
                folder.report.warn(PrintPlace(run.folder + _dates(span)), message)
    gone = {name for names in absent.values() for name in names}
    for name in gone:
        folder.pass_over(name)
    return gone


def _spans(
    run: ListedRun, issues: Sequence[ListedIssue], days: Set[datetime.date]
) -> Iterator[list[datetime.date]]:
    """Runs of these days with no other issue among them, each built from one config."""
    dates = (issue.date for issue in issues)
    for (is_wanted, _), span in groupby(dates, lambda day: (day in days, run.stamp(day))):
        if is_wanted:
            yield list(span)


def _dates(span: Sequence[datetime.date]) -> str:
    return f"{span[0]}..{span[-1]}" if span[1:] else str(span[0])


def _way_back(folder: FinishedFolder, run: ListedRun, span: Sequence[datetime.date]) -> Message:
    here = folder.path.resolve()
    config = next(iter(stored_paths(folder.manifest.settings, "config", here, DISK)), here / "config.yaml")
    try:
        text = read_text(DISK, config, limits.CONFIG_BYTES, say("files.what.config"))
    except BookgenError:
        text = None
    words = ["bookgen", "build", _shown(config), "--dates", _dates(span), "--locked"]
    # The config is not parsed here. Where it might set one of these, the flag is harmless and settles it.
    if text is None or "output" in text or here != config.parent / "output" / config.stem:
        words += ["-o", _shown(here)]
    if text and "seed" in text:
        words += ["--seed", str(folder.manifest.seed)]
    command = " ".join(map(_quoted, words))
    if text is None:
        return say("verify.archive.no_config", config=_shown(config), command=command)
    then, now = run.stamp(span[0]), build_stamp(text)
    if then is None:
        return say("verify.archive.unknown", command=command)
    if then.split()[1:] != now.split()[1:]:
        return say("verify.archive.other_config", command=command)
    return say("verify.archive.same" if then == now else "verify.archive.other_version", command=command)


def _shown(path: Path) -> str:
    """From the current folder, if it is within that and would not be taken for a flag."""
    near = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return str(path if str(near).startswith("-") else near)


def _quoted(word: str) -> str:
    if os.name != "nt":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\-]+", word) else f'"{word}"'

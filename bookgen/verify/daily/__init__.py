"""Verifies a folder of dailies: every file of every date, the proof and the index, in each paper."""

from collections.abc import Sequence

from bookgen.model.diagnostics import say
from bookgen.store.manifest import FILE_NAME
from bookgen.verify.daily.archive import check_absent
from bookgen.verify.daily.block import check_block
from bookgen.verify.daily.companions import check_index, check_ipuz, check_png
from bookgen.verify.daily.issues import ListedIssue, ListedRun, read_chain, read_issues, read_runs
from bookgen.verify.daily.papers import check_links, check_proof, check_web_index
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.outlined import read_eps, read_svg
from bookgen.verify.press import check_profile
from bookgen.verify.records import check_records, grade_again
from bookgen.verify.report import PrintPlace
from bookgen.verify.web import check_web


def check(folder: FinishedFolder) -> None:
    with folder.trusting():
        papers = [(run, read_issues(run, folder.puzzles)) for run in read_runs(folder.settings)]
        for run, _ in papers:
            _check_chain(folder, run)
    grade_again(folder)
    files = sum(_check_paper(folder, run, issues) for run, issues in papers)
    check_records(folder, lambda listed: "reused" in listed.record.origin.other)
    folder.report.checked = say(
        "verify.report.daily",
        puzzles=folder.count,
        issues=say("verify.count.issues", count=sum(len(issues) for _, issues in papers)),
        files=say("verify.count.files", count=files),
    )


def _check_chain(folder: FinishedFolder, run: ListedRun) -> None:
    chain = read_chain(run)
    for day, cause in chain.faults():
        folder.report.fault(PrintPlace(f"{run.folder}{day}"), cause)
    for day, cause in chain.broken_promises():
        folder.report.warn(PrintPlace(f"{run.folder}{day}"), cause)


def _check_paper(folder: FinishedFolder, run: ListedRun, issues: Sequence[ListedIssue]) -> int:
    """Returns how many of its dates' files are there."""
    absent = check_absent(folder, run, issues)
    present = [(issue, [name for name in issue.files if name not in absent]) for issue in issues]
    files = sum(folder.each(_check_issue, present))
    check_proof(folder, run, issues)
    check_index(folder, run, issues)
    check_links(folder, run, issues)
    if run.web_index:
        check_web_index(folder, run, issues)
    return files


def _check_issue(folder: FinishedFolder, present: tuple[ListedIssue, Sequence[str]]) -> int:
    """It comes with the names of its files that are there, and their count is returned."""
    issue, names = present
    if not issue.files and issue.look.needs_files(carries_solutions=bool(issue.solved)):
        folder.report.fault(PrintPlace(FILE_NAME), say("verify.daily.no_files", date=issue.date))
    for name in names:
        with folder.reading(name):
            _check_file(folder, issue, name)
    return len(names)


def _check_file(folder: FinishedFolder, issue: ListedIssue, name: str) -> None:
    if issue.files[name] == "web":
        playable = [listed for listed in issue.puzzles if listed is not issue.prize_puzzle]
        check_web(folder, name, playable, issue.look.words)
    elif issue.files[name] == "ipuz":
        check_ipuz(folder, issue, name)
    elif name.endswith(".png"):
        check_png(folder, issue, name)
    elif name.endswith(".pdf"):
        check_profile(folder.report, name, folder.pdf(name), "x1a")
        for place, page in folder.pages(name, 1):
            check_block(folder.report, issue, place, page)
    else:
        read = read_svg if name.endswith(".svg") else read_eps
        place, page, faults = PrintPlace(name), read(folder.read(name)), len(folder.report.faults)
        check_block(folder.report, issue, place, page)
        if len(folder.report.faults) == faults:
            folder.report.add(place, folder.word_faults(f"{name.rpartition('.')[0]}.pdf", page, page.grids))

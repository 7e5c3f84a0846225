"""Verifies a folder of dailies: every file of every date, the proof and the index."""

from dataclasses import replace

from bookgen.host.stored import checked
from bookgen.model.diagnostics import say
from bookgen.model.progress import steps
from bookgen.store.manifest import FILE_NAME
from bookgen.verify.daily.archive import check_absent
from bookgen.verify.daily.block import check_block
from bookgen.verify.daily.companions import check_index, check_ipuz, check_png
from bookgen.verify.daily.issues import ListedIssue, ListedRun, read_issues
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.outlined import read_eps, read_svg
from bookgen.verify.pdf import ReadPdf
from bookgen.verify.press import check_page, check_profile
from bookgen.verify.records import check_records
from bookgen.verify.report import PrintPlace
from bookgen.verify.web import check_web

_PROOF = "proof.pdf"


def check(folder: FinishedFolder) -> None:
    with folder.trusting():
        run = replace(checked(ListedRun, folder.settings), pencil_marks=False)  # the proof has none
        issues = read_issues(run, folder.puzzles)
    absent = check_absent(folder, run, issues)
    for issue in steps(issues, "verify", folder.progress):
        if not issue.files:
            folder.report.fault(PrintPlace(FILE_NAME), say("verify.daily.no_files", date=issue.date))
        for name in (name for name in issue.files if name not in absent):
            with folder.reading(name):
                _check_file(folder, issue, name)
    with folder.reading(_PROOF):
        for place, page in folder.pages(_PROOF, ReadPdf(folder.read(_PROOF)), None):
            folder.check_grids(place, page, run)
            check_page(folder.report, place, page, run.proof_press)
    check_index(folder, issues, run.words)
    check_records(folder, lambda listed: "reused" in listed.record.origin.other)
    dates = say("verify.count.issues", count=len(issues))
    files = say("verify.count.files", count=sum(len(issue.files) for issue in issues) - len(absent))
    folder.report.checked = say("verify.report.daily", puzzles=folder.count, issues=dates, files=files)


def _check_file(folder: FinishedFolder, issue: ListedIssue, name: str) -> None:
    if issue.files[name] == "web":
        check_web(folder, name, issue.puzzles, issue.look.words)
    elif issue.files[name] == "ipuz":
        check_ipuz(folder, issue, name)
    elif name.endswith(".png"):
        check_png(folder, issue, name)
    elif name.endswith(".pdf"):
        pdf = ReadPdf(folder.read(name))
        check_profile(folder.report, name, pdf, "x1a")
        for place, page in folder.pages(name, pdf, 1):
            check_block(folder.report, issue, place, page)
    else:
        read = read_svg if name.endswith(".svg") else read_eps
        place, page, faults = PrintPlace(name), read(folder.read(name)), len(folder.report.faults)
        check_block(folder.report, issue, place, page)
        if len(folder.report.faults) == faults:
            folder.check_words(place, page, f"{name.rpartition('.')[0]}.pdf", page.grids)

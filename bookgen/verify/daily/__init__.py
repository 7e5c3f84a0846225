"""Verifies a folder of dailies: every file of every date, the proof and the index."""

from dataclasses import replace

from bookgen.host.stored import checked
from bookgen.verify.daily.block import check_block
from bookgen.verify.daily.companions import check_index, check_ipuz, check_png
from bookgen.verify.daily.issues import Issue, ListedRun, read_issues
from bookgen.verify.folder import Folder
from bookgen.verify.outlined import read_eps, read_svg
from bookgen.verify.pdf import Pdf
from bookgen.verify.press import check_page, check_profile
from bookgen.verify.records import check_records
from bookgen.verify.report import Where, counted
from bookgen.verify.web import check_web

_PROOF = "proof.pdf"


def check(folder: Folder) -> None:
    with folder.trusting():
        run = checked(ListedRun, folder.settings)
        issues, words = read_issues(folder, run), run.words
    for issue in issues:
        if not issue.files:
            folder.report.fault(Where("puzzles.json"), f"the issue of {issue.date} has no files")
        for name, holds in issue.files.items():
            with folder.reading(name):
                _check_file(folder, issue, name, holds)
    with folder.reading(_PROOF):
        for number, page in folder.pages(_PROOF, Pdf(folder.read(_PROOF)), None):
            folder.check_grids(_PROOF, number, page, replace(run, pencil_marks=False))
            check_page(folder.report, Where(_PROOF, number), page, run.proof)
    check_index(folder, issues, words)
    check_records(folder.report, folder.subjects, lambda subject: "reused" in subject.record.origin.other)
    files = sum(len(issue.files) for issue in issues)
    folder.report.checked.append(
        f"Checked {counted(len(folder.subjects), 'puzzle')} in {counted(len(issues), 'issue')}: "
        f"{counted(files, 'file')}, the proof and the index."
    )


def _check_file(folder: Folder, issue: Issue, name: str, holds: str) -> None:
    if holds == "web":
        check_web(folder, name, issue.subjects, issue.look.words)
    elif holds == "ipuz":
        check_ipuz(folder, issue, name)
    elif name.endswith(".png"):
        check_png(folder, issue, name)
    elif name.endswith(".pdf"):
        pdf = Pdf(folder.read(name))
        check_profile(folder.report, name, pdf, "x1a")
        for number, page in folder.pages(name, pdf, 1):
            check_block(folder, issue, holds, page, Where(name, number))
    else:
        read = read_svg if name.endswith(".svg") else read_eps
        check_block(folder, issue, holds, read(folder.read(name)), Where(name))

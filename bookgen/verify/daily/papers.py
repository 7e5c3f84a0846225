"""What a paper has besides its dates' files: the proof, the copies in links/ and the index of pages."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from bookgen.model.diagnostics import say
from bookgen.verify.daily.contest import winning_entry
from bookgen.verify.daily.issues import ListedIssue, ListedRun, full_date
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedSettings
from bookgen.verify.page import ReadPage, ReadText
from bookgen.verify.press import Press, check_page
from bookgen.verify.report import PrintPlace, damage_as
from bookgen.verify.wording import says, squash

_PAGES = re.compile(r'<script type="application/json" id="pages">(.*?)</script>', re.DOTALL)


def check_proof(folder: FinishedFolder, run: ListedRun, issues: Sequence[ListedIssue]) -> None:
    name, printed = f"{run.folder}proof.pdf", list[ReadText]()
    # The proof has no pencil marks, and a worker has no need of every issue.
    settings = replace(run, pencil_marks=False, issues={}, stamps={}, papers={})
    with folder.reading(name):
        for _, phrases in folder.check_pages(
            name, None, partial(_check_proof_page, settings, run.proof_press)
        ):
            printed += phrases
        for issue in (issue for issue in issues if _has_live_contest(issue, run)):
            if not says(printed, entry := winning_entry(issue, run.words)):
                folder.report.fault(PrintPlace(name), say("newsroom.verify.winner", text=entry))


def _has_live_contest(issue: ListedIssue, run: ListedRun) -> bool:
    """One that opens in the run, or an earlier one whose solution was not due before it."""
    first, last = run.run
    return bool(issue.terms.prize) and issue.date <= last and (issue.terms.due or issue.date) >= first


def _check_proof_page(
    settings: ListedSettings, press: Press, folder: FinishedFolder, place: PrintPlace, page: ReadPage
) -> list[ReadText]:
    folder.check_grids(place, page, settings)
    check_page(folder.report, place, page, press)
    return page.phrases


def check_links(folder: FinishedFolder, run: ListedRun, issues: Sequence[ListedIssue]) -> None:
    """Each is the very same as a block of the last run, which has been read as that."""
    blocks = {name for issue in issues if run.run[0] <= issue.date <= run.run[1] for name in issue.files}
    for link, source in ((run.folder + link, run.folder + source) for link, source in run.links.items()):
        with folder.reading(link):
            if source not in blocks or not folder.is_as_built(source, folder.read(link)):
                folder.report.fault(PrintPlace(link), say("newsroom.verify.link", name=source))


def check_web_index(folder: FinishedFolder, run: ListedRun, issues: Sequence[ListedIssue]) -> None:
    name = f"{run.folder}index.html"
    wanted = [
        (str(issue.date), squash(full_date(run.words, issue.date)), quote(page.removeprefix(run.folder)))
        for issue in issues
        for page, holds in issue.files.items()
        if holds == "web"
    ]
    with folder.reading(name):
        html = folder.read(name)
        with damage_as(lambda _: say("newsroom.verify.index")):
            pages = json.loads(_PAGES.findall(html.decode())[0])
            if [(page["date"], squash(page["name"]), page["file"]) for page in pages] != wanted:
                folder.report.fault(PrintPlace(name), say("newsroom.verify.index"))

"""Verifies a folder from its finished files and its manifest alone."""

from pathlib import Path

from bookgen.model.diagnostics import Place, say
from bookgen.model.progress import Progress, unwatched
from bookgen.store.folder import is_half_written
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.report import Report


def verify(path: Path, progress: Progress = unwatched) -> Report:
    """A BookgenError if there is no manifest or it is damaged. All else is in the report."""
    folder = FinishedFolder(path, progress)
    if is_half_written(folder.path):
        folder.report.fault(Place(str(folder.path)), say("store.unfinished"))
    match folder.manifest.product:  # each is imported only when it is needed, which is quicker
        case "book":
            from bookgen.verify.book import check
        case "daily":
            from bookgen.verify.daily import check
        case "handout":
            from bookgen.verify.handout import check
        case product:
            raise folder.damaged(say("verify.manifest.product", product=product))
    check(folder)

    folder.check_other_files()
    return folder.report

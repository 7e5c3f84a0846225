"""Verifies a folder from its finished files and its manifest alone."""

from pathlib import Path

from bookgen.model.diagnostics import say
from bookgen.model.progress import Progress, unwatched
from bookgen.verify import book, daily, handout
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.report import Report

_CHECKS = {"book": book.check, "daily": daily.check, "handout": handout.check}


def verify(path: Path, progress: Progress = unwatched) -> Report:
    """A BookgenError if there is no manifest or it is damaged. All else is in the report."""
    folder = FinishedFolder(path, progress)
    if (product := folder.manifest.product) not in _CHECKS:
        raise folder.damaged(say("verify.manifest.product", product=product))
    _CHECKS[product](folder)
    folder.check_other_files()
    return folder.report

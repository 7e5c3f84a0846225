"""Verifies a folder from its finished files and its manifest alone."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bookgen.host.files import DISK, is_plain_name
from bookgen.host.workers import Workers
from bookgen.model.diagnostics import Place, say
from bookgen.model.errors import BookgenError
from bookgen.model.progress import Progress, unwatched
from bookgen.store.editions import editions_in, past_editions
from bookgen.store.folder import is_half_written
from bookgen.store.manifest import FILE_NAME, Manifest, read_manifest
from bookgen.store.series import read_series, volume_folders
from bookgen.verify.checking import Checking
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.report import Report
from bookgen.verify.series import check_series
from bookgen.verify.strays import strays

#: A worker has more to import than a build's, and must open the folder for itself.
_SLOWNESS = 3


def verify(path: Path, progress: Progress = unwatched, jobs: int | None = None) -> Report:
    """A BookgenError if there is no manifest or it is damaged. All else is in the report, which is the same
    for any number of jobs."""
    with closing(Workers(jobs, _SLOWNESS)) as workers:
        return _check_all(path, Checking(progress, workers))


def _check_all(path: Path, checking: Checking) -> Report:
    is_single = (path / FILE_NAME).is_file() and not volume_folders(path, DISK)
    if is_single or not (series := read_series(path, DISK)):
        return _check_folder(path, checking)[1]
    report = check_series(path, series, lambda volume: _check_folder(volume, checking))
    if is_half_written(path):
        report.fault(Place(str(path)), say("store.unfinished"))
    return report


def _check_folder(path: Path, checking: Checking) -> tuple[Manifest, Report]:
    if not (path / FILE_NAME).is_file():
        raise BookgenError(say("verify.manifest.missing"), at=path)
    manifest = read_manifest(path / FILE_NAME)
    first = FinishedFolder(path, checking, manifest)
    if is_half_written(path):
        first.report.fault(Place(str(path)), say("store.unfinished"))
    report = _check(first)
    for name in editions_in(manifest):
        report.include(_check(FinishedFolder(path, checking, manifest, name)), name, besides=FILE_NAME)
    for name in filter(is_plain_name, past_editions(manifest)):
        if not (path / name / FILE_NAME).is_file():
            for file in strays(path / name, replace(manifest, files=())):
                report.fault(Place(f"{name}/{file}"), say("editions.verify.past"))
    return manifest, report


def _check(folder: FinishedFolder) -> Report:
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

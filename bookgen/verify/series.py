"""What is true of a series as a whole: every volume is there and up to date, and no puzzle is in two."""

from collections.abc import Callable
from pathlib import Path

from bookgen.host.files import DISK
from bookgen.model.diagnostics import Place, say
from bookgen.model.series import volume_name
from bookgen.puzzles.making.repeats import Seen
from bookgen.store.manifest import FILE_NAME, Manifest
from bookgen.store.series import Series, manifest_digest, volume_folders
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.report import Report
from bookgen.verify.strays import strays


def check_series(path: Path, series: Series, check: Callable[[Path], tuple[Manifest, Report]]) -> Report:
    """`check` verifies one volume's folder."""
    report, seen = Report(), Seen()
    # A book that got volumes stays where it is until it is built as the first of them.
    has_single = (path / FILE_NAME).is_file() and not (path / volume_name(1) / FILE_NAME).is_file()
    for name, listed in series.volumes.items():
        folder = "" if has_single and name == volume_name(1) else name
        if not (path / folder / FILE_NAME).is_file():
            report.fault(Place(name), say("editions.verify.missing"))
            continue
        manifest, own = check(path / folder)
        if not folder:
            report.warn(Place(name), say("editions.verify.still_single"))
        elif manifest_digest((path / name / FILE_NAME).read_bytes()) != listed.manifest:
            report.fault(Place(name), say("editions.verify.swapped"))
        elif listed.built_with != listed.settings:
            report.fault(Place(name), say("editions.verify.stale"))
        report.include(own, folder)
        places = [(each.puzzle, ListedPuzzle(each).at(name)) for each in manifest.puzzles]
        for puzzle, place in places:
            if (earlier := seen.clash(puzzle)) is not None:
                report.fault(place, say("verify.record.repeats", earlier=earlier))
        for puzzle, place in places:
            seen.add(puzzle, place)
    for name in (each.name for each in volume_folders(path, DISK) if each.name not in series.volumes):
        report.warn(Place(name), say("editions.verify.left_over"))
    for name in () if has_single else strays(path, Manifest("book", 0)):
        report.fault(Place(name), say("verify.file.stray"))
    report.note_checked(say("editions.verify.checked"))
    return report

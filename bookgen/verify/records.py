"""What is true or false of the puzzles themselves, wherever they are printed: levels and repeats."""

from collections.abc import Callable

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.progress import steps
from bookgen.model.version import VERSION
from bookgen.puzzles.making.repeats import Seen
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.report import Report


def check_records(folder: FinishedFolder, may_repeat: Callable[[ListedPuzzle], bool]) -> None:
    report, seen = folder.report, Seen()
    # After a redo, a reuse may be the earlier of a pair.
    for listed in steps(sorted(folder.puzzles, key=may_repeat), "verify", folder.progress):
        if listed.record.stored_id not in (None, listed.puzzle.id):
            report.fault(listed.place, say("verify.record.id"))
        _check_grade(report, listed)
        if (earlier := seen.clash(listed.puzzle)) is None:
            seen.add(listed.puzzle, listed.place)
        elif not may_repeat(listed):
            report.fault(listed.place, say("verify.record.repeats", earlier=earlier))


def _check_grade(report: Report, listed: ListedPuzzle) -> None:
    puzzle, version, place = listed.puzzle, listed.record.origin.version, listed.place
    try:
        # A grader may assume that there is one solution, and then find one of several.
        graded = listed.kind.grade(puzzle) if listed.kind.solutions(puzzle) == [puzzle.solution] else None
    except BookgenError:
        graded = None
    if graded is None or graded.extras != puzzle.extras:
        report.fault(place, say("verify.record.solution"))
    elif graded.level != puzzle.level and version == VERSION:
        report.fault(place, say("verify.record.level", now=graded.level, was=puzzle.level))
    elif graded.level != puzzle.level:
        by = say("verify.record.version" if version else "verify.record.no_version", version=version)
        report.warn(place, say("verify.record.graded", by=by, now=graded.level, was=puzzle.level))

"""What is true of the puzzles themselves, wherever they are printed: grades, promises and repeats."""

from collections.abc import Callable

from bookgen.locales import Words
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.pictures import words_for
from bookgen.model.version import VERSION
from bookgen.puzzles.making.repeats import Seen
from bookgen.puzzles.promise import Promise
from bookgen.store.imports import meets
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle, regraded
from bookgen.verify.report import PrintPlace, Report

#: In minutes. Another computer may round an effort the other way.
_ROUNDING = 0.011


def grade_again(folder: FinishedFolder) -> None:
    """All at once, so that workers can share it. An edition finds it done."""
    grades = folder.checking.grades
    new = list(dict.fromkeys(listed.puzzle for listed in folder.puzzles if listed.puzzle not in grades))
    grades.update(zip(new, folder.checking.each(regraded, new), strict=True))
    for listed in folder.puzzles:
        listed.graded = grades[listed.puzzle]


def check_records(folder: FinishedFolder, may_repeat: Callable[[ListedPuzzle], bool]) -> None:
    report, seen = folder.report, Seen()
    # After a redo, a reuse may be the earlier of a pair.
    for listed in sorted(folder.puzzles, key=may_repeat):
        if listed.record.stored_id not in (None, listed.puzzle.id):
            report.fault(listed.place, say("verify.record.id"))
        _check_grade(report, listed)
        if (earlier := seen.clash(listed.puzzle)) is None:
            seen.add(listed.puzzle, listed.place)
        elif not may_repeat(listed):
            report.fault(listed.place, say("verify.record.repeats", earlier=earlier))


def keeps(listed: ListedPuzzle, promise: Promise) -> bool:
    """Judged by a new grading, never by the manifest's. A puzzle that has none is at fault already."""
    return listed.graded is None or promise.holds(listed.kind, listed.graded)


def check_said(
    folder: FinishedFolder, listed: ListedPuzzle, text: str, words: Words, place: PrintPlace
) -> None:
    """`text` is what some file says of the puzzle's level. If that is a promise of ours, it must be kept."""
    size, level = listed.puzzle.size, listed.puzzle.level
    promises = listed.kind.promises(size, level) if level in listed.kind.levels(size) else ()
    meant = [
        promise for promise in promises if promise.worded(words_for(words, [listed.record.symbols])) == text
    ]
    if meant and not any(keeps(listed, promise) for promise in meant):
        report_broken(folder, place, text)


def report_broken(folder: FinishedFolder, place: PrintPlace, text: str) -> None:
    """A folder that lists no promises may be from the first release, whose folders must still pass."""
    if "promises" in folder.settings:
        folder.report.fault(place, say("promises.broken", promise=text))
    else:
        folder.report.warn(place, say("promises.old", promise=text))


def _check_conditions(report: Report, listed: ListedPuzzle) -> None:
    """A book prints them over a section, as promises."""
    request = listed.record.origin.request
    for setting in ("level", "rating", "givens", "needs", "minutes"):
        wanted = getattr(request, setting)
        try:
            is_met = wanted is None or meets(listed.puzzle, {setting: wanted})
        except (BookgenError, LookupError, TypeError):
            is_met = False
        if not is_met:
            report.fault(listed.place, say("promises.condition", setting=setting))


def _check_grade(report: Report, listed: ListedPuzzle) -> None:
    puzzle, version, place = listed.puzzle, listed.record.origin.version, listed.place
    graded = listed.graded
    if graded is None or graded.extras != puzzle.extras:
        report.fault(place, say("verify.record.solution"))
    elif graded.level != puzzle.level and version == VERSION:
        report.fault(place, say("verify.record.level", now=graded.level, was=puzzle.level))
    elif graded.level != puzzle.level:
        by = say("verify.record.version" if version else "verify.record.no_version", version=version)
        report.warn(place, say("verify.record.graded", by=by, now=graded.level, was=puzzle.level))
    elif graded.rating != puzzle.rating and version == VERSION:
        report.fault(place, say("promises.rating", now=graded.rating, was=puzzle.rating))
    elif abs(graded.effort - puzzle.effort) > _ROUNDING and version == VERSION:
        report.fault(place, say("promises.effort", now=graded.effort, was=puzzle.effort))
    elif version == VERSION:
        _check_conditions(report, listed)

"""What is true or false of the puzzles themselves, wherever they are printed: levels and repeats."""

from collections.abc import Callable, Sequence

from bookgen.model.errors import BookgenError
from bookgen.model.version import VERSION
from bookgen.puzzles.making.repeats import Seen
from bookgen.verify.report import Report
from bookgen.verify.subject import Subject


def check_records(report: Report, subjects: Sequence[Subject], may_repeat: Callable[[Subject], bool]) -> None:
    seen = Seen()
    for subject in sorted(subjects, key=may_repeat):  # after a redo, a reuse may be the earlier of a pair
        puzzle = subject.puzzle
        if subject.record.stored_id not in (None, puzzle.id):
            report.fault(subject.place, "its givens or rules in puzzles.json no longer match its id")
        _check_grade(report, subject)
        if (earlier := seen.clash(puzzle)) is None:
            seen.add(puzzle, str(subject.place))
        elif not may_repeat(subject):
            report.fault(subject.place, f"it repeats {earlier}")


def _check_grade(report: Report, subject: Subject) -> None:
    puzzle, version = subject.puzzle, subject.record.origin.version
    try:
        # A grader may assume that there is one solution, and then find one of several.
        graded = subject.kind.grade(puzzle) if subject.kind.solutions(puzzle) == [puzzle.solution] else None
    except BookgenError:
        graded = None
    if graded is None or graded.extras != puzzle.extras:
        report.fault(subject.place, "its answer in puzzles.json is not its one solution")
    elif graded.level != puzzle.level and version == VERSION:
        report.fault(subject.place, f"it is {graded.level}, not {puzzle.level}")
    elif graded.level != puzzle.level:
        maker = f"bookgen {version}" if version else "another version"
        report.warn(subject.place, f"{maker} graded it {puzzle.level}, and this one finds it {graded.level}")

"""Whether each pupil's sheet has the puzzles that its set, its level or its group calls for."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bookgen.model.diagnostics import Message, say
from bookgen.verify.class_sets import STEPS, ListedRequest, ListedSet, ListedSheet
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.report import Report


def check_sheet_plans(report: Report, group: ListedSet, puzzles: Sequence[ListedPuzzle]) -> None:
    for sheet, own in _held(group, puzzles):
        report.add(own[0].at(group.files["handouts"], own[0].page("puzzle")), _faults(group, sheet, own))


def usual_sheets(group: ListedSet, puzzles: Sequence[ListedPuzzle]) -> set[str]:
    """The codes of those whose puzzles are all at the plan's own levels, whatever the roster says."""
    return {
        sheet.code
        for sheet, own in _held(group, puzzles)
        if all(
            each.puzzle.level == asked.level for each, asked in zip(own, _asked(group, sheet), strict=False)
        )
    }


def _held(group: ListedSet, puzzles: Sequence[ListedPuzzle]) -> list[tuple[ListedSheet, list[ListedPuzzle]]]:
    held: dict[str | None, list[ListedPuzzle]] = defaultdict(list)
    for listed in sorted(puzzles, key=lambda listed: listed.number):
        held[listed.record.sheet].append(listed)
    return [(sheet, held[sheet.code]) for sheet in group.sheets if held[sheet.code]]


def _asked(group: ListedSet, sheet: ListedSheet) -> Iterator[ListedRequest]:
    return (part.request for part in sheet.plan or group.plan for _ in range(part.count))


def _faults(group: ListedSet, sheet: ListedSheet, puzzles: Sequence[ListedPuzzle]) -> Iterator[Message]:
    pairs = zip(puzzles, _asked(group, sheet), strict=False)
    count = sum(part.count for part in sheet.plan or group.plan)
    if count != len(puzzles) or not all(_fits(listed, request, sheet.level) for listed, request in pairs):
        yield say("term.verify.other_puzzles", code=sheet.code)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in sheet.pupil or ""):
        yield say("term.verify.backwards", code=sheet.code)


def _fits(listed: ListedPuzzle, request: ListedRequest, word: str) -> bool:
    puzzle = listed.puzzle
    if puzzle.kind != request.kind or request.size not in (None, puzzle.size):
        return False
    if word not in STEPS:
        return (word or request.level) in (None, puzzle.level)
    levels = list(listed.kind.levels(puzzle.size))
    if request.level not in levels:
        return False
    step = levels.index(request.level) + STEPS[word]
    return puzzle.level == levels[min(max(step, 0), len(levels) - 1)]

"""Whether each pupil's sheet has the puzzles that its set, its level or its group calls for."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.host.stored import checked
from bookgen.model.diagnostics import Message, say
from bookgen.model.level import Level
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle, needed


@dataclass(frozen=True)
class _PlannedRequest:
    kind: str = "classic"
    size: int | None = None
    level: Level | None = None


@dataclass(frozen=True)
class _PlannedSection:
    request: _PlannedRequest
    count: int


@dataclass(frozen=True)
class _PlannedSheet:
    code: str
    pupil: str | None = None
    level: str = ""
    plan: Sequence[_PlannedSection] = ()


@dataclass(frozen=True)
class _PlannedSet:
    label: str
    files: dict[str, str]
    plan: Sequence[_PlannedSection]
    sheets: Sequence[_PlannedSheet]


def check_sheet_plans(folder: FinishedFolder) -> None:
    with folder.trusting():
        sets = checked(list[_PlannedSet], needed(folder.settings, "sets"))
    held: dict[tuple[str, str | None], list[ListedPuzzle]] = defaultdict(list)
    for listed in sorted(folder.puzzles, key=lambda listed: listed.number):
        held[listed.record.set or "", listed.record.sheet].append(listed)
    for group in sets:
        for sheet in group.sheets:
            if puzzles := held[group.label, sheet.code]:
                place = puzzles[0].at(group.files["handouts"], puzzles[0].page("puzzle"))
                folder.report.add(place, _faults(sheet, sheet.plan or group.plan, puzzles))


def _faults(
    sheet: _PlannedSheet, plan: Sequence[_PlannedSection], puzzles: Sequence[ListedPuzzle]
) -> Iterator[Message]:
    wanted = (part.request for part in plan for _ in range(part.count))
    if sum(part.count for part in plan) != len(puzzles) or not all(
        _fits(listed, request, sheet.level) for listed, request in zip(puzzles, wanted, strict=False)
    ):
        yield say("term.verify.other_puzzles", code=sheet.code)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in sheet.pupil or ""):
        yield say("term.verify.backwards", code=sheet.code)


def _fits(listed: ListedPuzzle, request: _PlannedRequest, word: str) -> bool:
    puzzle = listed.puzzle
    if puzzle.kind != request.kind or request.size not in (None, puzzle.size):
        return False
    if word not in ("easier", "harder"):
        return (word or request.level) in (None, puzzle.level)
    levels = list(listed.kind.levels(puzzle.size))
    if request.level not in levels:
        return False
    step = levels.index(request.level) + (1 if word == "harder" else -1)
    return puzzle.level == levels[min(max(step, 0), len(levels) - 1)]

"""Numbers run through a set, so that one names a puzzle. Each sheet has a run of them, which stays its own
whoever joins, leaves or moves to a group with more puzzles. With same_for_all, like sheets share a run."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from bookgen.store.class_sets import ClassSet, Run, Sheet, SheetSection

Sections = Sequence[SheetSection]


def size_of(plan: Sections) -> int:
    return sum(part.amount for part in plan)


def digest_of(plan: Sections) -> str:
    """Names a group's own puzzles. It is empty for a sheet that has the set's."""
    written = json.dumps(
        [(part.request.to_json(), part.amount, part.symbols) for part in plan], sort_keys=True
    )
    return hashlib.sha256(written.encode()).hexdigest()[:8] if plan else ""


def _own_run(group: ClassSet, sheet: Sheet) -> Run:
    key = digest_of(sheet.plan) if group.same_for_all else str(sheet.ordinal)
    return Run(key, size_of(sheet.plan or group.plan))


def _runs(group: ClassSet) -> tuple[Run, ...]:
    """Those that it has, and after them any more that it needs."""
    if group.same_for_all:
        needed = [Run(level, size_of(group.plan)) for level in group.levels]
        needed += [_own_run(group, sheet) for sheet in group.sheets if sheet.plan]
    else:
        needed = [_own_run(group, sheet) for sheet in sorted(group.sheets, key=lambda sheet: sheet.ordinal)]
    return tuple(dict.fromkeys((*group.runs, *needed)))


def with_runs(group: ClassSet, before: ClassSet | None) -> ClassSet:
    """They are stored only once a group has puzzles of its own: until then they follow from the sheets."""
    if before and before.same_for_all == group.same_for_all:
        is_resized = size_of(before.plan) != size_of(group.plan)
        if not is_resized or (before.label and before.runs):
            group = replace(group, runs=_runs(before))
    is_stored = any(sheet.plan for sheet in group.sheets) or (before and before.runs and group.runs)
    return replace(group, runs=_runs(group) if is_stored else ())


def numbers_before(group: ClassSet, by_level: Mapping[str, Sections]) -> dict[int, int]:
    """For each printed sheet's ordinal, how many numbers come before its first."""
    runs = _runs(group)
    starts = dict(zip(runs, accumulate((run.size for run in runs), initial=0), strict=False))

    def run_of(sheet: Sheet) -> Run:
        if sheet.plan or not group.same_for_all:
            return _own_run(group, sheet)
        first = next(level for level in group.levels if by_level.get(level) == by_level[sheet.level])
        return Run(first, size_of(group.plan))

    return {sheet.ordinal: starts[run_of(sheet)] for sheet in group.printed}

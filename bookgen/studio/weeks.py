"""A class's weeks: which no longer match the class list, and what a build would do to their sheets."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from bookgen.model.diagnostics import Message, say
from bookgen.products.handout import HandoutPlan
from bookgen.products.handout.seating import person
from bookgen.products.handout.term import TermPlan
from bookgen.store.class_sets import ClassSet, Sheet, read_sets

_MOST_GUESSES = 6


def sheet_changes(plan: HandoutPlan | TermPlan) -> list[Message]:
    """Each sheet that would be added, dropped, renamed, or given other puzzles or another heading."""
    stored = {group.label: group for group in read_sets(plan.job.stored, plan.job.folder)}
    groups = [each.group for each in (plan.plans if isinstance(plan, TermPlan) else [plan])]
    weeks: dict[Message, list[object]] = {}
    for group in groups:
        for change in _changes(stored[group.label], group) if group.label in stored else ():
            weeks.setdefault(change, []).append(group.label or group.name)
    return [say("classroom.in_weeks", change=change, weeks=labels) for change, labels in weeks.items()]


def _changes(before: ClassSet, after: ClassSet) -> Iterator[Message]:
    had = {sheet.ordinal: sheet for sheet in before.printed}
    if before.title != after.title:
        yield say("classroom.retitled", title=after.title)
    for sheet in after.printed:
        name, old = sheet.name or after.code(sheet), had.pop(sheet.ordinal, None)
        if old is None:
            yield say("classroom.joins", name=name)
            continue
        if old.name != sheet.name:
            yield say("classroom.renamed", old=old.name, new=name)
        if before.code(old) != after.code(sheet):
            yield say("classroom.other_puzzles", name=name)
    yield from (say("classroom.leaves", name=sheet.name or before.code(sheet)) for sheet in had.values())


def is_behind(group: ClassSet, seated: Sequence[Sheet]) -> bool:
    """`seated` are its sheets as the class list would have them."""

    def held(sheets: Sequence[Sheet]) -> set[object]:
        return {(sheet.ordinal, sheet.name, sheet.level, sheet.plan) for sheet in sheets if sheet.present}

    return held(group.sheets) != held(seated)


def likely_renames(last: ClassSet, seated: Sequence[Sheet]) -> list[tuple[str, str]]:
    """A pupil of the last week who has gone, and a newcomer with much the same name."""
    had = {sheet.ordinal for sheet in last.printed}
    gone = [sheet.name for sheet in seated if sheet.name and not sheet.present and sheet.ordinal in had]
    new = [sheet.name for sheet in seated if sheet.name and sheet.present and sheet.ordinal not in had]
    pairs = ((old, name) for old in gone[:_MOST_GUESSES] for name in new[:_MOST_GUESSES])
    return [
        (old, name) for old, name in pairs if SequenceMatcher(None, person(old), person(name)).ratio() > 0.6
    ]

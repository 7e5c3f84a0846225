"""A sheet's code stands for its puzzles, so that no sheet is marked from a key that it does not fit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bookgen.model.diagnostics import Diagnostic, note, say
from bookgen.model.record import Record
from bookgen.products.handout.sheet_puzzles import Key, SheetPuzzle
from bookgen.store.class_sets import ClassSet, Sheet, fingerprint

BySheet = Sequence[Sequence[SheetPuzzle]]


def recoded(group: ClassSet, by_sheet: BySheet, records: Mapping[Key, Record]) -> tuple[ClassSet, BySheet]:
    """With each sheet at the version that holds these puzzles. One whose puzzles are still to be made
    gets the next, which is recorded when they are."""
    sheets = {own[0].sheet.ordinal: _at_version(own, records) for own in by_sheet}
    return (
        replace(group, sheets=tuple(sheets.get(sheet.ordinal, sheet) for sheet in group.sheets)),
        [[replace(each, sheet=sheets[each.sheet.ordinal]) for each in own] for own in by_sheet],
    )


def _at_version(own: Sequence[SheetPuzzle], records: Mapping[Key, Record]) -> Sheet:
    sheet = own[0].sheet
    if any(each.key not in records for each in own):
        return replace(sheet, version=len(sheet.versions))
    held = fingerprint((each.number, records[each.key].puzzle.id, each.symbols) for each in own)
    versions = sheet.versions if held in sheet.versions else (*sheet.versions, held)
    return replace(sheet, versions=versions, version=versions.index(held))


def to_print_again(before: ClassSet | None, group: ClassSet) -> Iterator[Diagnostic]:
    if before is None:
        return
    codes = {sheet.ordinal: before.code(sheet) for sheet in before.printed}
    changed = [s for s in group.printed if codes.get(s.ordinal, group.code(s)) != group.code(s)]
    if len(changed) == len(group.printed) > 1 or before.series != group.series:
        yield note("handout.print_all")
    elif changed:
        sheets = [say("handout.recoded", code=group.code(s), before=codes[s.ordinal]) for s in changed]
        yield note("handout.print_again", codes=sheets)

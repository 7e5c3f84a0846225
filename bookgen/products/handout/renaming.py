"""--rename: a corrected name goes on the sheets that the pupil already has."""

from collections.abc import Sequence
from dataclasses import replace

from bookgen.config.values import parse_line
from bookgen.exchange.roster import Pupil
from bookgen.model import limits
from bookgen.model.diagnostics import Diagnostic, note, say, unknown, warning
from bookgen.model.errors import BookgenError
from bookgen.products.handout.seating import person, recognise
from bookgen.store.class_sets import ClassSet, Sheet

_FLAG = "--rename"


def renamed(
    sets: Sequence[ClassSet], pairs: Sequence[tuple[str, str]], pupils: Sequence[Pupil]
) -> tuple[list[ClassSet], list[Diagnostic]]:
    """A set in which no name changes is the same object as before."""
    now, said = list(sets), list[Diagnostic]()
    for old, new in ((_name(old), _name(new)) for old, new in pairs):
        found = [_sheet_of(group, old, new, pupils) for group in now]
        if not any(found):
            names = dict.fromkeys(sheet.name for group in now for sheet in group.sheets if sheet.name)
            fault = unknown(say("term.what.pupil"), old, names) if names else say("term.no_names")
            raise BookgenError(fault, at=_FLAG)
        now = [
            _with_name(group, sheet, new) if sheet else group for group, sheet in zip(now, found, strict=True)
        ]
        codes = [group.code(s) for group, s in zip(now, found, strict=True) if s and s.present]
        said += [note("term.renamed", old=old, new=new, count=len(codes), codes=codes)] if codes else []
        listed = {pupil.name for pupil in pupils}
        if old in listed and new not in listed:
            said.append(warning("term.roster_has_old", about="roster", old=old, new=new))
    return now, said


def _name(written: str) -> str:
    try:
        name = parse_line(written)
    except ValueError:
        name = ""
    if not any(map(str.isalpha, name)) or len(name) > limits.NAME_LENGTH:
        raise BookgenError(say("term.bad_name", most=limits.NAME_LENGTH), at=_FLAG)
    return name


def _sheet_of(group: ClassSet, old: str, new: str, pupils: Sequence[Pupil]) -> Sheet | None:
    """Of namesakes, the one whose row of the roster now has the new name."""
    sheets = [sheet for sheet in group.sheets if sheet.name and person(sheet.name) == person(old)]
    rows = [pupil for pupil in pupils if pupil.name == new or person(pupil.name) == person(old)]
    corrected = [index for index, pupil in enumerate(rows) if pupil.name == new]
    if not sheets or (len(sheets) == 1 and len(corrected) in (0, len(rows))):
        return next(iter(sheets), None)
    has_own = person(new) != person(old) and any(person(s.name) == person(new) for s in group.sheets)
    if len(corrected) != 1 or has_own:
        raise BookgenError(say("term.which_pupil", old=old, new=new, name=group.name), at=_FLAG)
    return recognise(sheets, [replace(pupil, name=old) for pupil in rows]).get(corrected[0])


def _with_name(group: ClassSet, sheet: Sheet, new: str) -> ClassSet:
    formerly = tuple(name for name in dict.fromkeys((*sheet.formerly, sheet.name or "")) if name != new)
    corrected = replace(sheet, name=new, formerly=formerly)
    return replace(group, sheets=tuple(corrected if each is sheet else each for each in group.sheets))

"""The class as the config gives it, and which of its names can be printed."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bookgen.config.handout import HandoutConfig
from bookgen.exchange.roster import Pupil, Roster, read_roster
from bookgen.exchange.roster_choice import Stated
from bookgen.model.diagnostics import Diagnostic, Message, note, say, warning
from bookgen.model.errors import SettingError
from bookgen.products.job import Job
from bookgen.store.class_sets import ClassSet
from bookgen.store.earlier import relative

#: The scripts of India, Tibet, Myanmar and Cambodia, whose letters change their shape and order in a word.
_SHAPED = (range(0x0900, 0x0E00), range(0x0F00, 0x10A0), range(0x1780, 0x1800))


def enrolled(job: Job[HandoutConfig]) -> Roster:
    config = job.config
    if (given := config.roster) is None:
        return Roster((Pupil(""),) * (config.sheets or 0))
    written = relative(given.file, job.loaded.path.parent, job.files)
    stated = Stated(
        given.name, given.level, given.only, tuple(config.groups), written, given.tab, config.language
    )
    roster = read_roster(given.file, job.files, stated)
    return replace(roster, said=tuple(_read_as(roster, config)))


def _read_as(roster: Roster, config: HandoutConfig) -> Iterator[Diagnostic]:
    """The two ends of the list show at a glance whether a title or a wrong column was taken for a name."""
    pupils = roster.pupils
    yield note("handout.roster", count=len(pupils), first=pupils[0].name, last=pupils[-1].name)
    yield from roster.said
    if levels := Counter(pupil.level for pupil in pupils if pupil.level):
        counts = [say("handout.at_level", pupils=count, level=level) for level, count in levels.items()]
        yield note("handout.levels", levels=counts)
    sizes = Counter(pupil.group for pupil in pupils)
    if filled := [
        say("term.in_group", pupils=sizes[name], group=name) for name in config.groups if sizes[name]
    ]:
        yield note("term.groups", groups=filled)
    if empty := [name for name in config.groups if not sizes[name]]:
        yield warning("term.empty_groups", about="groups", groups=empty)


def with_printable_names(group: ClassSet, config: HandoutConfig) -> tuple[ClassSet, list[Diagnostic]]:
    """A name that would come out wrong leaves its line blank. So does a group's, in the key."""
    causes = {sheet.ordinal: _why_unprintable(sheet.name or "", config) for sheet in group.sheets}
    sheets = tuple(
        replace(s, is_blank=bool(causes[s.ordinal]), is_group_blank=bool(_why_unprintable(s.group, config)))
        for s in group.sheets
    )
    return replace(group, sheets=sheets), [
        blank_name(sheet.name, [group.code(sheet)], cause)
        for sheet in group.printed
        if (cause := causes[sheet.ordinal])
    ]


def blank_name(name: str | None, codes: list[str], cause: Message) -> Diagnostic:
    return warning("term.blank_name", about="roster", name=name, count=len(codes), codes=codes, cause=cause)


def _why_unprintable(name: str, config: HandoutConfig) -> Message | None:
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return say("term.right_to_left")
    if any(ord(letter) in block for letter in name for block in _SHAPED):
        return say("term.shaped")
    try:
        for face in ("regular", "bold"):
            config.typeface.width(name, face, 1)
    except SettingError:
        return say("term.no_letters")
    return None

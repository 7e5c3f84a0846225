"""Which set a build is about, and who has a sheet in it.

The set without a label is a draft: it follows the config and the roster, as a book does. A labelled set may
be in pupils' hands, so it keeps its puzzles and never loses a sheet. While it is the latest, a pupil who
joins gets a sheet at its end; once there is a later one, it is only ever printed again. --update makes it
follow the roster and the config for one build, and --fresh starts any set anew.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bookgen.config.handout import HandoutConfig
from bookgen.exchange.roster import Pupil, Roster
from bookgen.model.diagnostics import Diagnostic, Message, note, say, warning
from bookgen.model.errors import BookgenError
from bookgen.products.handout.enrolment import with_printable_names
from bookgen.products.handout.numbering import with_runs
from bookgen.products.handout.seating import person, plan_of, seat
from bookgen.products.job import Job
from bookgen.store.class_sets import ClassSet, Sheet, sets_in
from bookgen.store.undo import read_undo_note

_MOST_NAMED = 6


@dataclass(frozen=True)
class Register:
    group: ClassSet
    #: The roster's row for each sheet that has one, by the sheet's ordinal.
    rows: dict[int, Pupil]
    notes: list[Diagnostic]


def call_register(job: Job[HandoutConfig], sets: Sequence[ClassSet], label: str, roster: Roster) -> Register:
    config, options = job.config, job.options
    if options.undo:
        label, sets = _taken_back(job, label, sets)
    # New puzzles get new codes, so that an old sheet is never marked from the new key.
    asked = _as_configured(config, label, last_series(job, sets) + 1)
    stored = next((group for group in sets if group.label == label), None)
    if stored is None or options.fresh:
        sheets, rows = seat((), roster.pupils, config.groups)
        group = replace(asked, sheets=sheets, stored=(stored or asked).stored)
        return _finished(config, Register(group, rows, []), None)
    sheets, rows = seat(stored.sheets, roster.pupils, config.groups)
    if label and not options.update:
        latest = stored is [group for group in sets if group.label][-1]
        group, notes = _reprint(job, stored, asked, sheets, latest)
    else:
        order = {sheet.ordinal: index for index, sheet in enumerate(stored.sheets if label else ())}
        sheets = tuple(sorted(sheets, key=lambda sheet: order.get(sheet.ordinal, len(order))))
        group = replace(asked, series=stored.series, levels=stored.levels, efforts=stored.efforts)
        group = replace(group, sheets=sheets, stored=stored.stored)
        notes = list(_comings_and_goings(stored, group))
    return _finished(config, Register(group, rows, notes), stored)


def as_it_stands(config: HandoutConfig, stored: ClassSet) -> Register:
    """For a set that is printed again only because a name in it has been corrected."""
    return _finished(config, Register(stored, {}, []), stored)


def _finished(config: HandoutConfig, register: Register, before: ClassSet | None) -> Register:
    group, blanks = with_printable_names(register.group, config)
    levels = tuple(dict.fromkeys((*group.levels, *sorted(s.level for s in group.printed if not s.plan))))
    group = with_runs(replace(group, levels=levels, runs=()), before)
    return Register(group, register.rows, [*register.notes, *blanks, *_namesakes(group, register.rows)])


def last_series(job: Job[HandoutConfig], sets: Sequence[ClassSet]) -> int:
    """A series that --undo has taken back is never given out again."""
    stored = job.stored.settings.get("series")
    return max([stored if type(stored) is int else 0, *(group.series for group in sets)])


def _taken_back(job: Job[HandoutConfig], label: str, sets: Sequence[ClassSet]) -> tuple[str, list[ClassSet]]:
    """The label of the set that the last --redo or --fresh changed, and the sets with that one as it was."""
    note = read_undo_note(job.stored, job.folder)
    now = next((group for group in sets if group.label == note.set), None)
    before = next((group for group in sets_in(note.settings, job.folder) if group.label == note.set), now)
    if now is None or before is None:
        raise BookgenError(say("build.nothing_to_undo", folder=job.folder), at="--undo")
    if job.options.set is not None and label != now.label:
        raise BookgenError(say("handout.undo_other_set", name=now.name), at="--undo")
    earlier = {sheet.ordinal: sheet for sheet in before.sheets}
    if before.series == now.series:  # sheets and versions that have come since stay on record
        before = replace(now, sheets=tuple(_with_work_of(s, earlier.get(s.ordinal, s)) for s in now.sheets))
    else:  # a name that has been corrected since stays so
        names = {old: s for s in now.sheets for old in s.formerly}
        sheets = (
            replace(s, name=c.name, formerly=c.formerly) if (c := names.get(s.name or "")) else s
            for s in before.sheets
        )
        before = replace(before, sheets=tuple(sheets))
    return now.label, [replace(before, stored=now.stored) if group is now else group for group in sets]


def _with_work_of(sheet: Sheet, other: Sheet) -> Sheet:
    return replace(sheet, level=other.level, group=other.group, plan=other.plan)


def _as_configured(config: HandoutConfig, label: str, series: int) -> ClassSet:
    plan = plan_of(config.puzzles)
    lesson = config.magic_lesson.course if config.magic_lesson else None
    title = config.title or config.words("handout.title")
    return ClassSet(
        label, series, title, plan, config.same_for_all, lesson, sudoku_lesson=config.sudoku_lesson
    )


def _reprint(
    job: Job[HandoutConfig], stored: ClassSet, asked: ClassSet, seated: Sequence[Sheet], latest: bool
) -> tuple[ClassSet, list[Diagnostic]]:
    """A labelled set that was made before, and a word on everything that it does not follow."""
    now = {sheet.ordinal: sheet for sheet in seated}
    redone = set(map(stored.sheet_called, job.options.redo))
    sheets, moved, left, back = list[Sheet](), list[Sheet](), list[Sheet](), list[Sheet]()
    for sheet in stored.sheets:
        current = now.pop(sheet.ordinal)
        if sheet in redone or (current.level, current.plan) == (sheet.level, sheet.plan):
            own = _with_work_of(sheet, current) if latest or sheet in redone else sheet
        else:
            own = sheet
            moved += [sheet] if sheet.present else []
        if latest:  # a name is respelt, but one that is now read from other cells stays as it was printed
            name = current.name if person(current.name) == person(sheet.name) else sheet.name
            own = replace(own, name=name, traits=current.traits)
        sheets.append(own)
        left += [sheet] if sheet.present and not current.present else []
        back += [own] if current.present and not sheet.present else []
    # A newcomer gets what the rest of the group has in this set.
    mates = {sheet.group: sheet for sheet in stored.printed if sheet.group}
    new = [_with_work_of(sheet, mates.get(sheet.group, sheet)) for sheet in now.values()]
    joined = [*back, *new]
    # A list of names in place of a number, or the reverse, is not a few latecomers.
    welcome = latest and (seated[0].name is None) == (stored.printed[0].name is None)
    if welcome:
        sheets = [*(replace(s, present=True) if s in back else s for s in sheets), *new]
    group = replace(stored, sheets=tuple(sheets))
    if latest:
        group = replace(group, title=asked.title, lesson=asked.lesson, sudoku_lesson=asked.sudoku_lesson)
    settings = {"puzzles": "plan", "same_for_all": "same_for_all", "title": "title", "magic_lesson": "lesson"}
    settings["sudoku_lesson"] = "sudoku_lesson"
    changed = [key for key, name in settings.items() if getattr(group, name) != getattr(asked, name)]
    notes = [] if job.options.redo or job.options.undo else [note("handout.again", label=stored.label)]
    notes += _respelt(stored, group)
    if joined and welcome:
        notes.append(note("handout.added", sheets=_named(group, joined)))
    elif joined:
        names: list[object] = [sheet.name for sheet in joined[:_MOST_NAMED] if sheet.name]
        more = ["..."] if len(joined) > _MOST_NAMED else []
        notes.append(note("handout.not_added", names=[*(names or [say("handout.extra_sheets")]), *more]))
    if left:
        notes.append(note("handout.kept", sheets=_named(group, left)))
    if moved:
        notes.append(
            warning("handout.level_kept", about="roster", name=group.name, sheets=_named(group, moved))
        )
    if changed:
        notes.append(warning("handout.as_made", about=changed[0], name=group.name, settings=changed))
    return group, notes


def _comings_and_goings(before: ClassSet, after: ClassSet) -> Iterator[Diagnostic]:
    for first, second in ((after, before), (before, after)):
        others = {sheet.ordinal for sheet in second.printed}
        if sheets := [sheet for sheet in first.printed if sheet.ordinal not in others]:
            yield note("handout.new" if first is after else "handout.left_out", sheets=_named(after, sheets))
    yield from _respelt(before, after)


def _respelt(before: ClassSet, after: ClassSet) -> Iterator[Diagnostic]:
    names = {sheet.ordinal: sheet.name for sheet in before.printed}
    if respelt := [sheet for sheet in after.printed if names.get(sheet.ordinal, sheet.name) != sheet.name]:
        yield note("term.respelt", sheets=_named(after, respelt))


def _namesakes(group: ClassSet, rows: dict[int, Pupil]) -> Iterator[Diagnostic]:
    by_name = defaultdict(list)
    for sheet in group.printed:
        if sheet.name and sheet.ordinal in rows:
            by_name[sheet.name].append(
                say("handout.on_line", code=group.code(sheet), line=rows[sheet.ordinal].line)
            )
    for name, sheets in by_name.items():
        if len(sheets) > 1:
            yield note("handout.namesakes", count=len(sheets), name=name, sheets=sheets[:_MOST_NAMED])


def _named(group: ClassSet, sheets: Iterable[Sheet]) -> Message:
    names = [f"{s.name} ({group.code(s)})" if s.name else group.code(s) for s in sheets]
    more = len(names) - _MOST_NAMED
    return say(
        "handout.names_and_more" if more > 0 else "handout.names", names=names[:_MOST_NAMED], more=more
    )

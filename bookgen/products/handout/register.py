"""Which set a build is about, and who has a sheet in it.

The set without a label is a draft: it follows the config and the roster, as a book does. A labelled set may
be in pupils' hands, so it keeps its puzzles and never loses a sheet. While it is the latest, a pupil who
joins gets a sheet at its end; once there is a later one, it is only ever printed again. --fresh starts any
set anew.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from bookgen.config.handout import HandoutConfig, parse_label
from bookgen.exchange.roster import Pupil, Roster, read_roster
from bookgen.locales import fold
from bookgen.model.diagnostics import Diagnostic, Message, Place, note, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.patterns import label_in_files
from bookgen.products.job import Job
from bookgen.store.class_sets import ClassSet, Sheet, SheetSection, sets_in
from bookgen.store.undo import read_undo_note

_MOST_NAMED = 6


@dataclass(frozen=True)
class Register:
    group: ClassSet
    #: The roster's row for each sheet that has one, by the sheet's ordinal.
    rows: dict[int, Pupil]
    notes: list[Diagnostic]


def call_register(job: Job[HandoutConfig], sets: Sequence[ClassSet]) -> Register:
    config = job.config
    label = _label(job, sets)
    if job.options.undo:
        label, sets = _taken_back(job, label, sets)
    roster = (
        read_roster(config.roster, job.files)
        if config.roster
        else Roster((Pupil(""),) * (config.sheets or 0))
    )
    _check_printable(config, roster)
    # New puzzles get new codes, so that an old sheet is never marked from the new key.
    asked = _as_configured(config, label, last_series(job, sets) + 1)
    stored = next((group for group in sets if group.label == label), None)
    if stored is None or job.options.fresh:
        sheets, rows = _seat((), roster.pupils)
        group, notes = replace(asked, sheets=sheets, stored=(stored or asked).stored), list[Diagnostic]()
    else:
        sheets, rows = _seat(stored.sheets, roster.pupils)
        if label:
            latest = stored is [group for group in sets if group.label][-1]
            group, notes = _reprint(job, stored, asked, sheets, latest)
        else:
            group = replace(asked, series=stored.series, levels=stored.levels, efforts=stored.efforts)
            group = replace(group, sheets=sheets, stored=stored.stored)
            notes = list(_comings_and_goings(stored, group))
    levels = tuple(dict.fromkeys((*group.levels, *sorted(sheet.level for sheet in group.printed))))
    return Register(
        replace(group, levels=levels), rows, [*_read_as(roster), *notes, *_namesakes(group, rows)]
    )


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
    if before.series == now.series:  # sheets and versions that have come since stay on record
        levels = {sheet.ordinal: sheet.level for sheet in before.sheets}
        before = replace(
            now, sheets=tuple(replace(s, level=levels.get(s.ordinal, s.level)) for s in now.sheets)
        )
    return now.label, [replace(before, stored=now.stored) if group is now else group for group in sets]


def _check_printable(config: HandoutConfig, roster: Roster) -> None:
    for pupil in roster.pupils:
        try:
            config.typeface.width(pupil.name, "regular", 1)
        except SettingError as error:
            raise BookgenError(error.message, at=Place(str(config.roster), pupil.line)) from None


def _label(job: Job[HandoutConfig], sets: Sequence[ClassSet]) -> str:
    """The label as it was first spelt. Case, accents and the kind of gap between words make no other set."""

    def refusal(message: Message) -> BookgenError:
        return SettingError("set", message) if job.options.set is None else BookgenError(message, at="--set")

    def plain(label: str) -> str:
        return re.sub(r"[ _-]+", " ", fold(label))

    try:
        label = (job.config.set or "") if job.options.set is None else parse_label(str(job.options.set))
    except ValueError as error:
        raise refusal(error.args[0]) from None
    for group in sets:
        if plain(group.label) == plain(label):
            return group.label
        if fold(label_in_files(group.label)) == fold(label_in_files(label)):
            raise refusal(
                say("handout.label_clash", label=label, file=group.file("handouts"), name=group.name)
            )
    return label


def _as_configured(config: HandoutConfig, label: str, series: int) -> ClassSet:
    plan = tuple(
        SheetSection(each.request, each.count, each.printed_in) for each in config.puzzles if each.count
    )
    lesson = config.magic_lesson.course if config.magic_lesson else None
    title = config.title or config.words("handout.title")
    return ClassSet(
        label, series, title, plan, config.same_for_all, lesson, sudoku_lesson=config.sudoku_lesson
    )


def _person(name: str | None) -> str:
    """A name without what changes between two exports of a list: case, accents, the order of its words."""
    return " ".join(sorted(re.findall(r"\w+", fold(name or ""))))


def _seat(stored: Sequence[Sheet], pupils: Sequence[Pupil]) -> tuple[tuple[Sheet, ...], dict[int, Pupil]]:
    """A sheet for each pupil in the roster's order, then those whose pupils have left."""
    found = _recognise(stored, pupils)
    ordinals = count(max((sheet.ordinal for sheet in stored), default=0) + 1)
    copies: dict[str, int] = defaultdict(int)
    for sheet in stored:
        copies[_person(sheet.pupil)] += 1
    sheets, rows = [], {}
    for index, pupil in enumerate(pupils):
        if (known := found.get(index)) is None:
            person = _person(pupil.name)
            copies[person] += 1
            known = Sheet(
                next(ordinals), hashlib.sha256(f"{person} {copies[person]}".encode()).hexdigest()[:12]
            )
        sheets.append(
            replace(known, pupil=pupil.name or None, level=pupil.level, traits=pupil.traits, present=True)
        )
        rows[known.ordinal] = pupil
    return (*sheets, *(replace(s, present=False) for s in stored if s.ordinal not in rows)), rows


def _recognise(stored: Sequence[Sheet], pupils: Sequence[Pupil]) -> dict[int, Sheet]:
    """The stored sheet of each pupil who has one, by index. Among namesakes the most alike are paired
    first: by the roster's other columns, the exact spelling and the level; failing those, in order."""
    namesakes = defaultdict(list)
    for sheet in stored:
        namesakes[_person(sheet.pupil)].append(sheet)

    def unlikeness(pair: tuple[int, Sheet]) -> tuple[int, ...]:
        pupil, sheet = pupils[pair[0]], pair[1]
        shared = len({*pupil.traits} & {*sheet.traits})
        spelt = (sheet.pupil or "") != pupil.name
        return -shared, spelt, not sheet.present, sheet.level != pupil.level, pair[0], sheet.ordinal

    pairs = [(index, sheet) for index, pupil in enumerate(pupils) for sheet in namesakes[_person(pupil.name)]]
    found: dict[int, Sheet] = {}
    taken = set()
    for index, sheet in sorted(pairs, key=unlikeness):
        if index not in found and sheet.ordinal not in taken:
            found[index] = sheet
            taken.add(sheet.ordinal)
    return found


def _reprint(
    job: Job[HandoutConfig], stored: ClassSet, asked: ClassSet, seated: Sequence[Sheet], latest: bool
) -> tuple[ClassSet, list[Diagnostic]]:
    """A labelled set that was made before, and a word on everything that it does not follow."""
    now = {sheet.ordinal: sheet for sheet in seated}
    redone = set(map(stored.sheet_called, job.options.redo))
    sheets, moved = [], []
    for sheet in stored.sheets:
        current = now.pop(sheet.ordinal)
        level = current.level if sheet in redone else sheet.level
        moved += [sheet] if current.level != level else []
        sheets.append(replace(current if latest else sheet, level=level, present=True))
    left = [sheet for sheet in seated if not sheet.present]
    joined = list(now.values())
    # A list of names in place of a number, or the reverse, is not a few latecomers.
    welcome = latest and (seated[0].pupil is None) == (stored.sheets[0].pupil is None)
    group = replace(stored, sheets=(*sheets, *(joined if welcome else ())))
    if latest:
        group = replace(group, title=asked.title, lesson=asked.lesson, sudoku_lesson=asked.sudoku_lesson)
    settings = {"puzzles": "plan", "same_for_all": "same_for_all", "title": "title", "magic_lesson": "lesson"}
    settings["sudoku_lesson"] = "sudoku_lesson"
    changed = [key for key, name in settings.items() if getattr(group, name) != getattr(asked, name)]
    notes = [note("handout.again", label=stored.label)]
    if joined and welcome:
        notes.append(note("handout.added", sheets=_named(group, joined)))
    elif joined:
        names: list[object] = [sheet.pupil for sheet in joined[:_MOST_NAMED] if sheet.pupil]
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


def _read_as(roster: Roster) -> Iterator[Diagnostic]:
    """The two ends of the list show at a glance whether a title or a wrong column was taken for a name."""
    first, last = roster.pupils[0].name, roster.pupils[-1].name
    if first:
        yield note("handout.roster", count=len(roster.pupils), first=first, last=last)
    if levels := Counter(pupil.level for pupil in roster.pupils if pupil.level):
        counts = [say("handout.at_level", pupils=count, level=level) for level, count in levels.items()]
        yield note("handout.levels", levels=counts)
    yield from roster.warnings


def _comings_and_goings(before: ClassSet, after: ClassSet) -> Iterator[Diagnostic]:
    for first, second in ((after, before), (before, after)):
        others = {sheet.ordinal for sheet in second.printed}
        if sheets := [sheet for sheet in first.printed if sheet.ordinal not in others]:
            yield note("handout.new" if first is after else "handout.left_out", sheets=_named(after, sheets))


def _namesakes(group: ClassSet, rows: dict[int, Pupil]) -> Iterator[Diagnostic]:
    by_name = defaultdict(list)
    for sheet in group.printed:
        if sheet.pupil and sheet.ordinal in rows:
            by_name[sheet.pupil].append(
                say("handout.on_line", code=group.code(sheet), line=rows[sheet.ordinal].line)
            )
    for name, sheets in by_name.items():
        if len(sheets) > 1:
            yield note("handout.namesakes", count=len(sheets), name=name, sheets=sheets[:_MOST_NAMED])


def _named(group: ClassSet, sheets: Iterable[Sheet]) -> Message:
    names = [f"{s.pupil} ({group.code(s)})" if s.pupil else group.code(s) for s in sheets]
    more = len(names) - _MOST_NAMED
    return say(
        "handout.names_and_more" if more > 0 else "handout.names", names=names[:_MOST_NAMED], more=more
    )

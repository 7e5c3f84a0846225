"""--undo: which puzzles the last --redo or --fresh put out, and which it put in their seats.

The note is the setting `undo`. It names records, and holds none: those that were put out are in `retired`.
Whatever else was made, then or since, stays.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bookgen.host.stored import checked
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.frozen import FrozenMap, thaw
from bookgen.model.record import Record
from bookgen.store.manifest import FILE_NAME, Manifest, damaged


@dataclass(frozen=True)
class UndoNote:
    seed: int
    #: Records by `_name`: those that were printed or dropped until then, and those that took their seats.
    printed: frozenset[str]
    dropped: frozenset[str]
    made: frozenset[str]
    #: What the same build made besides.
    added: frozenset[str]
    #: The settings that went with the earlier puzzles.
    settings: dict[str, Any]
    #: Of handouts, the label of the set.
    set: str | None = None


def undo_note(
    before: Manifest, puzzles: Sequence[Record], retired: Sequence[Record], label: str | None
) -> dict[str, Any]:
    now, barred = set(map(_name, puzzles)), {_name(r) for r in retired if r.retired == "replaced"}
    printed = [record for record in before.puzzles if _name(record) not in now]
    dropped = [r for r in before.retired if r.retired != "replaced" and _name(r) in barred]
    seats, known = set(map(_seat, (*printed, *dropped))), set(map(_name, before.puzzles))
    new = [record for record in puzzles if _name(record) not in known]
    made, added = [r for r in new if _seat(r) in seats], [r for r in new if _seat(r) not in seats]
    names = {"printed": printed, "dropped": dropped, "made": made, "added": added}
    return {
        "seed": before.seed,
        **{key: sorted(set(map(_name, records))) for key, records in names.items()},
        "settings": {key: before.settings[key] for key in ("first_number", "sets") if key in before.settings},
        "set": label,
    }


def read_undo_note(manifest: Manifest, folder: Path) -> UndoNote:
    if "undo" not in manifest.settings:
        raise BookgenError(say("build.nothing_to_undo", folder=folder), at="--undo")
    try:
        return checked(UndoNote, thaw(manifest.settings["undo"]))
    except BookgenError as error:
        raise damaged(folder / FILE_NAME, error) from error


def undone(manifest: Manifest, folder: Path) -> Manifest:
    """With the earlier puzzles back. Those that stood in for them are retired, and so are not lost either."""
    note = read_undo_note(manifest, folder)
    back = [replace(record, retired=None) for record in manifest.retired if _name(record) in note.printed]
    out = {_name(r): r for r in (*manifest.puzzles, *manifest.retired) if _name(r) in note.made}
    retired = [
        *(replace(record, placements=(), retired="replaced") for record in out.values()),
        *(
            replace(record, retired="dropped") if _name(record) in note.dropped else record
            for record in manifest.retired
            if _name(record) not in note.printed and _name(record) not in out
        ),
    ]
    # A date that has been withdrawn since stays so.
    idle = set(map(_seat, out.values())) - set(map(_seat, manifest.puzzles))
    retired += [replace(record, retired="dropped") for record in back if _seat(record) in idle]
    puzzles = _seated(manifest.puzzles, [record for record in back if _seat(record) not in idle], note)
    settings = {key: value for key, value in {**manifest.settings, **note.settings}.items() if key != "undo"}
    return replace(
        manifest, seed=note.seed, settings=FrozenMap(settings), puzzles=puzzles, retired=tuple(retired)
    )


def _seated(puzzles: Sequence[Record], back: Sequence[Record], note: UndoNote) -> tuple[Record, ...]:
    """A section may have moved since. Its places go to the earlier puzzles in their earlier order."""
    sections = {_seat(record): record.section for record in puzzles}
    waiting = defaultdict(list)
    for record in sorted(back, key=lambda record: record.number):
        section = sections.get(_seat(record), record.section)
        waiting[section, record.date].append(replace(record, section=section))
    seated = []
    for record in puzzles:
        queue = waiting[record.section, record.date]
        # --fresh sorts a section again, so what it added to one may stand among the replacements.
        if _name(record) in note.added and record.section is not None:
            queue.append(record)
        elif _name(record) not in note.made:
            seated.append(record)
            continue
        seated += queue[:1]
        del queue[:1]
    return (*seated, *(record for queue in waiting.values() for record in queue))


def _name(record: Record) -> str:
    """An id is not enough: a small board's puzzles come round again."""
    return f"{record.puzzle.id} {record.origin.slot} {record.origin.attempt}"


def _seat(record: Record) -> Hashable:
    """What a new puzzle takes over from an old one: a date, a set, or a slot in a book."""
    if record.set is not None:
        return record.set
    return record.date or (record.appendix, record.origin.request, record.origin.slot)

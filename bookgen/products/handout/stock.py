"""Which of a set's puzzles are kept, which are to be made, and which retire."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from bookgen.config.handout import HandoutConfig
from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError
from bookgen.model.record import Record
from bookgen.products.handout.sheet_puzzles import Key, SheetPuzzle
from bookgen.products.job import Job, named_by, next_attempts, retire
from bookgen.products.stages import Tally
from bookgen.puzzles.making.batch import Order
from bookgen.store.class_sets import ClassSet


@dataclass(frozen=True)
class SetStock:
    kept: dict[Key, Record]
    orders: list[Order]
    #: Those of every set.
    retired: list[Record]
    tally: Tally


def key_of(record: Record) -> Key:
    return record.origin.request, str(record.origin.slot)


def take_stock(job: Job[HandoutConfig], group: ClassSet, places: Sequence[SheetPuzzle]) -> SetStock:
    """A puzzle that several sheets share is counted once."""
    earlier = job.earlier
    printed = [record for record in earlier.puzzles if record.set == group.label]
    before = {key_of(record): record for record in printed}
    shelved = [record for record in earlier.retired if record.set == group.label]
    usable = {key_of(record): record for record in shelved if record.retired != "replaced"} | before
    wanted = {place.key: place for place in places}
    replaced = set(usable) if job.options.fresh else set[Key]()
    for which in job.options.redo:
        replaced |= _named(which, job, group, printed, places)
    kept = {key: record for key, record in usable.items() if key in wanted and key not in replaced}
    job.check_not_avoided(kept.values())

    attempts = next_attempts((*shelved, *printed), key_of)
    # By slot and not by row, so that the roster's order does not decide who gives way to a repeat.
    missing = sorted(
        (place for key, place in wanted.items() if key not in kept), key=lambda place: place.slot
    )
    orders = [Order(earlier.seed, p.request, p.slot, attempts[p.key], p.turn) for p in missing]

    retired = [r for r in earlier.retired if r.set != group.label or r.retired == "replaced"]
    retired += [retire(record, replaced=key in replaced) for key, record in usable.items() if key not in kept]
    same = before.keys() & kept.keys()
    numbers = {(place.key, place.number) for place in places}
    renumbered = sum((key, before[key].number) not in numbers for key in same)
    tally = Tally(len(same), len(orders), len(before) - len(same), len(kept) - len(same), renumbered)
    return SetStock(kept, orders, retired, tally)


def _named(
    which: str,
    job: Job[HandoutConfig],
    group: ClassSet,
    printed: Sequence[Record],
    places: Sequence[SheetPuzzle],
) -> set[Key]:
    """The puzzles that a number, an id or a sheet's code stands for."""
    word, flag = which.strip().upper(), f"--redo {which}"
    sheet = group.sheet_called(which)
    if chosen := set(map(key_of, named_by(group.code(sheet) if sheet else which, printed))):
        # A pupil who moves to another level leaves the old puzzles to those who share them.
        own = {place.key for place in places if sheet and place.sheet.ordinal == sheet.ordinal}
        return chosen & own if own else chosen
    for record in job.earlier.puzzles:
        if word in (
            record.puzzle.id,
            (record.sheet or "").rstrip(ascii_lowercase),
            (record.sheet or "").upper(),
        ):
            elsewhere = say(
                "handout.redo_in_set" if record.set else "handout.redo_unlabelled",
                name=group.name,
                label=record.set,
            )
            raise BookgenError(elsewhere, at=flag)
    raise BookgenError(say("handout.redo_unknown", name=group.name), at=flag)

"""Which dates keep their puzzles, get new ones or are withdrawn. The rules are in docs/newspapers.md."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

from bookgen.config.daily import DailyConfig, Wanted
from bookgen.config.dates import Span, parse_span
from bookgen.figures import stand_in
from bookgen.model import limits
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.record import Origin, Record
from bookgen.products.daily.issues import Issues, date_of, issues_of, some_dates
from bookgen.products.job import Job, Tally, retire
from bookgen.store.manifest import FILE_NAME, damaged

_DAY = timedelta(1)


@dataclass(frozen=True)
class Stock:
    """A number names one record, where an id may name two: a small board's puzzles can come round again."""

    #: Every date's puzzles in order, with a stand-in for each that is still to be made.
    records: tuple[Record, ...]
    #: The numbers of the stand-ins, each with the setting that asks for it.
    missing: dict[int, str]
    retired: tuple[Record, ...]
    #: The value of `first_number` that last took effect.
    first_number: int
    tally: Tally
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _DayPuzzle:
    day: date
    index: int
    #: The stored puzzle in this place, and what is asked for unless that is kept.
    stored: Record | None
    wanted: Wanted | None


def take_stock(job: Job[DailyConfig], run: Span) -> Stock:
    config, earlier = job.config, job.earlier
    stored = [*earlier.puzzles, *(record for record in earlier.retired if record.retired != "replaced")]
    _check_stored(job, stored)
    # Only a run that includes a withdrawn date brings it back: tidying an old skip list must change nothing.
    out = config.skipped | {date_of(r) for r in stored if r.retired and not run.holds(date_of(r))}
    known = issues_of(record for record in stored if record.date not in out)
    withdrawn = [record for record in stored if record.date in out]
    new = [day for day in _scheduled(config, run) if day not in known]
    _check_no_gap(config, run, known, new)

    places = list(_places(job, run, known, new))
    made = sum(place.wanted is not None for place in places)
    if made > limits.PUZZLES:
        raise SettingError(
            "week", f"{made:,} puzzles are over the limit of {limits.PUZZLES:,}. Shorten the run."
        )
    numbers, first_number = _number(job, run, places, {record.number for record in withdrawn})
    kept = {place.stored.number: place.stored for place in places if place.stored and not place.wanted}
    job.check_not_avoided(kept.values())
    still = sum(record.number in kept for record in earlier.puzzles)
    pairs = list(zip(places, numbers, strict=True))
    moved = sum(place.stored is not None and place.stored.number != number for place, number in pairs)
    tally = Tally(still, made, len(earlier.puzzles) - still, len(kept) - still, moved)

    attempts = _next_attempts(job)
    retired = (
        *(retire(r, replaced=r.date not in out) for r in stored if r.number not in kept),
        *(record for record in earlier.retired if record.retired == "replaced"),
    )
    return Stock(
        tuple(_record(place, number, attempts) for place, number in pairs),
        {number: place.wanted.key for place, number in pairs if place.wanted},
        retired,
        first_number,
        tally,
        (
            *_kept_notes(config, run, known, places),
            *_number_notes(config, pairs, first_number),
            *_skip_notes(job, withdrawn),
        ),
    )


def _check_stored(job: Job[DailyConfig], stored: Sequence[Record]) -> None:
    uses = Counter(record.number for record in stored)
    for record in stored:
        request, puzzle = record.origin.request, record.puzzle
        faults = {
            "has no date": record.date is None,
            "is there twice": uses[record.number] > 1,
            "does not match its request": (request.kind, request.size) != (puzzle.kind, puzzle.size),
        }
        for fault in filter(faults.get, faults):
            raise damaged(job.folder / FILE_NAME, BookgenError(f"puzzle {record.number} {fault}"))


def _scheduled(config: DailyConfig, span: Span) -> list[date]:
    return [day for day in span.days() if config.wanted(day) and day not in config.skipped]


def _check_no_gap(config: DailyConfig, run: Span, known: Issues, new: Sequence[date]) -> None:
    """Across a gap an issue would carry the solution of a puzzle that was not the last one printed."""
    if not new:
        return
    before = max((day for day in known if day < new[0]), default=None)
    after = min((day for day in known if day > new[-1]), default=None)
    gaps = [Span(before + _DAY, run.first - _DAY)] if before else []
    gaps += [Span(run.last + _DAY, after - _DAY)] if after else []
    for gap in gaps:
        if missed := _scheduled(config, gap):
            whole = Span(min(missed[0], run.first), max(missed[-1], run.last))
            raise BookgenError(
                f"this folder has no issue for {some_dates(missed)}, between this run and the stored dates, "
                f"so one would carry the wrong solution. Build with --dates {whole}; or, if no puzzle "
                f"appears on those days, add {Span(missed[0], missed[-1])} to skip:."
            )


def _places(job: Job[DailyConfig], run: Span, known: Issues, new: Sequence[date]) -> Iterator[_DayPuzzle]:
    days, numbers = _to_redo(job.options.redo, known)
    days.update(day for day in known if job.options.fresh and run.holds(day))
    for day in sorted([*known, *new]):
        records = known[day].records if day in known else ()
        wanted = job.config.wanted(day)
        whole = day in days or not records
        # Where the config has no request for just this place any more, it gets the like of what it had.
        if not wanted or (len(wanted) != len(records) and not whole):
            wanted = tuple(Wanted(record.origin.request, record.symbols, "week") for record in records)
        for index, each in enumerate(wanted):
            record = records[index] if index < len(records) else None
            yield _DayPuzzle(
                day, index, record, each if whole or (record and record.number in numbers) else None
            )


def _to_redo(names: Sequence[str], known: Issues) -> tuple[set[date], set[int]]:
    """The dates, and the numbers of the single puzzles, that --redo names."""
    days: set[date] = set()
    numbers: set[int] = set()
    records = [record for issue in known.values() for record in issue.records]
    way_out = "Give a printed number, a date like 2027-01-31, or an id from puzzles.json."
    for which in names:
        name = which.strip().upper()
        named = [r.number for r in records if name == r.puzzle.id or name == str(r.number).zfill(len(name))]
        if len(named) > 1:
            raise BookgenError(
                f"--redo {which}: puzzles {named[0]} and {named[1]} share this id. Give a number."
            )
        numbers.update(named)
        if named:
            continue
        # A mistyped number must not be taken for a year, and a mistyped date must not replace a month.
        is_word = name.isalnum() and not (name.isdecimal() and len(name) == len("YYYYMMDD"))
        try:
            span = None if is_word else parse_span(which)
        except ValueError as error:
            raise BookgenError(f"--redo {which}: {error}") from None
        if span and span.first < span.last:
            raise BookgenError(f"--redo {which}: this is more than one date. Use --fresh --dates {span}.")
        if span is None or span.first not in known:
            raise BookgenError(f"--redo {which}: this folder has no such puzzle. {way_out}")
        days.add(span.first)
    return days, numbers


def _number(
    job: Job[DailyConfig], run: Span, places: Sequence[_DayPuzzle], held: set[int]
) -> tuple[list[int], int]:
    """Each place's number, and the first number in force. A withdrawn date's numbers stay `held` for it."""
    first = job.config.first_number
    in_force = job.earlier.settings.get("first_number", first)

    def run_on(given: list[int | None], least: int) -> list[int]:
        start = max([first, least, *(number + 1 for number in given if number is not None)])
        free = (number for number in count(start) if number not in held)
        return [next(free) if number is None else number for number in given]

    given = [place.stored.number if place.stored else None for place in places]
    numbers = run_on(given, max(held, default=-1) + 1)
    # With --fresh and no later date, nothing holds the run's old numbers in place.
    at_end = job.options.fresh and all(place.day <= run.last for place in places)
    own = [number for place, number in zip(places, numbers, strict=True) if run.holds(place.day)]
    if at_end and (own != sorted(own) or first != in_force):
        given[len(given) - len(own) :] = [None] * len(own)
        numbers = run_on(given, 0)
    took_effect = any(old is None and number == first for old, number in zip(given, numbers, strict=True))
    return numbers, first if took_effect or type(in_force) is not int else in_force


def _next_attempts(job: Job[DailyConfig]) -> dict[int | str, int]:
    origins = (record.origin for record in (*job.earlier.puzzles, *job.earlier.retired))
    return {origin.slot: origin.attempt + 1 for origin in sorted(origins, key=lambda origin: origin.attempt)}


def _record(place: _DayPuzzle, number: int, attempts: dict[int | str, int]) -> Record:
    if place.wanted is None:
        assert place.stored
        return replace(place.stored, retired=None)
    request, symbols, _ = place.wanted
    slot = f"{place.day}/{place.index + 1}" if place.index else str(place.day)
    origin = Origin(request, slot, attempts.get(slot, 0))
    return Record(stand_in(request), origin, number, symbols=symbols, date=place.day)


def _kept_notes(config: DailyConfig, run: Span, known: Issues, places: Sequence[_DayPuzzle]) -> Iterator[str]:
    """Symbols are kept with their puzzle: the next issue's solution must be in those that were printed."""
    kept = {place.day for place in places if not place.wanted and run.holds(place.day)}
    differing = [
        day
        for day in sorted(kept)
        if [(record.origin.request, record.symbols) for record in known[day].records]
        != [(wanted.request, wanted.symbols) for wanted in config.wanted(day)]
    ]
    if differing:
        yield (
            f"Kept as issued, though the config now asks otherwise: {some_dates(differing)}. "
            "--redo DATE replaces a date's puzzles, and skip: withdraws it."
        )


def _number_notes(
    config: DailyConfig, pairs: Sequence[tuple[_DayPuzzle, int]], in_force: int
) -> Iterator[str]:
    if config.first_number != in_force and "first_number" in config.model_fields_set:
        yield (
            f"warning: first_number: {config.first_number} had no effect. Stored dates keep their numbers, "
            "and new ones run on from the highest. --fresh over all stored dates numbers them again."
        )
    latest = max((place.day for place, _ in pairs if place.stored), default=date.min)
    last_stored = max((number for place, number in pairs if place.day == latest), default=0)
    late = {place.day for place, n in pairs if not place.stored and place.day < latest and n > last_stored}
    if late:
        yield f"warning: numbered out of order, as later dates keep theirs: {some_dates(sorted(late))}."


def _skip_notes(job: Job[DailyConfig], withdrawn: Sequence[Record]) -> Iterator[str]:
    unlisted = sorted({date_of(record) for record in withdrawn} - job.config.skipped)
    if unlisted:
        yield f"No longer in skip, but withdrawn until a run includes it: {some_dates(unlisted)}."


def withdrawn_dates(stock: Stock) -> list[date]:
    return sorted({date_of(record) for record in stock.retired if record.retired == "dropped"})

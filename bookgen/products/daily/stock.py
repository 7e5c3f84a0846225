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
from bookgen.model.diagnostics import Diagnostic, note, say, warning
from bookgen.model.errors import BookgenError, SettingError
from bookgen.model.record import Origin, Record
from bookgen.products.daily.issues import RecordsByDate, by_date, date_of, some_dates
from bookgen.products.daily.sent import check_none_unbuilt, closed_until
from bookgen.products.job import Job, named_by, next_attempts, retire
from bookgen.products.stages import Tally
from bookgen.store.manifest import FILE_NAME, damaged

_DAY = timedelta(1)


@dataclass(frozen=True)
class DailyStock:
    """A number names one record, where an id may name two: a small board's puzzles can come round again."""

    #: Every date's puzzles in order, with a stand-in for each that is still to be made.
    records: tuple[Record, ...]
    #: The numbers of the stand-ins, each with the setting that asks for it.
    missing: dict[int, str]
    retired: tuple[Record, ...]
    #: The value of `first_number` that last took effect.
    first_number: int
    tally: Tally
    notes: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class _DayPuzzle:
    day: date
    index: int
    #: The stored puzzle in this place, and what is asked for unless that is kept.
    stored: Record | None
    wanted: Wanted | None


def take_stock(job: Job[DailyConfig], run: Span) -> DailyStock:
    config, earlier = job.config, job.earlier
    stored = [*earlier.puzzles, *(record for record in earlier.retired if record.retired != "replaced")]
    _check_stored(job, stored)
    # Only a run that includes a withdrawn date brings it back: tidying an old skip list must change nothing.
    closed, dropped = closed_until(job), {date_of(record) for record in stored if record.retired}
    out = config.skipped | {day for day in dropped if not run.holds(day) or day <= closed}
    known = by_date(record for record in stored if record.date not in out)
    withdrawn = [record for record in stored if record.date in out]
    unbuilt = [day for day in _scheduled(config, run) if day not in known and day not in out]
    new, passed = [day for day in unbuilt if day > closed], [day for day in unbuilt if day <= closed]
    check_none_unbuilt(job, passed)
    _check_no_gap(job, run, known, new)

    places = list(_places(job, run, known, new))
    made = sum(place.wanted is not None for place in places)
    if made > limits.PUZZLES:
        raise SettingError("week", say("daily.too_many", made=made, most=limits.PUZZLES))
    numbers, first_number = _number(job, run, places, {record.number for record in withdrawn})
    kept = {place.stored.number: place.stored for place in places if place.stored and not place.wanted}
    job.check_not_avoided(kept.values())
    still = sum(record.number in kept for record in earlier.puzzles)
    pairs = list(zip(places, numbers, strict=True))
    moved = sum(place.stored is not None and place.stored.number != number for place, number in pairs)
    tally = Tally(still, made, len(earlier.puzzles) - still, len(kept) - still, moved)

    attempts = next_attempts((*earlier.puzzles, *earlier.retired), lambda record: record.origin.slot)
    retired = (
        *(retire(r, replaced=r.date not in out) for r in stored if r.number not in kept),
        *(record for record in earlier.retired if record.retired == "replaced"),
    )
    return DailyStock(
        tuple(_record(place, number, attempts) for place, number in pairs),
        {number: place.wanted.key for place, number in pairs if place.wanted},
        retired,
        first_number,
        tally,
        (
            *_kept_notes(config, run, known, places),
            *_number_notes(config, pairs, first_number),
            *_skip_notes(job, withdrawn),
            *([warning("newsroom.passed_over", about="sent", days=some_dates(passed))] if passed else []),
        ),
    )


def _check_stored(job: Job[DailyConfig], stored: Sequence[Record]) -> None:
    uses, path = Counter(record.number for record in stored), job.folder / FILE_NAME
    for record in stored:
        request, puzzle = record.origin.request, record.puzzle
        if record.date is None:
            raise damaged(path, say("daily.undated", number=record.number))
        if uses[record.number] > 1 and job.options.undo:
            raise BookgenError(say("daily.undo_numbers", number=record.number), at="--undo")
        if uses[record.number] > 1:
            raise damaged(path, say("daily.twice", number=record.number))
        if (request.kind, request.size) != (puzzle.kind, puzzle.size):
            raise damaged(path, say("daily.not_as_asked", number=record.number))


def _scheduled(config: DailyConfig, span: Span) -> list[date]:
    return [day for day in span.days() if config.wanted(day) and day not in config.skipped]


def _check_no_gap(job: Job[DailyConfig], run: Span, known: RecordsByDate, new: Sequence[date]) -> None:
    """Across a gap an issue would carry the solution of a puzzle that was not the last one printed."""
    if not new:
        return
    before = max((day for day in known if day < new[0]), default=None)
    after = min((day for day in known if day > new[-1]), default=None)
    gaps = [Span(before + _DAY, run.first - _DAY)] if before else []
    gaps += [Span(run.last + _DAY, after - _DAY)] if after else []
    for gap in gaps:
        if missed := _scheduled(job.config, gap):
            whole = Span(min(missed[0], run.first), max(missed[-1], run.last))
            raise BookgenError(
                say("daily.gap", days=some_dates(missed), whole=whole, missed=Span(missed[0], missed[-1]))
            )


def _places(
    job: Job[DailyConfig], run: Span, known: RecordsByDate, new: Sequence[date]
) -> Iterator[_DayPuzzle]:
    days, numbers = _to_redo(job.options.redo, known)
    days.update(day for day in known if job.options.fresh and run.holds(day))
    for day in sorted([*known, *new]):
        records = known.get(day, ())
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


def _to_redo(names: Sequence[str], known: RecordsByDate) -> tuple[set[date], set[int]]:
    """The dates, and the numbers of the single puzzles, that --redo names."""
    days: set[date] = set()
    numbers: set[int] = set()
    records = [record for own in known.values() for record in own]
    for which in names:
        name, flag = which.strip(), f"--redo {which}"
        named = [record.number for record in named_by(which, records)]
        if len(named) > 1:
            raise BookgenError(say("daily.redo_shared_id", one=named[0], other=named[1]), at=flag)
        numbers.update(named)
        if named:
            continue
        # A mistyped number must not be taken for a year, and a mistyped date must not replace a month.
        is_word = name.isalnum() and not (name.isdecimal() and len(name) == len("YYYYMMDD"))
        try:
            span = None if is_word else parse_span(which)
        except ValueError as error:
            raise BookgenError(error.args[0], at=flag) from None
        if span and span.first < span.last:
            raise BookgenError(say("daily.redo_span", span=span), at=flag)
        if span is None or span.first not in known:
            raise BookgenError(say("daily.redo_unknown"), at=flag)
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


def _record(place: _DayPuzzle, number: int, attempts: Counter[int | str]) -> Record:
    if place.wanted is None:
        assert place.stored
        return replace(place.stored, retired=None)
    request, symbols, _ = place.wanted
    slot = f"{place.day}/{place.index + 1}" if place.index else str(place.day)
    origin = Origin(request, slot, attempts[slot])
    return Record(stand_in(request), origin, number, symbols=symbols, date=place.day)


def _kept_notes(
    config: DailyConfig, run: Span, known: RecordsByDate, places: Sequence[_DayPuzzle]
) -> Iterator[Diagnostic]:
    """Symbols are kept with their puzzle: the next issue's solution must be in those that were printed."""
    kept = {place.day for place in places if not place.wanted and run.holds(place.day)}
    differing = [
        day
        for day in sorted(kept)
        if [(record.origin.request, record.symbols) for record in known[day]]
        != [(wanted.request, wanted.symbols) for wanted in config.wanted(day)]
    ]
    if differing:
        yield note("daily.kept", days=some_dates(differing))


def _number_notes(
    config: DailyConfig, pairs: Sequence[tuple[_DayPuzzle, int]], in_force: int
) -> Iterator[Diagnostic]:
    if config.first_number != in_force and "first_number" in config.model_fields_set:
        yield warning("daily.first_number_unused", about="first_number", first_number=config.first_number)
    latest = max((place.day for place, _ in pairs if place.stored), default=date.min)
    last_stored = max((number for place, number in pairs if place.day == latest), default=0)
    late = {place.day for place, n in pairs if not place.stored and place.day < latest and n > last_stored}
    if late:
        yield warning("daily.out_of_order", about="week", days=some_dates(sorted(late)))


def _skip_notes(job: Job[DailyConfig], withdrawn: Sequence[Record]) -> Iterator[Diagnostic]:
    unlisted = sorted({date_of(record) for record in withdrawn} - job.config.skipped)
    if sent := [day for day in unlisted if day <= closed_until(job)]:
        yield note("newsroom.withdrawn_and_sent", days=some_dates(sent))
    if unsent := unlisted[len(sent) :]:
        yield note("daily.still_withdrawn", days=some_dates(unsent))


def withdrawn_dates(stock: DailyStock) -> list[date]:
    return sorted({date_of(record) for record in stock.retired if record.retired == "dropped"})

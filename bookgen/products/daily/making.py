"""New puzzles for the stand-ins, and old ones where a small board has none left."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bookgen.config.daily import DailyConfig
from bookgen.figures import stand_in
from bookgen.model.diagnostics import Diagnostic, Message, say, warning
from bookgen.model.errors import SettingError
from bookgen.model.frozen import FrozenMap
from bookgen.model.progress import Progress
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.products.daily.issues import Issue, by_date, date_of, some_dates
from bookgen.products.daily.stock import DailyStock
from bookgen.products.job import Job
from bookgen.puzzles.making.batch import Order
from bookgen.puzzles.making.twins import Twins

#: The key in a record's origin for the date on which a reused puzzle first appeared.
REUSED = "reused"


def make_missing(
    job: Job[DailyConfig], stock: DailyStock, issues: Iterable[Issue], progress: Progress
) -> tuple[list[Record], list[Diagnostic]]:
    """Every date's puzzles, and what the editor must be told of them. `issues` are those of all papers."""
    missing = {record.origin.slot: record for record in stock.records if record.number in stock.missing}
    exhausted: set[int] = set()

    def put_off(order: Order) -> Puzzle:
        """The oldest puzzle may be one of this very run, so it is chosen when all others are made."""
        exhausted.add(missing[order.slot].number)
        return stand_in(order.request)

    orders = [_order(job.earlier.seed, record) for record in missing.values()]
    twins = _twins(stock, issues)
    made = job.make(
        orders,
        lambda order: stock.missing[missing[order.slot].number],
        progress,
        accept=lambda order, puzzle: twins.offer(missing[order.slot].number, puzzle),
        on_exhausted=put_off,
    )
    records = {record.number: record for record in stock.records}
    for place, record in zip(missing.values(), made, strict=True):
        records[place.number] = replace(place, puzzle=record.puzzle, origin=record.origin)
    reused = _reuse(stock, list(records.values()), exhausted, twins) if exhausted else []
    records |= {record.number: record for record in reused}
    notes = _warnings(reused)
    if days := sorted({date_of(records[number]) for number in twins.unavoidable}):
        notes.append(warning("twins.days", about="week", days=some_dates(days)))
    return list(records.values()), notes


def _twins(stock: DailyStock, issues: Iterable[Issue]) -> Twins[int]:
    """By number. An issue's puzzles stand beside one another, and beside the solutions that it carries."""
    beside: dict[int, set[int]] = defaultdict(set)
    for issue in issues:
        for record in issue.records:
            for other in (*issue.records, *issue.solved):
                beside[record.number].add(other.number)
                beside[other.number].add(record.number)
    made = {record.number: record.puzzle for record in stock.records if record.number not in stock.missing}
    return Twins(beside.__getitem__, made)


def _order(seed: int, record: Record) -> Order:
    """The turn follows from the date alone, so that it is the same however the year is split into runs."""
    origin = record.origin
    return Order(seed, origin.request, origin.slot, origin.attempt, date_of(record).toordinal())


def _reuse(
    stock: DailyStock, records: Sequence[Record], exhausted: set[int], twins: Twins[int]
) -> list[Record]:
    """For each exhausted place, the puzzle of its request that readers have gone longest without."""
    turns = {day: turn for turn, day in enumerate(by_date(records))}
    replaced = {record.puzzle.id for record in stock.retired if record.retired == "replaced"}
    pools: dict[Request, dict[str, Record]] = defaultdict(dict)
    uses: dict[str, list[int]] = defaultdict(list)
    for record in records:
        if record.number not in exhausted and record.puzzle.id not in replaced:
            pools[record.origin.request].setdefault(record.puzzle.id, record)
            uses[record.puzzle.id].append(turns[date_of(record)])
    reused = []
    for record in (record for record in records if record.number in exhausted):
        pool, turn = pools[record.origin.request], turns[date_of(record)]
        rests = {id: min(abs(turn - use) for use in uses[id]) for id in pool}
        if max(rests.values(), default=0) < 2:  # it would stand beside its own solution
            raise SettingError(
                stock.missing[record.number], say("daily.run_out", name=_name(record), date=record.date)
            )
        rested = [id for id in pool if rests[id] >= 2]
        apart = [id for id in rested if not twins.has_twin(record.number, pool[id].puzzle)]
        oldest = pool[max(apart or rested, key=rests.__getitem__)]
        twins.put(record.number, oldest.puzzle)
        uses[oldest.puzzle.id].append(turn)
        origin = replace(record.origin, other=FrozenMap({REUSED: str(oldest.date)}))
        reused.append(replace(record, puzzle=oldest.puzzle, origin=origin))
    return reused


def _name(record: Record) -> Message:
    puzzle = record.puzzle
    return say("daily.puzzles_of", level=puzzle.level, kind=puzzle.kind, size=puzzle.size)


def _warnings(reused: Sequence[Record]) -> list[Diagnostic]:
    by_name = defaultdict(list)
    for record in reused:
        by_name[_name(record)].append(record)
    return [
        warning(
            "daily.reused",
            about="week",
            name=name,
            days=some_dates(sorted({date_of(record) for record in records})),
            date=records[0].date,
            first=records[0].origin.other[REUSED],
        )
        for name, records in by_name.items()
    ]

"""Makes a set's puzzles equally hard, and reuses the oldest where a small board runs out.

The puzzles in one place on the sheets have one level, and an effort within TOLERANCE of a target. The target
is the middle one of a few trial puzzles that are never printed, so it does not depend on who is in the class.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import filterfalse
from statistics import median_low

from bookgen.config.handout import HandoutConfig
from bookgen.host.workers import map_in_order
from bookgen.model.diagnostics import Diagnostic, Message, say, warning
from bookgen.model.errors import SettingError
from bookgen.model.progress import Progress, steps
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.products.handout.sheet_puzzles import Key, SheetPuzzle, board_of
from bookgen.products.handout.stock import SetStock
from bookgen.products.job import Job
from bookgen.puzzles.making.batch import Order, OrderError, make_puzzle
from bookgen.puzzles.making.twins import Twins
from bookgen.store.class_sets import ClassSet

TOLERANCE = 0.1
_TRIALS = 9
#: After this many new puzzles in a row that miss the target, none is taken to be left that meets it.
_MISSES = 400

#: A request and a turn: the same place on every sheet of one level.
Turn = tuple[Request, int]


@dataclass(frozen=True)
class Made:
    records: dict[Key, Record]
    efforts: dict[Turn, float]
    reused: list[str]
    notes: list[Diagnostic]


class _RanOutError(Exception):
    def __init__(self, order: Order) -> None:
        self.position = order.request, order.turn


@dataclass
class _Judge:
    """Accepts the puzzles that are near their target and have no twin on their sheet, and keeps them: a
    batch may be cut short."""

    efforts: dict[Turn, float]
    twins: Twins[Key]
    made: dict[Key, Record] = field(default_factory=dict)
    misses: Counter[Key] = field(default_factory=Counter)

    def is_near(self, order: Order, puzzle: Puzzle) -> bool:
        target = self.efforts.get((order.request, order.turn))
        return target is None or _is_near(puzzle, target)

    def accept(self, order: Order, puzzle: Puzzle) -> bool:
        if self.is_near(order, puzzle):
            if not self.twins.offer(_key(order), puzzle):
                return False
            self.made[_key(order)] = Record(puzzle, Origin(order.request, order.slot, order.attempt))
            return True
        self.misses[_key(order)] += 1
        if self.misses[_key(order)] == _MISSES:
            raise _RanOutError(order)
        return False


def _is_near(puzzle: Puzzle, target: float) -> bool:
    return abs(puzzle.effort - target) <= TOLERANCE * target


def _key(order: Order) -> Key:
    return order.request, str(order.slot)


def _stop(order: Order) -> Puzzle:
    raise _RanOutError(order)


def _twins(by_sheet: Sequence[Sequence[SheetPuzzle]], stock: SetStock) -> Twins[Key]:
    beside: dict[Key, set[Key]] = defaultdict(set)
    for sheet in by_sheet:
        for place in sheet:
            beside[place.key].update(other.key for other in sheet)
    return Twins(beside.__getitem__, {key: record.puzzle for key, record in stock.kept.items()})


def make_missing(
    job: Job[HandoutConfig],
    group: ClassSet,
    by_sheet: Sequence[Sequence[SheetPuzzle]],
    stock: SetStock,
    progress: Progress,
) -> Made:
    """A record for every place."""
    judge = _Judge(
        {} if group.same_for_all else _targets(job, group, stock.orders, progress), _twins(by_sheet, stock)
    )
    waiting = stock.orders
    while waiting:
        try:
            job.make(
                waiting,
                lambda order: "puzzles",
                progress,
                list(judge.made.values()),
                accept=judge.accept,
                on_exhausted=_stop,
            )
            break
        except _RanOutError as error:
            # It takes hundreds of tries to find that a position has run out: once is enough.
            waiting = [
                o for o in waiting if _key(o) not in judge.made and (o.request, o.turn) != error.position
            ]
    records = stock.kept | judge.made
    short = [order for order in stock.orders if _key(order) not in records]
    notes = list(_reuse(job, stock, judge, short, records)) if short else []
    for request in dict.fromkeys(request for request, _ in judge.twins.unavoidable):
        notes.append(warning("twins.sheet", about="puzzles", what=_what(request)))
    moved = (turn[0] for turn, effort in judge.efforts.items() if group.efforts.get(turn, effort) != effort)
    notes += (warning("handout.other_effort", about="puzzles", what=_what(r)) for r in dict.fromkeys(moved))
    return Made(records, judge.efforts, [records[_key(order)].puzzle.id for order in short], notes)


def _targets(
    job: Job[HandoutConfig], group: ClassSet, orders: Sequence[Order], progress: Progress
) -> dict[Turn, float]:
    """Another release may have made a level quicker or slower. A stored target that no trial comes near any
    more gives way to the nearest trial: no new puzzle might ever meet it."""
    stored, seed = group.efforts, job.earlier.seed

    def trials(position: Turn) -> list[Order]:
        request, turn = position
        return [Order(seed, request, f"{group.label}/trial/{turn}", n, turn) for n in range(_TRIALS)]

    def stands(position: Turn) -> bool:
        tried = map(make_puzzle, steps(trials(position), "make", progress))
        return position in stored and any(_is_near(puzzle, stored[position]) for puzzle in tried)

    try:
        positions = sorted(filterfalse(stands, dict.fromkeys((o.request, o.turn) for o in orders)), key=repr)
        every = [order for position in positions for order in trials(position)]
        with closing(map_in_order(make_puzzle, every, job.options.jobs)) as puzzles:
            found = [next(puzzles).effort for _ in steps(every, "make", progress)]
    except OrderError as error:
        raise SettingError("puzzles", error.message) from error
    targets = dict(stored)
    for index, position in enumerate(positions):
        own = found[index * _TRIALS : (index + 1) * _TRIALS]
        wanted = stored.get(position, median_low(own))
        targets[position] = min((abs(effort - wanted), effort) for effort in own)[1]
    return targets


def _reuse(
    job: Job[HandoutConfig],
    stock: SetStock,
    judge: _Judge,
    short: Sequence[Order],
    records: dict[Key, Record],
) -> Iterator[Diagnostic]:
    """Adds to `records` the puzzle that was last printed longest ago, for each order in `short`. One that
    is already in this set comes last of all, and before that one that the pupil has had."""
    stored = [*stock.retired, *job.earlier.puzzles, *judge.made.values()]
    banned = {record.puzzle.id for record in stock.retired if record.retired == "replaced"}
    age = {record.puzzle.id: index for index, record in enumerate(stored)}
    had = {(_owner(record.origin.slot), record.puzzle.id) for record in stored}
    pools: dict[Request, dict[str, Puzzle]] = {order.request: {} for order in short}
    for puzzle, request in ((record.puzzle, record.origin.request) for record in stored):
        if request in pools and puzzle.id not in banned and job.avoided.seen.clash(puzzle) is None:
            pools[request][puzzle.id] = puzzle
    uses = Counter(record.puzzle.id for record in records.values())
    on_sheet = {(_owner(slot), record.puzzle.id) for (_, slot), record in records.items()}
    shared: Counter[Request] = Counter()
    for order in short:
        owner = _owner(order.slot)
        pool = [
            p
            for p in pools[order.request].values()
            if judge.is_near(order, p) and (owner, p.id) not in on_sheet
        ]
        if not pool:
            raise SettingError("puzzles", say("handout.run_out", what=_what(order.request)))
        pool = [p for p in pool if not judge.twins.has_twin(_key(order), p)] or pool
        puzzle = min(pool, key=lambda p: (uses[p.id], (owner, p.id) in had, age[p.id]))
        judge.twins.put(_key(order), puzzle)
        shared[order.request] += uses[puzzle.id] > 0
        uses[puzzle.id] += 1
        on_sheet.add((owner, puzzle.id))
        records[_key(order)] = Record(puzzle, Origin(order.request, order.slot, order.attempt))
    for request, amount in Counter(order.request for order in short).items():
        twice = say("handout.shared", count=shared[request]) if shared[request] else None
        yield warning("handout.reused", about="puzzles", what=_what(request), count=amount, shared=twice)


def _owner(slot: int | str) -> str:
    return str(slot).rpartition("/")[0].rpartition("/")[2]


def _what(request: Request) -> Message:
    level, board = request.level, board_of(request)
    return say("handout.level_puzzles_of" if level else "handout.puzzles_of", level=level, board=board)

"""Making many puzzles: each proved, none repeated, and the same however many workers share the job."""

import json
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from random import Random

from bookgen.host.workers import map_in_order
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import BookgenError
from bookgen.model.puzzle import Puzzle
from bookgen.model.request import Request
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.making.repeats import Seen

#: After this many repeats for one order, the board is taken to have no new puzzle left.
_REPEATS = 200
_REFUSALS = 500


@dataclass(frozen=True)
class Order:
    """A puzzle is a pure function of these."""

    seed: int
    request: Request
    #: Its place within its request, its date, or its set and sheet.
    slot: int | str
    #: Raised by a repeat or a redo.
    attempt: int = 0
    #: Spreads a section over its band. The caller derives it from the slot.
    turn: int = 0


class OrderError(BookgenError):
    """An order could not be met. The caller knows where its request was written."""

    def __init__(self, order: Order, message: Message) -> None:
        super().__init__(message)
        self.order = order


class ExhaustedError(OrderError):
    """A small board has no new puzzle left for this request."""


def make_puzzle(order: Order) -> Puzzle:
    """The order's puzzle, proved by a second method to have exactly its solution."""
    try:
        kind = kind_named(order.request.kind)
        request = kind.normalise(order.request)
        # Seeding with text goes through SHA-512, not through Python's hash.
        rng = Random(json.dumps([order.seed, request.to_json(), order.slot, order.attempt], sort_keys=True))
        puzzle = kind.make(request, rng, order.turn)
        proved = kind.prove(puzzle) == [puzzle.solution]
    except BookgenError as error:
        raise OrderError(order, error.message) from error
    if not proved:
        raise OrderError(order, say("puzzles.failed_proof", kind=kind.name, seed=order.seed))
    return puzzle


def make_all(
    orders: Iterable[Order],
    seen: Seen,
    *,
    jobs: int | None = None,
    on_made: Callable[[], None] | None = None,
    accept: Callable[[Order, Puzzle], bool] | None = None,
    on_exhausted: Callable[[Order], Puzzle] | None = None,
) -> list[tuple[Order, Puzzle]]:
    """A puzzle for each order, in the order given, with the attempt that made it. Each is added to `seen`.

    Workers only make first attempts. Repeats are settled here, one order after another, so the result
    cannot depend on which worker finished first.
    """
    orders = list(orders)
    made = []
    with closing(map_in_order(make_puzzle, orders, jobs)) as puzzles:
        for order, puzzle in zip(orders, puzzles, strict=True):
            try:
                made.append(_first_new(order, puzzle, seen, accept))
            except ExhaustedError:
                if on_exhausted is None:
                    raise
                made.append((order, on_exhausted(order)))
            if on_made:
                on_made()
    return made


def _first_new(
    first: Order, puzzle: Puzzle, seen: Seen, accept: Callable[[Order, Puzzle], bool] | None
) -> tuple[Order, Puzzle]:
    """The first attempt, from this one on, that is new and accepted."""
    order, repeats, refusals = first, 0, 0
    while repeats < _REPEATS and refusals < _REFUSALS:
        if seen.clash(puzzle) is not None:
            repeats += 1
        elif accept and not accept(order, puzzle):
            refusals += 1
        else:
            seen.add(puzzle)
            return order, puzzle
        order = replace(order, attempt=order.attempt + 1)
        puzzle = make_puzzle(order)
    level, kind, size = puzzle.level, puzzle.kind, puzzle.size
    if repeats == _REPEATS:
        raise ExhaustedError(first, say("puzzles.run_out", level=level, kind=kind, size=size))
    raise OrderError(first, say("puzzles.none_matched", tries=refusals, level=level, kind=kind, size=size))

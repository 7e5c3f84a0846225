"""Which puzzles a book keeps, makes and drops. The rules are in docs/manifest.md."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice, permutations

from bookgen.config.book import BookConfig
from bookgen.model.diagnostics import Diagnostic, say, warning
from bookgen.model.errors import BookgenError
from bookgen.model.progress import Progress
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.products.book.sections import PlannedSection, RecordOrOrder, section_titles, wanted_sections
from bookgen.products.job import Job, named_by, next_attempts, retire
from bookgen.products.stages import Tally
from bookgen.puzzles.making.batch import Order
from bookgen.puzzles.making.twins import Twins


@dataclass(frozen=True)
class BookStock:
    sections: tuple[PlannedSection, ...]
    retired: tuple[Record, ...]
    tally: Tally
    notes: tuple[Diagnostic, ...]


def take_stock(job: Job[BookConfig]) -> BookStock:
    """The book's sections, filled with stored and imported puzzles, and with orders for new ones."""
    earlier = job.earlier
    replaced = _replaced(job)
    sections, notes = _number(_StoredPuzzles(job, replaced).fill(wanted_sections(job)))
    records = [
        (section.appendix, number, puzzle)
        for section in sections
        for number, puzzle in zip(section.numbers, section.puzzles, strict=True)
        if isinstance(puzzle, Record)
    ]
    job.check_not_avoided(record for _, _, record in records)
    before = {record.puzzle.id: (record.appendix, record.number) for record in earlier.puzzles}
    after = {record.puzzle.id: (appendix, number) for appendix, number, record in records}
    kept = before.keys() & after.keys()
    tally = Tally(
        kept=len(kept),
        made=sum(len(section.puzzles) for section in sections) - len(records),
        dropped=len(before) - len(kept),
        added=len(after) - len(kept),
        renumbered=sum(before[id] != after[id] for id in kept),
    )
    # The newly dropped go first: they stood before the ones that an earlier, higher count left over.
    retired = tuple(
        retire(record, replaced=record.puzzle.id in replaced or record.retired == "replaced")
        for record in (*earlier.puzzles, *earlier.retired)
        if record.puzzle.id not in after
    )
    return BookStock(sections, retired, tally, notes)


def make_missing(job: Job[BookConfig], stock: BookStock, progress: Progress) -> BookStock:
    """The same, with a record in place of every order."""
    pairs = [(each, section.key) for section in stock.sections for each in section.puzzles]
    orders = {each: key for each, key in pairs if isinstance(each, Order)}
    keys = {(order.request, order.slot): key for order, key in orders.items()}
    records = [each for each, _ in pairs if isinstance(each, Record)]
    accept = _appendix_without_twins(stock)
    made = iter(job.make(list(orders), lambda o: keys[o.request, o.slot], progress, records, accept=accept))
    sections = []
    for section in stock.sections:
        filled = [each if isinstance(each, Record) else next(made) for each in section.puzzles]
        new = len(filled) - section.new
        filled[new:] = sorted(filled[new:], key=lambda record: record.puzzle.effort)
        sections.append(replace(section, puzzles=tuple(filled)))
    return replace(stock, sections=tuple(sections))


def _appendix_without_twins(stock: BookStock) -> Callable[[Order, Puzzle], bool]:
    """The appendix's squares stand side by side, so no two may have one solution. Its ranges leave plenty."""
    squares = [each for section in stock.sections if section.appendix for each in section.puzzles]
    indexes = {(each.request, each.slot): n for n, each in enumerate(squares) if isinstance(each, Order)}
    held = {n: each.puzzle for n, each in enumerate(squares) if isinstance(each, Record)}
    twins = Twins(lambda _: range(len(squares)), held)

    def accept(order: Order, puzzle: Puzzle) -> bool:
        index = indexes.get((order.request, order.slot))
        return index is None or twins.offer(index, puzzle)

    return accept


def _replaced(job: Job[BookConfig]) -> set[str]:
    """The ids that --fresh and --redo name."""
    stored = [
        *job.earlier.puzzles,
        *(record for record in job.earlier.retired if record.retired != "replaced"),
    ]
    chosen = {_named(which, stored).puzzle.id for which in job.options.redo}
    return chosen | {record.puzzle.id for record in stored if job.options.fresh and not record.origin.source}


def _named(which: str, stored: Sequence[Record]) -> Record:
    # A dropped puzzle's number may be another's by now.
    named = (r for r in named_by(which, stored) if not r.retired or r.puzzle.id == which.strip().upper())
    if (record := next(named, None)) is None:
        raise BookgenError(say("book.redo_unknown"), at=f"--redo {which}")
    if source := record.origin.place:
        way_out = say(
            "book.redo_other_book" if record.origin.request.level else "book.redo_in_file", source=source
        )
        raise BookgenError(way_out, at=f"--redo {which}")
    return record


class _StoredPuzzles:
    """The stored puzzles, by request, as they are handed out to the sections."""

    def __init__(self, job: Job[BookConfig], replaced: set[str]) -> None:
        self.seed, self.replaced, self.titles = job.earlier.seed, replaced, section_titles(job.earlier)
        made = [record for record in (*job.earlier.puzzles, *job.earlier.retired) if not record.origin.source]
        usable = [] if job.options.fresh else [record for record in made if record.retired != "replaced"]
        self.runs: dict[tuple[bool, Request], dict[int | None, list[Record]]] = defaultdict(dict)
        self.spare: dict[tuple[bool, Request], list[Record]] = defaultdict(list)
        for record in usable:
            key = record.appendix, record.origin.request
            (self.spare[key] if record.retired else self.runs[key].setdefault(record.section, [])).append(
                record
            )
        self.taken = {(record.origin.request, record.origin.slot) for record in usable}
        self.attempts = next_attempts(made, lambda record: (record.origin.request, record.origin.slot))

    def fill(self, sections: Sequence[PlannedSection]) -> list[PlannedSection]:
        own: dict[int, list[Record]] = {}
        by_key = defaultdict(list)
        for index, section in enumerate(sections):
            if section.request:
                by_key[section.appendix, section.request].append(index)
        for key, indexes in by_key.items():
            runs = _pair([sections[index] for index in indexes], list(self.runs[key].values()), self.titles)
            own |= {index: run[: sections[index].count] for index, run in zip(indexes, runs, strict=True)}
            used = {record.puzzle.id for index in indexes for record in own[index]}
            left = [r for run in self.runs[key].values() for r in run if r.puzzle.id not in used]
            self.spare[key][:0] = left
        return [self._fill(section, own.get(index, [])) for index, section in enumerate(sections)]

    def _fill(self, section: PlannedSection, records: list[Record]) -> PlannedSection:
        if (request := section.request) is None:
            return section
        spare, short = self.spare[section.appendix, request], section.count - len(records)
        records, spare[:] = records + spare[:short], spare[short:]
        puzzles: list[RecordOrOrder] = [
            self._order(request, record.origin.slot) if record.puzzle.id in self.replaced else record
            for record in records
        ]
        new = section.count - len(puzzles)
        puzzles += [self._order(request, slot) for slot in islice(self._free_slots(request), new)]
        return replace(section, puzzles=tuple(puzzles), new=new)

    def _free_slots(self, request: Request) -> Iterator[int]:
        return (slot for slot in count() if (request, slot) not in self.taken)

    def _order(self, request: Request, slot: int | str) -> Order:
        self.taken.add((request, slot))
        turn = slot if isinstance(slot, int) else 0
        return Order(self.seed, request, slot, self.attempts[request, slot], turn)


def _pair(
    sections: list[PlannedSection], runs: list[list[Record]], titles: Mapping[str, str]
) -> list[list[Record]]:
    """Which stored section each section with the same request continues. They go in order, unless their
    titles, symbols or counts show that they were moved, or that one was added or removed."""
    # Where a count was edited, one that happens to equal another section's means nothing.
    counts, stored = Counter(section.count for section in sections), Counter(map(len, runs))
    by_count = counts <= stored or stored <= counts
    paired = runs + [[] for _ in sections[len(runs) :]]

    def likeness(index: int, run: list[Record]) -> int:
        if index >= len(sections) or not run:
            return 0
        section, first = sections[index], run[0]
        symbols = section.words[0] if section.words else section.symbols
        looks = 4 * (section.title == titles.get(str(first.section))) + 2 * (symbols == first.symbols)
        return looks + (by_count and section.count == len(run))

    for one, other in permutations(range(len(paired)), 2):
        now = likeness(one, paired[one]) + likeness(other, paired[other])
        if likeness(one, paired[other]) + likeness(other, paired[one]) > now:
            paired[one], paired[other] = paired[other], paired[one]
    return paired[: len(sections)]


def _number(sections: Iterable[PlannedSection]) -> tuple[tuple[PlannedSection, ...], tuple[Diagnostic, ...]]:
    """Numbers run on through the book, and again through the appendix. A section from another manifest
    comes with its own, and keeps them if they are still free."""
    numbered, notes, last = [], {}, {False: 0, True: 0}
    for section in sections:
        if not section.puzzles:
            continue
        start = last[section.appendix] + 1
        numbers = tuple(range(start, start + len(section.puzzles)))
        if (
            section.numbers
            and section.numbers[0] >= start
            and list(section.numbers) == sorted({*section.numbers})
        ):
            numbers = section.numbers
        elif section.numbers:
            notes[section.key] = warning("book.renumbered", about=section.key, source=section.source)
        numbered.append(replace(section, numbers=numbers))
        last[section.appendix] = numbers[-1]
    return tuple(numbered), tuple(notes.values())

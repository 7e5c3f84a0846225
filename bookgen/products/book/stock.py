"""Which puzzles a book keeps, makes and drops. The rules are in docs/manifest.md."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice, permutations

from bookgen.config.book import BookConfig
from bookgen.model.errors import BookgenError
from bookgen.model.record import Record
from bookgen.model.request import Request
from bookgen.products.book.sections import PlannedSection, RecordOrOrder, section_titles, wanted_sections
from bookgen.products.job import Job, Tally, retire
from bookgen.puzzles.making.batch import Order


@dataclass(frozen=True)
class Stock:
    chapters: tuple[PlannedSection, ...]
    retired: tuple[Record, ...]
    tally: Tally
    notes: tuple[str, ...]


def take_stock(job: Job[BookConfig]) -> Stock:
    """Every place in the book, filled with a stored or imported puzzle or with the order for a new one."""
    earlier = job.earlier
    replaced = _replaced(job)
    chapters, notes = _number(_StoredPuzzles(job, replaced).fill(wanted_sections(job)))
    records = [
        (chapter.appendix, number, place)
        for chapter in chapters
        for number, place in zip(chapter.numbers, chapter.places, strict=True)
        if isinstance(place, Record)
    ]
    job.check_not_avoided(record for _, _, record in records)
    before = {record.puzzle.id: (record.appendix, record.number) for record in earlier.puzzles}
    after = {record.puzzle.id: (appendix, number) for appendix, number, record in records}
    kept = before.keys() & after.keys()
    tally = Tally(
        kept=len(kept),
        made=sum(len(chapter.places) for chapter in chapters) - len(records),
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
    return Stock(chapters, retired, tally, notes)


def make_missing(job: Job[BookConfig], stock: Stock) -> tuple[PlannedSection, ...]:
    """The chapters with a numbered record in every place."""
    places = [(place, chapter) for chapter in stock.chapters for place in chapter.places]
    keys = {(place.request, place.slot): chapter.key for place, chapter in places if isinstance(place, Order)}
    orders = [place for place, _ in places if isinstance(place, Order)]
    records = [place for place, _ in places if isinstance(place, Record)]
    made = iter(job.make(orders, lambda order: keys[order.request, order.slot], records))
    chapters = []
    for index, chapter in enumerate(stock.chapters):
        filled = [place if isinstance(place, Record) else next(made) for place in chapter.places]
        new = len(filled) - chapter.new
        filled[new:] = sorted(filled[new:], key=lambda record: record.puzzle.effort)
        numbered = (
            replace(
                record,
                number=number,
                section=index,
                appendix=chapter.appendix,
                symbols=chapter.symbols_of(record),
            )
            for number, record in zip(chapter.numbers, filled, strict=True)
        )
        chapters.append(replace(chapter, places=tuple(replace(record, retired=None) for record in numbered)))
    return tuple(chapters)


def _replaced(job: Job[BookConfig]) -> set[str]:
    """The ids that --fresh and --redo name."""
    stored = [
        *job.earlier.puzzles,
        *(record for record in job.earlier.retired if record.retired != "replaced"),
    ]
    chosen = {_named(which, stored).puzzle.id for which in job.options.redo}
    return chosen | {record.puzzle.id for record in stored if job.options.fresh and not record.origin.source}


def _named(which: str, stored: Sequence[Record]) -> Record:
    for record in stored:
        number = f"{'A' * record.appendix}{record.number}"
        by_number = not record.retired and which.strip().lstrip("0").upper() == number
        if by_number or which.strip().upper() == record.puzzle.id:
            if record.origin.source:
                way_out = (
                    "Redo it in the book that it comes from, then build this one again"
                    if record.origin.request.level
                    else "Change it in that file"
                )
                raise BookgenError(f"--redo {which}: this is from {record.origin.source}. {way_out}.")
            return record
    raise BookgenError(
        f"--redo {which}: this folder has no such puzzle. Give a printed number (A1 for the appendix's "
        "first square), or an id from puzzles.json."
    )


class _StoredPuzzles:
    """The stored puzzles, by request, as they are handed out to the chapters."""

    def __init__(self, job: Job[BookConfig], replaced: set[str]) -> None:
        self.seed, self.replaced, self.titles = job.earlier.seed, replaced, section_titles(job.earlier)
        made = [record for record in (*job.earlier.puzzles, *job.earlier.retired) if not record.origin.source]
        usable = [] if job.options.fresh else [record for record in made if record.retired != "replaced"]
        self.sections: dict[tuple[bool, Request], dict[int | None, list[Record]]] = defaultdict(dict)
        self.spare: dict[tuple[bool, Request], list[Record]] = defaultdict(list)
        for record in usable:
            key = record.appendix, record.origin.request
            (self.spare[key] if record.retired else self.sections[key].setdefault(record.section, [])).append(
                record
            )
        self.taken = {(record.origin.request, record.origin.slot) for record in usable}
        self.attempts: dict[tuple[Request, int | str], int] = {}
        for origin in sorted((record.origin for record in made), key=lambda origin: origin.attempt):
            self.attempts[origin.request, origin.slot] = origin.attempt + 1

    def fill(self, chapters: Sequence[PlannedSection]) -> list[PlannedSection]:
        own: dict[int, list[Record]] = {}
        by_key = defaultdict(list)
        for index, chapter in enumerate(chapters):
            if chapter.request:
                by_key[chapter.appendix, chapter.request].append(index)
        for key, indexes in by_key.items():
            sections = _pair(
                [chapters[index] for index in indexes], list(self.sections[key].values()), self.titles
            )
            own |= {
                index: section[: chapters[index].count]
                for index, section in zip(indexes, sections, strict=True)
            }
            used = {record.puzzle.id for index in indexes for record in own[index]}
            left = [r for section in self.sections[key].values() for r in section if r.puzzle.id not in used]
            self.spare[key][:0] = left
        return [self._fill(chapter, own.get(index, [])) for index, chapter in enumerate(chapters)]

    def _fill(self, chapter: PlannedSection, records: list[Record]) -> PlannedSection:
        if (request := chapter.request) is None:
            return chapter
        spare, short = self.spare[chapter.appendix, request], chapter.count - len(records)
        records, spare[:] = records + spare[:short], spare[short:]
        places: list[RecordOrOrder] = [
            self._order(request, record.origin.slot) if record.puzzle.id in self.replaced else record
            for record in records
        ]
        new = chapter.count - len(places)
        places += [self._order(request, slot) for slot in islice(self._free_slots(request), new)]
        return replace(chapter, places=tuple(places), new=new)

    def _free_slots(self, request: Request) -> Iterator[int]:
        return (slot for slot in count() if (request, slot) not in self.taken)

    def _order(self, request: Request, slot: int | str) -> Order:
        self.taken.add((request, slot))
        turn = slot if isinstance(slot, int) else 0
        return Order(self.seed, request, slot, self.attempts.get((request, slot), 0), turn)


def _pair(
    chapters: list[PlannedSection], sections: list[list[Record]], titles: Mapping[str, str]
) -> list[list[Record]]:
    """Which stored section each chapter with the same request continues. They go in order, unless their
    titles, symbols or counts show that they were moved, or that one was added or removed."""
    # Where a count was edited, one that happens to equal another section's means nothing.
    counts, stored = Counter(chapter.count for chapter in chapters), Counter(map(len, sections))
    by_count = counts <= stored or stored <= counts
    paired = sections + [[] for _ in chapters[len(sections) :]]

    def likeness(index: int, section: list[Record]) -> int:
        if index >= len(chapters) or not section:
            return 0
        chapter, first = chapters[index], section[0]
        looks = 4 * (chapter.title == titles.get(str(first.section))) + 2 * (chapter.symbols == first.symbols)
        return looks + (by_count and chapter.count == len(section))

    for one, other in permutations(range(len(paired)), 2):
        now = likeness(one, paired[one]) + likeness(other, paired[other])
        if likeness(one, paired[other]) + likeness(other, paired[one]) > now:
            paired[one], paired[other] = paired[other], paired[one]
    return paired[: len(chapters)]


def _number(chapters: Iterable[PlannedSection]) -> tuple[tuple[PlannedSection, ...], tuple[str, ...]]:
    """Numbers run on through the book, and again through the appendix. A chapter from another manifest
    comes with its own, and keeps them if they are still free."""
    numbered, notes, last = [], {}, {False: 0, True: 0}
    for chapter in chapters:
        if not chapter.places:
            continue
        start = last[chapter.appendix] + 1
        numbers = tuple(range(start, start + len(chapter.places)))
        if (
            chapter.numbers
            and chapter.numbers[0] >= start
            and list(chapter.numbers) == sorted({*chapter.numbers})
        ):
            numbers = chapter.numbers
        elif chapter.numbers:
            notes[chapter.key] = (
                f"warning: the puzzles from {chapter.source} are renumbered, so that the book runs in order."
            )
        numbered.append(replace(chapter, numbers=numbers))
        last[chapter.appendix] = numbers[-1]
    return tuple(numbered), tuple(notes.values())

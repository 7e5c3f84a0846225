"""Which squares the appendix has to complete."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, cycle, islice

from bookgen.config.book import BookConfig
from bookgen.model.diagnostics import Diagnostic, say, warning
from bookgen.model.errors import SettingError
from bookgen.model.level import Level
from bookgen.model.request import Request
from bookgen.products.job import Job
from bookgen.puzzles.kinds import kind_named

APPENDIX_KIND = "magic"
APPENDIX_ORDERS = (3, 4, 5, 6)
_SQUARES, _CHILDRENS_SQUARES = 6, 8
#: For children, by order: the largest number in each of the first squares, and in all the rest. Few
#: squares can be made of the smallest numbers.
_LARGEST = {3: ((9, 9, 9, 9, 12, 12, 12, 12), 18), 4: ((), 16), 5: ((), 25), 6: ((), 36)}


def square_requests(job: Job[BookConfig], have: int) -> list[tuple[Request, int]]:
    """Each request and its count, besides the imported squares that the book will `have`. Requests take
    turns, so that a higher count keeps every square."""
    if (settings := job.config.magic_squares) is None:
        return []
    children = _are_for_children(job)
    usual = _CHILDRENS_SQUARES if children else _SQUARES
    wanted = (have or usual) if settings.puzzles is None else settings.puzzles
    if wanted < have:
        raise SettingError("magic_squares.puzzles", say("book.imported_appendix", have=have))
    kind = kind_named(APPENDIX_KIND)
    orders = settings.orders or (() if children else APPENDIX_ORDERS)
    sizes = [size for size in kind.sizes if size in orders] or [kind.default_size]
    if children:
        turns: Iterator[Request] = chain.from_iterable(zip(*map(_for_children, sizes), strict=True))
    else:
        turns = cycle(Request(kind=kind.name, size=n, level=level) for n in sizes for level in kind.levels(n))
    counts = Counter(map(kind.normalise, islice(turns, wanted - have)))
    return sorted(counts.items(), key=lambda item: (item[0].size, (item[0].level or Level.EASY).rank))


def _for_children(size: int) -> Iterator[Request]:
    first, rest = _LARGEST[size]
    for largest in chain(first, cycle([rest])):
        yield Request(kind=APPENDIX_KIND, size=size, level=Level.EASY, numbers=(1, largest))


def _are_for_children(job: Job[BookConfig]) -> bool:
    """A book that has squares keeps them, whatever becomes of its theme or its lesson."""
    kind = kind_named(APPENDIX_KIND)
    for record in () if job.options.fresh else job.earlier.puzzles:
        if record.appendix and not record.origin.source:
            usual = kind.normalise(Request(kind=kind.name, size=record.puzzle.size))
            return record.origin.request.numbers != usual.numbers
    return job.config.lesson == "children"


def square_notes(job: Job[BookConfig]) -> Iterator[Diagnostic]:
    children = job.config.lesson == "children"
    if job.config.magic_squares and _are_for_children(job) != children:
        yield warning(
            "appendix.kept_for_adults" if children else "appendix.kept_for_children", about="magic_squares"
        )

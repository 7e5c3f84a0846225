"""The contents, read from their pages and followed to where they point."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from math import inf
from typing import NamedTuple

from bookgen.model.diagnostics import Message, say
from bookgen.verify.book.settings import ListedBook, book_page
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.page import ReadText
from bookgen.verify.wording import joined, quoted, sayings, says, squash

#: By page: its phrases, without its number.
Bodies = Mapping[int, Sequence[ReadText]]


class _ReadEntry(NamedTuple):
    #: The page that it is on, and the page that it gives.
    on: int
    target: int
    #: What stands over its last line, since the entry before; and on that line, from the left.
    above: list[ReadText]
    beside: list[ReadText]


def check_contents(folder: FinishedFolder, book: ListedBook, bodies: Bodies) -> None:
    titles, first = [part.title for part in book.contents], book.contents_page or 0
    entries = list(islice(_entries(bodies, first), len(titles)))
    if len(entries) < len(titles):
        folder.report.fault(book_page(first), say("verify.contents.no_line", title=titles[len(entries)]))
        return
    main = [listed for listed in folder.puzzles if not listed.record.appendix]
    sections = [list(run) for _, run in groupby(main, lambda listed: listed.record.section)]
    last = max((listed.page("puzzle") or 0 for listed in main), default=0)
    # Counted from the end, the first entry that does not point beyond the puzzles is the last section's.
    start = max((n for n, entry in enumerate(entries) if entry.target <= last), default=0) + 1 - len(sections)
    targets = [first, *(entry.target for entry in entries), inf]
    for index, (title, entry) in enumerate(zip(titles, entries, strict=True)):
        section = sections[index - start] if 0 <= index - start < len(sections) else []
        rivals = [body for number, body in bodies.items() if targets[index] < number < targets[index + 2]]
        body = bodies.get(entry.target)  # a page that is lost or cannot be read has a fault of its own
        headed = 1 <= entry.target <= book.pages if body is None else _is_headed(body, rivals, title)
        folder.report.add(book_page(entry.on), _entry_faults(book, title, entry, section, headed))


def _entries(bodies: Bodies, number: int) -> Iterator[_ReadEntry]:
    """An entry ends in a number, with words to its left. The contents end where the first part starts."""
    targets: list[int] = []
    while number in bodies and number not in targets:
        texts, above = sorted(bodies[number], key=lambda text: (-round(text.y, 1), text.x)), list[ReadText]()
        for text in texts:
            beside = [other for other in above if text.level_with(other)]
            # A title may be a number too, but then it is not the last on its line.
            last = not any(o.x > text.x and text.level_with(o) and o.text.isdecimal() for o in texts)
            if beside and last and re.fullmatch(r"\d{1,8}", text.text):
                targets.append(int(text.text))
                yield _ReadEntry(number, targets[-1], above[: -len(beside)], beside)
                above = []
            else:
                above.append(text)
        number += 1


def _entry_faults(
    book: ListedBook, title: str, entry: _ReadEntry, section: Sequence[ListedPuzzle], headed: bool
) -> Iterator[Message]:
    ends = range(1, len(entry.beside) + 1)
    end = next((n for n in ends if joined(entry.above + entry.beside[:n]).endswith(squash(title))), None)
    if end is None:
        yield say("verify.contents.title", text=quoted(entry.beside[:1]), title=title)
        return
    if section:
        start = section[0].page("puzzle") or 0
        headed = (
            headed and start - book.opener_pages <= entry.target <= start
            if book.has("openers")
            else entry.target == start
        )
        span = book.words.plural("book.span", len(section), first=section[0].number, last=section[-1].number)
        aside = [text for text in entry.beside[end:] if re.search(r"\w", text.text)]  # not a row of dots
        if aside and not says(aside, span):
            yield say("verify.contents.span", text=quoted(aside), title=title, span=span.lower())
    if not headed:
        yield say("verify.contents.page", page=entry.target, title=title)


def _is_headed(body: Sequence[ReadText], rivals: Sequence[Sequence[ReadText]], title: str) -> bool:
    """Running heads and labels have a heading's words too, but in smaller or lighter type.
    A heading may have a new line in place of each dot that parts its words."""
    forms = {title, title.replace(" · ", " ")}

    def stress(texts: Sequence[ReadText]) -> tuple[float, float]:
        return max(
            ((text.size, text.weight) for form in forms for text in sayings(texts, form)), default=(0, 0)
        )

    return not squash(title) or (
        any(says(body, form) for form in forms) and all(stress(r) <= stress(body) for r in rivals)
    )

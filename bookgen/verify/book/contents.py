"""The contents, read from their pages and followed to where they point."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from bookgen.verify.book.references import body
from bookgen.verify.book.settings import BOOK, ListedBook
from bookgen.verify.folder import Folder
from bookgen.verify.page import Page, Text
from bookgen.verify.pdf import Pdf
from bookgen.verify.report import Where
from bookgen.verify.subject import Subject
from bookgen.verify.surround import OVERHANG
from bookgen.verify.wording import joined, quoted, says, squash


class _Line(NamedTuple):
    #: The page that it is on, and the page that it gives.
    on: int
    target: int
    #: What stands at the left, since the line before; and between that and the number.
    title: list[Text]
    aside: list[Text]


def check_contents(folder: Folder, book: ListedBook, pdf: Pdf) -> None:
    lines = list(islice(_lines(pdf, book.contents_page or 0), len(book.contents)))
    if len(lines) < len(book.contents):
        cause = f'the contents have no line for "{book.contents[len(lines)].title}"'
        folder.report.fault(Where(BOOK, book.contents_page), cause)
        return
    sections = _sections(folder.subjects)
    last = max((each.page("puzzle") or 0 for section in sections for each in section), default=0)
    start = _first_section(lines, len(sections), last)
    for index, (part, line) in enumerate(zip(book.contents, lines, strict=True)):
        section = sections[index - start] if 0 <= index - start < len(sections) else []
        folder.faults(Where(BOOK, line.on), _line_faults(book, pdf, part.title, line, section))


def _first_section(lines: Sequence[_Line], count: int, last: int) -> int:
    """Counted from the end, the first line that does not point beyond the puzzles is the last section's."""
    return max((index for index, line in enumerate(lines) if line.target <= last), default=0) + 1 - count


def _sections(subjects: Sequence[Subject]) -> list[list[Subject]]:
    main = (subject for subject in subjects if not subject.record.appendix)
    return [list(run) for _, run in groupby(main, lambda subject: subject.record.section)]


def _lines(pdf: Pdf, first: int) -> Iterator[_Line]:
    for number in range(first, pdf.count + 1) if first > 0 else ():
        page = pdf.page(number)
        texts, above = body(page), list[Text]()
        # Each line has a rule under it, from margin to margin.
        rules = [path.box for path in page.paths if path.is_runs]
        if not rules:
            return
        left, right = min(box.left for box in rules), max(box.right for box in rules)
        for text in texts:
            if text.text.isdecimal() and len(text.text) < 9 and text.box.right > right - 0.3 * text.size:
                title = [each for each in above if each.x < left + 1]
                aside = [each for each in above if each.x >= left + 1 and abs(each.y - text.y) < 1]
                yield _Line(number, int(text.text), title, aside)
                above = []
            else:
                above.append(text)


def _line_faults(
    book: ListedBook, pdf: Pdf, title: str, line: _Line, section: Sequence[Subject]
) -> Iterator[str]:
    if not joined(line.title).endswith(squash(title)):
        yield f'the contents have {quoted(line.title[-1:])} in place of "{title}"'
        return
    true = 1 <= line.target <= pdf.count
    if true and (book.has("openers") or not section):
        true = _is_headed(pdf.page(line.target), title)
    if section:
        first, last = (each.record.number for each in (section[0], section[-1]))
        start = section[0].page("puzzle") or 0
        true = true and start - 2 * book.has("openers") <= line.target <= start
        span = book.words.plural("book.span", len(section), first=first, last=last)
        if line.aside and not says(line.aside, span):
            yield f'the contents say {quoted(line.aside)} of "{title}", which has {span.lower()}'
    if not true:
        yield f'the contents give page {line.target} for "{title}", which does not start there'


def _is_headed(page: Page, title: str) -> bool:
    """A heading starts at the left. A running head has the same words, but at the right."""
    texts = body(page)
    left = min((text.x for text in texts), default=0)
    return says([text for text in texts if text.x < left + OVERHANG], title)

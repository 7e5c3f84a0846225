"""Page numbers, and the labels that lead from a puzzle to its answer and back."""

from collections.abc import Iterator

from bookgen.verify.book.settings import ListedBook
from bookgen.verify.folder import Printed
from bookgen.verify.labels import code_faults, level_faults, number_faults
from bookgen.verify.page import INCH, Page, Text
from bookgen.verify.wording import quoted, says

#: By a grid's role: the other role, and the two forms of the reference to it.
_REFERENCES = {
    "puzzle": ("answer", "book.answer_on", "book.answer_brief"),
    "answer": ("puzzle", "book.puzzle_on", "book.page"),
}


def label_faults(book: ListedBook, printed: Printed) -> Iterator[str]:
    subject, words = printed.subject, book.words
    key = "book.square_number" if subject.record.appendix else "book.number"
    label = printed.surround.label(words(key))
    yield from number_faults(subject, label, words, key)
    if printed.role == "puzzle":
        yield from level_faults(subject, label, words)
        yield from code_faults(subject, printed.surround, book.url) if book.url else ()
    other, *forms = _REFERENCES[printed.role]
    page = subject.page(other)
    if (
        label
        and page
        and book.has("page_numbers")
        and not any(says(label, words(f, page=page)) for f in forms)
    ):
        yield f"its label {quoted(label)} does not lead to its {other}, on page {page}"


def folio(page: Page) -> Text | None:
    """A number alone at the foot of the page, below everything else."""
    lowest = min(page.legible, key=lambda text: text.y, default=None)
    if lowest is None or not lowest.text.isdecimal() or lowest.y > INCH:
        return None
    alone = all(text is lowest or text.y > lowest.y + lowest.size for text in page.texts)
    return lowest if alone and all(path.box.bottom > lowest.y for path in page.paths) else None


def body(page: Page) -> list[Text]:
    """The page's type without its number, from the top."""
    number = folio(page)
    return sorted((text for text in page.legible if text is not number), key=lambda t: (-round(t.y, 1), t.x))


def folio_faults(page: Page, number: int, *, needed: bool) -> Iterator[str]:
    printed = folio(page)
    if printed is None:
        yield from ["has no page number"] * needed
    elif printed.text != str(number):
        yield f"has the page number {printed.text:.10}"
    elif (printed.x > page.width / 2) != (number % 2 == 1):
        yield "has its page number on the bound side"

"""Each printed hint must yield a digit of its puzzle's solution."""

from collections.abc import Iterator

from bookgen.locales import Words
from bookgen.verify.book.references import body
from bookgen.verify.book.settings import BOOK, ListedBook
from bookgen.verify.folder import Folder
from bookgen.verify.page import Text
from bookgen.verify.pdf import Pdf
from bookgen.verify.report import Where
from bookgen.verify.subject import Subject
from bookgen.verify.wording import joined, quoted, squash


def check_hints(folder: Folder, book: ListedBook, pdf: Pdf) -> None:
    if not book.hints or book.hints < 0:
        return
    waiting = {str(each.record.number): each for each in folder.subjects if not each.record.appendix}
    answers = min(filter(None, (each.page("answer") for each in folder.subjects)), default=pdf.count + 1)
    for number in range(book.hints, min(answers, pdf.count + 1)):
        for label, texts in _rows(body(pdf.page(number))) if waiting else ():
            subject = waiting.pop(label, None)
            if subject and not _is_true(subject, texts, book.words):
                cause = f"its hint {quoted(texts)} does not give a digit of its solution"
                folder.report.fault(Where(BOOK, number, subject.name), cause)
    for subject in waiting.values():
        folder.report.fault(Where(BOOK, book.hints, subject.name), "it has no hint")


def _rows(texts: list[Text]) -> Iterator[tuple[str, list[Text]]]:
    """Each number at the left margin, with the type from its line down to the next, column by column."""
    left = min((text.x for text in texts), default=0)
    labels = [text for text in texts if text.x < left + 1 and text.text.isdecimal()]
    for label, foot in zip(labels, [*(label.y for label in labels[1:]), 0], strict=False):
        row = [text for text in texts if foot + 1 < text.y < label.y + 1 and text is not label]
        yield label.text, sorted(row, key=lambda text: (round(text.x), -text.y))


def _is_true(subject: Subject, texts: list[Text], words: Words) -> bool:
    """The last column must be one of the true things that can be said of an empty cell."""
    puzzle, symbols, said = subject.puzzle, subject.symbols, joined(texts)
    for cell, (row, column) in enumerate(subject.board.places):
        if puzzle.givens[cell] is None:
            label = symbols.label(puzzle.solution[cell])
            name = words("explain.cell", row=row + 1, column=column + 1)
            digit = label if symbols.type == "text" else words(f"symbol.{label}")
            if said.endswith(squash(words("explain.is", cell=name, digit=digit))):
                return True
    return None not in puzzle.givens

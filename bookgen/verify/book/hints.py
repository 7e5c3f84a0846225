"""Each printed hint must yield a digit of its puzzle's solution."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bookgen.locales import Words
from bookgen.model.diagnostics import say
from bookgen.model.notation import notation_of
from bookgen.verify.book.contents import Bodies
from bookgen.verify.book.settings import BOOK, ListedBook
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.page import ReadText
from bookgen.verify.wording import joined, quoted, says, squash


def check_hints(folder: FinishedFolder, book: ListedBook, bodies: Bodies) -> None:
    if not book.hints or book.hints < 0:
        return
    waiting = {str(each.number): each for each in folder.puzzles if not each.record.appendix}
    answers = min(filter(None, (each.page("answer") for each in folder.puzzles)), default=float("inf"))
    for number in (number for number in bodies if book.hints <= number < answers):
        for label, *texts in _rows(bodies[number]):
            listed = waiting.pop(label.text, None)
            if listed and not _is_true(listed, texts, book.words):
                folder.report.fault(listed.at(BOOK, number), say("verify.book.hint", hint=quoted(texts)))
    for listed in waiting.values():
        folder.report.fault(listed.at(BOOK, book.hints), say("verify.book.no_hint"))


def _rows(texts: Sequence[ReadText]) -> Iterator[Sequence[ReadText]]:
    """A row starts with a number that has words beside it, and runs on until the next."""
    starts = [n for n, (a, b) in enumerate(pairwise(texts)) if a.text.isdecimal() and a.level_with(b)]
    return (texts[start:end] for start, end in pairwise([*starts, len(texts)]))


def _is_true(listed: ListedPuzzle, texts: Sequence[ReadText], words: Words) -> bool:
    """One column must be one of the true things that can be said of an empty cell."""
    puzzle, said = listed.puzzle, joined(texts)
    symbols = replace(listed.symbols, notation=notation_of(puzzle.rules, words))
    for cell, (row, column) in enumerate(listed.board.places):
        if puzzle.givens[cell] is None:
            name = words("explain.cell", row=row + 1, column=column + 1)
            digit = symbols.name(puzzle.solution[cell], words)
            if squash(truth := words("explain.is", cell=name, digit=digit)) in said and says(texts, truth):
                return True
    return None not in puzzle.givens

"""What an answer shows besides its digits."""

from collections.abc import Iterable, Iterator

from bookgen.model.diagnostics import Message, say
from bookgen.model.marks import Mark, Shade, without_form
from bookgen.model.symbols import hides_word, word_row
from bookgen.verify.marks import differences
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.wording import quoted, says


def answer_mark_faults(grid: PrintedGrid, printed: Iterable[Mark]) -> Iterator[Message]:
    listed, wanted = grid.listed, list(grid.listed.answer_marks)
    if grid.settings.plain_answers:
        wanted = without_form(wanted, "cage")
    if grid.settings.plain_answers and hides_word(listed.record.symbols):
        row = word_row(listed.board, listed.puzzle.id)
        printed, wanted = _with_one_shade(printed), _with_one_shade([*wanted, Shade(row)])
        word = "".join(listed.symbols.label(listed.puzzle.solution[cell]) for cell in row)
        if grid.settings.names_words and not says(grid.label[1:], word):
            yield say("spacing.words.unnamed", label=quoted(grid.label), word=word)
    yield from differences(listed, printed, wanted)


def _with_one_shade(marks: Iterable[Mark]) -> list[Mark]:
    """A word's row may cross the shaded cells of its kind's rules."""
    marks = list(marks)
    cells = {cell for mark in marks if isinstance(mark, Shade) for cell in mark.cells}
    return [*(mark for mark in marks if not isinstance(mark, Shade)), Shade(tuple(sorted(cells)))]

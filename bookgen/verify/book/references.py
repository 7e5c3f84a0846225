"""Page numbers, and the labels that lead from a puzzle to its answer and back."""

import re
from collections.abc import Iterator, Sequence

from bookgen.model.diagnostics import Message, say
from bookgen.verify.labels import code_faults, level_faults, number_faults
from bookgen.verify.page import ReadPage, ReadText
from bookgen.verify.printed import PrintedGrid
from bookgen.verify.wording import pattern, quoted, says

#: A page number may have dashes or dots about it, but a full stop alone ends a sentence. In larger type than
#: this, a number is a title.
_FOLIO, _LARGEST_FOLIO = re.compile(r"(?!\d+\.$)\W*(\d{1,9})\W*"), 22


def label_faults(grid: PrintedGrid, *, numbered: bool) -> Iterator[Message]:
    yield from number_faults(grid)
    if is_puzzle := grid.role == "puzzle":
        yield from level_faults(grid)
        yield from code_faults(grid)
    page, label = grid.listed.page("answer" if is_puzzle else "puzzle"), grid.label
    forms = ("book.answer_on", "book.answer_brief") if is_puzzle else ("book.puzzle_on", "book.page")
    # A reference that is printed must be true, whatever the manifest says of page numbers and of answers.
    patterns = [pattern(grid.words(form), page=r"\d+") for form in forms if "{page}" in grid.words(form)]
    refers = any(each.fullmatch(text.text.strip()) for each in patterns for text in label[1:])
    if refers and not page:
        yield say("verify.label.nowhere", label=quoted(label))
    elif (
        label
        and page
        and (numbered or refers)
        and not any(says(label, grid.words(form, page=page)) for form in forms)
    ):
        yield say("verify.label.answer" if is_puzzle else "verify.label.puzzle", label=quoted(label), to=page)


def _digits(text: ReadText) -> str:
    return found[1] if (found := _FOLIO.fullmatch(text.text)) else ""


def folio_of(page: ReadPage, grids: Sequence[PrintedGrid], *, numbered: bool) -> ReadText | None:
    """A number on the page's first or last line: the right one, or else the one nearest to the edge."""
    heights = [text.y for text in page.phrases] + [edge for grid in page.grids for edge in grid[1::2]]
    labels, found = [text for grid in grids for text in grid.label], []
    for text in (t for t in page.phrases if _digits(t) and t.size <= _LARGEST_FOLIO and t not in labels):
        edge, wrong = min(text.y, page.height - text.y), _digits(text) != str(page.number)
        inset = min(text.y - min(heights), max(heights) - text.y)
        on_thumb_tab = wrong and edge > 2 * min(text.x, page.width - text.box.right)
        if edge > page.height / 5 or inset > 0.4 * text.size or on_thumb_tab:
            continue
        others = [other for other in page.phrases if other is not text and text.level_with(other)]
        # Where none is needed, the last line of the contents or of a table must not be taken for one.
        expected = numbered and (grids or not wrong or not others) and not any(map(_digits, others))
        if expected or (edge == text.y and _is_below_all(text, page)):
            found.append((wrong, edge, text))
    return min(found)[2] if found else None


def _is_below_all(text: ReadText, page: ReadPage) -> bool:
    """A denominator in the page's last line is not: that line runs beside it."""
    above = all(other.box.bottom > text.box.top for other in page.phrases if other is not text)
    return above and all(path.box.bottom > text.y for path in page.paths)


def folio_faults(page: ReadPage, folio: ReadText | None, *, needed: bool) -> Iterator[Message]:
    if folio is None:
        if needed:
            yield say("verify.book.no_folio")
    elif _digits(folio) != str(page.number):
        yield say("verify.book.folio", number=_digits(folio))
    elif (folio.box.right if page.number % 2 else page.width - folio.box.left) < 0.4 * page.width:
        yield say("verify.book.folio_inside")

"""A prize puzzle in print: its marked cells, its closing date, and the winning entry in the proof."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bookgen.locales import Words
from bookgen.model.diagnostics import Message, say
from bookgen.verify.cells import LaidCells, cells_of
from bookgen.verify.daily.issues import ListedIssue, full_date
from bookgen.verify.geometry import Rect
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.page import ReadPage, ReadPath, is_dark
from bookgen.verify.wording import joined, squash


def without_discs(page: ReadPage, listed: ListedPuzzle, box: Rect) -> tuple[ReadPage, list[int | None]]:
    """The page as it would be without a contest, and the cell of each disc that was taken off its grid."""
    laid = LaidCells(cells_of(listed.board.polygons), box)

    def is_disc(path: ReadPath) -> bool:
        is_ringed = path.curves == 4 and path.closed and is_dark(path.stroke) and box.encloses(path.box)
        is_tinted = path.fill is not None and 0.1 < path.fill.total < 0.45
        return is_ringed and is_tinted and 0.5 < path.box.width / (laid.side * laid.cells.room) < 0.9

    # They are the last that is painted on the grid, after any symbol that is a disc too.
    on_grid = [path for path in page.paths if box.encloses(path.box)]
    discs = []
    while on_grid and is_disc(on_grid[-1]):
        discs.append(on_grid.pop())
    orders = {disc.order for disc in discs}
    cleared = replace(page, paths=[path for path in page.paths if path.order not in orders])
    return cleared, [laid.cells.at(laid.on_board(disc.box.centre)) for disc in reversed(discs)]


def contest_faults(issue: ListedIssue, page: ReadPage, discs: Sequence[int | None]) -> Iterator[Message]:
    prize, listed, words = issue.terms.prize, issue.prize_puzzle, issue.look.words
    assert prize and listed
    if tuple(discs) != issue.marked or any(listed.puzzle.givens[cell] is not None for cell in issue.marked):
        yield say("newsroom.verify.marked", count=prize.cells)
    texts = (
        words("daily.contest.title", number=listed.number),
        prize.text or words.plural("daily.contest.asks", prize.cells),
        words("daily.contest.closes", date=full_date(words, prize.closes)),
    )
    printed = joined(page.phrases)
    yield from (say("newsroom.verify.closing", text=text) for text in texts if squash(text) not in printed)


def winning_entry(issue: ListedIssue, words: Words) -> str:
    """As the proof gives it: the marked cells from the top, and from the left."""
    listed = issue.prize_puzzle
    assert listed
    symbols, cells = listed.symbols, sorted(issue.marked, key=listed.board.places.__getitem__)
    digits = [listed.puzzle.solution[cell] for cell in cells]
    entry = ", ".join(symbols.label(d) if symbols.type == "text" else symbols.name(d, words) for d in digits)
    return words("daily.proof.winner", number=listed.number, entry=entry)

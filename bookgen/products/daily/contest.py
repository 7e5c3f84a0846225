"""A prize puzzle: which of its cells readers send in, and what keeps its solution secret."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from bookgen.config.daily import DailyConfig
from bookgen.figures import is_stand_in, symbols_of
from bookgen.locales import Words
from bookgen.model.diagnostics import Message, say
from bookgen.model.errors import SettingError
from bookgen.model.marks import Enclosure, Formed, of_form
from bookgen.model.puzzle import Puzzle
from bookgen.model.record import Record
from bookgen.products.daily.issues import Issue
from bookgen.puzzles.kinds import kind_named

_NO_DISCS = ("text", "pictures")


def marked_cells(issue: Issue) -> tuple[int, ...]:
    """In reading order. There are none without a prize."""
    record, prize = issue.prize_record, issue.terms.prize
    return cells_to_mark(record.puzzle, prize.cells) if record and prize else ()


def winning_entry(issue: Issue, words: Words) -> str:
    """Of an issue that has a prize, as a sentence."""
    record = issue.prize_record
    assert record
    symbols = symbols_of(record.puzzle, record.symbols)
    digits = [record.puzzle.solution[cell] for cell in marked_cells(issue)]
    entry = ", ".join(symbols.label(d) if symbols.type == "text" else symbols.name(d, words) for d in digits)
    return words("daily.proof.winner", number=record.number, entry=entry)


@lru_cache(maxsize=256)
def cells_to_mark(puzzle: Puzzle, count: int) -> tuple[int, ...]:
    """From the later half of the solving, so that no entry is right without most of the work. They lie far
    apart, in different rows where that can be, and clear of the kind's own marks."""
    kind = kind_named(puzzle.kind)
    places = kind.board(puzzle.size, puzzle.rules).places
    steps = () if is_stand_in(puzzle) else kind.path(puzzle)
    turns = {cell: turn for turn, step in enumerate(steps) for cell, _ in step.placements}
    busy = {cell for mark in kind.marks(puzzle) if isinstance(mark, Formed) for cell in _inked(mark)}
    empty = [cell for cell, given in enumerate(puzzle.givens) if given is None]
    # Where a circle is a clue, a disc would be taken for one, so it goes only where that is true.
    if circled := {mark.cells[0] for mark in of_form(kind.marks(puzzle), "circle")}:
        empty = [cell for cell in empty if cell in circled]
    empty.sort(key=lambda cell: (cell in busy, -turns.get(cell, len(steps))))
    late, chosen = empty[: max(count, len(empty) // 2)], list[int]()

    def remoteness(cell: int) -> tuple[int, ...]:
        row, column = places[cell]
        apart = [(abs(row - places[each][0]), abs(column - places[each][1])) for each in chosen]
        digits = [puzzle.solution[each] for each in chosen]
        return (
            cell not in busy,
            min((min(down, 1) for down, _ in apart), default=0),
            puzzle.solution[cell] not in digits,
            min((min(pair) for pair in apart), default=0),
        )

    for _ in range(min(count, len(late))):
        chosen.append(max((cell for cell in late if cell not in chosen), key=remoteness))
    return tuple(sorted(chosen, key=places.__getitem__))


def _inked(mark: Formed) -> tuple[int, ...]:
    """An outline leaves its cells clear, but for its label."""
    return mark.cells[: bool(mark.label)] if isinstance(mark, Enclosure) else mark.cells


def check_symbols_allow(config: DailyConfig, issues: Iterable[Issue]) -> None:
    """Shapes and colours are discs themselves."""
    for issue in issues:
        if (record := issue.prize_record) and symbols_of(record.puzzle, record.symbols).type not in _NO_DISCS:
            raise _refusal(config, issue, say("newsroom.disc_symbols", day=issue.date))


def check_contests(config: DailyConfig, issues: Iterable[Issue], records: Iterable[Record]) -> None:
    """Once the puzzles are made. Small boards can have few empty cells, and few different puzzles."""
    uses = Counter(record.puzzle.id for record in records)
    for issue in issues:
        if (record := issue.prize_record) and (prize := issue.terms.prize):
            if (most := len(marked_cells(issue))) < prize.cells:
                raise _refusal(config, issue, say("newsroom.few_cells", day=issue.date, most=most))
            if uses[record.puzzle.id] > 1:
                raise _refusal(config, issue, say("newsroom.known_solution", day=issue.date))


def _refusal(config: DailyConfig, issue: Issue, cause: Message) -> SettingError:
    return SettingError(config.setting_on(issue.date, "contest"), cause)

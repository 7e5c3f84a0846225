"""The playable page against the printed puzzles."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from bookgen.locales import Words
from bookgen.model.marks import Cage, Mark, Note, Operator, Sign, Tile, Tray
from bookgen.verify.folder import Folder
from bookgen.verify.marks import differences
from bookgen.verify.page import UnreadableError
from bookgen.verify.report import Where
from bookgen.verify.subject import Subject
from bookgen.verify.wording import squash

_DATA = re.compile(r'<script type="application/json" id="data">(.*?)</script>', re.DOTALL)


def check_web(folder: Folder, name: str, subjects: Sequence[Subject], words: Words) -> None:
    """The page must hold these puzzles, each under its id and number, and no others."""
    with folder.reading(name):
        html = folder.read(name)
        try:
            data = json.loads(_DATA.findall(html.decode())[0])
            entries = {(entry["id"], entry["number"]): entry for entry in data["entries"]}
            wanted = {(s.puzzle.id, "A" * s.record.appendix + str(s.record.number)): s for s in subjects}
            for key, subject in wanted.items():
                causes = (
                    _faults(subject, data, entries[key], words) if key in entries else ["is not on the page"]
                )
                for cause in causes:
                    folder.report.fault(Where(name, None, subject.name), cause)
            if others := sorted(number for _, number in entries.keys() - wanted.keys()):
                folder.report.fault(
                    Where(name), f"holds a puzzle that is not printed with it: No. {others[0]}"
                )
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise UnreadableError("cannot be read as a playable page") from error


def _faults(subject: Subject, data: Any, entry: Any, words: Words) -> Iterator[str]:
    puzzle, shown = subject.puzzle, data["puzzles"][entry["puzzle"]]
    givens = tuple(
        d if given == "1" else None for given, d in zip(shown["given"], shown["solution"], strict=True)
    )
    if givens != puzzle.givens or tuple(shown["solution"]) != puzzle.solution:
        yield "its givens or its solution are not those in print"
    board = data["boards"][shown["board"]]
    houses = Counter(frozenset(data["houses"][house]["cells"]) for house in board["houses"])
    if houses != Counter(frozenset(house.cells) for house in subject.board.houses):
        yield "its rows, columns or regions are not those in print"
    marks = subject.kind.marks(puzzle)
    listed = [mark for mark in marks if isinstance(mark, Cage | Sign | Operator | Tile | Tray)]
    yield from (f"it {cause}" for cause in differences(subject, _marks(board), listed))
    notes = (words(m.key, numbers=",".join(map(str, m.numbers))) for m in marks if isinstance(m, Note))
    if squash("".join(shown["notes"][0])).replace("−", "-") != squash("".join(notes)).replace("−", "-"):
        yield "its notes are not those in print"
    symbols = subject.symbols
    keys = {symbol["digit"]: symbol["key"] for symbol in data["symbols"][shown["symbols"]]}
    if symbols.type == "text" and any(key != symbols.label(digit) for digit, key in keys.items()):
        yield "its symbols are not those in print"


def _marks(board: Any) -> Iterator[Mark]:
    yield Tray(tuple((first, second) for first, second in board["tray"]))
    for name, number, *cells in board["marks"]:
        if name == "cage":
            yield Cage(tuple(cells), number)
        elif name == "sign":
            yield Sign(*cells)
        elif name == "tile":
            yield Tile((cells[0], cells[1]))
        else:
            yield Operator(cells[0], cells[1], {"plus": "+", "equals": "="}[name])

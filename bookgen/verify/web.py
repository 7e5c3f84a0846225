"""The playable page against the printed puzzles."""

import json
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from bookgen.locales import Words
from bookgen.model.diagnostics import Message, say
from bookgen.model.marks import Mark, Note, Tray, formed, is_spoken
from bookgen.model.notation import notation_of
from bookgen.verify.drawings import shows
from bookgen.verify.folder import FinishedFolder
from bookgen.verify.listed import ListedPuzzle
from bookgen.verify.marks import differences
from bookgen.verify.records import check_said
from bookgen.verify.report import PrintPlace, UnreadableError, damage_as
from bookgen.verify.wording import squash

_DATA = re.compile(r'<script type="application/json" id="data">(.*?)</script>', re.DOTALL)
_EMPTY_ELEMENTS = ("meta", "link", "br", "hr", "img", "input")


def check_web(folder: FinishedFolder, name: str, puzzles: Sequence[ListedPuzzle], words: Words) -> None:
    """The page must hold these puzzles, each under its id and number, and no others."""
    with folder.reading(name):
        html = folder.read(name)
        with damage_as(lambda _: say("verify.file.web")):
            data = json.loads(_DATA.findall(html.decode())[0])
            entries = {(entry["id"], entry["number"]): entry for entry in data["entries"]}
            wanted = {
                (p.puzzle.id, f"A{p.number}" if p.record.appendix else str(p.number)): p for p in puzzles
            }
            for key, listed in wanted.items():
                folder.report.add(listed.at(name), _faults(listed, data, entries.get(key), words))
                for text in _said_of_level(listed, data, entries.get(key), words):
                    check_said(folder, listed, text, words, listed.at(name))
            if not _is_whole(html.decode()):
                raise UnreadableError(say("verify.web.broken"))
            if others := [number for _, number in entries.keys() - wanted.keys()]:
                folder.report.fault(PrintPlace(name), say("verify.web.extra", number=min(others)))


def _is_whole(html: str) -> bool:
    """A browser runs only the script and the style whose digests are in the page's own policy."""
    for tag, opening in (("style", "<style>"), ("script", '<script type="module">')):
        before, _, rest = html.partition(opening)
        source, _, after = rest.partition(f"</{tag}>")
        # A browser reads every line ending as one character.
        digest = b64encode(sha256(source.replace("\r\n", "\n").encode()).digest()).decode()
        if f"{tag}-src 'sha256-{digest}'" not in before:
            return False
        html = before + after
    markup, unclosed = _DATA.sub("", html, count=1), list[str]()
    for end, tag, empty in re.findall(r"<(/?)(\w+)[^>]*?(/?)>", markup):
        if tag in ("script", "style") or (end and unclosed[-1:] != [tag]):
            return False
        if end:
            unclosed.pop()
        elif not empty and tag not in _EMPTY_ELEMENTS:
            unclosed.append(tag)
    return not unclosed and markup.rstrip().endswith("</html>")


def _faults(listed: ListedPuzzle, data: Any, entry: Any, words: Words) -> Iterator[Message]:
    if entry is None:
        yield say("verify.web.missing")
        return
    puzzle, shown = listed.puzzle, data["puzzles"][entry["puzzle"]]
    givens = tuple(d if on == "1" else None for on, d in zip(shown["given"], shown["solution"], strict=True))
    if givens != puzzle.givens or tuple(shown["solution"]) != puzzle.solution:
        yield say("verify.web.digits")
    level = words(f"level.{puzzle.level}")
    if listed.record.sheet is None and not entry["details"].endswith(level):  # a pupil is told no level
        yield say("verify.label.level", label=entry["details"], level=level)
    board = data["boards"][shown["board"]]
    houses = Counter(frozenset(data["houses"][house]["cells"]) for house in board["houses"])
    if houses != Counter(frozenset(house.cells) for house in listed.board.houses):
        yield say("verify.web.houses")
    marks = listed.kind.marks(puzzle)
    drawn = [mark for mark in marks if isinstance(mark, Tray) or is_spoken(mark)]
    yield from (say("verify.web.marks", cause=cause) for cause in differences(listed, _marks(board), drawn))
    notation = notation_of(puzzle.rules, words)
    if shown.get("denominator", 1) != notation.denominator:
        yield say("verify.web.digits")
    notes = (words(m.key, numbers=notation.listed(m.numbers)) for m in marks if isinstance(m, Note))
    if squash("".join(shown["notes"][0])).replace("−", "-") != squash("".join(notes)).replace("−", "-"):
        yield say("verify.web.notes")
    symbols = listed.symbols
    keys = {symbol["digit"]: symbol["key"] for symbol in data["symbols"][shown["symbols"]]}
    if symbols.type == "text" and any(key != symbols.label(digit) for digit, key in keys.items()):
        yield say("verify.web.symbols")
    buttons = data["symbols"][shown["symbols"]] if symbols.pictures else ()
    for button in buttons:
        picture, name = symbols.pictures[button["digit"] - 1], symbols.name(button["digit"], words)
        if button["name"][0] != name or not all(shows(button[role], picture) for role in ("given", "found")):
            yield say("cell_pictures.verify.web", name=name)


def _said_of_level(listed: ListedPuzzle, data: Any, entry: Any, words: Words) -> list[str]:
    """What the puzzle's help says of its own level."""
    sections = data["help"][data["puzzles"][entry["puzzle"]]["help"]][0]["sections"] if entry else []
    level = words(f"level.{listed.puzzle.level}")
    return [text for section in sections for term, text in section.get("terms", ()) if term == level]


def _marks(board: Any) -> Iterator[Mark]:
    yield Tray(tuple((first, second) for first, second in board["tray"]))
    for form, label, *cells in board["marks"]:
        yield formed(form, tuple(cells), label)

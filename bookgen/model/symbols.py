"""What is printed for each digit. Symbols change the print and nothing else."""

import unicodedata
import zlib
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from bookgen.errors import SettingError, unknown
from bookgen.model.board import Board

#: The drawn symbols, those easiest to tell apart first. The locales name each under `symbol.<label>`.
SHAPES = ("circle", "square", "triangle", "star", "heart", "cross", "diamond", "moon", "arrow")
COLOURS = ("yellow", "blue", "orange", "black", "red", "pink", "green", "purple", "brown")

_SETS = ("digits", "letters", "shapes", "colours")


@dataclass(frozen=True)
class Symbols:
    #: "text" prints `labels`; "shapes" and "colours" draw the symbol that each label names.
    type: Literal["text", "shapes", "colours"] = "text"
    #: The label of digit 1, 2 and so on. Without labels, a number prints as itself.
    labels: tuple[str, ...] = ()

    def label(self, digit: int) -> str:
        return self.labels[digit - 1] if self.labels else str(digit).replace("-", "−")


def check_symbols(choice: str | None, size: int, relabels: bool) -> str:
    """A `symbols:` value in its one spelling: the name of a set, or a word in capitals."""
    text = "digits" if choice is None else choice.strip()
    name = text.lower().replace("colors", "colours")
    if name != "digits" and not relabels:
        raise SettingError(
            "symbols", "this kind's rules use the numbers' values, so it prints digits. Remove symbols:."
        )
    if name in ("shapes", "colours") and size > len(SHAPES):
        raise SettingError(
            "symbols", f"there are {len(SHAPES)} {name}, and this puzzle needs {size}. Use letters or digits."
        )
    return name if name in _SETS else _check_word(text, size)


def _check_word(text: str, size: int) -> str:
    word = unicodedata.normalize("NFC", text.upper())
    repeated = [letter for letter in word if word.count(letter) > 1]
    if not word.isalpha():
        fault = "has something besides letters" if word else "is empty"
    elif len(word) != size:
        fault = f"has {len(word)}"
    elif repeated:
        fault = f"repeats {repeated[0]}"
    else:
        return word
    hint = f"A hidden word needs {size} different letters, and this {fault}."
    raise SettingError("symbols", f"{unknown('symbols', text, _SETS)} {hint}")


def symbols_for(
    choice: str | None,
    size: int,
    relabels: bool,
    board: Board | None = None,
    solution: tuple[int, ...] = (),
    id: str = "",
) -> Symbols:
    """A puzzle's symbols. A word reads along one row of the solution, chosen by the id; without a
    board and a solution its letters stand in their own order, which is enough to measure a page."""
    name = check_symbols(choice, size, relabels)
    match name:
        case "digits":
            lettered = relabels and size > 9
            return Symbols(labels=tuple("123456789" + ascii_uppercase)[:size] if lettered else ())
        case "letters":
            return Symbols(labels=tuple(ascii_uppercase[:size]))
        case "shapes":
            return Symbols("shapes", SHAPES[:size])
        case "colours":
            return Symbols("colours", COLOURS[:size])
    if board is None or not solution:
        return Symbols(labels=tuple(name))
    letters = {solution[cell]: letter for cell, letter in zip(word_row(board, id), name, strict=True)}
    return Symbols(labels=tuple(letters[digit] for digit in range(1, size + 1)))


def word_row(board: Board, id: str) -> tuple[int, ...]:
    """The cells, from the left, in which the puzzle with this id hides its word: a house that lies level."""
    tops = [round(min(y for _, y in polygon), 2) for polygon in board.polygons]
    rows = sorted({tuple(sorted(h.cells)) for h in board.houses if len({tops[c] for c in h.cells}) == 1})
    return rows[zlib.crc32(id.encode()) % len(rows)]

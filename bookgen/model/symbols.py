"""What is printed for each digit. Symbols change the print and nothing else."""

import unicodedata
import zlib
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from bookgen.locales import Words
from bookgen.locales.pictures import picture_name
from bookgen.model.board import Board
from bookgen.model.diagnostics import Message, say, unknown
from bookgen.model.errors import SettingError
from bookgen.model.notation import Notation
from bookgen.model.pictures import CellPicture, check_pictures, is_pictures, pictures_in

#: The drawn symbols, those easiest to tell apart first. The locales name each under `symbol.<label>`.
SHAPES = ("circle", "square", "triangle", "star", "heart", "cross", "diamond", "moon", "arrow")
COLOURS = ("yellow", "blue", "orange", "black", "red", "pink", "green", "purple", "brown")

_SETS = ("digits", "letters", "shapes", "colours")


@dataclass(frozen=True)
class Symbols:
    #: "text" prints `labels`; the others draw the symbol that each label names.
    type: Literal["text", "shapes", "colours", "pictures"] = "text"
    #: The label of digit 1, 2 and so on. Without labels, a number prints as itself.
    labels: tuple[str, ...] = ()
    #: For pictures, what each label stands for.
    pictures: tuple[CellPicture, ...] = ()
    notation: Notation = Notation()  # noqa: RUF009 (it is frozen)

    @property
    def has_colour(self) -> bool:
        return self.type == "colours" or any(picture.colour for picture in self.pictures)

    def label(self, digit: int) -> str:
        return self.labels[digit - 1] if self.labels else self.notation.write(digit)

    def name(self, digit: int, words: Words) -> str:
        """The symbol as it is said in a sentence."""
        label = self.label(digit)
        if self.type == "pictures":
            return picture_name(label, words)
        return label if self.type == "text" else words(f"symbol.{label}")


def check_symbols(choice: str | None, size: int, relabels: bool) -> str:
    """A `symbols:` value in its one spelling: the name of a set, "pictures", or a word in capitals."""
    if is_pictures(choice):
        check_pictures(pictures_in(choice), size, relabels)
        return "pictures"
    text = "digits" if choice is None else choice.strip()
    name = _set_name(text)
    if name != "digits" and not relabels:
        raise SettingError("symbols", say("common.symbols.digits_only"))
    if name in ("shapes", "colours") and size > len(SHAPES):
        raise SettingError("symbols", say("common.symbols.too_few", most=len(SHAPES), name=name, size=size))
    return name if name in _SETS else _check_word(text, size)


def hides_word(choice: str | None) -> bool:
    """Whether a checked `symbols:` value is a word, and not the name of a set."""
    return choice is not None and not is_pictures(choice) and _set_name(choice) not in _SETS


def _set_name(choice: str) -> str:
    return choice.strip().lower().replace("colors", "colours")


def spelt(text: str) -> str:
    """A word as it is hidden."""
    return unicodedata.normalize("NFC", text.upper())


def word_fault(word: str, size: int) -> Message | None:
    """Why it cannot be hidden in a grid of so many digits."""
    if not word.isalpha():
        return say("common.symbols.not_letters") if word else say("common.symbols.empty")
    if len(word) != size:
        return say("common.symbols.length", length=len(word))
    repeated = [letter for letter in word if word.count(letter) > 1]
    return say("common.symbols.repeats", letter=repeated[0]) if repeated else None


def _check_word(text: str, size: int) -> str:
    if (fault := word_fault(spelt(text), size)) is None:
        return spelt(text)
    neither = unknown(say("common.what.symbols"), text, _SETS)
    raise SettingError("symbols", say("common.symbols.no_word", unknown=neither, size=size, fault=fault))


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
        case "pictures":
            pictures = pictures_in(choice)[:size]
            return Symbols("pictures", tuple(picture.label for picture in pictures), pictures)
    if board is None or not solution:
        return Symbols(labels=tuple(name))
    letters = {solution[cell]: letter for cell, letter in zip(word_row(board, id), name, strict=True)}
    return Symbols(labels=tuple(letters[digit] for digit in range(1, size + 1)))


def word_row(board: Board, id: str) -> tuple[int, ...]:
    """The cells, from the left, in which the puzzle with this id hides its word: a house that lies level."""
    tops = [round(min(y for _, y in polygon), 2) for polygon in board.polygons]
    rows = sorted({tuple(sorted(h.cells)) for h in board.houses if len({tops[c] for c in h.cells}) == 1})
    return rows[zlib.crc32(id.encode()) % len(rows)]

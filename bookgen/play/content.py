"""Puzzles as the data of a page. `scripts/puzzle.js` reads it back.

Whatever is worded is a list with one entry for each of the page's languages. Whatever puzzles may share
stands in a table, and they hold its place there.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from bookgen.figures import is_standard, puzzle_figure
from bookgen.locales import Words, fold
from bookgen.model.board import Board, House
from bookgen.model.marks import Mark, Tray, is_spoken
from bookgen.model.pictures import is_pictures, words_for
from bookgen.model.puzzle import Puzzle
from bookgen.model.symbols import Symbols, check_symbols
from bookgen.pages.layout.figure import Figure
from bookgen.pages.theme.load import plain_theme
from bookgen.pages.theme.roles import Theme
from bookgen.pages.theme.typeface import Typeface
from bookgen.play.drawing import draw_board, draw_symbol
from bookgen.play.path import Hints, PathStep
from bookgen.play.steps import name_of, packed, sentences, tell
from bookgen.play.table import SharedRows
from bookgen.puzzles.kinds import kind_named

#: Houses that a cell's row and column already tell.
_IMPLIED = ("row", "column", "box")


class Content:
    def __init__(
        self, languages: Sequence[Words], *, levels: bool = True, theme: Theme | None = None
    ) -> None:
        self.languages = languages
        self.theme = theme or plain_theme()
        self._levels = levels
        self._tables: dict[str, SharedRows] = defaultdict(SharedRows)
        self._boards: dict[tuple[Board, tuple[Mark, ...], Symbols], int] = {}
        self._houses: dict[tuple[Board, House], int] = {}
        self._steps: dict[tuple[Board, PathStep, bool], list[int]] = {}

    def translated(self, phrase: Callable[[Words], Any]) -> list[Any]:
        return [phrase(words) for words in self.languages]

    def tables(self) -> dict[str, list[Any]]:
        return {name: table.rows for name, table in self._tables.items()}

    def puzzle(self, puzzle: Puzzle, hints: Hints, symbols: str | None = None) -> dict[str, Any]:
        figures = self.translated(lambda words: puzzle_figure(puzzle, symbols, words))
        figure = figures[0]
        worded = self.translated(lambda words: sentences(words_for(words, [symbols]), figure.board))
        return {
            "board": self._board(figure),
            "symbols": self._tables["symbols"].place(self._symbols(figure)),
            "help": self._tables["help"].place(
                self.translated(lambda words: self._help(puzzle, symbols, words))
            ),
            "notes": [each.notes for each in figures],
            "given": "".join(str(int(given is not None)) for given in puzzle.givens),
            "solution": puzzle.solution,
            **self._notation(figures),
            "sentences": self._tables["sentences"].place(worded),
            "steps": [" ".join(packed(self._step(h, figure.board, symbols)) for h in some) for some in hints],
        }

    def _notation(self, figures: Sequence[Figure]) -> dict[str, Any]:
        """Only for fractions and decimals."""
        first, *_ = notations = [figure.symbols.notation for figure in figures]
        marks = None if first.has_fractions else [each.decimal_mark for each in notations]
        return {"denominator": first.denominator, "decimalMarks": marks} if first.denominator > 1 else {}

    def _board(self, figure: Figure) -> int:
        key = figure.board, figure.marks, figure.symbols
        if key not in self._boards:
            drawing = draw_board(figure, Typeface(self.theme.font, digit=self.theme.digit_font))
            board = {
                "geometry": self._tables["geometries"].place(drawing.geometry),
                "layers": [self._tables["layers"].place(layer) for layer in drawing.layers],
                "houses": [self._house(house, figure.board) for house in figure.board.houses],
                # For a screen reader, by the phrases of `web.mark`.
                "marks": [[mark.form, mark.label, *mark.cells] for mark in figure.marks if is_spoken(mark)],
                "tray": [pair for mark in figure.marks if isinstance(mark, Tray) for pair in mark.pairs],
            }
            self._boards[key] = self._tables["boards"].place(board)
        return self._boards[key]

    def _house(self, house: House, board: Board) -> int:
        if (board, house) not in self._houses:
            row = {
                "cells": house.cells,
                "name": self.translated(lambda words: name_of(house, board, words)),
                "spoken": house.type not in _IMPLIED or len(board.polygons[0]) != 4,
                "grid": house.grid,
                "outlined": int(house.outlined),
            }
            self._houses[board, house] = self._tables["houses"].place(row)
        return self._houses[board, house]

    def _step(self, hint: PathStep, board: Board, symbols: str | None) -> list[int]:
        """Each link's wording and items, then the cell and the digit of each candidate that it strikes."""
        if (key := (board, hint, is_pictures(symbols))) not in self._steps:
            numbers = self._steps[key] = []
            for wording, items in tell(hint, board, self.translated(lambda w: words_for(w, [symbols]))):
                numbers.append(self._tables["wordings"].place(wording))
                numbers += (self._house(item, board) if letter == "h" else item for letter, item in items)
            numbers += (number for candidate in hint.step.removals for number in candidate)
        return self._steps[key]

    def _symbols(self, figure: Figure) -> list[dict[str, Any]]:
        """In the order of the buttons: as in print, letters go by the alphabet and give no word away.
        A board without houses or runs takes any number, and has none."""
        symbols = figure.symbols
        digits = list(range(1, figure.board.size + 1)) if figure.board.groups else []
        if symbols.type == "text" and symbols.labels:
            digits.sort(key=lambda digit: (fold(symbols.label(digit)), symbols.label(digit)))
        return [self._symbol(symbols, digit) for digit in digits]

    def _symbol(self, symbols: Symbols, digit: int) -> dict[str, Any]:
        label = symbols.label(digit)
        if symbols.type == "text":
            return {"digit": digit, "key": label, "name": self.translated(lambda _: label)}
        return {
            "digit": digit,
            "key": str(digit),
            "name": self.translated(lambda words: symbols.name(digit, words)),
            "given": draw_symbol(symbols, digit, "bold"),
            "found": draw_symbol(symbols, digit, "regular"),
        }

    def _help(self, puzzle: Puzzle, symbols: str | None, words: Words) -> dict[str, Any]:
        kind, size = kind_named(puzzle.kind), puzzle.size
        words = words_for(words, [symbols])
        choice = check_symbols(symbols, size, kind.relabels)
        rules = [words(f"kind.{kind.name}.rules", size=size)]
        if choice == "pictures":
            rules.append(words("web.help.pictures"))
        elif choice != "digits":
            rules.append(words("web.help.word" if choice.isupper() else "web.help.symbols"))
        elif size > 9 and kind.relabels:
            rules.append(words("guide.letters", last=chr(ord("A") + size - 10), size=size))
        sections: list[dict[str, Any]] = []
        if self._levels:
            promises = {level: kind.promise(size, level) for level in kind.levels(size)}
            promises[puzzle.level] = kind.promise_over(size, puzzle.level, [puzzle])
            terms = [[words(f"level.{level}"), promise.worded(words)] for level, promise in promises.items()]
            basis = "guide.levels_small" if kind.counts_givens(size) else "guide.levels"
            text = words.instead_of("guide.levels", basis)
            sections.append({"title": words("book.levels"), "text": text, "terms": terms})
        if is_standard(kind.name, size) and choice != "pictures":
            sections.append({"title": words("web.help.fewest"), "text": words("curiosities.givens.text")})
        return {"rules": " ".join(rules), "sections": sections}

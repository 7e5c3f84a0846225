"""Everything that one picture of a board shows, before it has a size or a place."""

from dataclasses import dataclass

from bookgen.model.board import Board
from bookgen.model.marks import Mark
from bookgen.model.puzzle import Givens
from bookgen.model.step import Candidate
from bookgen.model.symbols import Symbols


@dataclass(frozen=True)
class Figure:
    board: Board
    givens: Givens
    symbols: Symbols
    #: Digits that the reader finds, printed lighter than the givens. Givens' cells are passed over.
    found: Givens = ()
    marks: tuple[Mark, ...] = ()
    #: The lines of text under the grid: the marks' notes, put into the book's words.
    notes: tuple[str, ...] = ()
    #: How many times their usual size the notes are.
    note_zoom: float = 1
    #: Whether a box to write in follows the notes, which are then a single short line.
    answer_box: bool = False
    #: Pencil marks, and those among them that are struck out or ringed.
    candidates: tuple[Candidate, ...] = ()
    struck: tuple[Candidate, ...] = ()
    ringed: tuple[Candidate, ...] = ()
    #: In a teaching diagram: cells on a light ground (the houses), and cells picked out (the pattern).
    tinted: tuple[int, ...] = ()
    picked: tuple[int, ...] = ()
    #: Whether row and column numbers stand along the top and the left.
    numbered: bool = False
    #: For how many tiles to cut out there is room under the grid. They take the legend's place.
    cut_outs: int = 0
    #: Whether a black corner tells a given picture from a found one, which can then be as large as it.
    cornered: bool = False

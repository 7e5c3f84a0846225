"""Steps as a page stores them.

A step is one link, or for a long argument several, which are shown one at a time. A link is stored as its
wording and its items: the cells, digits and houses that it is about. The wording says {0}, {1} and so on in
their place, so a few wordings serve thousands of links, and the page can name and light up the items however
it has mirrored and relabelled the puzzle. It also fills in {result}, with the strikes that are still to make.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple

from bookgen.locales import Words
from bookgen.model.board import Board, House
from bookgen.model.step import Candidate, Step
from bookgen.play.path import PathStep, pattern_cells, pattern_digits
from bookgen.puzzles.grader.explain import Narrator, cell_name, house_name, strong_links, technique_name

#: "c" with a cell, "d" with a digit, "n" with a number, "h" with a house, or "w" with a cell only watched.
Item = tuple[str, Any]
#: A link's wording, and its items.
Told = tuple[dict[str, Any], list[Item]]

_LETTERS = ascii_uppercase + ascii_lowercase + "0123456789+/"
#: Stands for a chain or a trail in a step's words.
_GAP = "\n"
#: The techniques that `scripts/finding.js` has, which need nothing but houses.
_FOUND = (
    *("last-empty-cell", "hidden-single", "naked-single", "pointing", "claiming"),
    *(f"{sort}-{size}" for sort in ("naked", "hidden") for size in ("pair", "triple", "quad")),
)


@dataclass(frozen=True)
class _Placeholders(Narrator):
    items: dict[Item, int] = field(default_factory=dict)

    def _name(self, item: Item) -> str:
        return f"{{{self.items.setdefault(item, len(self.items))}}}"

    def digit(self, digit: int) -> str:
        return self._name(("d", digit))

    def number(self, number: int) -> str:
        return self._name(("n", number))

    def cell(self, cell: int) -> str:
        return self._name(("c", cell))

    def house(self, house: House) -> str:
        return self._name(("h", house))

    def part(self, step: Step, within: bool, part: int) -> str:
        """What the step says before (0) or after (1) its chain or trail. Only its own items are taken."""
        key = f"technique.{step.technique}.{step.variant}"
        text = self.words(f"{key}-supposed" if within and f"{key}-supposed" in self.words else key)
        text = text.replace("{chain}", _GAP).replace("{trail}", _GAP).split(_GAP)[part].strip(" []")
        names = [piece.partition("}")[0] for piece in text.split("{")[1:]]
        for name in names:
            if (within or name != "result") and (value := self._value(name, step)) is not None:
                text = text.replace(f"{{{name}}}", value)
        return text


class _Link(NamedTuple):
    say: Callable[[_Placeholders], str]
    #: The pattern to light up, whether the words name it or not.
    step: Step | None = None
    #: What it writes in, for good or for the sake of the argument.
    places: tuple[Candidate, ...] = ()
    #: 1 if it opens a supposition, and -1 if it closes one.
    depth: int = 0


def tell(hint: PathStep, board: Board, languages: Sequence[Words]) -> Iterator[Told]:
    links = [link for link in _links(hint.step, within=False) if link.say(_Placeholders(board, languages[0]))]
    for place, link in enumerate(links):
        items = {item: at for at, item in enumerate(dict.fromkeys(_pattern(link.step, board)))}
        wording: dict[str, Any] = {
            "text": [link.say(_Placeholders(board, w, items=items)) for w in languages]
        }
        wording["places"] = [
            [items.setdefault(item, len(items)) for item in (("c", cell), ("d", digit))]
            for cell, digit in link.places
        ]
        wording["depth"], wording["more"] = link.depth, place < len(links) - 1
        wording["exact"] = hint.exact or bool(len(links) > 1 and link.step and link.step.numbers)
        wording["whole"] = bool(link.step and _is_whole(link.step, board))
        watched: list[Item] = [] if place else [("w", cell) for cell in hint.watched]
        if not place:
            wording["name"] = [technique_name(hint.step.technique, words) for words in languages]
            wording["basis"] = hint.basis
        wording["types"] = "".join(letter for letter, _ in (*items, *watched))
        yield {key: value for key, value in wording.items() if value or key == "types"}, [*items, *watched]


def _links(step: Step, within: bool) -> Iterator[_Link]:
    before, after = (partial(_Placeholders.part, step=step, within=within, part=part) for part in (0, 1))
    if step.chain:
        yield _Link(before)
        for place, (off, on, house) in enumerate(strong_links(step)):
            say = partial(_Placeholders.link, off=off, on=on, house=house, first=not place)
            yield _Link(say, places=(on,), depth=int(not place))
        yield _Link(after, places=step.placements, depth=-1)
    elif step.trail:
        # To strike the very candidate that a step is about, it supposes it.
        supposes = step.removals == tuple(zip(step.cells, step.digits, strict=False))
        yield _Link(before, step, step.removals, 1) if supposes else _Link(before)
        for consequence in step.trail:
            yield from _links(consequence, within=True)
        yield _Link(after, places=step.placements, depth=-supposes)
    else:
        yield _Link(before, step, step.placements)


def _is_whole(step: Step, board: Board) -> bool:
    """On a board without houses of its own, a pattern is often whole lines, and need not list their cells."""
    return not board.houses and set(step.cells) == {cell for house in step.houses for cell in house.cells}


def _pattern(step: Step | None, board: Board) -> Iterator[Item]:
    if step:
        yield from (("c", cell) for cell in pattern_cells(step) if not _is_whole(step, board))
        yield from (("d", digit) for digit in pattern_digits(step))
        yield from (("h", house) for house in step.houses)


def packed(numbers: Iterable[int]) -> str:
    """As a source map writes them: the sign lowest, then five bits to a letter, and a sixth for "more"."""
    letters = ""
    for number in numbers:
        rest = 2 * abs(number) + (number < 0)
        while rest >= 32:
            letters += _LETTERS[32 + rest % 32]
            rest //= 32
        letters += _LETTERS[rest]
    return letters


def sentences(words: Words, board: Board) -> dict[str, str]:
    """The phrases with which the page words a result, and the steps that it finds."""
    keys = [f"explain.{key}" for key in ("either", "from", "strike", "is", "place")]
    found = _FOUND if board.houses else ("naked-single",) if board.runs else ()
    keys += [f"technique.{name}.{part}" for name in found for part in ("name", "step")]
    return {key.partition(".")[2]: words(key) for key in keys}


def name_of(house: House, board: Board, words: Words) -> str:
    """Where grids overlap, a house is named by the whole board's rows and columns, as its cells are."""
    if not house.grid:
        return house_name(house, board, words)
    ends = min(house.cells), max(house.cells)
    (top, left), (bottom, right) = ((row + 1, column + 1) for row, column in (board.places[c] for c in ends))
    if top == bottom:
        return words("web_house.row", number=top, first=left, last=right)
    if left == right:
        return words("web_house.column", number=left, first=top, last=bottom)
    first, last = (cell_name(cell, board, words) for cell in ends)
    return words("web_house.box", first=first, last=last)

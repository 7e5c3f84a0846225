"""A reader's pencil marks, which change only by what the sentences say."""

import re
from copy import copy
from functools import cache
from types import SimpleNamespace

_AND, _OR = {"en": " and ", "es": " y "}, {"en": " or ", "es": " o "}
_CELL = {"en": r"R\d+C\d+", "es": r"F\d+C\d+"}
_HOUSE = {
    "en": r"(?:(?:row|column|box|window) \d+(?: of grid \d)?|the region that holds @"
    r"|the run (?:across|down) from @|the diagonal from @ to @|the line through @ and @)",
    "es": r"(?:(?:la fila|la columna|el recuadro|la ventana) \d+(?: de la cuadrícula \d)?|la región de @"
    r"|la (?:horizontal|vertical) de @|la diagonal de @ a @|la línea que pasa por @ y @)",
}
_TYPES = {"fila": "row", "columna": "column", "recuadro": "box", "ventana": "window", "región": "region"}
_TYPES |= {"línea": "line", "horizontal": "across", "vertical": "down"}
#: Such as {cell}, {digits2} for "1, 2 and 3", {cells_or}, {house} or {text}.
_SLOT = re.compile(r"\{((cell|digit|number|house|text)(s?)\d?(_or)?)\}")


class Claims:
    """A decorator for what a sentence claims. The function returns whether that is true."""

    def __init__(self):
        self.known = []

    def __call__(self, english, spanish):
        def learn(check):
            self.known.append(({"en": english, "es": spanish}, check))
            return check

        return learn


def _item(noun, language):
    items = {"cell": "@", "house": _HOUSE[language], "text": r"[^.]+"}
    return items.get(noun, r"−?\d+").replace("@", _CELL[language])


@cache
def pattern(sentence, language):
    parts, named, end = [], set(), 0
    for slot in _SLOT.finditer(sentence):
        name, noun, many, either = slot.groups()
        one = _item(noun, language)
        joiner = (_OR if either else _AND)[language]
        value = f"{one}(?:(?:, {one})*{joiner}{one})?" if many else one
        parts += [
            re.escape(sentence[end : slot.start()]),
            f"(?P={name})" if name in named else f"(?P<{name}>{value})",
        ]
        named.add(name)
        end = slot.end()
    return re.compile("".join(parts) + re.escape(sentence[end:]))


class Reader:
    def __init__(self, puzzle, board, language, claims):
        self.puzzle, self.board, self.language = puzzle, board, language
        self.claims = [(pattern(sentences[language], language), check) for sentences, check in claims]
        self.rules = puzzle.rules
        self.houses = [frozenset(house.cells) for house in board.houses]
        self.peers = [set().union(*(h for h in self.houses if cell in h)) - {cell} for cell in board.cells]
        self.values = [None] * len(puzzle.givens)
        #: What each cell can hold; a filled one, its own digit.
        self.can = [set(range(1, board.size + 1)) for _ in puzzle.givens]
        #: The positions to go back to, each with what was supposed in it.
        self.outer = []
        self.refuted = False
        #: What the sentences of the step so far have established.
        self.said = {}
        for cell, digit in enumerate(puzzle.givens):
            if digit is not None:
                self.place(cell, digit)

    def copy(self):
        twin = copy(self)
        twin.values, twin.can, twin.outer = self.values[:], [set(c) for c in self.can], self.outer[:]
        return twin

    def read(self, text):
        assert not re.search(r"\b(?:de|a) el\b", text), f"not contracted: {text}"
        text = re.sub(r"\b(de|a)l recuadro", r"\1 el recuadro", text)
        self.said, at, depth = {}, 0, len(self.outer)
        while at < len(text):
            found = [(match, *rest) for regex, *rest in self.claims if (match := regex.match(text, at))]
            assert found, f"unknown claim: {text[at:]}"
            match, check = max(found, key=lambda each: each[0].end())
            assert check(self, self.parts(match)), f"untrue: {match[0]}\nin: {text}"
            at = match.end() + 1
        assert len(self.outer) == depth, f"a supposition is left open: {text}"

    def parts(self, match):
        parts = {}
        for name, text in match.groupdict().items():
            _, noun, many, _ = _SLOT.fullmatch(f"{{{name}}}").groups()
            read = {"cell": self._cell, "house": self._house, "text": str}.get(noun, _number)
            items = [read(item) for item in re.findall(_item(noun, self.language), text)]
            parts[name.removesuffix("_or")] = items if many else items[0]
        return SimpleNamespace(**parts)

    def parse(self, english, spanish, text):
        match = pattern({"en": english, "es": spanish}[self.language], self.language).fullmatch(text)
        assert match, f"unknown claim: {text}"
        return self.parts(match)

    def _cell(self, name):
        return self.board.places.index(tuple(int(n) - 1 for n in re.findall(r"\d+", name)))

    def _house(self, name):
        """Houses are counted here in reading order, whatever numbers the board gives them."""
        words = [word for word in name.split() if word not in ("the", "la", "el", "run")]
        sort = _TYPES.get(words[0], words[0])
        sorts = ("region", "box") if sort == "region" else (sort,)
        houses = sorted(sorted(h.cells) for h in self.all_houses() if h.type in sorts)
        if cells := {self._cell(each) for each in re.findall(_CELL[self.language], name)}:
            (house,) = (each for each in houses if cells <= set(each))
            return frozenset(house)
        if len(words) > 2:
            top, left = self.rules["grids"][int(words[-1]) - 1]
            inside = {
                c for c, (y, x) in enumerate(self.board.places) if 0 <= y - top < 9 and 0 <= x - left < 9
            }
            houses = [each for each in houses if set(each) <= inside]
        return frozenset(houses[int(words[1]) - 1])

    def all_houses(self):
        """A magic square's lines are no houses, but are named as such."""
        if self.board.groups:
            return self.board.groups
        n = self.puzzle.size
        lines = [("row", range(i * n, i * n + n)) for i in range(n)]
        lines += [("column", range(i, n * n, n)) for i in range(n)]
        lines += [("diagonal", range(0, n * n, n + 1)), ("diagonal", range(n - 1, n * n - 1, n - 1))]
        return [SimpleNamespace(type=sort, cells=cells) for sort, cells in lines]

    def is_so(self, statement):
        """Whether something said of the answer is true. Under a supposition the answer has no say."""
        return bool(self.outer) or bool(statement(self.puzzle.solution))

    def one_of(self, cells, digits):
        return self.is_so(lambda answer: any(answer[cell] in digits for cell in cells))

    def place(self, cell, digit):
        was_empty = self.values[cell] is None or bool(self.outer)
        self.values[cell] = digit
        self.can[cell] &= {digit}
        for peer in self.peers[cell]:
            self.can[peer].discard(digit)
        return was_empty and self.one_of([cell], [digit])

    def suppose(self, cell, digit):
        is_open = digit in self.can[cell] and self.values[cell] is None
        self.outer.append((self.copy(), cell, digit))
        self.place(cell, digit)
        return is_open

    def contradict(self, is_true):
        self.refuted = True
        return bool(self.outer) and is_true

    def go_back(self):
        """Rubs out a refuted supposition, and returns it."""
        assert self.refuted, "the supposition has not been refuted"
        before, cell, digit = self.outer.pop()
        self.values, self.can, self.refuted = before.values[:], [set(each) for each in before.can], False
        self.said = {
            "keep": {
                other: before.can[other] - ({digit} if other == cell else set()) for other in self.board.cells
            }
        }
        return cell, digit

    def keep(self, cells, ways):
        """Only candidates that are in none of these ways of filling the cells may be struck next."""
        self.said["keep"] = {cell: {way[n] for way in ways} for n, cell in enumerate(cells)}
        return True

    def places(self, cells, digit):
        return {cell for cell in cells if digit in self.can[cell]}

    def empty(self, cells):
        return {cell for cell in cells if self.values[cell] is None}

    def total(self, cells):
        return sum(self.values[cell] or 0 for cell in cells)

    def pooled(self, cells):
        return set().union(*(self.can[cell] for cell in cells))


def _number(text):
    return int(text.replace("−", "-"))

"""Games played by hints in a browser. `tests/support/sentences` reads each hint back, and works out the
candidates for itself from the digits that the cells' names give."""

import re
from collections import Counter

from bookgen.puzzles.kinds import kind_named
from tests.support.sentences import CLAIMS, Reader

#: Each game makes some right entries, and then presses Hint to the end, with more entries now and then.
#: For every hint it notes the words, and the name of each cell that has changed.
PLAY = """({games, solution, seed}) => {
    Element.prototype.scrollIntoView = () => {};
    Element.prototype.getBoundingClientRect = () => new DOMRect();  // to lay out is most of the time taken
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const byId = id => document.getElementById(id), status = byId("status");
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const enter = () => {
        const empty = cells.filter(cell => /: (empty|vacía)/.test(cell.ariaLabel) && !cell.matches(".aside"));
        const cell = empty[Math.floor(random() * empty.length)];
        cell?.click();
        for (const key of cell ? solution[cells.indexOf(cell)] : "") {
            cell.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        }
    };
    return JSON.stringify(games.map(([first, chance]) => {
        const hints = [], names = [];
        byId("clear").click();
        for (let count = 0; count < first; count++) enter();
        while (status.className !== "solved" && hints.length < 5000) {
            byId("hint").click();
            if (status.className === "hint") {
                const changed = cells.map((cell, place) => [place, cell.ariaLabel.split(";", 2).join(";")])
                    .filter(([place, name]) => names[place] !== (names[place] = name));
                const [title, note] = ["strong", "em"].map(tag => status.querySelector(tag)?.textContent);
                const aside = cells.flatMap((cell, place) => cell.matches(".aside") ? [place] : []);
                hints.push({title, note, aside, changed, text: byId("reason").textContent});
            } else if (random() < chance) enter();
        }
        return {hints, solved: status.className === "solved"};
    }));
}"""

_FILLED = re.compile(r"[^:]*: −?\d")
_STRUCK = re.compile(r"; (?:struck out|tachado): (.*)")
_LINK = re.compile(r"\((\d+) (?:of|de) (\d+)\)")
_SINGLES = re.compile(
    r"is the last empty cell|^The only place for|every other digit is ruled out|^The other numbers in"
    r"|es la última casilla vacía|^En [^.]*, el \d+ solo cabe en F\d+C\d+\.$|los demás números están"
)
_PART = re.compile(r"(row|column|fila|columna) (\d+) \((?:columns|rows|columnas|filas) (\d+) (?:to|a) \d+\)")
_BOX = re.compile(r"(?:the box from|(?<=el )recuadro de) [RF](\d+)C(\d+) (?:to|a) [RF]\d+C\d+")


class Follower:
    """Reads one game's hints, and counts what it meets."""

    def __init__(self, puzzle, language):
        self.puzzle, self.language = puzzle, language
        self.board = kind_named(puzzle.kind).board(puzzle.size, puzzle.rules)
        self.start = Reader(puzzle, self.board, language, CLAIMS)
        self.names, self.struck, self.counts = {}, set(), Counter()
        self.every = max(2, len(puzzle.givens) // 20)

    def follow(self, hints):
        links = []
        for hint in hints:
            self.names |= dict(hint["changed"])
            links.append(hint["text"])
            place = _LINK.search(hint["title"])
            assert len(links) == (int(place[1]) if place else 1)
            self.counts["longest"] = max(self.counts["longest"], len(hint["text"]))
            if len(links) == (int(place[2]) if place else 1):
                self.counts["hints"] += 1
                # Singles are most of every game, and all alike.
                if self.counts["hints"] % self.every == 1 or not _SINGLES.search(hint["text"]):
                    self._read(links, hint)
                links = []
        return self.counts

    def _reader(self, filled, struck):
        reader = self.start.copy()
        for cell in filled:
            if reader.values[cell] is None:
                reader.place(cell, self.puzzle.solution[cell])
        for cell, digit in struck:
            reader.can[cell].discard(digit)
        return reader

    def _read(self, links, hint):
        text = self._in_print(_bracketed(links, self.language))
        filled = {cell for cell, name in self.names.items() if _FILLED.match(name)}
        lists = {cell: found[1] for cell, name in self.names.items() if (found := _STRUCK.search(name))}
        drawn = {(cell, int(digit)) for cell, each in lists.items() for digit in re.findall(r"\d+", each)}
        whole = self._reader(filled | set(hint["aside"]), self.struck)
        known = {(cell, digit) for cell, digit in drawn if digit not in whole.can[cell]}
        # Only a hint that says so may show a board other than the player's.
        reader = self._reader(filled, known) if hint.get("note") else whole.copy()
        assert hint.get("note") or not hint["aside"]
        assert hint.get("note") or known == self.struck & _open(self._reader(filled, ())), "strikes are kept"
        assert not _has_single(whole) or _SINGLES.search(text), f"a single was open: {text}"
        before = _open(reader)
        reader.read(text)
        if reader.values.count(None) == len(self.names) - len(filled):
            made = before - _open(reader)
            assert made == drawn - known, f"what is said is drawn, and nothing is argued twice: {text}"
            self.struck |= made
        self.counts.update(hard=not _SINGLES.search(text), aside=bool(hint.get("note")))
        self.counts.update(long=len(links) > 1)

    def _in_print(self, text):
        """The reader knows an overlapping grid's houses by the names that they have in a book."""
        assert not re.search(r"of grid|de la cuadrícula", text), f"two numberings: {text}"

        def name(word, sort, row, column):
            first = self.board.places.index((int(row) - 1, int(column) - 1))
            house = next(h for h in self.board.houses if h.type == sort and min(h.cells) == first)
            of = "of grid" if self.language == "en" else "de la cuadrícula"
            return f"{word} {house.number} {of} {house.grid}"

        def line(m):
            return (
                name(m[1], "row", m[2], m[3]) if m[1] in ("row", "fila") else name(m[1], "column", m[3], m[2])
            )

        box = "box" if self.language == "en" else "recuadro"
        return _BOX.sub(lambda m: name(box, "box", m[1], m[2]), _PART.sub(line, text))


def _bracketed(links, language):
    """As in print, where a supposition within another stands in brackets."""
    opens, closes = {
        "en": (r"Suppose also ", r"So R\d+C\d+ is not \d+\.$"),
        "es": (r"Supón (?:también|además) ", r"[^.]* F\d+C\d+ no es \d+\.$"),
    }[language]
    return " ".join(
        "[" * bool(re.match(opens, each)) + each + "]" * bool(re.match(closes, each)) for each in links
    )


def _open(reader):
    if not reader.board.groups:
        return set()
    return {(cell, digit) for cell in reader.empty(reader.board.cells) for digit in reader.can[cell]}


def _has_single(reader):
    if not reader.board.groups:
        return False
    if any(len(reader.can[cell]) == 1 for cell in reader.empty(reader.board.cells)):
        return True
    counts = (Counter(d for cell in reader.empty(house) for d in reader.can[cell]) for house in reader.houses)
    return any(1 in each.values() for each in counts)

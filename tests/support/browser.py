"""A page in Chromium, read and played as its user would: by what it shows and says."""

import re
from functools import cache

from bookgen.model.level import Level
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.puzzles.making.batch import Order, make_puzzle
from tests.support.programs import ROOT, missing

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
_NAME = re.compile(r"Row (\d+), column (\d+): (?:empty|(.+?), (given|yours))")


@cache
def puzzle(kind="classic", level="easy", slot=0, **more):
    return make_puzzle(Order(7, Request(kind=kind, level=Level(level), **more), slot))


def record(made, number=1, **more):
    return Record(made, Origin(Request()), number, **more)


def solutions(grid):
    """Of a classic 9x9, by a search that shares nothing with the program."""

    def free(cell):
        row, column = divmod(cell, 9)
        box = (grid[(row // 3 * 3 + r) * 9 + column // 3 * 3 + c] for r in range(3) for c in range(3))
        return set(range(1, 10)) - {*grid[row * 9 : row * 9 + 9], *grid[column::9], *box}

    empty = [(free(cell), cell) for cell in range(81) if grid[cell] is None]
    if not empty:
        return [grid]
    digits, cell = min(empty, key=lambda choice: len(choice[0]))
    return [found for digit in digits for found in solutions([*grid[:cell], digit, *grid[cell + 1 :]])]


class Player:
    def __init__(self, page):
        self.page = page
        self.cells = page.locator("[role=gridcell]")
        self.pad = page.locator("#pad button")

    @property
    def names(self):
        return self.cells.evaluate_all("cells => cells.map(cell => cell.getAttribute('aria-label'))")

    @property
    def address(self):
        """Not `page.url`, which hears of a script's change only a moment later."""
        return self.page.evaluate("location.href")

    @property
    def status(self):
        return self.page.locator("[role=status]").text_content()

    @property
    def caption(self):
        return self.page.locator("#caption").text_content()

    @property
    def focus(self):
        """The cell that has the focus, or -1."""
        return self.cells.evaluate_all("cells => cells.indexOf(document.activeElement)")

    def labels(self, owner=None):
        """What each cell's name says that it holds; with `owner`, only what is "given" or "yours"."""
        found = map(_NAME.match, self.names)
        return [match[3] if owner in (None, match[4]) else None for match in found]

    def numbers(self, owner=None):
        return [label and int(label.replace("−", "-")) for label in self.labels(owner)]

    def empty(self):
        return [cell for cell, label in enumerate(self.labels()) if label is None]

    def dashed(self):
        styles = self.cells.evaluate_all("cells => cells.map(cell => getComputedStyle(cell).outlineStyle)")
        return [cell for cell, style in enumerate(styles) if style == "dashed"]

    def press(self, name):
        """Clicks the middle of the one visible button that has this name."""
        ((x, y),) = self.page.evaluate(
            """name => [...document.querySelectorAll("button")]
                .filter(each => (each.ariaLabel ?? each.innerText.trim()) === name && each.offsetWidth)
                .map(button => (button.scrollIntoView({block: "nearest"}), button.getBoundingClientRect()))
                .map(box => [box.x + box.width / 2, box.y + box.height / 2])""",
            name,
        )
        self.page.mouse.click(x, y)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, cell, text):
        self.cells.nth(cell).focus()
        self.page.keyboard.type(str(text))

    def follow_hints(self):
        """Presses the hint button until the puzzle is solved, and returns all that was said."""
        return self.page.evaluate("""() => {
            const said = [], status = document.querySelector("[role=status]");
            // Scrolling would lay the page out at every step, which is most of the time taken.
            Element.prototype.scrollIntoView = () => {};
            while (status.className !== "solved" && said.length < 5000) {
                document.getElementById("hint").click();
                said.push(status.textContent);
            }
            return said;
        }""")

    def violations(self):
        return violations(self.page)


def violations(page):
    """What axe-core finds."""
    axe = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not axe.exists():
        missing("needs axe-core: npm install")
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(axe.read_text(encoding="utf-8"))
    report = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    assert report["passes"]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in report["violations"]]

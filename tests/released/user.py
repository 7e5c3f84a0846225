"""What the releases' programs share. It reaches bookgen only through `import bookgen` and the command."""

import inspect
import json
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path

import pypdfium2
import pytest
import yaml

import bookgen
from tests.released import surface

#: For each line of names.txt, the functions that use its names.
PARTS = defaultdict(list)

LINE = ".1......9...3..8........6......124..7.3......5........8..6.........4..2....7...5."
LATIN, LATIN_SOLVED = "12.2.....", (1, 2, 3, 2, 3, 1, 3, 1, 2)
LEVELS = ["easy", "medium", "hard", "expert", "diabolical"]
NIVELES = ["fácil", "medio", "difícil", "experto", "diabólico"]
#: Between them, every condition that a puzzle can be asked for by. `check_conditions` knows them.
CONDITIONS = [
    {"level": "easy", "givens": "44-46", "symmetry": "mirror", "symbols": "letters"},
    {"rating": "2.6-4.0", "needs": "pointing"},
    {"kind": "magic", "size": 4, "level": "easy", "numbers": "101 to 140"},
]
FONTS = Path(find_spec("font_source_sans_pro").origin).parent / "files"
FACES = {"regular": "It", "bold": "Black"}


TINY = {"title": "Tiny", "puzzles": {"easy": 2}, "magic_squares": False}
WEEK = {"product": "daily", "week": "easy"}
CLASS = {"product": "handout", "sheets": 2, "puzzles": [{"size": 6, "level": "easy", "count": 1}]}


class User:
    """Does what a user does, in the current folder, and notes the names that it takes."""

    def __init__(self, part):
        self.part, self.used = part, set()

    def call(self, name, *arguments, **keywords):
        function = getattr(bookgen, name)
        result = function(*arguments, **keywords)
        if self.part != f"{name}()":
            return result
        self.used.update(inspect.signature(function).bind(*arguments, **keywords).arguments)
        results = result if name == "generate" else [result]
        assert all(isinstance(each, getattr(bookgen, surface.RESULTS[name])) for each in results)
        watched = [Watched(each, self.used) for each in results]
        return watched if name == "generate" else watched[0]

    def run(self, *arguments, status=0, stdin=""):
        """Runs the part's own command."""
        self.used.update(arguments)
        done = surface.run(*self.part.split()[1:], *arguments, stdin=stdin)
        assert done.returncode == status, done.stderr
        return done

    def build(self, name, **config):
        self.used.update(keys_of(config))
        return bookgen.build(write(name, **config), jobs=1)


class Watched:
    def __init__(self, result, used):
        self._result, self._used = result, used

    def __getattr__(self, name):
        self._used.add(f".{name}")
        return getattr(self._result, name)


def keys_of(value, path=()):
    if isinstance(value, list):
        for each in value:
            yield from keys_of(each, path)
    elif isinstance(value, dict):
        for name, each in value.items():
            inner = (*path, "*" if path and path[-1] in ("week", "dates", "editions", "groups") else name)
            yield ".".join(inner)
            yield from keys_of(each, inner)


def part(name):
    return PARTS[name].append


# Reading what was made.


def write(name, **config):
    path = Path(f"{name}.yaml")
    path.write_text(yaml.safe_dump(config, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return path


def manifest(folder):
    return json.loads(Path(folder, "puzzles.json").read_text(encoding="utf-8"))


def records(folder):
    return [record for record in manifest(folder)["puzzles"] if not record.get("appendix")]


def ids(folder):
    return [record["id"] for record in records(folder)]


def pages_of(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text_of(path):
    return " ".join(pages_of(path))


def size_of(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return pytest.approx(pdf[0].get_size(), abs=0.1)


def pages_with(found, role):
    return [each["page"] for record in found for each in record["placements"] if each["role"] == role]


def is_sudoku(cells):
    rows = [cells[start : start + 9] for start in range(0, 81, 9)]
    boxes = [[rows[r + i // 3][c + i % 3] for i in range(9)] for r in (0, 3, 6) for c in (0, 3, 6)]
    return all(sorted(house) == [*range(1, 10)] for house in (*rows, *zip(*rows, strict=True), *boxes))


def is_mirrored(givens, size):
    rows = [[given is None for given in givens[start : start + size]] for start in range(0, size**2, size)]
    return all(row == row[::-1] for row in rows)


def check_conditions(found):
    lettered, pointing, magic = found
    assert (lettered["level"], lettered["symbols"]) == ("easy", "letters")
    assert 44 <= 81 - lettered["givens"].count(None) <= 46
    assert is_mirrored(lettered["givens"], 9)
    assert 2.6 <= pointing["rating"] <= 4.0
    assert "pointing" in pointing["techniques"]
    assert (magic["kind"], magic["size"]) == ("magic", 4)
    assert all(101 <= number <= 140 for number in magic["solution"])

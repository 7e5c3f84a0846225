import datetime

import ipuz
import pytest

from bookgen.api.puzzles import generate
from bookgen.exchange.ipuz import ipuz_bytes, ipuz_carries
from bookgen.exchange.puzzles import parse_puzzles
from bookgen.exchange.writers import FORMATS, write_puzzles
from bookgen.model.errors import BookgenError
from bookgen.model.record import Origin, Record
from bookgen.model.request import Request
from bookgen.puzzles.kinds import NAMES

CARRIED = {
    ("classic", 9): {"line", "json", "ipuz", "sdm", "csv"},
    ("classic", 6): {"line", "json", "ipuz", "csv"},
    ("classic", 12): {"line", "json", "ipuz", "csv"},
    ("latin", 9): {"line", "json", "ipuz", "csv"},
    ("x", 9): {"line", "json", "ipuz", "csv"},
    ("windoku", 9): {"line", "json", "ipuz", "csv"},
    **{(name, 9): {"json", "ipuz"} for name in ("jigsaw", "killer", "greater")},
    ("star", 9): {"line", "json", "csv"},
}
BOARDS = sorted({*CARRIED, *((name, None) for name in NAMES if (name, 9) not in CARRIED)}, key=str)


@pytest.mark.parametrize(("name", "size"), BOARDS)
def test_a_format_gives_the_puzzle_back_or_refuses_it(name, size):
    (puzzle,) = generate("easy", kind=name, size=size, seed=1)
    records = [Record(puzzle, Origin(Request(kind=name)))] * 2
    for form in FORMATS:
        if form in CARRIED.get((name, size), {"json"}):
            text = "\n".join(write_puzzles(form, records))
            entries = parse_puzzles(text, "f", **({"kind": name} if form == "line" else {}))
            assert [entry.problem.id for entry in entries] == [puzzle.id] * 2
        else:
            with pytest.raises(BookgenError, match=r"cannot carry .* Use --format .*json"):
                list(write_puzzles(form, records))


def test_a_magic_square_without_rules_is_still_no_sudoku():
    (puzzle,) = generate("medium", kind="magic", size=4, seed=1)
    assert not puzzle.rules
    assert [name for name, form in FORMATS.items() if form.carries(puzzle)] == ["json"]
    assert not ipuz_carries(puzzle)


@pytest.mark.parametrize(("name", "size"), [("classic", 9), ("classic", 12), ("latin", 5)])
def test_the_ipuz_package_accepts_ours(name, size):
    (puzzle,) = generate("easy", kind=name, size=size, seed=1)
    written = ipuz_bytes(puzzle, "Día <b>", date=datetime.date(2027, 1, 4), publisher="The Post")
    data = ipuz.read(written.decode())
    assert (data["title"], data["date"], data["boxes"]) == ("Día &lt;b&gt;", "01/04/2027", name == "classic")
    assert [data["charset"].index(str(cell)) + 1 for row in data["solution"] for cell in row] == [
        *puzzle.solution
    ]
    assert [cell == 0 for row in data["puzzle"] for cell in row] == [given is None for given in puzzle.givens]

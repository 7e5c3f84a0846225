"""Other programs' notations, and ipuz's own forms. A rule is obeyed or refused, never passed over."""

import json
import random

import ipuz
import pytest
from click.testing import CliRunner
from ipuz.structures import validate_stylespec

import bookgen
from bookgen.cli.main import cli
from bookgen.exchange.ipuz import IPUZ_KINDS, ipuz_bytes
from bookgen.exchange.puzzles import parse_puzzles
from bookgen.puzzles.kinds import kind_named
from bookgen.verify.run import verify
from tests.support.making import line, made
from tests.support.programs import ROOT

CASES = ROOT / "tests" / "data" / "cases"


def case(name):
    return (CASES / name).read_text(encoding="utf-8")


def only(text, **options):
    [entry] = parse_puzzles(text, "file", **options)
    return entry.problem or str(entry.error)


@pytest.mark.parametrize(
    ("name", "kind", "size", "level"),
    [
        ("jigsaw.txt", "jigsaw", 9, "medium"),
        ("tall-boxes.txt", "jigsaw", 6, "easy"),
        ("hex-0-to-f.txt", "classic", 16, "easy"),
        ("samurai.txt", "samurai", 9, "easy"),
        ("list-cells.csv", "classic", 9, "easy"),
        ("saved-game.opensudoku", "classic", 9, "easy"),
        ("solo-id.txt", "classic", 9, "easy"),
        ("candidates-729.txt", "classic", 9, "easy"),
        ("released-classic.ipuz", "classic", 6, "easy"),
        ("released-latin.ipuz", "latin", 6, "easy"),
    ],
)
def test_a_case(name, kind, size, level):
    problem = only(case(name))
    assert (problem.kind, problem.size, bookgen.grade(case(name)).level) == (kind, size, level)


def test_the_cases_have_their_own_solutions():
    assert line(bookgen.solve(case("tall-boxes.txt")).solution) == "154632643251231546412365526413365124"
    assert only(case("saved-game.opensudoku")) == only(case("list-cells.csv"))  # less the player's entries
    assert only(case("list-cells.csv").replace(',"', ";").replace('"', "")) == only(case("list-cells.csv"))
    assert only(case("hex-0-to-f.txt")).givens[23:29] == (5, 8, None, 1, 7, 16)


def test_they_are_printed_with_their_own_boards(project):
    sections = ", ".join(
        f"{{from: '{CASES / name}'}}" for name in ("tall-boxes.txt", "jigsaw.txt", "samurai.txt")
    )
    project.build(f"[{sections}]")
    assert project.manifest["puzzles"][0]["rules"]["regions"][:19] == [0, 0, 1, 1, 2, 2] * 3 + [3]
    assert not verify(project.folder).faults


def test_a_sign_that_leaves_no_solution():
    text = case("with-a-sign.ipuz")
    assert bookgen.solve(text).solutions == bookgen.grade(text).solutions == 0
    result = CliRunner().invoke(cli, ["solve", str(CASES / "with-a-sign.ipuz")])
    assert (result.exit_code, result.stdout) == (1, "no solution\n")
    assert "signs only" in only(text.replace("greaterthan", "lessthan"))


def test_notations_keep_their_order_and_their_lines_among_plain_puzzles():
    parts = [case("solo-id.txt"), line(made("easy").givens) + "\n", case("samurai.txt"), case("jigsaw.txt")]
    found = [(entry.place.line, entry.problem.kind) for entry in parse_puzzles("".join(parts), "file")]
    assert found == [(1, "classic"), (2, "classic"), (3, "samurai"), (24, "jigsaw")]


@pytest.mark.parametrize("kind", ["samurai", "triple"])
@pytest.mark.parametrize("hole", [" ", "."])
def test_overlapping_grids_are_told_by_their_outline(kind, hole):
    puzzle = made("easy", kind=kind)
    cells = dict(zip(kind_named(kind).board(9).places, line(puzzle.givens), strict=True))
    side = range(max(cells)[0] + 1)
    assert only("\n".join(" ".join(cells.get((r, c), hole) for c in side) for r in side)).id == puzzle.id


def test_a_solution_or_an_id_beside_a_puzzle_is_no_map_of_regions():
    for slot in range(20):
        puzzle = made("easy", slot, size=8)
        for field in (line(puzzle.solution), random.Random(slot).randbytes(32).hex()):
            assert only(f"{line(puzzle.givens)},{field}").id == puzzle.id


GIVENS, REGIONS = case("jigsaw.txt").strip().split(";")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{GIVENS} {''.join(chr(97 + cell // 2 % 26) for cell in range(81))}", "may be a rule"),
        (f"puzzle,level,regions\n{GIVENS},easy,{REGIONS}", 'column "regions"'),
        ("9j:a1b2,abc", "another kind"),
        ("3x3k:zzzc,aab,a9b", "another kind"),
        (
            "12......." + case("candidates-729.txt")[9:].replace("123456789", "12.......", 1),
            "depends on them",
        ),
        ("0g" + case("hex-0-to-f.txt")[2:], "0 seems to be"),
    ],
)
def test_a_rule_that_cannot_be_read_is_refused(text, cause):
    assert cause in only(text)


def test_solo_s_diagonals_and_tall_boxes():
    puzzle = made("easy", kind="x")
    assert only("3x3x:" + "_".join(str(given or "a") for given in puzzle.givens)).id == puzzle.id
    tall = "_".join(case("tall-boxes.txt").strip().replace(".", "a"))
    assert only(f"3x2db:{tall}") == only(case("tall-boxes.txt"))
    assert only(f"2x3:{tall}").kind == "classic"


@pytest.mark.parametrize(
    ("kind", "size"), [(k, size) for k in IPUZ_KINDS for size in kind_named(k).sizes if size < 25]
)
def test_every_kind_that_ipuz_has_comes_back_the_same(kind, size):
    puzzle = made("easy", kind=kind, size=size)
    text = ipuz_bytes(puzzle).decode()
    assert only(text).id == puzzle.id

    # The library refuses every cell that has a style, though it has a check for styles: use that one.
    data = json.loads(text)
    for cell in (cell for row in data["puzzle"] for cell in row if isinstance(cell, dict)):
        validate_stylespec(cell["style"])
    data["puzzle"] = [
        [cell["given"] if isinstance(cell, dict) else cell for cell in row] for row in data["puzzle"]
    ]
    assert ipuz.read(json.dumps(data))["kind"][0].startswith("http://ipuz.org/sudoku")


def test_what_is_written_is_true_of_the_solution():
    killer, greater, x = (json.loads(ipuz_bytes(made("easy", kind=k))) for k in ("killer", "greater", "x"))
    assert all(
        sum(killer["solution"][r - 1][c - 1] for c, r in cage["cells"]) == cage["value"]
        for cage in killer["cages"]
    )
    assert [sorted(x["solution"][r - 1][c - 1] for c, r in zone["cells"]) for zone in x["zones"]] == [
        [*range(1, 10)]
    ] * 2
    steps, digits = {"T": (-1, 0), "B": (1, 0), "L": (0, -1), "R": (0, 1)}, greater["solution"]
    signs = [
        digits[r][c] > digits[r + steps[side][0]][c + steps[side][1]]
        for r, row in enumerate(greater["puzzle"])
        for c, cell in enumerate(row)
        for side in (cell["style"]["greaterthan"] if isinstance(cell, dict) else "")
    ]
    assert signs == [True] * 108


def written(kind):
    return json.loads(ipuz_bytes(made("easy", kind=kind)))


def test_ipuz_as_others_write_it():
    windows = [{"rect": [left, top, left + 2, top + 2]} for top in (2, 6) for left in (2, 6)]
    plain = ["http://ipuz.org/sudoku#1"]
    for kind, changes in (
        ("x", {"zones": None}),
        ("windoku", {"zones": windows, "kind": plain}),
        ("jigsaw", {"boxes": None}),
        ("latin", {"boxes": None}),
    ):
        assert only(json.dumps(written(kind) | changes)).id == made("easy", kind=kind).id
    assert only(json.dumps(written("killer")), kind="killer").kind == "killer"


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        ("classic", {"zones": [{"cells": [[1, 1], [5, 5]]}]}, "no board"),
        ("classic", {"zones": [{"cells": [[0, 1]]}]}, "counted from 1"),
        ("classic", {"zones": [{"rect": [1, 1, 10**9, 10**9]}]}, "counted from 1"),
        ("classic", {"puzzle": [[{"given": 0, "style": {"shapebg": "circle"}}] * 9] * 9}, '"shapebg"'),
        ("classic", {"puzzle": [[{"style": "odd"}] * 9] * 9, "styles": {"odd": {"label": "o"}}}, '"label"'),
        ("killer", {"cages": None}, "calls itself"),
        ("killer", {"cages": [{"cells": [[1, 1]], "value": 2, "operator": "*"}]}, "operator *"),
        ("killer", {"boxes": False}, "two kinds"),
        ("jigsaw", {"boxes": True}, "no board"),
        ("x", {"boxes": False}, "no board"),
    ],
)
def test_ipuz_rules_that_we_lack_are_refused(kind, changes, cause):
    assert cause in only(json.dumps(written(kind) | changes))

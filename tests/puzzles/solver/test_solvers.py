"""The engine, CaDiCaL and the plain solver, against known values and against each other."""

from random import Random

import pytest

from bookgen.model.boards import classic_board, grid
from bookgen.model.errors import BookgenError
from bookgen.puzzles.kinds import kind_named
from bookgen.puzzles.solver import count, proof
from bookgen.puzzles.solver.count import find_solutions
from bookgen.puzzles.solver.engine import OutOfNodesError, engine_for
from bookgen.puzzles.sudoku.fill import fill
from tests.support.houses import classic
from tests.support.making import made, problem
from tests.support.programs import public_data

KNOWN = [
    (".1......9...3..8........6......124..7.3......5........8..6.........4..2....7...5.", 1),
    ("5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........", 2),
    ("..3456789456789123789123456..4398567865271394937645812341862975572914638698537241", 2),
    ("..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..", 3),
    ("11" + "." * 79, 0),
    ("12345678." + "........9" + "." * 63, 0),
    # No givens clash, and a search by cells alone takes minutes to give up.
    (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
]


@pytest.fixture(params=["engine", "sat", "plain"])
def solve(request, monkeypatch):
    if request.param == "engine":
        return find_solutions
    if request.param == "plain":
        monkeypatch.setattr(proof, "_cadical", lambda: None)
    return lambda board, givens, rule=None, limit=2: proof.prove(board, givens, rule, limit=limit)


class Rising:
    """A rule for the tests: the first row's digits rise. With a `coin`, it has a hidden bit that is free."""

    def __init__(self, coin=False):
        self.coin = coin

    def narrow(self, masks):
        for cell in range(3):
            masks[cell + 1] &= -2 * (masks[cell] & -masks[cell])
        return True

    def encode(self, formula):
        for cell in range(4):
            formula.add([formula.holds(cell, cell + 1)])
        return [formula.fresh()] if self.coin else []


@pytest.mark.parametrize(("line", "solutions"), KNOWN)
def test_known_puzzles(solve, line, solutions):
    found = solve(classic_board(9), problem(line).givens, limit=5)
    assert len(found) == len(set(found)) == solutions


@pytest.mark.parametrize(("board", "total"), [(grid(3), 12), (grid(4), 576), (classic_board(4), 288)])
def test_known_counts(board, total):
    for solve in (find_solutions, proof.prove):
        assert len(set(solve(board, (None,) * len(board.cells), limit=1000))) == total


def test_a_rule_is_kept(solve):
    found = solve(classic_board(4), (None,) * 16, Rising(), limit=100)
    assert len(found) == 288 // 24
    assert {solution[:4] for solution in found} == {(1, 2, 3, 4)}


@pytest.mark.parametrize("plain", [False, True])
def test_hidden_state_counts_as_a_second_solution(plain, monkeypatch):
    if plain:
        monkeypatch.setattr(proof, "_cadical", lambda: None)
    solution = find_solutions(classic_board(4), (None,) * 16, Rising())[0]
    assert proof.prove(classic_board(4), solution, Rising()) == [solution]
    assert proof.prove(classic_board(4), solution, Rising(coin=True), limit=5) == [solution] * 2


@pytest.mark.parametrize(
    ("name", "size"), [("classic", 6), ("classic", 9), ("latin", 5), ("star", 9), ("x", 9)]
)
def test_the_engine_agrees_with_the_plain_solver(name, size, monkeypatch):
    monkeypatch.setattr(proof, "_cadical", lambda: None)
    board, rng, counts = kind_named(name).board(size), Random(size), set()
    for trial in range(18):
        givens = [
            digit if rng.random() < 0.36 + trial / 45 else None for digit in fill(engine_for(board), rng)
        ]
        if trial % 3 == 0:
            givens[rng.choice(board.cells)] = rng.randint(1, size)
        fast, slow = find_solutions(board, tuple(givens), limit=6), proof.prove(board, tuple(givens), limit=6)
        assert len(fast) == len(slow)
        assert len(fast) == 6 or sorted(fast) == sorted(slow)
        counts.add(min(2, len(fast)))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(("name", "size"), [("classic", 16), ("jigsaw", 9), ("samurai", 9)])
def test_puzzles_are_proved_without_python_sat(name, size, monkeypatch):
    monkeypatch.setattr(proof, "_cadical", lambda: None)
    puzzle = made("hard", kind=name, size=size)
    assert kind_named(name).prove(puzzle) == [puzzle.solution]


def test_a_reused_solver_forgets_the_last_puzzle(monkeypatch):
    monkeypatch.setattr(proof, "_REUSES", 2)
    proof._reused_solver.cache_clear()
    for line, solutions in KNOWN[:5] * 2:
        assert len(proof.prove(classic_board(9), problem(line).givens)) == min(2, solutions)
    proof._reused_solver.cache_clear()


@pytest.mark.parametrize("size", [9, 12, 16, 25])
def test_a_nearly_empty_grid_has_several_solutions(size):
    first, second = find_solutions(classic_board(size), (3,) + (None,) * (size * size - 1))
    assert first != second
    for solution in (first, second):
        assert solution[0] == 3
        assert all(len({solution[cell] for cell in house}) == size for house in classic(size))


def test_every_search_is_bounded(monkeypatch):
    board, givens = classic_board(9), (None,) * 81
    with pytest.raises(OutOfNodesError):
        list(engine_for(board).search(engine_for(board).load(givens), 50))
    monkeypatch.setattr(count, "_NODES", -19)
    assert len(find_solutions(board, givens)) == 2, "SAT takes over"
    monkeypatch.setattr(proof, "_cadical", lambda: None)
    monkeypatch.setattr(proof, "_CONFLICTS", 3)
    with pytest.raises(BookgenError, match="too hard"):
        find_solutions(board, givens)


def test_puzzles_that_are_hard_for_search():
    for line in public_data("top95.txt").read_text(encoding="utf-8").split():
        givens = problem(line).givens
        (solution,) = find_solutions(classic_board(9), givens)
        assert proof.prove(classic_board(9), givens) == [solution]


@pytest.mark.parametrize("other", [1, 4, 5])
def test_givens_that_clash_in_a_row_column_or_box_have_no_solution(solve, other):
    assert solve(classic_board(4), tuple(2 if cell in (0, other) else None for cell in range(16))) == []


def test_a_reused_solver_that_runs_out_proves_nothing(monkeypatch):
    """It finds a first solution, but gives up on a second, which the other solver then finds."""
    solve = proof._ReusedSolver._solve
    monkeypatch.setattr(
        proof._ReusedSolver,
        "_solve",
        lambda self, assumed: solve(self, assumed) if assumed[0] <= 729 else None,
    )
    for line, solutions in KNOWN[:2]:
        assert len(proof.prove(classic_board(9), problem(line).givens)) == solutions

import multiprocessing
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from bookgen.host import workers
from bookgen.model.errors import BookgenError
from bookgen.puzzles.kinds.classic import Classic
from bookgen.puzzles.making.batch import ExhaustedError, Order, OrderError, make_all, make_puzzle
from bookgen.puzzles.making.repeats import Seen
from tests.support.making import request
from tests.support.programs import ROOT

#: A user's script, with no `__main__` guard.
SCRIPT = """
import multiprocessing, sys
from bookgen.puzzles.making import repeats
from bookgen.puzzles.making import batch
from bookgen.host import workers
from bookgen.model.level import Level
from bookgen.model.request import Request

print("started", flush=True)
workers.START_SECONDS = 0
orders = [batch.Order(1, Request(level=Level.HARD), slot) for slot in range(int(sys.argv[1]))]
tell = lambda: print(*(child.pid for child in multiprocessing.active_children()), file=sys.stderr, flush=True)
try:
    print(*(puzzle.id for _, puzzle in batch.make_all(orders, repeats.Seen(), jobs=2, on_made=tell)))
except KeyboardInterrupt:
    print("children:", len(multiprocessing.active_children()))
"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


def orders(count, level="easy", **conditions):
    return [Order(1, request(level, **conditions), slot) for slot in range(count)]


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(workers, "START_SECONDS", 0)


@pytest.fixture
def script(tmp_path):
    """Starts the script in a session of its own. Its pipes close only when every worker has gone too."""

    def start(count):
        path = tmp_path / "script.py"
        path.write_text(SCRIPT, encoding="utf-8")
        env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen([sys.executable, path, str(count)], env=env, start_new_session=True, **pipes)

    return start


def test_each_part_of_an_order_changes_the_puzzle():
    (order,) = orders(1)
    others = [
        replace(order, **change) for change in ({"seed": 2}, {"slot": 1}, {"slot": "0"}, {"attempt": 1})
    ]
    assert len({make_puzzle(each).solution for each in [order, *others]}) == 5
    assert make_puzzle(order) == make_puzzle(replace(order, request=request("easy", size=9)))


def test_workers_change_nothing_even_with_repeats(eager):
    batch = orders(30, "hard", kind="latin", size=3, symmetry="none") + orders(4, "medium")
    alone = make_all(batch, Seen(), jobs=1)
    assert make_all(batch, Seen(), jobs=2) == alone
    assert any(order.attempt for order, _ in alone)
    assert len({puzzle.id for _, puzzle in alone}) == len(batch)
    assert all(make_puzzle(order) == puzzle for order, puzzle in alone)
    assert not multiprocessing.active_children()


def test_a_refusal_raises_the_attempt_but_not_for_ever():
    ((order, _),) = make_all(orders(1, size=4), Seen(), accept=lambda order, _: order.attempt == 3)
    assert order.attempt == 3
    with pytest.raises(OrderError, match="none of 500"):
        make_all(orders(1, size=4), Seen(), accept=lambda *_: False)


def test_a_small_board_runs_out():
    batch = orders(100, "hard", kind="latin", size=3)
    with pytest.raises(ExhaustedError, match="run out") as caught:
        make_all(batch, Seen(), jobs=1)
    last, spare = caught.value.order, make_puzzle(batch[0])
    assert make_all(batch[: last.slot + 1], Seen(), jobs=1, on_exhausted=lambda _: spare)[-1] == (last, spare)


def test_a_workers_failure_names_its_order_and_ends_the_batch(eager):
    bad, made = Order(1, request("expert", size=4), 0), []
    with pytest.raises(OrderError, match="no expert level") as caught:
        make_all([bad, *orders(50, "hard", size=25)], Seen(), jobs=2, on_made=lambda: made.append(1))
    assert (caught.value.order, made, multiprocessing.active_children()) == (bad, [], [])


def test_a_puzzle_that_fails_its_proof_is_never_returned(monkeypatch):
    good = make_puzzle(orders(1)[0])
    for spoiled in (
        replace(good, givens=(None,) * 70 + good.givens[70:]),
        replace(good, solution=good.solution[::-1]),
    ):
        monkeypatch.setattr(Classic, "make", lambda *_, spoiled=spoiled: spoiled)
        with pytest.raises(OrderError, match="failed its proof"):
            make_puzzle(orders(1)[0])


def test_a_killed_worker_gives_a_message(eager):
    def kill_one():
        for child in multiprocessing.active_children()[:1]:
            child.kill()

    with pytest.raises(BookgenError, match="worker process was killed"):
        make_all(orders(500, "hard"), Seen(), jobs=2, on_made=kill_one)
    assert not multiprocessing.active_children()


def test_memory_limits_the_workers(monkeypatch):
    monkeypatch.setattr(workers, "_memory", lambda: 1_000_000_000)
    assert [workers.worker_count(jobs, items) for jobs, items in ((16, 99), (1, 99), (16, 1))] == [2, 1, 1]


def test_a_script_without_a_main_guard_runs_once(script):
    output, errors = script(4).communicate(timeout=60)
    assert output.split() == ["started", *(make_puzzle(order).id for order in orders(4, "hard"))]
    assert len(errors.splitlines()[0].split()) == 2


@posix
def test_ctrl_c_leaves_no_worker(script):
    process = script(5000)
    assert len(process.stderr.readline().split()) == 2
    os.killpg(process.pid, signal.SIGINT)
    output, errors = process.communicate(timeout=30)
    assert (output.splitlines()[-1], "Traceback" in errors) == ("children: 0", False)


@posix
def test_workers_do_not_outlive_a_killed_parent(script):
    process = script(5000)
    assert len(process.stderr.readline().split()) == 2
    process.kill()
    assert process.communicate(timeout=30)[0] == "started\n"

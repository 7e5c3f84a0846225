"""Where no thread can be started, as in a browser, and where several builds run at once."""

import multiprocessing
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bookgen.host import threads, workers
from bookgen.puzzles.making.batch import Order, make_all
from bookgen.puzzles.making.repeats import Seen
from tests.support.making import request

KINDS = ("classic", "jigsaw", "greater", "killer", "magic")


def batch(seed):
    return [Order(seed, request("medium", kind=kind), slot) for kind in KINDS for slot in range(2)]


@pytest.fixture
def no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    threads._executor.cache_clear()
    monkeypatch.setattr(threading.Thread, "start", refuse)
    return monkeypatch


def test_without_threads_the_same_puzzles_are_made_and_proved_in_this_process(no_threads):
    children = []
    no_threads.setattr(workers, "START_SECONDS", 0)
    made = make_all(
        batch(1), Seen(), jobs=2, on_made=lambda: children.extend(multiprocessing.active_children())
    )
    no_threads.undo()
    assert (made, children) == (make_all(batch(1), Seen(), jobs=1), [])


def test_work_that_found_no_thread_is_not_done_again_when_there_is_one(no_threads):
    ran_on = []

    def work():
        ran_on.append(threading.current_thread())

    assert not threads.in_background(work)
    threads.off_main_thread(work)
    no_threads.undo()
    threads.off_main_thread(work)
    assert [thread is threading.current_thread() for thread in ran_on] == [True, False]


def test_an_error_of_the_work_is_not_taken_for_a_lack_of_threads():
    calls = []

    def work():
        calls.append(1)
        raise RuntimeError("its own")

    with pytest.raises(RuntimeError, match="its own"):
        threads.off_main_thread(work)
    assert calls == [1]


@pytest.mark.parametrize("jobs", [1, 2])
def test_builds_on_several_threads_do_not_disturb_each_other(jobs, monkeypatch):
    monkeypatch.setattr(workers, "START_SECONDS", 0)
    main, seeds, together = sys.modules["__main__"], (1, 1, 2), threading.Barrier(3)

    def build(seed):
        together.wait()
        return make_all(batch(seed), Seen(), jobs=jobs)

    with ThreadPoolExecutor(len(seeds)) as builds:
        made = list(builds.map(build, seeds))
    alone = {seed: make_all(batch(seed), Seen(), jobs=1) for seed in set(seeds)}
    assert made == [alone[seed] for seed in seeds]
    assert (sys.modules["__main__"], multiprocessing.active_children()) == (main, [])


INTERRUPTED = """
from pysat.examples.genhard import PHP
from bookgen.model.boards import classic_board
from bookgen.puzzles.solver import proof

reused = proof._ReusedSolver(classic_board(4))
for clause in PHP(12).clauses:  # a problem that uses up every budget
    reused._solver.add_clause([literal + (100 if literal > 0 else -100) for literal in clause])
try:
    print(flush=True)
    while True:
        reused._solve([])
except KeyboardInterrupt:
    print(reused._solve([1, 2]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
def test_ctrl_c_in_the_reused_solver_is_an_ordinary_one_and_leaves_it_whole():
    pytest.importorskip("pysat")
    with subprocess.Popen([sys.executable, "-c", INTERRUPTED], stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[0] == "False\n"

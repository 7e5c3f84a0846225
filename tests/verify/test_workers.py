"""The report is the same wherever the checks are made."""

import multiprocessing
import threading

import pytest

from bookgen.host import threads, workers
from bookgen.model.progress import CancelledError
from bookgen.verify.run import verify
from tests.support.spoil import DIGIT, built, other_digit, words

BOOK = """
title: Test
page: 6x9
puzzles: [{size: 4, level: easy, count: 4}]
puzzles_per_page: 1
magic_squares: false
"""
DAILY = """
product: daily
start: 2027-01-04
end: 2027-01-07
week: {mon-sun: easy}
formats: [pdf, svg]
web: true
"""
HANDOUT = "product: handout\nroster: class.csv\npuzzles: [{size: 4, level: easy, count: 1}]"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """With a wrong digit, a rule that is broken on several pages, a word too many and an unreadable page."""
    book = built(tmp_path_factory, BOOK)
    pages = [book.page(number=number) for number in (1, 2, 3, 4)]
    book.edit(pages[0], DIGIT, other_digit)
    for page in pages[:3]:
        book.paint(page, words("tiny", 60, 60, size=2))
    book.paint(pages[3], "sh")
    return book


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(workers, "START_SECONDS", 0)
    monkeypatch.setattr(workers, "_memory", lambda: 10**10)


def watched(folder, jobs):
    """The report, and the workers that were seen."""
    children = set()
    report = verify(folder, lambda *_: children.update(multiprocessing.active_children()), jobs)
    assert not multiprocessing.active_children()
    return report, children


def faults_with_workers(finished):
    (alone, nobody), (shared, children) = watched(finished.folder, 1), watched(finished.folder, 2)
    assert (shared, shared.lines(), nobody) == (alone, alone.lines(), set())
    assert 1 <= len(children) <= 2  # one pool serves every file, edition and volume
    return "\n".join(shared.lines())


def test_a_book(book, eager):
    told = faults_with_workers(book)
    for part in ("puzzle 1: the grid shows", "The same on 2 more pages", "sh", "tiny"):
        assert part in told


@pytest.mark.thorough
def test_volumes_with_editions_and_an_export(tmp_path_factory, eager):
    series = built(tmp_path_factory, BOOK + "volumes: 2\nexport: [svg]\neditions: {large: {page: 8.5x11}}")
    series.edit(5, r"(?s).+", " ", "volume-2/large/book.pdf")
    (series / "volume-1/export/answer-003.svg").unlink()
    told = faults_with_workers(series)
    assert "volume-2/large/book.pdf, page 5" in told
    assert "volume-1/export/answer-003.svg" in told


@pytest.mark.thorough
def test_dailies(tmp_path_factory, eager):
    run = built(tmp_path_factory, DAILY)
    run.edit(1, DIGIT, other_digit, "2027-01-06.pdf")
    told = faults_with_workers(run)
    assert ("2027-01-06.pdf, page 1, puzzle 3" in told, "2 faults" in told) == (True, True)


@pytest.mark.thorough
def test_handouts(tmp_path_factory, eager):
    sheets = built(tmp_path_factory, HANDOUT, files={"class.csv": "name\nAna\nBo\nCy\n"})
    sheets.swap_pages(2, 3, "handouts.pdf")
    assert 'sheet A2 does not have "Bo"' in faults_with_workers(sheets)


def test_a_small_folder_starts_no_worker(book, monkeypatch):
    monkeypatch.setattr(workers, "START_SECONDS", 60)
    assert watched(book.folder, 2)[1] == set()


def test_where_there_are_no_threads_it_stays_in_this_process(book, eager, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    alone = verify(book.folder, jobs=1)
    threads._executor.cache_clear()
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert watched(book.folder, 2) == (alone, set())


def test_cancelling_ends_the_workers(book, eager):
    def cancel(stage, done, total):
        if multiprocessing.active_children():
            raise CancelledError

    with pytest.raises(CancelledError):
        verify(book.folder, cancel, 2)
    assert not multiprocessing.active_children()

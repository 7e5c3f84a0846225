"""A build that is killed as it moves its files: the next ends as that would have, and says as much."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import bookgen
from bookgen.store.folder import sole_build
from bookgen.verify.run import verify
from tests.support.command import environment

DAILY = (
    "product: daily\nseed: 1\nstart: 2127-01-06\nend: 2127-01-08\nweek: {mon-sun: {size: 6, level: easy}}\n"
)
BOOK = "title: T\nseed: 1\nmagic_squares: false\n"
HANDOUT = "product: handout\nseed: 1\nsheets: 2\npuzzles: [{size: 4, level: easy, count: 1}]\n"
#: A config, the same after a change that adds, rewrites and removes files, and the flags of that build.
CHANGES = {
    "book": (BOOK + "puzzles: {easy: 1}\npreview: true", BOOK + "puzzles: {easy: 2}\ncover: true", {}),
    "daily": (DAILY, DAILY + "skip: [2127-01-07]", {}),
    "handout": (HANDOUT + "preview: true", HANDOUT, {"redo": "A1"}),
}

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs fork and signals")


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def killed_at(move, config, flags, failing=None):
    """Whether the build was still at work by its so-manyth move. It dies there, with no chance to tidy up."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    moves = iter(range(1000))

    def counted(plain):
        def moving(*arguments, **keywords):
            if (number := next(moves)) == move:
                os.kill(os.getpid(), signal.SIGKILL)
            if number == failing:
                raise PermissionError(13, "held")
            return plain(*arguments, **keywords)

        return moving

    Path.replace, Path.unlink = counted(Path.replace), counted(Path.unlink)
    try:
        bookgen.build(config, jobs=1, **flags)
    finally:
        os._exit(0)


@pytest.fixture(params=CHANGES)
def change(request, tmp_path):
    """A function that gives a built project with its config changed; the flags; and what that build gives."""
    before, after, flags = CHANGES[request.param]
    (first := tmp_path / "first").mkdir()
    (first / "my.yaml").write_text(before, encoding="utf-8")
    bookgen.build(first / "my.yaml", jobs=1)
    (first / "my.yaml").write_text(after, encoding="utf-8")

    def project(name):
        return shutil.copytree(first, tmp_path / str(name)) / "my.yaml"

    return project, flags, bookgen.build(project("whole"), jobs=1, **flags)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("failing", [None, 5], ids=["moving", "putting back"])
def test_a_kill_at_every_move(change, failing):
    project, flags, whole = change
    finished = 0
    for move in range(100):
        config = project(move)
        folder = config.parent / "output" / "my"
        untouched = contents(folder)
        if not killed_at(move, config, flags, failing):
            break
        left = {name: data for name, data in contents(folder).items() if not name.startswith(".")}
        if left not in (untouched, contents(whole.output)):
            assert "cut short" in "\n".join(verify(folder).lines())
        again = bookgen.build(config, jobs=1)
        if any("cut short" in line for line in again.summary):
            finished += 1
            assert all(any(line.endswith(said) for line in again.summary) for said in whole.summary)
            assert contents(folder) == contents(whole.output)
        elif flags and contents(folder) != contents(whole.output):  # it had not begun, or was all put back
            assert left == untouched
        else:
            assert contents(folder) == contents(whole.output)
        assert not again.warnings
    assert finished >= 3


def test_a_file_changed_after_the_kill_is_saved(tmp_path):
    before, after, _ = CHANGES["daily"]
    (config := tmp_path / "my.yaml").write_text(before, encoding="utf-8")
    folder = bookgen.build(config, jobs=1).output
    config.write_text(after, encoding="utf-8")
    assert killed_at(4, config, {})
    for name in ("2127-01-07.pdf", "2127-01-08.pdf"):
        (folder / name).unlink()
        (folder / name).write_bytes(b"mine")
    assert "cut short" in bookgen.build(config, dry_run=True).warnings[0]
    assert "saved as 2127-01-08.old.pdf" in bookgen.build(config, jobs=1).warnings[0]
    assert (folder / "2127-01-08.old.pdf").read_bytes() == (folder / "2127-01-07.pdf").read_bytes() == b"mine"


TERMINATED = """
import os, pathlib, signal, sys
from bookgen.cli.main import main
plain = pathlib.Path.replace
def replace(self, target):
    if target.name == "proof.pdf":
        os.kill(os.getpid(), signal.SIGTERM)
    return plain(self, target)
pathlib.Path.replace = replace
main()
"""


def test_sigterm_puts_everything_back(tmp_path):
    before, after, _ = CHANGES["daily"]
    (config := tmp_path / "my.yaml").write_text(before, encoding="utf-8")
    folder = bookgen.build(config, jobs=1).output
    untouched = contents(folder)
    config.write_text(after, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", TERMINATED, "build", config], env=environment(), capture_output=True
    )
    assert (done.returncode, done.stderr) == (143, b"")
    assert contents(folder) == untouched


def test_the_lock_holds_whatever_the_temporary_folder(tmp_path):
    (config := tmp_path / "my.yaml").write_text(HANDOUT, encoding="utf-8")
    elsewhere = environment(TMPDIR=str(tmp_path), HOME=str(tmp_path))
    with sole_build(tmp_path / "output" / "my"):
        done = subprocess.run(
            [sys.executable, "-m", "bookgen", "build", config], env=elsewhere, capture_output=True
        )
    assert b"another build is writing" in done.stderr
    assert list(tmp_path.iterdir()) == [config]

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bookgen.config.load import load_config
from bookgen.locales import phrases
from bookgen.model.products import PRODUCTS
from tests.support.command import BOOKGEN, bookgen, environment

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and /proc")


@pytest.mark.parametrize("product", PRODUCTS)
def test_init_writes_a_config_that_builds_and_verifies_and_never_overwrites(tmp_path, product):
    config = tmp_path / f"{product}.yaml"
    assert bookgen("init", product, cwd=tmp_path).returncode == 0
    assert load_config(config).config.seed is None
    built = bookgen("build", config.name, cwd=tmp_path)
    assert (built.returncode, built.stderr) == (0, "") and " made, 0 dropped" in built.stdout
    assert bookgen("verify", tmp_path / "output" / product).returncode == 0
    config.write_text("mine", encoding="utf-8")
    assert bookgen("init", product, cwd=tmp_path).returncode == 2
    assert config.read_text(encoding="utf-8") == "mine"


def test_the_same_seed_gives_the_same_bytes_whatever_the_workers_and_the_hash_seed(project):
    project.write(
        "{easy: 20, hard: 10, diabolical: 10}", "hints: true\ncover: true\nweb: true\nmagic_squares: true"
    )
    outputs = []
    for jobs in (1, 3):
        folder = project.root / f"jobs{jobs}"
        flags = ("-o", folder, "--seed", 7, "--jobs", jobs)
        assert bookgen("build", project.config, *flags, PYTHONHASHSEED=str(jobs)).returncode == 0
        outputs.append({path.name: path.read_bytes() for path in folder.iterdir()})
    assert outputs[0] == outputs[1] and len(outputs[0]) == 4


def test_bad_input_exits_2_with_no_traceback_on_a_console_that_is_not_utf_8(project):
    project.write("{лёгкий: 1}")
    result = bookgen("build", project.config, PYTHONIOENCODING="ascii")
    assert result.returncode == 2 and "book.yaml:2:11: unknown level" in result.stderr
    assert "Traceback" not in result.stderr and not result.stdout
    project.write("{easy: 1}")
    assert (
        bookgen("build", project.config, "-o", project.root / "книга", PYTHONIOENCODING="ascii").returncode
        == 0
    )


@pytest.mark.parametrize("arguments", [["--help"], ["generate", "--level", "easy"]])
def test_heavy_libraries_load_only_where_they_are_used(arguments):
    loaded = bookgen(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "click" in loaded and not any(
        name in loaded for name in ("reportlab", "pydantic", "pypdf", "rich")
    )


def test_every_listed_label_can_be_pasted_into_a_config(project):
    listed = bookgen("labels", PYTHONIOENCODING="utf-8").stdout.splitlines()
    printed = [line for line in listed if not line.startswith("web.")]
    project.write("{easy: 1}", "labels:\n" + "".join(f"  {line}\n" for line in printed))
    assert len(listed) == len(phrases("en")) and len(load_config(project.config).config.labels) == len(
        printed
    )


def group_members(group):
    members = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, its_group = path.read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                members.append(int(path.parent.name))
    return members


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


@on_linux
@pytest.mark.parametrize(
    ("fault", "status", "words"), [("ctrl-c", 130, "Interrupted"), ("kill", 2, "worker")]
)
def test_ctrl_c_or_a_killed_worker_leaves_the_last_output_and_no_process(project, fault, status, words):
    project.build("{easy: 1}")
    before = project.snapshot()
    command = [*BOOKGEN, "build", project.write("{diabolical: 9000}").config, "--jobs", "2"]
    build = subprocess.Popen(
        command, env=environment(), stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    try:
        wait_until(lambda: len(group_members(build.pid)) >= 3)
        time.sleep(0.5)
        if fault == "ctrl-c":
            os.killpg(build.pid, signal.SIGINT)
        else:
            os.kill(max(group_members(build.pid)), signal.SIGKILL)
        said = build.communicate(timeout=60)[1]
        assert build.returncode == status and words in said and "Traceback" not in said
        wait_until(lambda: not group_members(build.pid))
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(build.pid, signal.SIGKILL)
    assert project.snapshot() == before


@on_linux
def test_a_terminal_gets_a_progress_bar(project):
    ours, terminal = os.openpty()
    command = [*BOOKGEN, "build", project.write("{easy: 3}").config]
    assert subprocess.run(command, env=environment(TERM="xterm"), stderr=terminal).returncode == 0
    shown = os.read(ours, 100_000)
    os.close(terminal)
    os.close(ours)
    assert b"Making puzzles" in shown and b"3/3" in shown

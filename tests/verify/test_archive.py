"""Dailies that were sent, and then moved out of the folder."""

import os
import shlex
import shutil

import pytest
from click.testing import CliRunner

from bookgen.api.build import build
from bookgen.cli.main import cli
from bookgen.verify.run import verify
from tests.support.spoil import Finished

CONFIG = """
product: daily
start: 2097-01-07
end: 2097-01-08
week: {mon-tue: [{size: 4, level: easy}]}
formats: [pdf, svg]
"""


class Desk:
    def __init__(self, root, output=None, more="", **flags):
        self.config = root / "Ana's week & more.yaml"
        self.config.write_text(CONFIG + more, encoding="utf-8")
        self.folder = build(self.config, output, jobs=1, **flags).output
        build(self.config, output, jobs=1, dates="2097-01-14", **flags)

    def archive(self, pattern):
        moved = {path: path.read_bytes() for path in self.folder.glob(pattern)}
        for path in moved:
            path.unlink()
        return moved

    def warnings(self):
        report = verify(self.folder)
        assert report.faults == []
        return [str(warning) for warning in report.warnings]


def run_command_in(line):
    words = shlex.split(line[line.index("bookgen build") :], posix=os.name != "nt")
    result = CliRunner().invoke(cli, [word.strip('"') for word in words[1:]], catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("usual", [True, False])
def test_the_command_writes_the_same_bytes(tmp_path, monkeypatch, usual):
    monkeypatch.chdir(tmp_path)
    desk = Desk(tmp_path) if usual else Desk(tmp_path, tmp_path / "-to send", "seed: 1", seed=2)
    moved = desk.archive("2097-01-0[78].*")
    [warning] = desk.warnings()
    assert "2097-01-07..2097-01-08: 2097-01-07.pdf, 2097-01-07.svg and 2 more are no longer" in warning
    assert "writes the very same" in warning
    assert (" -o " in warning) != usual
    run_command_in(warning)
    assert {path: path.read_bytes() for path in moved} == moved
    assert desk.warnings() == []


def test_no_command_reaches_over_a_date_whose_files_are_there(tmp_path):
    desk = Desk(tmp_path)
    build(desk.config, jobs=1, dates="2097-01-15")
    moved = desk.archive("2097-01-07.*") | desk.archive("2097-01-14.svg")
    for warning in (warnings := desk.warnings()):
        run_command_in(warning)
    assert len(warnings) == 2
    assert {path: path.read_bytes() for path in moved} == moved
    assert not any(".." in warning.split("--dates")[1].split()[0] for warning in warnings)


def test_it_does_not_promise_the_same_files_when_it_cannot_know(tmp_path):
    desk = Desk(tmp_path)
    desk.archive("2097-01-07.*")
    with Finished(desk.folder).manifest() as data:
        stamps = data["settings"]["stamps"]
        stamps["2097-01-07"] = "0.0.1 " + stamps["2097-01-07"].split()[1]
    assert "Another version of bookgen" in desk.warnings()[0]
    desk.config.write_text(CONFIG + "width: 120mm", encoding="utf-8")
    build(desk.config, jobs=1, dates="2097-01-14")
    assert "The config has changed since" in desk.warnings()[0]
    with Finished(desk.folder).manifest() as data:
        del data["settings"]["stamps"]
    assert "There is no record of the config" in desk.warnings()[0]
    shutil.move(desk.config, tmp_path / "elsewhere.yaml")
    assert "The config is no longer at" in desk.warnings()[0]


def test_a_file_of_the_latest_run_is_missed_until_its_day_has_come(tmp_path):
    desk = Desk(tmp_path)
    moved = desk.archive("2097-01-14.*")
    [fault] = map(str, verify(desk.folder).faults)
    assert fault.startswith("2097-01-14.pdf: is missing. Also missing: 2097-01-14.svg.")
    run_command_in(fault)
    assert {path: path.read_bytes() for path in moved} == moved
    past = build(desk.config, tmp_path / "past", jobs=1, dates="2020-01-06").output
    (past / "2020-01-06.pdf").unlink()
    report = verify(past)
    assert (report.faults, len(report.warnings)) == ([], 1)

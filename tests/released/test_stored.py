"""What each release stored opens whole. The folders in tests/data/ must never be made again."""

import json
import shutil

import pytest

import bookgen
from tests.released import surface
from tests.support.programs import ROOT

CONFIGS = sorted((ROOT / "tests" / "data").glob("format-*/*.yaml"))
#: A build prints only the latest set again, unless it is asked for others.
SETS = {"term": "week-1..week-2"}


def records(folder):
    manifests = (
        json.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.rglob("puzzles.json"))
    )
    return [
        record | {"placements": None} for each in manifests for record in each["puzzles"] + each["retired"]
    ]


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_stored_folder_opens_whole(tmp_path, config):
    copy = shutil.copytree(config.parent, tmp_path / "stored")
    stored = records(output := copy / "output" / config.stem)
    assert bookgen.build(copy / config.name, locked=True, jobs=1, sets=SETS.get(config.stem)).made == 0
    assert records(output) == stored != []
    verified = surface.run("verify", output, "--jobs", 1)
    assert verified.returncode == 0, verified.stdout

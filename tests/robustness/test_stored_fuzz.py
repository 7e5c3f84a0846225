"""Whichever value that a folder stores is spoilt, a build goes on or is refused, and loses nothing."""

import json
import os
import random
import shutil

import pytest

from bookgen.api.build import build
from bookgen.model.errors import BookgenError
from tests.robustness import samples
from tests.robustness.damage import addresses, damaged_json

TIMES = int(os.environ.get("BOOKGEN_FUZZ", "1"))
BOOK = samples.BOOK + "parts: {how_to_play: false}\n"
DAILY = """product: daily
seed: 1
start: 2027-03-01
end: 2027-03-02
formats: [pdf]
links: "s-{weekday}"
week: {mon-tue: {size: 4, level: easy}}
dates: {2027-03-01: {contest: {closes: 2027-03-01}}}
editions: {other: {days: mon}}
"""
CASES = {
    "series": (BOOK + "volumes: [{}, {}]", "series.json"),
    "dailies": (DAILY, "puzzles.json"),
    "handouts": (samples.CLASS + "roster: class.csv", "puzzles.json"),
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.thorough
@pytest.mark.parametrize("name", CASES)
def test_a_spoilt_value(tmp_path, name):
    config, folder, (text, file) = tmp_path / "c.yaml", tmp_path / "output" / "c", CASES[name]
    config.write_text(text, encoding="utf-8")
    (tmp_path / "class.csv").write_text("Name\nAl Bo\nCy Do\n", encoding="utf-8")
    build(config, jobs=1)
    shutil.copytree(folder, tmp_path / "sound")
    sound, rng = json.loads((folder / file).read_bytes()), random.Random(1)
    # The records of puzzles are spoilt in tests/store/.
    places, refused = [at for at in addresses(sound) if at[0] != "puzzles"], 0
    for address in rng.choices(places, k=12 * TIMES):
        shutil.rmtree(folder)
        shutil.copytree(tmp_path / "sound", folder)
        spoilt = json.dumps(damaged_json(sound, address, rng))
        (folder / file).write_text(spoilt, encoding="utf-8")
        before = contents(folder)
        try:
            build(config, jobs=1)
        except BookgenError:
            assert contents(folder) == before, address
            refused += 1
        except Exception as error:
            error.add_note(f"{address} in {spoilt}")
            raise
    assert refused

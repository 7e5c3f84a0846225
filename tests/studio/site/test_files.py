"""What the written site is made of."""

import gzip
import json
import re
import subprocess
import sys
import tomllib

import pytest

from bookgen.studio.site.fetching import PINS
from tests.support.command import environment
from tests.support.programs import ROOT

pytestmark = pytest.mark.thorough


def libraries_in(site):
    """Their versions, by their names."""
    with gzip.open(next(site.glob("*/python/code.bin"))) as bundle:
        paths = [path for path, _ in json.loads(bundle.readline())]
    found = filter(None, (re.match(r"([^/]+)-([^/-]+)\.dist-info/", path) for path in paths))
    return {each[1].lower().replace("_", "-"): each[2] for each in found}


def test_every_dependency_is_there_pinned_and_with_its_licence(site):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    needed, shipped = {re.match(r"[\w.-]+", each)[0].lower() for each in listed}, libraries_in(site)
    assert needed - shipped.keys() == {"click", "pillow", "rich", "waitress"}
    assert shipped == PINS["pypi"], "bookgen/studio/site/pins.toml must pin each library, and no other"
    _, *parts = re.split(
        r"={78}\n(.*)\n={78}\n", next(site.glob("*/licences.txt")).read_text(encoding="utf-8")
    )
    licences = dict(zip(parts[::2], parts[1::2], strict=True))
    assert [name for name, version in shipped.items() if len(licences[f"{name} {version}"]) < 500] == []
    assert "Mozilla Public License" in licences[f"Pyodide {PINS['npm']['pyodide']}"]


def test_a_visitor_downloads_at_most_25_megabytes(site):
    paths = [path for path in site.rglob("*") if path.is_file()]
    wanted = [path for path in paths if path.parent.parent.name != "start" or path.parent.name == "en"]
    sizes = (p.stat().st_size if p.suffix == ".bin" else len(gzip.compress(p.read_bytes())) for p in wanted)
    assert sum(sizes) < 25e6


@pytest.mark.parametrize("name", ["notes.txt", "index.html"])
def test_a_folder_that_holds_anything_else_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine", encoding="utf-8")
    command = [sys.executable, "-m", "bookgen.studio.site", tmp_path]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert done.returncode == 1
    assert f"holds {name}" in done.stderr
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["mine"]

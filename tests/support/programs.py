"""Outside programs and data that some tests check against."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(reason):
    """Skips the test for users. CI installs everything, so there it fails."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def need(program):
    """The path of an outside program."""
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    return path or missing(f"needs the program {program}")


def public_data(name):
    """A file of other people's data, which is not ours to ship. BOOKGEN_PUBLIC_DATA names the folder."""
    path = Path(os.environ.get("BOOKGEN_PUBLIC_DATA", ROOT.parent / "shared" / "data" / "public")) / name
    if not path.exists():
        pytest.skip(f"needs the public data file {name}; set BOOKGEN_PUBLIC_DATA to its folder")
    return path

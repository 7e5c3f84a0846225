"""Running `bookgen` as a user does, in a process of its own."""

import os
import subprocess
import sys

from tests.support.programs import ROOT

BOOKGEN = [sys.executable, "-m", "bookgen"]


def environment(**more):
    return {**os.environ, "PYTHONPATH": str(ROOT), **more}


def bookgen(*arguments, cwd=None, **variables):
    command = [*BOOKGEN, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=environment(**variables), capture_output=True, text=True, errors="replace"
    )

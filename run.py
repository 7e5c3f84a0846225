"""Runs bookgen from a clone, with nothing but Python: the first use sets up .venv beside this file.

python run.py                              the studio, in your browser
python run.py build configs/quick.yaml     any bookgen command
python run.py site                         the studio as static files, for a web host
python run.py test                         the tests; further arguments go to pytest
python run.py pin                          renews the tests' pins, after a change of output that is meant
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra: str) -> None:
    """Installs again whenever pyproject.toml has changed or the folder has moved."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra.strip('[]')}.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Setting up .venv. This happens once, and takes a minute.", file=sys.stderr)
    try:
        venv.create(VENV, clear=not PYTHON.exists(), with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(f"Cannot make {VENV}. On Debian or Ubuntu, install python3-venv; then try again.")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}"]
    if subprocess.call([PYTHON, *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed. Check the internet connection, and try again.")
    stamp.write_text(wanted, encoding="ascii")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("bookgen needs Python 3.11 or later. Get it from python.org.")
    if not arguments and sys.stdin and sys.stdin.isatty():  # a double click opens a terminal too
        arguments = ["studio", str(ROOT / "projects")]
    if arguments[:1] == ["pin"]:
        os.environ["RENEW_PINS"] = "1"
        arguments = ["test", "tests/pins", "-m", "", *arguments[1:]]
    if arguments[:1] == ["test"]:
        set_up("[test]")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start bookgen hundreds of times
        child = subprocess.Popen([PYTHON, "-m", "pytest", "-n", "auto", "-q", *arguments[1:]], cwd=ROOT)
    else:
        set_up("")
        module = (
            ["bookgen.studio.site", *arguments[1:]] if arguments[:1] == ["site"] else ["bookgen", *arguments]
        )
        child = subprocess.Popen([PYTHON, "-m", *module])
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child got the same Ctrl-C, and is tidying up
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Pyodide from npm and the wheels from PyPI, through whichever registries npm and pip are set to use."""

import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

from bookgen.model.diagnostics import say
from bookgen.model.errors import BookgenError

#: Files by their paths, with / between the parts.
Tree = dict[str, bytes]

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))
_PROJECT = Path(__file__).parents[3] / "pyproject.toml"
#: For the terminal and the server; and Pillow, whose work the browser does.
_NOT_IN_A_BROWSER = ("click", "pillow", "rich", "waitress")
#: ReportLab would bring Pillow. PyYAML has no wheel for a browser, but works without its compiled part.
_ALONE = {"reportlab": PINS["platform"], "pyyaml": "manylinux2014_x86_64"}


def run(program: str, *arguments: str | Path, folder: Path) -> None:
    if not (path := shutil.which(program)):
        raise BookgenError(say("site.no_program", program=program))
    done = subprocess.run([path, *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BookgenError(say("site.program_failed", program=Path(program).name, said=done.stderr[-2000:]))


def npm_package(name: str, scratch: Path) -> Tree:
    version = PINS["npm"][name]
    run("npm", "pack", "--silent", f"{name}@{version}", folder=scratch)
    with tarfile.open(scratch / f"{name}-{version}.tgz") as packed:
        opened = {each.name.removeprefix("package/"): packed.extractfile(each) for each in packed}
        return {path: file.read() for path, file in opened.items() if file}


def wheels(scratch: Path) -> dict[str, Tree]:
    """Each library that bookgen needs in a browser, by its name and version."""
    if not _PROJECT.is_file():
        raise BookgenError(say("site.no_clone"))
    listed = tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]
    # A marker speaks of the computer that installs, which is not the one that will run.
    needs = {re.split(r"[^\w.-]", each)[0].lower(): each.partition(";")[0] for each in listed}
    pins = "".join(f"{name}=={version}\n" for name, version in PINS["pypi"].items())
    (scratch / "pins.txt").write_text(pins, encoding="ascii")

    def download(platform: str, *wanted: str) -> None:
        target = f"--python-version={PINS['python']}", "--implementation=cp", f"--platform={platform}"
        options = "--only-binary=:all:", "--constraint=pins.txt", "--dest=wheels", *target
        run(sys.executable, "-m", "pip", "download", *options, *wanted, folder=scratch)

    download(PINS["platform"], *(needs[name] for name in needs if name not in (*_NOT_IN_A_BROWSER, *_ALONE)))
    for name, platform in _ALONE.items():
        download(platform, "--no-deps", needs[name])
    return {_title(path): _unzipped(path) for path in sorted((scratch / "wheels").iterdir())}


def _title(wheel: Path) -> str:
    name, version, *_ = wheel.name.split("-")
    return f"{name.lower().replace('_', '-')} {version}"


def _unzipped(path: Path) -> Tree:
    with zipfile.ZipFile(path) as packed:
        return {name: packed.read(name) for name in packed.namelist() if not name.endswith("/")}

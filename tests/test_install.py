"""Installed outside the checkout, the package has all its data files."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.programs import ROOT, missing, need


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(folder):
    source = folder / "source"
    shutil.copytree(ROOT / "bookgen", source / "bookgen")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, source, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url():
    need("git")
    return f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else missing("needs a git clone")


@pytest.mark.thorough
def test_init_then_build_from_a_wheel_and_from_git(tmp_path):
    venv.create(tmp_path / "venv", with_pip=True, symlinks=os.name != "nt")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    install = programs / "python", "-m", "pip", "install", "--quiet", "--no-compile"
    run(*install, wheel(tmp_path), cwd=tmp_path)
    data = {path.relative_to(ROOT) for path in (ROOT / "bookgen").rglob("*.*") if path.suffix != ".pyc"}
    installed = next((tmp_path / "venv").rglob("site-packages"))
    assert [path for path in data if not (installed / path).exists()] == []
    run(programs / "bookgen", "init", cwd=tmp_path)
    with (tmp_path / "book.yaml").open("a", encoding="utf-8") as config:
        config.write("hints: true\nweb: true\n")
    run(programs / "bookgen", "build", "book.yaml", cwd=tmp_path)
    assert (tmp_path / "output" / "book" / "book.pdf").read_bytes().startswith(b"%PDF")

    run(*install, "--force-reinstall", "--no-deps", git_url(), cwd=tmp_path)
    run(programs / "bookgen", "verify", "output/book", cwd=tmp_path)

"""Output that must not change by accident: the puzzles of a seed, and the pages of a config."""

import hashlib
import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import bookgen
from bookgen.puzzles.kinds import NAMES, kind_named
from tests.support.command import bookgen as command
from tests.support.programs import ROOT

CONFIGS = [*sorted((ROOT / "configs").glob("*.yaml")), *sorted(Path(__file__).parent.glob("configs/*.yaml"))]
LONG = ("daily", "editions", "every-kind", "large-print", "paperback", "series")


@pytest.fixture(autouse=True)
def no_sum_of_floats(monkeypatch):
    """It rounds differently from Python 3.12 on, so the pins would hold on some versions only."""
    plain, places = sum, set()

    def watched(*arguments):
        total, caller = plain(*arguments), sys._getframe(1)
        if type(total) is float and caller.f_globals["__name__"].startswith("bookgen."):
            places.add(f"{caller.f_globals['__name__']}:{caller.f_lineno}")
        return total

    monkeypatch.setattr("builtins.sum", watched)
    yield
    assert not places, "use math.fsum"


def digest(data):
    return hashlib.sha256(data).hexdigest()[:12]


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_gives_the_pinned_puzzles(name, pinned):
    kind, found = kind_named(name), {}
    for size in kind.sizes:
        for level in kind.levels(size) if size == kind.default_size else ["easy"]:
            [puzzle] = bookgen.generate(level, kind=name, size=size, seed=1)
            steps = digest(repr((puzzle.solution, dict(puzzle.techniques))).encode())
            found[f"{size} {level}"] = f"{puzzle.id} {puzzle.rating} {puzzle.effort} {steps}"
    pinned(f"kind-{name}", found)


def drawing(owner):
    """A page's operators, with those of the forms that it uses."""
    forms = owner["/Resources"].get("/XObject", {})
    own = owner.get_contents()
    return (own.get_data() if own is not None else b"") + b"".join(
        forms[key].get_data() for key in sorted(forms)
    )


def parts_of(path, name):
    """Everything in the file that is ours. Font subsets and pixels change with the libraries' versions."""
    if path.suffix == ".pdf":
        for number, page in enumerate(PdfReader(path).pages, 1):
            yield f"{name} {number}", repr(page.mediabox).encode() + drawing(page)
    elif path.suffix in (".png", ".jpg"):
        with Image.open(path) as image:
            yield name, repr(image.size).encode()
    elif path.suffix == ".html":
        yield name, re.sub(rb"base64,[^\"]+|'sha256-[^']+'", b"", path.read_bytes())
    elif path.name == "puzzles.json":
        manifest = json.loads(path.read_bytes())
        del manifest["settings"]["digests"]
        yield name, json.dumps(manifest).encode()
    elif path.name != "series.json":  # which holds only digests
        yield name, path.read_bytes()


def in_2026(config, output):
    """So that the pins hold in any other year. A folder keeps the year of its first build."""
    text = config.read_text(encoding="utf-8")
    if product := re.search(r"^product: (daily|handout)", text, re.M):
        first = {"format": 1, "product": product[1], "seed": 1, "puzzles": [], "settings": {"year": 2026}}
        output.mkdir()
        (output / "puzzles.json").write_text(json.dumps(first), encoding="utf-8")
    elif not re.search("^year:", text, re.M):
        config.write_text(f"{text}year: 2026\n", encoding="utf-8")


@pytest.mark.parametrize(
    "config",
    [
        pytest.param(each, id=each.stem, marks=[pytest.mark.thorough] * (each.stem in LONG))
        for each in CONFIGS
    ],
)
def test_a_config_gives_the_pinned_pages_and_they_verify(config, tmp_path, pinned):
    copy = shutil.copytree(config.parent, tmp_path / "configs") / config.name
    output = tmp_path / "output"
    in_2026(copy, output)
    built = bookgen.build(copy, output, seed=1, jobs=1)
    report = "\n".join((*built.summary, *built.warnings)).replace(str(tmp_path), "").replace("\\", "/")
    files = {path.relative_to(output).as_posix(): path for path in built.files}
    parts = {part: digest(data) for name in sorted(files) for part, data in parts_of(files[name], name)}
    pinned(config.stem, {"report": report, **parts})
    verified = command("verify", output)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    if config.parent == ROOT / "configs":
        assert built.warnings == ()
        assert f"output: ../output/{config.stem}\n" in config.read_text(encoding="utf-8")

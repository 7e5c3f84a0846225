"""Input past a limit is refused within a cap on memory and on CPU time, which the system enforces."""

import subprocess
import sys

import pytest
from PIL import Image

from tests.support.command import BOOKGEN, environment

BOOK = "title: T\npuzzles: {easy: 1}\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
FILES = {
    "laughs.opensudoku": lambda: f'<!DOCTYPE a [<!ENTITY e0 "0">{ENTITIES}]><opensudoku>&e10;</opensudoku>',
    "lists.json": lambda: "[" + "[]," * 6_000_000 + "[]]",
    "puzzles.json": lambda: '{"format": 1, "puzzles": [' + "[]," * 9_000_000 + "[]]}",
    "long.sdm": lambda: "0" * 21_000_000,
}


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (500_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20,) * 2)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
@pytest.mark.parametrize(
    ("config", "words"),
    [
        (ALIASES, "20,000 values"),
        ("title: " + "{a: " * 100_000, "20 deep"),
        ("title: T\npuzzles: {easy: 999999999999}", "10,000"),
        ("product: daily\nstart: 2027-01-01\nend: 2999-01-01\nweek: {mon: easy}", "3,660"),
        ("product: handout\nsheets: 1000000\npuzzles: {easy: 1}", "1,000"),
        ("title: T\npuzzles: [{from: laughs.opensudoku}]", "entities"),
        ("title: T\npuzzles: [{from: lists.json}]", "2,500,000"),
        ("title: T\npuzzles: [{from: long.sdm}]", "20 MB"),
        (BOOK + "avoid: puzzles.json", "2,500,000"),
        (BOOK + "cover: {image: huge.png}", "million pixels"),
    ],
    ids=lambda value: value[-20:],
)
def test_refused_at_once(tmp_path, config, words):
    (tmp_path / "c.yaml").write_text(config, encoding="utf-8")
    for name in filter(config.__contains__, FILES):
        (tmp_path / name).write_text(FILES[name](), encoding="utf-8")
    if "huge.png" in config:
        Image.new("1", (12_000, 12_000)).save(tmp_path / "huge.png")
    command = [*BOOKGEN, "build", "c.yaml"]
    result = subprocess.run(
        command, cwd=tmp_path, env=environment(), preexec_fn=capped, capture_output=True, text=True
    )
    assert result.returncode == 2 and words in result.stderr, result.stderr

"""Files that are past a limit, or that swell, go through the command under a cap on memory and CPU time."""

import struct
import subprocess
import sys

import pytest

from tests.robustness.samples import (
    BOOK,
    CLASS,
    form,
    opentype,
    pdf,
    picture,
    row,
    stream,
    truetype,
    with_table,
    workbook,
)
from tests.support.command import BOOKGEN, environment

SETTINGS = {
    "a.pdf": BOOK + "pages: [{pdf: a.pdf}]",
    "a.ttf": BOOK + "font: a.ttf",
    "a.md": BOOK + "pages: [{markdown: a.md}]",
    "a.png": BOOK + "pages: [{markdown: '![](a.png)'}]",
    "a.toml": BOOK + "theme: a.toml",
    "a.txt": "title: T\npuzzles:\n" + "- {size: 4, level: easy, count: 1, words: a.txt}\n" * 500,
    "a.xlsx": CLASS + "roster: a.xlsx",
    "a.csv": CLASS + "roster: a.csv",
}
#: Objects 4 to 13, of which the first draws the last a thousand million times.
NESTED = [*(form(b"/X Do " * 10, 5 + level) for level in range(9)), form(b"9 9 9 9 re f")]
MASK = b"/ExtGState<</G<</SMask<</S/Luminosity/G 4 0 R>>>>>>"
TILES = stream(b"/PatternType 1/PaintType 1/BBox[0 0 1 1]/XStep 0.001/YStep 0.001", b"0 0 1 1 re f")
TYPE3 = b"/Font<</F<</Subtype/Type3/CharProcs<</a 4 0 R>>>>>>"
EMBEDDED = b"/Font<</F<</Subtype/TrueType/FontDescriptor<</FontFile2 4 0 R>>>>>>"
TEXT = b"BT /F 12 Tf (a) Tj ET"
EVERY_CHARACTER = struct.pack(">4HL2H6L", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, 0, 0x10FFFF, 1)
SHARED = ("<row>" + '<c t="s"><v>0</v></c>' * 60 + "</row>") * 20

CASES = {
    "pages": ("a.pdf", lambda: pdf(pages=201), "has 201 pages"),
    "mask": ("a.pdf", lambda: pdf(b"/G gs", MASK, NESTED), "too intricate"),
    "drawn letter": ("a.pdf", lambda: pdf(TEXT, TYPE3, [form(b"/X Do", 4)]), "too intricate"),
    "tiles": ("a.pdf", lambda: pdf(b"/P scn", b"/Pattern<</P 4 0 R>>", [TILES]), "too intricate"),
    "packed font": ("a.pdf", lambda: pdf(TEXT, EMBEDDED, [stream(b"", bytes(10**8 + 1))]), "too large"),
    "parts": ("a.ttf", lambda: truetype(depth=9, copies=10), "20,000 points"),
    "routines": ("a.ttf", lambda: opentype(depth=9, copies=10, step=()), "20,000 points"),
    "characters": ("a.ttf", lambda: with_table(truetype(), "cmap", EVERY_CHARACTER), "damaged"),
    "columns": ("a.md", lambda: b"|a" * 20_000 + b"|\n" + b"|-" * 20_000 + b"|\n|a|\n", "too wide"),
    "accents": ("a.md", lambda: ("a" + "\u0301\u0323" * 49_000).encode(), "damaged"),
    "thread": ("a.png", lambda: picture("PNG", "L", (30_001, 1)), "30,000 along one side"),
    "dotted key": ("a.toml", lambda: b"a." * 24_000 + b"a = 1", "too many deep"),
    "shared words": ("a.txt", lambda: b"word\n" * 20_000, "twice"),
    "far cell": ("a.xlsx", lambda: workbook(row("Al") + '<row r="999999999"/>'), "over the limit"),
    "bare cells": ("a.xlsx", lambda: workbook("<row>" + "<c/>" * 2_400_000 + "</row>"), "over the limit"),
    "shared text": ("a.xlsx", lambda: workbook(SHARED, f"<si><t>{'a' * 10**6}</t></si>"), "over the limit"),
    "returns": ("a.csv", lambda: b"\r" * 200_000, "no pupils"),
}


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (1_000_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20,) * 2)


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
@pytest.mark.parametrize("case", CASES)
def test_refused_by_name_with_nothing_written(tmp_path, case):
    name, make, words = CASES[case]
    (tmp_path / "c.yaml").write_text(SETTINGS[name], encoding="utf-8")
    (tmp_path / name).write_bytes(make())
    command = [*BOOKGEN, "build", "c.yaml", "--jobs", "1"]
    result = subprocess.run(
        command, cwd=tmp_path, env=environment(), preexec_fn=capped, capture_output=True, text=True
    )
    assert result.returncode == 2 and words in result.stderr and name in result.stderr, result.stderr
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} == {"c.yaml", name}

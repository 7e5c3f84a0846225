"""A build's stages, one by one, on files that are on no disk."""

import io
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import bookgen
from bookgen.host.files import DISK, Memory
from bookgen.model.errors import BookgenError
from bookgen.model.progress import CancelledError
from bookgen.pipeline import stages
from bookgen.pipeline.run import run_build
from bookgen.products.job import Options
from bookgen.puzzles.kinds import NAMES
from bookgen.store.manifest import manifest_bytes
from tests.support.command import environment
from tests.support.fonts import FONTS
from tests.support.programs import ROOT

PUZZLE = "000608071000050020000000406000500610025000730074009000309000000050010000810302000"
CONFIGS = {
    "book": "title: Mine\nfont: mine.ttf\nhints: true\ncover: {image: art.png}\navoid: [old/*.txt]\n"
    "magic_squares: {orders: [3], puzzles: 1}\npuzzles: [{easy: 2}, {from: mine.txt}]",
    "daily": "product: daily\nstart: 2027-01-04\nend: 2027-01-05\nweek: easy\nformats: [svg]",
    "handout": "product: handout\nroster: class.csv\nmagic_lesson: true\n"
    "puzzles: [{size: 6, level: easy, count: 1}]",
}


def users_files(font="Regular", colour="teal"):
    picture = io.BytesIO()
    Image.new("RGB", (40, 60), colour).save(picture, "PNG")
    [old] = bookgen.generate("easy", seed=5)
    return {
        "mine.ttf": (FONTS / f"SourceSansPro-{font}.ttf").read_bytes(),
        "art.png": picture.getvalue(),
        "mine.txt": PUZZLE.encode(),
        "old/one.txt": "".join(str(given or ".") for given in old.givens).encode(),
        "class.csv": b"Name\nPupil One\nPupil Two\n",
    }


def planned(text, contents=None, **options):
    files = Memory(users_files() if contents is None else contents)
    loaded = stages.load(text, Path("my.yaml"), files)
    return stages.plan(loaded, files, Path("output/my"), Options(seed=1, jobs=1, **options))


def every_page(layout):
    documents = layout.documents.items()
    return [stages.page_svg(layout, name, n + 1) for name, each in documents for n in range(len(each.pages))]


def on_disk(folder, product):
    for name, data in {**users_files(), "my.yaml": CONFIGS[product].encode()}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return folder / "my.yaml"


@pytest.mark.parametrize(
    ("product", "names"),
    [
        ("book", {"book.pdf", "cover.pdf"}),
        ("daily", {"2027-01-04.pdf", "2027-01-05.pdf", "proof.pdf"}),
        ("handout", {"handouts.pdf", "key.pdf", "worksheet.pdf"}),
    ],
)
def test_every_page_is_drawn_before_its_puzzle_is_made(product, names):
    plan = planned(CONFIGS[product])
    draft, final = stages.lay_out(plan), stages.lay_out(stages.make(plan))
    assert not plan.is_made
    assert draft.documents.keys() == final.documents.keys() == names
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in every_page(draft))
    assert draft.pages == final.pages
    assert every_page(draft) != every_page(final)
    with pytest.raises(ValueError, match="stand-ins"):
        stages.render(draft)


@pytest.mark.parametrize(
    "start",
    [
        "title: All\nhints: true\ncover: true\nmagic_squares: false\n"
        "puzzles: [{{kind: {}, level: hard, count: 1}}]",
        "product: daily\nstart: 2027-01-04\nend: 2027-01-05\nwidth: 200mm\n"
        "week: {{mon-fri: {{kind: {}, level: hard}}}}",
        "product: handout\nsheets: 1\npuzzles: [{{kind: {}, level: hard, count: 1}}]",
    ],
    ids=["book", "daily", "handout"],
)
@pytest.mark.parametrize("kind", NAMES)
def test_every_kind_has_a_stand_in_that_can_be_drawn(start, kind):
    layout = stages.lay_out(planned(start.format(kind), {}))
    pages = [page for document in layout.documents.values() for page in document.pages]
    assert {placed.role for page in pages for placed in page.placements} == {"puzzle", "answer"}


@pytest.mark.parametrize("product", CONFIGS)
def test_memory_and_disk_give_the_same_bytes(product, tmp_path):
    rendered = stages.render(stages.lay_out(stages.make(planned(CONFIGS[product]))))
    built = bookgen.build(on_disk(tmp_path, product), seed=1, jobs=1)
    in_memory = {"puzzles.json": manifest_bytes(rendered.manifest), **rendered.files}
    assert {path.name: path.read_bytes() for path in built.files} == in_memory

    stored = {f"output/my/{name}": data for name, data in in_memory.items()}
    again = planned(CONFIGS[product], users_files() | stored)
    assert again.is_made
    assert stages.render(stages.lay_out(again)).files == rendered.files


WATCHED = """
import os, sys
from tests.pipeline.test_stages import *

def everything():
    for text in CONFIGS.values():
        plan = planned(text, contents)
        layout = stages.lay_out(stages.make(plan))
        every_page(stages.lay_out(plan)), stages.render(layout), stages.report(layout)

contents, touched = users_files(), []
everything()  # loads the program's own files
on_disk = ("open", "os.", "glob.", "shutil.")
sys.addaudithook(lambda event, values: event.startswith(on_disk) and touched.append(values))
os.stat = os.lstat = lambda *values, **_: touched.append(values)
everything()
print(json.dumps(touched, default=str))
"""


def test_no_stage_before_write_touches_the_disk():
    done = subprocess.run(
        [sys.executable, "-c", WATCHED], cwd=ROOT, env=environment(), capture_output=True, text=True
    )
    assert (done.stderr, json.loads(done.stdout or "null")) == ("", [])


@pytest.mark.parametrize("product", CONFIGS)
def test_every_stage_reports_and_can_be_cancelled(product, tmp_path):
    config, reports = on_disk(tmp_path, product), []
    folder = run_build(config, None, Options(seed=1, jobs=1), lambda *report: reports.append(report)).output
    assert list(dict.fromkeys(stage for stage, _, _ in reports)) == [
        "load",
        "plan",
        "lay out",
        "make",
        "render",
        "write",
    ]
    assert all(0 <= done <= total for _, done, total in reports)

    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    for last in {stage for stage, _, _ in reports}:

        def cancel(stage, done, total, last=last):
            if stage == last and (done or stage in ("load", "plan")):
                raise CancelledError

        with pytest.raises(CancelledError):
            run_build(config, None, Options(jobs=1, fresh=True), cancel)
        assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_a_changed_file_under_the_same_name_is_noticed():
    def outputs(**changes):
        layout = stages.lay_out(stages.make(planned(CONFIGS["book"], users_files(**changes))))
        return stages.page_svg(layout, "book.pdf", 1), *stages.render(layout).files.values()

    first = outputs()
    assert [a == b for a, b in zip(outputs(font="Black"), first, strict=True)] == [False, False, False]
    assert [a == b for a, b in zip(outputs(colour="red"), first, strict=True)] == [True, True, False]
    assert outputs() == first


@pytest.mark.parametrize("product", CONFIGS)
def test_making_a_plan_twice_gives_the_same_puzzles(product):
    plan = planned(CONFIGS[product])
    one, other = (stages.render(stages.lay_out(stages.make(plan))).manifest for _ in range(2))
    assert one == other


def test_a_stored_puzzle_that_was_proved_is_proved_again_once_it_is_edited():
    text = "title: Mine\nmagic_squares: false\npuzzles: {easy: 1}"
    manifest = stages.render(stages.lay_out(stages.make(planned(text)))).manifest
    assert planned(text, {"output/my/puzzles.json": manifest_bytes(manifest)}).is_made
    [record] = manifest.puzzles
    edited = replace(record, puzzle=replace(record.puzzle, solution=record.puzzle.solution[::-1]))
    with pytest.raises(BookgenError, match="damaged"):
        planned(text, {"output/my/puzzles.json": manifest_bytes(replace(manifest, puzzles=(edited,)))})


def test_diagnostics_have_a_severity_a_key_and_a_place():
    text = "title: Mine\npuzzles: {easy: 1}\nspine: 1in\n"
    [said] = [each for each in stages.report(stages.lay_out(planned(text))) if each.severity == "warning"]
    assert (said.message.key, said.setting, str(said.place)) == ("book.spine_unused", "spine", "my.yaml:3:8")
    assert str(said) == "warning: spine: has no effect without cover: true."

    with pytest.raises(BookgenError) as refusal:
        stages.lay_out(planned("title: Mine\nprinter: lulu\npuzzles: {easy: 1}\n"))
    [said] = refusal.value.diagnostics
    assert (said.severity, said.setting, said.place.line, said.place.column) == ("error", "puzzles", 3, 10)


@pytest.mark.parametrize("pattern", ["*", "a/*.txt", "*/?.txt", "**/b.txt", "[x]/*", "a/**/*.txt", "none/*"])
def test_patterns_match_the_same_in_memory_as_on_disk(pattern, tmp_path):
    names = ["b.txt", "a/b.txt", "a/cc.txt", "a/deep/b.txt", "[x]/b.txt", "x/b.txt"]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    memory = Memory({str(tmp_path / name): b"" for name in names})
    assert sorted(memory.matching(tmp_path / pattern)) == sorted(DISK.matching(tmp_path / pattern))

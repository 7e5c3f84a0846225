"""A theme of the user's own: what it changes, how it is refused, and `bookgen themes`."""

import tomllib
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Annotated, get_args, get_origin, get_type_hints

import jsonschema
import pytest
from click.testing import CliRunner

import bookgen
from bookgen.cli.main import cli
from bookgen.config.load import parse_config
from bookgen.config.schema import config_schema
from bookgen.host.files import Memory
from bookgen.model.covers import COVER_STYLES
from bookgen.model.errors import BookgenError
from bookgen.model.picture_sets import picture_sets
from bookgen.pages.layout import shapes
from bookgen.pages.theme.load import built_in_theme, theme_names, theme_values
from bookgen.pages.theme.ranges import Between
from bookgen.pages.theme.roles import Theme
from bookgen.pipeline import stages
from bookgen.products.job import Options
from tests.support.fonts import FONTS
from tests.support.pictures import flat

BOOK = "title: T\npuzzles: {easy: 1}\n"
DAILY = "product: daily\nstart: 2027-03-01\nend: 2027-03-01\nweek: easy\n"
HANDOUT = "product: handout\nsheets: 1\nset: one\npuzzles: [{size: 4, level: easy, count: 1}]\n"


def theme_of(setting, files=None):
    contents = {
        name: text.encode() if isinstance(text, str) else text for name, text in (files or {}).items()
    }
    return parse_config(f"{BOOK}theme: {setting}", Path("b.yaml"), Memory(contents)).config.theme


def pages_of(text):
    files = Memory({})
    plan = stages.plan(stages.load(text, Path("b.yaml"), files), files, Path("output"), Options(seed=1))
    return [page for document in stages.lay_out(plan).documents.values() for page in document.pages]


def test_changes_pile_up_and_each_files_paths_start_from_its_own_folder():
    files = {
        "looks/a.toml": 'extends = "b.toml"\nrule = "1mm"\n[type]\ntitle = { size = 3 }',
        "looks/b.toml": 'extends = "classic"\nrule = 2\nrule_grey = 0.5\nheading_font = "my.otf"',
        "looks/my.otf": (FONTS / "SourceSansPro-Light.otf").read_bytes(),
    }
    theme = theme_of("{extends: looks/a.toml, pictures: sea, type: {title: {grey: 0.5}}}", files)
    classic = built_in_theme("classic")
    assert (theme.rule, theme.rule_grey, theme.pictures) == (pytest.approx(72 / 25.4), 0.5, "sea")
    title = theme.type["title"]
    assert (title.size, title.grey, title.face) == (3, 0.5, classic.type["title"].face)
    assert (theme.font, theme.heading_font.regular.name) == (classic.font, "my.otf")


@pytest.mark.parametrize("text", [BOOK, DAILY, HANDOUT], ids=["book", "daily", "handout"])
def test_a_box_line_with_a_unit_is_that_wide(text):
    def widths(theme):
        drawn = (shape for page in pages_of(f"{text}theme: {theme}") for shape in flat(page.shapes))
        return {shape.width for shape in drawn if isinstance(shape, shapes.Path) and shape.stroke}

    assert 2.37 in widths("{box_line: 2.37pt}") - widths("plain")


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("clasic", 'b.yaml:3:8: unknown theme "clasic". Did you mean "classic"?'),
        ("{extends: kid}", 'b.yaml:3:18: unknown theme "kid". Did you mean "kids"?'),
        ("{box_lin: 2}", 'b.yaml:3:9: unknown theme setting "box_lin". Did you mean "box_line"?'),
        ("{rule_grey: 3}", "b.yaml:3:20: 3 is out of range. Use a number from 0 to 1."),
        ("{type: {body: {size: -1}}}", "b.yaml:3:29: -1 is out of range."),
        ("{type: {body: {face: blod}}}", 'b.yaml:3:29: unknown face "blod". Did you mean "bold"?'),
        ("{type: {body: {size: 12}}}", "b.yaml:3:29: this size is not in points"),
        ("{type: {heading: {most: 9}}}", "b.yaml:3:25: the type `running_head` must be no larger than"),
        ("{type: {level: {size: 2}}}", "the type `level` must be no larger than `label`"),
        ("{type: {found: {size: 3}}}", "Use a number up to 1."),
        ("{cell_line: {share: 0.25}}", "0.25 is out of range"),
        ("{pictures: haloween}", 'Did you mean "halloween"?'),
        ("{font: fredokka}", 'b.yaml:3:15: unknown font "fredokka". Did you mean "fredoka"?'),
        ("{font: no.ttf}", "b.yaml:3:15: cannot read"),
        ("plain\nfont: fredoka", "b.yaml:4:7: font: takes a file of your own."),
        ("{font: {}}", '"regular" is missing'),
        ("{rule: nan}", '"nan" is not a number'),
        ("{type: 3}", "b.yaml:3:15: this needs keys of its own"),
        ("{cover: {ground: [1, 1, 1, 1]}}", "b.yaml:3:25: this much ink would not dry"),
        ("no.toml", "b.yaml:3:8: no.toml"),
        ("[plain]", "b.yaml:3:8: expected a theme, but found a list"),
    ],
)
def test_a_wrong_value_in_the_config(setting, said):
    with pytest.raises(BookgenError) as caught:
        theme_of(setting)
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('# rule = 1\n"rule" = -1 # [', "a.toml:2:10: -1 is out of range. Use 0 to 3 pt."),
        ("[type]\nbody = { size = 1, gray = 1 }", 'a.toml:2:20: unknown theme setting "gray". Did you mean'),
        ("[ type . titel ]\nsize = 1", 'a.toml:1:3: unknown theme setting "titel"'),
        ("cover.ground = [\n  0, 0, # ]\n  7, 0,\n]", "a.toml:3:3: 7 is out of range"),
        ("align = '''\n]=,\"'''\r\nrule = 2027-01-01 10:00:00", "a.toml:3:8: "),
        ("[[margin]]\nshare = 1\n[[margin]]\nshare = 1", "a.toml:1:3: this needs keys"),
        ('\nextends = "a.toml"', "a.toml:2:11: these themes extend each other in a circle: a.toml > a.toml."),
        ("\nbox_line = 2pt", "a.toml:2:13: this is not TOML"),
        ("rule = " + "[" * 5000, "a.toml:1:1: this theme has brackets inside brackets"),
        ("#" * 50_001, "50 kB"),
    ],
    ids=range(10),
)
def test_a_wrong_value_in_a_theme_file(text, said):
    with pytest.raises(BookgenError) as caught:
        theme_of("a.toml", {"a.toml": text})
    assert said in str(caught.value)


def test_a_chain_of_files_has_an_end():
    with pytest.raises(BookgenError, match="more than 10 theme files"):
        theme_of("0.toml", {f"{n}.toml": f'extends = "{n + 1}.toml"' for n in range(20)})


@pytest.mark.parametrize("name", theme_names())
def test_a_theme_that_is_written_out_is_complete_and_the_same_theme(name, tmp_path):
    command = ["themes", name, str(tmp_path / "mine.toml")]
    assert CliRunner().invoke(cli, command).exit_code == 0
    text = (tmp_path / "mine.toml").read_text(encoding="utf-8")
    assert tomllib.loads(text) == theme_values(name)
    assert text.count("# ") > 30
    assert theme_of("mine.toml", {"mine.toml": text}) == built_in_theme(name)
    assert "is there already" in CliRunner().invoke(cli, command).output


def test_a_written_theme_builds_the_same_bytes_and_a_changed_one_is_sent_again(tmp_path):
    def build(theme):
        (tmp_path / "d.yaml").write_text(f"{DAILY}theme: {theme}")
        built = bookgen.build(tmp_path / "d.yaml", seed=1, jobs=1)
        return [path.read_bytes() for path in built.files if path.suffix == ".pdf"], " ".join(built.summary)

    CliRunner().invoke(cli, ["themes", "classic", str(tmp_path / "mine.toml")])
    (first, _), (second, quiet), (third, said) = map(build, ("classic", "mine.toml", "plain"))
    assert first == second != third
    assert ("again" in quiet, "again" in said) == (False, True)


def test_the_list_names_every_theme_cover_style_and_picture_set():
    listed = {line.split()[0] for line in CliRunner().invoke(cli, ["themes"]).output.splitlines() if line}
    assert {*theme_names(), *COVER_STYLES, *picture_sets()} <= listed


def test_the_schema_allows_a_name_or_changes():
    editor = jsonschema.Draft202012Validator(config_schema())
    themes = ["kids", "my.toml", {"extends": "kids", "box_line": "2pt", "rule": 1}, 3, {"pictures": "cats"}]
    allowed = [editor.is_valid({"title": "T", "puzzles": {"easy": 1}, "theme": each}) for each in themes]
    assert allowed == [True, True, True, False, False]


def numbers_in(kind, plain, address=()):
    """The address and the range of each number of a theme."""
    kind, *marks = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    if kind in (int, float):
        yield address, next((mark for mark in marks if isinstance(mark, Between)), None)
    elif is_dataclass(kind):
        for each in fields(kind):
            inner = get_type_hints(kind, include_extras=True)[each.name]
            yield from numbers_in(inner, plain.get(each.name), (*address, each.name))
    elif isinstance(plain, dict):
        for key in plain:
            yield from numbers_in(get_args(kind)[1], plain[key], (*address, key))


def test_every_number_has_a_range():
    assert [address for address, between in numbers_in(Theme, theme_values("plain")) if not between] == []

"""A theme reaches every page, and the printer's limits hold whatever it asks for."""

from copy import deepcopy
from functools import cache, reduce
from operator import getitem
from pathlib import Path

import pytest
from pypdf import PdfReader

import bookgen
from bookgen.config.common import Common
from bookgen.host.files import Memory
from bookgen.host.stored import checked
from bookgen.pages.layout import shapes
from bookgen.pages.theme.load import theme_names, theme_values
from bookgen.pages.theme.roles import Theme
from bookgen.pages.theme.typeface import FACES, Typeface
from bookgen.pipeline import stages
from bookgen.products.job import Options
from tests.support.pictures import flat

THEMES = {name: theme_values(name) for name in theme_names()}
PLAIN = THEMES["plain"]

BOOK = """
title: A Title That Takes Two Lines
subtitle: A subtitle
author: A. Setter
publisher: Example Press
spine: 0.8in
magic_squares: false
"""
DAILY = "product: daily\nstart: 2027-03-01\nend: 2027-03-02\ncredit: By us\n"
HANDOUT = "product: handout\nroster: class.csv\nset: one\npuzzles: [{size: 4, level: easy, count: 1}]\n"
CLASS = "name\nAugusta Ada King Noel Byron of Ockham Park in Surrey and Countess of Lovelace\n"
#: Between them they have every sort of page, at every size that the theme tells apart.
SAMPLES = [
    BOOK + "page: 6x9\ncover: true\npuzzles: {easy: 1}\npages: [{text: For you.}]",
    BOOK + "page: 5x8\ncover: {colour: '#ffe080'}\npuzzles: [{kind: triple, level: easy, count: 1}]",
    BOOK + "page: 8.5x11\nparts: {openers: true, contents: true}\n"
    "puzzles: [{kind: x, level: easy, count: 1}, {hard: 1}]",
    BOOK + "page: 8.5x11\nhints: true\ncover: {colour: '#ff8040'}\npuzzles: {easy: 5}",
    DAILY + "title: Tea\nwidth: 35mm\nweek: {mon: {size: 6, level: easy}}",
    DAILY + "width: 125mm\nweek: easy",
    HANDOUT + "half_sheets: true",
    HANDOUT + "magic_lesson: {orders: [3]}",
    BOOK + "printer: ingram\ncover: true\npuzzles_per_page: 1\npuzzles: {easy: 40}",
    "title: T\nprinter: lulu\nink: colour\npage: 6x9\nmagic_squares: false\nparts: {openers: true}\n"
    "puzzles: {easy: 8, medium: 8, hard: 8, expert: 8, diabolical: 8}",
]


@pytest.fixture
def use(monkeypatch):
    # A product's settings are defined at their first use, and would take the patch for a default.
    for text in SAMPLES:
        planned(text)

    def use(values):
        theme = checked(Theme, values)
        monkeypatch.setattr(Common, "theme", property(lambda config: theme), raising=False)
        typeface = Typeface(theme.font, theme.heading_font, theme.digit_font)
        monkeypatch.setattr(Common, "typeface", property(lambda config: typeface))

    return use


@cache
def planned(text):
    files = Memory({"class.csv": CLASS.encode()})
    return stages.plan(stages.load(text, Path("config.yaml"), files), files, Path("output"), Options(seed=1))


def pages_of(text):
    """Drawn with stand-ins, one at a time."""
    plan = planned.__wrapped__(text) if text.startswith(DAILY) else planned(text)  # a daily's holds its look
    return (page for document in stages.lay_out(plan).documents.values() for page in document.pages)


def addresses(table, above=()):
    """The keys that lead to each value. An ink is one value, and so is an ornament."""
    for key, value in table.items() if isinstance(table, dict) else enumerate(table):
        if isinstance(value, dict) or (isinstance(value, list) and isinstance(value[0], list)):
            yield from addresses(value, (*above, key))
        else:
            yield (*above, key)


def at(values, address):
    """None where a role of type leaves the value out."""
    *above, key = address
    table = reduce(getitem, above, values)
    return table[key] if isinstance(table, dict) or key < len(table) else None


def other_than(value):
    """None for a choice, whose other values only another theme can show."""
    match value:
        case bool():
            return not value
        case "source-sans" | "text":
            return "barlow-condensed"
        case str() if value in FACES:
            return "regular" if value.endswith("bold") else "bold"
        case list():
            return value[::-1]
        case int() | float():
            return 0.7 * value
    return None


def altered(values, changes):
    values = deepcopy(values)
    for (*above, key), value in changes.items():
        if value is not None:
            reduce(getitem, above, values)[key] = value
    return values


def trials(address):
    """A theme, and another value for it: plain's, where they differ. Some values show only among those of
    a richer theme, as the type of a thumb tab does."""
    own = {name: at(values, address) for name, values in THEMES.items()}
    yield from ((name, own["plain"]) for name, value in own.items() if value not in (own["plain"], None))
    yield from (
        (name, other_than(value)) for name, value in own.items() if other_than(value) not in (None, value)
    )


@pytest.mark.thorough
def test_every_value_has_an_effect_on_some_page_and_leaves_none_behind(use):
    samples = list(SAMPLES)

    @cache
    def unchanged(name, text):
        use(THEMES[name])
        return list(pages_of(text))

    def shows(name, address, value):
        for text in samples:
            before = unchanged(name, text)
            use(altered(THEMES[name], {address: value}))
            if any(one != other for one, other in zip(pages_of(text), before, strict=False)):
                # The next value is likely to show on the same sample.
                samples.insert(0, samples.pop(samples.index(text)))
                return True
        return False

    plain = {text: unchanged("plain", text) for text in SAMPLES}
    idle = [each for each in addresses(PLAIN) if not any(shows(n, each, value) for n, value in trials(each))]
    assert not idle, f"{idle} change no page"
    use(PLAIN)
    assert {text: list(pages_of(text)) for text in SAMPLES} == plain


@pytest.mark.parametrize(
    ("text", "least_type", "least_line", "least_grey"),
    [
        (
            "title: T\nprinter: kdp\nhints: true\npuzzles: [{easy: 20}, {kind: x, level: easy, count: 1}]",
            7,
            0.75,
            0.1,
        ),
        (BOOK + "page: 8.5x11\nlarge_print: true\ncover: true\npuzzles: {easy: 1}", 18, 0.75, 0.1),
        (HANDOUT + "magic_lesson: true", 6, 0.5, 0.2),
    ],
    ids=["kdp", "large print", "photocopier"],
)
def test_the_limits_hold_under_a_theme_that_asks_for_less(text, least_type, least_line, least_grey, use):
    faint = deepcopy(PLAIN) | {"rule": 0.1, "rule_grey": 0.01, "heading_rule": 0.1, "box_line": 0.1}
    faint["cell_line"], faint["cell_grey"] = {"share": 0.001}, dict.fromkeys(PLAIN["cell_grey"], 0.01)
    faint["type"] = {name: {"size": 0.1, "grey": 0.01} for name in PLAIN["type"]}
    use(faint)
    drawn = [shape for page in pages_of(text) for shape in flat(page.shapes)]
    texts = [shape for shape in drawn if isinstance(shape, shapes.Text | shapes.Scatter)]
    paths = [shape for shape in drawn if isinstance(shape, shapes.Path)]
    inks = {text.ink for text in texts} | {ink for path in paths for ink in (path.stroke, path.fill) if ink}
    assert min(text.size for text in texts) == least_type
    assert min(path.width for path in paths if path.stroke) == least_line
    assert min(ink.black for ink in inks if ink.is_grey and ink.black) >= least_grey


@pytest.mark.parametrize("text", [SAMPLES[0], SAMPLES[5], SAMPLES[7]], ids=["book", "daily", "handout"])
def test_another_theme_changes_every_printed_page_of_a_build(text, use, tmp_path):
    (tmp_path / "config.yaml").write_text(text, encoding="utf-8")
    (tmp_path / "class.csv").write_text(CLASS, encoding="utf-8")

    def build():
        files = bookgen.build(tmp_path / "config.yaml", jobs=1).files
        pdfs = {path.name: PdfReader(path).pages for path in files if path.suffix == ".pdf"}
        return {name: {page.get_contents().get_data() for page in pages} for name, pages in pdfs.items()}

    plain = build()
    use(altered(PLAIN, {address: other_than(at(PLAIN, address)) for address in addresses(PLAIN)}))
    themed = build()
    assert len(themed) > 1
    assert themed.keys() == plain.keys()
    assert [name for name in plain if plain[name] & themed[name]] == []

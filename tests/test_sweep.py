"""Random legal configs over all the settings: each builds and verifies, or is refused with a cause.

For a longer run, name its seeds:  BOOKGEN_SWEEP=0-300 python run.py test -m thorough tests/test_sweep.py
"""

import os
from collections import defaultdict
from dataclasses import fields

import pytest

from bookgen.config.schema import config_schema
from bookgen.pages.theme.roles import Theme
from tests.support.sweep.files import write_files
from tests.support.sweep.trial import drawn, tried

FIRST, LAST = map(int, os.environ.get("BOOKGEN_SWEEP", "1-7").split("-"))
ONCE_FAULTED = {
    1047: "a shop's picture of a coarse photograph",
    1075: "a futoshiki's level, beside another puzzle",
    2258: "a key's heading over a futoshiki",
    2541: "a hint's number, in much smaller type than its words",
    2676: "an outlined white title on a white cover",
    2871: "discs of a size that rounds either way",
}
#: These have a book's own settings.
VARIANTS = {"BookEdition": "BookConfig", "BookVolume": "BookConfig"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_files(path := tmp_path_factory.mktemp("sweep"))
    return path


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [*range(FIRST, LAST + 1), *ONCE_FAULTED])
def test_a_drawn_config_builds_and_verifies_or_is_refused_with_a_cause(folder, seed):
    for config, flags in drawn(seed):
        if refusal := tried(folder, config, flags):
            assert all(each.place for each in refusal.diagnostics), refusal
            assert refusal.worded("es") != refusal.worded("en")
            # The first draws are known to build, so that refusing everything cannot pass.
            assert seed not in (1, 2, 3), refusal


def settings_in(value, schema, groups):
    """Each key that is written anywhere in the value: its group in the schema, its name and its value."""
    for option in schema.get("anyOf", ()):
        yield from settings_in(value, option, groups)
    if isinstance(value, list) and "items" in schema:
        for item in value:
            yield from settings_in(item, schema["items"], groups)
    if isinstance(value, dict) and isinstance(inner := schema.get("additionalProperties"), dict):
        for item in value.values():
            yield from settings_in(item, inner, groups)
    if isinstance(value, dict) and (name := schema.get("$ref", "").rpartition("/")[2]):
        known = groups[name].get("properties", {})
        for key, item in value.items() if value.keys() <= known.keys() else ():
            yield VARIANTS.get(name, name), key, item
            yield from settings_in(item, known[key], groups)


def choices_of(schema):
    inner = [*schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]
    return set(schema.get("enum", ())).union(*map(choices_of, inner))


def test_the_sweep_draws_every_setting_and_every_choice():
    """A new setting goes in tests/support/sweep/."""
    schema, written = config_schema(), defaultdict(list)
    groups, configs = schema["$defs"], [config for seed in range(900) for config, _ in drawn(seed)]
    for config in configs:
        for group, key, value in settings_in(config, schema, groups):
            written[group, key] += value if isinstance(value, list) else [value]
    missing = []
    for group in groups.keys() - VARIANTS.keys():
        for key, setting in groups[group].get("properties", {}).items():
            missing += [] if (group, key) in written else [f"{group}.{key}"]
            # The hardest levels are slow to make, and every level has many names.
            choices = set() if key in ("level", "week", "puzzles") else choices_of(setting)
            missing += (f"{group}.{key}: {each}" for each in choices if each not in written[group, key])
    changed = {key for config in configs if isinstance(config["theme"], dict) for key in config["theme"]}
    assert [*missing, *({field.name for field in fields(Theme)} - changed)] == []

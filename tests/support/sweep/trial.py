"""One draw: a config, and the same config as its owner changes it later."""

import yaml

from bookgen.api.build import build
from bookgen.model.errors import BookgenError
from bookgen.verify.run import verify
from tests.support.sweep import book, common, daily, handout
from tests.support.sweep.dice import Dice

_PRODUCTS = {"book": book, "daily": daily, "handout": handout}


def drawn(seed):
    """Each config in turn, with the flags to build it with."""
    dice, product = Dice(seed), list(_PRODUCTS)[seed % 3]
    topics = (*_PRODUCTS[product].TOPICS, common.look, common.words, common.extras)
    settings = {topic: topic(dice) for topic in topics}
    flags = {}
    for _ in range(dice.choice((1, 2, 2, 3))):
        fixed = {"product": product, "seed": seed, "output": f"out-{seed}"}
        yield fixed | {key: value for each in settings.values() for key, value in each.items()}, flags
        settings |= {topic: topic(dice) for topic in dice.several(topics, 3)}
        flags = dice.some(0.15, redo="1") | dice.some(0.7 * (product == "handout"), update=True)


def tried(folder, config, flags):
    """The refusal, which must have left all as it was; or None, for a build that `verify` finds sound."""
    path, output = folder / f"{config['seed']}.yaml", folder / config["output"]
    path.write_text(yaml.safe_dump(config, allow_unicode=True, sort_keys=False), encoding="utf-8")
    before = _contents(output)
    flags = flags if before else {}
    try:
        build(path, jobs=1, **flags)
    except BookgenError as refusal:
        assert _contents(output) == before
        return refusal
    report = verify(output)
    assert not report.faults, "\n".join(report.lines())
    return None


def _contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

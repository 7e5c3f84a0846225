import json

from tests.support.houses import check_houses
from tests.support.programs import ROOT

STAR = json.loads((ROOT / "tests" / "data" / "star.json").read_text(encoding="utf-8"))


def check(puzzle):
    check_houses(STAR["boxes"] + STAR["lines"], puzzle)

"""Expert and diabolical killer, greater-than and domino, beside the last release's in the same run.

    python benchmarks/variants.py [--rounds N] [KIND ...]

A round runs each tree's whole `bookgen generate` for 20 puzzles, with one worker and the round's seed. One
puzzle may take five times the mean, so the ratio is good to about a seventh with the usual 5 rounds.
Needs git, and the project's history. Exits 1 if a target is missed.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import cost

RELEASE = "dd5ba54"
HERE = Path(__file__).resolve().parent.parent
KINDS, LEVELS = ("killer", "greater", "domino"), ("expert", "diabolical")
COUNT = 20
#: The most that we may take, as a share of the release's time.
SHARE = 0.5


def generate(tree, kind, level, count, seed):
    flags = "--kind", kind, "--level", level, "--count", count, "--seed", seed, "--format", "json"
    command = "env", f"PYTHONPATH={tree}", sys.executable, "-P", "-m", "bookgen"
    return cost(*command, "generate", *flags, "--jobs", 1).cpu


def row(trees, kind, level, rounds):
    for tree in trees:
        generate(tree, kind, "easy", 1, 0)  # so that neither is timed while its modules are compiled
    times = [[generate(tree, kind, level, COUNT, seed) for tree in trees] for seed in range(1, rounds + 1)]
    released, ours = (sum(column) / (COUNT * rounds) for column in zip(*times, strict=True))
    met = ours <= SHARE * released
    figures = f"{released * 1000:>14.0f}{ours * 1000:>10.0f}{ours / released:>7.2f}{SHARE:>8}"
    print(f"{kind:<9}{level:<11}{COUNT * rounds:>5}{figures}{'' if met else '  MISSED'}", flush=True)
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kinds", nargs="*", default=KINDS)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "-C", HERE, "archive", RELEASE, "bookgen"])
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        print(f"{'kind':<9}{'level':<11} made{'released, ms':>14}{'ours, ms':>10}{'ratio':>7}{'target':>8}")
        met = [
            row((released, HERE), kind, level, options.rounds) for kind in options.kinds for level in LEVELS
        ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())

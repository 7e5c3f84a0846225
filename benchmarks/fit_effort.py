"""Fits effort to people's solving times, and prints the line to put in bookgen/puzzles/grader/effort.py.

    python benchmarks/fit_effort.py FOLDER

FOLDER holds human-times.csv, with the columns `puzzle` and `mean_seconds`; docs/grading.md gives its source.
"""

import argparse
import csv
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import exp, log
from pathlib import Path
from statistics import correlation, covariance, fmean, variance
from typing import NamedTuple

from bookgen.model.boards import classic_board
from bookgen.puzzles.grader.effort import measures
from bookgen.puzzles.grader.ladder import Ladder

FOLDS = 10


class Sample(NamedTuple):
    """One puzzle's logarithms, in which the model is linear."""

    scarcity: float
    strain: float
    minutes: float


def givens_of(line: str) -> tuple[int | None, ...]:
    return tuple(None if sign in ".0" else int(sign) for sign in line)


def read_samples(folder: Path) -> list[Sample]:
    ladder, samples = Ladder(classic_board(9)), []
    with (folder / "human-times.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            givens = givens_of(row["puzzle"])
            scarcity, strain = measures(ladder.board, givens, ladder.climb(givens))
            samples.append(Sample(log(scarcity), log(strain), log(float(row["mean_seconds"]) / 60)))
    return samples


def fit(samples: Sequence[Sample]) -> tuple[float, float, float]:
    """The factor and the two powers, by least squares."""
    x, y, z = zip(*samples, strict=True)
    xx, yy, xy, xz, yz = variance(x), variance(y), covariance(x, y), covariance(x, z), covariance(y, z)
    first = (xz * yy - yz * xy) / (xx * yy - xy**2)
    second = (yz * xx - xz * xy) / (xx * yy - xy**2)
    return exp(fmean(z) - first * fmean(x) - second * fmean(y)), first, second


def held_out(samples: Sequence[Sample]) -> list[float]:
    """The logarithm of each puzzle's minutes, as predicted by a fit on the other folds."""
    fits = [fit([sample for i, sample in enumerate(samples) if i % FOLDS != fold]) for fold in range(FOLDS)]
    predictions = []
    for index, sample in enumerate(samples):
        factor, first, second = fits[index % FOLDS]
        predictions.append(log(factor) + first * sample.scarcity + second * sample.strain)
    return predictions


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[int]:
        order = sorted(values)
        return [bisect_left(order, value) + bisect_right(order, value) for value in values]

    return correlation(ranks(first), ranks(second))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits effort to people's solving times.")
    parser.add_argument("folder", type=Path, help="the folder that holds human-times.csv")
    samples = read_samples(parser.parse_args().folder)
    print("FACTOR, SCARCITY_POWER, STRAIN_POWER = {:.2f}, {:.3f}, {:.3f}".format(*fit(samples)))


if __name__ == "__main__":
    main()

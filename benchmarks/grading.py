"""How well grades agree with Sudoku Explainer and with people's times, and what grading costs.

    python benchmarks/grading.py [FOLDER]

FOLDER holds the public files exchange-rated.txt and human-times.csv (see docs/grading.md). Without it, only
tests/data/rated.txt is measured. Exits 1 if a target is missed.
"""

import argparse
import sys
from math import exp, inf
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from fit_effort import givens_of, held_out, read_samples, spearman

from bookgen.model.boards import classic_board
from bookgen.model.level import level_of
from bookgen.puzzles.grader.effort import effort
from bookgen.puzzles.grader.ladder import Ladder

RATED = Path(__file__).parents[1] / "tests" / "data" / "rated.txt"

#: The reference's lowest and highest rating, how far ours may differ, and the share that must be that near.
BANDS = ((1.0, 4.4, 0.0, 0.99), (4.5, 6.2, 0.1, 0.90), (6.5, 7.4, 0.2, 0.90), (7.5, inf, 0.5, 0.0))


class Result(NamedTuple):
    reference: float
    rating: float
    seconds: float


def grade_file(path: Path) -> list[Result]:
    ladder, results = Ladder(classic_board(9)), []
    for line in path.read_text(encoding="utf-8").splitlines():
        puzzle, reference = line.split()
        givens, start = givens_of(puzzle), process_time()
        climb = ladder.climb(givens)
        effort(ladder, givens, climb)
        results.append(Result(float(reference), climb.rating, process_time() - start))
    return results


def report_ratings(results: list[Result]) -> bool:
    met = True
    print("reference    puzzles    same    near  within  ms each")
    for low, high, tolerance, target in BANDS:
        band = [result for result in results if low <= result.reference <= high]
        gaps = [round(abs(result.rating - result.reference), 1) for result in band]
        same, near = fmean(gap == 0 for gap in gaps), fmean(gap <= tolerance for gap in gaps)
        milliseconds = 1000 * fmean(result.seconds for result in band)
        print(f"{low} to {high}   {len(band):7} {same:7.1%} {near:7.1%} {tolerance:7} {milliseconds:8.1f}")
        met &= near >= target and (high > 4.4 or milliseconds <= 10)
    levels = fmean(level_of(result.rating) == level_of(result.reference) for result in results)
    slowest = max(results, key=lambda result: result.seconds)
    print(f"same level: {levels:.1%} of {len(results)}")
    print(f"slowest: {slowest.seconds:.2f} s, rated {slowest.reference}")
    return met and levels >= 0.98 and slowest.seconds <= 10


def report_effort(folder: Path) -> bool:
    samples = read_samples(folder)
    predicted, actual = held_out(samples), [sample.minutes for sample in samples]
    agreement = spearman(predicted, actual)
    error = exp(median(abs(ours - theirs) for ours, theirs in zip(predicted, actual, strict=True)))
    print(f"effort: cross-validated Spearman {agreement:.3f}; median error a factor of {error:.2f}")
    return agreement >= 0.65


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the grader's agreement and speed.")
    parser.add_argument("folder", type=Path, nargs="?", help="the folder of public data")
    folder = parser.parse_args().folder
    results = grade_file(RATED) + (grade_file(folder / "exchange-rated.txt") if folder else [])
    met = report_ratings(results)
    if folder:
        met &= report_effort(folder)
    print("every target met" if met else "A TARGET IS MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

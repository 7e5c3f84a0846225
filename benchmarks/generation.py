"""CPU time for each puzzle, graded and proved, beside Solo's and QQWing's in the same run.

    python benchmarks/generation.py [KIND ...]    every size that has a target, and each kind's usual one
    python benchmarks/generation.py --workers     two workers against one, by the clock
    python benchmarks/generation.py --sweep       200 seeds at each level of the classic 9x9

Needs Debian's sgt-puzzles and qqwing. Exits 1 if a target is missed.
"""

import argparse
import shutil
import sys
from statistics import fmean
from time import perf_counter, process_time

from timing import BOOKGEN, cost

from bookgen.model.level import Level
from bookgen.model.request import Request
from bookgen.puzzles.kinds import NAMES, kind_named
from bookgen.puzzles.making.batch import Order, make_all, make_puzzle
from bookgen.puzzles.making.repeats import Seen

EASY, MEDIUM, HARD, EXPERT, DIABOLICAL = Level

#: Solo's nearest settings, and the most that we may take as a multiple of its time.
SOLO = {
    ("classic", 9, EASY): (["3x3dt"], None),
    ("classic", 9, MEDIUM): (["3x3db"], None),
    ("classic", 9, HARD): (["3x3di", "3x3da"], None),
    ("classic", 9, EXPERT): (["3x3de"], None),
    ("classic", 9, DIABOLICAL): (["3x3du"], None),
    ("classic", 16, MEDIUM): (["4x4db"], 1.5),
    ("classic", 25, EASY): (["5x5dt"], 1),
    ("x", 9, MEDIUM): (["3x3xdb"], None),
    ("jigsaw", 9, MEDIUM): (["9jdb"], 1),
    ("killer", 9, MEDIUM): (["3x3kadi"], 2),
    ("calcudoku", 6, MEDIUM): (["6dn"], 10),
    ("futoshiki", 7, MEDIUM): (["7dk"], 5),
}
#: The kinds that another program of Solo's collection makes.
PROGRAMS = {"calcudoku": "sgt-keen", "futoshiki": "sgt-unequal"}
#: QQWing's nearest setting, and the most that we may take as a multiple of its time.
QQWING = {
    ("classic", 9, EASY): ("simple", None),
    ("classic", 9, MEDIUM): ("easy", 1),
    ("classic", 9, HARD): ("intermediate", 1),
    ("classic", 9, EXPERT): ("expert", None),
}
#: The most seconds for a puzzle from easy to hard.
SECONDS = {("samurai", 9): 10, ("classic", 25): 10}
USUAL_SECONDS = 2
#: Boards whose easy, medium and hard together may average this many times a hard samurai.
SAMURAIS = {
    ("odd-even", 9): 3,
    ("consecutive", 9): 3,
    ("kropki", 9): 3,
    ("thermo", 9): 3,
    ("killer", 6): 3,
    ("kakuro", 8): 10,
}
#: Five whole commands, each for 100 classic puzzles of one level, as a share of Solo's time.
SHARE_OF_SOLO = 0.4
SPEED_UP = 1.7


def orders(name, size, level, count):
    return [Order(1, Request(kind=name, size=size, level=level), slot, turn=slot) for slot in range(count)]


def ours(board, count, patience):
    """Seconds for each puzzle, and how many were made: `count`, or fewer once `patience` seconds are up."""
    start, made = process_time(), 0
    for order in orders(*board, count):
        make_puzzle(order)
        made += 1
        if process_time() - start > patience:
            break
    return (process_time() - start) / made, made


def theirs(program, count, *arguments):
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if not path:
        sys.exit(f"{program} is not installed.")
    return cost(path, "--generate", count, *arguments).cpu / count


def solos(board, count):
    """Solo's seconds for each puzzle, over all its nearest settings."""
    program, settings = PROGRAMS.get(board[0], "sgt-solo"), SOLO[board][0]
    return fmean(theirs(program, count // len(settings), setting) for setting in settings)


def row(board):
    """Prints a board's line. Returns our time, and whether its targets were met."""
    name, size, level = board
    main = (name, size) == ("classic", 9)
    time, made = ours(board, *((100, 60) if main else (40, 8) if board in SOLO else (10, 2)))
    limits = [SECONDS.get((name, size), USUAL_SECONDS)] if level.rank <= HARD.rank else []
    solo = qqwing = None
    if board in SOLO:
        solo, factor = solos(board, 10 if size == 25 else 100 if main else 40), SOLO[board][1]
        limits += [factor * solo] if factor else []
    if board in QQWING:
        difficulty, factor = QQWING[board]
        qqwing = theirs("qqwing", 100, "--difficulty", difficulty, "--symmetry", "rotate180", "--one-line")
        limits += [factor * qqwing] if factor else []
    limit = min(limits, default=None)
    met = limit is None or time <= limit
    times = "".join(f"{'' if t is None else f'{t * 1000:.1f}':>10}" for t in (time, solo, qqwing, limit))
    print(f"{name:<12}{size:>4}  {level:<11}{made:>5}{times}{'' if met else '  MISSED'}", flush=True)
    return time, met


def table(names):
    print(f"{'kind':<12}size  {'level':<11} made{'ours, ms':>10}{'Solo':>10}{'QQWing':>10}{'target':>10}")
    results = {}
    for name in names:
        kind = kind_named(name)
        for size in sorted(
            {kind.default_size, *(size for other, size, *_ in (*SOLO, *SAMURAIS) if other == name)}
        ):
            results |= {(name, size, level): row((name, size, level)) for level in kind.levels(size)}
    met = all(met for _, met in results.values())
    if boards := [board for board in SAMURAIS if board[0] in names]:
        samurai, _ = ours(("samurai", 9, HARD), 20, 8)
        print(f"\nEasy to hard, against a hard samurai's {samurai * 1000:.0f} ms:")
        for board in boards:
            share = sum(results[*board, level][0] for level in (EASY, MEDIUM, HARD)) / 3 / samurai
            print(f"{board[0]:<12}{board[1]:>4}  {share:.2f} (target {SAMURAIS[board]})")
            met &= share <= SAMURAIS[board]
    if "classic" in names:
        met &= whole_commands()
    return met


def whole_commands():
    """Solo's time swings widely with its luck, so it makes more puzzles here."""
    time = solo = 0
    for level in Level:
        time += cost(*BOOKGEN, "generate", "--level", level, "--count", 100, "--seed", 1, "--jobs", 1).cpu
        solo += 100 * solos(("classic", 9, level), 200)
    print(f"\n500 classic puzzles: {time:.1f} s, {time / solo:.2f} of Solo's (target {SHARE_OF_SOLO})")
    return time <= SHARE_OF_SOLO * solo


def workers():
    batch = [order for level in Level for order in orders("classic", 9, level, 100)]
    times = []
    for jobs in (1, 2):
        start = perf_counter()
        make_all(batch, Seen(), jobs=jobs)
        times.append(perf_counter() - start)
    one, two = times
    print(f"500 puzzles: one worker {one:.1f} s, two {two:.1f} s, {one / two:.2f} times (target {SPEED_UP})")
    return one >= SPEED_UP * two


def sweep():
    """A failure raises, so reaching the end is the result."""
    for level in Level:
        times = []
        for seed in range(200):
            start = process_time()
            make_puzzle(Order(seed, Request(level=level), 0, turn=seed))
            times.append(process_time() - start)
        print(f"{level:<11} 200 seeds, mean {sum(times) * 5:.1f} ms, slowest {max(times) * 1000:.0f} ms")
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kinds", nargs="*", default=NAMES)
    parser.add_argument("--workers", action="store_true")
    parser.add_argument("--sweep", action="store_true")
    options = parser.parse_args()
    return workers() if options.workers else sweep() if options.sweep else table(options.kinds)


if __name__ == "__main__":
    sys.exit(not main())

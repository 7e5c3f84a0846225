"""One page from a changed config, in a process that is already warm, beside a build of the whole book.

    python benchmarks/preview.py

Needs a Unix. The build is the whole command with one worker.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from timing import BOOKGEN, cost

from bookgen.host.files import DISK
from bookgen.pipeline import stages
from bookgen.products.job import Options

PLAIN = "page: 6x9\nseed: 1\npuzzles: {easy: 40, medium: 40, hard: 40, expert: 40, diabolical: 40}\n"
BOOKS = {"plain": PLAIN, "with hints and a cover": PLAIN + "printer: kdp\nhints: true\ncover: true\n"}


def one_page(text: str, config: Path, folder: Path, share: float) -> float:
    """CPU seconds from the text to the SVG of the page that lies this far into the book."""
    start = time.process_time()
    layout = stages.lay_out(stages.plan(stages.load(text, config, DISK), DISK, folder, Options()))
    stages.page_svg(layout, "book.pdf", 1 + int(share * len(layout.documents["book.pdf"].pages)))
    return time.process_time() - start


def main() -> None:
    for name, settings in BOOKS.items():
        with tempfile.TemporaryDirectory() as temporary:
            config, folder = Path(temporary, "book.yaml"), Path(temporary, "built")
            config.write_text(f"title: Benchmark\n{settings}", encoding="utf-8")
            whole = cost(*BOOKGEN, "build", config, "-o", folder, "--jobs", 1).cpu
            print(f"200 puzzles, {name}: the build takes {whole:.2f} s")
            for state, where in (("before it", folder.with_name("new")), ("after it", folder)):
                one_page(f"title: Warm\n{settings}", config, where, 0)
                times = [one_page(f"title: Edit {n}\n{settings}", config, where, n / 40) for n in range(40)]
                usual, worst = median(times), max(times)
                print(f"  a page {state:10} {usual / whole:.3f} of that; the slowest {worst / whole:.3f}")


if __name__ == "__main__":
    main()

"""From a changed setting to the redrawn pages, in Chromium, beside a build of the whole book; and memory.

    python benchmarks/studio.py

Needs Linux and Chromium. Both times are on the clock; the build is the whole command with one worker.
"""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from timing import BOOKGEN, LEVELS

QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
#: Types a title, and waits until both facing pages have been drawn anew.
EDIT = """async title => {
    const versions = () => [...document.querySelectorAll(".sheet")].map(sheet => sheet.dataset.version);
    const [old] = versions(), field = document.getElementById("setting-title"), start = performance.now();
    field.value = title;
    field.dispatchEvent(new Event("input"));
    while (versions().some(version => version === old || !version)) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}"""


def megabytes(process, page) -> str:
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="ascii")
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap, nodes = tools.send("Runtime.getHeapUsage")["usedSize"], tools.send("Memory.getDOMCounters")["nodes"]
    server = int(status.partition("VmRSS:")[2].split()[0]) / 1000
    return f"server {server:.0f} MB, page {heap / 1e6:.1f} MB and {nodes} nodes"


def measure(browser, folder: Path, count: int) -> None:
    config = folder / "book.yaml"
    counts = ", ".join(f"{level}: {count // 5}" for level in LEVELS)
    config.write_text(f"title: Benchmark\nseed: 1\npage: 6x9\npuzzles: {{{counts}}}\n", encoding="utf-8")
    server = subprocess.Popen(
        [*BOOKGEN, "studio", folder, "--port", "0", "--no-open"], stdout=subprocess.PIPE
    )
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    address = server.stdout.readline().decode().strip() + "#project=book.yaml"

    def edits(name: str) -> list[float]:
        page.goto("about:blank")
        page.goto(address)
        page.wait_for_function("() => document.querySelectorAll('.swatch img').length === 6", timeout=120_000)
        return [page.evaluate(EDIT, f"{name} {number}") for number in range(21)][1:]

    try:
        times = {"before it": edits("Before")}
        start = time.perf_counter()
        subprocess.run([*BOOKGEN, "build", config, "--jobs", "1"], check=True, capture_output=True)
        whole = time.perf_counter() - start
        times["after it"] = edits("After")
        print(f"{count} puzzles: the build takes {whole:.1f} s")
        for state, each in times.items():
            usual, worst = median(each) / whole, max(each) / whole
            print(f"  an edit {state:10} {usual:.3f} of that; the slowest {worst:.3f}")
        for number in range(1, 501 if count == 200 else 0):
            page.evaluate(EDIT, f"Edit {number}")
            if number in (50, 250, 500):
                print(f"  after {number} edits: {megabytes(server, page)}")
    finally:
        server.kill()


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for count in (2000, 200):
            with tempfile.TemporaryDirectory() as folder:
                measure(browser, Path(folder), count)


if __name__ == "__main__":
    main()

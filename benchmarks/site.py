"""The static site: what a first visit downloads, and a 200-puzzle book beside the command's.

    python -m benchmarks.site [A SITE THAT IS WRITTEN ALREADY]

Needs chromium, npm, the tests' libraries and a Unix. The site's CPU time is that of all the browser's
processes, from a press of Build to the checked result. The command's is `build --jobs 1` and `verify`.
"""

import gzip
import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.timing import BOOKGEN, LEVELS, cost
from tests.support.site import SUB_PATH, Host, write_site, zip_of
from tests.support.studio import Person

BOOK = f"title: Benchmark\npage: 6x9\nseed: 1\npuzzles: {json.dumps(dict.fromkeys(LEVELS, 40))}\n"
FLAGS = [f"--disable-{name}" for name in ("gpu", "quic", "background-networking", "component-update", "sync")]


def downloaded(host: Host) -> str:
    names = [path.removeprefix(SUB_PATH) or "index.html" for _, path, status in host.log if status == 200]
    sent = [(host.folder / name).read_bytes() for name in names]
    compressed = sum(min(len(data), len(gzip.compress(data))) for data in sent)
    return (
        f"{compressed / 1e6:.1f} MB compressed, {sum(map(len, sent)) / 1e6:.1f} MB from a host that does not"
    )


def main(scratch: Path) -> None:
    site = Path(sys.argv[1]) if sys.argv[1:] else scratch / "site"
    if not sys.argv[1:]:
        write_site(site)
    host = Host(site)
    expect.set_options(timeout=600_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        person, devtools = Person(browser.new_page(locale="en-US")), browser.new_browser_cdp_session()

        def cpu() -> float:
            return sum(each["cpuTime"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"])

        start = time.perf_counter()
        person.page.goto(host.address)
        person.page.locator(".miniature img").first.wait_for()
        print(f"start screen    {time.perf_counter() - start:5.1f} s")
        given = {"name": "b.zip", "mimeType": "application/zip", "buffer": zip_of({"book.yaml": BOOK})}
        person.page.locator("input[type=file]").set_input_files(given)
        expect(person.page.get_by_role("img", name="Page ").first).to_be_visible()
        print(f"first preview   {time.perf_counter() - start:5.1f} s; {downloaded(host)}")
        expect(person.page.locator("aside .miniature img").nth(5)).to_be_visible()  # the themes are drawn
        before, start = cpu(), time.perf_counter()
        person.build()
        ours = cpu() - before
        print(f"first build     {time.perf_counter() - start:5.1f} s; {downloaded(host)}")
    (scratch / "book.yaml").write_text(BOOK, encoding="utf-8")
    native = cost(*BOOKGEN, "build", scratch / "book.yaml", "--jobs", 1).cpu
    native += cost(*BOOKGEN, "verify", scratch / "output" / "book", "--jobs", 1).cpu
    print(f"200 puzzles     {ours:5.1f} s CPU; the command {native:.1f} s; {ours / native:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

"""A studio of the tests' own, and a person at its screens."""

import json
import subprocess
import time
import zipfile

from playwright.sync_api import expect

from tests.support.command import BOOKGEN, environment

expect.set_options(timeout=60_000)

# A short build's progress bar can come and go between two looks, so the page itself notes that it came.
_NOTE_BUILDS = """new MutationObserver(() => {
    if (document.querySelector(".building progress")) document.documentElement.dataset.built = "";
}).observe(document, {childList: true, subtree: true});"""


class Server:
    """`bookgen studio`, as a user starts it."""

    def __init__(self, folder, port=0):
        self.folder = folder
        command = [*BOOKGEN, "studio", str(folder), "--port", str(port), "--no-open"]
        self.process = subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.port = int(self.address.split(":")[2].split("/")[0])

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def puzzles(self, project):
        return json.loads(self.read(f"output/{project}/puzzles.json"))["puzzles"]


class Person:
    """Finds everything by its role and its name."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(_NOTE_BUILDS)

    def button(self, name, **more):
        return self.page.get_by_role("button", name=name, exact=more.pop("exact", True), **more)

    def press(self, name, **more):
        self.button(name, **more).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def pick(self, name):
        self.page.get_by_role("radio", name=name).check()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def start(self, door, template):
        self.follow(door)
        self.press(template, exact=False)
        self.settle()

    def settle(self):
        """Until every change is saved and laid out."""
        expect(self.page.locator(".saved")).not_to_contain_text("…")
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")

    def build(self, agree=False):
        self.settle()
        self.press("Build")
        if agree:
            self.press("Go ahead")
        self.finish()

    def finish(self):
        expect(self.page.locator("html[data-built]")).to_be_attached()
        expect(self.page.get_by_role("progressbar")).to_be_hidden()
        self.page.evaluate("delete document.documentElement.dataset.built")
        self.sees("Checked, and ready to print")

    def drop(self, target, name, data):
        carried = self.page.evaluate_handle(
            """([name, bytes]) => {
                const carried = new DataTransfer();
                carried.items.add(new File([new Uint8Array(bytes)], name));
                return carried;
            }""",
            [name, list(data)],
        )
        target.dispatch_event("drop", {"dataTransfer": carried})

    def save(self, name):
        """Presses a button, and returns the path of the file that it gives."""
        with self.page.expect_download() as waiting:
            self.press(name)
        return waiting.value.path()

    def download_all(self, folder):
        with zipfile.ZipFile(self.save("Download all")) as packed:
            packed.extractall(folder)
        return folder


def eventually(check, seconds=60):
    """For what a screen does not show, such as a file."""
    deadline = time.monotonic() + seconds
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.05)

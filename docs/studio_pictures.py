"""Takes the pictures of the studio in docs/images/: python docs/studio_pictures.py. Needs Chromium."""

import shutil
import subprocess
import sys
import tempfile
from io import BytesIO

from pictures import save
from PIL import Image
from playwright.sync_api import sync_playwright

QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
CLASS = "Name,Table\n" + "".join(f"Pupil {name},{'Red' if name in 'BE' else 'Blue'}\n" for name in "ABCDEF")


def take(page, name, pictures, count, height=720):
    """Once that many pictures have been drawn."""
    page.wait_for_function(f"() => document.querySelectorAll('{pictures}').length >= {count}")
    page.mouse.move(0, 0)
    page.wait_for_timeout(3000)
    save(
        Image.open(BytesIO(page.screenshot())).convert("RGB").crop((0, 0, 1280, height)), f"studio-{name}.png"
    )


def start(page, address, door, template):
    page.goto(address)
    page.get_by_role("link", name=door).first.click()
    page.get_by_role("button", name=template).click()


def tour(page, address):
    page.goto(address)
    take(page, "start", ".fan img", 6, 600)
    start(page, address, "A book", "The big paperback")
    take(page, "book", ".sheet img", 1)
    start(page, address, "A newspaper", "A weekday column")
    page.get_by_role("button", name="Build").click()
    page.get_by_role("button", name="Download all").wait_for()
    page.get_by_role("tab", name="Calendar").click()
    take(page, "calendar", ".block img", 20)
    start(page, address, "A class", "A term")
    page.get_by_role("tab", name="Class").click()
    page.get_by_role("button", name="Paste names").click()
    page.get_by_role("dialog").get_by_role("textbox").fill(CLASS)
    page.get_by_role("button", name="Use these names").click()
    page.get_by_role("combobox", name="Table").select_option(label="Group")
    take(page, "class", ".groups select", 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "bookgen", "studio", folder, "--port", "0", "--no-open"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
            page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-US")
            page.set_default_timeout(120_000)
            tour(page, server.stdout.readline().strip())
        finally:
            server.kill()

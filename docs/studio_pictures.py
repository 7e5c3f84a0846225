"""Takes the pictures of the studio in docs/images/: python docs/studio_pictures.py. Needs Chromium."""

import shutil
import subprocess
import sys
import tempfile
from io import BytesIO

from pictures import IMAGES
from PIL import Image
from playwright.sync_api import expect, sync_playwright

QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
#: Narrow, so that its words can be read at a page's width; and drawn finer, so that the grids stay sharp.
SCREEN = {"viewport": {"width": 1120, "height": 700}, "device_scale_factor": 1.5, "locale": "en-US"}
NAMES = "Amara Ben Chloe Dev Elena Finn Grace Hugo Isla Jun Kofi Lucy Mateo Nia Omar Priya"
CLASS = "Name\tTable\n" + "".join(
    f"{name}\t{('Owls', 'Foxes', 'Otters')[at % 3]}\n" for at, name in enumerate(NAMES.split())
)


def take(page, name, pictures=None, height=None):
    """Once those pictures are drawn, and the screen has stopped changing."""
    if pictures:
        page.locator(pictures).first.wait_for()
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    clip = {"x": 0, "y": 0, **page.viewport_size} | ({"height": height} if height else {})
    before, shot = None, b""
    while shot != before:
        page.wait_for_timeout(2500)
        before, shot = shot, page.screenshot(clip=clip)
    image = Image.open(BytesIO(shot)).convert("RGB")
    image = image.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    image.save(IMAGES / f"studio-{name}.png", optimize=True)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def start(page, address, door, template):
    page.goto(address)
    page.get_by_role("link", name=door).first.click()
    press(page, template)


def build(page):
    expect(page.locator(".saved")).to_have_text("Saved")
    press(page, "Build")
    page.get_by_text("Checked, and ready to print").wait_for()


def book(page, address):
    start(page, address, "A book", "The big paperback")
    page.get_by_role("radio", name="Pencil").check()
    page.get_by_label("Colour", exact=True).fill("#0b4a8f")
    page.get_by_label("Page size").select_option("7x10")
    page.get_by_role("radio", name="4", exact=True).check()
    build(page)
    page.get_by_label("Title", exact=True).scroll_into_view_if_needed()
    page.locator(".folder").evaluate("line => line.style.display = 'none'")  # it names a temporary folder
    take(page, "book-built")
    tab(page, "Pages")
    page.get_by_role("button", name="Cover", exact=True).click()
    page.locator(".first-theme").evaluate("theme => theme.scrollIntoView()")
    take(page, "book", ".sheet img")


def newspaper(page, address):
    start(page, address, "A newspaper", "A weekday column")
    build(page)
    tab(page, "Blocks")
    page.get_by_role("slider").fill("3")
    take(page, "daily", ".sheet img")
    tab(page, "Calendar")
    page.locator(".day:not(.off)").nth(5).click()
    press(page, "Mark as sent, up to this day")
    press(page, "Done")
    take(page, "calendar", ".block img")


def classroom(page, address):
    start(page, address, "A class", "A term")
    tab(page, "Class")
    press(page, "Paste names")
    page.get_by_role("dialog").get_by_role("textbox").fill(CLASS)
    press(page, "Use these names")
    page.get_by_role("combobox", name="Table").select_option(label="Group")
    page.get_by_role("combobox", name="Owls").select_option(label="One level harder")
    page.get_by_role("combobox", name="Otters").select_option(label="One level easier")
    take(page, "class", ".groups select")
    build(page)
    tab(page, "Pages")
    take(page, "handout", ".sheet img")


def tour(page, address):
    page.set_default_timeout(240_000)
    page.goto(address)
    take(page, "start", ".fan img >> nth=5", 590)
    for job in (book, newspaper, classroom):
        job(page, address)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "bookgen", "studio", folder, "--port", "0", "--no-open"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
            tour(browser.new_page(reduced_motion="reduce", **SCREEN), server.stdout.readline().strip())
        finally:
            server.kill()

"""Storage, tabs, being offline, and browsers other than the usual one."""

import io
import json
import shutil
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import bookgen
from bookgen.studio.site.python_files import write_tree
from bookgen.studio.site.writing import published
from tests.support.browser import violations
from tests.support.command import bookgen as command
from tests.support.firefox import firefox
from tests.support.site import SUB_PATH, Line, zip_of
from tests.support.studio import Person, eventually

pytestmark = pytest.mark.thorough

SMALL = "title: Small\nseed: 3\npuzzles: {easy: 3}\nmagic_squares: false\n"
FORBID = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});
}"""
VERSION = "document.querySelector('link[rel=icon]').href.split('/').at(-2)"


@pytest.fixture
def server(host):
    return host


def open_small(person):
    chosen = {"name": "small.zip", "mimeType": "application/zip", "buffer": zip_of({"small.yaml": SMALL})}
    person.page.get_by_label("Open a settings file or a zip").set_input_files(chosen)
    person.settle()


def ids_in(folder):
    manifest = json.loads((folder / "output" / "small" / "puzzles.json").read_text(encoding="utf-8"))
    return [each["id"] for each in manifest["puzzles"]]


def test_the_start_screen_does_not_wait_for_python_and_says_if_it_cannot_be_had(context, host):
    held = []
    context.route("**/python/code.bin", lambda route: held.append(route))
    person = Person(context.new_page())
    person.page.goto(host.address)
    person.sees("Nothing leaves this device")
    expect(person.page.get_by_role("progressbar", name="Getting the studio ready")).to_be_visible()
    assert violations(person.page) == []
    person.follow("A book")
    expect(person.page.locator(".card:has(.miniature img)")).to_have_count(5)
    held[0].abort()
    person.sees("The studio could not be loaded")
    expect(person.button("Try again")).to_be_visible()


@pytest.mark.parametrize("lacking", ["delete window.WebAssembly", "delete window.OffscreenCanvas"])
def test_an_unsuitable_browser_is_told_so(context, host, lacking):
    context.add_init_script(lacking)
    person = Person(context.new_page())
    person.page.goto(host.address)
    person.sees("The studio cannot run here")
    person.sees("El estudio no puede funcionar aquí")


def test_projects_stay_whole_through_two_tabs_a_cancel_and_a_tab_closed_in_mid_build(visit, tmp_path):
    first = visit()
    open_small(first)
    first.build()
    first.sees("3 puzzles are kept only in this browser")
    second = visit()
    second.sees("Has puzzles that were never downloaded")
    before = ids_in(first.download_all(tmp_path / "before"))
    expect(first.page.get_by_text("kept only in this browser")).to_be_hidden()
    second.follow("Small")

    # Each tab changes another setting at the same moment.
    second.settle()
    first.field("Subtitle").fill("From one")
    second.field("Author").fill("The other")
    for person in (first, second):
        expect(person.field("Subtitle")).to_have_value("From one")
        expect(person.field("Author")).to_have_value("The other")

    first.field("Diabolical").fill("900")
    first.field("Diabolical").blur()
    first.sees("903 puzzles")
    first.settle()
    first.press("Build")
    second.sees("of 900")
    first.field("Title").fill("Still alive")
    first.settle()
    expect(second.page.get_by_role("heading", level=1)).to_have_text("Still alive")
    second.press("Cancel")
    first.sees("The last build was cancelled")

    first.press("Build")
    second.sees("of 900")
    first.page.close()
    second.sees("The last build was cut short")
    second.page.reload()
    second.sees("The last build was cut short")
    after = second.download_all(tmp_path / "after")
    assert ids_in(after) == before
    assert command("verify", after / "output" / "small").returncode == 0

    second.follow("Projects")
    second.press("Erase everything from this browser")
    with second.page.expect_navigation():
        second.press("Erase")
    second.sees("What would you like to make?")
    assert Line(second.page).add({"small.yaml": SMALL}) == "small.yaml"  # no trace of it is left


def test_full_storage_is_told_and_the_download_still_works(context, host, tmp_path):
    person = Person(context.new_page())
    devtools, origin = context.new_cdp_session(person.page), host.address.partition("/school")[0]
    # Before anything is stored: Chromium goes for a while by the room that it last saw.
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    person.page.goto(host.address)
    open_small(person)
    person.build()
    person.sees("This browser's storage is full")
    person.sees("Not saved")
    made = ids_in(person.download_all(tmp_path / "full"))
    assert len(made) == 3

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    person.field("Title").fill("Room again")
    expect(person.page.get_by_text("storage is full")).to_be_hidden()
    person.settle()
    person.page.reload()
    assert ids_in(person.download_all(tmp_path / "later")) == made


def test_forbidden_storage_is_told_and_the_download_still_works(context, visit, tmp_path):
    context.add_init_script(FORBID)
    person = visit()
    person.sees("does not let the studio keep anything")
    open_small(person)
    person.build()
    person.sees("Not saved")
    assert len(ids_in(person.download_all(tmp_path))) == 3


def test_it_works_offline_and_a_newer_site_replaces_it_only_when_whole(visit, host, site, tmp_path):
    person = visit()
    open_small(person)
    page, old = person.page, person.page.evaluate(VERSION)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert [path for _, path, status in host.log if path.endswith("code.bin")] == [
        f"{SUB_PATH}{old}/python/code.bin"
    ]

    files = {
        path.relative_to(site / old).as_posix(): path for path in (site / old).rglob("*") if path.is_file()
    }
    newer = published({name: path.read_bytes() for name, path in files.items()} | {"news.txt": b"new"})
    host.folder = tmp_path / "newer"
    write_tree(host.folder, {name: data for name, data in newer.items() if not name.endswith("news.txt")})
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        const settled = () => ["redundant", "activated"].includes(installing.state);
        while (!settled()) await new Promise((later) => setTimeout(later, 50));
        return installing.state;
    }"""
    assert page.evaluate(update) == "redundant"
    write_tree(host.folder, newer)
    assert page.evaluate(update) == "activated"
    person.sees("A newer version of the studio is ready")

    shutil.rmtree(host.folder)
    host.stop()
    person.build()  # the tab that was open goes on with its own version
    page.reload()
    person.sees("Checked, and ready to print")
    new = page.evaluate(VERSION)
    assert new != old
    assert f"{new}/news.txt" in newer
    eventually(lambda: [name.split()[-1] for name in page.evaluate("caches.keys()")] == [new])
    person.follow("Projects")
    expect(person.page.locator(".doors .card:has(.miniature img)")).to_have_count(3)


def test_firefox_builds_a_book_with_a_picture_on_its_cover(host, tmp_path):
    config = "title: Fox\nseed: 3\npuzzles: {easy: 22}\npuzzles_per_page: 1\nmagic_squares: false\n"
    config += "printer: kdp\npage: 6x9\ncover: {image: fox.png}\n"
    art = io.BytesIO()
    Image.new("RGB", (1800, 1800), "orange").save(art, "PNG")
    (given := tmp_path / "given.zip").write_bytes(zip_of({"fox.yaml": config, "fox.png": art.getvalue()}))
    sees = "return document.body.innerText.includes(arguments[0])"
    with firefox(tmp_path) as fox:
        fox.go(host.address)
        fox.type("input[type=file]", given)
        fox.until(sees, "22 puzzles")
        fox.click("//button[.='Build']")
        fox.until(sees, "Checked, and ready to print")
        fox.until("return !!navigator.serviceWorker.controller")
        host.stop()
        fox.go("about:blank")  # Marionette's own Refresh would pass by all that is kept
        fox.go(f"{host.address}#project=fox.yaml")
        fox.click("//button[.='Download all']")
        with zipfile.ZipFile(fox.downloaded("fox.zip")) as packed:
            packed.extractall(tmp_path / "unpacked")
    output = tmp_path / "unpacked" / "output" / "fox"
    assert command("verify", output).returncode == 0
    cyan, magenta, yellow, black = PdfReader(output / "cover.pdf").pages[0].images[0].image.getpixel((50, 50))
    assert max(cyan, black) < 30 < magenta < 150 < yellow
    firefox_s = (output / "book.pdf").read_bytes()
    shutil.rmtree(output)
    bookgen.build(tmp_path / "unpacked" / "fox.yaml", jobs=1)
    assert (output / "book.pdf").read_bytes() == firefox_s

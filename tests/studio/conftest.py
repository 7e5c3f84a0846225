import os
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from bookgen.studio.interface import Studio
from bookgen.studio.projects import ProjectStore
from bookgen.studio.worker import ProcessBuilder
from tests.support.programs import need
from tests.support.site import Host, write_site
from tests.support.studio import Person, Server

# Holds back each of Python's answers, for up to so many milliseconds, as a busy computer does.
LAGGING = """{
    const fetchNow = fetch;
    window.fetch = async (...values) => {
        const answer = await fetchNow(...values);
        await new Promise((done) => setTimeout(done, Math.random() * %d));
        return answer;
    };
}"""


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "studio")
    yield running
    running.stop()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Written once, for all of pytest's workers. BOOKGEN_SITE names one that is written already."""
    if written := os.environ.get("BOOKGEN_SITE"):
        return Path(written)
    need("npm")
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            write_site(folder)
    return folder


@pytest.fixture
def host(site):
    running = Host(site)
    yield running
    running.stop()
    assert {method for method, _, _ in running.log} <= {"GET"}


@pytest.fixture
def context(browser):
    """Whatever a test does, no script may fail, and nothing may be asked of another host."""
    context = browser.new_context(
        viewport={"width": 1280, "height": 720}, locale="en-US", reduced_motion="reduce"
    )
    context.set_default_timeout(60_000)
    if lag := os.environ.get("BOOKGEN_LAG"):
        context.add_init_script(LAGGING % int(lag))
    faults, asked = [], []
    context.on("weberror", lambda event: faults.append(event.error.stack))
    context.on("request", lambda request: asked.append(request.url))
    yield context
    context.close()
    assert faults == []
    assert [url for url in asked if not url.removeprefix("blob:").startswith("http://127.0.0.1:")] == []


@pytest.fixture
def visit(context, server):
    """Opens a tab on the studio, and waits for its first screen; with a config, on that project."""

    def open_tab(config=None, fragment="", address=None):
        if config is not None:
            server.write("mine.yaml", config)
        person = Person(context.new_page())
        person.page.goto((address or server.address) + ("#project=mine.yaml" if config else fragment))
        expect(person.page.get_by_role("heading", level=1).first).to_be_visible()
        if config:
            person.settle()
        return person

    return open_tab


@pytest.fixture
def ask(tmp_path):
    """The interface, with no server and no browser. `ask.folder` is the studio's."""
    folder = tmp_path / "studio"
    folder.mkdir()
    studio = Studio(ProjectStore(folder), ProcessBuilder(folder))

    def answer(name, /, **values):
        return studio.answer({"ask": name, **values})

    answer.folder = folder
    return answer

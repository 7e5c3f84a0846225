import pytest

from bookgen.locales import Words
from bookgen.play.page import build_page
from bookgen.play.pool import make_pool, pool_page
from tests.support.browser import DESKTOP, Player


@pytest.fixture(scope="session")
def tab(browser):
    """One for all the tests, since starting one takes longer than most of them."""
    page = browser.new_page(reduced_motion="reduce", has_touch=True)
    page.set_default_timeout(20_000)
    return page


@pytest.fixture
def visit(tab):
    """Opens a file. Whatever a test then does, the page must raise no error, ask for nothing and store
    nothing."""
    events, opened = [], set()
    listeners = {
        "pageerror": lambda error: events.append(str(error)),
        "console": lambda message: events.append(message.text),
        "request": lambda request: events.append(request.url),
    }

    def open_file(path, fragment="", viewport=DESKTOP, color_scheme="light"):
        tab.set_viewport_size(viewport)
        tab.emulate_media(media="screen", color_scheme=color_scheme)
        opened.add(path.as_uri())
        if not tab.goto(path.as_uri() + fragment):  # only the fragment changed
            tab.reload()
        return Player(tab)

    for name, listener in listeners.items():
        tab.on(name, listener)
    yield open_file
    stored = tab.evaluate("""async () => [
        localStorage.length, sessionStorage.length, document.cookie, window.name, history.state,
        (await indexedDB.databases()).length]""")
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert stored == [0, 0, "", "", None, 0]
    assert set(events) == opened


@pytest.fixture
def show(visit, tmp_path):
    """Writes the page for some records, and opens it."""

    def show_records(records, fragment="", title="Test", words=None, **options):
        path = tmp_path / "play.html"
        path.write_bytes(build_page(records, title, words or Words()))
        return visit(path, fragment, **options)

    return show_records


@pytest.fixture(scope="session")
def small_pool():
    return make_pool(3, 1, count=4)


@pytest.fixture(scope="session")
def pool_file(small_pool, tmp_path_factory):
    path = tmp_path_factory.mktemp("pool") / "sudoku.html"
    path.write_bytes(pool_page(small_pool, Words()))
    return path


@pytest.fixture
def pool(visit, pool_file):
    return visit(pool_file)

import pytest

from tests.support.books import Project
from tests.support.programs import need


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = need("chromium")
    with sync_playwright() as playwright:
        flags = [
            "--no-first-run",
            *(
                f"--disable-{name}"
                for name in ("gpu", "quic", "background-networking", "component-update", "sync")
            ),
        ]
        yield playwright.chromium.launch(executable_path=program, args=flags)
